#include "read/text/titles.h"

#include "read/text/cells.h"
#include "read/text/values.h"

enum { SYMBOL_SLOTS = 4096 };

static bool is_letter(Symbol symbol) {
    if (symbol < 0x80) return (symbol | 0x20) >= 'a' && (symbol | 0x20) <= 'z';
    return (symbol >= 0xc0 && symbol < 0x2000 && symbol != 0xd7) || (symbol >= 0x3040 && symbol < 0xd800);
}

/* As take_symbol, but `true` and `false` are cells, so their letters make no word and no mark. */
static Symbol take_token(Slice *rest) {
    for (size_t size = 4; size <= 5 && size <= slice_size(*rest) && byte_among(*rest->at, "TFtf"); size++) {
        const Symbol symbol = bmz_text_symbol((Slice){rest->at, rest->at + size});
        if (symbol == NO_SYMBOL) continue;
        rest->at += size;
        return symbol;
    }
    return take_symbol(rest);
}

/* A word has two unlike letters side by side, or a letter and a digit, and is more than marks and walls. */
bool bmz_text_has_word(Slice line) {
    Symbol last = ' ';
    for (size_t run = 0; line.at < line.end;) {
        const Symbol symbol = take_token(&line);
        const bool letter = is_letter(symbol) && !is_among(symbol, "Xx");
        run = letter && symbol != last ? run + 1 : letter;
        if (run >= 3 || (run == 2 && !is_mark_letter(symbol) && !is_mark_letter(last))) return true;
        if (is_letter(last) && !is_mark_letter(last) && is_digit((int)symbol)) return true;
        last = symbol;
    }
    return false;
}

bmz_status bmz_text_pass_titles(Text *text, size_t *index) {
    for (int titles = 0; titles < MOST_TITLES && bmz_text_has_word(line_or_nothing(text, *index)); titles++) {
        ++*index;
        TRY(bmz_text_find_line(text, index, WAIT));
    }
    return BMZ_OK;
}

bool bmz_text_has_start_mark(const Text *text, Slice line) {
    const Symbol start = first_of(text->reader->options.start_mark);
    for (Slice rest = line; rest.at < rest.end;) {
        const Symbol symbol = take_token(&rest);
        if (start ? symbol == start : is_among(symbol, "SsAa")) return !bmz_text_has_word(line);
    }
    return false;
}

/* Whether the line has as many cells as that row of a table, and most of them are numbers or symbols. Behind
 * a first word, as in `Size 3 4`, a number counts only if its first digit occurs below. */
static bool is_table_row(Slice line, Slice row, const bool *below) {
    for (const char *split = "\t;, "; *split; split++) {
        CellCursor ours = {.rest = line, .split = *split}, theirs = {.rest = row, .split = *split};
        size_t count = 0, cells = 0, words = 0;
        bool starts_with_word = false;
        double value;
        Slice cell, other;
        for (; !ours.done && bmz_text_next_cell(&theirs, &other) && bmz_text_next_cell(&ours, &cell);
             count++) {
            if (cell.at == cell.end) continue;
            const bool is_word = (!bmz_text_symbol(cell) && !bmz_text_cost(cell, &value)) ||
                                 (starts_with_word && is_digit(*cell.at) && !below[(uint8_t)*cell.at]);
            starts_with_word |= is_word && cells == 0;
            ++*(is_word ? &words : &cells);
        }
        if (count > 1 && word_count(ours.rest) + word_count(theirs.rest) == 0) return cells > words;
    }
    return false;
}

static bool is_title(const Text *text, size_t index, const bool *below, Slice row) {
    const Slice line = trimmed(line_text(text, index), BLANKS);
    if (text->reader->options.one_way && slice_size(trimmed(line, MARK_LETTERS FILLERS DIGITS "v<>^#.")) == 0)
        return false;
    size_t strangers = 0, unmarked = 0, familiar = 0;
    for (Slice rest = line; rest.at < rest.end;) {
        const Symbol symbol = take_token(&rest);
        const bool known = below[symbol % SYMBOL_SLOTS], strange = !known && is_letter(symbol);
        familiar += known && !is_among(symbol, FILLERS);
        strangers += strange;
        unmarked += strange && !is_mark_letter(symbol);
    }
    if ((symbol_count(line) == symbol_count(row) && familiar >= strangers) || is_table_row(line, row, below))
        return false;
    return bmz_text_has_word(line) ? strangers > 0 : unmarked > familiar && strangers >= 3;
}

void bmz_text_drop_titles(Text *text) {
    size_t tops[MOST_TITLES + 1], count = 0;
    for (size_t i = 0; i < text->lines.count && count <= MOST_TITLES; i++)
        if (!is_void(text, i)) tops[count++] = i;
    bool below[SYMBOL_SLOTS] = {0};
    for (size_t end = text->lines.count; count-- > 1;) {
        for (; end > tops[count]; end--)
            for (Slice rest = line_text(text, end - 1); rest.at < rest.end;)
                below[take_token(&rest) % SYMBOL_SLOTS] = true;
        const Slice row = trimmed(line_text(text, end), BLANKS);
        size_t titles = 0;
        while (titles < count && is_title(text, tops[titles], below, row)) titles++;
        if (titles < count) continue;
        text->title_line = text->lines.items[tops[0]].number;
        bmz_text_drop_lines(text, 0, end);
        return;
    }
}
