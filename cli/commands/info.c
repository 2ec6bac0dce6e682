/* bitmaze info: how each maze of a file was read. */
#include "commands/run.h"
#include "commands/search.h"
#include "reading/extent.h"
#include "reading/mazes.h"

enum { MARKS_SHOWN = 8 };

typedef struct maze_facts {
    const char *format, *notes;
    cli_extent extent;
    bmz_query marks;
    bmz_region_counts counts;
    bool has_regions; /* a lattice has none, and only its floor is counted */
} maze_facts;

static uint64_t count_floor(const bmz_grid *grid) {
    const int32_t rows = bmz_grid_rows(grid), cols = bmz_grid_cols(grid);
    uint64_t count = 0;
    for (int32_t row = 0; row < rows; row++)
        for (int32_t col = 0; col < cols; col++) count += !bmz_grid_is_wall(grid, (bmz_cell){row, col});
    return count;
}

static bmz_status gather_facts(cli_input *input, maze_facts *facts, bmz_error *error) {
    bmz_maze *maze = input->maze;
    *facts = (maze_facts){
        .format = bmz_maze_format(maze),
        .extent = bmz_cli_extent(input),
        .marks = {.size = sizeof facts->marks},
        .counts = {.size = sizeof facts->counts},
    };
    /* One at a time, since a maze may lack either. */
    for (bmz_end end = BMZ_END_START; end <= BMZ_END_TARGET; end++)
        if (bmz_maze_ends(maze, end, &facts->marks, error) == BMZ_ERROR_MEMORY) return BMZ_ERROR_MEMORY;
    facts->notes = bmz_maze_notes(maze);

    bmz_solver *solver;
    bmz_status status = bmz_cli_create_solver(input, &solver, error);
    if (status != BMZ_OK) return status;
    status = bmz_regions(solver, NULL, &facts->counts, error);
    bmz_solver_destroy(solver);
    facts->has_regions = status != BMZ_ERROR_UNSUPPORTED;
    if (facts->has_regions) return status;
    /* The floor of a large unit is where it fits, which only the search for regions counts. */
    if (input->arguments->flags[FLAG_SIZE].count > 1) return status;
    facts->counts.floor_cells = count_floor(bmz_maze_grid(maze));
    return BMZ_OK;
}

static void put_count(cli_output *out, const char *label, uint64_t count) {
    put_text(out, label);
    put_integer(out, count);
}

static void put_text_marks(cli_output *out, const char *label, const bmz_cell *cells, size_t count) {
    put_text(out, label);
    if (count == 0) put_text(out, " none");
    for (size_t i = 0; i < count && i < MARKS_SHOWN; i++) {
        put_char(out, ' ');
        put_text(out, bmz_cli_name(cells[i]).text);
    }
    if (count > MARKS_SHOWN) {
        put_count(out, " and ", count - MARKS_SHOWN);
        put_text(out, " more");
    }
}

static void put_text_facts(cli_output *out, const maze_facts *facts) {
    put_text(out, "format: ");
    put_text(out, facts->format);
    if (facts->extent.levels) put_count(out, "\nlevels: ", (uint64_t)facts->extent.levels);
    put_count(out, "\nrows: ", (uint64_t)facts->extent.rows);
    put_count(out, "\ncolumns: ", (uint64_t)facts->extent.cols);
    put_count(out, "\nfloor cells: ", facts->counts.floor_cells);
    put_text_marks(out, "\nstart:", facts->marks.starts, facts->marks.start_count);
    put_text_marks(out, "\ntarget:", facts->marks.targets, facts->marks.target_count);
    if (facts->has_regions) {
        put_count(out, "\nregions: ", facts->counts.regions);
        put_count(out, "\nlargest region: ", facts->counts.largest);
    }
    if (*facts->notes) put_text(out, "\nnotes: ");
    put_text(out, facts->notes);
    put_char(out, '\n');
}

static void put_json_marks(cli_output *out, const char *key, const bmz_cell *cells, size_t count) {
    put_text(out, key);
    put_char(out, '[');
    for (size_t i = 0; i < count; i++) {
        if (i > 0) put_char(out, ',');
        bmz_cli_put_json_cell(out, cells[i]);
    }
    put_char(out, ']');
}

static void put_json_facts(cli_output *out, const maze_facts *facts) {
    put_text(out, "{\"format\":");
    bmz_cli_put_json_string(out, facts->format);
    if (facts->extent.levels) put_count(out, ",\"levels\":", (uint64_t)facts->extent.levels);
    put_count(out, ",\"rows\":", (uint64_t)facts->extent.rows);
    put_count(out, ",\"cols\":", (uint64_t)facts->extent.cols);
    put_count(out, ",\"floor_cells\":", facts->counts.floor_cells);
    put_json_marks(out, ",\"starts\":", facts->marks.starts, facts->marks.start_count);
    put_json_marks(out, ",\"targets\":", facts->marks.targets, facts->marks.target_count);
    if (facts->has_regions) {
        put_count(out, ",\"regions\":", facts->counts.regions);
        put_count(out, ",\"largest_region\":", facts->counts.largest);
    } else {
        put_text(out, ",\"regions\":null,\"largest_region\":null");
    }
    put_text(out, ",\"notes\":");
    bmz_cli_put_json_string(out, facts->notes);
    put_text(out, "}\n");
}

static bmz_status report_maze(cli_input *input, bmz_error *error) {
    maze_facts facts;
    bmz_status status = gather_facts(input, &facts, error);
    if (status != BMZ_OK) return status;
    cli_output *out = bmz_cli_stdout();
    if (input->arguments->flags[FLAG_JSON].given) {
        put_json_facts(out, &facts);
    } else {
        if (input->mazes_read > 1) put_char(out, '\n');
        put_text_facts(out, &facts);
    }
    return BMZ_OK;
}

cli_exit bmz_cli_info(const cli_arguments *arguments) { return bmz_cli_each_maze(arguments, report_maze); }
