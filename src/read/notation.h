/* How an input writes its cells, and so how messages about it name them. */
#ifndef BMZ_READ_NOTATION_H
#define BMZ_READ_NOTATION_H

#include "grid/grid.h"

#include <stdio.h>

typedef struct Notation {
    int32_t base;
    bool xy;
    int32_t level_rows; /* of a volume, whose cells have three numbers; otherwise 0 */
} Notation;

static inline bmz_cell cell_written_as(Notation notation, int32_t first, int32_t second) {
    const bmz_cell cell = {first - notation.base, second - notation.base};
    return notation.xy ? (bmz_cell){cell.col, cell.row} : cell;
}

static inline const char *form_of(Notation notation) {
    if (notation.level_rows) return notation.xy ? "X,Y,Z" : "LEVEL,ROW,COL";
    return notation.xy ? "X,Y" : "ROW,COL";
}

static inline CellName name_of_voxel(Notation notation, bmz_voxel voxel) {
    const int32_t level = voxel.level + notation.base, row = voxel.row + notation.base,
                  col = voxel.col + notation.base;
    CellName name;
    if (notation.level_rows)
        snprintf(name.text, sizeof name.text, "%d,%d,%d", notation.xy ? col : level, row,
                 notation.xy ? level : col);
    else
        snprintf(name.text, sizeof name.text, "%d,%d", notation.xy ? col : row, notation.xy ? row : col);
    return name;
}

static inline CellName name_of(Notation notation, bmz_cell cell) {
    const int32_t level = notation.level_rows ? cell.row / notation.level_rows : 0;
    return name_of_voxel(notation, (bmz_voxel){level, cell.row - level * notation.level_rows, cell.col});
}

#endif
