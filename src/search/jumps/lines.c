#include "search/jumps/lines.h"

enum { PATCHES_PER_PAUSE = 1024 };

typedef struct Laying {
    Lines *lines;
    const Problem *problem;
    bool for_problem; /* or for the bare grid */
} Laying;

/* A way opens where the wall beside a run has just ended; or, where corners may be cut, is just about to. */
static inline Tile openings(const Tile ahead[NO_MOVE], int move, bool cuts_corners) {
    const int one = (move + 1) % 4, back = (move + 2) % 4, other = (move + 3) % 4;
    const Tile *diagonal = ahead + FIRST_DIAGONAL; /* each lies between that straight move and the next */
    return cuts_corners ? (~ahead[one] & diagonal[move]) | (~ahead[other] & diagonal[other])
                        : (ahead[one] & ~diagonal[one]) | (ahead[other] & ~diagonal[back]);
}

static inline Tile half_turned(Tile cells) {
    cells = cells >> 32 | cells << 32;
    cells = (cells >> 16 & UINT64_C(0x0000ffff0000ffff)) | (cells & UINT64_C(0x0000ffff0000ffff)) << 16;
    cells = (cells >> 8 & UINT64_C(0x00ff00ff00ff00ff)) | (cells & UINT64_C(0x00ff00ff00ff00ff)) << 8;
    cells = (cells >> 4 & FIRST_COL * 0x0f) | (cells & FIRST_COL * 0x0f) << 4;
    cells = (cells >> 2 & FIRST_COL * 0x33) | (cells & FIRST_COL * 0x33) << 2;
    return (cells >> 1 & FIRST_COL * 0x55) | (cells & FIRST_COL * 0x55) << 1;
}

/* Turns a tile so that the move runs along its rows, and writes those. */
ALWAYS_INLINE void put_tile(const Line *line, uint8_t *string, int move, bmz_cell corner, Tile cells) {
    if (axis_of(move) == UPRIGHT) cells = transposed(cells);
    if (move >= UP) cells = half_turned(cells);
    uint8_t *to = string + line_place(line, move >= UP ? moved(corner, (bmz_cell){7, 7}) : corner) / 8;
    const size_t pitch = line->pitch;
#pragma GCC unroll 8
    for (size_t i = 0; i < 8; i++) to[i * pitch] = (uint8_t)(cells >> 8 * i);
}

/* The tile may lie in the border. */
static void lay_tile(void *context, bmz_cell corner) {
    const Laying *laying = context;
    const Problem *problem = laying->problem;
    const bmz_grid *grid = problem->grid;
    const uint32_t tile = tile_of(grid, corner);
    const Tile *floor = (laying->for_problem ? problem->floor : grid->tiles) + tile;
    const Tile open = *floor, stops = ~open | (laying->for_problem ? targets_in_tile(problem, tile) : 0);
    Tile ahead[NO_MOVE] = {0};
    if (open) look_around(floor, grid->stride, ahead);
#pragma GCC unroll 4
    for (int move = 0; move < 4; move++) {
        const Line line = laying->lines->of[move];
        put_tile(&line, line.open, move, corner, open);
        put_tile(&line, line.stop, move, corner,
                 stops | openings(ahead, move, problem->rule.corners != BMZ_CORNERS_NEVER));
    }
}

static uint64_t *laid_at(const Laying *laying, bmz_cell cell) {
    const Pyramid *pyramid = &laying->problem->grid->pyramid;
    return &laying->lines->patch_laid_at[node_over(pyramid, PATCH_LEVEL, cell) - pyramid->first[PATCH_LEVEL]];
}

static void lay_tile_again(void *context, bmz_cell corner) {
    if (*laid_at(context, corner)) lay_tile(context, corner);
}

static void lay_patch(Laying *laying, bmz_cell corner) {
    const bmz_grid *grid = laying->problem->grid;
    Box box = box_of_node(grid, PATCH_LEVEL, corner);
    box = (Box){box.top - (box.top == 0), box.left - (box.left == 0),
                box.bottom + (box.bottom == grid->rows - 1), box.right + (box.right == grid->cols - 1)};
    FOR_EACH_SQUARE(tile, box, 8) lay_tile(laying, tile);
}

Outcome bmz_lines_cover(Lines *lines, const Problem *problem, Box box, Watch *watch) {
    const bmz_grid *grid = problem->grid;
    if (lines->all_laid_at > grid->edits) return GOING_ON;
    Laying laying = {lines, problem, true};
    size_t laid = 0;
    box = box_on_grid(grid, box);
    FOR_EACH_SQUARE(corner, box, PATCH_SIDE) {
        uint64_t *patch = laid_at(&laying, corner);
        if (*patch > patch_changed_at(grid, corner)) continue;
        if (*patch)
            bmz_visit_changes(grid, PATCH_LEVEL, corner, *patch - 1, lay_tile, &laying);
        else
            lay_patch(&laying, corner);
        *patch = grid->edits + 1;
        if (++laid % PATCHES_PER_PAUSE == 0) GO_ON(watch->pause(watch, &(Tally){0}));
    }
    if (box_holds(box, box_of_grid(grid))) lines->all_laid_at = grid->edits + 1;
    return GOING_ON;
}

/* Each string has a border eight cells wide all round, and a margin for whole-word reads at its end. */
static bool make_room(Lines *lines, const bmz_grid *grid) {
    const size_t across = (size_t)grid->stride + 1, down = ((size_t)grid->rows + 7) / 8 + 2;
    const size_t size = 8 * across * down, spacing = size + 8;
    const size_t patches = grid->pyramid.first[PATCH_LEVEL + 1] - grid->pyramid.first[PATCH_LEVEL];
    if (!LIST_RESERVE(&grid->allocator, &lines->memory, 8 * spacing)) return false;
    for (int move = 0; move < 4; move++) {
        Line *line = &lines->of[move];
        const int64_t sign = move >= UP ? -1 : 1;
        const bool upright = axis_of(move) == UPRIGHT;
        line->pitch = upright ? down : across;
        line->per_row = sign * (upright ? 1 : 8 * (int64_t)across);
        line->per_col = sign * (upright ? 8 * (int64_t)down : 1);
        line->origin = (sign < 0 ? 8 * (int64_t)size - 1 : 0) + line_step(line, (bmz_cell){8, 8});
        line->open = (uint8_t *)lines->memory.items + 2 * (size_t)move * spacing;
        line->stop = line->open + spacing;
    }
    lines->patch_laid_at = bmz_allocate_zeroed(&grid->allocator, patches * sizeof *lines->patch_laid_at);
    return lines->patch_laid_at != NULL;
}

/* Lays the tiles in which the problem differs from the bare grid. */
static void lay_differences(Laying laying) {
    const Ends targets = laying.problem->targets;
    bmz_visit_blocked(laying.problem, lay_tile_again, &laying);
    for (size_t i = 0; i < targets.count; i++)
        lay_tile_again(&laying, (bmz_cell){targets.cells[i].row & ~7, targets.cells[i].col & ~7});
}

bool bmz_lines_begin(Lines *lines, const Problem *problem) {
    if (!lines->patch_laid_at && !make_room(lines, problem->grid)) return false;
    lay_differences((Laying){lines, problem, true});
    return true;
}

void bmz_lines_end(Lines *lines, const Problem *problem) { lay_differences((Laying){lines, problem, false}); }

void bmz_lines_release(const bmz_grid *grid, Lines *lines) {
    RELEASE_ALL(&grid->allocator, lines->memory.items, lines->patch_laid_at);
}
