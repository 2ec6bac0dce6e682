/* The symbols of a text, and the role of each. */
#ifndef BMZ_READ_TEXT_ROLES_H
#define BMZ_READ_TEXT_ROLES_H

#include "read/text/lines.h"

enum { SLOTS = 1024, MOST_SYMBOLS = 256 };

typedef enum Role { ROLE_FLOOR, ROLE_WALL, ROLE_START, ROLE_TARGET, ROLE_UNKNOWN } Role;

typedef struct Entry {
    Symbol symbol;
    Role role;
    uint64_t line; /* where it is first seen */
    bool repeats;
    char name[5];
} Entry;

typedef struct Census {
    Entry entries[MOST_SYMBOLS + 1]; /* from 1; entry 0 stands for an absent symbol */
    uint16_t slots[SLOTS];
    size_t count;
} Census;

static inline size_t slot_of(const Census *census, Symbol symbol) {
    size_t slot = symbol % SLOTS;
    while (census->slots[slot] && census->entries[census->slots[slot]].symbol != symbol)
        slot = (slot + 1) % SLOTS;
    return slot;
}

static inline Entry *entry_of(Census *census, Symbol symbol) {
    return &census->entries[census->slots[slot_of(census, symbol)]];
}

/* False for want of memory. */
static inline bool mark_if_end(bmz_maze *maze, Role role, bmz_cell cell) {
    return (role != ROLE_START && role != ROLE_TARGET) ||
           add_mark(maze, role == ROLE_START ? BMZ_END_START : BMZ_END_TARGET, cell);
}

/* Tells walls, floor and marks apart, and fills in the maze. */
bmz_status bmz_text_fill_maze(Text *text);

/* Finds the walls and the marks in a table of costs. */
bmz_status bmz_text_roles_among_costs(Text *text, Census *census);

#endif
