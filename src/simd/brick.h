/* A brick of 8 x 8 x 8 keys, as its kernel takes it. Its 64 rows are the bits of a tile, with a level to each
 * byte. */
#ifndef BMZ_SIMD_BRICK_H
#define BMZ_SIMD_BRICK_H

#include "base/tile.h"

#include <stdbool.h>
#include <stddef.h>

enum {
    MOST_BRICK_STEPS = 32,
    MOST_SHEAVES = 7, /* as many lengths as an oblong voxel gives */
    /* The keys have infinity all round them, so that no step needs a check. */
    ROW_PITCH = 12,
    LEVEL_PITCH = 9 * ROW_PITCH,
    FIRST_VOXEL = LEVEL_PITCH + 2 * ROW_PITCH,
    BRICK_ROOM = 2 * FIRST_VOXEL + 8 * LEVEL_PITCH
};

/* The steps of one length. */
typedef struct Sheaf {
    double length;
    int count;
    int steps[MOST_BRICK_STEPS];
    const double *sources[MOST_BRICK_STEPS]; /* what each offers to the first voxel */
} Sheaf;

typedef struct Brick {
    double keys[BRICK_ROOM];
    double sent[MOST_SHEAVES][BRICK_ROOM]; /* a key, plus what a step of each length pays to leave */
    double costs[64][8];
    double to_enter[64][8]; /* the share of those; infinity for a wall */
    double bars[256][8];    /* 0 for each bit of a byte that is set, and otherwise infinity */
    Tile floor[8];
    Tile legal[8][MOST_BRICK_STEPS]; /* by level and step, the voxels that it may enter */
    bool is_barred;                  /* without those, any step between floor is legal */
    double leaving;                  /* the share of a step's cost that is for the voxel that it leaves */
    int sheaf_count;
    Sheaf sheaves[MOST_SHEAVES];
    uint64_t rows_worked_out;
} Brick;

static inline size_t place_of_row(int row) {
    return FIRST_VOXEL + (size_t)(row / 8) * LEVEL_PITCH + (size_t)(row % 8) * ROW_PITCH;
}

#endif
