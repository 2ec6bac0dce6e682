/* The blocks of a grid with their walls and costs, kept from one search to the next until an edit.
 * They lie as tiles do, within a border of closed ones, and each is laid when a search first comes there. */
#ifndef BMZ_SEARCH_BLOCK_MAP_H
#define BMZ_SEARCH_BLOCK_MAP_H

#include "search/problem/problem.h"
#include "simd/kernels.h"

typedef struct BlockFacts {
    uint64_t laid_at; /* the grid's count of edits, plus one; 0 for a block that is to be laid again */
    bmz_cell corner;
    bool is_even; /* all its cells are floor and cost 1 */
} BlockFacts;

typedef struct BlockMap {
    size_t down, across, stride, count;
    Block *blocks;
    BlockFacts *facts;
    /* On a large grid, blocks that lie far apart share the room for their costs. */
    BlockCosts *costs;
    uint32_t *owners; /* of each room: a block's index, plus one */
    size_t room_mask;
    Bytes memory;
} BlockMap;

/* False for want of memory. */
bool bmz_block_map_prepare(BlockMap *map, const bmz_grid *grid);

/* Call it before and after a search, since what is kept is the grid's floor and not the problem's. */
void bmz_block_map_forget_blocked(BlockMap *map, const Problem *problem);
void bmz_block_map_lay(BlockMap *map, const Kernels *kernels, const Problem *problem, size_t index);
void bmz_block_map_release(const bmz_grid *grid, BlockMap *map);

static inline size_t block_over(const BlockMap *map, bmz_cell cell) {
    return (size_t)(cell.row + BLOCK_SIDE) / BLOCK_SIDE * map->stride +
           (size_t)(cell.col + BLOCK_SIDE) / BLOCK_SIDE;
}

static inline bool is_laid(const BlockMap *map, const bmz_grid *grid, size_t index) {
    const BlockFacts *facts = &map->facts[index];
    return facts->laid_at > grid->edits ||
           (facts->laid_at > 0 &&
            (!on_grid(grid, facts->corner) || patch_changed_at(grid, facts->corner) < facts->laid_at));
}

/* Of a block that is laid. They last until another block is. */
static inline const BlockCosts *costs_of_block(BlockMap *map, const Kernels *kernels, const Problem *problem,
                                               size_t index) {
    if (UNLIKELY(map->owners[index & map->room_mask] != index + 1))
        bmz_block_map_lay(map, kernels, problem, index);
    return &map->costs[index & map->room_mask];
}

ALWAYS_INLINE void prefetch_costs(const BlockMap *map, size_t index) {
    for (size_t byte = 0; byte < sizeof(BlockCosts); byte += 64)
        PREFETCH((const char *)&map->costs[index & map->room_mask] + byte);
}

#endif
