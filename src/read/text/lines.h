/* Bytes to lines of UTF-8. */
#ifndef BMZ_READ_TEXT_LINES_H
#define BMZ_READ_TEXT_LINES_H

#include "read/header.h"
#include "read/reader.h"
#include "read/text/escapes.h"
#include "read/wall_numbers.h"

typedef struct Line {
    size_t begin, end; /* in the text's bytes */
    uint64_t number;
} Line;

/* Where cells end. The other values are the separator itself. */
enum { SIDE_BY_SIDE = 0, EVERY_OTHER = 1 };

typedef struct Text {
    bmz_reader *reader;
    bmz_maze *maze;
    bmz_error *error;
    Bytes bytes; /* valid UTF-8, with a line feed after each line */
    LIST(Line) lines;
    Paint paint;
    WallNumbers walls;
    double start_number, target_number; /* or NaN */
    bool names_long_number;             /* an option names one outside 0 to 9 */
    Header header;
    uint64_t title_line, ends_line; /* or 0 */
    int64_t ends[4];                /* as they are written */
    bool is_line_art;
    bool listed; /* the lines were made from a nested list */
    char split;
    size_t margin, cols; /* each row has `margin` cells to skip, then `cols` cells */
    bool padded;         /* blank cells are floor, and a row may lack its last ones */
} Text;

static inline Slice line_text(const Text *text, size_t index) {
    const Line line = text->lines.items[index];
    return (Slice){text->bytes.items + line.begin, text->bytes.items + line.end};
}

static inline Slice line_or_nothing(const Text *text, size_t index) {
    return index < text->lines.count ? line_text(text, index) : slice_of("");
}

static inline size_t width_of(const Text *text, size_t index) {
    return symbol_count(trimmed(line_or_nothing(text, index), BLANKS));
}

/* Whether a row has that many cells, side by side or apart. */
static inline bool has_cells(const Text *text, size_t row, int64_t count) {
    const Slice line = line_or_nothing(text, row);
    const bool are_apart = word_count(line) > 1 && line_has(line, "023456789");
    return count > 1 &&
           ((uint64_t)count == word_count(line) || (!are_apart && (uint64_t)count == width_of(text, row)));
}

bool bmz_text_is_fence(Slice line);

/* Whether the line holds nothing but blanks and separators. */
static inline bool is_void(const Text *text, size_t index) {
    return slice_size(trimmed(line_text(text, index), FILLERS)) == 0;
}

/* If the input starts with the byte-order mark of UTF-16, turns all of it into UTF-8. */
bmz_status bmz_decode_utf16(Input *input, bmz_error *error);

/* Reads on until there is a line with that index. BMZ_END if the input has none. */
bmz_status bmz_text_pull(Text *text, size_t index);

/* How far to look: at the lines that have been pulled, at the input that has come, or at all of it. */
typedef enum Patience { PULLED, AT_HAND, WAIT } Patience;

/* Moves `*index` on to a line that is neither void nor a fence or, if there is none, past the last line. */
bmz_status bmz_text_find_line(Text *text, size_t *index, Patience patience);

/* Puts the lines from that index on back into the input. They must be as they were pulled. */
bmz_status bmz_text_give_back(Text *text, size_t index);

void bmz_text_drop_lines(Text *text, size_t first, size_t count);
void bmz_text_trim_lines(Text *text, const char *set);

#endif
