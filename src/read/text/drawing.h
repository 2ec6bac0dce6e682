/* Line art as a sheet of symbols, with the lines of the lattice that its walls stand on. */
#ifndef BMZ_READ_TEXT_DRAWING_H
#define BMZ_READ_TEXT_DRAWING_H

#include "read/text/lines.h"

/* The ways in which a symbol's strokes reach out, as the bits of exits. */
enum { ARMS_UPRIGHT = BMZ_EXIT_UP | BMZ_EXIT_DOWN, ARMS_LEVEL = BMZ_EXIT_LEFT | BMZ_EXIT_RIGHT };

uint32_t bmz_text_arms(Symbol symbol);

typedef struct DrawnLine {
    size_t begin, end; /* in the drawing's symbols */
    uint64_t number;
} DrawnLine;

/* Walls stand at `first`, and at each `pitch` from there, round so many `cells`. */
typedef struct Ruling {
    size_t first, pitch, cells;
} Ruling;

static inline size_t ruled_at(Ruling ruling, size_t index) { return ruling.first + index * ruling.pitch; }

static inline bool is_within(Ruling ruling, size_t place) {
    return place >= ruling.first && place <= ruled_at(ruling, ruling.cells);
}

static inline bool is_ruled(Ruling ruling, size_t place) {
    return is_within(ruling, place) && (place - ruling.first) % ruling.pitch == 0;
}

typedef struct Drawing {
    Text *text;
    List32 symbols;
    LIST(DrawnLine) lines;
    Symbol corner; /* the symbol of its posts, where that has no strokes; or NO_SYMBOL */
    bool has_posts;
    bool is_underscored; /* a level wall lies at the foot of a cell, and has no line of its own */
    Ruling down, across;
} Drawing;

static inline size_t drawn_width(const Drawing *drawing, size_t y) {
    return drawing->lines.items[y].end - drawing->lines.items[y].begin;
}

static inline Symbol drawn_at(const Drawing *drawing, size_t y, size_t x) {
    return x < drawn_width(drawing, y) ? drawing->symbols.items[drawing->lines.items[y].begin + x] : ' ';
}

/* Takes the first drawing among the text's lines, and gives back the lines of any next. */
bmz_status bmz_text_take_drawing(Drawing *drawing, bool with_blank_lines);

#endif
