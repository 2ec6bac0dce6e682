/* Making a grid or a volume from the caller's arrays. */
#include <bitmaze/volume.h>

#include "grid/costs.h"
#include "simd/kernels.h"

/* A row of the caller's costs as the grid takes them: where they lie, or else in `room`. */
static const double *row_of_costs(const bmz_grid_options *options, size_t first, size_t cols, double *room) {
    if (options->costs && !options->nan_is_wall) return options->costs + first;
    if (options->costs)
        memcpy(room, options->costs + first, cols * sizeof *room);
    else
        for (size_t col = 0; col < cols; col++) room[col] = options->float_costs[first + col];
    for (size_t col = 0; options->nan_is_wall && col < cols; col++)
        room[col] = isnan(room[col]) ? 0 : room[col];
    return room;
}

static bmz_status fill_costs(bmz_grid *grid, const bmz_grid_options *options, uint64_t *bits,
                             bmz_error *error) {
    const size_t cols = (size_t)grid->cols;
    double *room = allocate(&grid->allocator, cols * sizeof *room);
    bmz_status status = room ? BMZ_OK : FAIL_MEMORY(error);
    for (int32_t row = 0; status == BMZ_OK && row < grid->rows; row++)
        status =
            bmz_grid_put_costs(grid, row, row_of_costs(options, (size_t)row * cols, cols, room), bits, error);
    bmz_release(&grid->allocator, room);
    return status;
}

static bmz_status fill(bmz_grid *grid, const bmz_grid_options *options, uint64_t *bits, bmz_error *error) {
    if (options->costs || options->float_costs) return fill_costs(grid, options, bits, error);
    const size_t cols = (size_t)grid->cols, words = row_words(cols);
    const uint8_t *bytes = options->walls ? options->walls : options->floor;
    const Kernels *kernels = bmz_kernels();
    for (int32_t row = 0; row < grid->rows; row++) {
        if (bytes) kernels->pack_at_least(bytes + (size_t)row * cols, cols, 1, bits);
        if (!options->floor)
            for (size_t i = 0; i < words; i++) bits[i] = bytes ? ~bits[i] : UINT64_MAX;
        if (!bmz_grid_put_row(grid, row, bits)) return FAIL_MEMORY(error);
    }
    return BMZ_OK;
}

static bmz_status adopt_options(bmz_grid_options *given, const bmz_grid_options *options,
                                bmz_allocator *allocator, bmz_error *error) {
    TRY(adopt(given, sizeof *given, options, error));
    *allocator = allocator_or_default(given->allocator);
    if (!!given->walls + !!given->floor + !!given->costs + !!given->float_costs <= 1) return BMZ_OK;
    return FAIL(error, BMZ_ERROR_ARGUMENT, "give just one of walls, floor, costs and float_costs");
}

static bmz_status fill_or_destroy(bmz_grid *grid, const bmz_grid_options *options, bmz_error *error) {
    uint64_t *bits = bmz_allocate_zeroed(&grid->allocator, row_words((size_t)grid->cols) * sizeof *bits);
    const bmz_status status = bits ? fill(grid, options, bits, error) : FAIL_MEMORY(error);
    bmz_release(&grid->allocator, bits);
    if (status != BMZ_OK) bmz_grid_destroy(grid);
    return status;
}

bmz_status bmz_grid_create(int32_t rows, int32_t cols, const bmz_grid_options *options, bmz_grid **grid,
                           bmz_error *error) {
    *grid = NULL;
    bmz_grid_options given;
    bmz_allocator allocator;
    bmz_grid *made;
    TRY(adopt_options(&given, options, &allocator, error));
    TRY(bmz_grid_begin(&allocator, rows, cols, &made, error));
    TRY(fill_or_destroy(made, &given, error));
    *grid = made;
    return BMZ_OK;
}

bmz_status bmz_volume_create(int32_t levels, int32_t rows, int32_t cols, const bmz_grid_options *options,
                             bmz_volume **volume, bmz_error *error) {
    *volume = NULL;
    bmz_grid_options given;
    bmz_allocator allocator;
    bmz_grid *made;
    TRY(adopt_options(&given, options, &allocator, error));
    TRY(bmz_volume_begin(&allocator, levels, rows, cols, &made, error));
    TRY(fill_or_destroy(made, &given, error));
    *volume = bmz_grid_volume(made);
    return BMZ_OK;
}
