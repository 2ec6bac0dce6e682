/* A model with costs and a move rule, and the plain Dijkstra search that weighted methods are compared with.
 */
#ifndef TESTS_SUPPORT_TERRAIN_H
#define TESTS_SUPPORT_TERRAIN_H

#include "support/model.h"

typedef struct Terrain {
    Model model;
    double *costs; /* for every cell, walls too */
    bmz_solver_options rule;
    /* Only the reference for lattices heeds these. */
    int32_t levels;  /* 0 for a flat map; the model has them one below another */
    uint32_t *exits; /* for every cell, or NULL */
} Terrain;

static inline int32_t level_rows(const Terrain *terrain) {
    return terrain->model.rows / (terrain->levels ? terrain->levels : 1);
}

static inline bmz_voxel voxel_at(const Terrain *terrain, bmz_cell cell) {
    return (bmz_voxel){cell.row / level_rows(terrain), cell.row % level_rows(terrain), cell.col};
}

enum { RULE_COUNT = 7 };

/* Rule 0 has four moves; the others are all the rules with eight. */
bmz_solver_options rule_number(int number);

bmz_status terrain_to_grid(const Terrain *terrain, bool with_costs, const bmz_allocator *allocator,
                           bmz_grid **grid, bmz_error *error);

/* The cost of one step, or -1 where it is not legal. */
long double step_cost(const Terrain *terrain, bmz_cell from, bmz_cell to);

/* Dijkstra's search, in place, from a value on each cell; infinity is none. */
void spread_values(const Terrain *terrain, long double *distance, bool toward_sources);

/* The cost from the nearest source to each cell, or from each cell to it; -1 where there is no way. */
long double *dijkstra(const Terrain *terrain, const bmz_cell *sources, size_t count, bool toward_sources);

/* Whether the two agree to twelve digits. */
bool is_about(long double length, long double expected);
void assert_length(double length, long double expected);

/* Every step of the path is legal, and they add up to the route's length. */
void check_weighted_path(const Terrain *terrain, const bmz_route *route);

#endif
