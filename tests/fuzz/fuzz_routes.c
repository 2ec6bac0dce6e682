/* The ROUTE of bitmaze verify. An input is a byte of options, then the file. */
#include "fuzz/fuzz.h"
#include "parsing/flags.h"
#include "reading/claim.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

enum { SIDE = 12 };

/* The parser takes a path, so the bytes go to a file that has no name but its descriptor's. */
static void save(Tape tape, char *path, size_t room) {
    static FILE *file;
    if (!file) file = tmpfile();
    assert_non_null(file);
    assert_int_equal(pwrite(fileno(file), tape.data, tape.size, 0), tape.size);
    assert_int_equal(ftruncate(fileno(file), (off_t)tape.size), 0);
    snprintf(path, room, "/proc/self/fd/%d", fileno(file));
}

/* With no walls, a route is legal for as long as it stays on the grid and moves to a neighbour. */
static size_t legal_cells(const cli_claim *claim, bool diagonals) {
    for (size_t i = 0; i < claim->count; i++) {
        const bmz_cell cell = claim->cells[i];
        if (cell.row < 0 || cell.row >= SIDE || cell.col < 0 || cell.col >= SIDE) return i;
        if (i == 0) continue;
        const int rows = abs(cell.row - claim->cells[i - 1].row),
                  cols = abs(cell.col - claim->cells[i - 1].col);
        if (rows + cols != 1 && !(diagonals && rows == 1 && cols == 1)) return i;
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

static void walk(const cli_claim *claim, unsigned moves) {
    static const uint32_t rules[] = {[MOVES_FOUR] = 4, [MOVES_EIGHT] = 8, [MOVES_ANY] = BMZ_MOVES_ANY};
    const bmz_solver_options rule = {.size = sizeof rule, .moves = rules[moves]};
    bmz_grid *grid;
    bmz_solver *solver;
    assert_ok(bmz_grid_create(SIDE, SIDE, NULL, &grid, NULL));
    assert_ok(bmz_solver_create(grid, &rule, &solver, NULL));
    bmz_error error = {0};
    bmz_route route = {.size = sizeof route};
    const bmz_status status = moves == MOVES_ANY
                                  ? bmz_verify_polyline(solver, claim->polyline, claim->count, &route, &error)
                                  : bmz_verify(solver, claim->cells, claim->count, &route, &error);
    const size_t legal =
        moves == MOVES_ANY ? legal_positions(claim) : legal_cells(claim, moves == MOVES_EIGHT);
    assert_int_equal(failed(status, &error), legal == 0);
    if (legal > 0) {
        assert_int_equal(status, legal == claim->count ? BMZ_OK : BMZ_NO_PATH);
        assert_int_equal(route.steps, legal - 1);
        check_line(error.message);
    }
    bmz_solver_destroy(solver);
    bmz_grid_destroy(grid);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const bmz_cell starts[] = {{1, 1}, {0, 0}};
    Tape tape = {data, size};
    const unsigned options = draw(&tape, 5);
    const unsigned moves = options == 4 ? MOVES_ANY : options % 2 ? MOVES_EIGHT : MOVES_FOUR;
    const bmz_query query = {.size = sizeof query, .starts = starts, .start_count = 1 + options / 2 % 2};
    char path[64];
    save(tape, path, sizeof path);
    bmz_error error = {0};
    cli_claim claim;
    const bmz_status status = bmz_cli_read_claim(path, &query, moves, &claim, &error);
    if (failed(status, &error)) {
        assert_int_equal(status, BMZ_ERROR_INPUT);
    } else if (claim.count == 0) {
        assert_true(claim.no_path || claim.is_lone_number);
    } else {
        assert_in_range(claim.count, 1, size + 1);
        assert_true(!isnan(claim.length) && claim.tolerance >= 0 && claim.tolerance <= 0.5);
        walk(&claim, moves);
    }
    free(claim.cells);
    free(claim.polyline);
    return 0;
}
