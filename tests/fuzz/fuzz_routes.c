/* The ROUTE of bitmaze verify. An input is a byte of options, then the file. */
#include "fuzz/fuzz.h"
#include "reading/claim.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

enum { LEVELS = 3, SIDE = 12 };

typedef struct Setting {
    uint32_t moves, wrap;
    size_t start_count;
} Setting;

/* The parser takes a path, so the bytes go to a file that has no name but its descriptor's. */
static void save(Tape tape, char *path, size_t room) {
    static FILE *file;
    if (!file) file = tmpfile();
    assert_non_null(file);
    assert_int_equal(pwrite(fileno(file), tape.data, tape.size, 0), tape.size);
    assert_int_equal(ftruncate(fileno(file), (off_t)tape.size), 0);
    snprintf(path, room, "/proc/self/fd/%d", fileno(file));
}

static int32_t gap_between(int32_t a, int32_t b, bool wraps) {
    return wraps && abs(a - b) == SIDE - 1 ? 1 : abs(a - b);
}

/* With no walls, a route is legal for as long as it stays on the grid and moves to a neighbour. */
static size_t legal_cells(const cli_claim *claim, const bmz_grid *grid, Setting setting) {
    for (size_t i = 0; i < claim->count; i++) {
        const bmz_cell cell = claim->cells[i];
        if (cell.row < 0 || cell.row >= bmz_grid_rows(grid) || cell.col < 0 || cell.col >= SIDE) return i;
        if (i == 0) continue;
        const bmz_cell last = claim->cells[i - 1];
        const int32_t levels = abs(cell.row / SIDE - last.row / SIDE),
                      rows = gap_between(cell.row % SIDE, last.row % SIDE, setting.wrap),
                      cols = gap_between(cell.col, last.col, setting.wrap);
        if (levels + rows + cols != 1 && !(setting.moves == 8 && rows == 1 && cols == 1)) return i;
    }
    return claim->count;
}

static bool is_on_halves(double number) {
    return number >= -0.5 && number <= SIDE - 0.5 && 2 * number == floor(2 * number);
}

/* With no walls, a polyline is legal for as long as it moves, and keeps to the halves of the grid. */
static size_t legal_positions(const cli_claim *claim) {
    for (size_t i = 0; i < claim->count; i++) {
        const bmz_position *at = &claim->polyline[i];
        if (!is_on_halves(at->row) || !is_on_halves(at->col)) return i;
        if (i == 0 ? at->row != floor(at->row) || at->col != floor(at->col)
                   : at->row == at[-1].row && at->col == at[-1].col)
            return i;
    }
    return claim->count;
}

static void walk(const cli_claim *claim, const bmz_grid *grid, Setting setting) {
    const bmz_solver_options rule = {.size = sizeof rule, .moves = setting.moves, .wrap = setting.wrap};
    const bool any_angle = setting.moves == BMZ_MOVES_ANY;
    bmz_solver *solver;
    assert_ok(bmz_solver_create(grid, &rule, &solver, NULL));
    bmz_error error = {0};
    bmz_route route = {.size = sizeof route};
    const bmz_status status = any_angle
                                  ? bmz_verify_polyline(solver, claim->polyline, claim->count, &route, &error)
                                  : bmz_verify(solver, claim->cells, claim->count, &route, &error);
    const size_t legal = any_angle ? legal_positions(claim) : legal_cells(claim, grid, setting);
    assert_int_equal(failed(status, &error), legal == 0);
    if (legal > 0) {
        assert_int_equal(status, legal == claim->count ? BMZ_OK : BMZ_NO_PATH);
        assert_int_equal(route.steps, legal - 1);
        check_line(error.message);
    }
    bmz_solver_destroy(solver);
}

static void read_and_walk(Tape tape, const bmz_grid *grid, Setting setting) {
    static const bmz_cell starts[] = {{1, 1}, {0, 0}};
    const bmz_query query = {.size = sizeof query, .starts = starts, .start_count = setting.start_count};
    const int32_t period = setting.wrap ? SIDE : 0;
    const cli_compass compass = {.spoiler = setting.moves == 6 ? "a volume" : NULL,
                                 .keypad = setting.moves == 8,
                                 .period = {period, period}};
    char path[64];
    save(tape, path, sizeof path);
    bmz_error error = {0};
    cli_claim claim;
    const bmz_status status =
        bmz_cli_read_claim(path, &query, setting.moves == BMZ_MOVES_ANY ? NULL : &compass, &claim, &error);
    if (failed(status, &error)) {
        assert_int_equal(status, BMZ_ERROR_INPUT);
    } else if (claim.count == 0) {
        assert_true(claim.no_path || claim.is_lone_number);
    } else {
        assert_in_range(claim.count, 1, tape.size + 2);
        assert_true(!isnan(claim.length) && claim.tolerance >= 0 && claim.tolerance <= 0.5);
        walk(&claim, grid, setting);
    }
    free(claim.cells);
    free(claim.polyline);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const Setting settings[] = {
        {4, 0, 1}, {8, 0, 1}, {4, 0, 2}, {8, 0, 2}, {BMZ_MOVES_ANY, 0, 1}, {8, BMZ_WRAP_BOTH, 1}, {6, 0, 1}};
    Tape tape = {data, size};
    const Setting setting = settings[draw(&tape, sizeof settings / sizeof *settings)];
    bmz_volume *volume = NULL;
    bmz_grid *flat = NULL;
    assert_ok(setting.moves == 6 ? bmz_volume_create(LEVELS, SIDE, SIDE, NULL, &volume, NULL)
                                 : bmz_grid_create(SIDE, SIDE, NULL, &flat, NULL));
    bmz_cli_notation.volume = volume;
    read_and_walk(tape, volume ? bmz_volume_grid(volume) : flat, setting);
    bmz_volume_destroy(volume);
    bmz_grid_destroy(flat);
    return 0;
}
