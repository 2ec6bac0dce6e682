#include "read/text/drawn_cells.h"

#include "read/text/arrows.h"

static bool is_mark(const Text *text, Symbol symbol) {
    const bmz_read_options *options = &text->reader->options;
    return is_mark_letter(symbol) || symbol == first_of(options->start_mark) ||
           symbol == first_of(options->target_mark);
}

static bool is_letter_or_digit(Symbol symbol) {
    return symbol < 0x80 && (is_digit((int)symbol) || ((symbol | 0x20) >= 'a' && (symbol | 0x20) <= 'z'));
}

static bool is_in_word(const Drawing *drawing, size_t y, size_t x) {
    const Symbol symbol = drawn_at(drawing, y, x),
                 sides[2] = {x ? drawn_at(drawing, y, x - 1) : ' ', drawn_at(drawing, y, x + 1)};
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        if (is_letter_or_digit(symbol) && is_letter_or_digit(sides[i]) && sides[i] != symbol &&
            sides[i] != drawing->corner)
            return true;
    return false;
}

/* What stands on the outer wall or beyond it belongs to the nearest cell. */
static size_t cell_at(Ruling ruling, size_t place) {
    return place <= ruling.first ? 0 : MIN((place - ruling.first - 1) / ruling.pitch, ruling.cells - 1);
}

static bool is_inside(Ruling ruling, size_t place) {
    return place > ruling.first && place < ruled_at(ruling, ruling.cells);
}

static bmz_status take_content(const Drawing *drawing, size_t y, size_t x, Symbol *cells) {
    const Text *text = drawing->text;
    const Ruling down = drawing->down, across = drawing->across;
    const Symbol symbol = drawn_at(drawing, y, x);
    const uint64_t line = drawing->lines.items[y].number;
    const bool on_level = is_ruled(down, y), on_upright = is_ruled(across, x), marks = is_mark(text, symbol);
    if (symbol == ' ' || bmz_text_arms(symbol) || (on_level && on_upright && !marks)) return BMZ_OK;
    if (is_in_word(drawing, y, x)) {
        bmz_maze_note(text->maze, "words and numbers in the drawing are ignored");
        return BMZ_OK;
    }
    const bool is_between =
        (on_upright && is_inside(across, x)) || (on_level && is_inside(down, y) && !drawing->is_underscored);
    const bool is_in_cell = !is_between && is_inside(across, x) &&
                            (is_inside(down, y) || (drawing->is_underscored && on_level && y > down.first));
    /* A route may be drawn in, and an arrow may point at an opening. */
    if (!is_in_cell && !marks &&
        (is_among(symbol, ".*") ||
         (is_among(symbol, "<>^v") && !(is_between && bmz_text_arrow_exit(text, symbol)))))
        return BMZ_OK;
    if (is_between || (!is_in_cell && !marks))
        return FAIL_AT(text->error, line, x + 1, "this symbol is no wall, and stands in no cell");
    Symbol *cell = &cells[cell_at(down, y) * across.cells + cell_at(across, x)];
    if (marks && *cell != symbol && *cell && is_mark(text, *cell))
        return FAIL_AT(text->error, line, x + 1, "this cell has two marks");
    if (marks || !*cell || *cell == '.') *cell = symbol;
    return BMZ_OK;
}

static bool append_symbol(Text *text, Symbol symbol) {
    const size_t size = symbol < 0x80 ? 1 : symbol < 0x800 ? 2 : symbol < 0x10000 ? 3 : 4;
    char bytes[4];
    for (size_t i = size; --i > 0; symbol >>= 6) bytes[i] = (char)(0x80 | (symbol & 0x3f));
    bytes[0] = (char)(size == 1 ? symbol : 0xff00 >> size | symbol);
    return bmz_bytes_append(&text->maze->allocator, &text->bytes, bytes, size);
}

static bmz_status write_rows(const Drawing *drawing, Symbol *cells) {
    Text *text = drawing->text;
    for (size_t y = 0; y < drawing->lines.count; y++)
        for (size_t x = 0; x < drawn_width(drawing, y); x++) TRY(take_content(drawing, y, x, cells));
    text->cols = drawing->across.cells;
    text->lines.count = text->bytes.count = 0;
    for (size_t row = 0; row < drawing->down.cells; row++) {
        const size_t begin = text->bytes.count;
        for (size_t col = 0; col < text->cols; col++, cells++)
            if (!append_symbol(text, *cells ? *cells : '.')) return FAIL_MEMORY(text->error);
        const Line line = {begin, text->bytes.count,
                           drawing->lines.items[ruled_at(drawing->down, row) + 1].number};
        if (!append_symbol(text, '\n') || !LIST_PUSH(&text->maze->allocator, &text->lines, line))
            return FAIL_MEMORY(text->error);
    }
    return BMZ_OK;
}

bmz_status bmz_text_rows_of_drawing(const Drawing *drawing) {
    const bmz_allocator *allocator = &drawing->text->maze->allocator;
    Symbol *cells =
        bmz_allocate_zeroed(allocator, drawing->down.cells * drawing->across.cells * sizeof *cells);
    if (!cells) return FAIL_MEMORY(drawing->text->error);
    const bmz_status status = write_rows(drawing, cells);
    bmz_release(allocator, cells);
    return status;
}
