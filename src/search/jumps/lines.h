/* The floor as four strings of bits, one for each straight move, in which that move is always to the next
 * bit. Beside each is a string of the cells at which a run of that move must stop and look round: walls, and
 * cells where a way opens to one side. They are laid where searches come, a patch at a time, and follow
 * edits. */
#ifndef BMZ_SEARCH_LINES_H
#define BMZ_SEARCH_LINES_H

#include "search/problem/outcome.h"

typedef struct Line {
    uint8_t *open, *stop;
    int64_t origin, per_row, per_col; /* give a cell's bit */
    size_t pitch;                     /* bytes from one line of cells to the next */
} Line;

typedef struct Lines {
    Line of[4];
    Bytes memory;
    /* Each is the grid's count of edits, plus one, at which its part was laid; or 0. */
    uint64_t *patch_laid_at, all_laid_at;
} Lines;

static inline int64_t line_step(const Line *line, bmz_cell by) {
    return by.row * line->per_row + by.col * line->per_col;
}
static inline int64_t line_place(const Line *line, bmz_cell cell) {
    return line->origin + line_step(line, cell);
}

/* At least the next 57 bits, from that one on. */
static inline uint64_t bits_from(const uint8_t *string, int64_t place) {
    uint64_t bits;
    memcpy(&bits, string + (place >> 3), sizeof bits);
    return bits >> (place & 7);
}

/* The 3 x 3 cells around the one at that place, row by row from bit 0. The line must be that of RIGHT. */
static inline unsigned floor_around(const Line *line, int64_t place) {
    const int64_t left = place - 1;
    return (unsigned)((bits_from(line->open - line->pitch, left) & 7) |
                      (bits_from(line->open, left) & 7) << 3 |
                      (bits_from(line->open + line->pitch, left) & 7) << 6);
}

/* Until bmz_lines_end, the lines have the problem's floor, and its targets are stops. False for want of
 * memory. */
bool bmz_lines_begin(Lines *lines, const Problem *problem);

/* Brings them up to date within the box. It pauses with an empty tally. */
Outcome bmz_lines_cover(Lines *lines, const Problem *problem, Box box, Watch *watch);
void bmz_lines_end(Lines *lines, const Problem *problem);
void bmz_lines_release(const bmz_grid *grid, Lines *lines);

#endif
