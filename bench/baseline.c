#include "baseline.h"

#include "bench.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    uint32_t pitch;
    uint8_t *unseen; /* 1 for floor not yet reached, inside a border of 0 */
    uint32_t *queue;
    uint32_t start, target;
    int32_t *distance;   /* filled in unless it is NULL */
    size_t other_starts; /* already in the queue, and seen */
} Maze;

static size_t read_side(FILE *in, const char *subject) {
    char digits[10];
    const size_t side = fscanf(in, " %9[0-9]", digits) == 1 ? strtoul(digits, NULL, 10) : 0;
    if (side == 0) bmz_bench_fail(subject, "expected the header of a classic maze, \"ROWS COLS\"");
    return side;
}

void bmz_bench_read_header(FILE *in, const char *subject, size_t *rows, size_t *cols) {
    *rows = read_side(in, subject);
    *cols = read_side(in, subject);
    if ((*rows + 2) * (*cols + 2) > UINT32_MAX) bmz_bench_fail(subject, "too large for the baseline");
}

static void find_mark(const Maze *maze, const uint8_t *cells, size_t cols, char symbol, uint32_t *cell) {
    const uint8_t *mark = memchr(cells, symbol, cols);
    if (!mark) return;
    if (*cell || memchr(mark + 1, symbol, cols - (size_t)(mark + 1 - cells)))
        bmz_bench_fail("baseline", "the maze has more than one S or T");
    *cell = (uint32_t)(mark - maze->unseen);
}

static Maze read_maze(FILE *in) {
    static char buffer[1 << 18];
    setvbuf(in, buffer, _IOFBF, sizeof buffer);
    size_t rows, cols;
    bmz_bench_read_header(in, "baseline", &rows, &cols);
    const size_t pitch = cols + 2, size = (rows + 2) * pitch;
    Maze maze = {.pitch = (uint32_t)pitch,
                 .unseen = bmz_bench_must(calloc(size, 1), "baseline"),
                 .queue = bmz_bench_must(malloc((size + 1) * sizeof(uint32_t)), "baseline")};
    for (size_t row = 1; row <= rows; row++) {
        uint8_t *cells = maze.unseen + row * pitch + 1;
        if (fscanf(in, " ") != 0 || fread(cells, 1, cols, in) != cols)
            bmz_bench_fail("baseline", "the maze ends early");
        find_mark(&maze, cells, cols, 'S', &maze.start);
        find_mark(&maze, cells, cols, 'T', &maze.target);
        for (size_t col = 0; col < cols; col++) cells[col] = cells[col] != '#';
    }
    if (!maze.start || !maze.target) bmz_bench_fail("baseline", "the maze lacks S or T");
    return maze;
}

/* Returns the new tail. Which form is quicker depends on how well the map's branches predict. */
static inline uint32_t *visit(uint8_t *unseen, uint32_t *tail, uint32_t cell, bool branchless) {
    if (branchless) {
        *tail = cell;
        tail += unseen[cell];
        unseen[cell] = 0;
    } else if (unseen[cell]) {
        unseen[cell] = 0;
        *tail++ = cell;
    }
    return tail;
}

/* Always inlined, so that each caller gets a loop with no test of `branchless` in it.
 * `reached` gets the length of the queue. */
__attribute__((always_inline)) static inline long search(Maze maze, bool branchless, size_t *reached) {
    uint8_t *restrict unseen = maze.unseen;
    uint32_t *head = maze.queue, *tail = head + maze.other_starts;
    *tail++ = maze.start;
    unseen[maze.start] = 0;
    long steps = 0;
    for (; head < tail && (maze.distance || unseen[maze.target]); steps++) {
        for (const uint32_t *layer_end = tail; head < layer_end; head++) {
            const uint32_t cell = *head;
            if (maze.distance) maze.distance[cell] = (int32_t)steps;
            tail = visit(unseen, tail, cell - 1, branchless);
            tail = visit(unseen, tail, cell + 1, branchless);
            tail = visit(unseen, tail, cell - maze.pitch, branchless);
            tail = visit(unseen, tail, cell + maze.pitch, branchless);
        }
    }
    *reached = (size_t)(tail - maze.queue);
    return unseen[maze.target] ? -1 : steps;
}

QueueMap bmz_bench_queue_map(const uint8_t *walls, size_t rows, size_t cols) {
    const size_t size = (rows + 2) * (cols + 2);
    if (size > UINT32_MAX) bmz_bench_fail("baseline", "the map is too large");
    const QueueMap map = {.pitch = cols + 2,
                          .size = size,
                          .floor = bmz_bench_must(calloc(size, 1), "baseline"),
                          .unseen = bmz_bench_must(malloc(size), "baseline"),
                          .queue = bmz_bench_must(malloc((size + 1) * sizeof(uint32_t)), "baseline"),
                          .distance = bmz_bench_must(malloc(size * sizeof(int32_t)), "baseline")};
    for (size_t row = 0; row < rows; row++)
        for (size_t col = 0; col < cols; col++)
            map.floor[(row + 1) * map.pitch + col + 1] = !walls[row * cols + col];
    memcpy(map.unseen, map.floor, size);
    return map;
}

void bmz_bench_queue_free(QueueMap *map) {
    free(map->floor);
    free(map->unseen);
    free(map->queue);
    free(map->distance);
}

/* Cell by cell after a short search, and by one copy after a long one. */
static void forget(const QueueMap *map, size_t reached) {
    uint8_t *unseen = map->unseen;
    const uint32_t *queue = map->queue;
    if (reached > map->size / 32)
        memcpy(unseen, map->floor, map->size);
    else
        for (size_t i = 0; i < reached; i++) unseen[queue[i]] = 1;
}

long bmz_bench_queue_pair(const QueueMap *map, uint32_t start, uint32_t target, bool branchless) {
    const Maze maze = {(uint32_t)map->pitch, map->unseen, map->queue, start, target, NULL, 0};
    size_t reached;
    const long steps = branchless ? search(maze, true, &reached) : search(maze, false, &reached);
    forget(map, reached);
    return steps;
}

/* Backward, from all the targets at once. */
long bmz_bench_queue_nearest(const QueueMap *map, uint32_t start, const uint32_t *targets, size_t count,
                             bool branchless) {
    uint32_t *tail = map->queue;
    map->unseen[targets[0]] = 0;
    for (size_t i = 1; i < count; i++) tail = visit(map->unseen, tail, targets[i], true);
    const size_t others = (size_t)(tail - map->queue);
    const Maze maze = {(uint32_t)map->pitch, map->unseen, map->queue, targets[0], start, NULL, others};
    size_t reached;
    const long steps = branchless ? search(maze, true, &reached) : search(maze, false, &reached);
    forget(map, reached);
    return steps;
}

void bmz_bench_queue_field(const QueueMap *map, uint32_t source, bool branchless) {
    int32_t *distance = memset(map->distance, 0xff, map->size * sizeof *distance);
    const Maze maze = {(uint32_t)map->pitch, map->unseen, map->queue, source, source, distance, 0};
    size_t reached;
    if (branchless)
        search(maze, true, &reached);
    else
        search(maze, false, &reached);
    forget(map, reached);
}

static int solve(const BenchOptions *options, bool branchless) {
    if (options->map_count) bmz_bench_fail(options->maps[0], "the baseline reads standard input");
    const Maze maze = read_maze(stdin);
    size_t reached;
    printf("%ld\n", branchless ? search(maze, true, &reached) : search(maze, false, &reached));
    free(maze.unseen);
    free(maze.queue);
    return EXIT_SUCCESS;
}

int bmz_bench_queue_branchy(const BenchOptions *options) { return solve(options, false); }

int bmz_bench_queue_branchless(const BenchOptions *options) { return solve(options, true); }
