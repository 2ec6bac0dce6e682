/* Runs a whole process and measures it. */
#ifndef BMZ_BENCH_PROCESS_H
#define BMZ_BENCH_PROCESS_H

#include <stdbool.h>
#include <stdio.h>

/* The benchmark's own executable, for running a baseline as a process. */
#define BENCH_COMMAND "/proc/self/exe"

typedef struct {
    bool succeeded;
    double seconds;    /* by the wall clock */
    double peak_bytes; /* resident; never less than the caller holds, so keep the caller small */
} Measurement;

/* Runs `command`, which ends in NULL, with `in` from its beginning as standard input. */
Measurement bmz_bench_run(const char *const *command, FILE *in, FILE *out);

#endif
