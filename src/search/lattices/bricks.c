/* As in weighted/sweeps.c, bricks overlap by one voxel, so every step lies within some brick. A brick is
 * settled when no step within it gains, and waits again when another lowers a voxel that they share. Once
 * none waits, no step gains anywhere, so the keys are the distances. The order decides only how much is done
 * twice. */
#include "search/lattices/bricks.h"

#include "search/lattices/ways.h"
#include "search/weighted/scale.h"

enum { APART = 7 };

typedef struct Search {
    Bricks *own;
    const SweepKernels *kernels;
    const Problem *problem;
    const Table *into; /* the steps by which the search enters a voxel, each turned round */
    double *lengths;
    bmz_voxel bricks; /* along each axis */
    bool has_needs;   /* beside the floor of a step's two ends */
    Tally tally;
} Search;

/* Where the brick in hand lies. Those at the far faces are cut short. */
typedef struct Site {
    bmz_voxel place, corner, size;
} Site;

static int count_lengths(const Table *table) {
    int count = 0;
    for (int i = 0; i < table->step_count; i++) {
        int first = 0;
        while (table->steps[first].length != table->steps[i].length) first++;
        count += first == i;
    }
    return count;
}

bool bmz_bricks_can_take(const Problem *problem) {
    const Lattice *lattice = problem->lattice;
    for (int i = 0; i < 2; i++) {
        const bmz_voxel reach = table_for(problem, i)->reach;
        if (MAX(reach.level, MAX(reach.row, reach.col)) > 1) return false;
    }
    return problem->grid->levels && !lattice->options.wrap && !lattice->options.link_count &&
           count_lengths(&lattice->forward) <= MOST_SHEAVES;
}

static inline bmz_cell first_cell_of(const Search *search, const Site *site, int row) {
    return cell_of_voxel(search->problem->grid, voxel_moved(site->corner, (bmz_voxel){row / 8, row % 8, 0}));
}

ALWAYS_INLINE void load_row(const Search *search, int row, size_t offset, size_t count) {
    Brick *brick = &search->own->brick;
    double *keys = brick->keys + place_of_row(row);
    for (size_t i = count; i < 8; i++) keys[i] = INFINITY;
    memcpy(keys, search->lengths + offset, count * sizeof *keys);
    costs_as_doubles(search->problem->costs, offset, count, brick->costs[row]);
}

static void load(const Search *search, const Site *site) {
    const Problem *problem = search->problem;
    Brick *brick = &search->own->brick;
    const Tile within = cells_in_box((Box){0, 0, site->size.row - 1, site->size.col - 1}, (bmz_cell){0, 0});
    Tile walls = 0;
    for (int level = 0; level < 8; level++) {
        const bool is_there = level < site->size.level;
        const bmz_cell corner = first_cell_of(search, site, is_there ? 8 * level : 0);
        brick->floor[level] =
            is_there ? within & window_of(problem->grid, problem->floor, corner.row, corner.col) : 0;
        walls |= is_there ? within & ~brick->floor[level] : 0;
        size_t offset = offset_of(problem->grid, corner);
        for (int i = 0; i < 8; i++, offset += (size_t)problem->grid->cols)
            if (!is_there || i >= site->size.row)
                load_row(search, 8 * level + i, 0, 0);
            else if (site->size.col == 8)
                load_row(search, 8 * level + i, offset, 8);
            else
                load_row(search, 8 * level + i, offset, (size_t)site->size.col);
    }
    /* The needs of an own move may lie beside the box of its ends, and so outside the brick. */
    brick->is_barred = problem->lattice->grid->cells_with_closed_exits ||
                       (search->has_needs && (walls || problem->lattice->options.move_count));
    for (int level = 0; brick->is_barred && level < site->size.level; level++)
        bmz_find_step_tiles(problem, search->into, first_cell_of(search, site, 8 * level), 0,
                            brick->legal[level]);
}

static inline size_t number_of(const Search *search, bmz_voxel place) {
    return ((size_t)place.level * (size_t)search->bricks.row + (size_t)place.row) *
               (size_t)search->bricks.col +
           (size_t)place.col;
}

/* The heap must have room. */
static void wake(const Search *search, bmz_voxel place, Tile rows, double key) {
    const bmz_voxel bricks = search->bricks;
    if ((uint32_t)place.level >= (uint32_t)bricks.level || (uint32_t)place.row >= (uint32_t)bricks.row ||
        (uint32_t)place.col >= (uint32_t)bricks.col || key > search->problem->within)
        return;
    Alarm *alarm = &search->own->alarms.items[number_of(search, place)];
    if (!alarm->changed_rows || rank_of(key) < alarm->priority) {
        alarm->priority = rank_of(key);
        heap_push(&search->own->heap, alarm->priority, number_of(search, place));
    }
    alarm->changed_rows |= rows;
}

/* The keys that fell: in the first column, in any, and in the last. */
typedef struct Gains {
    Tile rows[3];
    double least[3][64];
} Gains;

/* Wakes the bricks around, or with `itself` all that hold those voxels. */
static void wake_sharers(const Search *search, bmz_voxel place, const Gains *gains, bool itself) {
    for (int32_t i = 0; i < 27; i++) {
        const bmz_voxel by = offset_around(i);
        Tile rows = gains->rows[by.col + 1];
        rows = by.level < 0 ? spill_up(rows) : by.level > 0 ? spill_down(rows) : rows;
        rows = by.row < 0 ? spill_left(rows) : by.row > 0 ? spill_right(rows) : rows;
        if (!rows || (i == 13 && !itself)) continue;
        double least = INFINITY;
        for (Tile left = rows; left; left &= left - 1) {
            const double key = gains->least[by.col + 1][lowest_bit(left) + APART * (8 * by.level + by.row)];
            least = MIN(least, key);
        }
        wake(search, voxel_moved(place, by), rows, least);
    }
}

static inline void note_gain(Gains *gains, int side, int row, double key) {
    gains->rows[side] |= (Tile)(key < INFINITY) << row;
    gains->least[side][row] = key;
}

static void store(Search *search, const Site *site, Tile changed) {
    Gains gains;
    memset(gains.rows, 0, sizeof gains.rows);
    for (; changed; changed &= changed - 1) {
        const int row = lowest_bit(changed);
        const double *keys = search->own->brick.keys + place_of_row(row);
        double *lengths =
            search->lengths + offset_of(search->problem->grid, first_cell_of(search, site, row));
        double fallen[8] = {[7] = INFINITY}, least = INFINITY;
        for (int32_t i = 0; i < site->size.col; i++) {
            fallen[i] = keys[i] + search->own->brick.bars[keys[i] < lengths[i]][0];
            search->tally.cells += (lengths[i] == INFINITY) & (keys[i] < INFINITY);
            least = MIN(least, fallen[i]);
            lengths[i] = keys[i];
        }
        note_gain(&gains, 0, row, fallen[0]);
        note_gain(&gains, 1, row, least);
        note_gain(&gains, 2, row, fallen[7]);
    }
    wake_sharers(search, site->place, &gains, false);
}

static void visit(Search *search, size_t number) {
    const bmz_grid *grid = search->problem->grid;
    const size_t across = (size_t)search->bricks.col, down = (size_t)search->bricks.row;
    Site site = {.place = {(int32_t)(number / across / down), (int32_t)(number / across % down),
                           (int32_t)(number % across)}};
    site.corner = (bmz_voxel){APART * site.place.level, APART * site.place.row, APART * site.place.col};
    site.size = (bmz_voxel){MIN(grid->levels - site.corner.level, 8),
                            MIN(grid->level_rows - site.corner.row, 8), MIN(grid->cols - site.corner.col, 8)};
    Alarm *alarm = &search->own->alarms.items[number];
    const Tile changed = alarm->changed_rows;
    alarm->changed_rows = 0;
    load(search, &site);
    store(search, &site, search->kernels->settle_brick(&search->own->brick, changed));
    search->tally.visits++;
    search->tally.branches = search->own->brick.rows_worked_out;
}

static inline bool make_room(const Search *search) {
    Heap *heap = &search->own->heap;
    return LIST_RESERVE(&search->problem->grid->allocator, heap, heap->count + 27);
}

static bool start_at(void *context, bmz_cell cell, double value) {
    Search *search = context;
    double *length = &search->lengths[offset_of(search->problem->grid, cell)];
    if (value >= *length) return true;
    if (!make_room(search)) return false;
    search->tally.cells += *length == INFINITY;
    *length = value + 0.0;
    const bmz_voxel voxel = voxel_of(search->problem->grid, cell);
    const int row = voxel.level % APART * 8 + voxel.row % APART;
    Gains gains;
    memset(gains.rows, 0, sizeof gains.rows);
    note_gain(&gains, 0, row, voxel.col % APART == 0 ? value : INFINITY);
    note_gain(&gains, 1, row, value);
    wake_sharers(search, (bmz_voxel){voxel.level / APART, voxel.row / APART, voxel.col / APART}, &gains,
                 true);
    return true;
}

static void add_to_sheaf(Brick *brick, const Step *step, int number) {
    int k = 0;
    while (k < brick->sheaf_count && brick->sheaves[k].length != step->length) k++;
    Sheaf *sheaf = &brick->sheaves[k];
    if (k == brick->sheaf_count) brick->sheaves[brick->sheaf_count++] = (Sheaf){.length = step->length};
    const int source =
        FIRST_VOXEL + step->offset.level * LEVEL_PITCH + step->offset.row * ROW_PITCH + step->offset.col;
    sheaf->steps[sheaf->count] = number;
    sheaf->sources[sheaf->count++] = (brick->leaving > 0 ? brick->sent[k] : brick->keys) + source;
}

static void lay_out(Search *search) {
    const Problem *problem = search->problem;
    Brick *brick = &search->own->brick;
    const bool is_new = brick->keys[0] == 0;
    for (size_t i = 0; is_new && i < BRICK_ROOM; i++)
        for (int k = 0; k < MOST_SHEAVES; k++) brick->keys[i] = brick->sent[k][i] = INFINITY;
    for (int i = 0; is_new && i < 256 * 8; i++) brick->bars[i / 8][i % 8] = i / 8 >> i % 8 & 1 ? 0 : INFINITY;
    for (int i = 0; i < 64 * 8; i++) brick->costs[i / 8][i % 8] = 1;
    brick->leaving =
        is_priced(problem) ? cost_paid(problem, table_for(problem, problem->toward_starts), 1, 0) : 0;
    brick->sheaf_count = 0;
    brick->rows_worked_out = 0;
    for (int i = 0; i < search->into->step_count; i++) {
        add_to_sheaf(brick, &search->into->steps[i], i);
        search->has_needs |= search->into->steps[i].need_count > 1;
    }
}

static int32_t bricks_along(int32_t side) { return MAX((side + APART - 2) / APART, 1); }

Outcome bmz_bricks_field(Bricks *own, const SweepKernels *kernels, const Problem *problem, Watch *watch,
                         double *lengths) {
    const bmz_grid *grid = problem->grid;
    Search search = {
        own,
        kernels,
        problem,
        table_for(problem, !problem->toward_starts),
        lengths,
        .bricks = {bricks_along(grid->levels), bricks_along(grid->level_rows), bricks_along(grid->cols)}};
    const size_t count = number_of(&search, (bmz_voxel){search.bricks.level, 0, 0});
    if (!LIST_RESERVE(&grid->allocator, &own->alarms, count)) return NO_MEMORY;
    memset(own->alarms.items, 0, count * sizeof(Alarm));
    own->heap.count = 0;
    lay_out(&search);
    clear_distances(BMZ_FIELD_DOUBLE, INFINITY, lengths, cell_count(grid));
    if (!visit_starts(problem, start_at, &search)) return NO_MEMORY;
    while (own->heap.count > 0) {
        const HeapEntry entry = heap_pop(&own->heap);
        const Alarm *alarm = &own->alarms.items[entry.item];
        if (!alarm->changed_rows || alarm->priority != entry.priority) continue;
        if (!make_room(&search)) return NO_MEMORY;
        visit(&search, (size_t)entry.item);
        GO_ON(pause_if_due(watch, &search.tally));
    }
    const double most = MIN(problem->within, DBL_MAX), unreached = problem->unreached;
    for (size_t i = 0, cells = cell_count(grid); i < cells; i++)
        lengths[i] = lengths[i] <= most ? lengths[i] : unreached;
    return SOLVED;
}
