#include "read/pictures/spots.h"

enum { REACH = 2, SPECK_RATIO = 8 };

static void absorb(Patch *patch, const Patch *other) {
    patch->box = box_around(patch->box, other->box);
    patch->pixels += other->pixels;
    patch->row_sum += other->row_sum;
    patch->col_sum += other->col_sum;
    patch->tint = MAX(patch->tint, other->tint);
    patch->glow = MAX(patch->glow, other->glow);
}

void bmz_patches_add(Patches *patches, Hue hue, bmz_cell cell, const uint8_t *rgba) {
    if (patches->everywhere) return;
    Patch grown = {box_of(cell),      1, (uint64_t)cell.row, (uint64_t)cell.col, tint_of(rgba, hue),
                   glow_of(rgba, hue)};
    for (size_t i = patches->count; i-- > 0;)
        if (box_has(box_grown(patches->items[i].box, REACH), cell)) {
            absorb(&grown, &patches->items[i]);
            patches->items[i] = patches->items[--patches->count];
        }
    patches->everywhere = patches->count == MOST_PATCHES;
    if (!patches->everywhere) patches->items[patches->count++] = grown;
}

size_t bmz_count_spots(const Patches *patches, int32_t rows, int32_t cols, Patch *spot) {
    if (patches->everywhere || patches->count == 0) return 0;
    *spot = patches->items[0];
    for (size_t i = 1; i < patches->count; i++)
        if (patches->items[i].pixels > spot->pixels) *spot = patches->items[i];
    const int32_t widest = MAX(1, MAX(rows, cols) / 3);
    if (box_rows(spot->box) > widest || box_cols(spot->box) > widest) return 0;
    size_t count = 0;
    for (size_t i = 0; i < patches->count; i++)
        count += patches->items[i].pixels * SPECK_RATIO >= spot->pixels;
    return count;
}
