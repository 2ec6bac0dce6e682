#include <Python.h>

#include "turns.h"

/* On the heap, since a fork or the interpreter's exit can take away the stack of a thread that is in line. */
struct Turn {
    Turn *next;
    bool writes;
    unsigned long generation;
};

static unsigned long generation;

Turn *bmz_py_take_turn(Turn **line, bool writes) {
    Turn *turn = PyMem_Malloc(sizeof *turn);
    if (!turn) return NULL;
    *turn = (Turn){.writes = writes, .generation = generation};
    while (*line) line = &(*line)->next;
    *line = turn;
    return turn;
}

static void drop_first(Turn **line) {
    Turn *first = *line;
    *line = first->next;
    PyMem_Free(first);
}

bool bmz_py_turn_has_come(Turn **line, const Turn *turn) {
    while (*line != turn) {
        Turn *ahead = *line;
        if (ahead->generation != generation)
            drop_first(line);
        else if (ahead->writes || turn->writes)
            return false;
        else
            line = &ahead->next;
    }
    return true;
}

void bmz_py_leave_line(Turn **line, Turn *turn) {
    while (*line != turn) line = &(*line)->next;
    drop_first(line);
}

void bmz_py_free_line(Turn **line) {
    while (*line) drop_first(line);
}

void bmz_py_lapse_turns(void) { generation++; }
void bmz_py_renew_turn(Turn *turn) { turn->generation = generation; }
