/* Cuts the floor into patches, and gives each its doors.
 *
 * A route from a patch meets one of the corners in sight of it first, so those corners and their labels will
 * do as doors. In open ground they are many and their labels overlap. There the labels are merged into new
 * ones, from the nearest cells of the patch, and what no cell of the patch needs is dropped. */
#include "index/sight.h"
#include "index/stages.h"

enum {
    FEW_DOORS = 12,
    LONGEST_BUSY_SIDE = 64,
    /* Merging costs by the door, and pays by the door for each cell that a query may start from. */
    LEAST_MERGED_CELLS = 10,
    LEAST_MERGED_GAIN = 128
};

static uint32_t distance_by(const Way *way, bmz_cell cell) {
    return way->distance + (uint32_t)manhattan(way->cell, cell);
}

/* Adds a way, unless one to the same hub is as good from every cell; and spoils those that it beats. */
static void add_way(Build *build, Way way) {
    Way *ways = build->ways.items;
    uint32_t *link = &build->distance[way.hub];
    while (*link != FAR) {
        Way *other = &ways[*link];
        if (distance_by(other, way.cell) <= way.distance) return;
        if (distance_by(&way, other->cell) <= other->distance) {
            other->distance = FAR;
            *link = other->next;
        } else {
            link = &other->next;
        }
    }
    link = &build->distance[way.hub];
    if (*link != FAR && ways[*link].distance <= way.distance) link = &ways[*link].next;
    way.next = *link;
    *link = (uint32_t)build->ways.count;
    ways[build->ways.count++] = way;
}

static bool is_outranked(const Build *build, const Way *way) {
    const Label label = build->labels[way->hub];
    const Hub *hubs = build->index->hubs.items + label.first;
    for (uint32_t i = 1; i < label.count; i++) {
        uint32_t other = build->distance[hubs[i].corner];
        /* A chain starts with its shortest way, and most are too long even so. */
        if (other == FAR || build->ways.items[other].distance + hubs[i].distance > way->distance) continue;
        for (; other != FAR; other = build->ways.items[other].next)
            if (distance_by(&build->ways.items[other], way->cell) + hubs[i].distance <= way->distance)
                return true;
    }
    return false;
}

static bmz_cell nearest_within(bmz_cell cell, bmz_cell first, bmz_cell last) {
    return (bmz_cell){MAX(first.row, MIN(last.row, cell.row)), MAX(first.col, MIN(last.col, cell.col))};
}

static Door door_of_corner(const Build *build, uint32_t corner) {
    return (Door){build->corners.items[corner], build->labels[build->rank[corner]]};
}

/* Ways from one cell must come together, to share a door. Only the patch's four end cells see several
 * corners, so those are taken in four turns after the rest. */
static int turn_of(bmz_cell cell, bmz_cell first, bmz_cell last) {
    const bool at_end =
        (cell.row == first.row || cell.row == last.row) && (cell.col == first.col || cell.col == last.col);
    return at_end ? 1 + (cell.row == last.row) + 2 * (cell.col == last.col) : 0;
}

static bool gather_ways(Build *build, bmz_cell first, bmz_cell last) {
    build->ways.count = 0;
    for (int turn = 0; turn < 5; turn++)
        for (size_t i = 0; i < build->seen.count; i++) {
            const Door door = door_of_corner(build, build->seen.items[i]);
            const bmz_cell cell = nearest_within(door.cell, first, last);
            if (turn_of(cell, first, last) != turn) continue;
            if (!LIST_RESERVE(build->allocator, &build->ways, build->ways.count + door.label.count))
                return false;
            const Hub *hubs = build->index->hubs.items + door.label.first;
            for (uint32_t k = 0; k < door.label.count; k++)
                add_way(build, (Way){cell, hubs[k].corner,
                                     hubs[k].distance + (uint32_t)manhattan(cell, door.cell), FAR});
            build->work += 10 * (uint64_t)door.label.count;
        }
    return true;
}

static bool add_merged_doors(Build *build, bmz_cell first, bmz_cell last) {
    bmz_index *index = build->index;
    if (!gather_ways(build, first, last) || !reserve_hubs(build, build->ways.count) ||
        !LIST_RESERVE(build->allocator, &index->doors, index->doors.count + build->seen.count))
        return false;
    Door *door = NULL;
    for (size_t i = 0; i < build->ways.count; i++) {
        const Way *way = &build->ways.items[i];
        if (way->distance >= FAR || is_outranked(build, way)) continue;
        if (!door || !same_cell(door->cell, way->cell)) {
            door = &index->doors.items[index->doors.count++];
            *door = (Door){way->cell, {(uint32_t)index->hubs.count, 0}};
        }
        index->hubs.items[index->hubs.count++] = (Hub){way->hub, way->distance};
        door->label.count++;
    }
    for (size_t i = 0; i < build->ways.count; i++) build->distance[build->ways.items[i].hub] = FAR;
    return true;
}

bool bmz_begin_patch(Build *build, uint32_t region) {
    bmz_index *index = build->index;
    return index->doors.count < UINT32_MAX &&
           LIST_PUSH(build->allocator, &index->patches, (Patch){(uint32_t)index->doors.count, region});
}

/* Makes a patch of the top left of the rectangle, halving it while it is large and sees many corners. */
static bool add_patch(Build *build, bmz_cell first, bmz_cell last) {
    bmz_index *index = build->index;
    for (;;) {
        if (!bmz_look_around(build, first, last)) return false;
        const int32_t rows = last.row - first.row, cols = last.col - first.col;
        if (build->seen.count <= FEW_DOORS || MAX(rows, cols) < LONGEST_BUSY_SIDE) break;
        last = rows > cols ? (bmz_cell){first.row + rows / 2, last.col}
                           : (bmz_cell){last.row, first.col + cols / 2};
    }
    size_t cells = 0;
    for (bmz_cell cell = first; cell.row <= last.row; cell.row++)
        for (cell.col = first.col; cell.col <= last.col; cell.col++, cells++) {
            index->patch_of[offset_of(build->grid, cell)] = (uint32_t)index->patches.count;
            plane_put(build->grid, build->uncut, cell, false);
        }
    if (!bmz_begin_patch(build, bmz_region_of(&build->regions, first))) return false;
    build->work += 300 + 4 * cells;
    if (cells >= LEAST_MERGED_CELLS && cells * build->seen.count >= LEAST_MERGED_GAIN + 2 * cells)
        return add_merged_doors(build, first, last);
    for (size_t i = 0; i < build->seen.count; i++)
        if (!LIST_PUSH(build->allocator, &index->doors, door_of_corner(build, build->seen.items[i])))
            return false;
    return true;
}

/* Grows a square, then stretches it right and down. Squares keep the patches along a slanting wall few. */
static bmz_cell grow_from(const Build *build, bmz_cell first) {
    const bmz_grid *grid = build->grid;
    bmz_cell last = first;
    for (bool widens = true, deepens = true; widens || deepens;) {
        const int32_t rows = last.row - first.row + 1;
        widens = widens &&
                 run_length(grid, build->uncut, (bmz_cell){first.row - 1, last.col + 1}, 0, rows) == rows;
        last.col += widens;
        const int32_t cols = last.col - first.col + 1;
        deepens = deepens &&
                  run_length(grid, build->uncut, (bmz_cell){last.row + 1, first.col - 1}, 1, cols) == cols;
        last.row += deepens;
    }
    return last;
}

bool bmz_patch_corner(Build *build, size_t corner) {
    return bmz_begin_patch(build, bmz_region_of(&build->regions, build->corners.items[corner])) &&
           LIST_PUSH(build->allocator, &build->index->doors, door_of_corner(build, (uint32_t)corner));
}

bool bmz_cut_patches(Build *build, size_t place) {
    const bmz_grid *grid = build->grid;
    const size_t first = place * CELLS_PER_CUT;
    bmz_cell cell = {(int32_t)(first / (size_t)grid->cols), (int32_t)(first % (size_t)grid->cols)};
    for (int i = 0; i < CELLS_PER_CUT && cell.row < grid->rows; i++) {
        if (plane_has(grid, build->uncut, cell) && !add_patch(build, cell, grow_from(build, cell)))
            return false;
        if (++cell.col == grid->cols) cell = (bmz_cell){cell.row + 1, 0};
    }
    return true;
}
