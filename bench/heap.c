#include "heap.h"

#include "bench.h"

#include <math.h>
#include <stdlib.h>

/* A corner of the border, which no search reaches. */
enum { NO_GOAL = 0 };

HeapMap bmz_bench_heap_map(const QueueMap *queue, const bmz_grid *grid, int moves) {
    const size_t size = queue->size;
    HeapMap map = {.moves = moves,
                   .pitch = queue->pitch,
                   .cost = bmz_bench_must(calloc(size, sizeof(double)), "baseline"),
                   .least_cost = INFINITY,
                   .distance = bmz_bench_must(malloc(size * sizeof(double)), "baseline"),
                   .done = bmz_bench_must(calloc(size, 1), "baseline"),
                   .touched = bmz_bench_must(malloc(size * sizeof(uint32_t)), "baseline")};
    for (size_t cell = 0; cell < size; cell++) {
        map.distance[cell] = INFINITY;
        if (!queue->floor[cell]) continue;
        const bmz_cell place = {(int32_t)(cell / map.pitch) - 1, (int32_t)(cell % map.pitch) - 1};
        map.cost[cell] = bmz_grid_cost(grid, place);
        map.least_cost = fmin(map.least_cost, map.cost[cell]);
    }
    return map;
}

void bmz_bench_heap_free(HeapMap *map) {
    free(map->cost);
    free(map->distance);
    free(map->done);
    free(map->touched);
    free(map->entries);
}

static inline double open_length(int moves, long down, long right) {
    const long rows = labs(down), cols = labs(right), diagonals = rows < cols ? rows : cols;
    return moves == 4 ? (double)(rows + cols) : (double)(rows + cols) - (2 - M_SQRT2) * (double)diagonals;
}

/* Always inlined, so that each caller gets a loop with no test of `moves` or `aimed` in it. */
__attribute__((always_inline)) static inline void search(HeapMap *map, int moves, bool aimed, uint32_t goal,
                                                         const uint32_t *sources, size_t count) {
    static const long DOWN[8] = {1, 0, -1, 0, 1, -1, -1, 1}, RIGHT[8] = {0, 1, 0, -1, 1, 1, -1, -1};
    const uint32_t pitch = (uint32_t)map->pitch;
    const long goal_row = goal / pitch, goal_col = goal % pitch;
    const double weight = map->least_cost * TIE_BREAK;
    heap_make_room(map, count);
    for (size_t i = 0; i < count; i++) {
        const long row = sources[i] / pitch, col = sources[i] % pitch;
        heap_reach(map, sources[i], 0,
                   aimed ? weight * open_length(moves, row - goal_row, col - goal_col) : 0);
    }
    while (map->waiting) {
        const uint32_t cell = heap_take(map);
        if (aimed && cell == goal) break;
        if (map->done[cell]) continue;
        map->done[cell] = 1;
        heap_make_room(map, (size_t)moves);
        const double *cost = map->cost + cell;
        const double straight = map->distance[cell] + *cost, diagonal = map->distance[cell] + M_SQRT2 * *cost;
        const long below_goal = (long)(cell / pitch) - goal_row,
                   right_of_goal = (long)(cell % pitch) - goal_col;
#pragma GCC unroll 8
        for (int move = 0; move < moves; move++) {
            const long down = DOWN[move] * (long)pitch, right = RIGHT[move];
            const uint32_t next = cell + (uint32_t)(down + right);
            const double distance = move < 4 ? straight : diagonal;
            if (distance >= map->distance[next] || cost[down + right] == 0) continue;
            if (move >= 4 && (cost[down] == 0 || cost[right] == 0)) continue;
            const double left = open_length(moves, below_goal + DOWN[move], right_of_goal + right);
            heap_reach(map, next, distance, aimed ? distance + weight * left : distance);
        }
    }
    map->cells_reached += map->touched_count;
}

double bmz_bench_heap_nearest(HeapMap *map, uint32_t start, const uint32_t *targets, size_t count) {
    heap_forget(map);
    if (map->moves == 4)
        search(map, 4, true, start, targets, count);
    else
        search(map, 8, true, start, targets, count);
    const double length = map->distance[start];
    /* Now, so that a long search does not leave its clearing to be timed with the next. */
    heap_forget(map);
    return length;
}

void bmz_bench_heap_field(HeapMap *map, uint32_t target) {
    heap_forget(map);
    if (map->moves == 4)
        search(map, 4, false, NO_GOAL, &target, 1);
    else
        search(map, 8, false, NO_GOAL, &target, 1);
}
