/* The paper's tone at a pixel is the picture with its walls closed over: the lightest tone within a square,
 * and then the darkest of those. That follows a gradient and keeps the edge of a shadow where it is. */
#include "read/pictures/light.h"

#include <string.h>

enum {
    LEAST_CONTRAST = 16,
    FLAT_TONES = 16, /* a picture with no more, but for smoothed edges, was drawn, so its greys are meant */
    EDGE_SHARE = 12, /* such edges are at most one pixel in so many */
    DEEPEST_SHADOW = 6, /* what is darker than the lightest tone over this is ink, however wide */
    SURE = 12,          /* tones past the threshold that are more than the blur of an edge */
    RARE = 512,         /* one pixel in so many is noise */
    STRIP = 64,         /* columns that are filtered together */
};

int bmz_split_tones(const uint64_t counts[TONES]) {
    double all = 0, all_sum = 0, below = 0, below_sum = 0, best = 0, contrast = 0;
    int used = 0, threshold = 0;
    for (int tone = 0; tone < TONES; tone++) {
        all += (double)counts[tone];
        all_sum += (double)counts[tone] * tone;
        used += counts[tone] > 0;
    }
    for (int tone = 0, previous = 0; tone < TONES; tone++) {
        if (counts[tone] == 0) continue;
        const double gap = below > 0 ? (all_sum - below_sum) / (all - below) - below_sum / below : 0;
        const double variance = below * (all - below) * gap * gap;
        if (variance > best) {
            best = variance;
            contrast = gap;
            threshold = (previous + tone + 1) / 2;
        }
        below += (double)counts[tone];
        below_sum += (double)counts[tone] * tone;
        previous = tone;
    }
    return used == 2 || contrast >= LEAST_CONTRAST ? threshold : 0;
}

static bool is_drawn(const uint64_t counts[TONES]) {
    uint64_t all = 0, flat = 0;
    for (int tone = 0; tone < TONES; tone++) {
        int commoner = 0;
        for (int other = 0; other < TONES; other++)
            commoner += counts[other] > counts[tone] || (counts[other] == counts[tone] && other < tone);
        all += counts[tone];
        flat += commoner < FLAT_TONES ? counts[tone] : 0;
    }
    return (all - flat) * EDGE_SHARE <= all;
}

bool bmz_may_be_unevenly_lit(const Zones *zones, const uint64_t counts[TONES]) {
    if (is_drawn(counts)) return false;
    int lightest = TONES - 1;
    while (!counts[lightest]) lightest--;
    for (int row = 0; row < ZONES; row++)
        for (int col = 0; col < ZONES; col++) {
            const int paper = zones->lightest[row][col];
            if (paper * DEEPEST_SHADOW > lightest && 8 * paper < 7 * lightest) return true;
        }
    return false;
}

/* Gives each tone of a line the greatest within `radius`, by van Herk's method: a window is the end of one
 * block and the start of the next. It does `lanes` lines side by side. */
ALWAYS_INLINE void spread_line(uint8_t *line, size_t count, size_t stride, size_t lanes, size_t radius,
                               uint8_t *restrict to_end) {
    radius = MIN(radius, count - 1);
    const size_t width = 2 * radius + 1;
    for (size_t block = 0; block < count; block += width) {
        const size_t last = MIN(block + width, count) - 1;
        memcpy(to_end + last * lanes, line + last * stride, lanes);
        for (size_t i = last; i-- > block;)
            for (size_t k = 0; k < lanes; k++)
                to_end[i * lanes + k] = MAX(to_end[(i + 1) * lanes + k], line[i * stride + k]);
    }
    uint8_t from_start[STRIP] = {0};
    for (size_t i = 0, in_block = 0; i < count + radius; i++, in_block++) {
        if (in_block == width) in_block = 0, memset(from_start, 0, lanes);
        for (size_t k = 0; k < lanes && i < count; k++)
            from_start[k] = MAX(from_start[k], line[i * stride + k]);
        if (i < radius) continue;
        const uint8_t *before = i < width ? from_start : to_end + (i + 1 - width) * lanes;
        for (size_t k = 0; k < lanes; k++) line[(i - radius) * stride + k] = MAX(from_start[k], before[k]);
    }
}

static void find_paper(const Tones *tones, size_t radius, uint8_t *paper, uint8_t *scratch) {
    const size_t rows = tones->rows, cols = tones->cols;
    memcpy(paper, tones->items, rows * cols);
    for (int pass = 0; pass < 2; pass++) {
        for (size_t row = 0; row < rows; row++) spread_line(paper + row * cols, cols, 1, 1, radius, scratch);
        for (size_t col = 0; col < cols; col += STRIP)
            spread_line(paper + col, rows, cols, MIN(STRIP, cols - col), radius, scratch);
        for (size_t i = 0; i < rows * cols; i++) paper[i] = (uint8_t)~paper[i];
    }
}

/* What the tones come to against the paper. */
typedef struct Shares {
    uint8_t of[TONES][TONES]; /* by paper, then tone */
    uint64_t counts[TONES];
    int darkest_paper, threshold;
} Shares;

static void find_shares(const Tones *tones, Shares *shares) {
    int lightest = 0;
    for (size_t i = 0; i < tones->rows * tones->cols; i++) lightest = MAX(lightest, tones->items[i]);
    shares->darkest_paper = lightest / DEEPEST_SHADOW;
    for (int paper = 0; paper < TONES; paper++)
        for (int tone = 0; tone <= paper; tone++)
            shares->of[paper][tone] = (uint8_t)(255 * tone / MAX(MAX(paper, 1), shares->darkest_paper));
}

static void split_shares(const Tones *tones, const uint8_t *paper, Shares *shares) {
    memset(shares->counts, 0, sizeof shares->counts);
    for (size_t i = 0; i < tones->rows * tones->cols; i++)
        shares->counts[shares->of[paper[i]][tones->items[i]]]++;
    shares->threshold = bmz_split_tones(shares->counts);
}

/* Blur makes a thin wall faint, so this lies a quarter of the way from the split towards the floor. */
static int cautious_threshold(const Shares *shares) {
    uint64_t pixels = 0, excess = 0;
    for (int share = shares->threshold; share < TONES; share++) {
        pixels += shares->counts[share];
        excess += shares->counts[share] * (uint64_t)(share - shares->threshold);
    }
    return shares->threshold + (int)(excess / MAX(4 * pixels, 1));
}

/* Twice the area of the walls over the length of their sides. */
static size_t wall_thickness(const Tones *tones, const uint8_t *paper, const Shares *shares) {
    size_t area = 0, sides = 1;
    for (size_t i = tones->cols; i < tones->rows * tones->cols; i++) {
        if (shares->of[paper[i]][tones->items[i]] >= shares->threshold) continue;
        area++;
        sides += shares->of[paper[i - 1]][tones->items[i - 1]] >= shares->threshold;
        sides += shares->of[paper[i - tones->cols]][tones->items[i - tones->cols]] >= shares->threshold;
    }
    return area / sides + 1;
}

/* Whether the one threshold takes wall for floor, takes the paper beside a wall for wall, or runs through the
 * paper itself. A wide grey obstacle with sharp edges does none of these. */
static bool misleads(const Tones *tones, const uint8_t *paper, const Shares *shares) {
    size_t walls = 0, lost = 0, doubtful = 0;
    for (size_t i = 0; i < tones->rows * tones->cols; i++) {
        const int tone = tones->items[i];
        doubtful += paper[i] >= tones->threshold && paper[i] < tones->threshold + SURE;
        if (paper[i] < shares->darkest_paper || shares->of[paper[i]][tone] >= shares->threshold) continue;
        walls++;
        lost += tone >= tones->threshold + SURE || paper[i] < tones->threshold;
    }
    return lost * RARE > walls || doubtful * RARE > tones->rows * tones->cols;
}

static void even_out(Tones *tones, uint8_t *paper, uint8_t *scratch, Shares *shares) {
    find_shares(tones, shares);
    /* A wide square shows how thick the walls are; one just wider than they follows narrow shadows too. */
    const size_t widest = MAX(tones->rows, tones->cols) / 6 + 1;
    find_paper(tones, widest, paper, scratch);
    split_shares(tones, paper, shares);
    find_paper(tones, MIN(widest, 2 * wall_thickness(tones, paper, shares) + 4), paper, scratch);
    split_shares(tones, paper, shares);
    tones->evened = shares->threshold > 0 && misleads(tones, paper, shares);
    if (!tones->evened) return;
    tones->threshold = cautious_threshold(shares);
    for (size_t i = 0; i < tones->rows * tones->cols; i++)
        tones->items[i] = shares->of[paper[i]][tones->items[i]];
}

bool bmz_even_out_light(const bmz_allocator *allocator, Tones *tones) {
    uint8_t *paper = allocate(allocator, tones->rows * tones->cols);
    uint8_t *scratch = allocate(allocator, MAX(tones->cols, tones->rows * MIN(STRIP, tones->cols)));
    Shares *shares = allocate(allocator, sizeof *shares);
    const bool done = paper && scratch && shares;
    if (done) even_out(tones, paper, scratch, shares);
    RELEASE_ALL(allocator, paper, scratch, shares);
    return done;
}
