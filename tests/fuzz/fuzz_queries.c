/* Lists of queries, cells or links, Moving AI scenarios, and tables of initial values. An input is a byte
 * that picks the map's size, then the file. */
#include "fuzz/fuzz.h"

#include <math.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Tape tape = {data, size};
    const int32_t sides = (int32_t)draw(&tape, 256);
    const bmz_grid_options options = {.size = sizeof options, .allocator = &CAPPED_ALLOCATOR};
    const bmz_source source = source_of(tape);
    bmz_grid *grid;
    bmz_query_reader *reader;
    bmz_volume *volume = NULL;
    if (sides % 2) {
        assert_ok(bmz_volume_create(2, 2 + sides % 16 / 2, 4 + sides / 16, &options, &volume, NULL));
        grid = bmz_volume_grid(volume);
    } else {
        assert_ok(bmz_grid_create(3 + sides % 16, 4 + sides / 16, &options, &grid, NULL));
    }
    bmz_error error = {0};
    bmz_status status = bmz_query_reader_create(&source, grid, &reader, &error);
    bool open = !failed(status, &error);
    if (open && size % 3 == 0) assert_ok(bmz_query_reader_use_cells(reader, NULL));
    if (open && size % 6 == 1) assert_ok(bmz_query_reader_use_links(reader, NULL));
    for (uint64_t calls = 0, line = 0; open; calls++) {
        /* Each call uses up a line, so the list ends. */
        assert_true(calls <= size + 1);
        assert_true(bmz_query_reader_ready(reader));
        bmz_listed_query query = {.size = sizeof query};
        status = bmz_query_reader_next(reader, &query, &error);
        open = status == BMZ_OK || (failed(status, &error) && status == BMZ_ERROR_INPUT);
        if (!open) assert_int_equal(bmz_query_reader_next(reader, &query, NULL), BMZ_END);
        if (status != BMZ_OK) continue;
        assert_true(query.line > line);
        line = query.line;
        assert_true(!volume ||
                    (!bmz_grid_is_wall(grid, query.start) && !bmz_grid_is_wall(grid, query.target)));
        assert_true(query.length == -1 || (query.length >= 0 && isfinite(query.length)));
        assert_true(query.tolerance >= 0 && isfinite(query.tolerance));
    }
    bmz_query_reader_destroy(reader);
    double initial[18 * 19];
    if (!failed(bmz_read_initial(&source, grid, initial, &error), &error))
        for (int32_t i = 0; i < bmz_grid_rows(grid) * bmz_grid_cols(grid); i++)
            assert_true(!isnan(initial[i]));
    if (volume)
        bmz_volume_destroy(volume);
    else
        bmz_grid_destroy(grid);
    return 0;
}
