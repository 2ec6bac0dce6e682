/* A font of 5 x 7 dots, with the digits and the few capitals and signs that pictures need. */
#ifndef BMZ_WRITE_FONT_H
#define BMZ_WRITE_FONT_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { GLYPH_COLS = 5, GLYPH_ROWS = 7, GLYPH_PITCH = GLYPH_COLS + 1 };

/* In dots. */
static inline int32_t text_width(const char *text) { return (int32_t)strlen(text) * GLYPH_PITCH - 1; }

/* Whether the text covers that pixel, counted from its top left, when a dot is `dot` pixels wide. A character
 * that the font lacks is blank. */
bool bmz_text_covers(const char *text, int32_t dot, int32_t y, int32_t x);

#endif
