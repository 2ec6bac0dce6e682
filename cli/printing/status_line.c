#include "printing/status_line.h"

#include "system/system.h"

#include <string.h>

static const char wipe[] = "\r\033[K";
static bool drawn;

void bmz_cli_draw_status_line(const char *text) {
    if (!drawn) bmz_cli_set_parting_text(wipe);
    drawn = true;
    bmz_cli_write_all(STANDARD_ERROR, text, strlen(text));
}

void bmz_cli_wipe_status_line(void) {
    if (!drawn) return;
    bmz_cli_write_all(STANDARD_ERROR, wipe, strlen(wipe));
    bmz_cli_set_parting_text(NULL);
    drawn = false;
}

void bmz_cli_make_way(int descriptor) {
    if (drawn && bmz_cli_is_terminal(descriptor)) bmz_cli_wipe_status_line();
}
