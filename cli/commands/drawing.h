/* What the commands that draw have in common: the choice of a format, and a canvas. */
#ifndef BITMAZE_CLI_COMMANDS_DRAWING_H
#define BITMAZE_CLI_COMMANDS_DRAWING_H

#include "parsing/arguments.h"

#include <bitmaze/draw.h>

typedef struct cli_format {
    const char *name; /* also its extension */
    bool binary;
    bmz_draw_format drawn_as;
} cli_format;

/* Picks one of `formats` by --as or else by the extension of -o, in any case; with neither, the first.
 * Refuses an unknown one, and a binary one that would go to a terminal. */
cli_exit bmz_cli_choose_format(const cli_arguments *arguments, const cli_format *formats, size_t count,
                               const cli_format **chosen);

/* A canvas that writes to bmz_cli_stdout, which -o leads to its file. */
bmz_canvas bmz_cli_canvas(bmz_draw_format format);

/* Only a failed write cancels a drawing, and that is reported on the way out. */
static inline bmz_status drawn(bmz_status status) { return status == BMZ_ERROR_CANCELLED ? BMZ_OK : status; }

/* For the library to write with. The context is a cli_output. */
bool bmz_cli_write_bytes(void *context, const void *bytes, size_t count);

#endif
