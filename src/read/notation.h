/* How an input writes its cells, and so how messages about it name them. */
#ifndef BMZ_READ_NOTATION_H
#define BMZ_READ_NOTATION_H

#include <bitmaze/core.h>

#include <stdio.h>

typedef struct Notation {
    int32_t base;
    bool xy;
} Notation;

static inline bmz_cell cell_written_as(Notation notation, int32_t first, int32_t second) {
    const bmz_cell cell = {first - notation.base, second - notation.base};
    return notation.xy ? (bmz_cell){cell.col, cell.row} : cell;
}

static inline const char *form_of(Notation notation) { return notation.xy ? "X,Y" : "ROW,COL"; }

typedef struct CellName {
    char text[24];
} CellName;

static inline CellName name_of(Notation notation, bmz_cell cell) {
    CellName name;
    snprintf(name.text, sizeof name.text, "%d,%d", (notation.xy ? cell.col : cell.row) + notation.base,
             (notation.xy ? cell.row : cell.col) + notation.base);
    return name;
}

#endif
