/* A picture as a maze, a pixel to a cell. One decoding surveys its tones and spots; a second makes bits.
 * Where the light may be uneven, one between them keeps the tones. */
#include "read/pictures/pictures.h"

#include "read/outside.h"
#include "read/pictures/costs.h"
#include "read/pictures/light.h"
#include "read/pictures/pixels.h"
#include "read/pictures/spots.h"

enum { HALF = 128 };

typedef struct Reading {
    bmz_maze *maze;
    const bmz_progress *progress;
    uint64_t *bits;
    bool light_walls, one_threshold;
    uint64_t tones[HUE_OTHER + 1][TONES];
    uint64_t clear_pixels;
    Patches patches[HUE_OTHER];
    Zones zones;
    bool is_photograph; /* it has many tones, and some zones are dim */
    Tones lit;          /* every pixel's tone, where the light may be uneven */
    int threshold;      /* the lowest tone of the floor */
    bool by_opacity;    /* whatever is not transparent is a wall */
    Patch spots[2];     /* the start, then the target; no pixels where there is none */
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
    const int32_t cols = reading->maze->picture.cols, side = reading->zones.side;
    uint8_t *zone = reading->zones.lightest[row / side];
    for (int32_t col = 0; col < cols; zone++) {
        int lightest = *zone;
        for (const int32_t end = MIN(col + side, cols); col < end; col++, rgba += 4) {
            const Hue hue = hue_of(rgba);
            const int tone = tone_of(rgba, reading->light_walls);
            reading->tones[hue][tone]++;
            lightest = MAX(lightest, tone);
            reading->clear_pixels += rgba[3] < HALF;
            if (hue != HUE_OTHER && !reading->patches[hue].everywhere)
                bmz_patches_add(&reading->patches[hue], hue, (bmz_cell){row, col}, rgba);
        }
        *zone = (uint8_t)lightest;
    }
    return report(reading, row, error);
}

static bool is_sure(const Patch *spot) { return spot->pixels && spot->hue <= HUE_RED; }

/* Leaves out a green or a red spot. */
static void count_tones(const Reading *reading, uint64_t counts[TONES]) {
    memset(counts, 0, TONES * sizeof *counts);
    for (Hue hue = HUE_GREEN; hue <= HUE_OTHER; hue++) {
        const Patch *spots = reading->spots;
        if ((is_sure(&spots[0]) && spots[0].hue == hue) || (is_sure(&spots[1]) && spots[1].hue == hue))
            continue;
        for (int tone = 0; tone < TONES; tone++) counts[tone] += reading->tones[hue][tone];
    }
}

static void choose_threshold(Reading *reading) {
    uint64_t counts[TONES];
    count_tones(reading, counts);
    reading->threshold = bmz_split_tones(counts);
    reading->by_opacity = reading->threshold == 0 && reading->clear_pixels > 0;
    if (reading->threshold == 0) reading->threshold = HALF;
}

static bmz_status keep_tones(void *context, int32_t row, const void *pixels, bmz_error *error) {
    const Reading *reading = context;
    uint8_t *tones = reading->lit.items + (size_t)row * reading->lit.cols;
    for (size_t col = 0; col < reading->lit.cols; col++)
        tones[col] = (uint8_t)tone_of((const uint8_t *)pixels + 4 * col, reading->light_walls);
    return report(reading, row, error);
}

static bmz_status allow_for_light(Reading *reading, bmz_error *error) {
    bmz_maze *maze = reading->maze;
    uint64_t counts[TONES];
    count_tones(reading, counts);
    if (reading->one_threshold || reading->clear_pixels || !bmz_may_be_unevenly_lit(&reading->zones, counts))
        return BMZ_OK;
    reading->is_photograph = true;
    Tones *lit = &reading->lit;
    *lit = (Tones){.rows = (size_t)maze->picture.rows,
                   .cols = (size_t)maze->picture.cols,
                   .threshold = reading->threshold};
    lit->items = allocate(&maze->allocator, lit->rows * lit->cols);
    if (!lit->items) return FAIL_MEMORY(error);
    TRY(bmz_decode_maze_picture(maze, PIXELS_RGBA, keep_tones, reading, error));
    if (!bmz_even_out_light(&maze->allocator, lit)) return FAIL_MEMORY(error);
    if (lit->evened)
        bmz_maze_note(maze, "uneven light is allowed for%s",
                      reading->light_walls ? "" : " (not with --walls dark)");
    return BMZ_OK;
}

static void choose_spots(Reading *reading) {
    const Patches *patches = reading->patches;
    bmz_choose_spots(patches, reading->spots);
    reading->off_centre[0] = reading->off_centre[1] = INT64_MAX;
    Patch largest;
    const size_t green = bmz_count_spots(&patches[HUE_GREEN], &largest),
                 red = bmz_count_spots(&patches[HUE_RED], &largest);
    if (green > 1 || red > 1)
        bmz_maze_note(reading->maze,
                      "of %zu green and %zu red patches, only one alone in its colour is a spot", green, red);
}

/* Makes the spot floor, and finds its pixel nearest to its centre, which a ring or a letter does not cover.
 */
static bool clear_spot(Reading *reading, int end, int32_t row, const uint8_t *pixels) {
    const Patch *spot = &reading->spots[end];
    const Box box = box_grown(spot->box, 1);
    if (row < box.top || row > box.bottom) return true;
    const int64_t down = row - (int64_t)((spot->row_sum + spot->pixels / 2) / spot->pixels);
    const int64_t centre = (int64_t)((spot->col_sum + spot->pixels / 2) / spot->pixels);
    for (int32_t col = MAX(box.left, 0); col <= MIN(box.right, reading->maze->picture.cols - 1); col++) {
        if (!spot_covers(spot, pixels + 4 * (size_t)col)) continue;
        if (!is_sure(spot) && !row_has(reading->bits, (size_t)col) &&
            !LIST_PUSH(&reading->maze->allocator, &reading->maze->spots[end].walls, (bmz_cell){row, col}))
            return false;
        row_set(reading->bits, (size_t)col);
        const int64_t off_centre = down * down + (col - centre) * (col - centre);
        if (off_centre >= reading->off_centre[end]) continue;
        reading->off_centre[end] = off_centre;
        reading->centres[end] = (bmz_cell){row, col};
    }
    return true;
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
    const Tones *lit = &reading->lit;
    for (size_t first = 0; first < cols; first += 64) {
        uint64_t word = 0;
        const size_t end = MIN(first + 64, cols);
        if (lit->evened)
            for (size_t col = first; col < end; col++)
                word |= (uint64_t)(lit->items[(size_t)row * cols + col] >= lit->threshold) << col % 64;
        else
            for (size_t col = first; col < end; col++)
                word |= (uint64_t)is_floor_colour(reading, (const uint8_t *)pixels + 4 * col) << col % 64;
        reading->bits[first / 64] = word;
    }
    for (int end = 0; end < 2; end++)
        if (reading->spots[end].pixels && !clear_spot(reading, end, row, pixels)) return FAIL_MEMORY(error);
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
    if (picture->bilevel) {
        for (int bit = 0; bit < 2; bit++) {
            reading->tones[HUE_OTHER][tone_of(picture->two_colours[bit], reading->light_walls)]++;
            reading->clear_pixels += picture->two_colours[bit][3] < HALF;
        }
        choose_threshold(reading);
        return bmz_decode_maze_picture(reading->maze, PIXELS_BITS, put_bit_row, reading, error);
    }
    reading->zones.side = zone_side(picture->rows, picture->cols);
    for (Hue hue = HUE_GREEN; hue < HUE_OTHER; hue++)
        reading->patches[hue].widest = widest_spot(picture->rows, picture->cols);
    TRY(bmz_decode_maze_picture(reading->maze, PIXELS_RGBA, survey_row, reading, error));
    choose_spots(reading);
    choose_threshold(reading);
    TRY(allow_for_light(reading, error));
    return bmz_decode_maze_picture(reading->maze, PIXELS_RGBA, put_colour_row, reading, error);
}

/* Far out in the margin of a maze with two openings, a spot of no agreed meaning is an ornament. */
static bool marks_an_end(const Reading *reading, int end) {
    const OuterWall *wall = &reading->maze->outer_wall;
    const bmz_cell centre = reading->centres[end];
    return reading->spots[end].pixels && reading->off_centre[end] < INT64_MAX &&
           (is_sure(&reading->spots[end]) || wall->opening_count != 2 ||
            outline_has(&wall->outline, centre) || bmz_is_by_opening(reading->maze->grid, wall, centre));
}

/* A spot without its partner may be an ornament too, so two openings come before it. */
static bmz_status mark_spots(const Reading *reading, bmz_error *error) {
    bmz_maze *maze = reading->maze;
    const bool has[2] = {marks_an_end(reading, 0), marks_an_end(reading, 1)};
    const bool is_lone = has[0] != has[1] && maze->outer_wall.opening_count == 2;
    for (int end = 0; end < 2; end++) {
        const Cells *walls = &maze->spots[end].walls;
        for (size_t i = 0; i < walls->count; i++)
            TRY(bmz_grid_set_wall(maze->grid, walls->items[i], true, error));
        if (!has[end]) continue;
        const char *colour = HUES[reading->spots[end].hue].name;
        if (!is_lone && !add_mark(maze, end ? BMZ_END_TARGET : BMZ_END_START, reading->centres[end]))
            return FAIL_MEMORY(error);
        if (!is_sure(&reading->spots[end]))
            maze->spots[end].colour = colour;
        else if (is_lone)
            bmz_maze_note(maze, "the lone %s spot is floor", colour);
        else
            bmz_maze_note(maze, "the %s spot at %s is the %s", colour,
                          name_of(maze->notation, reading->centres[end]).text, end ? "target" : "start");
    }
    return BMZ_OK;
}

static bool fills_a_corner(const Patch *spot, Box whole) {
    return spot->pixels && is_sure(spot) &&
           (spot->box.top == whole.top || spot->box.bottom == whole.bottom) &&
           (spot->box.left == whole.left || spot->box.right == whole.right) &&
           spot->pixels == (uint64_t)box_rows(spot->box) * (uint64_t)box_cols(spot->box);
}

/* Its ends are the cells in two corners and its walls reach the edge, so whatever looks like a margin is part
 * of the maze. */
static bool fills_the_picture(const Reading *reading) {
    const bmz_grid *grid = reading->maze->grid;
    const Box whole = box_of_grid(grid);
    return fills_a_corner(&reading->spots[0], whole) && fills_a_corner(&reading->spots[1], whole) &&
           MIN(grid->rows, grid->cols) > 2 &&
           bmz_walls_in(grid, whole) > bmz_walls_in(grid, box_grown(whole, -1));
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
                       .light_walls = strcmp(walls, "light") == 0,
                       .one_threshold = reader->options.walls && strcmp(walls, "dark") == 0};
    const bmz_status status = read_cells(&reading, error);
    bmz_release(&maze->allocator, reading.lit.items);
    TRY(status);
    if (!reader->options.walls) maze->wall_hint = "for light walls, give --walls light";
    if (reading.by_opacity || !reader->options.walls)
        bmz_maze_note(maze, "%s pixels are walls", reading.by_opacity ? "opaque" : "dark");
    if (maze->outside == BMZ_OUTSIDE_DEFAULT && fills_the_picture(&reading)) maze->outside = BMZ_OUTSIDE_OPEN;
    if (!bmz_find_outer_wall(maze->grid, true, &maze->outer_wall)) return FAIL_MEMORY(error);
    /* A photograph often shows what the page lies on. */
    if (reading.is_photograph && !bmz_look_within_frame(maze->grid, &maze->outer_wall, NULL, 0))
        return FAIL_MEMORY(error);
    /* With fewer openings the margin is no short cut, and may be the floor around an obstacle. */
    if (maze->outer_wall.opening_count >= 2) TRY(bmz_close_outside(maze, error));
    return mark_spots(&reading, error);
}
