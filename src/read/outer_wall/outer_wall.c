/* Chooses between an upright wall, which is exact to the cell, and the hull, which fits any convex shape. */
#include "read/outer_wall/outer_wall.h"

#include "read/outer_wall/finders.h"

void bmz_release_outer_wall(const bmz_allocator *allocator, OuterWall *wall) {
    RELEASE_ALL(allocator, wall->outline.rows.items, wall->doorsteps.items, wall->seals.items);
    *wall = (OuterWall){0};
}

/* False unless the wall has just two openings. */
static bool has_opening_within(const OuterWall *wall, bmz_cell cell, int32_t reach) {
    return wall->opening_count == 2 &&
           MIN(manhattan(wall->openings[0], cell), manhattan(wall->openings[1], cell)) <= reach;
}

/* Where a tilted or rounded wall leaves the upright outline, that shows openings which are none. */
static bool fits_better(const OuterWall *hull, const OuterWall *upright) {
    if (!hull->found || !upright->found) return hull->found;
    if (upright->opening_count != 2)
        return hull->opening_count == 2 || hull->opening_count < upright->opening_count;
    /* The hull lies on the wall's outermost bumps, and the upright outline within them. */
    const int32_t reach = hull->thickness + 6;
    return hull->opening_count == 2 && !(has_opening_within(hull, upright->openings[0], reach) &&
                                         has_opening_within(hull, upright->openings[1], reach));
}

static bool try_hull(bmz_grid *grid, OuterWall *wall) {
    OuterWall hull = {0};
    const bool done = bmz_find_hull_wall(grid, NO_SURROUND, &hull);
    if (done && fits_better(&hull, wall)) SWAP(OuterWall, hull, *wall);
    bmz_release_outer_wall(&grid->allocator, &hull);
    return done;
}

static int32_t changes_along(const bmz_grid *grid, bmz_cell cell, bmz_cell step) {
    int32_t changes = 0;
    for (bmz_cell next; on_grid(grid, next = moved(cell, step)); cell = next)
        changes += is_floor(grid, cell) != is_floor(grid, next);
    return changes;
}

/* A convex wall that is cropped close meets each side of the picture once, and specks are far apart. Where
 * walls meet the sides more often, and a pixel is a cell, the maze has no margin. */
static bool runs_off_the_picture(const bmz_grid *grid) {
    enum { MOST_MEETINGS = 4, LINES = 16, MOST_PIXELS_PER_CHANGE = 4 };
    const bmz_cell top_left = {0, 0}, bottom_right = {grid->rows - 1, grid->cols - 1};
    const int32_t round_the_edge = changes_along(grid, top_left, (bmz_cell){1, 0}) +
                                   changes_along(grid, top_left, (bmz_cell){0, 1}) +
                                   changes_along(grid, bottom_right, (bmz_cell){-1, 0}) +
                                   changes_along(grid, bottom_right, (bmz_cell){0, -1});
    if (round_the_edge <= 2 * MOST_MEETINGS) return false;
    int32_t across = 0;
    for (int32_t line = 0; line < LINES; line++)
        across += changes_along(grid, (bmz_cell){line * grid->rows / LINES, 0}, (bmz_cell){0, 1});
    return across > LINES * grid->cols / MOST_PIXELS_PER_CHANGE;
}

bool bmz_find_outer_wall(bmz_grid *grid, bool drawn, OuterWall *wall) {
    bool done = bmz_find_upright_wall(grid, drawn, wall);
    /* A wall of one cell in a drawing has a cell for a corridor too, which is finer than the hull can tell.
     */
    const bool is_plain = wall->stands_alone && (wall->opening_count <= 2 || wall->thickness == 1);
    if (done && drawn && !is_plain) {
        if (!runs_off_the_picture(grid))
            done = try_hull(grid, wall);
        else if (!wall->stands_alone)
            bmz_release_outer_wall(&grid->allocator, wall);
    }
    if (!done) bmz_release_outer_wall(&grid->allocator, wall);
    wall->sought = done;
    return done;
}

/* The walls of a maze meet its outer one; nothing meets a frame. */
static bool is_bare_frame(const bmz_grid *grid, const OuterWall *wall) {
    const int32_t inset = wall->thickness + 1, row = wall->outline.top + inset;
    if (!wall->found || row > outline_bottom(&wall->outline)) return false;
    const Span span = span_at(&wall->outline, row);
    return span.right - span.left > 2 * inset &&
           bmz_walls_in(grid, (Box){row, span.left + inset, row, span.right - inset}) == 0;
}

bool bmz_is_by_opening(const bmz_grid *grid, const OuterWall *wall, bmz_cell cell) {
    return has_opening_within(wall, cell, MAX(grid->rows, grid->cols) / 6);
}

static bool are_its_ends(const bmz_grid *grid, const OuterWall *wall, const bmz_cell *ends, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!on_grid(grid, ends[i]) ||
            !(outline_has(&wall->outline, ends[i]) || bmz_is_by_opening(grid, wall, ends[i])))
            return false;
    return true;
}

bool bmz_look_within_frame(bmz_grid *grid, OuterWall *wall, const bmz_cell *ends, size_t count) {
    if ((wall->found && wall->opening_count > 0) || (count > 0 && !is_bare_frame(grid, wall))) return true;
    OuterWall inner = {.sought = true};
    const bool done = bmz_find_hull_wall(grid, wall->found ? A_FRAME : A_TABLE, &inner);
    if (done && inner.found && inner.opening_count == 2 && are_its_ends(grid, &inner, ends, count))
        SWAP(OuterWall, inner, *wall);
    bmz_release_outer_wall(&grid->allocator, &inner);
    return done;
}

bool bmz_is_well_within(const OuterWall *wall, bmz_cell cell) {
    if (!outline_has(&wall->outline, cell)) return false;
    for (int move = 0; move < 4; move++) {
        const bmz_cell by = {MOVES[move].row * wall->thickness, MOVES[move].col * wall->thickness};
        if (!outline_has(&wall->outline, moved(cell, by))) return false;
    }
    return true;
}
