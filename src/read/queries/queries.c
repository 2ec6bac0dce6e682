/* Cuts a list of queries into lines. It works one result ahead, so that it knows when it is ready. */
#include "grid/grid.h"
#include "read/queries/line.h"

enum { LONGEST_LINE = 1 << 13, LONGEST_BARE_NUMBER = 9 };

struct bmz_query_reader {
    Input input;
    QueryList list;
    bool after_return; /* a line feed that comes next belongs to the last line */
    bool skipping;     /* the rest of a line that is too long */
    size_t skipped;    /* how many bytes of it so far */
    bmz_status status; /* of the result that is held, or NO_QUERY */
    bmz_listed_query query;
    bmz_error error;
};

bmz_status bmz_query_reader_create(const bmz_source *source, const bmz_grid *grid, bmz_query_reader **reader,
                                   bmz_error *error) {
    *reader = NULL;
    if (!grid) return FAIL(error, BMZ_ERROR_ARGUMENT, "the grid is NULL");
    bmz_query_reader *made = allocate(&grid->allocator, sizeof *made);
    if (!made) return FAIL_MEMORY(error);
    *made = (bmz_query_reader){
        .list = {.levels = grid->levels,
                 .rows = grid->level_rows,
                 .cols = grid->cols,
                 .form = {.axes = grid->levels ? 3 : 2, .ends = 2}},
        .status = NO_QUERY,
        .query = {.length = -1},
    };
    const bmz_status status = bmz_input_open(&made->input, source, &grid->allocator, NULL, error);
    if (status == BMZ_OK)
        *reader = made;
    else
        bmz_query_reader_destroy(made);
    return status;
}

void bmz_query_reader_destroy(bmz_query_reader *reader) {
    if (!reader) return;
    const bmz_allocator allocator = reader->input.allocator;
    bmz_input_close(&reader->input);
    bmz_release(&allocator, reader);
}

static bmz_status check_unread(const bmz_query_reader *reader, bmz_error *error) {
    return reader->query.line ? FAIL(error, BMZ_ERROR_ARGUMENT, "the list has already been read from")
                              : BMZ_OK;
}

bmz_status bmz_query_reader_use_frame(bmz_query_reader *reader, const bmz_maze *maze, bmz_error *error) {
    TRY(check_unread(reader, error));
    TRY(bmz_maze_frame(maze, &(bmz_frame){.size = sizeof(bmz_frame)}, error));
    if (reader->list.levels) return FAIL(error, BMZ_ERROR_ARGUMENT, "a volume has no positions in metres");
    reader->list.world = maze;
    return BMZ_OK;
}

bmz_status bmz_query_reader_use_notation(bmz_query_reader *reader, int32_t base, bool xy, bmz_error *error) {
    TRY(check_unread(reader, error));
    if (base != 0 && base != 1) return FAIL(error, BMZ_ERROR_ARGUMENT, "the base is 0 or 1");
    reader->list.base = base;
    reader->list.xy = xy;
    return BMZ_OK;
}

bmz_status bmz_query_reader_use_cells(bmz_query_reader *reader, bmz_error *error) {
    TRY(check_unread(reader, error));
    reader->list.form = (Form){.axes = reader->list.form.axes, .ends = 1};
    return BMZ_OK;
}

bmz_status bmz_query_reader_use_links(bmz_query_reader *reader, bmz_error *error) {
    TRY(check_unread(reader, error));
    reader->list.form = (Form){.axes = reader->list.form.axes, .ends = 2, .has_cost = true};
    return BMZ_OK;
}

static bool ends_line(char byte) { return byte == '\n' || byte == '\r'; }

/* Consumes a line of that length, and its end if it has one. */
static void finish_line(bmz_query_reader *reader, size_t length) {
    Input *input = &reader->input;
    reader->after_return = input_bytes(input)[length] == '\r';
    reader->skipping = false;
    reader->skipped = 0;
    input->consumed += MIN(length + 1, input_count(input));
    input->line++;
}

/* The quick way for four bare numbers with one byte between them. The zeros after the input stop it. */
static bool take_bare_line(bmz_query_reader *reader) {
    const char *const text = input_bytes(&reader->input), *at = text;
    int32_t numbers[4];
    for (int i = 0; i < 4; i++) {
        const char *const begin = at;
        uint32_t value = 0;
        while (is_digit(*at)) value = value * 10 + (uint32_t)(*at++ - '0');
        if (at == begin || at - begin > LONGEST_BARE_NUMBER) return false;
        numbers[i] = (int32_t)value;
        if (i < 3 && *at != ' ' && *at != ',' && *at != '\t') return false;
        at += i < 3;
    }
    if (!ends_line(*at)) return false;
    reader->query.start = cell_among(&reader->list, START, numbers);
    reader->query.target = cell_among(&reader->list, TARGET, numbers);
    finish_line(reader, (size_t)(at - text));
    return true;
}

static bmz_status read_line(bmz_query_reader *reader, Span line) {
    bmz_error *error = &reader->error;
    const uint64_t number = reader->query.line;
    if (!reader->list.begun && memchr(line.text, 0, line.length)) {
        reader->list.spoiled = true;
        return FAIL_AT(error, number, 0, "this is not UTF-8 text; save the queries as UTF-8");
    }
    if (line.length >= 3 && memcmp(line.text, "\xef\xbb\xbf", 3) == 0)
        line = (Span){line.text + 3, line.length - 3};
    if (reader->skipping && !memchr(line.text, '#', line.length)) {
        bmz_begin_queries(&reader->list);
        return FAIL_AT(error, number, 0, "the line is too long for a query; each needs a line of its own");
    }
    return bmz_read_query_line(&reader->list, line, &reader->query, error);
}

static bmz_status reach_end(bmz_query_reader *reader) {
    QueryList *list = &reader->list;
    list->spoiled = true;
    TRY(bmz_input_outcome(&reader->input, BMZ_OK, &reader->error));
    if (list->begun || list->named || !list->title_line) return BMZ_END;
    return FAIL_AT(&reader->error, list->title_line, 0, "this is no %s, and none follows; one is %s",
                   query_noun(list), bmz_name_query_form(list).text);
}

/* A line that never ends must not keep the caller waiting for the next one. */
static void skip_part(bmz_query_reader *reader, size_t length) {
    reader->input.consumed += length;
    reader->skipped += length;
    if (reader->skipped <= LONGEST_TEXT_LINE) return;
    reader->list.spoiled = true;
    reader->status =
        FAIL_AT(&reader->error, reader->input.line, 0,
                "this line is past the limit of %zu bytes, so the rest is not read", LONGEST_TEXT_LINE);
}

/* Deals with the next line, or as much of a long one as is at hand. Returns false for want of input. */
static bool take_line(bmz_query_reader *reader) {
    Input *input = &reader->input;
    if (reader->after_return && input_count(input) > 0) {
        input->consumed += *input_bytes(input) == '\n';
        reader->after_return = false;
    }
    const size_t count = input_count(input);
    if (count == 0 || input->failure != BMZ_OK) {
        if (input->ended) reader->status = reach_end(reader);
        return input->ended;
    }
    reader->query.line = input->line;
    if (reader->list.begun && all_numbers(reader->list.form) == 4 && !reader->list.scenario &&
        !reader->list.world && !reader->list.table.width && !reader->skipping && take_bare_line(reader)) {
        reader->status = BMZ_OK;
        return true;
    }
    const char *text = input_bytes(input);
    size_t length = 0;
    while (length < count && !ends_line(text[length])) length++;
    const bool whole = length < count || input->ended;
    if (!reader->skipping) {
        if (!whole && length <= LONGEST_LINE) return false;
        reader->skipping = length > LONGEST_LINE;
        reader->status = read_line(reader, (Span){text, MIN(length, LONGEST_LINE)});
    }
    if (whole)
        finish_line(reader, length);
    else
        skip_part(reader, length);
    return true;
}

/* Returns whether a result is held. */
static bool look_ahead(bmz_query_reader *reader, bool wait) {
    Input *input = &reader->input;
    while (reader->status == NO_QUERY) {
        if (reader->list.spoiled)
            reader->status = BMZ_END;
        else if (take_line(reader))
            continue;
        else if (wait)
            bmz_input_more(input);
        else if (!bmz_input_arrives(input, input_count(input), 0))
            return false;
    }
    return true;
}

bool bmz_query_reader_ready(bmz_query_reader *reader) { return look_ahead(reader, false); }

bmz_status bmz_query_reader_next(bmz_query_reader *reader, bmz_listed_query *query, bmz_error *error) {
    TRY(check_result_size(query, error));
    look_ahead(reader, true);
    bmz_status status = reader->status;
    if (status == BMZ_ERROR_INPUT && reader->list.spoiled) reader->error.status = status = BMZ_ERROR_ARGUMENT;
    reader->status = NO_QUERY;
    if (status == BMZ_OK) hand_over(query, &reader->query, sizeof reader->query);
    if (status < 0 && error) *error = reader->error;
    return status;
}
