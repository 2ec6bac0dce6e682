/* Every system call that the command makes by itself. */
#ifndef BITMAZE_CLI_SYSTEM_H
#define BITMAZE_CLI_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>

enum { STANDARD_INPUT, STANDARD_OUTPUT, STANDARD_ERROR };

/* Makes a write past the file size limit fail like any other, where it would kill the process. */
void bmz_cli_set_signals(void);

/* Returns 0, or errno. */
int bmz_cli_write_all(int descriptor, const char *bytes, size_t count);

bool bmz_cli_is_terminal(int descriptor);
bool bmz_cli_same_file(int first, int second);
bool bmz_cli_path_exists(const char *path);

#endif
