/* The posts of line art, whatever their symbol. */
#ifndef BMZ_READ_TEXT_POSTS_H
#define BMZ_READ_TEXT_POSTS_H

#include "read/text/lines.h"

static inline bool is_box_drawing(Symbol symbol) { return symbol >= 0x2500 && symbol <= 0x257f; }
static inline bool is_stroke(Symbol symbol) { return is_among(symbol, "|+-=") || is_box_drawing(symbol); }

/* If the rows are line art, rewrites its posts as `+`, and says so in `text->is_line_art`. */
bmz_status bmz_text_settle_posts(Text *text);

#endif
