#include "search/angles/corners.h"

enum {
    /* A route may go on at a little more than its own angle. Any wider turn then loses far more than rounding
     * can hide, so a tie between two ways to a corner cannot cut off the best way on. */
    ANGLE_SLACK = 8,
    /* A list is made anew to widen it, and then gets this much to spare. At first it gets none: along a
     * slanting wall, a little more would look out over all the open floor, at five times the cost. */
    SPARE_ANGLE = RIGHT_ANGLE / 16,
    /* How far along the first post is at least, in half cells, and how many times as far each next. Nearer
     * ones make more slivers to wait for, and farther ones more legs. */
    FIRST_POST = 20,
    POST_GROWTH = 3
};

static uint32_t *number_at(const Corners *own, const bmz_grid *grid, Halves place) {
    return &own->numbers[offset_by_tiles(grid, (bmz_cell){place.row >> 1, place.col >> 1})];
}

static bool holds_for(const Corners *own, const Problem *problem) {
    const Ends blocked = problem->blocked;
    return own->edits == problem->grid->edits && own->blocked.count == blocked.count &&
           (blocked.count == 0 ||
            memcmp(own->blocked.items, blocked.cells, blocked.count * sizeof(bmz_cell)) == 0);
}

static bool start_afresh(Corners *own, const Problem *problem) {
    const bmz_grid *grid = problem->grid;
    const Ends blocked = problem->blocked;
    if (!own->numbers)
        own->numbers = bmz_allocate_zeroed(&grid->allocator, grid->tile_count * 64 * sizeof *own->numbers);
    if (!own->numbers || !LIST_RESERVE(&grid->allocator, &own->blocked, blocked.count) ||
        !LIST_RESERVE(&grid->allocator, &own->lists, PREFETCHED_ENTRIES))
        return false;
    for (size_t i = 1; i < own->bends.count; i++) *number_at(own, grid, own->bends.items[i].place) = 0;
    own->bends.count = 1;
    own->lists.count = 0;
    own->edits = grid->edits;
    for (own->blocked.count = 0; own->blocked.count < blocked.count; own->blocked.count++)
        own->blocked.items[own->blocked.count] = blocked.cells[own->blocked.count];
    return true;
}

Outcome bmz_corners_begin(Corners *own, const Problem *problem, Watch *watch) {
    if (!bmz_lines_begin(&own->lines, problem)) return NO_MEMORY;
    if ((own->bends.count == 0 || !holds_for(own, problem)) && !start_afresh(own, problem)) return NO_MEMORY;
    return bmz_lines_cover(&own->lines, problem, box_of_grid(problem->grid), watch);
}

static inline Leg leg_to(Corners *own, const bmz_grid *grid, const Quadrant *quadrant, Sighting seen) {
    const bmz_cell way = way_of_ray(quadrant, seen.ray), wall = way_of_ray(quadrant, seen.wall);
    const Halves place = moved(quadrant->origin, way);
    uint32_t *number = number_at(own, grid, place);
    if (*number == 0) {
        *number = (uint32_t)own->bends.count;
        own->bends.items[own->bends.count++] =
            (Bend){place, .wall_row = (int8_t)wall.row, .wall_col = (int8_t)wall.col};
    }
    const int angle = (int)((double)seen.ray.aside * RIGHT_ANGLE / (seen.ray.along + seen.ray.aside));
    const int heading = way.row * wall.row < way.col * wall.col;
    const int widest = ((int)axis_of(quadrant->along) == heading ? angle : RIGHT_ANGLE - angle) + ANGLE_SLACK;
    return (Leg){length_of_way(way), *number, (uint16_t)angle,
                 (Arrival)(heading << 15 | MIN(widest, RIGHT_ANGLE))};
}

/* Writes a leg to each corner that has been seen. */
static bool write_legs(Corners *own, const bmz_grid *grid, const Quadrant *quadrant, Entry *legs) {
    const size_t count = own->lookout.seen.count, bends = own->bends.count + count;
    if (bends > INT32_MAX || !LIST_RESERVE(&grid->allocator, &own->bends, bends)) return false;
    for (size_t i = 0; i < count; i++) legs[i].leg = leg_to(own, grid, quadrant, own->lookout.seen.items[i]);
    return true;
}

bool bmz_corners_look_round(Corners *own, const bmz_grid *grid, bmz_cell centre) {
    Lookout *lookout = &own->lookout;
    own->of_centre.count = 0;
    for (int i = 0; i < 4; i++) {
        const Quadrant quadrant = {halves_of_centre(centre), i & 1 ? LEFT : RIGHT, i & 2 ? UP : DOWN};
        lookout->seen.count = 0;
        if (!bmz_look_in_cone(lookout, &grid->allocator, &own->lines, &quadrant, (Ray){1, 0}, (Ray){0, 1}) ||
            !LIST_RESERVE(&grid->allocator, &own->of_centre,
                          own->of_centre.count + lookout->seen.count + 1) ||
            !write_legs(own, grid, &quadrant, own->of_centre.items + own->of_centre.count))
            return false;
        own->of_centre.count += lookout->seen.count;
    }
    return true;
}

static void forget_legs(Corners *own) {
    for (size_t i = 1; i < own->bends.count; i++)
        own->bends.items[i].listed[0] = own->bends.items[i].listed[1] = 0;
    own->lists.count = 0;
}

/* Adds a list of what has been seen, and then of what lies between a post that far along and the ray. */
static bool add_list(Corners *own, const bmz_grid *grid, const Quadrant *quadrant, int32_t least_post,
                     Ray steep) {
    const bmz_allocator *allocator = &grid->allocator;
    Lookout *lookout = &own->lookout;
    const int32_t post = bmz_find_post(&own->lines, quadrant, least_post);
    const Ray shallow = post ? ray_to_post(post) : (Ray){1, 0};
    const size_t before_post = lookout->seen.count;
    if ((post && !LIST_PUSH(allocator, &lookout->seen, (Sighting){shallow, {-1, 1}})) ||
        (is_steeper(steep, shallow) &&
         !bmz_look_in_cone(lookout, allocator, &own->lines, quadrant, shallow, steep)) ||
        (steep.along == 0 && !bmz_look_along_border(lookout, allocator, &own->lines, quadrant, true)) ||
        !LIST_RESERVE(allocator, &own->lists, own->lists.count + lookout->seen.count + PREFETCHED_ENTRIES))
        return false;
    Entry *list = own->lists.items + own->lists.count, *legs = list + 1;
    if (!write_legs(own, grid, quadrant, legs)) return false;
    list->head = (Head){post, post ? legs[before_post].leg.to : 0, 0};
    legs[lookout->seen.count].leg = (Leg){.angle = UINT16_MAX};
    own->lists.count += lookout->seen.count + 2;
    return true;
}

bool bmz_corners_list_legs(Corners *own, const bmz_grid *grid, uint32_t number, Arrival arrival) {
    const int heading = heading_of(arrival);
    const Quadrant quadrant = quadrant_of(&own->bends.items[number], heading);
    const int32_t spare = own->bends.items[number].listed[heading] ? SPARE_ANGLE : 1;
    const int32_t angle = MIN((int32_t)widest_of(arrival) + spare, RIGHT_ANGLE);
    if (lists_are_full(own)) forget_legs(own);
    const uint32_t list = (uint32_t)own->lists.count;
    own->lookout.seen.count = 0;
    if (!bmz_look_along_border(&own->lookout, &grid->allocator, &own->lines, &quadrant, false) ||
        !add_list(own, grid, &quadrant, FIRST_POST, (Ray){RIGHT_ANGLE - angle, angle}))
        return false;
    Bend *bend = &own->bends.items[number];
    bend->list[heading] = list;
    bend->listed[heading] = (uint16_t)(angle + (angle == RIGHT_ANGLE));
    return true;
}

bool bmz_corners_list_sliver(Corners *own, const bmz_grid *grid, const Quadrant *quadrant, uint32_t list) {
    const int32_t post = own->lists.items[list].head.post_along;
    const uint32_t sliver = (uint32_t)own->lists.count;
    own->lookout.seen.count = 0;
    if (!add_list(own, grid, quadrant, POST_GROWTH * post, ray_to_post(post))) return false;
    own->lists.items[list].head.sliver = sliver;
    return true;
}

void bmz_corners_release(const bmz_grid *grid, Corners *own) {
    bmz_lines_release(grid, &own->lines);
    RELEASE_ALL(&grid->allocator, own->lookout.cones.items, own->lookout.seen.items, own->numbers,
                own->bends.items, own->lists.items, own->of_centre.items, own->blocked.items);
}
