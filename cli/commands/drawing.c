#include "commands/drawing.h"

#include "printing/notation.h"
#include "printing/output.h"
#include "system/system.h"

#include <stdio.h>

/* NULL where there is none. */
static const char *extension_of(const char *path) {
    const char *dot = path ? strrchr(path, '.') : NULL;
    return dot && !strpbrk(dot, PATH_SEPARATORS) ? dot + 1 : NULL;
}

static cli_exit refuse_format(const cli_arguments *arguments, const cli_format *formats, size_t count,
                              const char *name) {
    char known[64] = "";
    for (size_t i = 0; i < count; i++) {
        size_t used = strlen(known);
        const char *joint = i + 1 < count ? ", " : " or ";
        snprintf(known + used, sizeof known - used, "%s%s", i ? joint : "", formats[i].name);
    }
    if (arguments->flags[FLAG_AS].given)
        return bmz_cli_complain(EXIT_BAD_INPUT, "--as takes %s, not '%s'", known, name);
    return bmz_cli_complain(EXIT_BAD_INPUT, "%s writes %s, not '.%s'; rename the file, or give --as",
                            bmz_cli_commands[arguments->command].name, known, name);
}

cli_exit bmz_cli_choose_format(const cli_arguments *arguments, const cli_format *formats, size_t count,
                               const cli_format **chosen) {
    const cli_value *flags = arguments->flags;
    const char *name = flags[FLAG_AS].given ? flags[FLAG_AS].text : extension_of(flags[FLAG_OUTPUT].text);
    size_t at = 0;
    while (name && at < count && strcasecmp(formats[at].name, name) != 0) at++;
    *chosen = &formats[at < count ? at : 0];
    if (at == count) return refuse_format(arguments, formats, count, name);
    if (formats[at].binary && bmz_cli_is_terminal(STANDARD_OUTPUT))
        return bmz_cli_complain(
            EXIT_BAD_INPUT, "%s is binary, and is not written to a terminal; give -o FILE", formats[at].name);
    return EXIT_ANSWERED;
}

bool bmz_cli_write_bytes(void *context, const void *bytes, size_t count) {
    cli_output *out = context;
    bmz_cli_put_bytes(out, bytes, count);
    return !out->failure;
}

bmz_canvas bmz_cli_canvas(bmz_draw_format format) {
    return (bmz_canvas){.size = sizeof(bmz_canvas),
                        .format = format,
                        .write = bmz_cli_write_bytes,
                        .context = bmz_cli_stdout(),
                        .base = (uint32_t)bmz_cli_notation.base,
                        .xy = bmz_cli_notation.xy};
}
