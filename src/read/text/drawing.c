#include "read/text/drawing.h"

#include "read/text/posts.h"
#include "read/text/titles.h"
#include "read/text/values.h"

enum { TAB_WIDTH = 8 };

uint32_t bmz_text_arms(Symbol symbol) {
    /* A hexadecimal digit for each symbol from U+2500 on. */
    static const char boxes[] = "aa55aa55aa55333399996666cccc77777777ddddddddbbbbbbbbeeeeeeeeffff"
                                "ffffffffffffaa55a5333999666ccc777dddbbbeeefff39c600084218421a5a5";
    if (is_box_drawing(symbol)) {
        const char digit = boxes[symbol - 0x2500];
        return (uint32_t)(is_digit(digit) ? digit - '0' : digit - 'a' + 10);
    }
    /* Editors turn hyphens into dashes. */
    if (is_among(symbol, "-=_") || (symbol >= 0x2010 && symbol <= 0x2015)) return ARMS_LEVEL;
    return symbol == '|' ? ARMS_UPRIGHT : symbol == '+' ? ARMS_UPRIGHT | ARMS_LEVEL : 0;
}

static bool has_symbol_with_arms(Slice line, uint32_t arms) {
    while (line.at < line.end)
        if (bmz_text_arms(take_symbol(&line)) == arms) return true;
    return false;
}

static bool has_upright(Slice line) { return has_symbol_with_arms(line, ARMS_UPRIGHT); }

static bool is_caption(Slice line) {
    return (bmz_text_has_word(line) && !has_upright(line)) || bmz_text_integers(line).count > 0;
}

static bool starts_with_box(Slice line) {
    line = trimmed(line, BLANKS);
    return is_box_drawing(take_symbol(&line));
}

/* Whether the line is one level wall, with a gap at most. */
static bool is_outer_wall(Slice line) {
    line = trimmed(line, BLANKS);
    size_t gaps = 0;
    for (const char *at = line.at + 1; at < line.end; at++) gaps += *at == ' ' && at[-1] != ' ';
    return has_symbol_with_arms(line, ARMS_LEVEL) && !has_upright(line) && gaps <= 1;
}

/* Whether the line, which stands below a blank one, is the top of another drawing. */
static bool starts_next(const Drawing *drawing, Slice above, Slice line) {
    if (drawing->is_underscored) return !has_upright(line);
    if (!starts_with_box(line)) return is_outer_wall(above) && is_outer_wall(line);
    while (line.at < line.end)
        if (bmz_text_arms(take_symbol(&line)) & BMZ_EXIT_UP) return false;
    return true;
}

static bool add_line(Drawing *drawing, Slice line, uint64_t number) {
    const bmz_allocator *allocator = &drawing->text->maze->allocator;
    List32 *symbols = &drawing->symbols;
    const size_t begin = symbols->count;
    while (line.at < line.end) {
        const Symbol symbol = take_symbol(&line);
        do {
            if (!LIST_PUSH(allocator, symbols, symbol == '\t' ? ' ' : symbol)) return false;
        } while (symbol == '\t' && (symbols->count - begin) % TAB_WIDTH);
    }
    while (symbols->count > begin && symbols->items[symbols->count - 1] == ' ') symbols->count--;
    return LIST_PUSH(allocator, &drawing->lines, (DrawnLine){begin, symbols->count, number});
}

bmz_status bmz_text_take_drawing(Drawing *drawing, bool with_blank_lines) {
    Text *text = drawing->text;
    drawing->lines.count = drawing->symbols.count = 0;
    size_t last = 0, caption = 0;
    for (size_t index = 0; index < text->lines.count; index++) {
        if (is_void(text, index)) continue;
        const Slice line = line_text(text, index), above = line_text(text, last);
        const uint64_t number = text->lines.items[index].number;
        const size_t count = drawing->lines.count;
        if (is_caption(line)) {
            if (count == 0 && !text->title_line) text->title_line = number;
            if (count > 0 && !caption) caption = index;
            continue;
        }
        if (caption) return bmz_text_give_back(text, caption);
        const uint64_t next = count ? text->lines.items[last].number + 1 : number;
        if (count > 1 && number > next && starts_next(drawing, above, line))
            return bmz_text_give_back(text, index);
        for (uint64_t blank = next; with_blank_lines && blank < number; blank++)
            if (!add_line(drawing, slice_of(""), blank)) return FAIL_MEMORY(text->error);
        if (count == 0) drawing->is_underscored = true;
        drawing->is_underscored &= !line_has(line, "+-=") && !starts_with_box(line);
        if (!add_line(drawing, line, number)) return FAIL_MEMORY(text->error);
        last = index;
    }
    if (caption)
        bmz_maze_note(text->maze, "line %" PRIu64 " is a caption", text->lines.items[caption].number);
    return BMZ_OK;
}
