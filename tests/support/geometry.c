#include "support/geometry.h"

#include <math.h>

static const Spot QUARTERS[4] = {{-1, -1}, {-1, 1}, {1, 1}, {1, -1}};

static int32_t lesser(int32_t a, int32_t b) { return a < b ? a : b; }
static int32_t greater(int32_t a, int32_t b) { return a > b ? a : b; }
static bool is_corner(Spot spot) { return spot.row % 2 == 0 && spot.col % 2 == 0; }

Spot spot_at(bmz_position position) {
    const Spot spot = {(int32_t)(2 * position.row + 1), (int32_t)(2 * position.col + 1)};
    assert_true(position_at(spot).row == position.row && position_at(spot).col == position.col);
    return spot;
}

double span(Spot from, Spot to) {
    const double rows = to.row - from.row, cols = to.col - from.col;
    return sqrt(rows * rows + cols * cols) / 2;
}

static bool has_wall(const Model *model, Spot corner, int quarter) {
    return !model_is_floor(model, (bmz_cell){corner.row / 2 - (QUARTERS[quarter].row < 0),
                                             corner.col / 2 - (QUARTERS[quarter].col < 0)});
}

static bool is_pinch(const Model *model, Spot corner) {
    return (has_wall(model, corner, 0) && has_wall(model, corner, 2)) ||
           (has_wall(model, corner, 1) && has_wall(model, corner, 3));
}

/* Whether the stretch between a and b meets the inside of that row or column of cells. */
static bool overlaps(int32_t a, int32_t b, int32_t index) {
    return greater(a, b) > 2 * index && lesser(a, b) < 2 * index + 2;
}

/* No axis parts the two: neither of the grid's, nor the one across the line. */
static bool enters(Spot from, Spot to, bmz_cell cell) {
    const Spot way = way_between(from, to);
    return llabs(cross(way, way_between(from, centre_of(cell)))) < abs(way.row) + abs(way.col) &&
           overlaps(from.row, to.row, cell.row) && overlaps(from.col, to.col, cell.col);
}

/* Each cell answers for its inside, its top and left sides, and the corner between those. */
static bool stops(const Model *model, Spot from, Spot to, bmz_cell cell, bool may_squeeze) {
    const Spot corner = {2 * cell.row, 2 * cell.col}, in = way_between(from, corner),
               out = way_between(corner, to);
    if (!may_squeeze && cross(in, out) == 0 && (int64_t)in.row * out.row + (int64_t)in.col * out.col > 0 &&
        is_pinch(model, corner))
        return true;
    if (model_is_floor(model, cell)) return false;
    if (in.row == 0 && out.row == 0)
        return overlaps(from.col, to.col, cell.col) && has_wall(model, corner, 1);
    if (in.col == 0 && out.col == 0)
        return overlaps(from.row, to.row, cell.row) && has_wall(model, corner, 3);
    return enters(from, to, cell);
}

bool line_is_clear(const Model *model, Spot from, Spot to, bool may_squeeze) {
    if (same_cell(from, to)) return model_is_floor(model, (bmz_cell){from.row / 2, from.col / 2});
    const int32_t down = to.row < from.row ? -1 : 1, across = to.col < from.col ? -1 : 1;
    for (int32_t row = from.row / 2; row != to.row / 2 + down; row += down)
        for (int32_t col = from.col / 2; col != to.col / 2 + across; col += across)
            if (stops(model, from, to, (bmz_cell){row, col}, may_squeeze)) return false;
    return true;
}

static bool touches_quarter(Spot way, int quarter) {
    return way.row * QUARTERS[quarter].row >= 0 && way.col * QUARTERS[quarter].col >= 0;
}

bool bend_squeezes(const Model *model, Spot before, Spot at, Spot after) {
    if (!is_corner(at) || !is_pinch(model, at)) return false;
    for (int quarter = 0; quarter < 4; quarter++)
        if (!has_wall(model, at, quarter) && touches_quarter(way_between(at, before), quarter) &&
            touches_quarter(way_between(at, after), quarter))
            return false;
    return true;
}

bool is_outer_corner(const Model *model, Spot spot, Spot *to_wall) {
    int walls = 0;
    for (int quarter = 0; quarter < 4; quarter++)
        if (has_wall(model, spot, quarter)) walls++, *to_wall = QUARTERS[quarter];
    return is_corner(spot) && walls == 1;
}

/* Narrows the ticks from *first to *last to those spent in that row or column. */
static void clip(int32_t from, int32_t way, int32_t index, int64_t ticks, int64_t *first, int64_t *last) {
    if (way == 0) return;
    const int64_t per_half = ticks / way, enters_at = (2 * (index + (way < 0)) - from) * per_half,
                  leaves_at = (2 * (index + (way > 0)) - from) * per_half;
    if (enters_at > *first) *first = enters_at;
    if (leaves_at < *last) *last = leaves_at;
}

long double line_cost(const Terrain *terrain, bmz_cell from, bmz_cell to) {
    const bmz_solver_options *rule = &terrain->rule;
    const Spot start = centre_of(from), way = way_between(start, centre_of(to));
    const int64_t ticks = (int64_t)greater(abs(way.row), 1) * greater(abs(way.col), 1);
    long double sum = 0;
    for (int32_t row = lesser(from.row, to.row); row <= greater(from.row, to.row); row++)
        for (int32_t col = lesser(from.col, to.col); col <= greater(from.col, to.col); col++) {
            int64_t first = 0, last = ticks;
            clip(start.row, way.row, row, ticks, &first, &last);
            clip(start.col, way.col, col, ticks, &first, &last);
            /* As with a step, the first cell is then free and the last is paid in full. */
            const bmz_cell cell = {row, col},
                           payer = rule->cost_rule == BMZ_COST_ENTER && same_cell(cell, from) ? to : cell;
            if (last > first)
                sum += (long double)(last - first) * terrain->costs[model_index(&terrain->model, payer)];
        }
    const long double height = rule->cell_height > 0 ? rule->cell_height : 1,
                      width = rule->cell_width > 0 ? rule->cell_width : 1;
    return sum / (long double)ticks * hypotl(height * (to.row - from.row), width * (to.col - from.col));
}

typedef struct Node {
    Spot spot;
    double length;
    bool is_target;
} Node;

/* `nodes` may be NULL. */
static size_t list_outer_corners(const Model *model, Node *nodes) {
    size_t count = 0;
    for (Spot spot = {2, 2}, to_wall; spot.row < 2 * model->rows; spot.row += 2)
        for (spot.col = 2; spot.col < 2 * model->cols; spot.col += 2) {
            if (!is_outer_corner(model, spot, &to_wall)) continue;
            if (nodes) nodes[count] = (Node){spot, INFINITY, false};
            count++;
        }
    return count;
}

size_t count_outer_corners(const Model *model) { return list_outer_corners(model, NULL); }

double taut_length(const Model *model, const bmz_cell *starts, size_t start_count, const bmz_cell *targets,
                   size_t target_count) {
    Node *open = zeroed(model_size(model) + start_count + target_count, sizeof *open);
    size_t count = list_outer_corners(model, open);
    for (size_t i = 0; i < start_count; i++) open[count++] = (Node){centre_of(starts[i]), 0, false};
    for (size_t i = 0; i < target_count; i++) open[count++] = (Node){centre_of(targets[i]), INFINITY, true};
    for (;;) {
        size_t nearest = 0;
        for (size_t i = 1; i < count; i++)
            if (open[i].length < open[nearest].length) nearest = i;
        const Node here = open[nearest];
        if (here.is_target || here.length == INFINITY) {
            free(open);
            return here.length;
        }
        open[nearest] = open[--count];
        for (size_t i = 0; i < count; i++) {
            const double length = here.length + span(here.spot, open[i].spot);
            if (length < open[i].length && line_is_clear(model, here.spot, open[i].spot, false))
                open[i].length = length;
        }
    }
}
