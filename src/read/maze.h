/* What every reader fills in. */
#ifndef BMZ_READ_MAZE_H
#define BMZ_READ_MAZE_H

#include <bitmaze/read.h>

#include "base/error.h"
#include "grid/grid.h"
#include "read/notation.h"
#include "read/outer_wall/outer_wall.h"
#include "read/picture.h"

/* A spot that is neither green nor red may be an obstacle, so its dark pixels are walls until it is taken as
 * an end. */
typedef struct Spot {
    const char *colour; /* NULL where there is no such spot */
    Cells walls;
} Spot;

/* The caller's room for a table of start values. */
typedef struct Values {
    double *items;
    const bmz_grid *grid; /* that they are for */
} Values;

/* The wall hint of a maze of zeros and ones. */
#define ONE_MAY_BE_FLOOR "if 1 is the floor, give --walls 0"

struct bmz_maze {
    bmz_allocator allocator;
    bmz_grid *grid;
    const char *format;
    uint64_t line;
    bool markless;   /* the format has no marks of its own */
    bool of_numbers; /* so its only marks are those that the options name */
    bool is_thin;    /* its walls stand between its cells, so it has no margin */
    bool of_text;    /* as against a picture, an array or a map */
    Notation notation;
    bool all_starts;
    Values values;                       /* where set, they are read in place of costs */
    Cells starts, targets;               /* the marks, in reading order */
    bmz_error start_doubt, target_doubt; /* why the marks give no such end, if the line is not 0 */
    Spot spots[2];                       /* of the start, and of the target */
    bmz_outside outside;
    OuterWall outer_wall;
    Picture picture;       /* that the maze was read from, if any */
    bmz_frame frame;       /* its resolution is 0 where the format has none */
    List64 unknown;        /* of a ROS map, as the row bits of each row */
    const char *wall_hint; /* or NULL */
    char notes[512];
};

static inline bool is_unknown(const bmz_maze *maze, bmz_cell cell) {
    return row_has(maze->unknown.items + (size_t)cell.row * row_words((size_t)maze->grid->cols),
                   (size_t)cell.col);
}

/* Adds a clause to the maze's notes. */
PRINTF_LIKE(2, 3) void bmz_maze_note(bmz_maze *maze, const char *format, ...);

/* False for want of memory. */
static inline bool add_mark(bmz_maze *maze, bmz_end end, bmz_cell cell) {
    Cells *marks = end == BMZ_END_START ? &maze->starts : &maze->targets;
    return LIST_PUSH(&maze->allocator, marks, cell);
}

/* Empties a maze, so that another reader can have a go. */
void bmz_maze_clear(bmz_maze *maze);

#endif
