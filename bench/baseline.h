/* The baseline: breadth-first search with a flat queue over a bordered byte grid, as a careful C
 * programmer would write it. It shares no code with the library. */
#ifndef BMZ_BENCH_BASELINE_H
#define BMZ_BENCH_BASELINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/* Reads the "n m" of a classic maze, or fails in the name of `subject`. */
void bmz_bench_read_header(FILE *in, const char *subject, size_t *rows, size_t *cols);

/* A map kept for many searches. Its arrays have a border of one cell, and are indexed by queue_cell. */
typedef struct {
    size_t pitch, size;
    uint8_t *floor, *unseen;
    uint32_t *queue;
    int32_t *distance; /* of the latest field */
} QueueMap;

static inline uint32_t queue_cell(const QueueMap *map, int32_t row, int32_t col) {
    return (uint32_t)(((size_t)row + 1) * map->pitch + (size_t)col + 1);
}

QueueMap bmz_bench_queue_map(const uint8_t *walls, size_t rows, size_t cols);
void bmz_bench_queue_free(QueueMap *map);

/* The steps from the start to the target, or to the nearest of several; or -1. */
long bmz_bench_queue_pair(const QueueMap *map, uint32_t start, uint32_t target, bool branchless);
long bmz_bench_queue_nearest(const QueueMap *map, uint32_t start, const uint32_t *targets, size_t count,
                             bool branchless);
void bmz_bench_queue_field(const QueueMap *map, uint32_t source, bool branchless);

#endif
