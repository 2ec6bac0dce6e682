/* Bytes to lines of UTF-8. */
#ifndef BMZ_READ_TEXT_LINES_H
#define BMZ_READ_TEXT_LINES_H

#include "read/header.h"
#include "read/reader.h"
#include "read/text/slice.h"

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
    Header header;
    bool listed; /* the lines were made from a nested list */
    char split;
    size_t margin, cols; /* each row has `margin` cells to skip, then `cols` cells */
    bool padded;         /* blank cells are floor, and a row may lack its last ones */
} Text;

static inline Slice line_text(const Text *text, size_t index) {
    const Line line = text->lines.items[index];
    return (Slice){text->bytes.items + line.begin, text->bytes.items + line.end};
}

/* Whether the line holds nothing but blanks and separators. */
static inline bool is_void(const Text *text, size_t index) {
    return slice_size(trimmed(line_text(text, index), FILLERS)) == 0;
}

/* If the input starts with the byte-order mark of UTF-16, turns all of it into UTF-8. */
bmz_status bmz_decode_utf16(Input *input, bmz_error *error);

/* Reads on until there is a line with that index. BMZ_END if the input has none. */
bmz_status bmz_text_pull(Text *text, size_t index);

/* Puts the lines from that index on back into the input. They must be as they were pulled. */
bmz_status bmz_text_give_back(Text *text, size_t index);

void bmz_text_drop_lines(Text *text, size_t first, size_t count);

#endif
