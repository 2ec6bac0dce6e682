#include "write/levels.h"

enum { FEW_LEVELS = 12 };

/* False where there is no room for it. */
static bool add_level(Levels *levels, int most, int32_t level) {
    if (panel_of(levels, level) != NO_PANEL) return true;
    if (levels->count >= most) return false;
    int at = levels->count++;
    for (; at > 0 && levels->items[at - 1] > level; at--) levels->items[at] = levels->items[at - 1];
    levels->items[at] = level;
    return true;
}

static int32_t level_at(const Scene *scene, Ends cells, size_t index) {
    return voxel_of(scene->grid, cells.cells[index]).level;
}

static bool add_levels_of(Levels *levels, int most, const Scene *scene, Ends cells) {
    for (size_t i = 0; i < cells.count; i++)
        if (!add_level(levels, most, level_at(scene, cells, i))) return false;
    return true;
}

/* Of too many, it takes the levels of the two ends, and of evenly spaced changes of level. */
static Levels along_route(const Scene *scene, int most) {
    const Ends path = scene->path;
    Levels levels = {0};
    if (add_levels_of(&levels, most, scene, path)) {
        add_levels_of(&levels, most, scene, scene->targets);
        return levels;
    }
    uint64_t changes = 0, passed = 0;
    for (size_t i = 1; i < path.count; i++)
        changes += level_at(scene, path, i) != level_at(scene, path, i - 1);
    levels = (Levels){.omit_route = true};
    add_level(&levels, most, level_at(scene, path, 0));
    add_level(&levels, most, level_at(scene, path, path.count - 1));
    const uint64_t parts = (uint64_t)most - 1;
    for (size_t i = 1; i < path.count; i++) {
        if (level_at(scene, path, i) == level_at(scene, path, i - 1)) continue;
        passed++;
        if (passed * parts % changes < parts) add_level(&levels, most, level_at(scene, path, i));
    }
    return levels;
}

Levels bmz_levels_to_show(const Scene *scene, int64_t room) {
    const int32_t all = MAX(scene->grid->levels, 1);
    const int most = (int)MAX(1, MIN(room, MOST_PANELS)), few = MIN(most, FEW_LEVELS);
    if (all > few && scene->path.count > 0) return along_route(scene, most);
    Levels levels = {0};
    add_levels_of(&levels, (few + 1) / 2, scene, scene->starts);
    add_levels_of(&levels, few, scene, scene->targets);
    const int spread = all <= few ? all : few - levels.count;
    for (int i = 0; i < spread; i++) add_level(&levels, few, (int32_t)((all - 1LL) * i / MAX(spread - 1, 1)));
    return levels;
}
