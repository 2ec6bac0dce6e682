#include "write/font.h"

static const struct {
    const char *characters, *rows[GLYPH_ROWS];
} SHEETS[] = {
    {"0123456789,.-+",
     {" ###    #    ###  ####     #  #####  ###  #####  ###   ###                         ",
      "#   #  ##   #   #     #   ##  #     #         # #   # #   #                     #  ",
      "#   #   #       #     #  # #  ####  #        #  #   # #   #                     #  ",
      "#   #   #     ##   ###  #  #      # ####     #   ###   ####              #### #####",
      "#   #   #    #        # #####     # #   #   #   #   #     #   ##                #  ",
      "#   #   #   #         #    #  #   # #   #   #   #   #     #   ##   ##           #  ",
      " ###   ###  ##### ####     #   ###   ###    #    ###   ###   ##    ##              "}},
    {"AEHLNOPQRSTUYV",
     {" ###  ##### #   # #     #   #  ###  ####   ###  ####   #### ##### #   # #   # #   #",
      "#   # #     #   # #     ##  # #   # #   # #   # #   # #       #   #   # #   # #   #",
      "#   # #     #   # #     ##  # #   # #   # #   # #   # #       #   #   #  # #  #   #",
      "##### ####  ##### #     # # # #   # ####  #   # ####   ###    #   #   #   #   #   #",
      "#   # #     #   # #     #  ## #   # #     # # # #  #      #   #   #   #   #   #   #",
      "#   # #     #   # #     #  ## #   # #     #  #  #   #     #   #   #   #   #    # # ",
      "#   # ##### #   # ##### #   #  ###  #      ## # #   # ####    #    ###    #     #  "}},
};

bool bmz_text_covers(const char *text, int32_t dot, int32_t y, int32_t x) {
    if (y < 0 || y >= GLYPH_ROWS * dot || x < 0 || x >= text_width(text) * dot) return false;
    const int32_t place = x / dot / GLYPH_PITCH, col = x / dot % GLYPH_PITCH;
    for (size_t i = 0; col < GLYPH_COLS && i < sizeof SHEETS / sizeof *SHEETS; i++) {
        const char *found = strchr(SHEETS[i].characters, text[place]);
        if (found) return SHEETS[i].rows[y / dot][(found - SHEETS[i].characters) * GLYPH_PITCH + col] == '#';
    }
    return false;
}
