/* Making mazes. */
#ifndef BITMAZE_GENERATE_H
#define BITMAZE_GENERATE_H

#include <bitmaze/read.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum bmz_maze_kind {
    BMZ_MAZE_PERFECT = 0, /* corridors, with one way between any two cells */
    BMZ_MAZE_BRAIDED = 1, /* corridors with loops */
    BMZ_MAZE_ROOMS = 2,
    BMZ_MAZE_CAVES = 3,
    BMZ_MAZE_NOISE = 4
} bmz_maze_kind;

typedef struct bmz_generate_options {
    size_t size;
    const bmz_allocator *allocator;
    const bmz_progress *progress;
    uint64_t seed;
    uint64_t unsolvable; /* not zero: wall the target off from the start */
    /* Not zero: a test for other programs, of at least 5 x 5. It has no outer wall, every route goes down,
     * right, up and left, and a step off the map is a short cut from the start, at the top left, to the
     * target, at the top right. */
    uint64_t tricky;
} bmz_generate_options;

/* Makes a maze of exactly that size, with a start and a target that bmz_maze_ends gives. The same arguments
 * give the same maze on every platform. */
BMZ_API bmz_status bmz_generate(bmz_maze_kind kind, int32_t rows, int32_t cols,
                                const bmz_generate_options *options, bmz_maze **maze, bmz_error *error);

#ifdef __cplusplus
}
#endif
#endif
