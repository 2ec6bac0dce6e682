#include "write/barriers.h"

/* The sides of a cell, a bit for each. */
typedef struct Sides {
    unsigned open, closed;
    unsigned shared;  /* of the closed ones, those with floor beyond */
    unsigned entries; /* and of those, the ones that are open from there */
    int arrow;
} Sides;

/* The end of a blind alley has one way out too, but no other way in, and is closed side by side. */
static Sides sides_of(const Scene *scene, bmz_cell cell) {
    const bmz_grid *grid = scene->grid;
    const uint32_t exits = bmz_grid_exits(grid, cell);
    Sides sides = {.arrow = NO_MOVE};
    for (int move = 0; move < NO_MOVE && exits != BMZ_ALL_EXITS; move++) {
        if (!has_side(scene->tiling, cell, move)) continue;
        *(exits >> move & 1 ? &sides.open : &sides.closed) |= 1U << move;
        const bmz_cell next = moved(cell, MOVES[move]);
        const int32_t row = voxel_of(grid, cell).row + MOVES[move].row;
        if (exits >> move & 1 || row < 0 || row >= grid->level_rows || !is_floor(grid, next)) continue;
        sides.shared |= 1U << move;
        sides.entries |= (bmz_grid_exits(grid, next) >> opposite(move) & 1) << move;
    }
    if (sides.open && !(sides.open & (sides.open - 1)) && (sides.entries || exits == sides.open))
        sides.arrow = lowest_bit(sides.open);
    return sides;
}

Barriers bmz_barriers_of(const Scene *scene, bmz_cell cell) {
    if (!is_floor(scene->grid, cell)) return (Barriers){.arrow = NO_MOVE};
    const Sides sides = sides_of(scene, cell);
    if (sides.arrow != NO_MOVE) return (Barriers){.arrow = sides.arrow};
    Barriers barriers = {sides.closed & ~sides.entries, sides.entries, NO_MOVE};
    for (int move = 0; move < NO_MOVE; move++)
        if (move > opposite(move) && (barriers.walls & sides.shared) >> move & 1 &&
            sides_of(scene, moved(cell, MOVES[move])).arrow == NO_MOVE)
            barriers.walls &= ~(1U << move);
    return barriers;
}
