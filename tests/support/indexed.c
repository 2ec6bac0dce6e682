#include "support/indexed.h"

#include "support/sketch.h"

Indexed make_indexed(Model model, uint32_t moves) {
    Indexed made = {.terrain = {.model = model,
                                .costs = zeroed(model_size(&model), sizeof(double)),
                                .rule = {.size = sizeof(bmz_solver_options), .moves = moves}},
                    .grid = model_to_grid(&model)};
    for (size_t i = 0; i < model_size(&model); i++) made.terrain.costs[i] = 1;
    made.solver = solver_with(made.grid, made.terrain.rule);
    assert_ok(bmz_index_create(made.grid,
                               &(bmz_index_options){.size = sizeof(bmz_index_options), .moves = moves},
                               &made.index, NULL));
    return made;
}

void free_indexed(Indexed *indexed) {
    bmz_index_destroy(indexed->index);
    bmz_solver_destroy(indexed->solver);
    bmz_grid_destroy(indexed->grid);
    free(indexed->terrain.costs);
    model_free(&indexed->terrain.model);
}

double indexed_length(const Indexed *indexed, const bmz_index *index, bmz_cell start, bmz_cell target) {
    bmz_query query = pair_query(&start, &target, 0);
    query.index = index;
    bmz_route route = {.size = sizeof route};
    assert_true(bmz_solve(indexed->solver, &query, &route, NULL) >= 0);
    return route.length;
}

static bool append(void *context, const void *bytes, size_t count) {
    Saved *saved = context;
    uint8_t *grown = realloc(saved->bytes, saved->count + count);
    if (!grown) return false;
    memcpy(grown + saved->count, bytes, count);
    *saved = (Saved){grown, saved->count + count};
    return true;
}

Saved save_index(const bmz_index *index) {
    Saved saved = {NULL, 0};
    assert_ok(bmz_index_save(index, append, &saved, NULL));
    return saved;
}

static uint64_t stir(uint64_t sum, uint64_t word) {
    const uint64_t factor = UINT64_C(0x9e3779b97f4a7c15), mixed = sum ^ word,
                   once = (mixed ^ mixed >> 32) * factor, twice = (once ^ once >> 32) * factor;
    return twice ^ twice >> 29;
}

static uint64_t checksum(uint64_t seed, const uint8_t *bytes, size_t count) {
    uint64_t sums[4] = {1, 2, 3, 4};
    for (size_t at = 0; at < (count + 31) / 32 * 32; at += 8) {
        uint64_t word = 0;
        if (at < count) memcpy(&word, bytes + at, count - at < 8 ? count - at : 8);
        sums[at / 8 % 4] = stir(sums[at / 8 % 4], word);
    }
    return stir(stir(stir(stir(seed, sums[0]), sums[1]), sums[2]), sums[3]);
}

void reseal(Saved saved) {
    enum { COUNTS = 32, CHECKSUM = 104, TABLE = 112, BLOCK = 4096, SECTIONS = 9 };
    static const size_t ITEM_SIZES[SECTIONS] = {32, 8, 16, 8, 24, 8, 12, 4, 1};
    uint64_t sizes[SECTIONS], *table = (uint64_t *)(saved.bytes + TABLE);
    size_t blocks = 0;
    memcpy(sizes, saved.bytes + COUNTS, sizeof sizes);
    for (int i = 0; i < SECTIONS; i++) blocks += (size_t)((sizes[i] *= ITEM_SIZES[i]) + BLOCK - 1) / BLOCK;
    const uint8_t *at = (const uint8_t *)(table + blocks);
    for (int i = 0; i < SECTIONS; i++)
        for (size_t left = (size_t)sizes[i], size; left > 0; left -= size, at += size)
            *table++ = checksum(0, at, size = left < BLOCK ? left : BLOCK);
    const uint64_t sum =
        checksum(checksum(0, saved.bytes, CHECKSUM), saved.bytes + TABLE, blocks * sizeof *table);
    memcpy(saved.bytes + CHECKSUM, &sum, sizeof sum);
}
