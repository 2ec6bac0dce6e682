/* Where results go. Commands write to standard output, which -o leads to a file that appears whole or not at
 * all. */
#ifndef BITMAZE_CLI_PRINTING_RESULTS_H
#define BITMAZE_CLI_PRINTING_RESULTS_H

#include "printing/messages.h"

/* A path that is NULL or "-" leaves standard output as it is. Comes before any other output. With
 * `keeps_stdout`, what was standard output stays within reach as bmz_cli_displaced_stdout. */
cli_exit bmz_cli_open_results(const char *path, bool keeps_stdout);

/* Every query has its answer, so the file is kept even if some were bad and the exit status says so. */
void bmz_cli_results_are_whole(void);

/* Flushes both streams, and keeps or drops the file. Returns `status`, unless results were lost. */
cli_exit bmz_cli_finish(cli_exit status);

#endif
