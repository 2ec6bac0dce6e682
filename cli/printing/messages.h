/* Lines on standard error, as `bitmaze: FILE:LINE:COLUMN: cause`, and the exit statuses that go with them.
 *
 * Control characters and bytes that are not UTF-8 are shown as \xNN, so any text may go into a message. */
#ifndef BITMAZE_CLI_PRINTING_MESSAGES_H
#define BITMAZE_CLI_PRINTING_MESSAGES_H

#include "system/system.h"

#include <bitmaze/core.h>

typedef enum cli_exit {
    EXIT_ANSWERED = 0, /* "no path" is an answer too */
    EXIT_CHECK_FAILED = 1,
    EXIT_BAD_INPUT = 2, /* or bad usage */
    EXIT_SYSTEM_FAILED = 3
} cli_exit;

/* `file` may be NULL, and `line` 0. */
void bmz_cli_note(const char *file, uint64_t line, const char *text);

/* Says what is wrong, and returns `status`. */
cli_exit bmz_cli_complain(cli_exit status, const char *format, ...) PRINTF_LIKE(2, 3);

/* Fills in an error as the library would, and returns `status`. */
bmz_status bmz_cli_set_error(bmz_error *error, bmz_status status, const char *format, ...) PRINTF_LIKE(3, 4);

/* Reports an error met in reading or searching `file`; with `json`, as an answer on standard output too. */
cli_exit bmz_cli_report(const char *file, const bmz_error *error, bool json);

#endif
