/* Along a row, the squared distance to the wall of one column is a parabola. Any two cross once, so their
 * lower envelope is found in one pass with a stack (Meijster, Roerdink and Hesselink, 2000). Nothing is
 * rounded. */
#include "grid/to_walls.h"

bool bmz_to_walls_begin(ToWalls *scan, const bmz_grid *grid, Box box, int32_t reach) {
    const Box around = box_on_grid(grid, box_grown(box, reach));
    const size_t cols = (size_t)box_cols(around);
    *scan = (ToWalls){.box = box, .reach = reach};
    scan->nearest = allocate(&grid->allocator, cols * (sizeof *scan->nearest + sizeof *scan->squared));
    if (scan->nearest && bmz_depths_begin(&scan->depths, grid, grid->soft, around)) {
        scan->squared = (int64_t *)(scan->nearest + cols);
        return true;
    }
    bmz_release(&grid->allocator, scan->nearest);
    return false;
}

static inline int64_t squared_from(const Nearness *column, int64_t col) {
    return column->squared_depth + (col - column->col) * (col - column->col);
}

static size_t find_envelope(const ToWalls *scan) {
    const Box around = scan->depths.box;
    Nearness *stack = scan->nearest;
    size_t count = 0;
    for (int32_t col = around.left; col <= around.right; col++) {
        const int64_t depth = scan->depths.of_row[col - around.left];
        if (depth > scan->reach) continue;
        Nearness next = {depth * depth, col, scan->box.left};
        while (count > 0 && squared_from(&next, stack[count - 1].first) <
                                squared_from(&stack[count - 1], stack[count - 1].first))
            count--;
        if (count > 0) {
            const Nearness *last = &stack[count - 1];
            const int64_t tie =
                (squared_from(&next, 0) - squared_from(last, 0)) / (2 * (int64_t)(col - last->col));
            if (tie >= scan->box.right) continue;
            next.first = (int32_t)tie + 1;
        }
        stack[count++] = next;
    }
    return count;
}

void bmz_to_walls_move_to(ToWalls *scan, int32_t row) {
    bmz_depths_move_to(&scan->depths, row);
    size_t count = find_envelope(scan);
    for (int32_t col = scan->box.right; col >= scan->box.left; col--) {
        scan->squared[col - scan->box.left] =
            count > 0 ? squared_from(&scan->nearest[count - 1], col) : NO_WALL_NEAR;
        count -= count > 0 && scan->nearest[count - 1].first == col;
    }
}
