/* Mode corridors: winding and straight corridors of each width, against the queue. */
#include "duel.h"
#include "mazes.h"

#include <math.h>
#include <stdlib.h>

enum { WIDEST = 8, NAME_SIZE = 32 };

/* Small enough for the cache, and yet its distances pass 65,535. */
enum { LONG_SNAKE_SIDE = 451 };

typedef struct {
    const char *name;
    MazeKind kind;
    bool transposed;
} Shape;

enum { WINDING, UPRIGHT, LEVEL, SHAPES };
static const Shape shapes[SHAPES] = {[WINDING] = {"winding", MAZE_PERFECT, false},
                                     [UPRIGHT] = {"upright", MAZE_SNAKE, true},
                                     [LEVEL] = {"level", MAZE_SNAKE, false}};

static const struct {
    Task task;
    size_t count;
} events[] = {{LENGTHS, 16}, {ROUTES, 16}, {FIELDS, 4}};
enum { EVENTS = sizeof events / sizeof *events };

/* Where a row or column lies in the same maze with corridors of one cell. */
static int32_t narrowed(size_t at, size_t width) {
    return (int32_t)(2 * (at / (width + 1)) + (at % (width + 1) == width));
}

/* Walls stay one cell thick. The side is cut to a whole number of corridors. */
static bmz_grid *draw(const Shape *shape, size_t width, size_t most_side) {
    const size_t corridors = (most_side + 1) / (width + 1), side = corridors * (width + 1) - 1;
    bmz_grid *narrow = bmz_bench_maze_grid(shape->kind, 2 * corridors - 1);
    uint8_t *walls = bmz_bench_must(malloc(side * side), shape->name);
    for (size_t row = 0; row < side; row++)
        for (size_t col = 0; col < side; col++)
            walls[shape->transposed ? col * side + row : row * side + col] =
                bmz_grid_is_wall(narrow, (bmz_cell){narrowed(row, width), narrowed(col, width)});
    bmz_grid *grid = bmz_bench_grid(shape->name, walls, side, side);
    free(walls);
    bmz_grid_destroy(narrow);
    return grid;
}

static void race(const Shape *shape, size_t width, size_t side, Method method, double *worst) {
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%s, width %zu", shape->name, width);
    bmz_grid *grid = draw(shape, width, side);
    Duel duel;
    bmz_bench_duel_open(&duel, name, grid, 4, method);
    Course *course = &duel.course;
    /* Random ends seldom give the longest distances. */
    course->starts[0] = (bmz_cell){0, 0};
    course->targets[0] = (bmz_cell){bmz_grid_rows(grid) - 1, bmz_grid_cols(grid) - 1};
    printf("| %s | %zu x %zu |", name, course->rows, course->cols);
    unsigned methods[EVENTS];
    for (size_t i = 0; i < EVENTS; i++) {
        const Outcome outcome = bmz_bench_duel(&duel, events[i].task, events[i].count, SIZE_MAX);
        printf(" %.2fx |", outcome.plain / outcome.library);
        worst[i] = fmin(worst[i], outcome.plain / outcome.library);
        methods[i] = outcome.methods;
    }
    for (size_t i = 0; i < EVENTS; i++) {
        bmz_bench_print_methods(stdout, methods[i]);
        fputs(i + 1 < EVENTS ? " /" : " |\n", stdout);
    }
    fflush(stdout);
    bmz_bench_duel_close(&duel);
    bmz_grid_destroy(grid);
}

int bmz_bench_corridors(const BenchOptions *options) {
    if (options->map_count || options->tiles) bmz_bench_fail("corridors", "takes no MAP and no --tiles");
    puts("| Map | Size | Length | Route | Field | Methods |\n| --- | ---: | ---: | ---: | ---: | --- |");
    double worst[EVENTS] = {INFINITY, INFINITY, INFINITY};
    for (size_t shape = 0; shape < SHAPES; shape++)
        for (size_t width = 1; width <= WIDEST; width++)
            race(&shapes[shape], width, options->side, options->method, worst);
    race(&shapes[LEVEL], 1, LONG_SNAKE_SIDE, options->method, worst);
    printf("| Worst | | %.2fx | %.2fx | %.2fx | |\n", worst[0], worst[1], worst[2]);
    return EXIT_SUCCESS;
}
