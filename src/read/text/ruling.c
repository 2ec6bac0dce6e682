/* A pitch is the greatest common divisor of the distances between the places that show a line of the lattice.
 */
#include "read/text/ruling.h"

#include "read/text/posts.h"

/* The places, along one axis, that have been seen so far. */
typedef struct Spread {
    size_t count, least, most, divisor;
} Spread;

static void spread_to(Spread *spread, size_t place) {
    if (spread->count++ == 0) spread->least = spread->most = place;
    for (size_t other = MAX(place, spread->least) - MIN(place, spread->least); other;) {
        spread->divisor %= other;
        SWAP(size_t, spread->divisor, other);
    }
    spread->least = MIN(spread->least, place);
    spread->most = MAX(spread->most, place);
}

static Ruling ruling_of(Spread spread, size_t pitch) {
    return (Ruling){spread.least, pitch, (spread.most - spread.least) / pitch};
}

static uint32_t arms_at(const Drawing *drawing, size_t y, size_t x) {
    return bmz_text_arms(drawn_at(drawing, y, x));
}

/* With no room between two posts, their own arms are the wall. */
static Side side_of_arms(bool first, bool second) {
    return first != second ? SIDE_BROKEN : first ? SIDE_WALL : SIDE_OPEN;
}

Side bmz_text_side_above(const Drawing *drawing, size_t row, size_t col) {
    const size_t y = ruled_at(drawing->down, row), left = ruled_at(drawing->across, col),
                 right = left + drawing->across.pitch;
    if (right == left + 1)
        return side_of_arms(arms_at(drawing, y, left) & BMZ_EXIT_RIGHT,
                            arms_at(drawing, y, right) & BMZ_EXIT_LEFT);
    size_t strokes = 0, blanks = 0;
    for (size_t x = left + 1; x < right; x++) {
        strokes += arms_at(drawing, y, x) == ARMS_LEVEL;
        blanks += drawn_at(drawing, y, x) == ' ';
    }
    const bool is_padded = !drawing->is_underscored && blanks == 2 && drawn_at(drawing, y, left + 1) == ' ' &&
                           drawn_at(drawing, y, right - 1) == ' ';
    if (strokes) return blanks == 0 || is_padded ? SIDE_WALL : SIDE_BROKEN;
    return blanks == 0 && drawing->is_underscored && row > 0 ? SIDE_HIDDEN : SIDE_OPEN;
}

Side bmz_text_side_left_of(const Drawing *drawing, size_t row, size_t col) {
    const size_t x = ruled_at(drawing->across, col), top = ruled_at(drawing->down, row),
                 end = top + drawing->down.pitch + drawing->is_underscored;
    if (end == top + 1)
        return side_of_arms(arms_at(drawing, top, x) & BMZ_EXIT_DOWN, arms_at(drawing, end, x) & BMZ_EXIT_UP);
    size_t strokes = 0;
    for (size_t y = top + 1; y < end; y++) strokes += arms_at(drawing, y, x) == ARMS_UPRIGHT;
    return strokes == 0 ? SIDE_OPEN : strokes == end - top - 1 ? SIDE_WALL : SIDE_BROKEN;
}

static bmz_status fail_place(const Drawing *drawing, size_t y, size_t x, const char *fault) {
    return FAIL_AT(drawing->text->error, drawing->lines.items[y].number, x + 1,
                   "%s; in line art, all cells have one size, and the walls stand between them", fault);
}

static bmz_status check_strokes(const Drawing *drawing) {
    for (size_t y = 0; y < drawing->lines.count; y++)
        for (size_t x = 0; x < drawn_width(drawing, y); x++) {
            const uint32_t arms = arms_at(drawing, y, x);
            if (arms && (!(arms == ARMS_LEVEL ? is_within : is_ruled)(drawing->across, x) ||
                         !(arms == ARMS_UPRIGHT ? is_within : is_ruled)(drawing->down, y)))
                return fail_place(drawing, y, x,
                                  is_within(drawing->down, y)
                                      ? "this stroke is out of line"
                                      : "this line lies past the top or the bottom wall");
        }
    return BMZ_OK;
}

static bmz_status check_sides(const Drawing *drawing) {
    const Ruling down = drawing->down, across = drawing->across;
    for (size_t row = 0; row <= down.cells; row++)
        for (size_t col = 0; col <= across.cells; col++) {
            if (col < across.cells && bmz_text_side_above(drawing, row, col) == SIDE_BROKEN)
                return fail_place(drawing, ruled_at(down, row), ruled_at(across, col) + 1,
                                  "this wall is drawn in part");
            if (row < down.cells && bmz_text_side_left_of(drawing, row, col) == SIDE_BROKEN)
                return fail_place(drawing, ruled_at(down, row) + 1, ruled_at(across, col),
                                  "this wall is drawn in part");
        }
    return BMZ_OK;
}

/* A side of a drawing is all there but for its openings. So short lines cannot make work for a vast grid. */
static bmz_status check_width(const Drawing *drawing) {
    const size_t width = ruled_at(drawing->across, drawing->across.cells), height = drawing->down.cells;
    if (drawing->symbols.count * 4 / height >= width) return BMZ_OK;
    return fail_place(drawing, drawing->down.first, 0, "most lines end far short of the right wall");
}

/* Posts such as `o` have no strokes. They are known by the first level wall, which starts at one. */
static Symbol find_corner(const Drawing *drawing) {
    for (size_t y = 0; y < drawing->lines.count; y++)
        for (size_t x = 0; x < drawn_width(drawing, y); x++) {
            if (!arms_at(drawing, y, x)) continue;
            const Symbol before =
                x > 0 && arms_at(drawing, y, x) == ARMS_LEVEL ? drawn_at(drawing, y, x - 1) : ' ';
            return before == ' ' ? NO_SYMBOL : before;
        }
    return NO_SYMBOL;
}

typedef struct Spreads {
    Spread levels, posts, uprights;
    size_t crowded_y, crowded_x; /* from 1: the first post that leaves no room for a cell */
    bool has_boxes;
} Spreads;

static bool line_has_bar(const Drawing *drawing, size_t y) {
    for (size_t x = 0; x < drawn_width(drawing, y); x++)
        if (drawn_at(drawing, y, x) == '|') return true;
    return false;
}

static Spreads find_spreads(const Drawing *drawing) {
    Spreads seen = {0};
    for (size_t y = 0; y < drawing->lines.count; y++) {
        const bool may_have_corners = !line_has_bar(drawing, y);
        for (size_t x = 0; x < drawn_width(drawing, y); x++) {
            const Symbol symbol = drawn_at(drawing, y, x);
            const uint32_t arms = bmz_text_arms(symbol);
            const bool is_post = arms ? arms != ARMS_LEVEL && arms != ARMS_UPRIGHT
                                      : may_have_corners && symbol == drawing->corner;
            seen.has_boxes |= is_box_drawing(symbol);
            if (is_post || arms == ARMS_LEVEL) spread_to(&seen.levels, y);
            if (is_post) spread_to(&seen.posts, x);
            if (is_post || arms == ARMS_UPRIGHT) spread_to(&seen.uprights, x);
            const Spread across = seen.posts.count ? seen.posts : seen.uprights;
            if (seen.crowded_y ||
                (across.divisor != 1 && (seen.levels.divisor != 1 || drawing->is_underscored)))
                continue;
            seen.crowded_y = y + 1;
            seen.crowded_x = x + 1;
        }
    }
    return seen;
}

static bmz_status check_rulings(const Drawing *drawing) {
    TRY(check_width(drawing));
    TRY(check_strokes(drawing));
    return check_sides(drawing);
}

/* With no posts to go by, cells are as large as the walls allow, and no taller than they are wide. A symbol
 * is twice as tall as wide. */
static bmz_status rule_underscores(Drawing *drawing, const Spreads *seen) {
    enum { WIDEST_CELL = 16 };
    const size_t wide = seen->uprights.divisor, tall = seen->levels.divisor;
    bmz_status status = BMZ_ERROR_INPUT;
    for (size_t width = MIN(wide, WIDEST_CELL); width >= 2 && status != BMZ_OK; width--)
        for (size_t height = (width + 1) / 2; wide % width == 0 && height >= 1 && status != BMZ_OK;
             height--) {
            if (tall % height) continue;
            drawing->across = ruling_of(seen->uprights, width);
            drawing->down = ruling_of(seen->levels, height);
            status = check_rulings(drawing);
        }
    return drawing->across.pitch ? status
                                 : fail_place(drawing, seen->levels.least + 1, seen->uprights.most,
                                              "this stroke is out of line");
}

/* Whether the top wall reaches the right wall, but starts late for another cause than one open cell. */
static bool is_shoved_right(const Drawing *drawing, size_t top, Spread uprights) {
    if (drawn_at(drawing, top, uprights.most) != '_') return false;
    size_t first = 0, strokes = 0;
    while (drawn_at(drawing, top, first) != '_') first++;
    for (size_t x = first; x <= uprights.most; x++) strokes += drawn_at(drawing, top, x) == '_';
    const size_t second_cell = uprights.least + uprights.divisor;
    return first > uprights.least + 1 &&
           (first + strokes <= uprights.most || (first != second_cell && first != second_cell + 1));
}

/* The top wall has no upright to show that its indent changed, as when it is pasted. That moves openings. */
static bmz_status check_indent(const Drawing *drawing, const Spreads *seen) {
    const size_t top = seen->levels.least;
    const bool is_shoved_left = drawn_at(drawing, top, seen->uprights.least) == '_' &&
                                drawn_width(drawing, top) < seen->uprights.most;
    if (!is_shoved_left && !is_shoved_right(drawing, top, seen->uprights)) return BMZ_OK;
    return FAIL_AT(
        drawing->text->error, drawing->lines.items[top].number, 0, "the top wall %s",
        is_shoved_left
            ? "starts above the left wall, and ends short of the right: start it with a space"
            : "ends above the right wall, and starts short of the left: drop a space before it or, "
              "if it is in place, its last '_'");
}

bmz_status bmz_text_rule_drawing(Drawing *drawing) {
    drawing->corner = drawing->is_underscored ? NO_SYMBOL : find_corner(drawing);
    const Spreads seen = find_spreads(drawing);
    drawing->has_posts = seen.posts.count > 0;
    if (!seen.levels.divisor || !seen.uprights.divisor)
        return FAIL_AT(drawing->text->error, drawing->lines.count ? drawing->lines.items[0].number : 0, 0,
                       "this is not whole line art, with a wall such as +--+ or ___ above and below, and | "
                       "at the sides%s",
                       drawing->text->reader->options.thin
                           ? "; for a maze with a symbol in each cell, leave out --thin"
                           : "");
    /* Box drawing shows no post in a straight wall. Elsewhere, posts within overrule the uprights. */
    const bool has_inner_posts =
        seen.posts.divisor && seen.posts.divisor < seen.posts.most - seen.posts.least;
    const Spread across = has_inner_posts && !seen.has_boxes ? seen.posts : seen.uprights;
    if (seen.crowded_y && !seen.has_boxes)
        return fail_place(drawing, seen.crowded_y - 1, seen.crowded_x - 1, "this is out of line");
    if (drawing->is_underscored) {
        TRY(check_indent(drawing, &seen));
        return rule_underscores(drawing, &seen);
    }
    drawing->across = ruling_of(across, across.divisor);
    drawing->down = ruling_of(seen.levels, seen.levels.divisor);
    if (across.divisor == 1 && (seen.levels.divisor > 1 || !seen.has_boxes))
        return fail_place(drawing, seen.levels.least, across.least,
                          "the walls of this drawing are out of line");
    return check_rulings(drawing);
}
