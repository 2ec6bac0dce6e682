/* bitmaze-bench: reads the arguments and runs a mode. */
#include "bench.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LARGE_SIDE = 8001,
    MODERATE_SIDE = 1025,
    SMALL_SIDE = 513,
    CLIFFS_SIDE = 257,
    VOLUME_SIDE = 129,
    MIN_SIDE = 33,
    MAX_SIDE = 65001,
    MAX_TILES = 16
};

static const struct {
    const char *name;
    int (*run)(const BenchOptions *);
    size_t side;
    const char *help;
} modes[] = {
    {"solve", bmz_bench_solve, LARGE_SIDE, "classic mazes from file to answer"},
    {"pairs", bmz_bench_pairs, MODERATE_SIDE, "lengths between random cells, on one thread"},
    {"fields", bmz_bench_fields, MODERATE_SIDE, "distance fields from random cells, on one thread"},
    {"costs", bmz_bench_costs, SMALL_SIDE, "4 and 8 moves with costs from 1 to 9, against a heap"},
    {"angles", bmz_bench_angles, SMALL_SIDE, "routes at any angle, against A* with 8 moves; and waypoints"},
    {"lattices", bmz_bench_lattices, SMALL_SIDE,
     "hexagons, knights, turns and more, against a search for each"},
    {"volumes", bmz_bench_volumes, VOLUME_SIDE, "6 moves against a queue, and 26 against a heap"},
    {"robot", bmz_bench_robot, 0, "edits and new routes in a depot, with clearance and inflation"},
    {"corridors", bmz_bench_corridors, SMALL_SIDE, "winding and straight corridors, 1 to 8 cells wide"},
    {"cliffs", bmz_bench_cliffs, CLIFFS_SIDE, "odd maps, costs and histories, against a queue or a heap"},
    {"prepared", bmz_bench_prepared, MODERATE_SIDE, "building an index, and lengths looked up in it"},
    {"prepared8", bmz_bench_prepared8, SMALL_SIDE, "the same for 8 moves, against A*; and whole routes"},
    {"threads", bmz_bench_threads, MODERATE_SIDE, "batches of pairs and of fields, on one thread and on all"},
    {"neighbours", bmz_bench_neighbours, LARGE_SIDE, "a warm query between cells side by side"},
    {"queue-branchy", bmz_bench_queue_branchy, 0, "the baseline alone, on the maze on standard input"},
    {"queue-branchless", bmz_bench_queue_branchless, 0, "the same, with its other inner loop"},
};
static const size_t mode_count = sizeof modes / sizeof *modes;

_Noreturn void bmz_bench_fail(const char *subject, const char *cause) {
    fprintf(stderr, "bitmaze-bench: %s: %s\n", subject, cause);
    exit(EXIT_TROUBLE);
}

void *bmz_bench_must(void *pointer, const char *subject) {
    if (!pointer) bmz_bench_fail(subject, strerror(errno));
    return pointer;
}

static void print_usage(FILE *out) {
    fprintf(out,
            "Usage: bitmaze-bench MODE [--side N] [--tiles N] [--method NAME] [MAP...]\n"
            "       bitmaze-bench cliffs [--side N] [--method NAME] [WORD...]\n"
            "Races bitmaze against a textbook search, and exits 1 if their answers differ.\n"
            "With no MAP, it generates eight kinds. cliffs runs the cases that have every WORD in their\n"
            "names, and puts in bold those that take over twice the plain time plus a microsecond.\n\n"
            "  --side N          side of the generated maps, rounded up to odd (default %d for solve and\n"
            "                    neighbours, %d for costs, angles, corridors, lattices and prepared8,\n"
            "                    %d for cliffs, %d for volumes, otherwise %d)\n"
            "  --tiles N         join N x N mirrored copies of each map, cropped to its largest region\n"
            "  --method NAME     start with that method wherever it can answer; not for solve. One of:\n"
            "                   ",
            LARGE_SIDE, SMALL_SIDE, CLIFFS_SIDE, VOLUME_SIDE, MODERATE_SIDE);
    bmz_bench_print_methods(out, ~0U);
    fputs("\n\nModes:\n", out);
    for (size_t i = 0; i < mode_count; i++) fprintf(out, "  %-17s %s\n", modes[i].name, modes[i].help);
}

static size_t parse_side(const char *text) {
    char *end;
    const unsigned long side = strtoul(text, &end, 10);
    if (*end || side < MIN_SIDE || side > MAX_SIDE) bmz_bench_fail("--side", "expected 33 to 65001");
    return side | 1;
}

static size_t parse_tiles(const char *text) {
    char *end;
    const unsigned long tiles = strtoul(text, &end, 10);
    if (*end || tiles < 1 || tiles > MAX_TILES) bmz_bench_fail("--tiles", "expected 1 to 16");
    return tiles;
}

int main(int argc, char **argv) {
    if (argc < 2) {
        print_usage(stderr);
        return EXIT_TROUBLE;
    }
    BenchOptions options = {.maps = argv + 2};
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0) {
            print_usage(stdout);
            return EXIT_SUCCESS;
        }
        if (i == 1) continue;
        if (strcmp(argv[i], "--side") == 0)
            options.side = parse_side(++i < argc ? argv[i] : "");
        else if (strcmp(argv[i], "--tiles") == 0)
            options.tiles = parse_tiles(++i < argc ? argv[i] : "");
        else if (strcmp(argv[i], "--method") == 0)
            options.method = bmz_bench_parse_method(++i < argc ? argv[i] : "");
        else if (argv[i][0] == '-')
            bmz_bench_fail(argv[i], "no such option; see --help");
        else
            options.maps[options.map_count++] = argv[i];
    }
    for (size_t i = 0; i < mode_count; i++) {
        if (strcmp(argv[1], modes[i].name) != 0) continue;
        if (!options.side) options.side = modes[i].side;
        return modes[i].run(&options);
    }
    bmz_bench_fail(argv[1], "no such mode; see --help");
}
