#include "grid/layer.h"

#include "grid/changes.h"
#include "grid/costs.h"
#include "grid/edit.h"
#include "grid/to_walls.h"

enum {
    /* nav2's costmap has so many levels of cost outside the robot's radius, and one more within it. */
    LEVELS = 252,
    MOST_FACTORS = 1 << 14
};

/* The changed tiles of one patch are worked out together. */
typedef struct Following {
    Layer *layer;
    int32_t reach;
    LIST(Box) boxes;
    bool has_room;
} Following;

static double factor_at(const Berth *berth, int64_t squared) {
    if (squared == 0 || squared > squared_limit(berth->inflate)) return 1;
    const double beyond = fmax(sqrt((double)squared) - berth->clearance, 0);
    const double level =
        squared <= squared_limit(berth->clearance) ? LEVELS + 1 : floor(LEVELS * exp(-berth->decay * beyond));
    return 1 + berth->weight * level / LEVELS;
}

bool bmz_layer_begin(Layer *layer, const bmz_grid *original, Berth berth) {
    *layer = (Layer){.original = original, .grid = bmz_grid_copy(original), .berth = berth};
    const size_t count = (size_t)MIN(squared_limit(berth.inflate) + 1, MOST_FACTORS);
    if (!layer->grid || !LIST_RESERVE(&original->allocator, &layer->factors, count)) return false;
    for (; layer->factors.count < count; layer->factors.count++)
        layer->factors.items[layer->factors.count] = factor_at(&berth, (int64_t)layer->factors.count);
    return true;
}

/* With `is_all`, it leaves the counting and the recording to be done for the whole grid at once. */
static bool refresh(const Following *following, Box box, bool is_all) {
    const Layer *layer = following->layer;
    const bmz_grid *original = layer->original;
    bmz_grid *grid = layer->grid;
    const int64_t closed = squared_limit(layer->berth.clearance),
                  inflated = squared_limit(layer->berth.inflate);
    ToWalls scan;
    if (!bmz_to_walls_begin(&scan, original, box, following->reach)) return false;
    for (bmz_cell cell = {box.top, 0}; cell.row <= box.bottom; cell.row++) {
        bmz_to_walls_move_to(&scan, cell.row);
        for (cell.col = box.left; cell.col <= box.right; cell.col++) {
            const int64_t squared = scan.squared[cell.col - box.left];
            const double factor = squared > inflated ? 1
                                  : squared < (int64_t)layer->factors.count
                                      ? layer->factors.items[squared]
                                      : factor_at(&layer->berth, squared);
            const double cost = MIN(cost_at(original, offset_of(original, cell)) * factor, BMZ_MAX_COST);
            const bool was_floor = is_floor(original, cell), floor = was_floor && squared > closed;
            if (is_all) {
                plane_put(grid, grid->tiles, cell, floor);
                if (has_costs(grid)) bmz_costs_put(grid, cell, cost);
            } else if (floor != is_floor(grid, cell) || cost != cost_at(grid, offset_of(grid, cell))) {
                bmz_grid_put_cell(grid, cell, floor, cost);
            }
            if (grid->cleared)
                plane_put(grid, grid->cleared, cell, !floor && (was_floor || is_cleared(original, cell)));
            if (grid->soft) plane_put(grid, grid->soft, cell, is_soft(original, cell));
        }
    }
    to_walls_end(&scan);
    if (is_all) bmz_grid_edited(grid, box);
    return true;
}

static void note_tile(void *context, bmz_cell corner) {
    Following *following = context;
    const bmz_grid *original = following->layer->original;
    const Box tile = box_of_node(original, TILE_LEVEL, corner);
    const bool has_last = following->boxes.count > 0;
    Box *last = has_last ? &following->boxes.items[following->boxes.count - 1] : NULL;
    if (has_last && boxes_meet(box_grown(*last, 2 * following->reach + 1), tile) &&
        box_holds(box_of_node(original, PATCH_LEVEL, corner), *last))
        *last = box_around(*last, tile);
    else
        following->has_room &= LIST_PUSH(&original->allocator, &following->boxes, tile);
}

static bool follow_edits(Following *following) {
    const Layer *layer = following->layer;
    const bmz_grid *original = layer->original;
    if (layer->is_whole)
        bmz_visit_changes(original, original->pyramid.top, (bmz_cell){0, 0}, layer->edits, note_tile,
                          following);
    uint64_t cells = 0;
    for (size_t i = 0; i < following->boxes.count; i++) {
        Box *box = &following->boxes.items[i];
        *box = box_on_grid(original, box_grown(*box, following->reach));
        cells += (uint64_t)box_rows(*box) * (uint64_t)box_cols(*box);
    }
    if (!layer->is_whole || !following->has_room || cells > cell_count(original) / 2)
        return refresh(following, box_of_grid(original), true);
    for (size_t i = 0; i < following->boxes.count; i++)
        if (!refresh(following, following->boxes.items[i], false)) return false;
    return true;
}

bool bmz_layer_update(Layer *layer) {
    const bmz_grid *original = layer->original;
    const Berth *berth = &layer->berth;
    /* After these, no edit of a cell can fail. */
    if (!bmz_costs_widen(layer->grid, berth->inflate > 0 ? DOUBLE_COSTS : original->costs.store) ||
        (original->soft && !expect_plane(layer->grid, &layer->grid->soft)) ||
        ((berth->clearance > 0 || original->cleared) && !expect_plane(layer->grid, &layer->grid->cleared)))
        return false;
    Following following = {layer, whole_root(squared_limit(MAX(berth->clearance, berth->inflate))),
                           .has_room = true};
    const bool has_room = follow_edits(&following);
    bmz_release(&original->allocator, following.boxes.items);
    if (!has_room) return false;
    layer->is_whole = true;
    layer->edits = original->edits;
    return true;
}

void bmz_layer_release(Layer *layer) {
    if (layer->original) bmz_release(&layer->original->allocator, layer->factors.items);
    bmz_grid_destroy(layer->grid);
}
