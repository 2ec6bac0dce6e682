/* In a small fine maze, a fifth to two fifths of each search goes on learning again that it is one. So after
 * a streak of searches that ended in the layers, most begin there. This is only for lengths and fields, which
 * are the same by any method; and a wrong guess is no slower than the queue. */
#ifndef BMZ_SEARCH_HABIT_H
#define BMZ_SEARCH_HABIT_H

#include "search/problem/problem.h"

enum {
    /* A map where half of the searches end in the layers seldom has such a streak. One search in so many is
     * then planned afresh, in case the queries have moved on. */
    HABIT_STREAK = 8,
    /* On a larger map, the few microseconds that it saves are lost in the search. */
    MOST_HABIT_CELLS = 1 << 19,
    /* Between nearer ends, the detours mostly end before their first pause. */
    LEAST_HABIT_GAP = 16
};

typedef struct Habit {
    uint32_t streak;
    uint64_t edits; /* after any more, the layers would first have to catch up with them */
} Habit;

static inline bool habit_says_layers(const Habit *habit, const Problem *problem) {
    if (habit->streak < HABIT_STREAK || habit->streak % HABIT_STREAK == 0) return false;
    return habit->edits == problem->grid->edits && cell_count(problem->grid) <= MOST_HABIT_CELLS &&
           (is_field(problem) ||
            (!must_walk_back(problem) &&
             manhattan(problem->starts.cells[0], problem->targets.cells[0]) >= LEAST_HABIT_GAP));
}

static inline void habit_note(Habit *habit, const Problem *problem, bool ended_in_layers) {
    habit->edits = problem->grid->edits;
    habit->streak = ended_in_layers ? habit->streak + 1 : 0;
}

#endif
