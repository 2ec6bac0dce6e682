/* The library against the plain search that suits a grid: the queue, or with costs or eight moves the heap.
 */
#ifndef BMZ_BENCH_DUEL_H
#define BMZ_BENCH_DUEL_H

#include "heap.h"
#include "race.h"

/* What is asked of the library. The plain search never walks a route back. */
typedef enum {
    LENGTHS, /* query i is from start i to target i */
    ROUTES,  /* the same, with the cells of the route */
    NEAREST, /* from start i to the nearest of all the targets */
    FIELDS   /* to target i */
} Task;

typedef struct {
    Course course;
    bool on_heap;
    HeapMap heap;
    void *field; /* the library's: of double against the heap, of int32_t against the queue */
} Duel;

typedef struct {
    double plain, library; /* seconds a query */
    unsigned methods;
} Outcome;

void bmz_bench_duel_open(Duel *duel, const char *name, const bmz_grid *grid, int moves, Method method);
void bmz_bench_duel_close(Duel *duel);

/* One query, by one entrant. Returns its length: -1 for no path, and 0 for a field. */
double bmz_bench_duel_ask(Duel *duel, Task task, size_t query, int entrant);

/* Ends the program unless the lengths are the same, rounding aside. */
void bmz_bench_expect_close(const Course *course, double expected, double actual);

/* Compares the answers to the first `count` queries, then times them. It takes fewer where the heap has
 * reached `cell_budget` cells by then. */
Outcome bmz_bench_duel(Duel *duel, Task task, size_t count, size_t cell_budget);

/* From the seconds that each entrant took over some queries. */
Outcome bmz_bench_outcome(const Duel *duel, const double *seconds, size_t queries);

#endif
