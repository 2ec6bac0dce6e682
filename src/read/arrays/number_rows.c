#include "read/arrays/number_rows.h"

#include "read/costs.h"
#include "read/header.h"
#include "read/numeral.h"

#include <float.h>

enum { ROWS_PER_REPORT = 256 };

typedef enum Named { NAMED_NOTHING, NAMED_WALL, NAMED_START, NAMED_TARGET } Named;

/* So that 0.1 names the float32 that prints as 0.1. */
static double rounded_to(int precision, double number) {
    if (precision == 0 || !isfinite(number)) return number;
    int exponent;
    const double fraction = frexp(number, &exponent);
    return ldexp(rint(ldexp(fraction, precision)), exponent - precision);
}

static bmz_status take_mark(const NumberRows *rows, const char *mark, const char *flag, double *number,
                            bmz_error *error) {
    *number = NAN;
    if (!mark) return BMZ_OK;
    if (strlen(mark) > LONGEST_NUMBER || !bmz_parse_real(mark, strlen(mark), number) || isnan(*number))
        return FAIL(error, BMZ_ERROR_ARGUMENT, "for an array, %s is a number", flag);
    *number = rounded_to(rows->form.precision, *number);
    return BMZ_OK;
}

static bmz_status take_options(NumberRows *rows, bmz_error *error) {
    const bmz_read_options *options = &rows->reader->options;
    WallNumbers *walls = &rows->walls;
    if (options->walls && !bmz_list_wall_numbers(&rows->maze->allocator, options->walls, walls))
        return FAIL_MEMORY(error);
    if (walls->has_other)
        return FAIL(error, BMZ_ERROR_ARGUMENT,
                    "for an array, --walls is a list of numbers, such as 12,13 or nan");
    for (size_t i = 0; i < walls->sorted.count; i++)
        walls->sorted.items[i] = rounded_to(rows->form.precision, walls->sorted.items[i]);
    const double no_data = rows->form.no_data = rounded_to(rows->form.precision, rows->form.no_data);
    rows->no_data_as_float = no_data == trunc(no_data) ? no_data : rounded_to(FLT_MANT_DIG, no_data);
    TRY(take_mark(rows, options->start_mark, "--start-mark", &rows->start, error));
    TRY(take_mark(rows, options->target_mark, "--target-mark", &rows->target, error));
    if (rows->start == rows->target || (options->start_mark && bmz_is_wall_number(walls, rows->start)) ||
        (options->target_mark && bmz_is_wall_number(walls, rows->target)))
        return FAIL(error, BMZ_ERROR_ARGUMENT,
                    "--walls, --start-mark and --target-mark need different numbers");
    rows->names_numbers =
        options->walls || options->start_mark || options->target_mark || rows->form.has_no_data;
    return BMZ_OK;
}

/* The lowest float is a usual value for no data, and programs print it to as few as six digits. */
static inline bool is_no_data(const NumberRows *rows, double number) {
    const double no_data = rows->form.no_data;
    if (!rows->form.has_no_data) return false;
    if (isnan(number)) return isnan(no_data);
    return number == no_data || number == rows->no_data_as_float ||
           (fabs(number) > 3.4e38 && fabs(number / no_data - 1) < 1e-5);
}

static inline Named name_of_number(NumberRows *rows, double number) {
    if (number == rows->start) return NAMED_START;
    if (number == rows->target) return NAMED_TARGET;
    if (rows->reader->options.walls && bmz_is_wall_number(&rows->walls, number))
        rows->saw_named_wall = true;
    else if (is_no_data(rows, number))
        rows->saw_no_data = true;
    else
        return NAMED_NOTHING;
    return NAMED_WALL;
}

static bool mark_if_named(const NumberRows *rows, Named named, int32_t col) {
    if (named != NAMED_START && named != NAMED_TARGET) return true;
    return add_mark(rows->maze, named == NAMED_START ? BMZ_END_START : BMZ_END_TARGET,
                    (bmz_cell){rows->row, col});
}

typedef struct NumberName {
    char text[32];
} NumberName;

/* With the fewest digits that --walls takes for the same number, and a point whatever the locale. */
static NumberName written(const NumberRows *rows, double number) {
    NumberName name = {"nan"};
    for (int digits = 6; digits <= 17 && !isnan(number); digits++) {
        snprintf(name.text, sizeof name.text, "%.*g", digits, number);
        char *comma = strchr(name.text, ',');
        if (comma) *comma = '.';
        double parsed;
        if (bmz_parse_real(name.text, strlen(name.text), &parsed) &&
            rounded_to(rows->form.precision, parsed) == number)
            break;
    }
    return name;
}

static bmz_status fail_number(const NumberRows *rows, int32_t col, bmz_error *error) {
    const double number = rows->numbers[col];
    const CellName cell = name_of(rows->maze->notation, (bmz_cell){rows->row, col});
    const NumberName name = written(rows, number);
    if (rows->reader->options.costs)
        return FAIL_AT(error, rows->line, 0, "cell %s, '%s', %s", cell.text, name.text,
                       bmz_cost_fault(rows->maze, number));
    if (rows->reader->options.walls)
        return FAIL_AT(
            error, rows->line, 0,
            "cell %s, '%s', is no whole number: give --costs if the numbers are costs, or add it to "
            "--walls",
            cell.text, name.text);
    if (rows->form.may_be_drawn)
        return FAIL_AT(
            error, rows->line, 0,
            "cell %s, '%s', is neither 0 nor 1: give --costs if the numbers are costs, --walls N to "
            "name those that block, or --walls dark if this is a picture",
            cell.text, name.text);
    return FAIL_AT(
        error, rows->line, 0,
        "cell %s, '%s', is neither 0 nor 1: give --costs if the numbers are costs, --walls %s if it "
        "blocks, or --start-mark or --target-mark if it is an end",
        cell.text, name.text, name.text);
}

static bmz_status put_costs(NumberRows *rows, bmz_error *error) {
    double *costs = rows->numbers;
    const int32_t cols = rows->maze->grid->cols;
    for (int32_t col = 0; rows->names_numbers && col < cols; col++) {
        const Named named = name_of_number(rows, costs[col]);
        if (named == NAMED_NOTHING) continue;
        if (!mark_if_named(rows, named, col)) return FAIL_MEMORY(error);
        costs[col] = named == NAMED_WALL ? INFINITY : 1;
    }
    /* The grid checks the costs as it takes them, so only a row that it refuses is looked at again. */
    uint64_t *floor = rows->reader->row.items;
    const bmz_status status = bmz_maze_put_costs(rows->maze, rows->row, costs, floor, error);
    for (int32_t col = 0; status == BMZ_ERROR_ARGUMENT && col < cols; col++)
        if (bmz_cost_fault(rows->maze, costs[col])) return fail_number(rows, col, error);
    TRY(status);
    for (size_t col = 0; !rows->saw_zero && (col = row_find(floor, (size_t)cols, col, false)) < (size_t)cols;
         col++)
        rows->saw_zero = costs[col] == 0;
    return BMZ_OK;
}

static bmz_status put_walls(NumberRows *rows, bmz_error *error) {
    bmz_grid *grid = rows->maze->grid;
    uint64_t *floor = rows->reader->row.items;
    const bool listed = rows->reader->options.walls != NULL;
    bool saw_one = false;
    memset(floor, 0, row_words((size_t)grid->cols) * sizeof *floor);
    for (int32_t col = 0; col < grid->cols; col++) {
        const double number = rows->numbers[col];
        const Named named = rows->names_numbers ? name_of_number(rows, number) : NAMED_NOTHING;
        bool is_wall = named == NAMED_WALL;
        if (named != NAMED_NOTHING) {
            if (!mark_if_named(rows, named, col)) return FAIL_MEMORY(error);
        } else if (listed) {
            if (!isfinite(number) || number != trunc(number)) return fail_number(rows, col, error);
        } else {
            is_wall = number == 1;
            saw_one |= is_wall;
            if (UNLIKELY(number != is_wall)) return fail_number(rows, col, error);
        }
        floor[col / 64] |= (uint64_t)!is_wall << col % 64;
    }
    rows->saw_one |= saw_one;
    return bmz_grid_put_row(grid, rows->row, floor) ? BMZ_OK : FAIL_MEMORY(error);
}

bmz_status bmz_put_number_row(NumberRows *rows, bmz_error *error) {
    const bmz_read_options *options = &rows->reader->options;
    TRY(options->costs ? put_costs(rows, error) : put_walls(rows, error));
    if (++rows->row % ROWS_PER_REPORT == 0 &&
        !carry_on(options->progress, (uint64_t)rows->row, (uint64_t)rows->maze->grid->rows))
        return FAIL_CANCELLED(error);
    return BMZ_OK;
}

static void add_notes(const NumberRows *rows) {
    const bmz_read_options *options = &rows->reader->options;
    bmz_maze *maze = rows->maze;
    if (rows->saw_zero) maze->wall_hint = ZERO_IS_A_WALL;
    if (rows->saw_one) {
        maze->wall_hint = ONE_MAY_BE_FLOOR;
        bmz_maze_note(maze, "walls are '1'; %s", maze->wall_hint);
    }
    if (rows->saw_no_data)
        bmz_maze_note(maze, "cells with no data, '%s', are walls", written(rows, rows->form.no_data).text);
    if (options->walls && *options->walls && !options->costs && !rows->saw_named_wall)
        bmz_maze_note(maze, "no cell is named by --walls, so every number is floor");
}

static bmz_status fill(NumberRows *rows, RowSource source, void *context, bmz_error *error) {
    bmz_maze *maze = rows->maze;
    TRY(take_options(rows, error));
    TRY(bmz_begin_grid(maze, rows->form.levels, rows->form.rows, rows->form.cols, error));
    const size_t cols = (size_t)rows->form.cols;
    rows->numbers = allocate(&maze->allocator, cols * sizeof *rows->numbers);
    if (!rows->numbers || !LIST_RESERVE(&maze->allocator, &rows->reader->row, row_words(cols)))
        return FAIL_MEMORY(error);
    maze->format = rows->form.format;
    maze->of_numbers = true;
    TRY(source(context, rows, error));
    add_notes(rows);
    return BMZ_OK;
}

bmz_status bmz_read_number_rows(bmz_reader *reader, bmz_maze *maze, ArrayForm form, RowSource source,
                                void *context, bmz_error *error) {
    NumberRows rows = {.reader = reader, .maze = maze, .form = form};
    const bmz_status status = fill(&rows, source, context, error);
    RELEASE_ALL(&maze->allocator, rows.numbers, rows.walls.sorted.items);
    return status;
}
