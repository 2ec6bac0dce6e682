/* Which levels of a volume a picture shows, each in a panel of its own. A flat grid is one level. */
#ifndef BMZ_WRITE_LEVELS_H
#define BMZ_WRITE_LEVELS_H

#include "write/scene.h"

enum { MOST_PANELS = 36, NO_PANEL = -1 };

typedef struct Levels {
    int32_t items[MOST_PANELS]; /* rising */
    int count;
    bool omit_route; /* it visits others too */
} Levels;

/* All of a few levels. Of many, those of the ends and the route, or with no route an even spread. It gives at
 * least one. */
Levels bmz_levels_to_show(const Scene *scene, int64_t room);

static inline int panel_of(const Levels *levels, int32_t level) {
    for (int panel = 0; panel < levels->count; panel++)
        if (levels->items[panel] == level) return panel;
    return NO_PANEL;
}

#endif
