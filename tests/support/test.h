/* What every test file needs: cmocka, the library and a few assertions. */
#ifndef TESTS_SUPPORT_TEST_H
#define TESTS_SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <bitmaze/bitmaze.h>
#include <cmocka.h>

#ifdef _WIN32
#include <fcntl.h>
#define pipe(ends) _pipe(ends, 1 << 16, _O_BINARY)
static inline char *stpcpy(char *to, const char *text) { return strcpy(to, text) + strlen(text); }
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define TEST(name) static void name(void **state __attribute__((unused)))

/* For a file that claims a billion cells and has few. With 32 bits, the claim alone is too much. */
#define HUGE_CLAIM_ERROR (BMZ_MAX_CELLS >> 32 ? BMZ_ERROR_INPUT : BMZ_ERROR_LIMIT)

#define assert_ok(call) assert_int_equal(call, BMZ_OK)
#define assert_cell_equal(a, b)             \
    do {                                    \
        assert_int_equal((a).row, (b).row); \
        assert_int_equal((a).col, (b).col); \
    } while (0)
#define assert_contains(text, part)                                       \
    do {                                                                  \
        if (!strstr(text, part)) fail_msg("'%s' lacks '%s'", text, part); \
    } while (0)

/* The number of random rounds to run: a tenth with BITMAZE_TEST_QUICK=1, for emulators. */
int rounds(int usual);

/* Zeroed memory, never NULL. */
void *zeroed(size_t count, size_t item_size);

/* The options need no size. */
bmz_solver *solver_with(const bmz_grid *grid, bmz_solver_options options);

/* The error has this status, and a message of one printable line. */
void check_error(const bmz_error *error, bmz_status status);

#ifndef BMZ_GRID_GRID_H /* which has its own */
static inline bool same_cell(bmz_cell a, bmz_cell b) { return a.row == b.row && a.col == b.col; }
#endif

#endif
