/* Sounds straight in from each cell of the edge. Along a wall the depth changes slowly, even where the page
 * is bent, so a sudden drop is a gap. A gap with little floor behind it is a dent, and any other an opening.
 */
#include "read/outer_wall/rim.h"

#include <math.h>

enum {
    TANGENT_REACH = 8, /* cells to either side: enough to smooth the stairs of a slanted edge */
    LEAST_RANGE = 8,
    EDGE_PER_RANGE = 128, /* so a wall may bend in by about 3 % of the maze's width */
    LARGEST_DENT = 1 << 20,
    THICKEST = 255,
};
static const float ROUGHNESS = 2, STEEPEST_BEND = 0.1F, WIDEST_PINHOLE = 4;

/* It steps along rows and columns, so it cannot slip through a thin diagonal wall. */
typedef struct Ray {
    bmz_cell origin, heading, at;
} Ray;

static Ray ray_from(const Rim *rim, size_t place) {
    const size_t reach = MIN(TANGENT_REACH, rim->edge.count / 8 + 1);
    const bmz_cell along =
        moved_back(rim_cell(rim, place + reach), rim_cell(rim, place + rim->edge.count - reach));
    const bmz_cell origin = rim_cell(rim, place), heading = {along.col, -along.row};
    return (Ray){origin, heading.row || heading.col ? heading : MOVES[0], origin};
}

static void advance(Ray *ray) {
    const int32_t down = apart(ray->at.row, ray->origin.row), across = apart(ray->at.col, ray->origin.col);
    if ((2 * down + 1) * apart(ray->heading.col, 0) < (2 * across + 1) * apart(ray->heading.row, 0))
        ray->at.row += ray->heading.row > 0 ? 1 : -1;
    else
        ray->at.col += ray->heading.col > 0 ? 1 : -1;
}

static float distance_between(bmz_cell a, bmz_cell b) {
    return hypotf((float)(a.row - b.row), (float)(a.col - b.col));
}

/* Moves over floor, or over wall. False if that goes on for `range` cells, or to the end of the grid. */
static bool cross(const bmz_grid *grid, Ray *ray, bool floor, int32_t range) {
    for (; range > 0 && on_grid(grid, ray->at); range--, advance(ray))
        if (is_floor(grid, ray->at) != floor) return true;
    return false;
}

static void sound(const bmz_grid *grid, Rim *rim) {
    const size_t count = rim->edge.count;
    const int32_t range = LEAST_RANGE + (int32_t)(count / EDGE_PER_RANGE);
    for (size_t place = 0; place < count; place++) {
        Ray ray = ray_from(rim, place);
        const float depth = cross(grid, &ray, true, range) ? distance_between(ray.origin, ray.at) : INFINITY;
        *sounding_at(rim, place) = (Sounding){depth, MIN(depth, (float)range), FACES_WALL};
    }
    for (size_t step = 1; step < 2 * count; step++) {
        Sounding *ahead = sounding_at(rim, step), *behind = sounding_at(rim, 2 * count - step - 1);
        ahead->surface = fminf(ahead->surface, sounding_at(rim, step - 1)->surface + STEEPEST_BEND);
        behind->surface = fminf(behind->surface, sounding_at(rim, 2 * count - step)->surface + STEEPEST_BEND);
    }
    for (size_t place = 0; place < count; place++) {
        Sounding *at = sounding_at(rim, place);
        if (at->depth > at->surface + ROUGHNESS) at->facing = FACES_OPENING;
    }
}

bool bmz_list_crack(const bmz_grid *grid, const Rim *rim, size_t place, Cells *cells) {
    for (Ray ray = ray_from(rim, place); is_floor(grid, ray.at); advance(&ray))
        if (!LIST_PUSH(&grid->allocator, cells, ray.at)) return false;
    return true;
}

static bool visit(bmz_grid *grid, const Rim *rim, bmz_cell cell, Cells *marked) {
    if (!outline_has(&rim->outline, cell) || !is_floor(grid, cell)) return true;
    if (!LIST_PUSH(&grid->allocator, marked, cell)) return false;
    plane_put(grid, grid->tiles, cell, false);
    return true;
}

static void call_dent(Rim *rim, size_t first, size_t end) {
    for (size_t place = first; place < end; place++) sounding_at(rim, place)->facing = FACES_DENT;
}

/* Floods the floor behind a gap, with the cracks on either side barred, until there is too much for a dent.
 */
static bool judge_gap(bmz_grid *grid, Rim *rim, size_t first, size_t end, Cells *marked) {
    const float width = distance_between(rim_cell(rim, first - 1), rim_cell(rim, end));
    const size_t most = (size_t)fminf(width * width + 32, LARGEST_DENT);
    marked->count = 0;
    bool done = bmz_list_crack(grid, rim, first - 1, marked) && bmz_list_crack(grid, rim, end, marked);
    const size_t bars = marked->count;
    for (size_t i = 0; i < bars; i++) plane_put(grid, grid->tiles, marked->items[i], false);
    for (size_t place = first; done && place < end; place++)
        done = visit(grid, rim, rim_cell(rim, place), marked);
    for (size_t i = bars; done && i < marked->count && marked->count <= bars + most; i++)
        for (int move = 0; done && move < 4; move++)
            done = visit(grid, rim, moved(marked->items[i], MOVES[move]), marked);
    for (size_t i = 0; i < marked->count; i++) plane_put(grid, grid->tiles, marked->items[i], true);
    if (marked->count <= bars + most) call_dent(rim, first, end);
    return done;
}

/* A faint wall has pinholes. Beside two wide gaps, they are no openings. */
static void pass_over_pinholes(Rim *rim, size_t start, size_t limit) {
    size_t wide = 0;
    for (int pass = 0; pass < 2; pass++)
        for (size_t first, end = start; (first = rim_find(rim, end, limit, FACES_OPENING, true)) < limit;) {
            end = rim_find(rim, first, limit, FACES_OPENING, false);
            const float width = distance_between(rim_cell(rim, first), rim_cell(rim, end - 1)) + 1;
            if (pass == 0) wide += width >= 2 * WIDEST_PINHOLE;
            if (pass == 1 && wide >= 2 && width <= WIDEST_PINHOLE) call_dent(rim, first, end);
        }
}

bool bmz_survey_rim(bmz_grid *grid, Rim *rim) {
    memset(rim->lengths, 0, sizeof rim->lengths);
    if (!bmz_outline_trace(&grid->allocator, &rim->outline, 0, &rim->edge) ||
        !LIST_RESERVE(&grid->allocator, &rim->soundings, rim->edge.count))
        return false;
    const size_t count = rim->edge.count;
    sound(grid, rim);
    Cells marked = {0};
    bool done = true;
    const size_t start = rim_find(rim, 0, count, FACES_WALL, true),
                 limit = start < count ? start + count : start;
    for (size_t first, end = start; done && (first = rim_find(rim, end, limit, FACES_WALL, false)) < limit;) {
        end = rim_find(rim, first, limit, FACES_WALL, true);
        done = judge_gap(grid, rim, first, end, &marked);
    }
    bmz_release(&grid->allocator, marked.items);
    pass_over_pinholes(rim, start, limit);
    for (size_t place = 0; place < count; place++) rim->lengths[sounding_at(rim, place)->facing]++;
    return done;
}

/* The median, since some rays run along the walls that join this one. */
int32_t bmz_wall_thickness(const bmz_grid *grid, const Rim *rim) {
    size_t counts[THICKEST + 1] = {0};
    for (size_t place = 0; place < rim->edge.count; place++) {
        if (sounding_at(rim, place)->facing != FACES_WALL) continue;
        Ray ray = ray_from(rim, place);
        cross(grid, &ray, true, INT32_MAX);
        cross(grid, &ray, false, THICKEST);
        counts[(size_t)fminf(distance_between(ray.origin, ray.at), THICKEST)]++;
    }
    int32_t thickness = 0;
    for (size_t thinner = counts[0]; 2 * thinner < rim->lengths[FACES_WALL];) thinner += counts[++thickness];
    return MAX(thickness, 1);
}

void bmz_release_rim(const bmz_allocator *allocator, Rim *rim) {
    RELEASE_ALL(allocator, rim->outline.rows.items, rim->edge.items, rim->soundings.items);
}
