#include "read/pictures/spots.h"

enum { REACH = 2, SPECK_RATIO = 8 };

static void absorb(Patch *patch, const Patch *other) {
    patch->box = box_around(patch->box, other->box);
    patch->pixels += other->pixels;
    patch->row_sum += other->row_sum;
    patch->col_sum += other->col_sum;
    if (other->tint > patch->tint) patch->tint = other->tint, patch->glow = other->glow;
}

static bool is_too_wide(const Patches *patches, const Patch *patch) {
    return MAX(box_rows(patch->box), box_cols(patch->box)) > patches->widest;
}

void bmz_patches_add(Patches *patches, Hue hue, bmz_cell cell, const uint8_t *rgba) {
    Patch grown = {
        hue, box_of(cell), 1, (uint64_t)cell.row, (uint64_t)cell.col, tint_of(rgba, hue), glow_of(rgba, hue)};
    for (size_t i = patches->count; i-- > 0;)
        if (box_has(box_grown(patches->items[i].box, REACH), cell)) {
            absorb(&grown, &patches->items[i]);
            patches->items[i] = patches->items[--patches->count];
        }
    patches->everywhere = patches->count == MOST_PATCHES || (hue > HUE_RED && is_too_wide(patches, &grown));
    if (!patches->everywhere) patches->items[patches->count++] = grown;
}

size_t bmz_count_spots(const Patches *patches, Patch *spot) {
    if (patches->everywhere || patches->count == 0) return 0;
    *spot = patches->items[0];
    for (size_t i = 1; i < patches->count; i++)
        if (patches->items[i].pixels > spot->pixels) *spot = patches->items[i];
    if (is_too_wide(patches, spot)) return 0;
    size_t count = 0;
    for (size_t i = 0; i < patches->count; i++)
        count += patches->items[i].pixels * SPECK_RATIO >= spot->pixels;
    return count;
}

/* Blur and compression give a spot a rim of other hues, and a picture specks of them. */
static bool is_clear(const Patch spots[HUE_OTHER], const Patch *spot) {
    for (const Patch *other = spots; other < spots + HUE_OTHER; other++) {
        const bool is_larger =
            other->pixels > spot->pixels || (other->pixels == spot->pixels && other < spot);
        if (is_larger && (boxes_meet(other->box, spot->box) || other->pixels > spot->pixels * SPECK_RATIO))
            return false;
    }
    return true;
}

static bool comes_first(const Patch *a, const Patch *b) {
    if (a->hue == HUE_GREEN || b->hue == HUE_RED) return true;
    if (b->hue == HUE_GREEN || a->hue == HUE_RED) return false;
    return a->box.bottom < b->box.top || (b->box.bottom >= a->box.top && a->box.left < b->box.left);
}

void bmz_choose_spots(const Patches patches[HUE_OTHER], Patch ends[2]) {
    Patch spots[HUE_OTHER];
    for (Hue hue = HUE_GREEN; hue < HUE_OTHER; hue++)
        if (bmz_count_spots(&patches[hue], &spots[hue]) != 1) spots[hue] = (Patch){0};
    const Patch *clear[HUE_OTHER];
    size_t count = 0;
    for (Hue hue = HUE_GREEN; hue < HUE_OTHER; hue++)
        if (spots[hue].pixels && is_clear(spots, &spots[hue])) clear[count++] = &spots[hue];
    if (count == 2 && !(spots[HUE_GREEN].pixels && spots[HUE_RED].pixels)) {
        const bool in_order = comes_first(clear[0], clear[1]);
        ends[0] = *clear[!in_order];
        ends[1] = *clear[in_order];
    } else {
        ends[0] = spots[HUE_GREEN];
        ends[1] = spots[HUE_RED];
    }
}
