/* Gives each symbol its role. One pass finds which symbols there are, and another makes the bits. */
#include "read/text/roles.h"

#include "read/text/arrows.h"
#include "read/text/cells.h"
#include "read/text/doubts.h"
#include "read/text/posts.h"
#include "read/text/values.h"

#include <math.h>

static void assign(Census *census, Symbol symbol, Role role) {
    if (is_free(census, symbol)) entry_of(census, symbol)->role = role;
}

/* Gives the role to the one free symbol of the set. Two of them leave it in doubt. */
static void choose_mark(const Text *text, Census *census, const char *set, Role role) {
    const bool start = role == ROLE_START;
    char found = 0;
    for (; *set; set++) {
        if (!is_free(census, (Symbol)*set)) continue;
        if (found) {
            bmz_error_set(start ? &text->maze->start_doubt : &text->maze->target_doubt, BMZ_ERROR_INPUT,
                          entry_of(census, (Symbol)*set)->line, 0,
                          "either '%c' or '%c' could be the %s: say which with %s", found, *set,
                          start ? "start" : "target", start ? "--start-mark" : "--target-mark");
            return;
        }
        found = *set;
    }
    assign(census, (Symbol)found, role);
}

static bool has_any(const Census *census, const char *set) {
    while (*set && !has(census, (Symbol)*set)) set++;
    return *set != 0;
}

static void choose_marks(const Text *text, Census *census, bool classic) {
    const Symbol start = first_of(text->reader->options.start_mark),
                 target = first_of(text->reader->options.target_mark);
    const bool s_pair = (start ? !is_among(start, "Aa") : has_any(census, "Ss")) &&
                        (target ? !is_among(target, "Bb") : has_any(census, "TEGFtegf"));
    const bool a_pair = (start ? !is_among(start, "Ss") : has_any(census, "Aa")) &&
                        (target ? !is_among(target, "TEGFtegf") : has_any(census, "Bb"));
    if (!classic && s_pair && a_pair && !start && !target) {
        bmz_error_set(&text->maze->start_doubt, BMZ_ERROR_INPUT, text->lines.items[0].number, 0,
                      "there are two pairs of marks: say which with --start-mark and --target-mark");
        text->maze->target_doubt = text->maze->start_doubt;
        return;
    }
    const bool either = s_pair == a_pair;
    if (!start) choose_mark(text, census, classic ? "S" : either ? "SsAa" : s_pair ? "Ss" : "Aa", ROLE_START);
    if (target) return;
    choose_mark(text, census,
                classic  ? "T"
                : either ? "TEGFBtegfb"
                : s_pair ? "TEGFtegf"
                         : "Bb",
                ROLE_TARGET);
}

static bool is_hash(Symbol symbol) { return symbol == '#'; }
static bool is_one(Symbol symbol) { return symbol == '1'; }
static bool is_usual_wall(Symbol symbol) { return is_among(symbol, "*%Xx@"); }
static bool shows_line_art(Symbol symbol) { return symbol == '|' || is_box_drawing(symbol); }
static bool is_painted(Symbol symbol) { return symbol == FIRST_PAINT; }

static bool make_walls(Census *census, bool (*is_wall)(Symbol)) {
    bool found = false;
    for (Entry *entry = census->entries + 1; entry <= census->entries + census->count; entry++) {
        if (entry->role != ROLE_UNKNOWN || !is_wall(entry->symbol)) continue;
        entry->role = ROLE_WALL;
        found = true;
    }
    return found;
}

static void choose_walls(const Text *text, Census *census, bool classic) {
    if (text->maze->is_thin) {
        if (!make_walls(census, is_hash)) make_walls(census, is_block);
        return;
    }
    if (!text->is_line_art) {
        if (make_walls(census, is_hash) || classic) return;
        if (has(census, '0') && make_walls(census, is_one)) return;
        if (make_walls(census, is_block)) return;
    }
    if (make_walls(census, shows_line_art)) {
        make_walls(census, is_stroke);
        make_walls(census, is_hash);
    } else if (!make_walls(census, is_usual_wall) && !make_walls(census, is_one)) {
        make_walls(census, is_painted);
    }
}

/* In a table, `--walls 12` is a number and not the symbols 1 and 2, unless the table has no long number. With
 * a 0, as in `100`, it is a number even then. */
static void assign_given(const Text *text, Census *census) {
    const bmz_read_options *options = &text->reader->options;
    const bool is_table = text->split > EVERY_OTHER;
    assign(census, is_table && !isnan(text->start_number) ? START_NUMBER : first_of(options->start_mark),
           ROLE_START);
    assign(census, is_table && !isnan(text->target_number) ? TARGET_NUMBER : first_of(options->target_mark),
           ROLE_TARGET);
    if (!options->walls) return;
    const bool are_numbers = is_table && (has(census, WALL_NUMBER) || has(census, FLOOR_NUMBER) ||
                                          options->costs || strpbrk(options->walls, "0-,"));
    assign(census, WALL_NUMBER, ROLE_WALL);
    if (strchr(options->walls, ',')) assign(census, ',', ROLE_WALL);
    CellCursor items = {.rest = slice_of(options->walls), .split = ','};
    double value;
    if (!are_numbers) items.split = SIDE_BY_SIDE;
    for (Slice item; bmz_text_next_cell(&items, &item);) {
        if (bmz_text_cost(item, &value))
            assign(census, bmz_text_symbol(item), ROLE_WALL);
        else
            while (item.at < item.end) assign(census, folded(take_symbol(&item)), ROLE_WALL);
    }
}

bmz_status bmz_text_roles_among_costs(Text *text, Census *census) {
    TRY(bmz_text_take_census(text, census));
    assign_given(text, census);
    bmz_text_admit_arrows(text, census);
    assign(census, '#', ROLE_WALL);
    choose_marks(text, census, false);
    return BMZ_OK;
}

static void note_roles(const Text *text, Census *census, bool classic) {
    const bmz_read_options *options = &text->reader->options;
    bmz_maze *maze = text->maze;
    const Names walls = bmz_text_names_of(census, ROLE_WALL), start = bmz_text_names_of(census, ROLE_START),
                target = bmz_text_names_of(census, ROLE_TARGET),
                unknown = bmz_text_names_of(census, ROLE_UNKNOWN);
    if (!text->header.line)
        bmz_maze_note(maze, "%zu row%s of %zu cell%s", text->lines.count, text->lines.count == 1 ? "" : "s",
                      text->cols, text->cols == 1 ? "" : "s");
    if (text->split == EVERY_OTHER) bmz_maze_note(maze, "every other character is a cell");
    if (!classic && !options->walls && walls.count) bmz_maze_note(maze, "walls are '%s'", walls.text);
    if (maze->wall_hint) bmz_maze_note(maze, "%s", maze->wall_hint);
    if (options->walls && *options->walls && !walls.count &&
        (has(census, '#') || has(census, '1') || has(census, FLOOR_NUMBER)))
        bmz_maze_note(maze, "no cell is named by --walls, so %s is floor",
                      has(census, '#') ? "'#'" : "every number");
    if (text->padded)
        bmz_maze_note(maze, "%s are floor", text->split > EVERY_OTHER ? "empty cells" : "spaces");
    if (!classic && !options->start_mark && start.count) bmz_maze_note(maze, "'%s' is the start", start.text);
    if (!classic && !options->target_mark && target.count)
        bmz_maze_note(maze, "'%s' is the target", target.text);
    if (!options->walls && unknown.count)
        bmz_maze_note(maze, "'%s' on line %" PRIu64 "%s is taken as floor; if it blocks, give --walls",
                      unknown.text, unknown.line, unknown.count > 1 ? " and below" : "");
}

static bmz_status choose_roles(const Text *text, Census *census) {
    const bmz_read_options *options = &text->reader->options;
    bmz_maze *maze = text->maze;
    const bool classic = text->header.line && text->split == SIDE_BY_SIDE && !text->is_line_art &&
                         !text->paint.first && has(census, 'S') && has(census, 'T');
    maze->format = classic ? "classic" : "text";
    assign_given(text, census);
    bmz_text_admit_arrows(text, census);
    if (!options->walls) choose_walls(text, census, classic);
    if (!options->walls && has(census, '0') && entry_of(census, '1')->role == ROLE_WALL)
        maze->wall_hint = ONE_MAY_BE_FLOOR;
    static const Symbol floors[] = {'.', '\t', FLOOR_NUMBER, FIRST_PAINT, OTHER_PAINT};
    for (size_t i = 0; i < COUNT_OF(floors); i++) assign(census, floors[i], ROLE_FLOOR);
    /* Blanks at the ends of a row are no cells unless they are the floor. */
    if (text->padded || text->split != SIDE_BY_SIDE) assign(census, ' ', ROLE_FLOOR);
    if (!classic && !has(census, '#')) assign(census, '0', ROLE_FLOOR);
    TRY(bmz_text_refuse_if_unclear(text, census));
    choose_marks(text, census, classic);
    bmz_text_doubt_lone_symbols(text, census);
    note_roles(text, census, classic);
    return BMZ_OK;
}

static bool fill_row(const Text *text, Census *census, int32_t row) {
    bmz_maze *maze = text->maze;
    uint64_t *floor = text->reader->row.items;
    memset(floor, 0, row_words(text->cols) * sizeof *floor);
    CellCursor cursor = bmz_text_cells(text, (size_t)row);
    for (bmz_cell at = {row, 0}; (size_t)at.col < text->cols; at.col++) {
        Slice cell;
        const Role role =
            entry_of(census, bmz_text_next_cell(&cursor, &cell) ? bmz_text_lone_symbol(text, cell) : ' ')
                ->role;
        if (role != ROLE_WALL) row_set(floor, (size_t)at.col);
        if (!mark_if_end(maze, role, at)) return false;
    }
    return bmz_grid_put_row(maze->grid, row, floor);
}

bmz_status bmz_text_fill_maze(Text *text) {
    Census census = {0};
    bmz_maze *maze = text->maze;
    TRY(bmz_text_take_census(text, &census));
    TRY(choose_roles(text, &census));
    TRY(bmz_text_check_shape(text));
    const Header size = {
        .rows = (int64_t)text->lines.count, .cols = (int64_t)text->cols, .line = text->lines.items[0].number};
    if (!text->header.line) TRY(bmz_begin_maze(maze, size, text->error));
    if (!LIST_RESERVE(&maze->allocator, &text->reader->row, row_words(text->cols)))
        return FAIL_MEMORY(text->error);
    for (int32_t row = 0; row < size.rows; row++)
        if (!fill_row(text, &census, row)) return FAIL_MEMORY(text->error);
    return bmz_text_follow_arrows(text, &census);
}
