/* The moves that a route which takes its diagonals as early as it can may make next. */
#ifndef BMZ_SEARCH_TURNS_H
#define BMZ_SEARCH_TURNS_H

#include "search/problem/rule.h"

enum { TURN_ENTRIES = (NO_MOVE + 1) * 512, TURNS_KNOWN = 0x100 };

unsigned bmz_work_out_turns(bmz_corners corners, int entered, unsigned around);

/* A bit for each move, given the one that entered a cell and the 3 x 3 cells around it, row by row from bit
 * 0. The table starts as zeros, and serves one corner rule. */
static inline unsigned turns_from(uint16_t table[TURN_ENTRIES], bmz_corners corners, int entered,
                                  unsigned around) {
    uint16_t *turns = &table[(unsigned)entered * 512 + around];
    if (UNLIKELY(!*turns)) *turns = (uint16_t)(bmz_work_out_turns(corners, entered, around) | TURNS_KNOWN);
    return (uint8_t)*turns;
}

#endif
