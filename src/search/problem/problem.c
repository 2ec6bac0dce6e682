#include "search/problem/problem.h"

#include <math.h>

static inline bmz_status check_listed(const bmz_grid *grid, Ends listed, const char *role, bmz_error *error) {
    if (UNLIKELY(listed.count > 0 && !listed.cells))
        return FAIL(error, BMZ_ERROR_ARGUMENT, "the query counts cells that it does not point to");
    for (size_t i = 0; i < listed.count; i++)
        if (UNLIKELY(!on_grid(grid, listed.cells[i])))
            return bmz_check_on_grid(grid, listed.cells[i], role, error);
    return BMZ_OK;
}

bmz_status bmz_check_cells(const bmz_grid *grid, const bmz_query *query, bmz_error *error) {
    TRY(check_listed(grid, (Ends){query->blocked, query->blocked_count}, "blocked cell", error));
    TRY(check_listed(grid, (Ends){query->extra_cells, query->extra_count}, "cell with an extra cost", error));
    TRY(check_listed(grid, (Ends){query->starts, query->start_count}, "start", error));
    return check_listed(grid, (Ends){query->targets, query->target_count}, "target", error);
}

static inline bmz_status check_ends(const Problem *problem, Ends ends, const char *role, bmz_error *error) {
    for (size_t i = 0; i < ends.count; i++)
        if (UNLIKELY(!plane_has(problem->grid, problem->floor, ends.cells[i])))
            return bmz_refuse_end(problem->grid, ends.cells[i], role, error);
    return BMZ_OK;
}

bmz_status bmz_refuse_end(const bmz_grid *grid, bmz_cell cell, const char *role, bmz_error *error) {
    return FAIL(error, BMZ_ERROR_ARGUMENT, "the %s %s is %s" SEE_ON_WALL, role,
                bmz_name_cell(grid, cell).text,
                is_floor(grid, cell)     ? "blocked"
                : is_cleared(grid, cell) ? "so near a wall that --clearance closes it"
                                         : "on a wall");
}

/* The caller's cells may be the solver's last route, which this query will overwrite. */
static inline Ends keep_cells(Cells *kept, const bmz_cell *cells, size_t count) {
    bmz_cell *copy = kept->items + kept->count;
    if (count == 1)
        *copy = *cells;
    else if (count > 1)
        memcpy(copy, cells, count * sizeof *cells);
    kept->count += count;
    return (Ends){copy, count};
}

typedef struct FloorCopy {
    const bmz_grid *grid;
    Tile *tiles;
} FloorCopy;

static void copy_tile(void *context, bmz_cell cell) {
    const FloorCopy *copy = context;
    copy->tiles[tile_of(copy->grid, cell)] = copy->grid->tiles[tile_of(copy->grid, cell)];
}

static bool update_floor(ProblemStore *store, const bmz_grid *grid) {
    if (store->floor) {
        bmz_visit_changes(grid, grid->pyramid.top, (bmz_cell){0, 0}, store->floor_edits, copy_tile,
                          &(FloorCopy){grid, store->floor});
    } else {
        store->floor = allocate(&grid->allocator, grid->tile_count * sizeof(Tile));
        if (!store->floor) return false;
        memcpy(store->floor, grid->tiles, grid->tile_count * sizeof(Tile));
    }
    store->floor_edits = grid->edits;
    return true;
}

static bmz_status close_blocked(ProblemStore *store, Problem *problem, bmz_error *error) {
    const Ends blocked = problem->blocked;
    if (!update_floor(store, problem->grid)) return FAIL_MEMORY(error);
    for (size_t i = 0; i < blocked.count; i++)
        plane_put(problem->grid, store->floor, blocked.cells[i], false);
    problem->floor = store->floor;
    return BMZ_OK;
}

bool bmz_problem_aim(ProblemStore *store, Problem *problem, Ends targets) {
    cell_set_clear(&store->targets);
    problem->targets = targets;
    problem->target_values = NULL;
    problem->target_box = box_of_ends(targets);
    problem->target_bits = NULL;
    if (targets.count == 1) return true;
    for (size_t i = 0; i < targets.count; i++)
        if (!cell_set_add(problem->grid, &store->targets, targets.cells[i])) return false;
    problem->target_bits = store->targets.bits;
    return true;
}

static bmz_status set_ends(ProblemStore *store, Problem *problem, Ends targets, bool for_field,
                           bmz_error *error) {
    TRY(check_ends(problem, problem->starts, "start", error));
    TRY(check_ends(problem, targets, "target", error));
    if (targets.count == 0) return BMZ_OK;
    if (!for_field) return bmz_problem_aim(store, problem, targets) ? BMZ_OK : FAIL_MEMORY(error);
    problem->starts = targets;
    problem->toward_starts = true;
    return BMZ_OK;
}

static bool any_value(const double *values, size_t count) {
    for (size_t i = 0; values && i < count; i++)
        if (values[i] != 0) return true;
    return false;
}

static bmz_status check_any_angle(const bmz_grid *grid, const bmz_query *query, Purpose purpose,
                                  bmz_error *error) {
    if (purpose != FOR_ROUTE)
        return FAIL(error, BMZ_ERROR_UNSUPPORTED, "a field is made of steps, so it cannot have --moves any");
    if (costs_matter(grid) || query->extra_count > 0)
        return FAIL(error, BMZ_ERROR_UNSUPPORTED, "--moves any takes no costs" SEE_WAYPOINTS);
    if (any_value(query->start_values, query->start_count) ||
        any_value(query->target_values, query->target_count))
        return FAIL(error, BMZ_ERROR_UNSUPPORTED, "--moves any takes no end with a value" SEE_WAYPOINTS);
    if (query->flags & (BMZ_QUERY_FIRST_STEP | BMZ_QUERY_FEWEST_TURNS))
        return FAIL(error, BMZ_ERROR_UNSUPPORTED, "--moves any makes no steps, which %s needs",
                    query->flags & BMZ_QUERY_FIRST_STEP ? "a first step" : "--fewest-turns");
    return BMZ_OK;
}

static bmz_status check_headings(const bmz_grid *grid, const Rule *rule, const bmz_query *query,
                                 Purpose purpose, bmz_error *error) {
    if (query->facing > BMZ_FACING_LEFT) return FAIL(error, BMZ_ERROR_ARGUMENT, "unknown way to face");
    if (!(query->flags & BMZ_QUERY_HEADINGS)) return BMZ_OK;
    if (!rule->has_headings || purpose == FOR_ROUTE)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "--headings is for a field, with a --turn-cost above 0");
    /* On a 32-bit system, the size of a larger field could pass the range of size_t. */
    if (cell_count(grid) > BMZ_MAX_CELLS / MOST_HEADINGS)
        return FAIL(error, BMZ_ERROR_LIMIT, "--headings has a limit of %" PRIu64 " cells",
                    BMZ_MAX_CELLS / MOST_HEADINGS);
    return BMZ_OK;
}

bmz_status bmz_check_request(const bmz_grid *grid, const Rule *rule, const bmz_query *query, Purpose purpose,
                             bmz_error *error) {
    const uint64_t flags = query->flags;
    if ((flags & BMZ_QUERY_WITHIN) && !(query->within >= 0))
        return FAIL(error, BMZ_ERROR_ARGUMENT, "--within must be 0 or more");
    if (flags < BMZ_QUERY_WAYPOINTS && !rule->any_angle && !query->facing) return BMZ_OK;
    if (flags >= 2 * (uint64_t)BMZ_QUERY_TURNING_POINTS)
        return FAIL(error, BMZ_ERROR_UNSUPPORTED, "a query flag needs a later bitmaze than " BMZ_VERSION);
    TRY(check_headings(grid, rule, query, purpose, error));
    if (rule->any_angle) return check_any_angle(grid, query, purpose, error);
    if (!(flags & SHAPE_FLAGS)) return BMZ_OK;
    if (purpose != FOR_ROUTE && (purpose != FOR_READING || (flags & SHAPE_FLAGS) != BMZ_QUERY_WAYPOINTS))
        return FAIL(error, BMZ_ERROR_UNSUPPORTED, "--%s is for a route that is searched for, not for a field",
                    flags & BMZ_QUERY_FEWEST_TURNS     ? "fewest-turns"
                    : flags & BMZ_QUERY_TURNING_POINTS ? "turning-points"
                                                       : "waypoints");
    if (flags & BMZ_QUERY_WAYPOINTS && flags & BMZ_QUERY_TURNING_POINTS)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "give just one of --waypoints and --turning-points");
    if ((flags & BMZ_QUERY_WAYPOINTS) && has_square_cells(rule) &&
        rule->lengths[DIAGONAL] != SQRT2 * rule->lengths[LEVEL])
        return FAIL(error, BMZ_ERROR_UNSUPPORTED, "--waypoints measures true lengths; drop --diagonal");
    return BMZ_OK;
}

static bmz_status set_values(ProblemStore *store, Problem *problem, const bmz_query *query, Purpose purpose,
                             bmz_error *error) {
    const bmz_allocator *allocator = &problem->grid->allocator;
    const bool signed_field = purpose == FOR_FLOW || (purpose != FOR_ROUTE && problem->unreached == INFINITY);
    if ((query->start_values && query->start_count == 0 && query->target_count > 0) ||
        (query->target_values && query->target_count == 0 && query->start_count > 0))
        return FAIL(error, BMZ_ERROR_ARGUMENT, "the query has values for a kind of end that it lacks");
    const double *at_starts = problem->toward_starts ? query->target_values : query->start_values;
    TRY(bmz_check_values(problem->grid, problem->starts, at_starts,
                         problem->toward_starts ? "target" : "start", signed_field, error));
    TRY(bmz_check_values(problem->grid, problem->targets, query->target_values, "target", false, error));
    if (query->initial) {
        if (purpose == FOR_ROUTE) return FAIL(error, BMZ_ERROR_ARGUMENT, "--initial is for a field");
        if ((query->flags & BMZ_QUERY_TO_SOURCES) && query->start_count > 0)
            return FAIL(error, BMZ_ERROR_ARGUMENT, "a field to initial values can have no starts");
        if (purpose != FOR_READING)
            TRY(bmz_check_initial(problem->grid, problem->floor, query->initial, signed_field, error));
        problem->initial = query->initial;
        problem->toward_starts |= (query->flags & BMZ_QUERY_TO_SOURCES) != 0;
    }
    if (query->initial || any_value(at_starts, problem->starts.count)) {
        if (!bmz_list_values(allocator, problem->starts, at_starts, &store->start_values))
            return FAIL_MEMORY(error);
        problem->start_values = &store->start_values;
    }
    if (any_value(query->target_values, problem->targets.count)) {
        if (!bmz_list_values(allocator, problem->targets, query->target_values, &store->target_values))
            return FAIL_MEMORY(error);
        problem->target_values = &store->target_values;
    }
    return BMZ_OK;
}

bmz_status bmz_problem_begin(ProblemStore *store, const bmz_grid *grid, const Rule *rule,
                             const bmz_query *query, Purpose purpose, Problem *problem, bmz_error *error) {
    TRY(bmz_check_request(grid, rule, query, purpose, error));
    TRY(bmz_check_cells(grid, query, error));
    Cells *kept = &store->cells;
    kept->count = 0;
    if (!LIST_RESERVE(&grid->allocator, kept,
                      query->start_count + query->target_count + query->blocked_count + 1))
        return FAIL_MEMORY(error);

    problem->grid = grid;
    problem->floor = grid->tiles;
    problem->blocked = keep_cells(kept, query->blocked, query->blocked_count);
    problem->costs = costs_matter(grid) ? grid->costs : (Costs){NO_COSTS, NULL};
    problem->cost_counts = grid->cost_counts;
    problem->least_cost = costs_matter(grid) ? grid->least_costs[root_node(&grid->pyramid)] : 1;
    problem->rule = *rule;
    problem->rule.mean_cost &= is_priced(problem);
    problem->starts = keep_cells(kept, query->starts, query->start_count);
    problem->start_values = problem->target_values = NULL;
    problem->initial = NULL;
    problem->toward_starts = false;
    problem->targets = (Ends){NULL, 0};
    problem->target_box = (Box){0, 0, -1, -1};
    problem->target_bits = NULL;
    problem->within = limit_of(query, rule);
    problem->wants_path = query->flags & CELL_FLAGS;
    problem->first_step_only = (query->flags & CELL_FLAGS) == BMZ_QUERY_FIRST_STEP;
    problem->wants_waypoints = (query->flags & BMZ_QUERY_WAYPOINTS) && !rule->any_angle;
    problem->wants_turning_points = (query->flags & BMZ_QUERY_TURNING_POINTS) && !rule->any_angle;
    problem->wants_fewest_turns = query->flags & BMZ_QUERY_FEWEST_TURNS;
    problem->probes = (Ends){NULL, 0};
    problem->unreached = query->flags & BMZ_QUERY_UNREACHED_INF ? INFINITY : -1;
    problem->wants_floats = false;
    problem->wants_headings = query->flags & BMZ_QUERY_HEADINGS;
    problem->lattice = NULL;
    problem->facing = query->facing ? (int)query->facing - BMZ_FACING_DOWN : NO_MOVE;

    if (problem->blocked.count > 0) TRY(close_blocked(store, problem, error));
    bmz_status status = set_ends(store, problem, keep_cells(kept, query->targets, query->target_count),
                                 purpose != FOR_ROUTE, error);
    if (status == BMZ_OK && UNLIKELY(query->start_values || query->target_values || query->initial))
        status = set_values(store, problem, query, purpose, error);
    if (status != BMZ_OK) bmz_problem_end(store, problem);
    return status;
}

void bmz_problem_end(ProblemStore *store, const Problem *problem) {
    for (size_t i = 0; i < problem->blocked.count; i++)
        copy_tile(&(FloorCopy){problem->grid, store->floor}, problem->blocked.cells[i]);
    cell_set_clear(&store->targets);
}

void bmz_visit_blocked(const Problem *problem, TileVisitor *visit, void *context) {
    for (size_t i = 0; i < problem->blocked.count; i++) {
        const Box near = box_on_grid(problem->grid, box_grown(box_of(problem->blocked.cells[i]), 1));
        FOR_EACH_SQUARE(corner, near, 8) visit(context, corner);
    }
}

bool bmz_problem_store_is_clean(const bmz_grid *grid, const ProblemStore *store) {
    const bool is_current = store->floor && store->floor_edits == grid->edits;
    return cell_set_is_clean(grid, &store->targets) &&
           (!is_current || memcmp(store->floor, grid->tiles, grid->tile_count * sizeof(Tile)) == 0);
}

void bmz_problem_store_release(const bmz_grid *grid, ProblemStore *store) {
    cell_set_release(grid, &store->targets);
    RELEASE_ALL(&grid->allocator, store->cells.items, store->floor, store->start_values.items,
                store->target_values.items);
}
