/* Evens out the light on a photograph. Tones run from 0, the surest wall, to 255. */
#ifndef BMZ_READ_PICTURES_LIGHT_H
#define BMZ_READ_PICTURES_LIGHT_H

#include "base/memory.h"

enum { TONES = 256, ZONES = 24, LEAST_ZONE = 8 };

/* The lightest tone in each zone of a picture: a glance that spares most pictures the rest. */
typedef struct Zones {
    int32_t side;
    uint8_t lightest[ZONES][ZONES];
} Zones;

static inline int32_t zone_side(int32_t rows, int32_t cols) {
    return MAX(LEAST_ZONE, MAX(rows, cols) / ZONES + 1);
}

/* `counts` has the number of pixels of each tone. */
bool bmz_may_be_unevenly_lit(const Zones *zones, const uint64_t counts[TONES]);

/* Otsu's method: the lowest tone of the floor, or 0 where the picture is all one tone, but for noise. */
int bmz_split_tones(const uint64_t counts[TONES]);

typedef struct Tones {
    uint8_t *items;
    size_t rows, cols;
    int threshold;
    bool evened;
} Tones;

/* If the threshold loses walls to the light, makes each tone a share of the paper's round it, and sets a new
 * threshold and `evened`. False for want of memory. */
bool bmz_even_out_light(const bmz_allocator *allocator, Tones *tones);

#endif
