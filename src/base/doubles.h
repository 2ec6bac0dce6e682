/* Arithmetic on as many doubles at a time as compiler.h gives: two, or one. */
#ifndef BMZ_BASE_DOUBLES_H
#define BMZ_BASE_DOUBLES_H

#include "base/compiler.h"

enum { DOUBLES = sizeof(Doubles) / sizeof(double) };

typedef union DoubleLanes {
    Doubles doubles;
    Verdicts verdicts;
    double values[DOUBLES];
    int32_t counts[DOUBLES][2]; /* a count of verdicts is the first of its lane */
} DoubleLanes;

static inline Doubles doubles_at(const double *values) {
    Doubles doubles;
    memcpy(&doubles, values, sizeof doubles);
    return doubles;
}

static inline Doubles all_doubles(double value) { return doubles_at((const double[]){value, value}); }
static inline double double_in(Doubles doubles, int lane) {
    return (DoubleLanes){.doubles = doubles}.values[lane];
}

static inline Verdicts lane_bits_of(Doubles doubles) { return (DoubleLanes){.doubles = doubles}.verdicts; }
static inline Doubles chosen(Verdicts where, Doubles doubles, Doubles otherwise) {
    return (DoubleLanes){.verdicts = (lane_bits_of(doubles) & where) | (lane_bits_of(otherwise) & ~where)}
        .doubles;
}

/* Bit `first` for the first lane, and the next for the next. */
static inline Verdicts lane_bits(int first) {
    DoubleLanes lanes = {0};
    for (int lane = 0; lane < DOUBLES; lane++) lanes.counts[lane][0] = 1 << (first + lane);
    return lanes.verdicts;
}

static inline int64_t sum_of_lanes(Verdicts counts) {
    int64_t sum = 0;
    for (int lane = 0; lane < DOUBLES; lane++) sum += (DoubleLanes){.verdicts = counts}.counts[lane][0];
    return sum;
}

#endif
