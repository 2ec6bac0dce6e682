/* The kinds of cost that tests give to cells. */
#ifndef TESTS_SUPPORT_COSTS_H
#define TESTS_SUPPORT_COSTS_H

#include "support/model.h"

typedef enum CostKind {
    NO_COSTS,
    DIGITS,
    MUD,
    FRACTIONS,
    LARGE_WHOLE,
    WIDE_RANGE,
    BYTES,
    ONES,
    FORTY_TO_EIGHTY,
    SIXTEEN_BITS,
    SMOOTH,
    UNROUND,
    ONE_TO_A_BILLION,
    ONE_TINY, /* digits, but for one cell that any_costs picks */
    PLATEAUS, /* huge beside tiny, so that steps are lost to rounding */
    COST_KIND_COUNT
} CostKind;

const char *cost_kind_name(CostKind kind);

double any_cost(Random *random, CostKind kind, bmz_cell cell);

/* A cost for each cell of the model, and 1 for its walls. The caller frees them. */
double *any_costs(Random *random, CostKind kind, const Model *model);

#endif
