/* A shortest route is a string pulled taut: straight, but where it bends round the corner of a wall. So this
 * is A* over the corners, along the legs that keep it taut (Oh and Leong, "Edge N-level sparse visibility
 * graphs", 2017), which it finds as it goes.
 *
 * Every part of a shortest route is one too. So a corner needs only the best way there, and whatever goes on
 * from that less than tautly is part of none. Nor is a line that a shorter way crosses (Xin and Wang,
 * "Improving Chen and Han's algorithm on the discrete geodesic problem", 2009), so most slivers are dropped.
 */
#include "search/angles/angles.h"

/* A gain must be more than rounding, or equal ways would be gone on from again and again. */
#define LEAST_GAIN (1 - 0x1p-46)

/* A beeline is kept as a float, and must not be rounded up. */
#define BELOW_FLOAT_ROUNDING (1 - 0x1p-23)

/* In a parent: the rest is the place of a start in the problem. */
#define FROM_START (UINT32_C(1) << 31)

/* Lengths are in half cells. */
typedef struct Pulling {
    Angles *own;
    const Problem *problem;
    Box targets;
    double beeline; /* from the starts */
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
        const Leg *leg = &own->corners.of_centre.items[i].leg;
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

/* Gives each new corner its standing, and makes room for all to be reached. */
static bool make_room(Angles *own, const bmz_allocator *allocator) {
    Waiting *waiting = &own->waiting;
    const size_t count = own->corners.bends.count;
    if (!LIST_RESERVE(allocator, &waiting->standings, count) ||
        !LIST_RESERVE(allocator, &own->reached, count))
        return false;
    while (waiting->standings.count < count)
        waiting->standings.items[waiting->standings.count++] =
            (Standing){.length = INFINITY, .bucket = NOT_WAITING};
    return true;
}

static inline double beeline_from(const Pulling *search, Box places) {
    return length_of_way(box_gap(places, search->targets));
}

ALWAYS_INLINE void try_leg(Pulling *search, uint32_t parent, double so_far, const Leg *leg) {
    Angles *own = search->own;
    Standing *standing = &own->waiting.standings.items[leg->to];
    const double length = so_far + leg->length;
    if (length >= standing->length * LEAST_GAIN) return;
    const bool is_new = standing->length == INFINITY;
    if (is_new) {
        const Bend *bend = &own->corners.bends.items[leg->to];
        own->reached.items[own->reached.count++] = leg->to;
        standing->beeline = (float)(beeline_from(search, box_of(bend->place)) * BELOW_FLOAT_ROUNDING);
        prefetch_list(&own->corners, bend, heading_of(leg->arrival));
    }
    standing->length = length;
    standing->parent = parent;
    standing->arrival = leg->arrival;
    standing->lists_done = 0;
    const unsigned bucket = bucket_of_detour(length + standing->beeline - search->beeline);
    if (is_new)
        start_waiting(&own->waiting, leg->to, bucket);
    else
        wait_in(&own->waiting, leg->to, bucket);
}

static bool leave_start(Pulling *search, size_t start) {
    const bmz_grid *grid = search->problem->grid;
    Corners *corners = &search->own->corners;
    if (!bmz_corners_look_round(corners, grid, search->problem->starts.cells[start]) ||
        !make_room(search->own, &grid->allocator))
        return false;
    for (size_t i = 0; i < corners->of_centre.count; i++)
        try_leg(search, FROM_START | (uint32_t)start, 0, &corners->of_centre.items[i].leg);
    return true;
}

static Halves place_of_parent(const Pulling *search, uint32_t parent) {
    return parent & FROM_START ? halves_of_centre(search->problem->starts.cells[parent - FROM_START])
                               : search->own->corners.bends.items[parent].place;
}

/* Whether a shorter way leads to some point of each line in the sliver: straight across from the post, or
 * along a leg to the post that cuts them all. */
ALWAYS_INLINE bool is_overtaken(const Pulling *search, const Quadrant *quadrant, Head head, double so_far) {
    const Standing *post = &search->own->waiting.standings.items[head.post];
    if (post->length + POST_ASIDE < (so_far + head.post_along) * LEAST_GAIN) return true;
    if (post->length >= (so_far + length_of_way((bmz_cell){head.post_along, POST_ASIDE})) * LEAST_GAIN)
        return false;
    const Ray parent = ray_to_place(quadrant, place_of_parent(search, post->parent));
    return parent.along > 0 && parent.aside <= 0;
}

/* All lines in the sliver pass between the post and the wall. The corner waits until that is near enough. */
static inline void wait_for_sliver(Pulling *search, uint32_t number, Head head) {
    Standing *standing = &search->own->waiting.standings.items[number];
    const Quadrant quadrant =
        quadrant_of(&search->own->corners.bends.items[number], heading_of(standing->arrival));
    if (is_overtaken(search, &quadrant, head, standing->length)) return;
    const Box mouth = box_around(box_of(place_of_ray(&quadrant, (Ray){head.post_along, 0})),
                                 box_of(place_of_ray(&quadrant, ray_to_post(head.post_along))));
    const double estimate = standing->length + head.post_along + beeline_from(search, mouth);
    standing->lists_done++;
    start_waiting(&search->own->waiting, number, bucket_of_detour(estimate - search->beeline));
}

static inline bool leave_corner(Pulling *search, uint32_t number) {
    Angles *own = search->own;
    Corners *corners = &own->corners;
    const bmz_grid *grid = search->problem->grid;
    const Standing standing = own->waiting.standings.items[number];
    stop_waiting(&own->waiting, &own->waiting.standings.items[number]);
    if (standing.length + standing.beeline >= search->best) return true;
    const unsigned widest = widest_of(standing.arrival);
    const int heading = heading_of(standing.arrival);
    /* Slivers alone can fill the lists, but none may be forgotten on the way from one to the next. */
    if ((corners->bends.items[number].listed[heading] <= widest || lists_are_full(corners)) &&
        !(bmz_corners_list_legs(corners, grid, number, standing.arrival) && make_room(own, &grid->allocator)))
        return false;
    const Bend *bend = &corners->bends.items[number];
    if (UNLIKELY(bend->finish)) {
        const Finish *finish = &own->finishes.items[bend->finish - 1];
        offer(search, standing.length + finish->length, number, finish->target);
    }
    uint32_t list = bend->list[heading];
    for (unsigned i = 0; i < standing.lists_done; i++, list = corners->lists.items[list].head.sliver) {
        const Quadrant quadrant = quadrant_of(&corners->bends.items[number], heading);
        const Head head = corners->lists.items[list].head;
        if (is_overtaken(search, &quadrant, head, standing.length)) return true;
        if (!head.sliver &&
            !(bmz_corners_list_sliver(corners, grid, &quadrant, list) && make_room(own, &grid->allocator)))
            return false;
    }
    const Entry *const first = corners->lists.items + list, *entry = first + 1;
    for (; entry->leg.angle <= widest; entry++) try_leg(search, number, standing.length, &entry->leg);
    if (first->head.post_along) wait_for_sliver(search, number, first->head);
    search->tally.visits++;
    search->tally.branches += (uint64_t)(entry - first);
    return true;
}

static Outcome pull_round_corners(Pulling *search, Watch *watch) {
    const Problem *problem = search->problem;
    Angles *own = search->own;
    Waiting *waiting = &own->waiting;
    GO_ON(bmz_corners_begin(&own->corners, problem, watch));
    if (!waiting->first)
        waiting->first =
            bmz_allocate_zeroed(&problem->grid->allocator, DETOUR_BUCKETS * sizeof *waiting->first);
    if (!waiting->first) return NO_MEMORY;
    for (size_t i = 0; i < problem->targets.count + problem->starts.count; i++) {
        if (i < problem->targets.count ? !mark_finishes(search, problem->targets.cells[i])
                                       : !leave_start(search, i - problem->targets.count))
            return NO_MEMORY;
        search->tally.visits += 1 + own->corners.of_centre.count;
        GO_ON(pause_if_due(watch, &search->tally));
    }
    while (waiting->count > 0) {
        const uint32_t corner = first_waiting(waiting);
        if (waiting->current > bucket_of_detour(search->best - search->beeline)) break;
        if (!leave_corner(search, corner)) return NO_MEMORY;
        GO_ON(pause_if_due(watch, &search->tally));
    }
    return GOING_ON;
}

/* Lists the ends and the bends, in half cells. A route may pass a corner without bending. */
static bool walk_back_by_corners(const Pulling *search, Cells *places) {
    const Problem *problem = search->problem;
    places->count = 0;
    if (!LIST_PUSH(&problem->grid->allocator, places, halves_of_centre(search->target))) return false;
    for (uint32_t at = search->last;; at = search->own->waiting.standings.items[at].parent) {
        const Halves place = place_of_parent(search, at);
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
    Waiting *waiting = &own->waiting;
    for (size_t i = 0; i < own->reached.count; i++) {
        Standing *standing = &waiting->standings.items[own->reached.items[i]];
        if (standing->bucket != NOT_WAITING) waiting->first[standing->bucket] = 0;
        standing->length = INFINITY;
        standing->bucket = NOT_WAITING;
    }
    for (size_t i = 0; i < own->finishes.count; i++)
        own->corners.bends.items[own->finishes.items[i].corner].finish = 0;
    waiting->current = 0;
    waiting->count = own->reached.count = own->finishes.count = 0;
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
    search.beeline = 2 * length_of_way(box_gap(box_of_ends(problem->starts), box));
    Outcome outcome = GOING_ON;
    if (search.beeline < search.best) {
        outcome = pull_round_corners(&search, watch);
        corners_end(&own->corners, problem);
    }
    if (outcome == GOING_ON) outcome = search.is_found ? give_polyline(&search, answer) : NO_ROUTE;
    leave_clean(own);
    return outcome;
}

bool bmz_angles_are_clean(const Angles *own) {
    const Waiting *waiting = &own->waiting;
    for (size_t i = 1; i < own->corners.bends.count; i++)
        if (own->corners.bends.items[i].finish) return false;
    for (size_t i = 0; i < waiting->standings.count; i++)
        if (waiting->standings.items[i].length < INFINITY ||
            waiting->standings.items[i].bucket != NOT_WAITING)
            return false;
    return bmz_is_zeroed(waiting->first, DETOUR_BUCKETS * sizeof *waiting->first);
}

void bmz_angles_release(const bmz_grid *grid, Angles *own) {
    bmz_corners_release(grid, &own->corners);
    RELEASE_ALL(&grid->allocator, own->waiting.standings.items, own->waiting.first, own->reached.items,
                own->finishes.items);
}
