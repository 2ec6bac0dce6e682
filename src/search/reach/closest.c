/* The rim of each set is put in a tree of boxes, and the two trees are descended together, the nearer pair
 * first. A pair of boxes that lie farther apart than the nearest cells so far is left. So the time is about
 * that of sorting the rims' tiles, however many targets there are. */
#include "search/reach/closest.h"

/* A cell with its own set on all four sides has a neighbour that is nearer to any cell outside. */
static Tile rim_of(const bmz_grid *grid, const Tile *tile) {
    Tile ahead[NO_MOVE];
    look_around(tile, grid->stride, ahead);
    return *tile & ~(ahead[DOWN] & ahead[RIGHT] & ahead[UP] & ahead[LEFT]);
}

static Cluster leaf_of(bmz_cell corner, Tile cells) {
    const Tile turned = transposed(cells);
    return (Cluster){.box = {corner.row + lowest_bit(cells) / 8, corner.col + lowest_bit(turned) / 8,
                             corner.row + highest_bit(cells) / 8, corner.col + highest_bit(turned) / 8},
                     .cells = cells};
}

/* Moves the leaves in the first half of the box's longer side to the front, and counts them. */
static size_t split(Cluster *leaves, size_t count, Box box) {
    const bool by_rows = box.bottom / 8 - box.top / 8 > box.right / 8 - box.left / 8;
    const int32_t middle = by_rows ? (box.top / 8 + box.bottom / 8) / 2 : (box.left / 8 + box.right / 8) / 2;
    size_t front = 0;
    for (size_t i = 0; i < count; i++) {
        if ((by_rows ? leaves[i].box.top : leaves[i].box.left) / 8 > middle) continue;
        SWAP(Cluster, leaves[front], leaves[i]);
        front++;
    }
    return front;
}

static void grow_tree(Clusters *tree, Cluster *leaves, size_t count) {
    Cluster *node = &tree->items[tree->count++];
    *node = leaves[0];
    if (count == 1) return;
    node->cells = 0;
    for (size_t i = 1; i < count; i++) node->box = box_around(node->box, leaves[i].box);
    const size_t front = split(leaves, count, node->box);
    grow_tree(tree, leaves, front);
    node->second = (uint32_t)tree->count;
    grow_tree(tree, leaves + front, count - front);
}

static bool plant(const bmz_grid *grid, const CellSet *set, Clusters *leaves, Clusters *tree) {
    leaves->count = tree->count = 0;
    for (size_t i = 0; i < set->tiles.count; i++) {
        const uint32_t tile = set->tiles.items[i];
        const Tile rim = rim_of(grid, &set->bits[tile]);
        if (rim && !LIST_PUSH(&grid->allocator, leaves, leaf_of(cell_in_tile(grid, tile, 0), rim)))
            return false;
    }
    if (!LIST_RESERVE(&grid->allocator, tree, 2 * leaves->count)) return false;
    grow_tree(tree, leaves->items, leaves->count);
    return true;
}

typedef struct Descent {
    Closest *closest;
    const bmz_allocator *allocator;
    int64_t least;
} Descent;

static bmz_cell first_cell(const Cluster *leaf, Tile cells) {
    return first_cell_in(cells, (bmz_cell){leaf->box.top & ~7, leaf->box.left & ~7});
}

static bool compare_leaves(Descent *descent, const Cluster *reached, const Cluster *targets) {
    for (Tile cells = reached->cells; cells; cells &= cells - 1) {
        const bmz_cell cell = first_cell(reached, cells);
        if (squared_gap(box_of(cell), targets->box) > descent->least) continue;
        int64_t distance = INT64_MAX;
        for (Tile others = targets->cells; others; others &= others - 1)
            distance = MIN(distance, squared_gap(box_of(cell), box_of(first_cell(targets, others))));
        if (distance > descent->least) continue;
        if (distance < descent->least) descent->closest->cells.count = 0;
        descent->least = distance;
        if (!LIST_PUSH(descent->allocator, &descent->closest->cells, cell)) return false;
    }
    return true;
}

static int32_t girth(const Cluster *node) {
    return node->cells ? 0 : box_rows(node->box) + box_cols(node->box);
}

static bool descend(Descent *descent, const Cluster *reached, const Cluster *targets) {
    if (squared_gap(reached->box, targets->box) > descent->least) return true;
    if (reached->cells && targets->cells) return compare_leaves(descent, reached, targets);
    const bool splits_targets = girth(targets) > girth(reached);
    const Cluster *parent = splits_targets ? targets : reached, *other = splits_targets ? reached : targets;
    const Cluster *children[2] = {parent + 1, &descent->closest->trees[splits_targets].items[parent->second]};
    const bool second_first =
        squared_gap(children[1]->box, other->box) < squared_gap(children[0]->box, other->box);
    for (int turn = 0; turn < 2; turn++) {
        const Cluster *child = children[turn != second_first];
        if (!descend(descent, splits_targets ? reached : child, splits_targets ? child : targets))
            return false;
    }
    return true;
}

bool bmz_find_closest(Closest *closest, const bmz_grid *grid, const CellSet *reached,
                      const CellSet *targets) {
    return plant(grid, reached, &closest->leaves, &closest->trees[0]) &&
           plant(grid, targets, &closest->leaves, &closest->trees[1]) &&
           descend(&(Descent){closest, &grid->allocator, INT64_MAX}, closest->trees[0].items,
                   closest->trees[1].items);
}

void bmz_closest_release(const bmz_grid *grid, Closest *closest) {
    RELEASE_ALL(&grid->allocator, closest->cells.items, closest->leaves.items, closest->trees[0].items,
                closest->trees[1].items);
}
