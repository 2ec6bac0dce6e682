/* Which symbols are walls, floor and marks. */
#ifndef BMZ_READ_TEXT_ROLES_H
#define BMZ_READ_TEXT_ROLES_H

#include "read/text/census.h"

/* The light shade is left out, as it is drawn for floor. */
static inline bool is_block(Symbol symbol) {
    return (symbol >= 0x2580 && symbol <= 0x259f && symbol != 0x2591) || symbol == 0x25a0 ||
           symbol == 0x25fc || symbol == 0x2b1b || symbol == 0x1f9f1;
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
