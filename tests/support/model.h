/* A grid as a plain array of bytes, and the kinds of map that tests fill it with. */
#ifndef TESTS_SUPPORT_MODEL_H
#define TESTS_SUPPORT_MODEL_H

#include "support/random.h"
#include "support/test.h"

typedef struct Model {
    int32_t rows, cols;
    uint8_t *walls; /* row by row; 1 is a wall */
} Model;

typedef enum MapKind {
    MAP_OPEN,
    MAP_LIGHT_NOISE,
    MAP_NOISE,
    MAP_DENSE_NOISE, /* near the density at which the floor falls apart */
    MAP_ROOMS,
    MAP_PERFECT,
    MAP_BRAIDED,
    MAP_SNAKE,
    MAP_MAZE_BESIDE_OPEN,
    MAP_KIND_COUNT
} MapKind;

/* Down, right, up, left. */
extern const bmz_cell MODEL_MOVES[4];

static inline bmz_cell model_step(bmz_cell cell, int move) {
    return (bmz_cell){cell.row + MODEL_MOVES[move].row, cell.col + MODEL_MOVES[move].col};
}

static inline size_t model_size(const Model *model) { return (size_t)model->rows * (size_t)model->cols; }

static inline size_t model_index(const Model *model, bmz_cell cell) {
    return (size_t)cell.row * (size_t)model->cols + (size_t)cell.col;
}

static inline bmz_cell model_cell(const Model *model, size_t index) {
    return (bmz_cell){(int32_t)(index / (size_t)model->cols), (int32_t)(index % (size_t)model->cols)};
}

static inline bool model_has(const Model *model, bmz_cell cell) {
    return cell.row >= 0 && cell.row < model->rows && cell.col >= 0 && cell.col < model->cols;
}

static inline bool model_is_floor(const Model *model, bmz_cell cell) {
    return model_has(model, cell) && !model->walls[model_index(model, cell)];
}

Model model_open(int32_t rows, int32_t cols);

/* At least one cell is floor. */
Model model_generate(Random *random, MapKind kind, int32_t rows, int32_t cols);
void model_free(Model *model);

/* A side at or next to the edge of a tile, a word or a vector. */
int32_t awkward_side(Random *random);

bmz_cell model_any_cell(const Model *model, Random *random);
bmz_cell model_any_floor(const Model *model, Random *random);

bmz_grid *model_to_grid(const Model *model);
void check_grid(const Model *model, const bmz_grid *grid);

/* The classic text, with `line_end` after each line. The caller frees it. */
char *model_to_text(const Model *model, bmz_cell start, bmz_cell target, const char *line_end);

#endif
