/* Closes what lies outside the outer wall, and opens a way in for an end that lies there. */
#include "grid/edit.h"
#include "read/outer_wall/outer_wall.h"

/* A cell of the edge just outside the outline. */
static bmz_cell ring_cell(const Cells *ring, int64_t place) {
    const int64_t count = (int64_t)ring->count;
    return ring->items[(place % count + count) % count];
}

bool bmz_close_margin(bmz_grid *grid, OuterWall *wall) {
    wall->margin_closed = grid->has_soft_margin = true;
    bmz_fill_outside(grid, grid->soft, &wall->outline, box_of_grid(grid), true);
    const bool changed =
        bmz_fill_outside(grid, grid->tiles, &wall->outline, box_of_grid(grid), false) || wall->seals.count;
    for (size_t i = 0; i < wall->seals.count; i++) plane_put(grid, grid->tiles, wall->seals.items[i], false);
    if (changed) bmz_grid_edited(grid, box_of_grid(grid));
    return changed;
}

static int64_t nearest_place(const Cells *ring, bmz_cell cell) {
    int64_t nearest = 0, least = INT64_MAX;
    for (size_t place = 0; place < ring->count; place++) {
        const bmz_cell by = moved_back(ring->items[place], cell);
        const int64_t square = (int64_t)by.row * by.row + (int64_t)by.col * by.col;
        if (square < least) least = square, nearest = (int64_t)place;
    }
    return nearest;
}

static bool is_doorstep(const OuterWall *wall, bmz_cell cell) {
    for (size_t i = 0; i < wall->doorsteps.count; i++)
        if (same_cell(wall->doorsteps.items[i], cell)) return true;
    return false;
}

/* How far it is along the ring to a doorstep, or INT64_MAX where the edge of the grid comes first. */
static int64_t steps_to_door(const bmz_grid *grid, const OuterWall *wall, const Cells *ring, int64_t place,
                             int turn) {
    for (int64_t steps = 0; steps < (int64_t)ring->count; steps++) {
        const bmz_cell cell = ring_cell(ring, place + turn * steps);
        if (!on_grid(grid, cell)) break;
        if (is_doorstep(wall, cell)) return steps;
    }
    return INT64_MAX;
}

static bool meets(const Outline *outline, Box box) {
    for (int32_t row = MAX(box.top, outline->top); row <= MIN(box.bottom, outline_bottom(outline)); row++)
        if (span_at(outline, row).left <= box.right && span_at(outline, row).right >= box.left) return true;
    return false;
}

/* Whether a box that is clear of the outline is no longer so once it takes in a cell next to it. */
static bool grows_into(const Outline *outline, Box box, bmz_cell cell) {
    const bool widens = cell.col < box.left || cell.col > box.right;
    return meets(outline,
                 widens ? box_around(box, box_of(cell)) : (Box){cell.row, box.left, cell.row, box.right});
}

static void open_box(bmz_grid *grid, const OuterWall *wall, Box box) {
    box = box_on_grid(grid, box);
    if (bmz_fill_outside(grid, grid->tiles, &wall->outline, box, true)) bmz_grid_edited(grid, box);
}

/* Whole rectangles, as large as the wall allows, so that a diagonal route is shortest too. */
static void open_way(bmz_grid *grid, const OuterWall *wall, const Cells *ring, int64_t place, bmz_cell end) {
    const int64_t clockwise = steps_to_door(grid, wall, ring, place, 1),
                  against = steps_to_door(grid, wall, ring, place, -1);
    const int64_t turn = clockwise <= against ? 1 : -1,
                  steps = MIN(clockwise, against) < INT64_MAX ? MIN(clockwise, against) : 0;
    Box way = box_around(box_of(end), box_of(ring_cell(ring, place)));
    for (int64_t step = 1; step <= steps; step++) {
        const bmz_cell next = ring_cell(ring, place + turn * step);
        if (grows_into(&wall->outline, way, next)) {
            open_box(grid, wall, way);
            way = box_of(ring_cell(ring, place + turn * (step - 1)));
        }
        way = box_around(way, box_of(next));
    }
    open_box(grid, wall, way);
    /* Towards a curved wall, the straight way meets it further on than at its nearest point. */
    for (int64_t step = steps; step > 0; step--) {
        way = box_around(box_of(end), box_of(ring_cell(ring, place + turn * step)));
        if (meets(&wall->outline, way)) continue;
        open_box(grid, wall, way);
        break;
    }
}

/* An end within the outline is still outside the wall if nothing parts it from the ring. */
static bool is_in_crack(const bmz_grid *grid, const OuterWall *wall, bmz_cell end, bmz_cell landing) {
    for (bmz_cell at = end; outline_has(&wall->outline, at);) {
        if (!is_floor(grid, at)) return false;
        if (apart(at.row, landing.row) > apart(at.col, landing.col))
            at.row += at.row < landing.row ? 1 : -1;
        else
            at.col += at.col < landing.col ? 1 : -1;
    }
    return on_grid(grid, landing) && !is_doorstep(wall, landing);
}

bool bmz_open_approach(bmz_grid *grid, const OuterWall *wall, bmz_cell end) {
    const bool outside = !outline_has(&wall->outline, end);
    if (!wall->margin_closed || !on_grid(grid, end) || !(outside || wall->has_cracks)) return true;
    Cells ring = {0};
    const bool done = bmz_outline_trace(&grid->allocator, &wall->outline, 1, &ring);
    if (done) {
        const int64_t place = nearest_place(&ring, end);
        if (outside || is_in_crack(grid, wall, end, ring_cell(&ring, place)))
            open_way(grid, wall, &ring, place, end);
    }
    bmz_release(&grid->allocator, ring.items);
    return done;
}
