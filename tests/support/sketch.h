/* Small maps that a test spells out, and the lengths on them. */
#ifndef TESTS_SUPPORT_SKETCH_H
#define TESTS_SUPPORT_SKETCH_H

#include "support/reference.h"

/* With 0 levels it is flat. `cells` has a character for each: '#' for a wall, a digit for a cost, or '.'.
 * Spaces are skipped, and the cells after its end are floor. */
bmz_grid *sketch_grid(int32_t levels, int32_t rows, int32_t cols, const char *cells);

/* On a solver of its own; -1 for no path. */
double sketch_length(const bmz_grid *grid, bmz_solver_options options, bmz_cell start, bmz_cell target);

/* The call has that status, and fills a `bmz_error error` with a message that has those words. */
#define assert_fails(call, status, words)      \
    do {                                       \
        bmz_error error = {0};                 \
        assert_int_equal(call, status);        \
        check_error(&error, status);           \
        assert_contains(error.message, words); \
    } while (0)

#endif
