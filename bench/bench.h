/* What the modes of the benchmark share. A mode is one file and one row of the table in main.c. */
#ifndef BMZ_BENCH_H
#define BMZ_BENCH_H

#include "methods.h"

#include <stddef.h>
#include <stdint.h>

enum { EXIT_MISMATCH = 1, EXIT_TROUBLE = 2 };

typedef struct {
    size_t side;  /* of a generated map; odd, so that corridors reach both corners */
    size_t tiles; /* copies of each map along a side; 0 for the map as it is */
    char **maps;  /* the files given, or none; for cliffs, the words that choose cases */
    size_t map_count;
    Method method; /* to force */
} BenchOptions;

/* The modes. Each returns the exit status. */
int bmz_bench_solve(const BenchOptions *options);
int bmz_bench_pairs(const BenchOptions *options);
int bmz_bench_fields(const BenchOptions *options);
int bmz_bench_costs(const BenchOptions *options);
int bmz_bench_angles(const BenchOptions *options);
int bmz_bench_lattices(const BenchOptions *options);
int bmz_bench_volumes(const BenchOptions *options);
int bmz_bench_robot(const BenchOptions *options);
int bmz_bench_corridors(const BenchOptions *options);
int bmz_bench_cliffs(const BenchOptions *options);
int bmz_bench_prepared8(const BenchOptions *options);
int bmz_bench_prepared(const BenchOptions *options);
int bmz_bench_threads(const BenchOptions *options);
int bmz_bench_neighbours(const BenchOptions *options);
int bmz_bench_queue_branchy(const BenchOptions *options);
int bmz_bench_queue_branchless(const BenchOptions *options);

static inline uint64_t next_random(uint64_t *state) {
    return *state = *state * 6364136223846793005U + 1442695040888963407U;
}

static inline size_t random_below(uint64_t *state, size_t bound) {
    return (size_t)((next_random(state) >> 32) * bound >> 32);
}

/* Seconds, by a clock that never jumps. */
double bmz_bench_now(void);

_Noreturn void bmz_bench_fail(const char *subject, const char *cause);

/* Returns `pointer`; if that is NULL, fails with the message of errno. */
void *bmz_bench_must(void *pointer, const char *subject);

#endif
