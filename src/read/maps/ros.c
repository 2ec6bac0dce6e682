/* Turns the picture of a ROS map into a grid, by the rules of nav2's map server. */
#include "read/maps/ros.h"

#include "base/system.h"
#include "read/maps/ros_yaml.h"
#include "read/pictures/pixels.h"

#include <math.h>

typedef enum Occupancy { FREE, PARTIAL, OCCUPIED, UNKNOWN, OCCUPANCY_COUNT } Occupancy;

/* What mappers write for space that they have not seen. */
enum { UNSEEN_GREY = 205 };

typedef struct Filler {
    bmz_grid *grid;
    uint64_t *bits;
    List64 *unknown;
    uint8_t occupancy_of[256];
    bool ignores_alpha, unknown_is_free;
    bool frees_unseen;
    const RosSettings *settings;
    bool has_alpha, differs_before_jazzy;
    uint64_t counts[OCCUPANCY_COUNT];
} Filler;

static Occupancy classify(const RosSettings *settings, float grey) {
    if (settings->mode == ROS_RAW) {
        const float percent = roundf(grey);
        if (percent == 0) return FREE;
        if (percent > 100) return UNKNOWN;
        return percent / 100.0 >= settings->occupied_thresh ? OCCUPIED : PARTIAL;
    }
    /* In single precision, as in nav2, so that a grey right on a threshold falls the same way. */
    const float shade = grey / 255.0F, occupancy = settings->negate ? shade : 1.0F - shade;
    if (occupancy <= (float)settings->free_thresh) return FREE;
    if (occupancy >= (float)settings->occupied_thresh) return OCCUPIED;
    return settings->mode == ROS_SCALE ? PARTIAL : UNKNOWN;
}

/* ROS 1, and nav2 before Jazzy, take the mean of the channels. In trinary mode alpha is one of them. */
static Occupancy classify_by_mean(const Filler *filler, const uint8_t *pixel) {
    const RosSettings *settings = filler->settings;
    const int sum = pixel[0] + pixel[1] + pixel[2];
    if (settings->mode == ROS_TRINARY && filler->has_alpha)
        return classify(settings, (float)(sum + pixel[3]) / 4);
    return settings->mode == ROS_SCALE && pixel[3] < 255 ? UNKNOWN : classify(settings, (float)sum / 3);
}

static bmz_status fill_row(void *context, int32_t row, const void *pixels, bmz_error *error) {
    Filler *filler = context;
    const size_t cols = (size_t)filler->grid->cols;
    const size_t words = row_words(cols);
    memset(filler->bits, 0, words * sizeof *filler->bits);
    if (!LIST_APPEND(&filler->grid->allocator, filler->unknown, filler->bits, words))
        return FAIL_MEMORY(error);
    uint64_t *unknown = filler->unknown->items + filler->unknown->count - words;
    const uint8_t *pixel = pixels;
    for (size_t col = 0; col < cols; col++, pixel += 4) {
        const int grey = (299 * pixel[0] + 587 * pixel[1] + 114 * pixel[2] + 500) / 1000;
        const Occupancy occupancy =
            pixel[3] == 255 || filler->ignores_alpha ? (Occupancy)filler->occupancy_of[grey] : UNKNOWN;
        filler->counts[occupancy]++;
        if (!filler->differs_before_jazzy &&
            (filler->has_alpha || pixel[0] != pixel[1] || pixel[0] != pixel[2]))
            filler->differs_before_jazzy = classify_by_mean(filler, pixel) != occupancy;
        filler->frees_unseen |= grey == UNSEEN_GREY && occupancy == FREE;
        if (occupancy == UNKNOWN) row_set(unknown, col);
        if (occupancy == UNKNOWN ? filler->unknown_is_free : occupancy != OCCUPIED)
            row_set(filler->bits, col);
    }
    return bmz_grid_put_row(filler->grid, row, filler->bits) ? BMZ_OK : FAIL_MEMORY(error);
}

static void add_notes(bmz_maze *maze, const Filler *filler, uint64_t unknown) {
    if (filler->frees_unseen)
        bmz_maze_note(maze, "grey 205, which mappers write for unknown, is free at this free_thresh (0.196 "
                            "keeps it unknown)");
    if (filler->counts[UNKNOWN] && unknown == BMZ_UNKNOWN_DEFAULT)
        bmz_maze_note(maze, "unknown cells are walls (--unknown free opens them)");
    if (filler->counts[PARTIAL]) bmz_maze_note(maze, "partly occupied cells below occupied_thresh are floor");
    if (filler->differs_before_jazzy)
        bmz_maze_note(
            maze, "colours and alpha count as in nav2 since Jazzy, and Humble and ROS 1 read some of these "
                  "pixels otherwise");
    if (maze->frame.yaw != 0)
        bmz_maze_note(maze, "the origin has a yaw, which --world applies and nav2's planners ignore");
}

static bool soften_unknown(bmz_maze *maze) {
    bmz_grid *grid = maze->grid;
    const Box all = box_of_grid(grid);
    if (!expect_plane(grid, &grid->soft)) return false;
    FOR_EACH_SQUARE(cell, all, 1) plane_put(grid, grid->soft, cell, is_unknown(maze, cell));
    return true;
}

static bmz_status fill_grid(bmz_reader *reader, const RosSettings *settings, const Picture *picture,
                            bmz_maze *maze, bmz_error *error) {
    TRY(bmz_grid_begin(&maze->allocator, picture->rows, picture->cols, &maze->grid, error));
    if (!LIST_RESERVE(&maze->allocator, &reader->row, row_words((size_t)picture->cols)))
        return FAIL_MEMORY(error);
    Filler filler = {
        .grid = maze->grid,
        .bits = reader->row.items,
        .unknown = &maze->unknown,
        .settings = settings,
        .has_alpha = picture->has_alpha,
        .ignores_alpha = settings->mode == ROS_RAW,
        .unknown_is_free = reader->options.unknown == BMZ_UNKNOWN_FREE,
    };
    for (int grey = 0; grey < 256; grey++)
        filler.occupancy_of[grey] = (uint8_t)classify(settings, (float)grey);
    TRY(bmz_picture_decode(picture, &maze->allocator, PIXELS_RGBA, fill_row, &filler, error));
    add_notes(maze, &filler, reader->options.unknown);
    return reader->options.unknown != BMZ_UNKNOWN_SOFT || soften_unknown(maze) ? BMZ_OK : FAIL_MEMORY(error);
}

static bmz_status read_image(bmz_reader *reader, const RosSettings *settings, const char *path,
                             bmz_maze *maze, bmz_error *error) {
    const bmz_source source = {.size = sizeof source, .path = path};
    Input input;
    Picture picture = {0};
    bmz_status status = bmz_input_open(&input, &source, &maze->allocator, reader->input.progress, error);
    if (status == BMZ_OK)
        status = bmz_input_outcome(&input, bmz_picture_take(&input, &picture, error), error);
    bmz_input_close(&input);
    if (status == BMZ_OK) status = fill_grid(reader, settings, &picture, maze, error);
    bmz_release(&maze->allocator, picture.encoded.items);
    return status;
}

/* Says that an error is the image's. A long path loses its start, which leaves room for the cause. */
static void blame_image(const char *path, uint64_t line, bmz_status status, bmz_error *error) {
    enum { PATH_SHOWN = 100 };
    if (!error || status == BMZ_ERROR_MEMORY || status == BMZ_ERROR_CANCELLED) return;
    const size_t length = strlen(path), cut = length > PATH_SHOWN ? length - PATH_SHOWN : 0;
    bmz_error blamed;
    bmz_error_set(&blamed, status, line, 0, "the image %s%s: %s", cut ? "..." : "", path + cut,
                  error->message);
    memcpy(error->message, blamed.message, sizeof error->message);
    error->line = line;
    error->column = 0;
}

bmz_status bmz_read_ros(bmz_reader *reader, bmz_maze *maze, bmz_error *error) {
    if (reader->mazes_read) return NOT_MINE;
    RosSettings settings;
    TRY(bmz_read_ros_settings(&reader->input, &settings, error));
    const bmz_read_options *options = &reader->options;
    if (options->walls || options->start_mark || options->target_mark)
        return FAIL(error, BMZ_ERROR_ARGUMENT,
                    "a ROS map takes no --walls and no marks: its `negate` and thresholds say what blocks");
    if (options->costs) return FAIL(error, BMZ_ERROR_ARGUMENT, "a ROS map has no costs: leave out --costs");
    if (options->unknown > BMZ_UNKNOWN_SOFT)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "`unknown` is no bmz_unknown");
    maze->format = "ros";
    maze->markless = true;
    maze->frame = settings.frame;

    Bytes *path = &reader->folder;
    if (bmz_system_is_absolute(settings.image)) path->count = 0;
    if (!bmz_bytes_append(&maze->allocator, path, settings.image, strlen(settings.image) + 1))
        return FAIL_MEMORY(error);
    const bmz_status status = read_image(reader, &settings, path->items, maze, error);
    if (status != BMZ_OK) blame_image(path->items, settings.image_line, status, error);
    return status;
}
