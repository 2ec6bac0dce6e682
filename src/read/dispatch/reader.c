/* Chooses the format, and takes the mazes of an input in turn. */
#include "read/reader.h"
#include "base/system.h"
#include "read/arrays/esri.h"
#include "read/arrays/npy.h"
#include "read/arrays/tiff.h"
#include "read/dispatch/foreign.h"
#include "read/maps/movingai.h"
#include "read/maps/ros.h"
#include "read/maps/voxels.h"
#include "read/outside.h"
#include "read/pictures/pictures.h"
#include "read/pictures/pixels.h"
#include "read/text/lines.h"
#include "read/text/text.h"

/* A ROS map names its image relative to itself, and the caller's path need not outlive the reader. */
static bmz_status keep_folder(bmz_reader *reader, bmz_error *error) {
    const char *path = reader->input.source.path;
    size_t length = path ? strlen(path) : 0;
    while (length > 0 && !strchr(PATH_SEPARATORS, path[length - 1])) length--;
    if (length == 0 || bmz_bytes_append(&reader->input.allocator, &reader->folder, path, length))
        return BMZ_OK;
    return FAIL_MEMORY(error);
}

bmz_status bmz_reader_create(const bmz_source *source, const bmz_read_options *options, bmz_reader **reader,
                             bmz_error *error) {
    *reader = NULL;
    bmz_read_options given;
    TRY(adopt(&given, sizeof given, options, error));
    if (given.base > 1) return FAIL(error, BMZ_ERROR_ARGUMENT, "the base is 0 or 1");
    if (given.outside > BMZ_OUTSIDE_CLOSED)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "the outside is open or closed");
    if (given.thin && given.costs)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "line art has no costs: give --thin or --costs, not both");
    given.has_base |= given.base;
    const bmz_allocator allocator = allocator_or_default(given.allocator);
    bmz_reader *made = allocate(&allocator, sizeof *made);
    if (!made) return FAIL_MEMORY(error);
    *made = (bmz_reader){.options = given, .kernels = bmz_kernels()};
    bmz_status status = bmz_input_open(&made->input, source, &allocator, given.progress, error);
    if (status == BMZ_OK) status = keep_folder(made, error);
    if (status == BMZ_OK)
        *reader = made;
    else
        bmz_reader_destroy(made);
    return status;
}

void bmz_reader_destroy(bmz_reader *reader) {
    if (!reader) return;
    const bmz_allocator allocator = reader->input.allocator;
    bmz_input_close(&reader->input);
    RELEASE_ALL(&allocator, reader->row.items, reader->folder.items, reader);
}

bool bmz_reader_ready(const bmz_reader *reader) {
    const Input *input = &reader->input;
    for (size_t i = 0; i < input_count(input); i++)
        if (!is_space(input_bytes(input)[i])) return true;
    return input->ended;
}

static bmz_status read_binary(bmz_reader *reader, bmz_maze *maze, bmz_error *error) {
    bmz_status status = bmz_read_npy(reader, maze, error);
    if (status != NOT_MINE || reader->mazes_read > 0) return status;
    status = bmz_read_tiff(reader, maze, error);
    return status == NOT_MINE && bmz_is_picture(&reader->input) ? bmz_read_picture(reader, maze, error)
                                                                : status;
}

static bmz_status read_maze(bmz_reader *reader, bmz_maze *maze, bmz_error *error) {
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    Input *input = &reader->input;
    bmz_status status = read_binary(reader, maze, error);
    if (status != NOT_MINE) return status;
    TRY(bmz_decode_utf16(input, error));
    if (input_has(input, 0, byte_order_mark)) input->consumed += strlen(byte_order_mark);
    uint64_t line = input->line;
    if (input_peek(input, bmz_input_past_space(input, 0, &line)) == END_OF_INPUT)
        return reader->mazes_read ? BMZ_END : FAIL_AT(error, 0, 0, "the input is empty");
    status = bmz_read_movingai(reader, maze, error);
    if (status == NOT_MINE) status = bmz_read_voxels(reader, maze, error);
    if (status == NOT_MINE) status = bmz_read_esri(reader, maze, error);
    if (status == NOT_MINE && reader->mazes_read == 0) status = bmz_refuse_foreign(input, error);
    if (status == NOT_MINE) status = bmz_read_ros(reader, maze, error);
    return status == NOT_MINE ? bmz_read_text(reader, maze, error) : status;
}

/* The status of an attempt to read a maze, unless it is at odds with the count of mazes. */
static bmz_status check_maze_count(const bmz_reader *reader, bmz_status status, bmz_error *error) {
    const bool too_few = status == BMZ_END && reader->mazes_read < reader->mazes_promised;
    const bool too_many = status == BMZ_OK && reader->mazes_read == reader->mazes_promised;
    if (!reader->count_line || !(too_few || too_many)) return status;
    return FAIL_AT(error, reader->count_line, 0, "the count of mazes is %" PRIu64 ", but there are %s",
                   reader->mazes_promised, too_few ? "fewer" : "more");
}

static bmz_status check_drawn_options(const bmz_read_options *options, const bmz_maze *maze,
                                      bmz_error *error) {
    if (options->thin && !maze->is_thin)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "--thin is for flat line art, and this was read as %s",
                    maze->format);
    if (options->one_way && !maze->of_text)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "--one-way is for text with arrows, and this was read as %s",
                    maze->format);
    return BMZ_OK;
}

bmz_status bmz_reader_next(bmz_reader *reader, bmz_maze **maze, bmz_error *error) {
    *maze = NULL;
    if (reader->finished) return BMZ_END;
    bmz_maze *made = allocate(&reader->input.allocator, sizeof *made);
    if (made)
        *made = (bmz_maze){.allocator = reader->input.allocator,
                           .notation = {.base = (int32_t)reader->options.base, .xy = reader->options.xy != 0},
                           .all_starts = reader->options.all_starts != 0,
                           .values = reader->values,
                           .outside = (bmz_outside)reader->options.outside};
    bmz_status status =
        made ? bmz_input_outcome(&reader->input,
                                 check_maze_count(reader, read_maze(reader, made, error), error), error)
             : FAIL_MEMORY(error);
    if (status == BMZ_OK) status = check_drawn_options(&reader->options, made, error);
    if (status == BMZ_OK) status = bmz_close_outside_if_asked(made, error);
    if (status != BMZ_OK) {
        reader->finished = true;
        bmz_maze_destroy(made);
        return status;
    }
    reader->mazes_read++;
    *maze = made;
    return BMZ_OK;
}

bmz_status bmz_maze_load(const char *path, const bmz_read_options *options, bmz_maze **maze,
                         bmz_error *error) {
    *maze = NULL;
    if (!path) return FAIL(error, BMZ_ERROR_ARGUMENT, "the path is NULL");
    const bmz_source source = {.size = sizeof source, .path = path};
    bmz_reader *reader;
    TRY(bmz_reader_create(&source, options, &reader, error));
    const bmz_status status = bmz_reader_next(reader, maze, error);
    bmz_reader_destroy(reader);
    return status;
}

static bmz_status read_only_table(bmz_reader *reader, bmz_error *error) {
    bmz_maze *table;
    TRY(bmz_reader_next(reader, &table, error));
    const bool has_marks =
        table->starts.count + table->targets.count + table->start_doubt.line + table->target_doubt.line > 0;
    bmz_maze_destroy(table);
    if (has_marks) return FAIL_AT(error, 0, 0, "a table of values holds numbers and inf, and no marks");
    reader->values.items = NULL;
    const bmz_status next = bmz_reader_next(reader, &table, NULL);
    bmz_maze_destroy(table);
    if (next == BMZ_END) return BMZ_OK;
    return next == BMZ_ERROR_MEMORY ? FAIL_MEMORY(error)
                                    : FAIL_AT(error, 0, 0, "more follows the table of values");
}

bmz_status bmz_read_initial(const bmz_source *source, const bmz_grid *grid, double *values,
                            bmz_error *error) {
    if (!grid || !values)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "the grid or the room for the values is NULL");
    const bmz_read_options options = {.size = sizeof options, .allocator = &grid->allocator, .costs = true};
    bmz_reader *reader;
    TRY(bmz_reader_create(source, &options, &reader, error));
    reader->values = (Values){.grid = grid};
    reader->values.items = values;
    const bmz_status status = read_only_table(reader, error);
    bmz_reader_destroy(reader);
    return status;
}
