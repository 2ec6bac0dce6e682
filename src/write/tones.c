#include "write/tones.h"

#include <math.h>

/* Costs are told apart by their ratios, so that one very dear cell does not flatten the rest. */
static void survey_costs(const Scene *scene, Tones *tones) {
    const bmz_grid *grid = scene->grid;
    double least = INFINITY, most = 0;
    for (bmz_cell cell = {0, 0}; cell.row < grid->rows; cell.row++)
        for (cell.col = 0; cell.col < grid->cols; cell.col++) {
            if (!is_floor(grid, cell) && !plane_has(grid, scene->floor, cell)) continue;
            const double cost = cost_at(grid, offset_of(grid, cell));
            least = MIN(least, cost);
            most = MAX(most, cost);
        }
    tones->least_cost = least;
    if (most / least > 1) tones->shades_per_log = (COST_SHADES - 1) / log(most / least);
}

static uint8_t add_tone(Tones *tones, Colour colour) {
    tones->colours[tones->count] = colour;
    return (uint8_t)tones->count++;
}

void bmz_tones_choose(const Scene *scene, Tones *tones) {
    *tones = (Tones){.colours = {WALL_COLOUR}, .count = 1};
    if (has_costs(scene->grid)) survey_costs(scene, tones);
    const int shades = tones->shades_per_log > 0 ? COST_SHADES : 1;
    for (int shade = 0; shade < shades; shade++) {
        const double share = (double)shade / (COST_SHADES - 1);
        tones->colours[tones->count++] = mixed(FLOOR_COLOUR, COSTLY_COLOUR, share);
        tones->colours[tones->count++] = mixed(REACHED_COLOUR, WALL_COLOUR, share * 0.45);
    }
    /* With no use for the last one, walls and floor alone fit in one bit. */
    if (!scene->reached) tones->count--;
    if (scene->floor != scene->grid->tiles) tones->blocked = add_tone(tones, BLOCKED_COLOUR);
    if (scene->grid->cleared) tones->clearance = add_tone(tones, CLEARANCE_COLOUR);
    if (scene->unknown) tones->unknown = add_tone(tones, UNKNOWN_COLOUR);
}

static void shade_by_cost(const bmz_grid *grid, const Tones *tones, int32_t row, uint8_t *cells) {
    double known_cost = tones->least_cost;
    long shade = 0;
    for (int32_t col = 0; col < grid->cols; col++) {
        if (cells[col] != TONE_FLOOR && cells[col] != TONE_REACHED) continue;
        const double cost = cost_at(grid, offset_of(grid, (bmz_cell){row, col}));
        if (cost != known_cost) shade = lround(log(cost / tones->least_cost) * tones->shades_per_log);
        known_cost = cost;
        cells[col] = (uint8_t)(cells[col] + 2 * shade);
    }
}

/* One row of a tile, as a byte of 0 or 1 for each cell. */
static inline uint64_t row_as_bytes(Tile tile, int32_t row) {
    const uint64_t own_bits = (tile >> row % 8 * 8 & 255) * FIRST_COL & UINT64_C(0x8040201008040201);
    return (own_bits + 127 * FIRST_COL) >> 7 & FIRST_COL;
}

void bmz_tones_of_row(const Scene *scene, const Tones *tones, int32_t row, uint8_t *cells) {
    const bmz_grid *grid = scene->grid;
    size_t tile = tile_of(grid, (bmz_cell){row, 0});
    for (int32_t col = 0; col < grid->cols; col += 8, tile++) {
        uint64_t eight = row_as_bytes(scene->floor[tile], row) * TONE_FLOOR;
        eight += row_as_bytes(grid->tiles[tile] & ~scene->floor[tile], row) * tones->blocked;
        const Tile closed = ~(grid->tiles[tile] | scene->floor[tile]),
                   cleared = tones->clearance ? closed & grid->cleared[tile] : 0;
        if (cleared) eight += row_as_bytes(cleared, row) * tones->clearance;
        if (tones->unknown)
            eight += row_as_bytes(closed & ~cleared & scene->unknown[tile], row) * tones->unknown;
        /* A large unit's opened end is reached, but is drawn closed. */
        const Tile reached = scene->reached ? scene->reached[tile] & scene->floor[tile] : 0;
        if (reached) eight += row_as_bytes(reached, row) * (TONE_REACHED - TONE_FLOOR);
        memcpy(cells + col, &eight, (size_t)MIN(8, grid->cols - col));
    }
    if (tones->shades_per_log > 0) shade_by_cost(grid, tones, row, cells);
}
