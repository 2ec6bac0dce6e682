/* Arrays, rasters and BMP through the library: truncation, failed allocations, false sizes and cancelling. */
#include "support/allocator.h"

#include <stdio.h>

/* Each holds the same three rows of three cells, and perhaps further columns. */
typedef struct Sample {
    const char *name, *format;
    bool costs;
} Sample;

static const Sample SAMPLES[] = {
    {"arrays/grid.npy", "npy", false},      {"arrays/columns_first.npy", "npy", true},
    {"arrays/raster.asc", "esri", true},    {"arrays/raster.tif", "tiff", true},
    {"arrays/tiles_big.tif", "tiff", true}, {"arrays/lowest_float.tif", "tiff", true},
    {"arrays/mask.tif", "tiff", false},     {"arrays/drawn.tif", "tiff", false},
    {"arrays/fax.tif", "tiff", false},      {"formats/hook.bmp", "bmp", false},
    {"formats/palette.bmp", "bmp", false},  {"formats/runs8.bmp", "bmp", false},
    {"formats/runs4.bmp", "bmp", false},    {"formats/masks_top_down.bmp", "bmp", false},
};

typedef struct File {
    const Sample *sample;
    char bytes[4096];
    size_t size;
} File;

static File file_of(const Sample *sample) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", CASES_FOLDER, sample->name);
    FILE *stream = fopen(path, "rb");
    assert_non_null(stream);
    File file = {.sample = sample};
    file.size = fread(file.bytes, 1, sizeof file.bytes, stream);
    fclose(stream);
    return file;
}

static bool is_built_in(const Sample *sample) { return strstr(bmz_formats(), sample->format) != NULL; }

static bmz_status load(const void *bytes, size_t size, bmz_read_options options, bmz_maze **maze,
                       bmz_error *error) {
    void *exact = memcpy(zeroed(size, 1), bytes, size);
    const bmz_source source = {.size = sizeof source, .data = exact, .data_size = size};
    options.size = sizeof options;
    bmz_reader *reader;
    *maze = NULL;
    bmz_status status = bmz_reader_create(&source, &options, &reader, error);
    if (status == BMZ_OK) status = bmz_reader_next(reader, maze, error);
    bmz_reader_destroy(reader);
    free(exact);
    return status;
}

static bmz_status load_and_check(const bmz_allocator *allocator, void *context, bmz_error *error) {
    const File *file = context;
    bmz_maze *maze;
    const bmz_read_options options = {.allocator = allocator, .costs = file->sample->costs};
    const bmz_status status = load(file->bytes, file->size, options, &maze, error);
    if (status != BMZ_OK) return status;
    const bmz_grid *grid = bmz_maze_grid(maze);
    assert_string_equal(bmz_maze_format(maze), file->sample->format);
    assert_int_equal(bmz_grid_rows(grid), 3);
    for (int32_t i = 0; i < 9; i++)
        assert_int_equal(bmz_grid_is_wall(grid, (bmz_cell){i / 3, i % 3}), i == 1 || i == 4);
    assert_true(bmz_grid_cost(grid, (bmz_cell){1, 2}) == (file->sample->costs ? 2 : 1));
    bmz_maze_destroy(maze);
    return BMZ_OK;
}

TEST(each_allocation_fails_or_the_package_is_named) {
    for (const Sample *sample = SAMPLES; sample < SAMPLES + COUNT_OF(SAMPLES); sample++) {
        File file = file_of(sample);
        bmz_error error;
        assert_int_equal(load_and_check(NULL, &file, &error),
                         is_built_in(sample) ? BMZ_OK : BMZ_ERROR_UNSUPPORTED);
        if (is_built_in(sample))
            fail_each_allocation(load_and_check, &file);
        else
            assert_contains(error.message, strcmp(sample->format, "bmp") == 0 ? "libstb-dev" : "libtiff-dev");
    }
}

TEST(a_cut_file_is_refused_unless_every_cell_is_there) {
    for (const Sample *sample = SAMPLES; sample < SAMPLES + COUNT_OF(SAMPLES); sample++) {
        if (!is_built_in(sample)) continue;
        /* Until its signature or its third key is whole, a file may be a text maze. */
        const size_t shortest = strcmp(sample->format, "esri") == 0 ? 25 : 10;
        for (File file = file_of(sample); file.size >= shortest; file.size--) {
            bmz_error error;
            if (load_and_check(NULL, &file, &error) != BMZ_OK) check_error(&error, BMZ_ERROR_INPUT);
        }
    }
}

#define NPY_OF(shape) "\x93NUMPY\1\0\x3c\0{'descr':'|u1','fortran_order':False,'shape':" shape "}\n"

/* The caller frees it. */
static char *with_cells(const char *header, size_t header_size, size_t cells) {
    char *bytes = memcpy(zeroed(header_size + cells, 1), header, header_size);
    for (size_t i = 0; i < cells; i++) bytes[header_size + i] = i % 2 ? ' ' : '1';
    return bytes;
}

static void check_claim(const char *header, size_t header_size, const char *cause) {
    enum { SOME_ROWS = 200000 };
    char *bytes = with_cells(header, header_size, SOME_ROWS);
    Ledger ledger = {0};
    const bmz_allocator allocator = ledger_allocator(&ledger);
    bmz_maze *maze;
    bmz_error error;
    const bmz_read_options options = {.allocator = &allocator, .costs = 1};
    assert_int_equal(load(bytes, header_size + SOME_ROWS, options, &maze, &error), HUGE_CLAIM_ERROR);
    assert_contains(error.message, error.status == BMZ_ERROR_INPUT ? cause : "limit");
    assert_true(ledger.bytes < 1 << 21);
    free(bytes);
}

TEST(a_size_that_is_only_claimed_takes_no_memory) {
    static const char npy[] = NPY_OF("(30000,30000)"), esri[] = "ncols 30000\nnrows 30000\ncellsize 1\n",
                      bmp[] = "BM\0\0\0\0\0\0\0\0\x1a\0\0\0\x0c\0\0\0\x30\x75\x30\x75\1\0\x18\0";
    check_claim(npy, sizeof npy - 1, "cut short");
    check_claim(esri, sizeof esri - 1, "too few");
    if (BITMAZE_HAVE_BMP) check_claim(bmp, sizeof bmp - 1, "cut short");
}

static bool cancel(void *context, uint64_t done, uint64_t total) {
    (void)context, (void)done, (void)total;
    return false;
}

TEST(a_long_read_can_be_cancelled) {
    static const char header[] = NPY_OF("( 1000,    2)");
    char *bytes = with_cells(header, sizeof header - 1, 2000);
    const bmz_progress progress = {.report = cancel};
    bmz_maze *maze;
    const bmz_read_options options = {.progress = &progress, .costs = 1};
    assert_int_equal(load(bytes, sizeof header - 1 + 2000, options, &maze, NULL), BMZ_ERROR_CANCELLED);
    free(bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_allocation_fails_or_the_package_is_named),
        cmocka_unit_test(a_cut_file_is_refused_unless_every_cell_is_there),
        cmocka_unit_test(a_size_that_is_only_claimed_takes_no_memory),
        cmocka_unit_test(a_long_read_can_be_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
