/* What is in sight, and the graph of the corners.
 *
 * A cell has a post in sight if all their ways with no detour are clear, and pass no other post of that
 * slant. Where a wall cuts such ways, one of its own posts lies on another. So any straight stretch of a taut
 * route can be split at posts until each has the next in sight. Along a row or a column, every corner counts
 * as a post. */
#include "index/builder/stages.h"
#include "index/runs.h"

enum { CORNERS_PER_SHEET = 16 };

typedef struct View {
    const Build *build;
    Worker *worker;
    const Tile *open;
} View;

static void add_to_sight(const View *view, Box box) {
    if (view->build->metric.moves == 4) return;
    FOR_EACH_SQUARE(corner, box, 8)
        cell_set_add_tile(&view->worker->sight, tile_of(view->build->grid, corner),
                          cells_in_box(box, corner));
}

/* What ends a run is a wall or a post. */
static void note_if_post(const View *view, bmz_cell cell) {
    List32 *seen = &view->worker->seen;
    if (is_floor(view->build->grid, cell)) seen->items[seen->count++] = corner_number(view->build, cell);
}

/* Up to so many cells; gives how many are open. */
static int32_t look_along(const View *view, bmz_cell cell, int move, int32_t most) {
    const int32_t length = run_length(view->build->grid, view->open, cell, move, most);
    if (length < most) note_if_post(view, moved_by(cell, move, length + 1));
    if (length > 0)
        add_to_sight(view,
                     box_around(box_of(moved(cell, MOVES[move])), box_of(moved_by(cell, move, length))));
    return length;
}

/* The view narrows line by line, and whatever narrows it is in sight. With four moves the lines are rows.
 * With eight they go both ways from the diagonal. */
static void look_across(const View *view, bmz_cell cell, int vertical, int horizontal) {
    const bmz_grid *grid = view->build->grid;
    int32_t width = run_length(grid, view->open, cell, horizontal, BMZ_MAX_SIDE);
    if (view->build->metric.moves == 4) {
        while (width > 0 && plane_has(grid, view->open, cell = moved(cell, MOVES[vertical])))
            width = look_along(view, cell, horizontal, width);
        return;
    }
    int32_t height = run_length(grid, view->open, cell, vertical, BMZ_MAX_SIDE);
    for (const bmz_cell way = moved(MOVES[vertical], MOVES[horizontal]); has_floor_beside(grid, cell, way);) {
        if (!plane_has(grid, view->open, cell = moved(cell, way))) {
            note_if_post(view, cell);
            return;
        }
        add_to_sight(view, box_of(cell));
        width = look_along(view, cell, horizontal, width);
        height = look_along(view, cell, vertical, height);
    }
}

void bmz_look_around(const Build *build, Worker *worker, Box box, unsigned views) {
    const View lines = {build, worker, build->plain}, falling = {build, worker, build->open[FALLING]},
               rising = {build, worker, build->open[RISING]};
    worker->seen.count = 0;
    for (int32_t row = box.top; views & ALONG_LINES && row <= box.bottom; row++) {
        look_along(&lines, (bmz_cell){row, box.right}, RIGHT, BMZ_MAX_SIDE);
        look_along(&lines, (bmz_cell){row, box.left}, LEFT, BMZ_MAX_SIDE);
    }
    for (int32_t col = box.left; views & ALONG_LINES && col <= box.right; col++) {
        look_along(&lines, (bmz_cell){box.bottom, col}, DOWN, BMZ_MAX_SIDE);
        look_along(&lines, (bmz_cell){box.top, col}, UP, BMZ_MAX_SIDE);
    }
    if (views >> FALLING & 1) {
        look_across(&falling, (bmz_cell){box.bottom, box.right}, DOWN, RIGHT);
        look_across(&falling, (bmz_cell){box.top, box.left}, UP, LEFT);
    }
    if (views >> RISING & 1) {
        look_across(&rising, (bmz_cell){box.bottom, box.left}, DOWN, LEFT);
        look_across(&rising, (bmz_cell){box.top, box.right}, UP, RIGHT);
    }
}

bool bmz_add_edge(Build *build, uint32_t from, Edge edge) {
    Edges *edges = &build->edges[from];
    if (edges->count == edges->capacity) {
        const uint32_t capacity = edges->capacity + edges->capacity / 2 + 4;
        Edge *items = bmz_resize(build->allocator, edges->items, capacity * sizeof *items);
        if (!items) return false;
        *edges = (Edges){items, edges->count, capacity};
    }
    edges->items[edges->count++] = edge;
    return true;
}

void bmz_release_edges(Build *build) {
    for (size_t i = 0; build->edges && i < build->cells.count; i++)
        bmz_release(build->allocator, build->edges[i].items);
    bmz_release(build->allocator, build->edges);
    build->edges = NULL;
}

/* Its numbers are a count of corners, and then those. */
static bool look_from_corner(const Build *build, Worker *worker, Sheet *sheet, size_t corner) {
    const bmz_cell cell = build->cells.items[corner];
    CellSet *sight = &worker->sight;
    const size_t tiles = build->metric.moves == 8 ? build->grid->tile_count : 0;
    if (!sight->bits) sight->bits = bmz_allocate_zeroed(build->allocator, tiles * sizeof(Tile));
    if (!sight->bits || !LIST_RESERVE(build->allocator, &sight->tiles, tiles + 1)) return false;
    add_to_sight(&(View){build, worker, NULL}, box_of(cell));
    bmz_look_around(build, worker, box_of(cell), ALONG_LINES | slants_at(build, cell));
    for (size_t i = 0; i < sight->tiles.count; i++)
        if (!LIST_PUSH(
                build->allocator, &sheet->sightings,
                (TileInSight){sight->tiles.items[i], (uint32_t)corner, sight->bits[sight->tiles.items[i]]}))
            return false;
    cell_set_clear(sight);
    return LIST_PUSH(build->allocator, &sheet->numbers, (uint32_t)worker->seen.count) &&
           LIST_APPEND(build->allocator, &sheet->numbers, worker->seen.items, worker->seen.count);
}

bool bmz_begin_edges(Build *build) {
    const bmz_grid *grid = build->grid;
    build->total = build->cells.count;
    build->metric = bmz_metric_for(build->metric.moves, build->total);
    build->is_too_long = (uint64_t)MAX(grid->rows, grid->cols) >= LONGEST_KEY / build->metric.diagonal;
    return !build->is_too_long &&
           (build->edges = bmz_allocate_zeroed(build->allocator, build->total * sizeof *build->edges));
}

bool bmz_join_corners(Build *build) {
    if (!bmz_share_out(build, look_from_corner, build->done, build->total - build->done, CORNERS_PER_SHEET))
        return false;
    const bmz_cell *cells = build->cells.items;
    for (const Sheet *sheet = build->sheets; sheet != build->sheets + build->sheet_count; sheet++) {
        if (!EXTEND(build, &build->sightings, sheet->sightings.items, sheet->sightings.count)) return false;
        for (const uint32_t *at = sheet->numbers.items; at != sheet->numbers.items + sheet->numbers.count;
             build->done++)
            for (uint32_t left = *at++; left > 0; left--, at++)
                if (!bmz_add_edge(
                        build, (uint32_t)build->done,
                        (Edge){*at, 0, key_in_open(&build->metric, cells[build->done], cells[*at])}))
                    return false;
    }
    return true;
}
