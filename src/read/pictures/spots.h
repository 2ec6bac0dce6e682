/* Finds the green spot and the red one in a picture that goes by row by row. */
#ifndef BMZ_READ_PICTURES_SPOTS_H
#define BMZ_READ_PICTURES_SPOTS_H

#include "read/outer_wall.h"

typedef enum Hue { HUE_GREEN, HUE_RED, HUE_OTHER } Hue;
enum { MOST_PATCHES = 32, LEAST_TINT = 40 };

/* Pixels of one hue that lie together. */
typedef struct Patch {
    Box box;
    uint64_t pixels, row_sum, col_sum;
    int tint, glow; /* the most of each that a pixel has */
} Patch;

typedef struct Patches {
    Patch items[MOST_PATCHES];
    size_t count;
    bool everywhere; /* too many to be spots */
} Patches;

/* The value of the hue's own channel, and how far that stands above the other two. */
static inline int glow_of(const uint8_t *rgba, Hue hue) { return rgba[hue == HUE_GREEN]; }
static inline int tint_of(const uint8_t *rgba, Hue hue) {
    return glow_of(rgba, hue) - MAX(rgba[hue != HUE_GREEN], rgba[2]);
}

/* The second test leaves out orange, brown, purple and teal. */
static inline Hue hue_of(const uint8_t *rgba) {
    const Hue hue = rgba[1] > rgba[0] ? HUE_GREEN : HUE_RED;
    const int tint = tint_of(rgba, hue), spread = apart(rgba[hue != HUE_GREEN], rgba[2]);
    return rgba[3] >= 128 && tint >= LEAST_TINT && tint > (hue == HUE_RED ? 2 * spread : spread / 2)
               ? hue
               : HUE_OTHER;
}

/* Pixels come in reading order. */
void bmz_patches_add(Patches *patches, Hue hue, bmz_cell cell, const uint8_t *rgba);

/* How many spots there are: none if the hue is that of the walls or the floor. `spot` is the largest. */
size_t bmz_count_spots(const Patches *patches, int32_t rows, int32_t cols, Patch *spot);

/* A spot takes in its faded rim, but not a wall that lossy compression has tinged. */
static inline bool spot_covers(const Patch *spot, Hue hue, const uint8_t *rgba) {
    return 4 * tint_of(rgba, hue) >= spot->tint && 2 * glow_of(rgba, hue) >= spot->glow;
}

#endif
