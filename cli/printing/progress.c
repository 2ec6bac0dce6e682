#include "printing/progress.h"

#include "printing/output.h"
#include "printing/status_line.h"
#include "system/system.h"

#include <stdio.h>

enum { BAR_WIDTH = 30 };

static const double first_delay = 1, redraw_delay = 0.1;

static struct {
    bool enabled;
    double next_draw;
} bar;

void bmz_cli_start_progress(void) {
    bar.enabled = bmz_cli_is_terminal(STANDARD_ERROR);
    if (bar.enabled) bar.next_draw = bmz_cli_seconds() + first_delay;
}

static void draw(uint64_t done, uint64_t total) {
    char line[BAR_WIDTH + INTEGER_WIDTH + 32];
    if (total == 0) {
        snprintf(line, sizeof line, "\rbitmaze: %llu done\033[K", (unsigned long long)done);
    } else {
        double share = done < total ? (double)done / (double)total : 1;
        char filled[BAR_WIDTH + 1] = "";
        memset(filled, '#', (size_t)(share * BAR_WIDTH));
        snprintf(line, sizeof line, "\rbitmaze: [%-*s] %3d%%\033[K", BAR_WIDTH, filled, (int)(share * 100));
    }
    bmz_cli_draw_status_line(line);
}

void bmz_cli_show_progress(uint64_t done, uint64_t total) {
    if (!bar.enabled) return;
    double now = bmz_cli_seconds();
    if (now < bar.next_draw) return;
    bar.next_draw = now + redraw_delay;
    /* The terminal may have had only half of a line, which the bar would draw over. */
    bmz_cli_flush_streams();
    draw(done, total);
}

static bool report(void *context, uint64_t done, uint64_t total) {
    (void)context;
    bmz_cli_show_progress(done, total);
    return true;
}

const bmz_progress *bmz_cli_progress(void) {
    static const bmz_progress progress = {.report = report};
    return bar.enabled ? &progress : NULL;
}

void bmz_cli_wipe_progress(void) { bmz_cli_wipe_status_line(); }
