/* A picture as a maze, a pixel to a cell. One decoding surveys its tones and spots; a second makes bits. */
#include "read/pictures/pictures.h"

#include "read/pictures/costs.h"
#include "read/pictures/pixels.h"
#include "read/pictures/spots.h"

enum { TONES = 256, LEAST_CONTRAST = 16, HALF = 128 };

typedef struct Reading {
    bmz_maze *maze;
    const bmz_progress *progress;
    uint64_t *bits;
    bool light_walls;
    uint64_t tones[HUE_OTHER + 1][TONES];
    uint64_t clear_pixels;
    Patches patches[2];
    int threshold;   /* the lowest tone of the floor */
    bool by_opacity; /* whatever is not transparent is a wall */
    bool has_spot[2];
    Patch spots[2];
    bmz_cell centres[2];
    int64_t off_centre[2];
} Reading;

/* From 0 for the surest wall to 255 for the surest floor. */
static inline int tone_of(const uint8_t *rgba, bool light_walls) {
    const int luma = (77 * rgba[0] + 150 * rgba[1] + 29 * rgba[2] + 128) >> 8;
    return 255 - (light_walls ? luma : 255 - luma) * rgba[3] / 255;
}

static bmz_status report(const Reading *reading, int32_t row, bmz_error *error) {
    if (row % 256 < 255 || carry_on(reading->progress, (uint64_t)row, (uint64_t)reading->maze->picture.rows))
        return BMZ_OK;
    return FAIL_CANCELLED(error);
}

static bmz_status survey_row(void *context, int32_t row, const void *pixels, bmz_error *error) {
    Reading *reading = context;
    const uint8_t *rgba = pixels;
    for (int32_t col = 0; col < reading->maze->picture.cols; col++, rgba += 4) {
        const Hue hue = hue_of(rgba);
        reading->tones[hue][tone_of(rgba, reading->light_walls)]++;
        reading->clear_pixels += rgba[3] < HALF;
        if (hue != HUE_OTHER) bmz_patches_add(&reading->patches[hue], hue, (bmz_cell){row, col}, rgba);
    }
    return report(reading, row, error);
}

/* Otsu's method: the split with the greatest variance between its two classes. Returns 0 where the picture is
 * all one tone, but for noise. */
static int split_tones(const uint64_t *tones) {
    double all = 0, all_sum = 0, below = 0, below_sum = 0, best = 0, contrast = 0;
    int used = 0, threshold = 0;
    for (int tone = 0; tone < TONES; tone++) {
        all += (double)tones[tone];
        all_sum += (double)tones[tone] * tone;
        used += tones[tone] > 0;
    }
    for (int tone = 0, previous = 0; tone < TONES; tone++) {
        if (tones[tone] == 0) continue;
        const double gap = below > 0 ? (all_sum - below_sum) / (all - below) - below_sum / below : 0;
        const double variance = below * (all - below) * gap * gap;
        if (variance > best) {
            best = variance;
            contrast = gap;
            threshold = (previous + tone + 1) / 2;
        }
        below += (double)tones[tone];
        below_sum += (double)tones[tone] * tone;
        previous = tone;
    }
    return used == 2 || contrast >= LEAST_CONTRAST ? threshold : 0;
}

static void choose_threshold(Reading *reading) {
    uint64_t tones[TONES];
    for (int tone = 0; tone < TONES; tone++) {
        tones[tone] = reading->tones[HUE_OTHER][tone];
        for (Hue hue = HUE_GREEN; hue <= HUE_RED; hue++)
            if (!reading->has_spot[hue]) tones[tone] += reading->tones[hue][tone];
    }
    reading->threshold = split_tones(tones);
    reading->by_opacity = reading->threshold == 0 && reading->clear_pixels > 0;
    if (reading->threshold == 0) reading->threshold = HALF;
}

static void choose_spots(Reading *reading) {
    const Picture *picture = &reading->maze->picture;
    size_t counts[2];
    for (Hue hue = HUE_GREEN; hue <= HUE_RED; hue++) {
        counts[hue] =
            bmz_count_spots(&reading->patches[hue], picture->rows, picture->cols, &reading->spots[hue]);
        reading->has_spot[hue] = counts[hue] == 1;
        reading->off_centre[hue] = INT64_MAX;
    }
    if (counts[HUE_GREEN] > 1 || counts[HUE_RED] > 1)
        bmz_maze_note(reading->maze,
                      "of %zu green and %zu red patches, only one alone in its colour is a spot",
                      counts[HUE_GREEN], counts[HUE_RED]);
}

/* Makes the spot floor, and finds its pixel nearest to its centre, which a ring or a letter does not cover.
 */
static void clear_spot(Reading *reading, Hue hue, int32_t row, const uint8_t *pixels) {
    const Patch *spot = &reading->spots[hue];
    const Box box = box_grown(spot->box, 1);
    if (row < box.top || row > box.bottom) return;
    const int64_t down = row - (int64_t)((spot->row_sum + spot->pixels / 2) / spot->pixels);
    const int64_t centre = (int64_t)((spot->col_sum + spot->pixels / 2) / spot->pixels);
    for (int32_t col = MAX(box.left, 0); col <= MIN(box.right, reading->maze->picture.cols - 1); col++) {
        if (!spot_covers(spot, hue, pixels + 4 * (size_t)col)) continue;
        row_set(reading->bits, (size_t)col);
        const int64_t off_centre = down * down + (col - centre) * (col - centre);
        if (off_centre >= reading->off_centre[hue]) continue;
        reading->off_centre[hue] = off_centre;
        reading->centres[hue] = (bmz_cell){row, col};
    }
}

static inline bool is_floor_colour(const Reading *reading, const uint8_t *rgba) {
    return reading->by_opacity ? rgba[3] < HALF : tone_of(rgba, reading->light_walls) >= reading->threshold;
}

static bmz_status put_row(const Reading *reading, int32_t row, bmz_error *error) {
    return bmz_grid_put_row(reading->maze->grid, row, reading->bits) ? report(reading, row, error)
                                                                     : FAIL_MEMORY(error);
}

static bmz_status put_colour_row(void *context, int32_t row, const void *pixels, bmz_error *error) {
    Reading *reading = context;
    const size_t cols = (size_t)reading->maze->picture.cols;
    for (size_t first = 0; first < cols; first += 64) {
        uint64_t word = 0;
        for (size_t col = first; col < MIN(first + 64, cols); col++)
            word |= (uint64_t)is_floor_colour(reading, (const uint8_t *)pixels + 4 * col) << col % 64;
        reading->bits[first / 64] = word;
    }
    for (Hue hue = HUE_GREEN; hue <= HUE_RED; hue++)
        if (reading->has_spot[hue]) clear_spot(reading, hue, row, pixels);
    return put_row(reading, row, error);
}

static bmz_status put_bit_row(void *context, int32_t row, const void *pixels, bmz_error *error) {
    const Reading *reading = context;
    const Picture *picture = &reading->maze->picture;
    const uint64_t *set = pixels;
    const uint64_t if_clear = is_floor_colour(reading, picture->two_colours[0]) ? UINT64_MAX : 0;
    const uint64_t if_set = is_floor_colour(reading, picture->two_colours[1]) ? UINT64_MAX : 0;
    for (size_t i = 0; i < row_words((size_t)picture->cols); i++)
        reading->bits[i] = (set[i] & if_set) | (~set[i] & if_clear);
    return put_row(reading, row, error);
}

static bmz_status read_cells(Reading *reading, bmz_error *error) {
    const Picture *picture = &reading->maze->picture;
    const bmz_allocator *allocator = &reading->maze->allocator;
    if (picture->bilevel) {
        for (int bit = 0; bit < 2; bit++) {
            reading->tones[HUE_OTHER][tone_of(picture->two_colours[bit], reading->light_walls)]++;
            reading->clear_pixels += picture->two_colours[bit][3] < HALF;
        }
        choose_threshold(reading);
        return bmz_picture_decode(picture, allocator, PIXELS_BITS, put_bit_row, reading, error);
    }
    TRY(bmz_picture_decode(picture, allocator, PIXELS_RGBA, survey_row, reading, error));
    choose_spots(reading);
    choose_threshold(reading);
    return bmz_picture_decode(picture, allocator, PIXELS_RGBA, put_colour_row, reading, error);
}

/* A spot without its partner may be an ornament, so two openings come before it. */
static bmz_status mark_spots(const Reading *reading, bmz_error *error) {
    bmz_maze *maze = reading->maze;
    const bool green = reading->off_centre[HUE_GREEN] < INT64_MAX && reading->has_spot[HUE_GREEN];
    const bool red = reading->off_centre[HUE_RED] < INT64_MAX && reading->has_spot[HUE_RED];
    if (green != red && maze->outer_wall.opening_count == 2) {
        bmz_maze_note(maze, "the lone %s spot is floor", green ? "green" : "red");
        return BMZ_OK;
    }
    if (green) {
        const bmz_cell start = reading->centres[HUE_GREEN];
        if (!add_mark(maze, BMZ_END_START, start)) return FAIL_MEMORY(error);
        bmz_maze_note(maze, "the green spot at %s is the start", name_of(maze->notation, start).text);
    }
    if (red) {
        const bmz_cell target = reading->centres[HUE_RED];
        if (!add_mark(maze, BMZ_END_TARGET, target)) return FAIL_MEMORY(error);
        bmz_maze_note(maze, "the red spot at %s is the target", name_of(maze->notation, target).text);
    }
    return BMZ_OK;
}

bmz_status bmz_read_picture(bmz_reader *reader, bmz_maze *maze, bmz_error *error) {
    Picture *picture = &maze->picture;
    TRY(bmz_picture_take(&reader->input, picture, error));
    const char *walls = reader->options.walls ? reader->options.walls : "dark";
    if (strcmp(walls, "dark") != 0 && strcmp(walls, "light") != 0)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "for a picture, --walls is dark or light");
    if (reader->options.start_mark || reader->options.target_mark)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "a picture has no symbols to be marks: give --from and --to");
    maze->format = picture->format;
    TRY(bmz_grid_begin(&maze->allocator, picture->rows, picture->cols, &maze->grid, error));
    if (!LIST_RESERVE(&maze->allocator, &reader->row, row_words((size_t)picture->cols)))
        return FAIL_MEMORY(error);
    if (reader->options.costs) return bmz_read_picture_costs(reader, maze, error);
    Reading reading = {.maze = maze,
                       .progress = reader->options.progress,
                       .bits = reader->row.items,
                       .light_walls = strcmp(walls, "light") == 0};
    TRY(read_cells(&reading, error));
    if (!reader->options.walls) maze->wall_hint = "for light walls, give --walls light";
    if (reading.by_opacity || !reader->options.walls)
        bmz_maze_note(maze, "%s pixels are walls", reading.by_opacity ? "opaque" : "dark");
    bmz_find_outer_wall(maze->grid, true, &maze->outer_wall);
    /* With fewer openings the margin is no short cut, and may be the floor around an obstacle. */
    if (maze->outer_wall.opening_count >= 2 && bmz_close_margin(maze->grid, &maze->outer_wall))
        bmz_maze_note(maze, "the margin is closed");
    return mark_spots(&reading, error);
}
