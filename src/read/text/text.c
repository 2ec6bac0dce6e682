#include "read/text/text.h"

#include "read/text/cells.h"
#include "read/text/classic.h"
#include "read/text/costs.h"
#include "read/text/levels.h"
#include "read/text/list.h"
#include "read/text/numbered_ends.h"
#include "read/text/posts.h"
#include "read/text/roles.h"
#include "read/text/rows.h"
#include "read/text/thin.h"
#include "read/text/top.h"
#include "read/text/values.h"

/* Whether more than the next maze's header comes, short of pulling lines for each maze of a long file. */
static bool has_third_number(Input *input) {
    size_t ahead = 0;
    uint64_t line = 0;
    int64_t value;
    for (int i = 0; i < 3; i++) {
        while (bmz_input_arrives(input, ahead, 0) && is_space(input_peek(input, ahead))) ahead++;
        if (!bmz_input_arrives(input, ahead, 0)) return false;
        const int first = input_peek(input, ahead);
        ahead = bmz_past_integer(input, ahead, &line, &value);
        if (!ahead) return is_digit(first) || first == '(';
    }
    return true;
}

static bmz_status read_plain_rows(Text *text) {
    bmz_maze *maze = text->maze;
    TRY(bmz_text_give_back(text, 0));
    const bmz_status status = bmz_read_classic(text->reader, &text->header, maze, text->error);
    if (status == NOT_MINE) bmz_maze_clear(maze);
    if (status != BMZ_OK) return status;
    const bool has_marks = maze->starts.count > 0;
    const bool may_follow =
        (text->reader->options.has_base && !has_marks) || has_third_number(&text->reader->input);
    return may_follow ? bmz_text_take_ends_below(text, has_marks) : BMZ_OK;
}

static bmz_status read_rows(Text *text) {
    if (text->header.line) {
        TRY(bmz_begin_maze(text->maze, text->header, text->error));
        TRY(bmz_text_rows_under_header(text));
    } else {
        TRY(text->listed ? bmz_text_rows_of_list(text) : bmz_text_rows_alone(text));
    }
    TRY(bmz_text_settle_posts(text));
    bmz_text_split(text);
    if (text->lines.count == 0) return FAIL_AT(text->error, 0, 0, "the input holds no maze");
    return bmz_text_fill_maze(text);
}

static bmz_status read_symbols(Text *text) {
    bmz_status status = read_plain_rows(text);
    if (status == NOT_MINE && !text->header.line) status = bmz_text_read_levels(text);
    if (status == NOT_MINE && !text->header.line) {
        bool dropped = false;
        TRY(bmz_text_read_top(text, &dropped));
        if (text->header.line && !text->ends_line) TRY(bmz_text_take_ends_above(text));
        if (text->header.line && (dropped || text->ends_line)) status = read_plain_rows(text);
    }
    if (status == NOT_MINE) status = bmz_text_read_thin(text);
    return status == NOT_MINE ? read_rows(text) : status;
}

static bmz_status read_costs(Text *text) {
    const bmz_status status = bmz_text_read_levels(text);
    return status == NOT_MINE ? bmz_text_read_costs(text) : status;
}

bmz_status bmz_read_text(bmz_reader *reader, bmz_maze *maze, bmz_error *error) {
    Text text = {.reader = reader, .maze = maze, .error = error};
    bmz_status status = bmz_text_read_named_numbers(&text);
    if (status == BMZ_OK) status = reader->options.costs ? read_costs(&text) : read_symbols(&text);
    maze->of_text = true;
    if (status == BMZ_OK) status = bmz_text_place_ends(&text);
    if (status == BMZ_OK && text.title_line)
        bmz_maze_note(maze, "line %" PRIu64 " is a title", text.title_line);
    RELEASE_ALL(&maze->allocator, text.bytes.items, text.lines.items, text.walls.sorted.items);
    return status;
}
