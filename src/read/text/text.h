/* The stages of the general text reader: bytes -> lines -> the maze's rows -> cells -> roles.
 * docs/text.md gives the rules. */
#ifndef BMZ_READ_TEXT_TEXT_H
#define BMZ_READ_TEXT_TEXT_H

#include "read/reader.h"

typedef struct Line {
    size_t begin, end; /* in the text's bytes */
    uint64_t number;
} Line;

typedef struct Slice {
    const char *at, *end;
} Slice;

/* Where cells end. The other values are the separator itself. */
enum { SIDE_BY_SIDE = 0, EVERY_OTHER = 1 };

typedef struct Text {
    bmz_reader *reader;
    bmz_maze *maze;
    bmz_error *error;
    Bytes bytes; /* valid UTF-8, with a line feed after each line */
    LIST(Line) lines;
    Header header;
    bool listed; /* the lines were made from a nested list */
    char split;
    size_t margin, cols; /* each row has `margin` cells to skip, then `cols` cells */
    bool padded;         /* blank cells are floor, and a row may lack its last ones */
} Text;

/* A symbol is a code point. An empty cell is a space. */
typedef uint32_t Symbol;
enum { NO_SYMBOL = 0, WALL_NUMBER = 0x110000 };

static inline Slice line_text(const Text *text, size_t index) {
    const Line line = text->lines.items[index];
    return (Slice){text->bytes.items + line.begin, text->bytes.items + line.end};
}

static inline size_t slice_size(Slice slice) { return (size_t)(slice.end - slice.at); }
static inline bool is_among(Symbol symbol, const char *set) {
    return symbol && symbol < 0x80 && strchr(set, (int)symbol);
}
static inline bool byte_among(char byte, const char *set) { return is_among((uint8_t)byte, set); }

static inline Slice trimmed(Slice slice, const char *set) {
    while (slice.at < slice.end && byte_among(*slice.at, set)) slice.at++;
    while (slice.at < slice.end && byte_among(slice.end[-1], set)) slice.end--;
    return slice;
}

#define MARK_LETTERS "STEGFABstegfab"
#define BLANKS " \t"
#define FILLERS " \t,;\""

/* Whether the line holds nothing but blanks and separators. */
static inline bool is_void(const Text *text, size_t index) {
    return slice_size(trimmed(line_text(text, index), FILLERS)) == 0;
}

static inline size_t symbol_count(Slice slice) {
    size_t count = 0;
    for (; slice.at < slice.end; slice.at++) count += (*slice.at & 0xc0) != 0x80;
    return count;
}

/* The slice must not be empty. */
static inline Symbol take_symbol(Slice *slice) {
    Symbol symbol = (uint8_t)*slice->at++;
    if (symbol < 0x80) return symbol;
    symbol &= symbol < 0xe0 ? 0x1f : symbol < 0xf0 ? 0x0f : 0x07;
    while (slice->at < slice->end && (*slice->at & 0xc0) == 0x80)
        symbol = symbol << 6 | ((uint8_t)*slice->at++ & 0x3f);
    return symbol;
}

/* Full-width forms count as their ASCII twins, and unusual spaces as spaces. */
static inline Symbol folded(Symbol symbol) {
    if (symbol >= 0xff01 && symbol <= 0xff5e) return symbol - 0xff01 + '!';
    return symbol == 0x3000 || symbol == 0xa0 || symbol == 0x202f || symbol == 0x2007 ? ' ' : symbol;
}

/* text_lines.c */

/* Reads on until there is a line with that index. BMZ_END if the input has none. */
bmz_status bmz_text_pull(Text *text, size_t index);

/* Puts the lines from that index on back into the input. They must be as they were pulled. */
bmz_status bmz_text_give_back(Text *text, size_t index);

void bmz_text_drop_lines(Text *text, size_t first, size_t count);

/* text_rows.c */

bool bmz_text_is_fence(Slice line);

/* Whether the line has a word, as a title does. */
bool bmz_text_has_word(Slice line);

/* How many whole numbers the line holds, if it holds one or two and nothing else; otherwise 0. */
int bmz_text_integers(Slice line, int64_t values[2]);

/* These leave the maze's rows as the text's lines. */
bmz_status bmz_text_rows_under_header(Text *text);
bmz_status bmz_text_rows_alone(Text *text);

/* text_list.c */

bool bmz_text_starts_list(Slice line);
bmz_status bmz_text_rows_of_list(Text *text);

/* text_cells.c */

typedef struct CellCursor {
    Slice rest;
    char split;
    bool done;
} CellCursor;

/* Whether a dot, a zero or `false` shows that the floor is written out, and so is not blank. */
bool bmz_text_floor_is_written(const Text *text);

/* Decides where cells end, and how many a row has. */
void bmz_text_split(Text *text);
bmz_status bmz_text_check_shape(const Text *text);

CellCursor bmz_text_cells(const Text *text, size_t row);

/* Gives the next cell's text, without its quotes and the blanks around it. */
bool bmz_text_next_cell(CellCursor *cursor, Slice *cell);

/* NO_SYMBOL unless the cell is empty, one character, a number from 0 to 9, `true` or `false`. */
Symbol bmz_text_symbol(Slice cell);

/* Whether the cell is that lower-case word, in either case. */
bool bmz_text_is_word(Slice cell, const char *word);

/* Whether the `walls` option is a number that is no symbol, such as 255 or -1, and the cell has its value. */
bool bmz_text_is_wall_number(const Text *text, Slice cell);

/* As bmz_text_symbol, but such a cell is WALL_NUMBER. */
Symbol bmz_text_lone_symbol(const Text *text, Slice cell);

/* text_costs.c */

/* Stands in for every stage after the lines, as in a table of costs any number may be a cell. */
bmz_status bmz_text_read_costs(Text *text);

/* text_cost_cells.c */

/* How a number is written. In an ambiguous one, such as 1,000, the comma may group thousands. */
typedef enum CostForm { COST_NONE, COST_PLAIN, COST_POINT, COST_COMMA, COST_AMBIGUOUS } CostForm;

/* Takes any number, `inf` and the usual words for NaN. */
CostForm bmz_text_cost(Slice cell, double *cost);

/* Every row must have all its cells. */
bmz_status bmz_text_fill_costs(Text *text);

/* text_roles.c */

/* Tells walls, floor and marks apart, and fills in the maze. */
bmz_status bmz_text_fill_maze(Text *text);

#endif
