#include "stateful/maps.h"

static Model any_map(Random *random, MapKind kind) {
    const int roll = random_below(random, 100);
    const int32_t most = roll < 70 ? 200 : roll < 94 ? 400 : 1000;
    int32_t sides[2];
    for (int i = 0; i < 2; i++) sides[i] = random_between(random, most / 2, most);
    if (roll < 15) {
        sides[roll % 2] = awkward_side(random);
        sides[1 - roll % 2] = random_between(random, 500, 1000);
    }
    return model_generate(random, kind, sides[0], sides[1]);
}

static Model scattered_map(Random *random) {
    return any_map(random, (MapKind)random_between(random, MAP_OPEN, MAP_NOISE));
}

/* Lanes side by side, each joined to the next at alternate ends, or else by a door anywhere. */
static void fence_lanes(Model *model, Random *random, int32_t width, bool at_ends) {
    const bool upright = random_percent(random, 50);
    const int32_t length = upright ? model->rows : model->cols, across = upright ? model->cols : model->rows;
    for (int32_t fence = width, lane = 0; fence < across; fence += width + 1, lane++) {
        const int32_t door = !at_ends ? random_below(random, length) : lane % 2 ? 0 : length - width;
        for (int32_t i = 0; i < length; i++)
            model->walls[model_index(model, upright ? (bmz_cell){i, fence} : (bmz_cell){fence, i})] =
                i < door || i >= door + width;
    }
}

static void straight_corridors(Map *map, Random *random) {
    map->model = any_map(random, MAP_OPEN);
    const int32_t width = random_between(random, 1, 8);
    fence_lanes(&map->model, random, width, random_percent(random, 50));
}

/* A maze, with its passages widened and its walls left thin. */
static void winding_corridors(Map *map, Random *random) {
    Model *model = &map->model;
    *model = any_map(random, MAP_OPEN);
    const int32_t width = random_between(random, 1, 8), pitch = width + 1;
    Model maze = model_generate(random, random_percent(random, 70) ? MAP_PERFECT : MAP_BRAIDED,
                                model->rows / pitch * 2 + 2, model->cols / pitch * 2 + 2);
    for (size_t i = 0; i < model_size(model); i++) {
        const bmz_cell cell = model_cell(model, i);
        model->walls[i] =
            !model_is_floor(&maze, (bmz_cell){cell.row / pitch * 2 + (cell.row % pitch == width),
                                              cell.col / pitch * 2 + (cell.col % pitch == width)});
    }
    model_free(&maze);
}

/* More than 65,535 steps from end to end. */
static void serpentine(Map *map, Random *random) {
    const int32_t width = random_between(random, 1, 2), rows = random_between(random, 300, 500);
    map->model = model_open(rows, 70000 * (width + 1) / rows);
    fence_lanes(&map->model, random, width, true);
}

/* A slanting wall parts them only for solvers that may not squeeze between two corners. */
static void sealed_halves(Map *map, Random *random) {
    Model *model = &map->model;
    *model = scattered_map(random);
    const int slant = random_below(random, 3);
    for (size_t i = 0; i < model_size(model); i++) {
        const bmz_cell cell = model_cell(model, i);
        const int32_t down = cell.row - model->rows / 2, right = cell.col - model->cols / 2;
        if (slant == 0 ? down == 0 : slant == 1 ? right == 0 : down == right) model->walls[i] = 1;
    }
}

static void walled_in_cells(Map *map, Random *random) {
    Model *model = &map->model;
    *model = scattered_map(random);
    for (int i = 0; i < LANDMARKS / 2; i++) {
        const bmz_cell centre = map->landmarks[i] = model_any_cell(model, random);
        const int32_t radius = 1 << random_below(random, 5);
        for (int32_t down = -radius; down <= radius; down++)
            for (int32_t right = -radius; right <= radius; right++) {
                const bmz_cell cell = {centre.row + down, centre.col + right};
                if (model_has(model, cell))
                    model->walls[model_index(model, cell)] = abs(down) == radius || abs(right) == radius;
            }
    }
}

static const struct {
    const char *name;
    void (*build)(Map *map, Random *random); /* or NULL, for `kind` */
    MapKind kind;
} SHAPES[] = {
    {"open", .kind = MAP_OPEN},
    {"straight corridors", .build = straight_corridors},
    {"light noise", .kind = MAP_LIGHT_NOISE},
    {"winding corridors", .build = winding_corridors},
    {"sealed halves", .build = sealed_halves},
    {"noise", .kind = MAP_NOISE},
    {"dense noise", .kind = MAP_DENSE_NOISE},
    {"serpentine", .build = serpentine},
    {"rooms", .kind = MAP_ROOMS},
    {"straight corridors", .build = straight_corridors},
    {"perfect maze", .kind = MAP_PERFECT},
    {"walled-in cells", .build = walled_in_cells},
    {"braided maze", .kind = MAP_BRAIDED},
    {"winding corridors", .build = winding_corridors},
    {"snake", .kind = MAP_SNAKE},
    {"maze beside open ground", .kind = MAP_MAZE_BESIDE_OPEN},
};

Map make_map(Random *random, uint64_t number) {
    const size_t shape = number % COUNT_OF(SHAPES);
    Map map = {.name = SHAPES[shape].name};
    if (SHAPES[shape].build)
        SHAPES[shape].build(&map, random);
    else
        map.model = any_map(random, SHAPES[shape].kind);
    /* A wall along a strip leaves no floor. */
    if (!memchr(map.model.walls, 0, model_size(&map.model))) map.model.walls[0] = 0;
    const int32_t bottom = map.model.rows - 1, right = map.model.cols - 1;
    /* The shape may have set the first half; the rest of that stays at the top left corner. */
    map.landmarks[LANDMARKS - 3] = (bmz_cell){0, right};
    map.landmarks[LANDMARKS - 2] = (bmz_cell){bottom, 0};
    map.landmarks[LANDMARKS - 1] = (bmz_cell){bottom, right};
    return map;
}
