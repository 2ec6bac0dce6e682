/* What the searches with unequal steps share: exact keys for lengths, and a key for each cell.
 *
 * A key is a whole number, in which a straight step weighs STRAIGHT_WEIGHT. A diagonal of sqrt(2) weighs
 * ROOT_TWO_WEIGHT. Their ratio is a convergent of sqrt(2), so no fraction with a smaller denominator lies
 * between it and the root: keys order two routes as their true lengths do, unless their diagonals differ by
 * 1.3 billion. Nothing is rounded on the way. A diagonal of 1 weighs a hair more than a straight step, so
 * that of equally long routes the straightest wins.
 *
 * Fractional costs, and costs that add up past 2^30, are summed as doubles instead. Their keys are the
 * doubles' bits, which order in the same way. */
#ifndef BMZ_SEARCH_KEYS_H
#define BMZ_SEARCH_KEYS_H

#include "search/field.h"
#include "search/moves.h"

#define STRAIGHT_WEIGHT UINT64_C(1311738121)
#define ROOT_TWO_WEIGHT UINT64_C(1855077841)

enum { KEYS_PER_CHUNK = 32 };

typedef struct Scale {
    bool in_doubles, whole; /* whole: every length is a whole number */
    uint64_t weights[2];    /* of a straight and of a diagonal step */
    double lengths[2];
    uint64_t limit; /* no greater key is within the job's limit */
} Scale;

Scale bmz_scale_of(const bmz_solver *solver, const Job *job);

static inline uint64_t key_of_double(double length) {
    uint64_t key;
    memcpy(&key, &length, sizeof key);
    return key;
}

static inline double double_of_key(uint64_t key) {
    double length;
    memcpy(&length, &key, sizeof length);
    return length;
}

static inline double length_of_key(const Scale *scale, uint64_t key) {
    if (scale->in_doubles) return double_of_key(key);
    /* One division rounds once, but only a key that a double holds exactly can go through it. */
    if (!scale->whole && key < UINT64_C(1) << 53) return (double)(int64_t)key / (double)STRAIGHT_WEIGHT;
    const int64_t units = (int64_t)(key / STRAIGHT_WEIGHT), rest = (int64_t)(key % STRAIGHT_WEIGHT);
    return (double)units + (scale->whole ? 0 : (double)rest / (double)STRAIGHT_WEIGHT);
}

/* The steps of the shortest way into a box, were there no walls. No route is shorter, and one step changes
 * it by no more than that step's length, so it is safe to search by length so far plus this. */
typedef struct Beeline {
    int32_t straight, diagonal;
} Beeline;

static inline Beeline beeline(const Box *box, bmz_cell cell, bool diagonals) {
    const int32_t rows = MAX(0, MAX(box->top - cell.row, cell.row - box->bottom));
    const int32_t cols = MAX(0, MAX(box->left - cell.col, cell.col - box->right));
    const int32_t diagonal = diagonals ? MIN(rows, cols) : 0;
    return (Beeline){rows + cols - 2 * diagonal, diagonal};
}

static inline uint64_t weight_of(const Scale *scale, Beeline way) {
    return (uint64_t)way.straight * scale->weights[0] + (uint64_t)way.diagonal * scale->weights[1];
}

/* Readies the solver's scratch, with the job's targets marked. On success, end with bmz_weighted_end. */
bool bmz_weighted_begin(bmz_solver *solver, const Job *job, bool with_stops);
void bmz_weighted_end(bmz_solver *solver, const Job *job);

/* Turns each cell's inverted key into an item of a field. The keys may lie in a field of doubles itself. */
bmz_status bmz_write_keys(const bmz_solver *solver, const Job *job, const uint64_t *keys, bmz_field_type type,
                          void *field);

static inline bool is_target(const bmz_solver *solver, bmz_cell cell) {
    return plane_has(solver->grid, solver->tiles.label[0], cell);
}

/* Call this for each key that is set in the solver's own array, so that it is cleared at the end. */
static inline void note_key(WeightedScratch *scratch, size_t offset) {
    if (scratch->dirty[offset / KEYS_PER_CHUNK]) return;
    scratch->dirty[offset / KEYS_PER_CHUNK] = true;
    scratch->dirty_chunks.items[scratch->dirty_chunks.count++] = (uint32_t)(offset / KEYS_PER_CHUNK);
}

#endif
