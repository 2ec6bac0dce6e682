/* Mode solve: a classic maze from file to answer, as whole processes. */
#include "baseline.h"
#include "bench.h"
#include "mazes.h"
#include "process.h"

#include <stdlib.h>

enum { ROUNDS = 3 };
enum { BRANCHY, BRANCHLESS, LENGTH, ROUTE, ENTRANTS };

static const struct {
    const char *name;
    const char *command[3];
} entrants[ENTRANTS] = {
    [BRANCHY] = {"the branchy queue", {BENCH_COMMAND, "queue-branchy"}},
    [BRANCHLESS] = {"the branchless queue", {BENCH_COMMAND, "queue-branchless"}},
    [LENGTH] = {"bitmaze", {BITMAZE_COMMAND}},
    [ROUTE] = {"bitmaze --directions", {BITMAZE_COMMAND, "--directions"}},
};

static Measurement run(int entrant, const char *name, FILE *maze, FILE *out) {
    const Measurement measurement = bmz_bench_run(entrants[entrant].command, maze, out);
    if (!measurement.succeeded) {
        fprintf(stderr, "bitmaze-bench: %s: %s failed\n", name, entrants[entrant].name);
        exit(EXIT_TROUBLE);
    }
    return measurement;
}

/* An untimed run, which also brings the file into the page cache. */
static long answer(int entrant, const char *name, FILE *maze) {
    FILE *out = bmz_bench_must(tmpfile(), "temporary file");
    run(entrant, name, maze, out);
    rewind(out);
    char line[32], *end = line;
    const long steps = fgets(line, sizeof line, out) ? strtol(line, &end, 10) : 0;
    if (end == line || *end != '\n') bmz_bench_fail(name, "an answer is not a number");
    fclose(out);
    return steps;
}

static bool all_answer(long steps, const char *name, FILE *maze) {
    for (int entrant = BRANCHY + 1; entrant < ENTRANTS; entrant++) {
        const long other = answer(entrant, name, maze);
        if (other == steps) continue;
        fprintf(stderr, "bitmaze-bench: %s: %s answers %ld, but %s answers %ld\n", name,
                entrants[entrant].name, other, entrants[BRANCHY].name, steps);
        return false;
    }
    return true;
}

/* The least time and the most memory of each. They take turns, so that a busy spell slows them alike. */
static void measure(const char *name, FILE *maze, Measurement results[ENTRANTS]) {
    FILE *nowhere = bmz_bench_must(fopen("/dev/null", "w"), "/dev/null");
    for (int round = 0; round < ROUNDS; round++)
        for (int entrant = 0; entrant < ENTRANTS; entrant++) {
            const Measurement latest = run(entrant, name, maze, nowhere);
            Measurement *result = &results[entrant];
            if (round == 0) *result = latest;
            if (latest.seconds < result->seconds) result->seconds = latest.seconds;
            if (latest.peak_bytes > result->peak_bytes) result->peak_bytes = latest.peak_bytes;
        }
    fclose(nowhere);
}

/* Prints the row of one maze, unless the answers differ. */
static bool race(const char *name, FILE *maze) {
    size_t rows, cols;
    bmz_bench_read_header(maze, name, &rows, &cols);
    const long steps = answer(BRANCHY, name, maze);
    if (!all_answer(steps, name, maze)) return false;
    Measurement results[ENTRANTS];
    measure(name, maze, results);
    const Measurement queue =
        results[results[BRANCHY].seconds < results[BRANCHLESS].seconds ? BRANCHY : BRANCHLESS];
    const Measurement length = results[LENGTH], route = results[ROUTE];
    const double cells = (double)rows * (double)cols;
    printf("| %s | %zu x %zu | %ld | %.1f | %.1f | %.1fx | %.1f | %.2f | %.2f | %.2f |\n", name, rows, cols,
           steps, queue.seconds * 1e3, length.seconds * 1e3, queue.seconds / length.seconds,
           route.seconds * 1e3, queue.peak_bytes / cells, length.peak_bytes / cells,
           route.peak_bytes / cells);
    fflush(stdout);
    return true;
}

int bmz_bench_solve(const BenchOptions *options) {
    if (options->method != METHOD_ANY)
        bmz_bench_fail("--method", "solve runs the command, which has no such option");
    if (options->tiles) bmz_bench_fail("--tiles", "solve takes its files as they are");
    puts("| Maze | Size | Steps | Queue, ms | bitmaze, ms | Speed-up | With route, ms "
         "| Queue, bytes a cell | bitmaze, bytes a cell | With route, bytes a cell |\n"
         "| --- | ---: | ---: | ---: | ---: | ---: | ---: | ---: | ---: | ---: |");
    const bool given = options->map_count > 0;
    int status = EXIT_SUCCESS;
    for (size_t i = 0; i < (given ? options->map_count : MAZE_KINDS); i++) {
        const char *name = given ? options->maps[i] : bmz_bench_maze_name(i);
        FILE *maze = given ? bmz_bench_must(fopen(name, "rb"), name) : bmz_bench_maze_file(i, options->side);
        if (!race(name, maze)) status = EXIT_MISMATCH;
        fclose(maze);
    }
    return status;
}
