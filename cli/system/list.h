/* Lists that grow. */
#ifndef BITMAZE_CLI_SYSTEM_LIST_H
#define BITMAZE_CLI_SYSTEM_LIST_H

#include <stdlib.h>

/* The list, perhaps moved, with room for one more than its `count`. For want of memory it is NULL, and the
 * list is as it was. */
static inline void *with_room(void *items, size_t count, size_t *capacity, size_t item_size) {
    if (count < *capacity) return items;
    void *grown = realloc(items, (2 * count + 64) * item_size);
    if (grown) *capacity = 2 * count + 64;
    return grown;
}

#endif
