/* With four moves, a patch is a corner or a rectangle of plain floor. Every cell of it loses nothing by
 * passing the cell that is nearest to a door, so each door serves all. */
#include "index/builder/stages.h"
#include "index/runs.h"

enum {
    RECTANGLES_PER_SHEET = 16,
    MOST_CELLS_PER_ROUND = 1 << 17,
    FEW_DOORS = 12,
    LONGEST_BUSY_SIDE = 64,
    /* Merging costs by the door, and pays by the door for each cell that a query may start from. */
    LEAST_MERGED_CELLS = 10,
    LEAST_MERGED_GAIN = 24
};

bool bmz_begin_rectangles(Build *build) {
    const size_t plane = build->grid->tile_count * sizeof(Tile);
    build->total = cell_count(build->grid);
    if (!(build->patch_of_cells = bmz_allocate_zeroed(build->allocator, build->total * sizeof(uint32_t))) ||
        !(build->uncut = allocate(build->allocator, plane)))
        return false;
    memcpy(build->uncut, build->plain, plane);
    return bmz_equip(build, build->workers);
}

/* Grows a square, then stretches it right and down. Squares keep the patches along a slanting wall few. */
static Box grow_from(const Build *build, bmz_cell first) {
    Box box = box_of(first);
    for (bool widens = true, deepens = true; widens || deepens;) {
        widens = widens && run_length(build->grid, build->uncut, (bmz_cell){box.top - 1, box.right + 1}, DOWN,
                                      box_rows(box)) == box_rows(box);
        box.right += widens;
        deepens = deepens && run_length(build->grid, build->uncut, (bmz_cell){box.bottom + 1, box.left - 1},
                                        RIGHT, box_cols(box)) == box_cols(box);
        box.bottom += deepens;
    }
    return box;
}

static bool is_busy(Build *build, Box box) {
    if (MAX(box_rows(box), box_cols(box)) <= LONGEST_BUSY_SIDE) return false;
    bmz_look_around(build, build->workers, box, ALONG_LINES | BOTH_SLANTS);
    return build->workers->seen.count > FEW_DOORS;
}

static Box rectangle_from(Build *build, bmz_cell first) {
    Box box = grow_from(build, first);
    while (is_busy(build, box)) {
        if (box_rows(box) > box_cols(box))
            box.bottom -= box_rows(box) / 2;
        else
            box.right -= box_cols(box) / 2;
    }
    return box;
}

/* Cuts the next few, in reading order. */
static bool cut_rectangles(Build *build) {
    const bmz_grid *grid = build->grid;
    const size_t end = MIN(build->done + MOST_CELLS_PER_ROUND, build->total),
                 most = (size_t)MOST_SHEETS * RECTANGLES_PER_SHEET;
    if (!LIST_RESERVE(build->allocator, &build->rectangles, most)) return false;
    bmz_cell first = cell_at_offset(grid, build->done);
    for (build->rectangles.count = 0; build->done < end && build->rectangles.count < most; build->done++) {
        const bool is_plain = plane_has(grid, build->plain, first);
        if (plane_has(grid, is_plain ? build->uncut : grid->tiles, first)) {
            const Box box = is_plain ? rectangle_from(build, first) : box_of(first);
            FOR_EACH_SQUARE(cell, box, 1) {
                build->patch_of_cells[offset_of(grid, cell)] =
                    (uint32_t)(build->patches.count - 1 + build->rectangles.count);
                plane_put(grid, build->uncut, cell, false);
            }
            build->rectangles.items[build->rectangles.count++] = box;
        }
        if (++first.col == grid->cols) first = (bmz_cell){first.row + 1, 0};
    }
    return true;
}

/* A corner's own label has all that it sees, but for the slant of which it is no post. */
static bool patch_rectangle(const Build *build, Worker *worker, Sheet *sheet, size_t number) {
    const Box box = build->rectangles.items[number];
    const bmz_cell first = {box.top, box.left};
    const unsigned slants = slants_at(build, first);
    List32 *seen = &worker->seen;
    bmz_look_around(build, worker, box, slants ? BOTH_SLANTS & ~slants : ALONG_LINES | BOTH_SLANTS);
    if (slants) seen->items[seen->count++] = corner_number(build, first);
    const uint64_t cells = (uint64_t)box_rows(box) * (uint64_t)box_cols(box);
    const bool merges = cells >= LEAST_MERGED_CELLS && cells * seen->count >= LEAST_MERGED_GAIN + cells;
    worker->doors.count = 0;
    for (size_t i = 0; i < seen->count; i++) {
        Door door = door_of(build, seen->items[i]);
        door.gate = (bmz_cell){MAX(box.top, MIN(box.bottom, door.corner.row)),
                               MAX(box.left, MIN(box.right, door.corner.col))};
        if (!LIST_PUSH(build->allocator, &worker->doors, door)) return false;
    }
    return bmz_write_patch(build, worker, sheet, bmz_merge_in_rectangle, merges ? SIZE_MAX : 0);
}

bool bmz_patch_rectangles(Build *build) {
    if (!cut_rectangles(build)) return false;
    return build->rectangles.count == 0 ||
           (bmz_share_out(build, patch_rectangle, 0, build->rectangles.count, RECTANGLES_PER_SHEET) &&
            bmz_enter_patches(build));
}
