#include "read/outer_wall.h"

#include "grid/edit.h"

typedef enum Side { TOP, RIGHT, BOTTOM, LEFT, SIDES } Side;
static const bmz_cell INWARD[SIDES] = {{1, 0}, {0, -1}, {-1, 0}, {0, 1}};
enum { RAGGED_DEPTH = 3 };

static Box whole(const bmz_grid *grid) { return (Box){0, 0, grid->rows - 1, grid->cols - 1}; }
static int64_t area(Box box) { return (int64_t)box_rows(box) * box_cols(box); }
static bool has_inside(Box box) { return box_rows(box) >= 3 && box_cols(box) >= 3; }

/* The cells of the box in the tile whose first cell is `corner`. */
static Tile box_mask(Box box, bmz_cell corner) {
    const int left = MAX(box.left - corner.col, 0), right = MIN(box.right - corner.col, 7);
    const int top = MAX(box.top - corner.row, 0), bottom = MIN(box.bottom - corner.row, 7);
    const Tile columns = (Tile)(0xff << left & 0xff >> (7 - right)) * 0x0101010101010101;
    return columns & UINT64_MAX << 8 * top & UINT64_MAX >> 8 * (7 - bottom);
}

static int64_t walls_in(const bmz_grid *grid, Box box) {
    int64_t count = 0;
    for (bmz_cell at = {box.top & ~7, 0}; at.row <= box.bottom; at.row += 8)
        for (at.col = box.left & ~7; at.col <= box.right; at.col += 8)
            count += __builtin_popcountll(~grid->tiles[tile_of(grid, at)] & box_mask(box, at));
    return count;
}

/* Returns whether anything changed. */
static bool fill(bmz_grid *grid, Box box, bool floor) {
    if (area(box) <= 0) return false;
    Tile changed = 0;
    for (bmz_cell at = {box.top & ~7, 0}; at.row <= box.bottom; at.row += 8)
        for (at.col = box.left & ~7; at.col <= box.right; at.col += 8) {
            Tile *tile = &grid->tiles[tile_of(grid, at)];
            const Tile flipped = (floor ? ~*tile : *tile) & box_mask(box, at);
            *tile ^= flipped;
            changed |= flipped;
        }
    if (changed) bmz_grid_edited(grid, box);
    return changed != 0;
}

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
    return (double)walls_in(grid, edge(box, side)) / (double)area(edge(box, side));
}

static Box bounds_of_walls(const bmz_grid *grid) {
    Box box = whole(grid);
    for (Side side = TOP; side < SIDES; side++)
        while (has_inside(box) && walls_in(grid, edge(box, side)) == 0) box = peeled(box, side);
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
static bool leads_in(const bmz_grid *grid, const OuterWall *wall, int32_t first, int32_t end) {
    bool leads = false;
    for (int32_t place = first; place < end; place++) {
        const bmz_cell cell = ring_cell(wall->box, place), step = inward(wall->box, cell);
        if (step.row == 0 || step.col == 0)
            leads |= is_clear(grid, cell, step, MAX(1, MIN(wall->thickness - 1, RAGGED_DEPTH)));
        else if (wall->thickness > 1 && end - first <= 4 * wall->thickness &&
                 !is_clear(grid, cell, step, wall->thickness))
            return false;
    }
    return leads;
}

static bool reads_before(bmz_cell a, bmz_cell b) { return a.row != b.row ? a.row < b.row : a.col < b.col; }

static void add_opening(OuterWall *wall, int32_t first, int32_t end) {
    const bmz_cell one = ring_cell(wall->box, (first + end - 1) / 2),
                   other = ring_cell(wall->box, (first + end) / 2);
    bmz_cell middle = reads_before(one, other) ? one : other;
    for (size_t i = 0; i < MIN(wall->opening_count, LISTED_OPENINGS); i++)
        if (reads_before(middle, wall->openings[i])) SWAP(bmz_cell, middle, wall->openings[i]);
    if (wall->opening_count < LISTED_OPENINGS) wall->openings[wall->opening_count] = middle;
    wall->opening_count++;
}

/* The first place from `place` on that is floor or, if `floor` is false, wall; else `limit`. */
static int32_t ring_find(const bmz_grid *grid, Box box, int32_t place, int32_t limit, bool floor) {
    while (place < limit && is_floor(grid, ring_cell(box, place)) != floor) place++;
    return place;
}

static void find_openings(const bmz_grid *grid, OuterWall *wall) {
    const Box box = wall->box;
    int32_t end = ring_find(grid, box, 0, ring_length(box), false);
    const int32_t limit = end + ring_length(box);
    for (int32_t first; (first = ring_find(grid, box, end, limit, true)) < limit;) {
        end = ring_find(grid, box, first, limit, false);
        if (leads_in(grid, wall, first, end)) add_opening(wall, first, end);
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

void bmz_find_outer_wall(const bmz_grid *grid, bool drawn, OuterWall *wall) {
    *wall = (OuterWall){.sought = true};
    const Box bounds = bounds_of_walls(grid);
    Box box = bounds;
    if (drawn) {
        box = without_clutter(grid, box);
        /* With much left outside, this is a room on a larger map. */
        if (area(box) < area(bounds) && 4 * walls_in(grid, box) < 3 * walls_in(grid, bounds)) return;
        for (int depth = 0; depth < RAGGED_DEPTH; depth++)
            for (Side side = TOP; side < SIDES; side++)
                if (has_inside(box) && is_fringe(grid, box, side)) box = peeled(box, side);
    }
    if (!is_walled(grid, box, drawn ? 0.75 : 0.66)) return;
    wall->found = true;
    wall->box = box;
    wall->thickness = drawn ? thickness_of(grid, box) : 1;
    find_openings(grid, wall);
}

bool bmz_close_margin(bmz_grid *grid, OuterWall *wall) {
    const Box all = whole(grid), box = wall->box;
    wall->margin_closed = true;
    bool changed = fill(grid, (Box){0, 0, box.top - 1, all.right}, false);
    changed |= fill(grid, (Box){box.bottom + 1, 0, all.bottom, all.right}, false);
    changed |= fill(grid, (Box){box.top, 0, box.bottom, box.left - 1}, false);
    changed |= fill(grid, (Box){box.top, box.right + 1, box.bottom, all.right}, false);
    return changed;
}

/* Whether this cell of the ring just outside the wall stands before an opening. */
static bool is_doorstep(const bmz_grid *grid, const OuterWall *wall, bmz_cell cell) {
    const bmz_cell step = inward(box_grown(wall->box, 1), cell);
    return (step.row == 0 || step.col == 0) &&
           box_has(
               box_grown(wall->box, -wall->thickness),
               moved(cell, (bmz_cell){step.row * (wall->thickness + 1), step.col * (wall->thickness + 1)})) &&
           is_clear(grid, cell, step, MAX(2, wall->thickness));
}

/* How far it is along the ring to a doorstep, or INT32_MAX where the edge of the grid comes first. */
static int32_t steps_to_door(const bmz_grid *grid, const OuterWall *wall, int32_t place, int32_t turn) {
    const Box ring = box_grown(wall->box, 1);
    for (int32_t steps = 0; steps < ring_length(ring); steps++) {
        const bmz_cell cell = ring_cell(ring, place + turn * steps);
        if (!on_grid(grid, cell)) break;
        if (is_doorstep(grid, wall, cell)) return steps;
    }
    return INT32_MAX;
}

static bool overlap(Box a, Box b) {
    return a.top <= b.bottom && b.top <= a.bottom && a.left <= b.right && b.left <= a.right;
}

void bmz_open_approach(bmz_grid *grid, const OuterWall *wall, bmz_cell end) {
    if (!wall->margin_closed || !on_grid(grid, end) || box_has(wall->box, end)) return;
    const Box ring = box_grown(wall->box, 1);
    const bmz_cell landing = {MIN(MAX(end.row, ring.top), ring.bottom),
                              MIN(MAX(end.col, ring.left), ring.right)};
    int32_t place = ring_length(ring);
    while (!same_cell(ring_cell(ring, place), landing)) place++;
    const int32_t clockwise = steps_to_door(grid, wall, place, 1),
                  against = steps_to_door(grid, wall, place, -1);
    const int32_t turn = clockwise <= against ? 1 : -1, steps = MIN(clockwise, against);
    /* Whole rectangles, a side of the wall at a time, so that a diagonal route is shortest too. */
    Box way = box_around(box_of(end), box_of(landing));
    for (int32_t step = 1; steps < INT32_MAX && step <= steps; step++) {
        const Box next = box_of(ring_cell(ring, place + turn * step));
        if (overlap(box_around(way, next), wall->box)) {
            fill(grid, way, true);
            way = box_of(ring_cell(ring, place + turn * (step - 1)));
        }
        way = box_around(way, next);
    }
    fill(grid, way, true);
}
