/* What the modes of the benchmark share. A mode is one file and one row of the table in main.c. */
#ifndef BMZ_BENCH_H
#define BMZ_BENCH_H

#include <stddef.h>

enum { EXIT_MISMATCH = 1, EXIT_TROUBLE = 2 };

typedef struct {
    size_t side;  /* of a generated map; odd, so that corridors reach both corners */
    size_t tiles; /* copies of each map along a side; 0 for the map as it is */
    char **maps;  /* the files given, or none */
    size_t map_count;
} BenchOptions;

/* The modes. Each returns the exit status. */
int bmz_bench_solve(const BenchOptions *options);
int bmz_bench_pairs(const BenchOptions *options);
int bmz_bench_fields(const BenchOptions *options);
int bmz_bench_costs(const BenchOptions *options);
int bmz_bench_prepared(const BenchOptions *options);
int bmz_bench_threads(const BenchOptions *options);
int bmz_bench_neighbours(const BenchOptions *options);
int bmz_bench_queue_branchy(const BenchOptions *options);
int bmz_bench_queue_branchless(const BenchOptions *options);

/* Seconds, by a clock that never jumps. */
double bmz_bench_now(void);

_Noreturn void bmz_bench_fail(const char *subject, const char *cause);

/* Returns `pointer`; if that is NULL, fails with the message of errno. */
void *bmz_bench_must(void *pointer, const char *subject);

#endif
