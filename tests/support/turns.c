#include "support/turns.h"

#include <math.h>

/* Headings number the nine cells around. The middle one is that of a start. */
enum { HEADINGS = 9, STANDING = 4 };

static int heading_between(bmz_cell from, bmz_cell to) {
    return STANDING + 3 * (to.row - from.row) + to.col - from.col;
}

static int count_runs(const bmz_route *route) {
    int runs = 0, heading = STANDING;
    for (uint64_t i = 0; i < route->steps; i++) {
        const int next = heading_between(route->path[i], route->path[i + 1]);
        runs += next != heading;
        heading = next;
    }
    return runs;
}

/* A search over (cell, heading), along the steps that keep a route shortest. */
typedef struct Search {
    const Terrain *terrain;
    const long double *distance;
    int *runs;     /* one more than the fewest straight runs to each state; 0 if it is not reached */
    size_t *queue; /* a ring */
    bool *is_queued;
    size_t states, head, tail;
} Search;

static void reach(Search *search, size_t state, int runs) {
    if (search->runs[state] && search->runs[state] <= runs) return;
    search->runs[state] = runs;
    if (!search->is_queued[state]) search->queue[search->tail++ % search->states] = state;
    search->is_queued[state] = true;
}

static void go_on(Search *search, size_t state) {
    const Model *model = &search->terrain->model;
    const bmz_cell cell = model_cell(model, state / HEADINGS);
    search->is_queued[state] = false;
    for (int heading = 0; heading < HEADINGS; heading++) {
        const bmz_cell next = {cell.row + heading / 3 - 1, cell.col + heading % 3 - 1};
        const long double step = step_cost(search->terrain, cell, next);
        if (step > 0 &&
            is_about(search->distance[state / HEADINGS] + step, search->distance[model_index(model, next)]))
            reach(search, model_index(model, next) * HEADINGS + (size_t)heading,
                  search->runs[state] + (heading != (int)(state % HEADINGS)));
    }
}

static long double total_at(const Placed *placed, const bmz_query *query, const long double *distance,
                            size_t target) {
    return distance[model_index(&placed->terrain.model, placed->targets[target])] +
           (query->target_values ? query->target_values[target] : 0);
}

static int fewest_runs(const Placed *placed, const bmz_query *query, const long double *distance,
                       long double least) {
    const Model *model = &placed->terrain.model;
    const size_t states = model_size(model) * HEADINGS;
    Search search = {&placed->terrain,
                     distance,
                     zeroed(states, sizeof(int)),
                     zeroed(states, sizeof(size_t)),
                     zeroed(states, sizeof(bool)),
                     .states = states};
    for (size_t i = 0; i < query->start_count; i++) {
        const size_t at = model_index(model, placed->starts[i]);
        if (is_about(query->start_values ? query->start_values[i] : 0, distance[at]))
            reach(&search, at * HEADINGS + STANDING, 1);
    }
    while (search.head < search.tail) go_on(&search, search.queue[search.head++ % states]);
    int fewest = INT32_MAX;
    for (size_t i = 0; i < query->target_count; i++) {
        if (!is_about(total_at(placed, query, distance, i), least)) continue;
        const int *runs = search.runs + model_index(model, placed->targets[i]) * HEADINGS;
        for (int heading = 0; heading < HEADINGS; heading++)
            if (runs[heading] && runs[heading] - 1 < fewest) fewest = runs[heading] - 1;
    }
    free(search.runs), free(search.queue), free(search.is_queued);
    return fewest;
}

static void check_turns(const Placed *placed, const bmz_query *query, bmz_status status, bmz_route route,
                        bool has_clear_ties) {
    long double *distance = placed_distances(placed, query, false, SIZE_MAX), least = INFINITY;
    for (size_t i = 0; i < query->target_count; i++)
        least = fminl(least, total_at(placed, query, distance, i));
    assert_int_equal(status, least < INFINITY ? BMZ_OK : BMZ_NO_PATH);
    if (status == BMZ_OK) {
        assert_length(route.length, least);
        long double length =
            value_of_end(route.start, placed->starts, query->start_values, query->start_count) +
            (long double)value_of_end(route.target, placed->targets, query->target_values,
                                      query->target_count);
        assert_cell_equal(route.path[0], route.start);
        assert_cell_equal(route.path[route.steps], route.target);
        for (uint64_t i = 0; i < route.steps; i++) {
            const long double step = step_cost(&placed->terrain, route.path[i], route.path[i + 1]);
            assert_true(step > 0);
            length += step;
        }
        assert_length(route.length, length);
        if (has_clear_ties) assert_int_equal(count_runs(&route), fewest_runs(placed, query, distance, least));
    }
    free(distance);
}

/* The route to the closest cell is judged as if that were the target. */
static void check_closest(Placed *placed, bmz_query query, bmz_route route, bool has_clear_ties) {
    placed->targets[0] = route.target;
    query.target_count = 1;
    query.target_values = NULL;
    check_turns(placed, &query, BMZ_OK, route, has_clear_ties);
}

void try_fewest_turns(const Trial *trial, bool has_clear_ties) {
    Errand errand;
    make_errand(trial, BMZ_QUERY_PATH | BMZ_QUERY_FEWEST_TURNS, true, &errand);
    if (random_percent(trial->random, 30)) errand.query.flags |= BMZ_QUERY_CLOSEST;
    bmz_route route;
    const bmz_status status = run_errand(trial, &errand.query, &route);
    Placed placed = place_query(&trial->terrain, trial->grid, &errand.query);
    if (placed.is_refused)
        assert_int_equal(status, BMZ_ERROR_ARGUMENT);
    else if (status == BMZ_NO_PATH && errand.query.flags & BMZ_QUERY_CLOSEST)
        check_closest(&placed, errand.query, route, has_clear_ties);
    else
        check_turns(&placed, &errand.query, status, route, has_clear_ties);
    placed_free(&placed);
}
