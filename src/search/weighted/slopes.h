/* Which steps lead down keys or distances: those that account for the difference. */
#ifndef BMZ_SEARCH_SLOPES_H
#define BMZ_SEARCH_SLOPES_H

#include "search/weighted/chart.h"

/* Two sums that differ by less than this share are the same length, added up in another order. */
#define ROUNDING 0x1p-50
#define FLOAT_ROUNDING 0x1p-21

/* Either a chart, or a field with the scale of its lengths. */
typedef struct Slopes {
    const Problem *problem;
    const Scale *scale;
    const Chart *chart;
    bmz_field_type type;
    const void *field;
    double rounding; /* 0 where sums are exact */
} Slopes;

typedef enum Slope { NO_WAY, LEVEL_WAY, WAY_DOWN } Slope;

static inline Slopes slopes_of_chart(const Chart *chart) {
    return (Slopes){chart->problem, &chart->scale, chart, .rounding = chart->scale.rounds ? ROUNDING : 0};
}

/* `scale` is set here, and must outlast the result. */
static inline Slopes slopes_of_field(const Problem *problem, Scale *scale, bmz_field_type type,
                                     const void *field) {
    bmz_scale_set(scale, problem, LENGTH_KEYS);
    return (Slopes){problem, scale, NULL,
                    type,    field, type == BMZ_FIELD_FLOAT ? FLOAT_ROUNDING : scale->rounds ? ROUNDING : 0};
}

/* Infinity for a cell that is not reached. */
ALWAYS_INLINE double height_at(const Slopes *slopes, bmz_cell cell) {
    if (slopes->chart) return chart_key_anywhere(slopes->chart, cell);
    const double length =
        distance_in_field(slopes->type, slopes->field, offset_of(slopes->problem->grid, cell));
    return length >= 0 || slopes->problem->unreached == INFINITY ? length : INFINITY;
}

/* Whether the cell's height is what it counts as a start. */
static inline bool is_source(const Slopes *slopes, bmz_cell cell, double here) {
    if (!slopes->problem->start_values) return here == slopes->scale->origin;
    const double value = start_value_at(slopes->problem, cell);
    return here == (slopes->type == BMZ_FIELD_FLOAT ? (float)value : value);
}

/* `here` is the cell's height. */
ALWAYS_INLINE Slope slope_of(const Slopes *slopes, bmz_cell cell, double here, int move) {
    const Problem *problem = slopes->problem;
    const bmz_grid *grid = problem->grid;
    const bmz_cell next = moved(cell, MOVES[move]);
    if (!on_grid(grid, next)) return NO_WAY;
    const double there = height_at(slopes, next);
    if (!(there <= here && there > -INFINITY)) return NO_WAY;
    const double back = key_after(slopes->scale, slopes->scale->kind, there, axis_of(move),
                                  cost_in(problem->costs, offset_of(grid, next)),
                                  cost_in(problem->costs, offset_of(grid, cell)));
    const double slack = MAX(here, -there) * slopes->rounding;
    /* In the chart of a route, a key may have fallen since the step from it was tried. */
    if (!(back <= here + slack && (slopes->chart || back >= here - slack)) ||
        !can_move(grid, &problem->rule, problem->floor, cell, move))
        return NO_WAY;
    return there < here ? WAY_DOWN : LEVEL_WAY;
}

#endif
