/* Mode volumes: six moves against a queue, and 26 with and without costs against a heap. */
#include "lattice_race.h"

#include <string.h>

enum { SIX_PAIRS = 20, GENERATED_PAIRS = 10, LISTED_PAIRS = 300, ROOM = 12, RATIOS = 6 };
typedef enum { OPEN, SPARSE, NOISE, ROOMS, MAZE, VOLUME_KINDS } VolumeKind;

static const char *const NAMES[VOLUME_KINDS] = {"open", "sparse", "noise", "rooms", "maze"};

/* Corridors with one way between any two cells, dug depth first. */
static void dig_maze(uint8_t *walls, size_t side, uint64_t *random) {
    const size_t strides[] = {1, side, side * side};
    size_t *trail = bmz_bench_must(calloc(side * side * side, sizeof *trail), "maze"), depth = 1;
    memset(walls, 1, side * side * side);
    for (walls[0] = 0; depth > 0;) {
        const size_t at = trail[depth - 1];
        size_t choices[6], count = 0;
        for (size_t axis = 0; axis < 3; axis++) {
            const size_t place = at / strides[axis] % side, two = 2 * strides[axis];
            if (place >= 2 && walls[at - two]) choices[count++] = at - two;
            if (place + 2 < side && walls[at + two]) choices[count++] = at + two;
        }
        if (count == 0) {
            depth--;
            continue;
        }
        const size_t next = trail[depth++] = choices[random_below(random, count)];
        walls[next] = walls[(at + next) / 2] = 0;
    }
    free(trail);
}

/* Each face of a room has a door, at a place of its own. */
static bool is_room_wall(const size_t *place) {
    for (size_t axis = 0; axis < 3; axis++) {
        if (place[axis] % ROOM != ROOM - 1) continue;
        uint64_t face = ((place[0] / ROOM * 1009 + place[1] / ROOM) * 1009 + place[2] / ROOM) * 3 + axis;
        next_random(&face);
        return place[(axis + 1) % 3] % ROOM != random_below(&face, ROOM - 1) ||
               place[(axis + 2) % 3] % ROOM != random_below(&face, ROOM - 1);
    }
    return false;
}

static bmz_volume *make_volume(const char *name, bmz_voxel size, bmz_grid_options options) {
    bmz_volume *volume;
    bmz_error error;
    options.size = sizeof options;
    bmz_bench_check(name, bmz_volume_create(size.level, size.row, size.col, &options, &volume, &error),
                    &error);
    return volume;
}

static bmz_volume *generate(VolumeKind kind, size_t side) {
    const size_t count = side * side * side;
    uint8_t *walls = bmz_bench_must(calloc(count, 1), NAMES[kind]);
    uint64_t random = 1;
    for (size_t at = 0; at < count; at++)
        walls[at] = kind == ROOMS ? is_room_wall((size_t[]){at / side / side, at / side % side, at % side})
                                  : random_below(&random, 100) < (kind == NOISE    ? 30U
                                                                  : kind == SPARSE ? 5U
                                                                                   : 0U);
    if (kind == MAZE) dig_maze(walls, side, &random);
    bmz_volume *volume = make_volume(NAMES[kind], (bmz_voxel){(int32_t)side, (int32_t)side, (int32_t)side},
                                     (bmz_grid_options){.walls = walls});
    free(walls);
    return volume;
}

/* Costs from 1 to 9, at random. */
static bmz_volume *with_costs(const Course *course, const bmz_volume *volume) {
    float *costs = bmz_bench_must(calloc(course->rows * course->cols, sizeof *costs), course->name);
    uint64_t random = 3;
    for (size_t at = 0; at < course->rows * course->cols; at++)
        if (!bmz_grid_is_wall(course->grid,
                              (bmz_cell){(int32_t)(at / course->cols), (int32_t)(at % course->cols)}))
            costs[at] = 1 + (float)random_below(&random, 8192) / 1024;
    const bmz_voxel size = {bmz_volume_levels(volume), bmz_volume_rows(volume), bmz_volume_cols(volume)};
    bmz_volume *priced = make_volume(course->name, size, (bmz_grid_options){.float_costs = costs});
    free(costs);
    return priced;
}

/* Takes the pairs of MAP.3dscen, if there is one. Returns how many. */
static size_t take_listed_pairs(Course *course) {
    char path[4096];
    snprintf(path, sizeof path, "%s.3dscen", course->name);
    bmz_query_reader *reader;
    if (bmz_query_reader_create(&(bmz_source){.size = sizeof(bmz_source), .path = path}, course->grid,
                                &reader, NULL) != BMZ_OK)
        return 0;
    size_t count = 0;
    for (bmz_listed_query query = {.size = sizeof query};
         count < LISTED_PAIRS && bmz_query_reader_next(reader, &query, NULL) == BMZ_OK; count++) {
        course->starts[count] = query.start;
        course->targets[count] = query.target;
    }
    bmz_query_reader_destroy(reader);
    return count;
}

static void race(const char *name, bmz_volume *volume, Method forced) {
    bmz_grid *grid = bmz_volume_grid(volume);
    Course course = {name, grid, .moves = 6, .forced = forced};
    bmz_bench_course_open(&course);
    const size_t listed = take_listed_pairs(&course);
    bmz_volume *priced = with_costs(&course, volume);
    double ratios[RATIOS];
    bmz_bench_race_lattice(&course, SIX_MOVES, grid, (bmz_solver_options){0}, SIX_PAIRS, ratios);
    bmz_bench_race_lattice(&course, TWENTY_SIX_MOVES, grid, (bmz_solver_options){.moves = 26},
                           listed ? listed : GENERATED_PAIRS, ratios + 2);
    bmz_bench_race_lattice(&course, TWENTY_SIX_MOVES, bmz_volume_grid(priced),
                           (bmz_solver_options){.moves = 26}, GENERATED_PAIRS, ratios + 4);
    const char *slash = strrchr(name, '/');
    printf("| %s | %d x %d x %d |", slash ? slash + 1 : name, bmz_volume_levels(volume),
           bmz_volume_rows(volume), bmz_volume_cols(volume));
    for (int i = 0; i < RATIOS; i++) printf(" %.2fx |", ratios[i]);
    putchar('\n');
    fflush(stdout);
    bmz_volume_destroy(priced);
    bmz_bench_course_close(&course);
}

int bmz_bench_volumes(const BenchOptions *options) {
    if (options->tiles) bmz_bench_fail("volumes", "takes no --tiles");
    puts("| Map | Size | 6 moves: pairs | field | 26 moves | field | 26 with costs | field |\n| --- | ---: | "
         "---: | ---: | ---: | ---: | ---: | ---: |");
    for (VolumeKind kind = OPEN; options->map_count == 0 && kind < VOLUME_KINDS; kind++) {
        bmz_volume *volume = generate(kind, options->side);
        race(NAMES[kind], volume, options->method);
        bmz_volume_destroy(volume);
    }
    for (size_t i = 0; i < options->map_count; i++) {
        const char *name = options->maps[i];
        bmz_maze *maze;
        bmz_error error;
        bmz_bench_check(name, bmz_maze_load(name, NULL, &maze, &error), &error);
        bmz_volume *volume = bmz_grid_volume(bmz_maze_grid(maze));
        if (!volume || bmz_volume_levels(volume) < 2) bmz_bench_fail(name, "the map is flat");
        race(name, volume, options->method);
        bmz_maze_destroy(maze);
    }
    return EXIT_SUCCESS;
}
