#include "read/text/thin.h"

#include "read/text/drawn_cells.h"
#include "read/text/roles.h"
#include "read/text/rows.h"
#include "read/text/ruling.h"
#include "read/text/titles.h"

/* The sides of the mazes in the two micromouse contests. */
enum { CLASSIC_MOUSE = 16, HALF_SIZE_MOUSE = 32 };

/* Under a mark, the bottom wall goes on, and an inner wall is open. */
static bool has_wall_above(const Drawing *drawing, size_t row, size_t col) {
    if (col >= drawing->across.cells) return false;
    const Side side = bmz_text_side_above(drawing, row, col);
    return side == SIDE_WALL || (side == SIDE_HIDDEN && row == drawing->down.cells);
}

static bool has_wall_left_of(const Drawing *drawing, size_t row, size_t col) {
    return row < drawing->down.cells && bmz_text_side_left_of(drawing, row, col) == SIDE_WALL;
}

/* Whether any wall reaches the top left corner of that cell. Before the first row or column, indexes wrap to
 * past the last. */
static bool has_wall_at_corner(const Drawing *drawing, size_t row, size_t col) {
    return has_wall_above(drawing, row, col) || has_wall_above(drawing, row, col - 1) ||
           has_wall_left_of(drawing, row, col) || has_wall_left_of(drawing, row - 1, col);
}

static uint32_t walled_exits(const Drawing *drawing, size_t row, size_t col) {
    return has_wall_above(drawing, row, col) * BMZ_EXIT_UP |
           has_wall_above(drawing, row + 1, col) * BMZ_EXIT_DOWN |
           has_wall_left_of(drawing, row, col) * BMZ_EXIT_LEFT |
           has_wall_left_of(drawing, row, col + 1) * BMZ_EXIT_RIGHT |
           has_wall_at_corner(drawing, row, col) * BMZ_EXIT_UP_LEFT |
           has_wall_at_corner(drawing, row, col + 1) * BMZ_EXIT_UP_RIGHT |
           has_wall_at_corner(drawing, row + 1, col) * BMZ_EXIT_DOWN_LEFT |
           has_wall_at_corner(drawing, row + 1, col + 1) * BMZ_EXIT_DOWN_RIGHT;
}

static uint32_t outward_exits(const bmz_grid *grid, bmz_cell cell) {
    uint32_t exits = 0;
    for (int way = 0; way < 4; way++) exits |= (uint32_t)!on_grid(grid, moved(cell, MOVES[way])) << way;
    return exits;
}

static bmz_status raise_walls(const Drawing *drawing) {
    bmz_maze *maze = drawing->text->maze;
    bmz_grid *grid = maze->grid;
    OuterWall *wall = &maze->outer_wall;
    wall->sought = wall->found = true;
    for (bmz_cell cell = {0, 0}; cell.row < grid->rows; cell.row++)
        for (cell.col = 0; cell.col < grid->cols; cell.col++) {
            const size_t row = (size_t)cell.row, col = (size_t)cell.col;
            const uint32_t walled = walled_exits(drawing, row, col);
            TRY(bmz_grid_set_exits(grid, cell, bmz_grid_exits(grid, cell) & ~walled, drawing->text->error));
            if (cell.row + 1 < grid->rows && bmz_text_side_above(drawing, row + 1, col) == SIDE_HIDDEN)
                bmz_maze_note(maze, "a symbol in place of '_' has no wall below it");
            if (!(outward_exits(grid, cell) & ~walled) || !is_floor(grid, cell)) continue;
            if (wall->opening_count < LISTED_OPENINGS) wall->openings[wall->opening_count] = cell;
            wall->opening_count++;
        }
    return BMZ_OK;
}

static bmz_status mark_as_micromouse(const Drawing *drawing) {
    const Text *text = drawing->text;
    bmz_maze *maze = text->maze;
    const int32_t side = maze->grid->rows;
    if (drawing->corner != 'o' || side != maze->grid->cols ||
        (side != CLASSIC_MOUSE && side != HALF_SIZE_MOUSE) || maze->starts.count || maze->targets.count ||
        maze->start_doubt.line || maze->target_doubt.line || maze->outer_wall.opening_count ||
        text->ends_line)
        return BMZ_OK;
    bmz_maze_note(maze,
                  "as for a micromouse, the start is at the bottom left and the targets are in the centre");
    for (int32_t i = 0; i < 5; i++) {
        const bmz_cell cell =
            i < 4 ? (bmz_cell){side / 2 - 1 + i / 2, side / 2 - 1 + i % 2} : (bmz_cell){side - 1, 0};
        if (is_floor(maze->grid, cell) && !add_mark(maze, i < 4 ? BMZ_END_TARGET : BMZ_END_START, cell))
            return FAIL_MEMORY(text->error);
    }
    return BMZ_OK;
}

/* A header may count the cells, either way round as judges do, or the lines. */
static bmz_status check_header(const Drawing *drawing, Header size) {
    const Header header = drawing->text->header;
    if (!header.line || (header.rows == size.rows && header.cols == size.cols) ||
        (header.rows == size.cols && header.cols == size.rows) ||
        header.rows == (int64_t)drawing->lines.count)
        return BMZ_OK;
    return FAIL_AT(drawing->text->error, header.line, 0,
                   "the header says %" PRId64 " %" PRId64 ", but the drawing has %" PRId64 " rows of %" PRId64
                   " cells",
                   header.rows, header.cols, size.rows, size.cols);
}

/* Blank lines are skipped, unless they may be lines of blank posts, or the cells need them to be of one size.
 */
static bmz_status take_and_rule(Drawing *drawing) {
    TRY(bmz_text_take_drawing(drawing, false));
    const bmz_status status = bmz_text_rule_drawing(drawing);
    if (drawing->is_underscored || (status == BMZ_OK && drawing->has_posts)) return status;
    TRY(bmz_text_take_drawing(drawing, true));
    return bmz_text_rule_drawing(drawing);
}

static bmz_status read_drawing(Drawing *drawing) {
    Text *text = drawing->text;
    bmz_maze *maze = text->maze;
    TRY(take_and_rule(drawing));
    const Header size = {.rows = (int64_t)drawing->down.cells,
                         .cols = (int64_t)drawing->across.cells,
                         .line = text->header.line ? text->header.line : drawing->lines.items[0].number};
    TRY(check_header(drawing, size));
    text->header = size;
    TRY(bmz_begin_maze(maze, size, text->error));
    bmz_maze_note(maze, "%" PRId64 " row%s of %" PRId64 " cell%s, with the walls between them", size.rows,
                  size.rows == 1 ? "" : "s", size.cols, size.cols == 1 ? "" : "s");
    TRY(bmz_text_rows_of_drawing(drawing));
    maze->is_thin = true;
    TRY(bmz_text_fill_maze(text));
    TRY(raise_walls(drawing));
    return mark_as_micromouse(drawing);
}

/* Whether a wall of `_` stands above a row with `|`, below any titles. */
static bmz_status find_underscores(Text *text, bool *found) {
    size_t index = 0;
    TRY(bmz_text_find_line(text, &index, WAIT));
    if (!text->header.line) TRY(bmz_text_pass_titles(text, &index));
    const Slice top = line_or_nothing(text, index++);
    if (!line_has(top, "_") || slice_size(trimmed(top, "_.,v" BLANKS MARK_LETTERS)) > 0 ||
        (text->header.line && text->header.rows == 1 && line_has(top, "ST")))
        return BMZ_OK;
    TRY(bmz_text_find_line(text, &index, WAIT));
    *found = line_has(line_or_nothing(text, index), "|");
    return BMZ_OK;
}

/* Whether the rows make a maze with a symbol in each cell, where `_` is floor: other symbols are the walls,
 * or it is classic. */
static bool has_other_reading(const Text *text) {
    bool has[0x80] = {0}, has_block = false;
    for (size_t row = 0; row < text->lines.count; row++)
        for (Slice rest = line_text(text, row); rest.at < rest.end;) {
            const Symbol symbol = take_symbol(&rest);
            has[symbol < COUNT_OF(has) ? symbol : 0] = true;
            has_block |= is_block(symbol);
        }
    const bool is_classic =
        text->header.line && has['S'] && has['T'] && text->header.cols >= (int64_t)width_of(text, 1);
    return has['#'] || has['+'] || (has['0'] && has['1']) || has_block || is_classic;
}

bmz_status bmz_text_read_thin(Text *text) {
    const bmz_read_options *options = &text->reader->options;
    bool is_underscored = false;
    if (text->listed) return NOT_MINE;
    if (!options->thin && !options->walls && first_of(options->start_mark) != '_' &&
        first_of(options->target_mark) != '_')
        TRY(find_underscores(text, &is_underscored));
    if (!options->thin && !is_underscored) return NOT_MINE;
    const uint64_t title_line = text->title_line, ends_line = text->ends_line;
    const Line first = is_underscored ? text->lines.items[0] : (Line){0};
    text->is_line_art = true;
    TRY(bmz_text_rows_alone(text));
    /* What was said of blank lines holds only where a symbol is a cell. */
    text->maze->notes[0] = '\0';
    if (is_underscored && has_other_reading(text)) {
        text->is_line_art = false;
        text->title_line = title_line;
        text->ends_line = ends_line;
        text->lines.items[0] = first;
        text->lines.count = 1;
        TRY(bmz_text_give_back(text, 0));
        return NOT_MINE;
    }
    Drawing drawing = {.text = text};
    const bmz_status status = read_drawing(&drawing);
    RELEASE_ALL(&text->maze->allocator, drawing.symbols.items, drawing.lines.items);
    return status;
}
