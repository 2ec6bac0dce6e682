/* Distances and routes from an index. */
#include "index/index.h"
#include "index/sight.h"

typedef struct Doors {
    const Door *first, *end;
} Doors;

static inline Doors doors_at(const bmz_index *index, bmz_cell cell) {
    const Patch *patch = patch_at(index, cell);
    return (Doors){index->doors.items + patch[0].first_door, index->doors.items + patch[1].first_door};
}

void bmz_lookup_begin(const Lookup *lookup) {
    const Doors doors = doors_at(lookup->index, lookup->target);
    uint32_t *to_hub = lookup->to_hub;
    for (const Door *door = doors.first; door != doors.end; door++) {
        const uint32_t to_door = (uint32_t)manhattan(door->cell, lookup->target);
        const Hub *hub = lookup->index->hubs.items + door->label.first;
        for (const Hub *end = hub + door->label.count; hub != end; hub++)
            to_hub[hub->corner] = MIN(to_hub[hub->corner], to_door + hub->distance);
    }
}

void bmz_lookup_end(const Lookup *lookup) {
    const Doors doors = doors_at(lookup->index, lookup->target);
    uint32_t *to_hub = lookup->to_hub;
    for (const Door *door = doors.first; door != doors.end; door++) {
        const Hub *hub = lookup->index->hubs.items + door->label.first;
        for (const Hub *end = hub + door->label.count; hub != end; hub++) to_hub[hub->corner] = FAR;
    }
}

/* Where no shortest route passes a corner, all between the ends is floor, so one try will show it. */
static bool joined_by_one_turn(const bmz_grid *grid, bmz_cell from, bmz_cell to) {
    const int32_t rows = apart(from.row, to.row), cols = apart(from.col, to.col);
    return run_length(grid, grid->tiles, from, to.col > from.col ? 1 : 3, cols) == cols &&
           run_length(grid, grid->tiles, to, to.row > from.row ? 2 : 0, rows) == rows;
}

uint32_t bmz_lookup_distance(const Lookup *lookup, bmz_cell from) {
    const Doors doors = doors_at(lookup->index, from);
    const uint32_t *to_hub = lookup->to_hub, direct = (uint32_t)manhattan(from, lookup->target);
    uint32_t least = FAR;
    for (const Door *door = doors.first; door != doors.end && least != direct; door++) {
        uint32_t from_door = FAR;
        const Hub *hub = lookup->index->hubs.items + door->label.first;
        for (const Hub *end = hub + door->label.count; hub != end; hub++)
            from_door = MIN(from_door, hub->distance + to_hub[hub->corner]);
        least = MIN(least, from_door + (uint32_t)manhattan(from, door->cell));
    }
    return least != direct && joined_by_one_turn(lookup->index->grid, from, lookup->target) ? direct : least;
}

/* A move one nearer to the target. The last that is open needs no lookup, so corridors cost none. */
static int move_nearer(const Lookup *lookup, bmz_cell cell, uint32_t distance, int last_move,
                       bool may_turn_back) {
    int candidate = -1;
    for (int turn = 0; turn < 4; turn++) {
        const int move = (last_move + turn) % 4;
        if ((turn == 2 && !may_turn_back) || !is_floor(lookup->index->grid, moved(cell, MOVES[move])))
            continue;
        if (candidate >= 0 && bmz_lookup_distance(lookup, moved(cell, MOVES[candidate])) < distance) break;
        candidate = move;
    }
    return candidate;
}

/* On a long straight, strides double: if the far end of one is that much nearer, so is all of it. */
void bmz_lookup_route(const Lookup *lookup, bmz_cell from, uint32_t distance, uint32_t steps,
                      bmz_cell *path) {
    const bmz_grid *grid = lookup->index->grid;
    path[0] = from;
    int move = 0;
    for (uint32_t done = 0, straight = 0; done < steps;) {
        int32_t stride = straight < 4 ? 0
                                      : run_length(grid, grid->tiles, path[done], move,
                                                   (int32_t)MIN(straight, steps - done));
        if (stride < 2 ||
            bmz_lookup_distance(lookup, moved_by(path[done], move, stride)) + (uint32_t)stride !=
                distance - done) {
            const int last_move = move;
            move = move_nearer(lookup, path[done], distance - done, move, done == 0);
            straight = move == last_move ? (stride ? straight / 2 : straight) : 0;
            stride = 1;
        }
        for (; stride > 0; stride--, done++, straight++) path[done + 1] = moved(path[done], MOVES[move]);
    }
}
