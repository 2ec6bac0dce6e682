/* The baseline: breadth-first search with a flat queue over a bordered byte grid, as a careful C
 * programmer would write it. It shares no code with the library. */
#ifndef BMZ_BENCH_BASELINE_H
#define BMZ_BENCH_BASELINE_H

#include <stddef.h>
#include <stdio.h>

/* Reads the "n m" of a classic maze, or fails in the name of `subject`. */
void bmz_bench_read_header(FILE *in, const char *subject, size_t *rows, size_t *cols);

#endif
