/* How the user writes cells, in flags, routes, output and messages alike: by --base and --xy, with a
 * level where the maze is a volume, or in the metres of --world. */
#ifndef BITMAZE_CLI_PRINTING_NOTATION_H
#define BITMAZE_CLI_PRINTING_NOTATION_H

#include <bitmaze/read.h>
#include <bitmaze/volume.h>

#include <math.h>

typedef struct cli_notation {
    int32_t base;
    bool xy;
    const bmz_volume *volume; /* of the maze in hand; NULL for a flat one */
} cli_notation;

/* It is set before the command runs, and its volume as each maze is read. */
extern cli_notation bmz_cli_notation;

enum { FLAT_AXES = 2, VOLUME_AXES = 3 };

static inline int axis_count(void) { return bmz_cli_notation.volume ? VOLUME_AXES : FLAT_AXES; }

/* A cell or an offset as it is written. */
typedef struct cli_numbers {
    int count;
    int32_t at[VOLUME_AXES];
} cli_numbers;

static inline cli_numbers numbers_of_voxel(bmz_voxel voxel) {
    const int32_t base = bmz_cli_notation.base;
    const int32_t level = voxel.level + base, row = voxel.row + base, col = voxel.col + base;
    if (bmz_cli_notation.xy) return (cli_numbers){axis_count(), {col, row, level}};
    return bmz_cli_notation.volume ? (cli_numbers){VOLUME_AXES, {level, row, col}}
                                   : (cli_numbers){FLAT_AXES, {row, col}};
}

static inline cli_numbers numbers_of(bmz_cell cell) {
    return numbers_of_voxel(bmz_cli_notation.volume ? bmz_volume_voxel(bmz_cli_notation.volume, cell)
                                                    : (bmz_voxel){0, cell.row, cell.col});
}

/* An offset follows --xy, but not --base. */
bmz_voxel bmz_cli_offset_of(cli_numbers numbers);

/* One that is off a volume is {-1, -1}. */
bmz_cell bmz_cli_cell_of(cli_numbers numbers);

static inline bmz_position position_of(bmz_cell cell) { return (bmz_position){cell.row, cell.col}; }

/* A position on a flat map as it is written: x is the first number. Here and below, `world` is the maze in
 * whose metres that is, or NULL for cells. */
bmz_point bmz_cli_written_point(const bmz_maze *world, bmz_position position);

/* Drops the error of rounding, so that no position prints as -0.00000000, or 3 as 3.00000000. */
static inline double settled(double value) {
    return fabs(value - round(value)) < 5e-9 ? round(value) + 0.0 : value;
}

static inline const char *cell_form(void) {
    if (bmz_cli_notation.volume) return bmz_cli_notation.xy ? "X,Y,Z" : "LEVEL,ROW,COL";
    return bmz_cli_notation.xy ? "X,Y" : "ROW,COL";
}

typedef struct cli_cell_name {
    char text[40];
} cli_cell_name;

cli_cell_name bmz_cli_name_numbers(cli_numbers numbers);

static inline cli_cell_name bmz_cli_name(bmz_cell cell) { return bmz_cli_name_numbers(numbers_of(cell)); }

cli_cell_name bmz_cli_name_position(const bmz_maze *world, bmz_position position);

static inline cli_cell_name bmz_cli_name_place(const bmz_maze *world, bmz_cell cell) {
    return world ? bmz_cli_name_position(world, position_of(cell)) : bmz_cli_name(cell);
}

/* Rewrites the cells in the message of a search, which knows nothing of this notation. A bmz_error holds them
 * only as text, and can never grow. */
void bmz_cli_restate(const bmz_maze *world, bmz_error *error);

#endif
