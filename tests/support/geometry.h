/* Straight lines over a model, decided in whole numbers by looking at every cell near them. */
#ifndef TESTS_SUPPORT_GEOMETRY_H
#define TESTS_SUPPORT_GEOMETRY_H

#include "support/terrain.h"

/* In half cells from the top left corner of the model, so that a centre is odd and a corner even. */
typedef bmz_cell Spot;

static inline Spot centre_of(bmz_cell cell) { return (Spot){2 * cell.row + 1, 2 * cell.col + 1}; }
static inline Spot way_between(Spot from, Spot to) { return (Spot){to.row - from.row, to.col - from.col}; }
static inline int64_t cross(Spot a, Spot b) { return (int64_t)a.row * b.col - (int64_t)a.col * b.row; }

static inline bmz_position position_at(Spot spot) {
    return (bmz_position){spot.row / 2.0 - 0.5, spot.col / 2.0 - 0.5};
}

/* The position must be whole or a half. */
Spot spot_at(bmz_position position);

/* In cells. */
double span(Spot from, Spot to);

/* With `may_squeeze`, it may pass between two walls that meet at a corner. */
bool line_is_clear(const Model *model, Spot from, Spot to, bool may_squeeze);

/* Whether a route that bends there passes between two walls that meet. */
bool bend_squeezes(const Model *model, Spot before, Spot at, Spot after);

/* Whether the spot is a corner with just one wall, and if so the way into that. */
bool is_outer_corner(const Model *model, Spot spot, Spot *to_wall);

/* Of a line between two centres. */
long double line_cost(const Terrain *terrain, bmz_cell from, bmz_cell to);

size_t count_outer_corners(const Model *model);

/* Dijkstra's search of the full visibility graph: the length in cells between the nearest start and target,
 * or infinity. */
double taut_length(const Model *model, const bmz_cell *starts, size_t start_count, const bmz_cell *targets,
                   size_t target_count);

#endif
