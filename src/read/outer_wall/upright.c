/* An outer wall along rows and columns. It is read cell by cell, so a gap of one cell or a missing corner is
 * an opening. */
#include "read/outer_wall/finders.h"

typedef enum Side { TOP, RIGHT, BOTTOM, LEFT, SIDES } Side;
static const bmz_cell INWARD[SIDES] = {{1, 0}, {0, -1}, {-1, 0}, {0, 1}};
enum { RAGGED_DEPTH = 3 };

static int64_t area(Box box) { return (int64_t)box_rows(box) * box_cols(box); }
static bool has_inside(Box box) { return box_rows(box) >= 3 && box_cols(box) >= 3; }

static Box edge(Box box, Side side) {
    return (Box){side == BOTTOM ? box.bottom : box.top, side == RIGHT ? box.right : box.left,
                 side == TOP ? box.top : box.bottom, side == LEFT ? box.left : box.right};
}

static Box peeled(Box box, Side side) {
    return (Box){box.top + (side == TOP), box.left + (side == LEFT), box.bottom - (side == BOTTOM),
                 box.right - (side == RIGHT)};
}

/* The share of a side that is wall. */
static double cover(const bmz_grid *grid, Box box, Side side) {
    return (double)bmz_walls_in(grid, edge(box, side)) / (double)area(edge(box, side));
}

static Box bounds_of_walls(const bmz_grid *grid) {
    Box box = box_of_grid(grid);
    for (Side side = TOP; side < SIDES; side++)
        while (has_inside(box) && bmz_walls_in(grid, edge(box, side)) == 0) box = peeled(box, side);
    return box;
}

/* Peels the barest side until all four are mostly wall. That sheds titles, arrows and specks. */
static Box without_clutter(const bmz_grid *grid, Box box) {
    while (has_inside(box)) {
        Side barest = SIDES;
        double least = 0.5;
        for (Side side = TOP; side < SIDES; side++) {
            const double share = cover(grid, box, side);
            if (share < least) least = share, barest = side;
        }
        if (barest == SIDES) break;
        box = peeled(box, barest);
    }
    return box;
}

/* A ragged fringe has less wall than the line within it, and next to none where that line has floor. */
static bool is_fringe(const bmz_grid *grid, Box box, Side side) {
    const Box line = edge(box, side);
    int64_t dents = 0, overhangs = 0;
    for (bmz_cell at = {line.top, 0}; at.row <= line.bottom; at.row++)
        for (at.col = line.left; at.col <= line.right; at.col++) {
            const bool outer = is_floor(grid, at), inner = is_floor(grid, moved(at, INWARD[side]));
            dents += outer && !inner;
            overhangs += !outer && inner;
        }
    return dents > 4 * overhangs && dents * 16 > area(line);
}

static int32_t thickness_of(const bmz_grid *grid, Box box) {
    int32_t thinnest = INT32_MAX;
    for (Side side = TOP; side < SIDES; side++) {
        int32_t lines = 1;
        for (Box rest = peeled(box, side);
             lines < thinnest && has_inside(rest) && cover(grid, rest, side) >= 0.75;
             rest = peeled(rest, side))
            lines++;
        thinnest = lines;
    }
    return thinnest;
}

/* The ring is the edge of a box, numbered clockwise from its top left corner, and round again. */
static int32_t ring_length(Box box) { return 2 * (box_rows(box) + box_cols(box)) - 4; }

static bmz_cell ring_cell(Box box, int32_t place) {
    const int32_t across = box_cols(box) - 1, down = box_rows(box) - 1;
    place %= ring_length(box);
    if (place < across) return (bmz_cell){box.top, box.left + place};
    if (place < across + down) return (bmz_cell){box.top + place - across, box.right};
    place -= across + down;
    if (place < across) return (bmz_cell){box.bottom, box.right - place};
    return (bmz_cell){box.bottom - (place - across), box.left};
}

/* The step into the box from a cell of its ring: a diagonal at a corner. */
static bmz_cell inward(Box box, bmz_cell cell) {
    return (bmz_cell){(cell.row == box.top) - (cell.row == box.bottom),
                      (cell.col == box.left) - (cell.col == box.right)};
}

static bool is_clear(const bmz_grid *grid, bmz_cell cell, bmz_cell step, int32_t steps) {
    for (; steps > 0; steps--)
        if (!is_floor(grid, cell = moved(cell, step))) return false;
    return true;
}

/* Whether a run of floor on the ring is more than a dent, or the notch of a rounded corner. */
static bool leads_in(const bmz_grid *grid, Box box, int32_t thickness, int32_t first, int32_t end) {
    bool leads = false;
    for (int32_t place = first; place < end; place++) {
        const bmz_cell cell = ring_cell(box, place), step = inward(box, cell);
        if (step.row == 0 || step.col == 0)
            leads |= is_clear(grid, cell, step, MAX(1, MIN(thickness - 1, RAGGED_DEPTH)));
        else if (thickness > 1 && end - first <= 4 * thickness && !is_clear(grid, cell, step, thickness))
            return false;
    }
    return leads;
}

/* The first place from `place` on that is floor or, if `floor` is false, wall; else `limit`. */
static int32_t ring_find(const bmz_grid *grid, Box box, int32_t place, int32_t limit, bool floor) {
    while (place < limit && is_floor(grid, ring_cell(box, place)) != floor) place++;
    return place;
}

static void find_openings(const bmz_grid *grid, Box box, OuterWall *wall) {
    int32_t end = ring_find(grid, box, 0, ring_length(box), false);
    const int32_t limit = end + ring_length(box);
    for (int32_t first; (first = ring_find(grid, box, end, limit, true)) < limit;) {
        end = ring_find(grid, box, first, limit, false);
        if (leads_in(grid, box, wall->thickness, first, end))
            add_opening(wall, ring_cell(box, (first + end - 1) / 2), ring_cell(box, (first + end) / 2));
    }
}

static bool is_walled(const bmz_grid *grid, Box box, double least_share) {
    if (!has_inside(box)) return false;
    double shares = 0;
    for (Side side = TOP; side < SIDES; side++) {
        if (cover(grid, box, side) < 0.33) return false;
        shares += cover(grid, box, side);
    }
    return shares >= SIDES * least_share;
}

static bool is_doorstep(const bmz_grid *grid, Box box, int32_t thickness, bmz_cell cell) {
    const bmz_cell step = inward(box_grown(box, 1), cell);
    const bmz_cell within = moved(cell, (bmz_cell){step.row * (thickness + 1), step.col * (thickness + 1)});
    return (step.row == 0 || step.col == 0) && box_has(box_grown(box, -thickness), within) &&
           is_clear(grid, cell, step, MAX(2, thickness));
}

static bool find_doorsteps(const bmz_grid *grid, Box box, OuterWall *wall) {
    const Box ring = box_grown(box, 1);
    for (int32_t place = 0; place < ring_length(ring); place++) {
        const bmz_cell cell = ring_cell(ring, place);
        if (on_grid(grid, cell) && is_doorstep(grid, box, wall->thickness, cell) &&
            !LIST_PUSH(&grid->allocator, &wall->doorsteps, cell))
            return false;
    }
    return true;
}

bool bmz_find_upright_wall(const bmz_grid *grid, bool drawn, OuterWall *wall) {
    const Box bounds = bounds_of_walls(grid);
    Box box = bounds;
    if (drawn) {
        box = without_clutter(grid, box);
        if (area(box) < area(bounds) && !holds_the_maze(bmz_walls_in(grid, box), bmz_walls_in(grid, bounds)))
            return true;
        for (int depth = 0; depth < RAGGED_DEPTH; depth++)
            for (Side side = TOP; side < SIDES; side++)
                if (has_inside(box) && is_fringe(grid, box, side)) box = peeled(box, side);
    }
    if (!is_walled(grid, box, drawn ? 0.75 : 0.66)) return true;
    wall->found = true;
    wall->stands_alone = area(box) == area(bounds);
    wall->thickness = drawn ? thickness_of(grid, box) : 1;
    find_openings(grid, box, wall);
    return bmz_outline_of_box(&grid->allocator, box, &wall->outline) && find_doorsteps(grid, box, wall);
}
