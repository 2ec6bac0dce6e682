/* A shortest route is a string pulled taut: straight, but where it bends round the corner of a wall. So this
 * is A* over the corners, along the legs that keep it taut (Oh and Leong, "Edge N-level sparse visibility
 * graphs", 2017), which it finds as it goes.
 *
 * Every part of a shortest route is one too. So a corner needs only the best way there, and whatever goes on
 * from that less than tautly is part of none. */
#include "search/angles/angles.h"

#include "search/weighted/scale.h"

/* A gain must be more than rounding, or equal ways would be gone on from again and again. */
#define LEAST_GAIN (1 - 0x1p-46)

/* In a parent: the rest is the place of a start in the problem. */
#define FROM_START (UINT32_C(1) << 31)

/* In place of an arrival, once the search has gone on from it. */
enum { GONE_ON = UINT16_MAX };

/* Lengths are in half cells. */
typedef struct Pulling {
    Angles *own;
    const Problem *problem;
    Box targets;
    Tally tally;
    double best; /* to be beaten */
    bool is_found;
    uint32_t last; /* the parent of the best route's target */
    bmz_cell target;
} Pulling;

static void offer(Pulling *search, double length, uint32_t last, bmz_cell target) {
    if (length >= search->best) return;
    search->best = length * LEAST_GAIN;
    search->is_found = true;
    search->last = last;
    search->target = target;
}

static Outcome try_straight_lines(Pulling *search, Watch *watch) {
    const Problem *problem = search->problem;
    for (size_t i = 0; i < problem->starts.count; i++) {
        const Halves start = halves_of_centre(problem->starts.cells[i]);
        for (size_t k = 0; k < problem->targets.count; k++) {
            const Halves target = halves_of_centre(problem->targets.cells[k]);
            const double length = length_of_way(moved_back(target, start));
            if (length < search->best && bmz_is_clear(problem->grid, problem->floor, start, target))
                offer(search, length, FROM_START | (uint32_t)i, problem->targets.cells[k]);
        }
        search->tally.visits += problem->targets.count / 8;
        GO_ON(pause_if_due(watch, &search->tally));
    }
    return GOING_ON;
}

static bool mark_finishes(Pulling *search, bmz_cell target) {
    Angles *own = search->own;
    const bmz_grid *grid = search->problem->grid;
    if (!bmz_corners_look_round(&own->corners, grid, target)) return false;
    for (size_t i = 0; i < own->corners.of_centre.count; i++) {
        const Leg *leg = &own->corners.of_centre.items[i];
        const Finish finish = {leg->to, target, leg->length};
        uint32_t *number = &own->corners.bends.items[leg->to].finish;
        if (*number == 0) {
            if (!LIST_PUSH(&grid->allocator, &own->finishes, finish)) return false;
            *number = (uint32_t)own->finishes.count;
        } else if (finish.length < own->finishes.items[*number - 1].length) {
            own->finishes.items[*number - 1] = finish;
        }
    }
    return true;
}

/* The leg gains on the corner that it leads to. */
static inline bool take_leg(Pulling *search, uint32_t parent, const Leg *leg, double length) {
    Angles *own = search->own;
    const bmz_allocator *allocator = &search->problem->grid->allocator;
    Bend *bend = &own->corners.bends.items[leg->to];
    double *bar = &own->corners.bars.items[leg->to];
    if (*bar == INFINITY && !LIST_PUSH(allocator, &own->reached, leg->to)) return false;
    *bar = length * LEAST_GAIN;
    const double estimate = length + length_of_way(box_gap(box_of(bend->place), search->targets));
    if (estimate >= search->best) return true;
    bend->length = length;
    bend->parent = parent;
    bend->arrival = leg->arrival;
    if (UNLIKELY(bend->finish)) {
        const Finish *finish = &own->finishes.items[bend->finish - 1];
        offer(search, length + finish->length, leg->to, finish->target);
    }
    if (!LIST_RESERVE(allocator, &own->heap, own->heap.count + 1)) return false;
    heap_push(&own->heap, bits_of(estimate), leg->to);
    return true;
}

static bool leave_start(Pulling *search, size_t start) {
    Corners *corners = &search->own->corners;
    if (!bmz_corners_look_round(corners, search->problem->grid, search->problem->starts.cells[start]))
        return false;
    for (size_t i = 0; i < corners->of_centre.count; i++) {
        const Leg *leg = &corners->of_centre.items[i];
        if (leg->length < corners->bars.items[leg->to] &&
            !take_leg(search, FROM_START | (uint32_t)start, leg, leg->length))
            return false;
    }
    return true;
}

static inline bool leave_corner(Pulling *search, uint32_t number) {
    Corners *corners = &search->own->corners;
    const Arrival arrival = corners->bends.items[number].arrival;
    if (arrival == GONE_ON) return true;
    const unsigned widest = widest_of(arrival);
    if (corners->bends.items[number].listed[heading_of(arrival)] <= widest &&
        !bmz_corners_list_legs(corners, search->problem->grid, number, arrival))
        return false;
    Bend *bend = &corners->bends.items[number];
    const Leg *const first = corners->legs.items + bend->first_leg[heading_of(arrival)], *leg = first;
    const double *bars = corners->bars.items, so_far = bend->length;
    bend->arrival = GONE_ON;
    for (; leg->angle <= widest; leg++)
        if (so_far + leg->length < bars[leg->to] && !take_leg(search, number, leg, so_far + leg->length))
            return false;
    search->tally.visits++;
    search->tally.branches += (uint64_t)(leg - first);
    return true;
}

static Outcome pull_round_corners(Pulling *search, Watch *watch) {
    const Problem *problem = search->problem;
    Angles *own = search->own;
    GO_ON(bmz_corners_begin(&own->corners, problem, watch));
    for (size_t i = 0; i < problem->targets.count + problem->starts.count; i++) {
        if (i < problem->targets.count ? !mark_finishes(search, problem->targets.cells[i])
                                       : !leave_start(search, i - problem->targets.count))
            return NO_MEMORY;
        search->tally.visits += 1 + own->corners.of_centre.count;
        GO_ON(pause_if_due(watch, &search->tally));
    }
    while (own->heap.count > 0 && own->heap.items[0].priority < bits_of(search->best)) {
        if (!leave_corner(search, (uint32_t)heap_pop(&own->heap).item)) return NO_MEMORY;
        GO_ON(pause_if_due(watch, &search->tally));
    }
    return GOING_ON;
}

/* Lists the ends and the bends, in half cells. A route may pass a corner without bending. */
static bool walk_back_by_corners(const Pulling *search, Cells *places) {
    const Problem *problem = search->problem;
    places->count = 0;
    if (!LIST_PUSH(&problem->grid->allocator, places, halves_of_centre(search->target))) return false;
    for (uint32_t at = search->last;; at = search->own->corners.bends.items[at].parent) {
        const Halves place = at & FROM_START ? halves_of_centre(problem->starts.cells[at - FROM_START])
                                             : search->own->corners.bends.items[at].place;
        const Halves *end = places->items + places->count;
        places->count -= places->count > 1 ? !bends_at(end[-2], end[-1], place) : same_cell(end[-1], place);
        if (!LIST_PUSH(&problem->grid->allocator, places, place)) return false;
        if (at & FROM_START) break;
    }
    reverse_path(places);
    return true;
}

static Outcome give_polyline(const Pulling *search, Answer *answer) {
    const Problem *problem = search->problem;
    Cells *places = &answer->path;
    if (!walk_back_by_corners(search, places) ||
        !LIST_RESERVE(&problem->grid->allocator, &answer->polyline, places->count))
        return NO_MEMORY;
    double halves = 0;
    for (size_t i = 0; i < places->count; i++) {
        answer->polyline.items[i] = position_of_halves(places->items[i]);
        if (i > 0) halves += length_of_way(moved_back(places->items[i], places->items[i - 1]));
    }
    answer->length = halves / 2 * problem->rule.lengths[LEVEL];
    answer->steps = places->count - 1;
    answer->start = cell_toward(places->items[0], (bmz_cell){0, 0});
    answer->target = search->target;
    return answer->length <= problem->within ? SOLVED : NO_ROUTE;
}

static void leave_clean(Angles *own) {
    for (size_t i = 0; i < own->reached.count; i++) own->corners.bars.items[own->reached.items[i]] = INFINITY;
    for (size_t i = 0; i < own->finishes.count; i++)
        own->corners.bends.items[own->finishes.items[i].corner].finish = 0;
    own->heap.count = own->reached.count = own->finishes.count = 0;
}

Outcome bmz_angles_route(Angles *own, const Problem *problem, Watch *watch, Answer *answer) {
    const Box box = problem->target_box;
    /* The limit is a little generous, since the length itself is compared with it at the end. */
    Pulling search = {own,
                      problem,
                      {2 * box.top + 1, 2 * box.left + 1, 2 * box.bottom + 1, 2 * box.right + 1},
                      .best = 2 * problem->within / problem->rule.lengths[LEVEL] * (1 + 0x1p-20) + 0x1p-20};
    if (problem->starts.count >= FROM_START) return NO_MEMORY;
    GO_ON(try_straight_lines(&search, watch));
    const double beeline = 2 * length_of_way(box_gap(box_of_ends(problem->starts), box));
    Outcome outcome = GOING_ON;
    if (beeline < search.best) {
        outcome = pull_round_corners(&search, watch);
        corners_end(&own->corners, problem);
    }
    if (outcome == GOING_ON) outcome = search.is_found ? give_polyline(&search, answer) : NO_ROUTE;
    leave_clean(own);
    return outcome;
}

bool bmz_angles_are_clean(const Angles *own) {
    for (size_t i = 1; i < own->corners.bends.count; i++)
        if (own->corners.bars.items[i] < INFINITY || own->corners.bends.items[i].finish) return false;
    return own->heap.count == 0;
}

void bmz_angles_release(const bmz_grid *grid, Angles *own) {
    bmz_corners_release(grid, &own->corners);
    RELEASE_ALL(&grid->allocator, own->heap.items, own->reached.items, own->finishes.items);
}
