/* The numbers that the `walls` option lists, such as `12,13` or `nan`. */
#ifndef BMZ_READ_WALL_NUMBERS_H
#define BMZ_READ_WALL_NUMBERS_H

#include "base/memory.h"

typedef struct WallNumbers {
    LIST(double) sorted; /* the caller releases its items */
    bool has_nan;
    bool has_other; /* an item that is no number */
} WallNumbers;

/* Adds the items of `list`, which are split by commas or spaces. False for want of memory. */
bool bmz_list_wall_numbers(const bmz_allocator *allocator, const char *list, WallNumbers *numbers);

bool bmz_is_wall_number(const WallNumbers *numbers, double value);

#endif
