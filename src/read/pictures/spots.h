/* Finds the spots of colour that mark the ends, in a picture that goes by row by row. */
#ifndef BMZ_READ_PICTURES_SPOTS_H
#define BMZ_READ_PICTURES_SPOTS_H

#include "grid/box.h"

typedef enum Hue {
    HUE_GREEN,
    HUE_RED,
    HUE_ORANGE,
    HUE_YELLOW,
    HUE_CYAN,
    HUE_BLUE,
    HUE_PURPLE,
    HUE_PINK,
    HUE_OTHER
} Hue;
enum { MOST_PATCHES = 32, LEAST_TINT = 40, LEAST_CHROMA = 60 };

/* Each hue's strongest channel, and those that it stands above. */
static const struct {
    const char *name;
    uint8_t strong, weak[2];
} HUES[HUE_OTHER] = {{"green", 1, {0, 2}}, {"red", 0, {1, 2}},  {"orange", 0, {2, 2}}, {"yellow", 0, {2, 2}},
                     {"cyan", 1, {0, 0}},  {"blue", 2, {0, 0}}, {"purple", 2, {1, 1}}, {"pink", 0, {1, 1}}};

/* Pixels of one hue that lie together. */
typedef struct Patch {
    Hue hue;
    Box box;
    uint64_t pixels, row_sum, col_sum;
    int tint, glow; /* of its most tinted pixel */
} Patch;

typedef struct Patches {
    Patch items[MOST_PATCHES];
    size_t count;
    int32_t widest;  /* that a spot may be */
    bool everywhere; /* too many or too wide to be spots */
} Patches;

static inline int32_t widest_spot(int32_t rows, int32_t cols) { return MAX(1, MAX(rows, cols) / 3); }

/* The value of the hue's strong channel, and how far that stands above its weak ones. */
static inline int glow_of(const uint8_t *rgba, Hue hue) { return rgba[HUES[hue].strong]; }
static inline int tint_of(const uint8_t *rgba, Hue hue) {
    return glow_of(rgba, hue) - MAX(rgba[HUES[hue].weak[0]], rgba[HUES[hue].weak[1]]);
}

/* Green and red reach furthest, since they have a meaning. The borders of the rest lie between common inks.
 */
static inline Hue hue_of(const uint8_t *rgba) {
    const int red = rgba[0], green = rgba[1], blue = rgba[2];
    const int most = MAX(red, MAX(green, blue)), least = MIN(red, MIN(green, blue)), chroma = most - least;
    if (chroma < LEAST_TINT || rgba[3] < 128) return HUE_OTHER;
    const Hue hue = green > red ? HUE_GREEN : HUE_RED;
    const int tint = tint_of(rgba, hue), spread = apart(MIN(red, green), blue);
    if (tint >= LEAST_TINT && tint > (hue == HUE_RED ? 2 * spread : spread / 2)) return hue;
    if (chroma < LEAST_CHROMA) return HUE_OTHER;
    if (blue == least) return red > green && 4 * (red - green) > chroma ? HUE_ORANGE : HUE_YELLOW;
    if (red == least) return 5 * (blue - green) > chroma ? HUE_BLUE : HUE_CYAN;
    if (4 * (red - blue) > chroma) return HUE_PINK;
    return 4 * (red - green) > chroma ? HUE_PURPLE : HUE_BLUE;
}

/* Pixels come in reading order. */
void bmz_patches_add(Patches *patches, Hue hue, bmz_cell cell, const uint8_t *rgba);

/* How many spots there are: none if the hue is that of the walls or the floor. `spot` is the largest. */
size_t bmz_count_spots(const Patches *patches, Patch *spot);

/* Sets the spots of the start and the target. One that there is not has no pixels. */
void bmz_choose_spots(const Patches patches[HUE_OTHER], Patch ends[2]);

/* A spot takes in its faded rim, but not a wall that lossy compression has tinged. */
static inline bool spot_covers(const Patch *spot, const uint8_t *rgba) {
    return 4 * tint_of(rgba, spot->hue) >= spot->tint && 2 * glow_of(rgba, spot->hue) >= spot->glow;
}

#endif
