/* The planner chooses a method for a problem, watches its work, and changes to another where that would be
 * quicker.
 *
 * It goes by counts alone, which depend on nothing but the problem. So the same problem gets the same route
 * on any processor and after any history. Only want of memory can change the methods that find a route. */
#ifndef BMZ_SEARCH_PLANNER_H
#define BMZ_SEARCH_PLANNER_H

#include "base/system.h"
#include "grid/regions.h"
#include "search/planner/habit.h"
#include "search/planner/method.h"
#include "search/planner/scratch.h"

typedef struct Planner {
    const Kernels *kernels;
    Method forced;
    unsigned methods_run; /* bit m for method m */
    uint64_t work;        /* of the last route that was searched for, in nominal nanoseconds */
    Scratch scratch;
    Regions regions;
    uint64_t failed_at; /* the grid's count of edits, plus one, when a search last found no path */
    Habit route_habit, field_habit;
    Shore shore;
    Bytes room; /* for a field that the caller wants in another type */
} Planner;

/* The index may be NULL. These end as SOLVED, NO_ROUTE, NO_MEMORY or CANCELLED; with an index, also DAMAGED.
 */
Outcome bmz_plan_route(Planner *planner, const Problem *problem, const bmz_index *index,
                       const bmz_progress *progress, Answer *answer);

/* OUT_OF_RANGE where a distance does not fit the type. */
Outcome bmz_plan_field(Planner *planner, const Problem *problem, size_t threads, const bmz_progress *progress,
                       bmz_field_type type, void *field);

/* The lengths of a problem's probes; infinity for those that are not reached. */
Outcome bmz_plan_probes(Planner *planner, const Problem *problem, const bmz_progress *progress,
                        double *lengths);

/* Room for an item for each cell, until the next call; or NULL. */
static inline void *planner_room(Planner *planner, const bmz_grid *grid, size_t item_size) {
    const size_t size = cell_count(grid) * item_size;
    const bool is_new = planner->room.capacity < size;
    void *items = reserve_aligned(&grid->allocator, &planner->room, size);
    if (items && is_new) bmz_system_expect_dense_use(items, size);
    return items;
}

static inline void planner_release(const bmz_grid *grid, Planner *planner) {
    bmz_scratch_release(grid, &planner->scratch);
    bmz_regions_release(&grid->allocator, &planner->regions);
    RELEASE_ALL(&grid->allocator, planner->shore.cells.items, planner->room.items);
}

#endif
