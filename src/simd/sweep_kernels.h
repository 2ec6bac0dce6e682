/* The kernels of the sweeps: a set each for keys that are doubles, words of 32 bits, and floats. */
#ifndef BMZ_SIMD_SWEEP_KERNELS_H
#define BMZ_SIMD_SWEEP_KERNELS_H

#include "base/cost_store.h"
#include "simd/brick.h"

#include <math.h>
#include <stdbool.h>

/* Of a block. Floats go as words do. */
enum { DOUBLES_SIDE = 8, WORDS_SIDE = 16 };

/* What a word holds for a wall or a cell not reached. Other keys hold infinity. */
#define UNREACHED_WORD UINT32_C(0x7fffffff)

/* Two convergents of sqrt(2), as the weights of a straight and of a diagonal step. See weighted/scale.h. */
#define SHORT_STRAIGHT 33461
#define SHORT_ROOT_TWO 47321
#define LONG_STRAIGHT 1311738121
#define LONG_ROOT_TWO 1855077841

/* Which cell's cost a step is multiplied by, in the direction of the search. */
typedef enum Pay { PAY_NEITHER, PAY_ENTERED, PAY_LEFT, PAY_BOTH } Pay;

/* The last three are in the order of bmz_corners. */
typedef enum Stepping { FOUR_MOVES, CUT_NO_CORNER, CUT_ONE_CORNER, CUT_ANY_CORNER } Stepping;

/* A lower bound on the key from a cell to the targets: the toll, plus the greater of two sums over the rows
 * and the columns between it and their box. */
typedef struct Beeline {
    int32_t first[2], last[2]; /* the box's rows, and its columns */
    double per_line[2][2];     /* in each sum, for a row and for a column */
    double toll;
} Beeline;

/* What stays the same for all blocks of a search. */
typedef struct SweepRule {
    void *keys; /* one for each cell, row by row */
    Costs costs;
    size_t cols;
    Pay pay;
    Stepping stepping;
    double weights[3];      /* of an upright, a level and a diagonal step, for each cell that is paid for */
    const Beeline *beeline; /* NULL for a field */
} SweepRule;

typedef struct SweptBlock {
    int32_t top, left;
    Tile floor[2][2]; /* only the first, in a block of 8 x 8 */
    bool upright_first;

    /* The result. A block has a side or a corner in the direction of each move, in the order of MOVES. */
    unsigned changed;    /* a bit for each that has a lower key now */
    double estimates[8]; /* for those, the least such key plus its beeline */
    unsigned sweeps, reached;
} SweptBlock;

/* How keys become lengths. Any past `within` becomes `unreached`, as does a cell not reached. */
typedef struct KeyReading {
    bool has_root_two; /* in the weights of a convergent; otherwise a key is a length */
    double origin, ceiling, within, unreached;
} KeyReading;

enum { RELIEF_COLS = 128, RELIEF_PITCH = RELIEF_COLS + 2 };

/* A strip of tiles of a finished field, within a border one cell wide. Infinity is not reached. */
typedef struct Relief {
    double heights[10][RELIEF_PITCH], costs[10][RELIEF_PITCH];
    int moves;
    bool has_costs;
    double leaving[3], entering[3]; /* the weights of the two cells of a step, as in SweepRule */
    double rounding, least_slack;   /* a step may miss a height by that share of it, and this much more */
} Relief;

typedef struct SweepKernels {
    int side;

    /* Relaxes a block until no step within it lowers a key. */
    void (*settle)(const SweepRule *rule, SweptBlock *block);

    /* Doubles and floats are read in place, and words become doubles. False, with nothing written, where a
     * key has come to the ceiling. */
    bool (*read)(const KeyReading *reading, const void *keys, size_t count, void *lengths);

    /* For doubles alone. `down` comes with the cells from which each move is legal, in the tile at that
     * column of the strip. It keeps those for which the step back accounts for the difference in height. */
    void (*find_ways_down)(const Relief *relief, size_t first, Tile down[8]);

    /* For doubles alone, and not in WebAssembly. Given the rows that others have changed, it relaxes a brick
     * until no step within it lowers a key. Returns the rows that it changed. */
    Tile (*settle_brick)(Brick *brick, Tile changed);
} SweepKernels;

extern const SweepKernels bmz_doubles_portable, bmz_words_portable, bmz_floats_portable;
extern const SweepKernels bmz_doubles_avx2, bmz_words_avx2, bmz_floats_avx2;
extern const SweepKernels bmz_doubles_avx512, bmz_words_avx512, bmz_floats_avx512;
extern const SweepKernels bmz_doubles_neon, bmz_words_neon, bmz_floats_neon;
extern const SweepKernels bmz_doubles_wasm, bmz_words_wasm, bmz_floats_wasm;

#endif
