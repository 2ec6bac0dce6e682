/* Keys: the numbers that searches with unequal steps add up in place of lengths.
 *
 * With whole costs and diagonals of sqrt(2), a length is a + b * sqrt(2), and its key is a * P + b * Q. The
 * ratio Q / P is a convergent of the root, so no fraction with a smaller denominator lies between the two:
 * keys order two routes as their true lengths do, unless their diagonals differ by P or more. Nothing is
 * rounded on the way. Under any other rule, or where the costs add up past 2^30, keys are lengths. */
#ifndef BMZ_SEARCH_SCALE_H
#define BMZ_SEARCH_SCALE_H

#include "search/problem/problem.h"
#include "simd/sweep_kernels.h"

#include <math.h>

typedef enum KeyKind {
    LENGTH_KEYS,
    /* P is 1.3 billion. The key is counted in the bits of a double, from 2^52 on. Up to 2^53 that is the same
     * as adding doubles, which the sweeps do; the cell search adds to the bits, and so goes on to 2^61. */
    LONG_KEYS,
    /* Of 32 bits, for the sweeps alone, with no costs. P is 33,461, or 1 where there is no root. */
    SHORT_KEYS,
    /* Lengths in single precision, for a field. */
    FLOAT_KEYS
} KeyKind;

typedef struct Scale {
    KeyKind kind;
    bool rounds; /* whether equal lengths can differ in their last bits */
    double unit; /* the key of a length of 1, less the origin */
    double origin;
    double ceiling; /* the sweeps are exact below it */
    double limit;   /* no greater key is within the problem's limit */
    Pay pay;
    double weights[AXES];       /* for each cell that is paid for */
    int64_t long_weights[AXES]; /* the same, of long keys */
    Beeline beeline;            /* of a route */
    uint64_t last_nudged;       /* of a route: the rank of the last estimate that is nudged */
} Scale;

/* The kind that both the cell search and the sweeps can use: floats where those are wanted, or else an exact
 * one. */
KeyKind bmz_wide_keys_for(const Problem *problem);
bool bmz_can_use_short_keys(const Problem *problem);
bool bmz_can_use_floats(const Problem *problem);
void bmz_scale_set(Scale *scale, const Problem *problem, KeyKind kind);
double bmz_length_of_key(const Scale *scale, double key);

static inline uint64_t bits_of(double key) {
    uint64_t bits;
    memcpy(&bits, &key, sizeof bits);
    return bits;
}

static inline double key_of_bits(uint64_t bits) {
    double key;
    memcpy(&key, &bits, sizeof key);
    return key;
}

static inline double length_of_long_key(uint64_t key) {
    /* One division rounds once, but only a key that a double holds exactly can go through it. */
    if (key < UINT64_C(1) << 53) return (double)(int64_t)key / LONG_STRAIGHT;
    const int64_t units = (int64_t)(key / LONG_STRAIGHT), rest = (int64_t)(key % LONG_STRAIGHT);
    return (double)units + (double)rest / LONG_STRAIGHT;
}

static inline size_t key_size_of(KeyKind kind) {
    return kind == SHORT_KEYS || kind == FLOAT_KEYS ? sizeof(float) : sizeof(double);
}

/* Infinity for a cell that is not reached. */
ALWAYS_INLINE double key_in(const void *keys, KeyKind kind, size_t offset) {
    if (kind == FLOAT_KEYS) return ((const float *)keys)[offset];
    if (kind != SHORT_KEYS) return ((const double *)keys)[offset];
    const uint32_t key = ((const uint32_t *)keys)[offset];
    return key == UNREACHED_WORD ? INFINITY : (double)key;
}

ALWAYS_INLINE void put_key(void *keys, KeyKind kind, size_t offset, double key) {
    if (kind == FLOAT_KEYS)
        ((float *)keys)[offset] = (float)key;
    else if (kind == SHORT_KEYS)
        ((uint32_t *)keys)[offset] = key < INFINITY ? (uint32_t)key : UNREACHED_WORD;
    else
        ((double *)keys)[offset] = key;
}

/* The key that a start's value gives. It is never -0, whose bits would pass for a gain on 0. */
static inline double key_of_value(KeyKind kind, double value) {
    return (kind == FLOAT_KEYS ? (float)value : value) + 0.0;
}

/* The key after a step that pays for one cell. The scale's kind comes apart, so that a loop can fix it. */
ALWAYS_INLINE double key_paying(const Scale *scale, KeyKind kind, double key, Axis axis, double cost) {
    if (kind == FLOAT_KEYS) return (float)key + (float)cost * (float)scale->weights[axis];
    if (kind != LONG_KEYS) return key + cost * scale->weights[axis];
    return key_of_bits(bits_of(key) + (uint64_t)((int64_t)cost * scale->long_weights[axis]));
}

/* The key after any step between cells of those costs. */
ALWAYS_INLINE double key_after(const Scale *scale, KeyKind kind, double key, Axis axis, double left,
                               double entered) {
    if (scale->pay == PAY_BOTH) key = key_paying(scale, kind, key, axis, left);
    return key_paying(scale, kind, key, axis, scale->pay == PAY_LEFT ? left : entered);
}

/* A key plus the beeline over a gap of so many rows and columns. No route on from there has a lower key. */
ALWAYS_INLINE double estimate_of(const Scale *scale, KeyKind kind, double key, bmz_cell gap) {
    const double(*per_line)[2] = scale->beeline.per_line;
    if (kind != LONG_KEYS)
        return key + (MAX(gap.row * per_line[0][0] + gap.col * per_line[0][1],
                          gap.row * per_line[1][0] + gap.col * per_line[1][1]) +
                      scale->beeline.toll);
    const int64_t sum =
        MAX(gap.row, gap.col) * (int64_t)per_line[0][0] + MIN(gap.row, gap.col) * (int64_t)per_line[0][1];
    return key_of_bits(bits_of(key) + (uint64_t)(sum + (int64_t)scale->beeline.toll));
}

/* A whole number that orders as the key does, below zero too. Neighbouring doubles stay neighbours. */
static inline uint64_t rank_of(double key) {
    const uint64_t bits = bits_of(key);
    return bits ^ (-(bits >> 63) | UINT64_C(1) << 63);
}

static inline double key_of_rank(uint64_t rank) {
    return key_of_bits(rank ^ (((rank >> 63) - 1) | UINT64_C(1) << 63));
}

#endif
