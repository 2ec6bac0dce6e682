/* The posts of line art, whatever their symbol. */
#ifndef BMZ_READ_TEXT_POSTS_H
#define BMZ_READ_TEXT_POSTS_H

#include "read/text/lines.h"

static inline bool is_upright(Symbol symbol) {
    return symbol == '|' || (symbol >= 0x2500 && symbol <= 0x257f);
}
static inline bool is_level(Symbol symbol) {
    return symbol == '-' || symbol == '=' || symbol == 0x2500 || symbol == 0x2550;
}

/* If the rows are line art, rewrites its posts as `+`, and says so in `text->is_line_art`. */
void bmz_text_settle_posts(Text *text);

#endif
