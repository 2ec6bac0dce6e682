#include "support/test.h"

int rounds(int usual) {
    const char *quick = getenv("BITMAZE_TEST_QUICK");
    return quick && strcmp(quick, "1") == 0 ? (usual + 9) / 10 : usual;
}

void *zeroed(size_t count, size_t item_size) {
    void *block = calloc(count ? count : 1, item_size);
    if (!block) abort();
    return block;
}

void check_error(const bmz_error *error, bmz_status status) {
    assert_int_equal(error->status, status);
    assert_in_range(strnlen(error->message, sizeof error->message), 1, sizeof error->message - 1);
    for (const char *c = error->message; *c; c++) assert_true((unsigned char)*c >= ' ' && *c != 0x7f);
}

bmz_solver *solver_with(const bmz_grid *grid, bmz_solver_options options) {
    options.size = sizeof options;
    bmz_solver *solver = NULL;
    bmz_error error;
    if (bmz_solver_create(grid, &options, &solver, &error) != BMZ_OK) fail_msg("%s", error.message);
    return solver;
}
