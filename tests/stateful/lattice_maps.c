#include "stateful/lattice_maps.h"

static int32_t levels_of(const Map *map) { return map->levels ? map->levels : 1; }
static bmz_voxel sides_of(const Map *map) {
    return (bmz_voxel){levels_of(map), map->model.rows / levels_of(map), map->model.cols};
}

static bmz_voxel voxel_number(const Map *map, size_t index) {
    const bmz_cell cell = model_cell(&map->model, index);
    const int32_t rows = sides_of(map).row;
    return (bmz_voxel){cell.row / rows, cell.row % rows, cell.col};
}

static bmz_voxel any_voxel(const Map *map, Random *random) {
    return voxel_number(map, model_index(&map->model, model_any_cell(&map->model, random)));
}

static void scatter(Map *map, Random *random, int least_percent, int most_percent) {
    const int percent = random_between(random, least_percent, most_percent);
    for (size_t i = 0; i < model_size(&map->model); i++)
        map->model.walls[i] = random_percent(random, percent);
}

static void open_ground(Map *map, Random *random) { scatter(map, random, 0, 0); }
static void light_noise(Map *map, Random *random) { scatter(map, random, 1, 10); }
static void noise(Map *map, Random *random) { scatter(map, random, 15, 35); }

/* Near the density at which the floor falls apart. */
static void dense_noise(Map *map, Random *random) {
    scatter(map, random, map->levels ? 55 : 38, map->levels ? 69 : 52);
}

/* A map of that kind on every other level, with a few stairs between them. */
static void storeys(Map *map, Random *random, MapKind kind) {
    const bmz_voxel sides = sides_of(map);
    for (int32_t level = 0; level < sides.level; level++) {
        Model storey = model_generate(random, kind, sides.row, sides.col);
        if (level % 2) memset(storey.walls, 1, model_size(&storey));
        for (int left = random_between(random, 1, 3); level % 2 && left > 0; left--) {
            const bmz_cell stair = model_any_cell(&storey, random);
            storey.walls[model_index(&storey, (bmz_cell){stair.row & ~1, stair.col & ~1})] = 0;
        }
        memcpy(map->model.walls + (size_t)level * model_size(&storey), storey.walls, model_size(&storey));
        model_free(&storey);
    }
}

static void rooms(Map *map, Random *random) { storeys(map, random, MAP_ROOMS); }
static void mazes(Map *map, Random *random) {
    storeys(map, random, random_percent(random, 50) ? MAP_PERFECT : MAP_BRAIDED);
}
static void snakes(Map *map, Random *random) { storeys(map, random, MAP_SNAKE); }

/* Walls across every axis, with holes here and there. */
static void halls(Map *map, Random *random) {
    const int32_t pitch = random_between(random, 4, 14);
    for (size_t i = 0; i < model_size(&map->model); i++) {
        const bmz_voxel at = voxel_number(map, i);
        map->model.walls[i] = (at.level % pitch == 3 || at.row % pitch == 3 || at.col % pitch == 3) &&
                              random_below(random, map->levels ? pitch * pitch : pitch) > 0;
    }
}

/* A thick wall with one hole or none, so that routes stray far from their beeline. */
static void halves(Map *map, Random *random) {
    scatter(map, random, 0, 10);
    const bmz_voxel sides = sides_of(map), hole = any_voxel(map, random);
    const bool has_hole = random_percent(random, 60);
    for (size_t i = 0; i < model_size(&map->model); i++) {
        const bmz_voxel at = voxel_number(map, i);
        if (at.col / 2 == sides.col / 4)
            map->model.walls[i] = !has_hole || at.level != hole.level || at.row != hole.row;
    }
}

/* Their walls are too thick for a knight. */
static void sealed_boxes(Map *map, Random *random) {
    scatter(map, random, 0, 8);
    for (int left = 3; left > 0; left--) {
        const bmz_voxel centre = any_voxel(map, random);
        const int32_t radius = random_below(random, 7);
        for (size_t i = 0; i < model_size(&map->model); i++) {
            const bmz_voxel at = voxel_number(map, i);
            int32_t gap = abs(at.level - centre.level);
            if (abs(at.row - centre.row) > gap) gap = abs(at.row - centre.row);
            if (abs(at.col - centre.col) > gap) gap = abs(at.col - centre.col);
            if (gap <= radius + 2) map->model.walls[i] = gap > radius;
        }
    }
}

static const struct {
    const char *name;
    void (*build)(Map *map, Random *random);
} LATTICE_SHAPES[] = {
    {"noise", noise},
    {"open", open_ground},
    {"sealed boxes", sealed_boxes},
    {"mazes", mazes},
    {"light noise", light_noise},
    {"halls", halls},
    {"halves", halves},
    {"dense noise", dense_noise},
    {"rooms", rooms},
    {"sealed boxes", sealed_boxes},
    {"snakes", snakes},
};

static bmz_voxel any_sides(Random *random, bool is_volume) {
    static const int32_t flat_sides[] = {4, 20, 60, 130, 300}, volume_sides[] = {3, 10, 20, 32, 52};
    const int roll = random_below(random, 100),
              size = (roll >= 10) + (roll >= 25) + (roll >= 55) + (roll >= 82);
    const int32_t most = is_volume ? volume_sides[size] : flat_sides[size];
    int32_t sides[3];
    for (int i = 0; i < 3; i++)
        sides[i] = random_between(random, (most + 1) / 2 - (size == 0 && !is_volume), most);
    if (size > 0 && random_percent(random, 25)) {
        const int axis = random_between(random, !is_volume, 2);
        sides[axis] = random_percent(random, 50) ? random_between(random, 1, 2) : awkward_side(random);
        if (sides[axis] < most / 4) sides[axis == 2 ? 1 : 2] *= 4;
    }
    return (bmz_voxel){is_volume ? sides[0] : 1, sides[1], sides[2]};
}

Map make_lattice_map(Random *random, uint64_t number) {
    const bool is_volume = number % 2;
    const bmz_voxel sides = any_sides(random, is_volume);
    const size_t shape = number % COUNT_OF(LATTICE_SHAPES);
    Map map = {LATTICE_SHAPES[shape].name, model_open(sides.level * sides.row, sides.col),
               .levels = is_volume ? sides.level : 0};
    LATTICE_SHAPES[shape].build(&map, random);
    if (!memchr(map.model.walls, 0, model_size(&map.model))) map.model.walls[0] = 0;
    return map;
}
