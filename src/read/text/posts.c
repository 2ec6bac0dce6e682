/* The top row of line art is posts and level strokes. The posts below stand in the same columns, in the rows
 * that have no upright stroke. So their symbol may still be the floor elsewhere. */
#include "read/text/posts.h"

static Symbol take_or_blank(Slice *rest) { return rest->at < rest->end ? take_symbol(rest) : ' '; }
static bool is_level(Symbol symbol) {
    return is_among(symbol, "-=") || symbol == 0x2500 || symbol == 0x2501 || symbol == 0x2550;
}
static bool is_upright(Symbol symbol) {
    return symbol == '|' || symbol == 0x2502 || symbol == 0x2503 || symbol == 0x2551;
}

static bool may_be_post(const Text *text, Symbol symbol) {
    const bmz_read_options *options = &text->reader->options;
    return symbol != ' ' && !is_level(symbol) && !is_upright(symbol) && !is_mark_letter(symbol) &&
           symbol != first_of(options->start_mark) && symbol != first_of(options->target_mark);
}

/* How many of the top row's posts have an upright stroke below; 0 unless posts stand apart, among level
 * strokes. */
static size_t count_posts(const Text *text, bool blank_ones) {
    Slice top = line_text(text, 0), below = line_text(text, 1);
    size_t count = 0;
    bool has_level = false, after_post = false;
    while (top.at < top.end || below.at < below.end) {
        const Symbol symbol = take_or_blank(&top), under = take_or_blank(&below);
        const bool is_post = may_be_post(text, symbol);
        if (is_post && (after_post || blank_ones)) return 0;
        has_level |= is_level(symbol);
        count += (blank_ones ? symbol == ' ' : is_post) && is_upright(under);
        after_post = is_post;
    }
    return has_level ? count : 0;
}

static void settle_row(Text *text, size_t row) {
    Slice rest = line_text(text, row), top = line_text(text, 0), ahead = trimmed(rest, BLANKS);
    const Symbol first = take_or_blank(&ahead);
    bool has_level = false;
    while (ahead.at < ahead.end) {
        const Symbol symbol = take_symbol(&ahead);
        if (is_upright(symbol)) return;
        has_level |= is_level(symbol);
    }
    const Symbol corner = take_or_blank(&(Slice){trimmed(top, BLANKS).at, top.end});
    if (!may_be_post(text, first) || (is_among(first, ".0") && first != corner && !has_level)) return;
    char *to = text->bytes.items + text->lines.items[row].begin;
    while (rest.at < rest.end) {
        const char *from = rest.at;
        const Symbol above = take_or_blank(&top), symbol = take_symbol(&rest);
        if (may_be_post(text, above) && may_be_post(text, symbol) && !is_stroke(symbol) &&
            (symbol == first || !is_among(symbol, ".0"))) {
            bmz_maze_note(text->maze, "the posts are read as '+'");
            *to++ = '+';
        } else {
            while (from < rest.at) *to++ = *from++;
        }
    }
    text->lines.items[row].end = (size_t)(to - text->bytes.items);
}

bmz_status bmz_text_settle_posts(Text *text) {
    if (text->lines.count < 3 || text->split != SIDE_BY_SIDE || text->reader->options.walls) return BMZ_OK;
    if (count_posts(text, true) >= 2)
        return FAIL_AT(text->error, text->lines.items[0].number, 0,
                       "this line art has blank posts, which a route would pass through: draw them, or give "
                       "--walls '|-'");
    text->is_line_art = count_posts(text, false) > 0;
    /* The top row is the pattern, so it changes last. */
    for (size_t row = text->lines.count; text->is_line_art && row-- > 0;) settle_row(text, row);
    return BMZ_OK;
}
