/* A progress bar on standard error, drawn only on a terminal, and only once work has taken a second. */
#ifndef BITMAZE_CLI_PRINTING_PROGRESS_H
#define BITMAZE_CLI_PRINTING_PROGRESS_H

#include <bitmaze/core.h>

/* Starts the clock. Without this call nothing is drawn. */
void bmz_cli_start_progress(void);

/* To hand to the library; NULL where nothing would be drawn. */
const bmz_progress *bmz_cli_progress(void);

/* For work that the caller counts itself. A `total` of 0 is not known. Call it between lines of output. */
void bmz_cli_show_progress(uint64_t done, uint64_t total);

/* The end of the command wipes the bar, and so does any output to the terminal. */
void bmz_cli_wipe_progress(void);

#endif
