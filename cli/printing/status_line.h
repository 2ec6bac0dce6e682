/* A line on standard error that is drawn over, and wiped before other output reaches the terminal. */
#ifndef BITMAZE_CLI_PRINTING_STATUS_LINE_H
#define BITMAZE_CLI_PRINTING_STATUS_LINE_H

/* `text` returns to the start of the line and clears the rest of it. */
void bmz_cli_draw_status_line(const char *text);
void bmz_cli_wipe_status_line(void);

/* Wipes the line if writing to `descriptor` would run into it. */
void bmz_cli_make_way(int descriptor);

#endif
