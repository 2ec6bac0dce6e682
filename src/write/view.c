#include "write/view.h"

#include <math.h>

enum { USUAL_ZOOM = 72, MOST_ZOOM = 512, CORRIDOR_SAMPLES = 64, WIDEST_CORRIDOR = 128 };
enum { PLAIN_MARK = 5 }; /* the least radius at which a mark is easy to see */

static View fitted(const bmz_grid *grid, const bmz_canvas *canvas, int32_t usual_side) {
    const int64_t rows = grid->rows, cols = grid->cols;
    const int64_t width = canvas->width ? MIN(canvas->width, (uint32_t)BMZ_MAX_SIDE) : BMZ_MAX_SIDE;
    const int64_t height = canvas->height ? MIN(canvas->height, (uint32_t)BMZ_MAX_SIDE) : BMZ_MAX_SIDE;
    int64_t zoom = MIN(MIN(width / cols, height / rows), MOST_ZOOM);
    if (!canvas->width && !canvas->height) zoom = MAX(1, MIN(usual_side / MAX(rows, cols), USUAL_ZOOM));
    while (zoom > 1 && (uint64_t)(zoom * zoom * rows * cols) > BMZ_MAX_CELLS) zoom--;
    if (zoom > 0)
        return (View){
            .width = (int32_t)(cols * zoom), .height = (int32_t)(rows * zoom), .zoom = (int32_t)zoom};
    if (width * rows <= height * cols)
        return (View){.width = (int32_t)width, .height = (int32_t)MAX(1, rows * width / cols)};
    return (View){.width = (int32_t)MAX(1, cols * height / rows), .height = (int32_t)height};
}

static int floor_beyond(const bmz_grid *grid, bmz_cell cell, bmz_cell move) {
    int count = 0;
    for (cell = moved(cell, move); count < WIDEST_CORRIDOR && is_floor(grid, cell); cell = moved(cell, move))
        count++;
    return count;
}

/* How many cells wide the way is along the route. The harmonic mean heeds the narrow places most. */
static double corridor_width(const Scene *scene) {
    double sum = 0;
    for (size_t i = 0; i < CORRIDOR_SAMPLES; i++) {
        const bmz_cell cell = scene->path.cells[i * scene->path.count / CORRIDOR_SAMPLES];
        int room[4];
        for (int move = 0; move < 4; move++) room[move] = floor_beyond(scene->grid, cell, MOVES[move]);
        sum += 1.0 / (1 + MIN(room[0] + room[2], room[1] + room[3]));
    }
    return CORRIDOR_SAMPLES / sum;
}

/* The more there is of a route or of marks, the finer they are. So they never bury the map, and the time to
 * paint them is bounded by its area. */
View bmz_view_of(const Scene *scene, const bmz_canvas *canvas, int32_t usual_side) {
    View view = fitted(scene->grid, canvas, usual_side);
    view.across = (double)view.width / scene->grid->cols;
    view.down = (double)view.height / scene->grid->rows;
    const double area = (double)view.width * view.height, cell = fmin(view.across, view.down);
    const double side = fmin(fmax(view.width, view.height), 2 * sqrt(area));
    const double marks = (double)MAX(1, scene->starts.count + scene->targets.count);
    view.mark = fmax(fmax(0.42 * cell, 0.75), fmin(fmax(side / 64, PLAIN_MARK), sqrt(area / marks) / 10));
    if (scene->path.count == 0) return view;
    const double widest = 0.15 * area / ((double)scene->path.count * cell);
    const double finest = view.zoom ? fmax(0.39 * cell, fmin(cell, 3)) : 2.2;
    view.line = fmax(finest, fmin(fmin(0.6 * cell * corridor_width(scene), fmax(side / 150, 2.5)), widest));
    const double glow = fmin(side / 130, widest);
    if (view.line < side / 450 && glow > 2 * view.line) view.glow = glow;
    return view;
}

/* It shrinks to stay on its cell, and moves in only where it would become hard to find. */
Circle bmz_mark_at(const View *view, bmz_cell cell) {
    const double x = (cell.col + 0.5) * view->across, y = (cell.row + 0.5) * view->down;
    const double to_edge = fmin(fmin(x, view->width - x), fmin(y, view->height - y));
    const double wanted = fmin(view->mark, fmax(to_edge, fmax(view->mark / 2, PLAIN_MARK)));
    const double radius = fmin(wanted, MIN(view->width, view->height) / 2.0);
    return (Circle){fmax(radius, fmin(x, view->width - radius)), fmax(radius, fmin(y, view->height - radius)),
                    radius};
}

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
