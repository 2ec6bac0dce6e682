#include "search/problem/placing.h"

/* `grid` is the original, or its overlay where the query needs one. */
typedef struct Job {
    Placing *own;
    const bmz_grid *original, *grid;
} Job;

static Box footprint_of(const Job *job, bmz_cell cell) { return box_of_square(cell, job->own->unit_size); }

bmz_status bmz_check_extras(const bmz_grid *grid, const bmz_query *query, bmz_error *error) {
    if (query->extra_count > 0 && !query->extra_costs)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "the query counts extra costs that it does not point to");
    for (size_t i = 0; i < query->extra_count; i++) {
        const double cost = query->extra_costs[i];
        if (cost >= 0 && cost <= BMZ_MAX_COST) continue;
        return FAIL(error, BMZ_ERROR_ARGUMENT, "the extra cost of %s is %s",
                    bmz_name_cell(grid, query->extra_cells[i]).text,
                    isnan(cost) ? "NaN"
                    : cost < 0  ? "negative"
                                : "past the limit of 1e100; to close a cell, give it as --blocked");
    }
    return BMZ_OK;
}

static bool is_any_end_closed(const Job *job) {
    const Cells *ends = &job->own->ends;
    for (size_t i = 0; i < ends->count; i++)
        if (!is_floor(job->original, ends->items[i])) return true;
    return false;
}

/* A blocked cell shuts out every place at which the unit would cover it; but not one under an end that is
 * opened. */
static bool list_blocked(const Job *job, Ends blocked) {
    Placing *own = job->own;
    const bmz_grid *grid = job->grid;
    const bool spares_ends = own->on_wall == BMZ_ON_WALL_OPEN && blocked.count > 0;
    for (size_t i = 0; spares_ends && i < own->ends.count; i++) {
        const Box covered = box_on_grid(grid, footprint_of(job, own->ends.items[i]));
        FOR_EACH_SQUARE(cell, covered, 1)
            if (!cell_set_add(grid, &own->marked, cell)) return false;
    }
    own->blocked.count = 0;
    for (size_t i = 0; i < blocked.count; i++) {
        if (plane_has(grid, own->marked.bits, blocked.cells[i])) continue;
        const bmz_cell first = moved(blocked.cells[i], (bmz_cell){1 - own->unit_size, 1 - own->unit_size});
        const Box places = box_on_grid(grid, footprint_of(job, first));
        FOR_EACH_SQUARE(cell, places, 1)
            if (!plane_has(grid, own->closed.bits, cell) &&
                !(cell_set_add(grid, &own->closed, cell) && LIST_PUSH(&grid->allocator, &own->blocked, cell)))
                return false;
    }
    cell_set_clear(&own->marked);
    return true;
}

static bool is_on_real_floor(const Job *job, bmz_cell cell) {
    const Box covered = footprint_of(job, cell);
    if (!box_holds(box_of_grid(job->original), covered)) return false;
    FOR_EACH_SQUARE(part, covered, 1)
        if (!is_floor(job->original, part) && !is_cleared(job->original, part)) return false;
    return true;
}

/* Lists a closed end and, layer by layer, the real floor round it, up to the first layer that is beside open
 * floor. Where there is none, its cells stay marked, so that other ends among them do not search them again.
 */
static bool list_way_out(const Job *job, bmz_cell end) {
    Placing *own = job->own;
    const bmz_grid *grid = job->grid;
    Cells *cells = &own->way_out;
    cells->count = 0;
    if (is_floor(grid, end) || plane_has(grid, own->marked.bits, end)) return true;
    if (!LIST_PUSH(&grid->allocator, cells, end) || !cell_set_add(grid, &own->marked, end)) return false;
    bool is_out = false;
    size_t head = 0;
    while (job->original->cleared && !is_out && head < cells->count)
        for (const size_t layer_end = cells->count; head < layer_end; head++)
            for (int move = 0; move < (own->through_corners ? NO_MOVE : FIRST_DIAGONAL); move++) {
                const bmz_cell next = moved(cells->items[head], MOVES[move]);
                if (plane_has(grid, own->closed.bits, next)) continue;
                is_out |= is_floor(grid, next);
                if (is_floor(grid, next) || plane_has(grid, own->marked.bits, next) ||
                    !is_on_real_floor(job, next))
                    continue;
                if (!LIST_PUSH(&grid->allocator, cells, next) || !cell_set_add(grid, &own->marked, next))
                    return false;
            }
    for (size_t i = 0; is_out && i < cells->count; i++)
        plane_put(grid, own->marked.bits, cells->items[i], false);
    for (size_t i = 0; i < (is_out ? head : cells->count); i++)
        if (!cell_set_add(grid, &own->to_open, cells->items[i])) return false;
    return true;
}

static bool open_ends(const Job *job) {
    Placing *own = job->own;
    for (size_t i = 0; i < own->ends.count; i++)
        if (!list_way_out(job, own->ends.items[i])) return false;
    for (size_t i = 0; i < own->to_open.tiles.count; i++) {
        const uint32_t tile = own->to_open.tiles.items[i];
        for (Tile cells = own->to_open.bits[tile]; cells; cells &= cells - 1)
            if (!bmz_overlay_open(&own->overlay, cell_in_tile(job->grid, tile, lowest_bit(cells))))
                return false;
    }
    return true;
}

typedef struct Nearest {
    int64_t squared_distance;
    bmz_cell cell;
} Nearest;

static void look_at_tile(const Job *job, bmz_cell from, bmz_cell corner, Nearest *nearest) {
    const bmz_grid *grid = job->grid;
    if (squared_gap(box_of(from), box_of_square(corner, 8)) > nearest->squared_distance) return;
    const uint32_t tile = tile_of(grid, corner);
    for (Tile cells = grid->tiles[tile] & ~job->own->closed.bits[tile]; cells; cells &= cells - 1) {
        const bmz_cell cell = first_cell_in(cells, corner);
        const int64_t distance = squared_gap(box_of(from), box_of(cell));
        if (distance < nearest->squared_distance ||
            (distance == nearest->squared_distance && offset_of(grid, cell) < offset_of(grid, nearest->cell)))
            *nearest = (Nearest){distance, cell};
    }
}

/* Looks in squares that double, until one holds all that could be nearer. False where there is no floor. */
static bool move_to_floor(const Job *job, bmz_cell *end) {
    Nearest nearest = {INT64_MAX, *end};
    if (is_floor(job->grid, *end) && !plane_has(job->grid, job->own->closed.bits, *end)) return true;
    for (int32_t reach = 1;; reach *= 2) {
        const Box box = box_on_grid(job->grid, box_grown(box_of(*end), reach));
        FOR_EACH_SQUARE(corner, box, 8) look_at_tile(job, *end, corner, &nearest);
        if (nearest.squared_distance <= (int64_t)reach * reach || box_holds(box, box_of_grid(job->grid)))
            break;
    }
    *end = nearest.cell;
    return nearest.squared_distance < INT64_MAX;
}

static bmz_status settle_ends(const Job *job, size_t start_count, bmz_error *error) {
    Placing *own = job->own;
    if (own->on_wall == BMZ_ON_WALL_OPEN) return open_ends(job) ? BMZ_OK : FAIL_MEMORY(error);
    for (size_t i = 0; i < own->ends.count; i++) {
        bmz_cell *end = &own->ends.items[i];
        const char *role = i < start_count ? "start" : "target";
        if (own->on_wall == BMZ_ON_WALL_NEAREST ? move_to_floor(job, end) : is_floor(job->grid, *end))
            continue;
        if (own->on_wall == BMZ_ON_WALL_NEAREST)
            return FAIL(error, BMZ_ERROR_ARGUMENT, "there is no floor to move the %s %d,%d to%s", role,
                        end->row, end->col, own->unit_size > 1 ? ": a unit of this --size fits nowhere" : "");
        if (!is_floor(job->original, *end)) return bmz_refuse_end(job->original, *end, role, error);
        return FAIL(error, BMZ_ERROR_ARGUMENT,
                    "a unit of --size %d does not fit at the %s %d,%d, its top left cell" SEE_ON_WALL,
                    own->unit_size, role, end->row, end->col);
    }
    return BMZ_OK;
}

static bmz_status place(Job *job, bmz_query *query, bmz_error *error) {
    Placing *own = job->own;
    const bmz_grid *original = job->original;
    Cells *ends = &own->ends;
    if (!LIST_RESERVE(&original->allocator, ends, query->start_count + query->target_count + 1) ||
        !cell_set_reserve(original, &own->closed, 0) || !cell_set_reserve(original, &own->marked, 0))
        return FAIL_MEMORY(error);
    ends->count = 0;
    for (size_t i = 0; i < query->start_count; i++) ends->items[ends->count++] = query->starts[i];
    for (size_t i = 0; i < query->target_count; i++) ends->items[ends->count++] = query->targets[i];

    if (own->unit_size > 1 || query->extra_count > 0 ||
        (own->on_wall == BMZ_ON_WALL_OPEN && is_any_end_closed(job))) {
        const Extras extras = {query->extra_cells, query->extra_costs, query->extra_count};
        if (!bmz_overlay_update(&own->overlay, original, own->unit_size, extras)) return FAIL_MEMORY(error);
        job->grid = own->overlay.grid;
    }
    if (!list_blocked(job, (Ends){query->blocked, query->blocked_count})) return FAIL_MEMORY(error);
    TRY(settle_ends(job, query->start_count, error));
    query->starts = ends->items;
    query->targets = ends->items + query->start_count;
    query->blocked = own->blocked.items;
    query->blocked_count = own->blocked.count;
    query->extra_count = 0;
    return BMZ_OK;
}

bmz_status bmz_place_query(Placing *placing, const bmz_grid **grid, bmz_query *query, bmz_error *error) {
    TRY(bmz_check_cells(*grid, query, error));
    TRY(bmz_check_extras(*grid, query, error));
    Job job = {placing, *grid, *grid};
    const bmz_status status = place(&job, query, error);
    cell_set_clear(&placing->closed);
    cell_set_clear(&placing->marked);
    cell_set_clear(&placing->to_open);
    *grid = job.grid;
    return status;
}

void bmz_placing_release(const bmz_grid *grid, Placing *placing) {
    bmz_overlay_release(grid, &placing->overlay);
    cell_set_release(grid, &placing->closed);
    cell_set_release(grid, &placing->marked);
    cell_set_release(grid, &placing->to_open);
    RELEASE_ALL(&grid->allocator, placing->ends.items, placing->blocked.items, placing->way_out.items);
}
