#include "support/regions.h"

/* Labels the region of cell `first`, and returns its size. */
static uint64_t flood(const Model *model, bool through_corners, size_t first, int32_t label, int32_t *labels,
                      size_t *queue) {
    size_t tail = 1;
    queue[0] = first;
    labels[first] = label;
    for (size_t head = 0; head < tail; head++) {
        const bmz_cell cell = model_cell(model, queue[head]);
        for (int move = 0; move < (through_corners ? 8 : 4); move++) {
            bmz_cell next = model_step(cell, move % 4);
            if (move >= 4) next = model_step(next, (move + 1) % 4);
            if (!model_is_floor(model, next) || labels[model_index(model, next)] >= 0) continue;
            queue[tail++] = model_index(model, next);
            labels[model_index(model, next)] = label;
        }
    }
    return tail;
}

void check_region_labels(const Model *model, bool through_corners, const int32_t *labels,
                         const bmz_region_counts *counts) {
    const size_t size = model_size(model), bytes = size * sizeof(int32_t);
    int32_t *expected = memset(zeroed(bytes, 1), 0xff, bytes);
    size_t *queue = zeroed(size, sizeof *queue);
    bmz_region_counts wanted = {.size = sizeof wanted};
    for (size_t i = 0; i < size; i++) {
        if (model->walls[i] || expected[i] >= 0) continue;
        const uint64_t cells = flood(model, through_corners, i, (int32_t)wanted.regions++, expected, queue);
        wanted.floor_cells += cells;
        if (cells > wanted.largest) wanted.largest = cells;
    }
    assert_memory_equal(labels, expected, bytes);
    assert_int_equal(counts->regions, wanted.regions);
    assert_int_equal(counts->floor_cells, wanted.floor_cells);
    assert_int_equal(counts->largest, wanted.largest);
    free(expected);
    free(queue);
}
