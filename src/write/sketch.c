/* Where a block stands for many cells, a mark wins over the route and the route over the rest. */
#include "write/sketch.h"

#include "write/barriers.h"

/* For each Move. A hexagon's slanting arrow is the digit that points its way on a keypad. */
static const char ARROWS[] = "v>^<3971";

static bool is_in(const Scene *scene, const Blocks *blocks, bmz_cell cell) {
    return cell.row >= blocks->top && cell.row < blocks->top + scene->grid->level_rows;
}

static Box box_of_level(const Scene *scene, const Blocks *blocks) {
    return (Box){blocks->top, 0, blocks->top + scene->grid->level_rows - 1, scene->grid->cols - 1};
}

/* Which way the move from a cell goes, in half cells. */
static bmz_cell heading_of(const Scene *scene, bmz_cell cell, int move) {
    return moved_back(halves_to(scene->tiling, moved(cell, MOVES[move])), halves_to(scene->tiling, cell));
}

static uint8_t arrow_along(bmz_cell heading) {
    int move = 0;
    while (!same_cell(MOVES[move], heading_to((bmz_cell){0, 0}, heading))) move++;
    return (uint8_t)ARROWS[move];
}

static void put_reached(const Scene *scene, const Blocks *blocks) {
    const Box level = box_of_level(scene, blocks);
    const uint32_t last = tile_of(scene->grid, (bmz_cell){level.bottom, level.right});
    for (uint32_t tile = tile_of(scene->grid, (bmz_cell){level.top, 0}); tile <= last; tile++)
        for (Tile bits = scene->reached[tile]; bits; bits &= bits - 1) {
            const bmz_cell cell = cell_in_tile(scene->grid, tile, lowest_bit(bits));
            if (is_in(scene, blocks, cell) && !is_wall_shade(*block_of(blocks, cell)))
                *block_of(blocks, cell) = REACHED;
        }
}

static void put_arrows(const Scene *scene, const Blocks *blocks) {
    const Box level = box_of_level(scene, blocks);
    FOR_EACH_SQUARE(cell, level, 1) {
        const int arrow = bmz_barriers_of(scene, cell).arrow;
        if (arrow != NO_MOVE && !is_wall_shade(*block_of(blocks, cell)))
            *block_of(blocks, cell) = arrow_along(heading_of(scene, cell, arrow));
    }
}

static void put_route(const Scene *scene, const Blocks *blocks) {
    const Ends path = scene->path;
    for (size_t i = 0; i < path.count; i++) {
        if (!is_in(scene, blocks, path.cells[i])) continue;
        const bmz_cell next = path.cells[MIN(i + 1, path.count - 1)];
        *block_of(blocks, path.cells[i]) = is_in(scene, blocks, next) ? ROUTE
                                           : next.row < blocks->top   ? TO_EARLIER_LEVEL
                                                                      : TO_LATER_LEVEL;
    }
}

/* A target that shares its block with a start goes next door, so that both show. */
static void put_target(const Blocks *blocks, bmz_cell cell) {
    int32_t row = (cell.row - blocks->top) / blocks->down, col = cell.col / blocks->across;
    if (*block_at(blocks, row, col) == START) {
        if (blocks->down == 1 && blocks->across == 1) return;
        if (blocks->cols > 1)
            col += col + 1 < blocks->cols ? 1 : -1;
        else if (blocks->rows > 1)
            row += row + 1 < blocks->rows ? 1 : -1;
    }
    if (*block_at(blocks, row, col) != START) *block_at(blocks, row, col) = TARGET;
}

bool bmz_sketch_blocks(Blocks *blocks, const Scene *scene, int32_t level, int32_t down, int32_t across) {
    if (!bmz_blocks_make(blocks, scene->grid, scene->floor, level, down, across)) return false;
    if (scene->reached) put_reached(scene, blocks);
    if (scene->grid->cells_with_closed_exits && down == 1 && across == 1) put_arrows(scene, blocks);
    put_route(scene, blocks);
    for (size_t i = 0; i < scene->starts.count; i++)
        if (is_in(scene, blocks, scene->starts.cells[i])) *block_of(blocks, scene->starts.cells[i]) = START;
    for (size_t i = 0; i < scene->targets.count; i++)
        if (is_in(scene, blocks, scene->targets.cells[i])) put_target(blocks, scene->targets.cells[i]);
    return true;
}

bool bmz_has_thin_walls(const Scene *scene) {
    if (!scene->grid->cells_with_closed_exits) return false;
    const Box all = box_of_grid(scene->grid);
    FOR_EACH_SQUARE(cell, all, 1) {
        const Barriers barriers = bmz_barriers_of(scene, cell);
        if (barriers.walls || barriers.doors) return true;
    }
    return false;
}

bmz_cell bmz_size_of_spread(const Scene *scene, Spread spread) {
    const bmz_cell shove = scene->tiling.shove;
    return (bmz_cell){(2 * scene->grid->level_rows + shove.row) * spread.pitch.row / 2 + spread.has_lines,
                      (2 * scene->grid->cols + shove.col) * spread.pitch.col / 2 + spread.has_lines};
}

typedef struct Sheet {
    const Scene *scene;
    const Blocks *blocks;
    Spread spread;
} Sheet;

/* The block of a cell's character. */
static bmz_cell centre_of(const Sheet *sheet, bmz_cell cell) {
    const bmz_cell halves =
        halves_to(sheet->scene->tiling, (bmz_cell){cell.row - sheet->blocks->top, cell.col});
    return (bmz_cell){(halves.row + sheet->spread.has_lines) * sheet->spread.pitch.row / 2,
                      (halves.col + sheet->spread.has_lines) * sheet->spread.pitch.col / 2};
}

/* The block half way to the next cell. */
static bmz_cell side_of(const Sheet *sheet, bmz_cell cell, int move) {
    const bmz_cell from = centre_of(sheet, cell), to = centre_of(sheet, moved(cell, MOVES[move]));
    return (bmz_cell){(from.row + to.row) / 2, (from.col + to.col) / 2};
}

static void fill(const Sheet *sheet, bmz_cell first, bmz_cell last, uint8_t code) {
    for (int32_t row = first.row; row <= last.row; row++)
        for (int32_t col = first.col; col <= last.col; col++) *block_at(sheet->blocks, row, col) = code;
}

/* In line art of squares the floor is blank, and every corner has a post. */
static void put_cell(const Sheet *sheet, bmz_cell cell, uint8_t code) {
    const bmz_cell centre = centre_of(sheet, cell), pitch = sheet->spread.pitch;
    const bool is_boxed = sheet->spread.has_lines && !has_hexagons(sheet->scene->tiling);
    if (!sheet->spread.has_lines)
        fill(sheet, centre, moved(centre, (bmz_cell){pitch.row - 1, pitch.col - 1}), BLANK + code);
    const bmz_cell half = {pitch.row / 2, pitch.col / 2}, inner = {0, half.col - 1};
    if (is_boxed && code == WALL_SHADE) fill(sheet, moved_back(centre, inner), moved(centre, inner), code);
    fill(sheet, centre, centre, is_boxed && code == 0 ? BLANK : code);
    for (int move = FIRST_DIAGONAL; is_boxed && move < NO_MOVE; move++)
        *block_at(sheet->blocks, centre.row + MOVES[move].row * half.row,
                  centre.col + MOVES[move].col * half.col) = '+';
}

static void put_barriers(const Sheet *sheet, bmz_cell cell) {
    const Barriers barriers = bmz_barriers_of(sheet->scene, cell);
    for (int move = 0; move < NO_MOVE; move++) {
        if (!((barriers.walls | barriers.doors) >> move & 1)) continue;
        const bmz_cell side = side_of(sheet, cell, move), heading = heading_of(sheet->scene, cell, move);
        const bmz_cell arm = {0, heading.col ? 0 : sheet->spread.pitch.col / 2 - 1};
        if (barriers.doors >> move & 1)
            fill(sheet, side, side, arrow_along((bmz_cell){-heading.row, -heading.col}));
        else
            fill(sheet, moved_back(side, arm), moved(side, arm),
                 !heading.col                    ? '-'
                 : !heading.row                  ? '|'
                 : heading.row * heading.col > 0 ? '/'
                                                 : '\\');
    }
}

/* Between the cells of the route, where it passes through a side. */
static void join_route(const Sheet *sheet) {
    const Scene *scene = sheet->scene;
    for (size_t step = 0; step + 1 < scene->path.count; step++) {
        const bmz_cell cell = scene->path.cells[step];
        for (int move = 0; move < NO_MOVE && is_in(scene, sheet->blocks, cell); move++) {
            if (!has_side(scene->tiling, cell, move) ||
                !same_voxel(scene->offsets[step], offset_of_move(move)))
                continue;
            const bmz_cell side = side_of(sheet, cell, move);
            const bmz_cell gap = {0, MOVES[move].row ? 0 : sheet->spread.pitch.col / 2 - 1};
            if (!crosses_edge(scene, cell, scene->offsets[step]))
                fill(sheet, moved_back(side, gap), moved(side, gap), BLANK + ROUTE);
            fill(sheet, side, side, ROUTE);
        }
    }
}

bool bmz_sketch_spread(Blocks *blocks, const Scene *scene, int32_t level, Spread spread) {
    const bmz_allocator *allocator = &scene->grid->allocator;
    const bmz_cell size = bmz_size_of_spread(scene, spread);
    Blocks cells;
    if ((uint64_t)size.row * (uint64_t)size.col > SIZE_MAX / 2 ||
        !bmz_sketch_blocks(&cells, scene, level, 1, 1))
        return false;
    *blocks = (Blocks){1,        1,         size.row,
                       size.col, cells.top, allocate(allocator, (size_t)size.row * (size_t)size.col)};
    if (blocks->shades) {
        const Sheet sheet = {scene, blocks, spread};
        const Box all = box_of_level(scene, blocks);
        memset(blocks->shades, BLANK + (spread.has_lines ? 0 : OUTSIDE), (size_t)size.row * (size_t)size.col);
        FOR_EACH_SQUARE(cell, all, 1) put_cell(&sheet, cell, *block_of(&cells, cell));
        if (spread.has_lines) {
            join_route(&sheet);
            FOR_EACH_SQUARE(cell, all, 1) put_barriers(&sheet, cell);
        }
    }
    bmz_release(allocator, cells.shades);
    return blocks->shades != NULL;
}
