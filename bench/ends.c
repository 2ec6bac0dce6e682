#include "ends.h"

enum { LONGEST_WALK = 10 };

void bmz_bench_far_ends(Course *course) {
    const size_t cells = course->rows * course->cols, quarter = cells / 4;
    uint64_t random = 1;
    for (size_t i = 0; i < QUERIES; i++) {
        course->starts[i] = bmz_bench_any_floor(course, 0, quarter, &random);
        course->targets[i] = bmz_bench_any_floor(course, cells - quarter, quarter, &random);
    }
}

void bmz_bench_crossing_ends(Course *course) {
    bmz_bench_far_ends(course);
    for (size_t i = 1; i < QUERIES; i += 2) {
        const bmz_cell start = course->starts[i];
        course->starts[i] = course->targets[i];
        course->targets[i] = start;
    }
}

/* It never turns straight back, so it stops at a dead end. */
static bmz_cell walk(const Course *course, bmz_cell cell, size_t steps, uint64_t *random) {
    static const bmz_cell moves[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    bmz_cell previous = cell;
    for (size_t step = 0; step < steps; step++) {
        const size_t first = random_below(random, 4);
        for (size_t turn = 0; turn < 4; turn++) {
            const bmz_cell move = moves[(first + turn) % 4],
                           next = {cell.row + move.row, cell.col + move.col};
            if (bmz_grid_is_wall(course->grid, next) || same_cell(next, previous)) continue;
            previous = cell;
            cell = next;
            break;
        }
    }
    return cell;
}

void bmz_bench_near_ends(Course *course) {
    uint64_t random = 1;
    for (size_t i = 0; i < QUERIES;) {
        course->starts[i] = bmz_bench_any_floor(course, 0, course->rows * course->cols, &random);
        course->targets[i] = walk(course, course->starts[i], 1 + i % LONGEST_WALK, &random);
        if (!same_cell(course->starts[i], course->targets[i])) i++;
    }
}
