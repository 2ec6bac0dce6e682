/* Finding the corners. */
#include "index/builder/stages.h"

#include "grid/moves.h"

enum { TILES_PER_ROUND = 4096 };

Tile bmz_posts_in(const bmz_grid *grid, size_t tile, Slant slant) {
    const Tile here = grid->tiles[tile];
    if (!here) return 0;
    Tile floor[NO_MOVE];
    look_around(&grid->tiles[tile], grid->stride, floor);
    return here & (slant == FALLING ? (floor[UP] & floor[RIGHT] & ~floor[UP_RIGHT]) |
                                          (floor[DOWN] & floor[LEFT] & ~floor[DOWN_LEFT])
                                    : (floor[UP] & floor[LEFT] & ~floor[UP_LEFT]) |
                                          (floor[DOWN] & floor[RIGHT] & ~floor[DOWN_RIGHT]));
}

bool bmz_begin_corners(Build *build) {
    const size_t count = build->total = build->grid->tile_count;
    return (build->plain = allocate(build->allocator, count * sizeof(Tile))) &&
           (build->open[FALLING] = allocate(build->allocator, count * sizeof(Tile))) &&
           (build->open[RISING] = allocate(build->allocator, count * sizeof(Tile))) &&
           (build->first_corners = allocate(build->allocator, count * sizeof(uint32_t)));
}

bool bmz_find_corners(Build *build) {
    const bmz_grid *grid = build->grid;
    for (const size_t end = MIN(build->done + TILES_PER_ROUND, build->total); build->done < end;
         build->done++) {
        const size_t tile = build->done;
        for (Slant slant = FALLING; slant < SLANTS; slant++)
            build->open[slant][tile] = grid->tiles[tile] & ~bmz_posts_in(grid, tile, slant);
        build->plain[tile] = build->open[FALLING][tile] & build->open[RISING][tile];
        build->first_corners[tile] = (uint32_t)build->cells.count;
        for (Tile corners = grid->tiles[tile] & ~build->plain[tile]; corners; corners &= corners - 1)
            if (!LIST_PUSH(build->allocator, &build->cells,
                           cell_in_tile(grid, (uint32_t)tile, lowest_bit(corners))))
                return false;
    }
    return true;
}
