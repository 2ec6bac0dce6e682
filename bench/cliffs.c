/* Mode cliffs: looks for maps, costs and histories that leave the library far behind the plain search. */
#include "ends.h"
#include "history.h"
#include "mazes.h"
#include "terrain.h"

#include <stdlib.h>
#include <string.h>

/* The bar: a query may take this many times as long as the plain search's, and this many seconds more. */
static const double MOST_SLOWDOWN = 2, ALLOWANCE = 1e-6;

/* A case takes no more queries once the heap has covered the map this often. */
enum { COVERINGS = 2 };

enum { NAME_SIZE = 96 };

/* Sets of maps and of terrains. The strip is one row, with as many cells as the others. */
enum {
    STRIP = MAZE_KINDS,
    OPEN_AND_NOISE = 1 << MAZE_OPEN | 1 << MAZE_NOISE,
    SEALED = 1 << MAZE_SEALED,
    ALL_MAPS = OPEN_AND_NOISE | SEALED | 1 << MAZE_ROOMS | 1 << MAZE_PERFECT | 1 << MAZE_SNAKE | 1 << STRIP,
    COMMON_COSTS = 1 << NO_COSTS | 1 << WHOLE | 1 << ROLLING,
    ALL_COSTS = COMMON_COSTS | 1 << DEAR | 1 << ONE_TINY | 1 << UNIFORM | 1 << LOG_UNIFORM | 1 << HEDGES
};

/* Each is run on all of its maps with all of its terrains, with four moves and with eight. */
typedef struct {
    const char *name;
    unsigned maps, terrains;
    PlaceEnds *place_ends;
    Task task;
    size_t count;
    History *history; /* or NULL */
} Event;

static const Event events[] = {
    {"far pairs", ALL_MAPS, ALL_COSTS, bmz_bench_crossing_ends, LENGTHS, 8, NULL},
    {"near pairs", ALL_MAPS, ALL_COSTS, bmz_bench_near_ends, LENGTHS, 300, NULL},
    {"fields", ALL_MAPS, ALL_COSTS, bmz_bench_crossing_ends, FIELDS, 2, NULL},
    {"many targets", OPEN_AND_NOISE | SEALED, COMMON_COSTS, bmz_bench_far_ends, NEAREST, 8, NULL},
    {"step after no path", SEALED, COMMON_COSTS, bmz_bench_near_ends, LENGTHS, 1, bmz_bench_failed_query},
    {"step after edits", OPEN_AND_NOISE, COMMON_COSTS, bmz_bench_near_ends, LENGTHS, 1, bmz_bench_many_edits},
    {"step after a cost undone", OPEN_AND_NOISE, COMMON_COSTS, bmz_bench_near_ends, LENGTHS, 1,
     bmz_bench_undone_cost},
    {"far pair after a cost undone", OPEN_AND_NOISE, COMMON_COSTS, bmz_bench_far_ends, LENGTHS, 1,
     bmz_bench_undone_cost},
};

typedef struct {
    char name[NAME_SIZE];
    Outcome outcome;
} Row;

typedef struct {
    size_t cases, over_the_bar;
    Row worst;
} Tally;

static double slowdown(const Row *row) { return (row->outcome.library - ALLOWANCE) / row->outcome.plain; }

static void print_row(const char *prefix, const Row *row) {
    const Outcome *outcome = &row->outcome;
    const char *bold = slowdown(row) > MOST_SLOWDOWN ? "**" : "";
    printf("| %s%s | %.2f | %.2f | %s%.2fx%s |", prefix, row->name, outcome->plain * 1e6,
           outcome->library * 1e6, bold, outcome->plain / outcome->library, bold);
    bmz_bench_print_methods(stdout, outcome->methods);
    puts(" |");
    fflush(stdout);
}

static void record(Tally *tally, const Row *row) {
    if (tally->cases == 0)
        puts("| Case | Plain, µs | bitmaze, µs | Speed-up | Methods |\n| --- | ---: | ---: | ---: | --- |");
    print_row("", row);
    if (tally->cases++ == 0 || slowdown(row) > slowdown(&tally->worst)) tally->worst = *row;
    tally->over_the_bar += slowdown(row) > MOST_SLOWDOWN;
}

static bool is_chosen(const BenchOptions *options, const char *name) {
    for (size_t i = 0; i < options->map_count; i++)
        if (!strstr(name, options->maps[i])) return false;
    return true;
}

/* Each case has a grid and a solver of its own, so that a filter does not change what is measured. */
static Outcome race(const char *name, const Event *event, const bmz_grid *map, Terrain terrain, int moves,
                    Method method) {
    bmz_grid *grid = bmz_bench_lay_terrain(map, terrain, NULL);
    Duel duel;
    bmz_bench_duel_open(&duel, name, grid, moves, method);
    event->place_ends(&duel.course);
    const size_t cell_budget = COVERINGS * duel.course.rows * duel.course.cols;
    const Outcome outcome = event->history ? bmz_bench_duel_after(&duel, grid, event->history)
                                           : bmz_bench_duel(&duel, event->task, event->count, cell_budget);
    bmz_bench_duel_close(&duel);
    bmz_grid_destroy(grid);
    return outcome;
}

static void race_on_map(const BenchOptions *options, const Event *event, size_t kind, Tally *tally) {
    const size_t side = options->side;
    const char *map_name = kind == STRIP ? "strip" : bmz_bench_maze_name(kind);
    bmz_grid *map =
        kind == STRIP ? bmz_bench_grid(map_name, NULL, 1, side * side) : bmz_bench_maze_grid(kind, side);
    for (Terrain terrain = NO_COSTS; terrain < TERRAINS; terrain++)
        for (int moves = 4; moves <= 8; moves += 4) {
            Row row;
            snprintf(row.name, sizeof row.name, "%s, %s, %d moves, %s", map_name,
                     bmz_bench_terrain_name(terrain), moves, event->name);
            if (!(event->terrains >> terrain & 1) || !is_chosen(options, row.name)) continue;
            row.outcome = race(row.name, event, map, terrain, moves, options->method);
            record(tally, &row);
        }
    bmz_grid_destroy(map);
}

int bmz_bench_cliffs(const BenchOptions *options) {
    if (options->tiles) bmz_bench_fail("cliffs", "takes no --tiles");
    Tally tally = {0};
    for (size_t i = 0; i < sizeof events / sizeof *events; i++)
        for (size_t kind = 0; kind <= STRIP; kind++)
            if (events[i].maps >> kind & 1) race_on_map(options, &events[i], kind, &tally);
    if (tally.cases == 0) bmz_bench_fail("cliffs", "no case has all those words in its name");
    char prefix[NAME_SIZE];
    snprintf(prefix, sizeof prefix, "Worst of %zu, with %zu over the bar: ", tally.cases, tally.over_the_bar);
    print_row(prefix, &tally.worst);
    return EXIT_SUCCESS;
}
