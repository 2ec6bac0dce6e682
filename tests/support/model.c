#include "support/model.h"

#include <stdio.h>

const bmz_cell MODEL_MOVES[4] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

Model model_open(int32_t rows, int32_t cols) {
    return (Model){rows, cols, zeroed((size_t)rows * (size_t)cols, 1)};
}

void model_free(Model *model) { free(model->walls); }

static void put(Model *model, int32_t row, int32_t col, bool wall) {
    const bmz_cell cell = {row, col};
    if (model_has(model, cell)) model->walls[model_index(model, cell)] = wall;
}

static void scatter(Model *model, Random *random, int percent, bool wall) {
    for (size_t i = 0; i < model_size(model); i++)
        if (random_percent(random, percent)) model->walls[i] = wall;
}

static void build_rooms(Model *model, Random *random) {
    const int32_t side = random_between(random, 3, 20);
    for (int32_t top = 0; top < model->rows; top += side)
        for (int32_t left = 0; left < model->cols; left += side) {
            const int32_t door_below = random_below(random, side), door_right = random_below(random, side);
            for (int32_t i = 0; i < side; i++) {
                put(model, top + side - 1, left + i, i != door_below);
                put(model, top + i, left + side - 1, i != door_right);
            }
        }
}

/* A depth-first walk over the cells whose row and column are both even. */
static void carve_maze(Model *model, Random *random) {
    memset(model->walls, 1, model_size(model));
    bmz_cell *stack = zeroed(model_size(model), sizeof *stack);
    put(model, 0, 0, false);
    for (size_t depth = 1; depth > 0;) {
        const bmz_cell cell = stack[--depth];
        const int first = random_below(random, 4);
        for (int turn = 0; turn < 4; turn++) {
            const int move = (first + turn) % 4;
            const bmz_cell door = model_step(cell, move), next = model_step(door, move);
            if (!model_has(model, next) || model_is_floor(model, next)) continue;
            put(model, door.row, door.col, false);
            put(model, next.row, next.col, false);
            stack[depth + 1] = next;
            depth += 2;
            break;
        }
    }
    free(stack);
}

static void build_snake(Model *model, Random *random) {
    const bool upright = random_percent(random, 50);
    const int32_t length = upright ? model->rows : model->cols, across = upright ? model->cols : model->rows;
    for (int32_t fence = 1; fence < across; fence += 2) {
        const int32_t gap = fence % 4 == 1 ? length - 1 : 0;
        for (int32_t i = 0; i < length; i++) put(model, upright ? i : fence, upright ? fence : i, i != gap);
    }
}

/* A band of open ground between two stretches of corridor, either of which may be missing. */
static void clear_band(Model *model, Random *random) {
    const int32_t left = random_below(random, model->cols / 2 + 1);
    const int32_t right = random_between(random, model->cols / 2, model->cols);
    for (int32_t row = 0; row < model->rows; row++)
        for (int32_t col = left; col < right; col++) put(model, row, col, false);
}

Model model_generate(Random *random, MapKind kind, int32_t rows, int32_t cols) {
    Model model = model_open(rows, cols);
    switch (kind) {
    case MAP_LIGHT_NOISE: scatter(&model, random, 8, true); break;
    case MAP_NOISE: scatter(&model, random, 25, true); break;
    case MAP_DENSE_NOISE: scatter(&model, random, random_between(random, 35, 42), true); break;
    case MAP_ROOMS: build_rooms(&model, random); break;
    case MAP_PERFECT: carve_maze(&model, random); break;
    case MAP_BRAIDED:
        carve_maze(&model, random);
        scatter(&model, random, random_between(random, 1, 10), false);
        break;
    case MAP_SNAKE: build_snake(&model, random); break;
    case MAP_MAZE_BESIDE_OPEN:
        carve_maze(&model, random);
        clear_band(&model, random);
        break;
    default: break;
    }
    if (!memchr(model.walls, 0, model_size(&model))) model.walls[0] = 0;
    return model;
}

int32_t awkward_side(Random *random) {
    static const int32_t sides[] = {1, 1, 2, 3, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65};
    return sides[random_below(random, COUNT_OF(sides))];
}

bmz_cell model_any_cell(const Model *model, Random *random) {
    return model_cell(model, random_next(random) % model_size(model));
}

bmz_cell model_any_floor(const Model *model, Random *random) {
    for (;;) {
        const bmz_cell cell = model_any_cell(model, random);
        if (model_is_floor(model, cell)) return cell;
    }
}

bmz_grid *model_to_grid(const Model *model) {
    const bmz_grid_options options = {.size = sizeof options, .walls = model->walls};
    bmz_grid *grid = NULL;
    assert_ok(bmz_grid_create(model->rows, model->cols, &options, &grid, NULL));
    return grid;
}

void check_grid(const Model *model, const bmz_grid *grid) {
    assert_int_equal(bmz_grid_rows(grid), model->rows);
    assert_int_equal(bmz_grid_cols(grid), model->cols);
    uint8_t *walls = zeroed(model_size(model), 1);
    bmz_grid_walls(grid, walls);
    assert_memory_equal(walls, model->walls, model_size(model));
    free(walls);
}

char *model_to_text(const Model *model, bmz_cell start, bmz_cell target, const char *line_end) {
    enum { HEADER_ROOM = 64 };
    char *text = zeroed(HEADER_ROOM + model_size(model) + (size_t)model->rows * strlen(line_end), 1);
    char *end = text + snprintf(text, HEADER_ROOM, "%d %d%s", model->rows, model->cols, line_end);
    for (bmz_cell cell = {0}; cell.row < model->rows; cell.row++) {
        for (cell.col = 0; cell.col < model->cols; cell.col++)
            *end++ = model_is_floor(model, cell) ? '.' : '#';
        if (cell.row == start.row) end[start.col - model->cols] = 'S';
        if (cell.row == target.row) end[target.col - model->cols] = 'T';
        end += sprintf(end, "%s", line_end);
    }
    return text;
}
