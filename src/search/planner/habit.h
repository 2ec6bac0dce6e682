/* In a small fine maze, a fifth to two fifths of each search goes on learning again that it is one. So after
 * a streak of searches that ended in the layers, most begin there. This is only for lengths and fields, which
 * are the same by any method; and a wrong guess is no slower than the queue. */
#ifndef BMZ_SEARCH_HABIT_H
#define BMZ_SEARCH_HABIT_H

#include <stdbool.h>
#include <stdint.h>

/* A map where half of the searches end in the layers seldom has such a streak. One search in so many is then
 * planned afresh, in case the map or the queries have changed. */
enum { HABIT_STREAK = 8 };

typedef struct Habit {
    uint32_t streak;
} Habit;

static inline bool habit_says_layers(const Habit *habit) {
    return habit->streak >= HABIT_STREAK && habit->streak % HABIT_STREAK != 0;
}

static inline void habit_note(Habit *habit, bool ended_in_layers) {
    habit->streak = ended_in_layers ? habit->streak + 1 : 0;
}

#endif
