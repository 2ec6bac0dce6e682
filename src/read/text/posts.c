/* A post has the symbol of the top left corner, as do the first cells of its row and of its column. So the
 * same symbol may still be the floor or a mark elsewhere. */
#include "read/text/posts.h"

static Symbol take_or_blank(Slice *rest) { return rest->at < rest->end ? take_symbol(rest) : ' '; }
static Symbol first_symbol(Slice line) { return take_or_blank(&(Slice){trimmed(line, BLANKS).at, line.end}); }

/* Whether level strokes leave that symbol in the top row, and the row below has upright ones under it. */
static bool is_post(const Text *text, Symbol post) {
    Slice top = line_text(text, 0), below = line_text(text, 1);
    bool level = false, upright = false;
    if (is_upright(post) || is_level(post)) return false;
    for (Symbol last = ' '; top.at < top.end;) {
        const Symbol symbol = take_symbol(&top), under = take_or_blank(&below);
        level |= last == post && is_level(symbol);
        upright |= symbol == post && is_upright(under);
        last = symbol;
    }
    return level && upright;
}

void bmz_text_settle_posts(Text *text) {
    if (text->lines.count < 3 || text->listed || text->reader->options.walls) return;
    const Symbol post = first_symbol(line_text(text, 0));
    text->is_line_art = is_post(text, post);
    if (!text->is_line_art || post == '+') return;
    bmz_maze_note(text->maze, "the posts are read as '+'");
    /* The top row is the pattern, so it changes last. */
    for (size_t row = text->lines.count; row-- > 0;) {
        Slice rest = line_text(text, row), top = line_text(text, 0);
        if (first_symbol(rest) != post) continue;
        char *to = text->bytes.items + text->lines.items[row].begin;
        while (rest.at < rest.end) {
            const char *from = rest.at;
            const Symbol above = take_or_blank(&top);
            if (take_symbol(&rest) == post && above == post)
                *to++ = '+';
            else
                while (from < rest.at) *to++ = *from++;
        }
        text->lines.items[row].end = (size_t)(to - text->bytes.items);
    }
}
