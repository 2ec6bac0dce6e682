/* All that the command asks of the system and the compiler, but for the keyboard. Paths are UTF-8. */
#ifndef BITMAZE_CLI_SYSTEM_SYSTEM_H
#define BITMAZE_CLI_SYSTEM_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#ifdef _MSC_VER
#define strcasecmp _stricmp
#define strncasecmp _strnicmp
#else
#include <strings.h>
#endif

#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(format_at, values_at) __attribute__((format(gnu_printf, format_at, values_at)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(format_at, values_at) __attribute__((format(printf, format_at, values_at)))
#else
#define PRINTF_LIKE(format_at, values_at)
#endif

#ifdef _WIN32
#define PATH_SEPARATORS "/\\"
#define END_OF_INPUT_KEY "Ctrl-Z"
#else
#define PATH_SEPARATORS "/"
#define END_OF_INPUT_KEY "Ctrl-D"
#endif

enum { STANDARD_INPUT, STANDARD_OUTPUT, STANDARD_ERROR };

/* Readies the standard streams, and returns the arguments of main in UTF-8, or NULL for want of memory. */
char **bmz_cli_begin_process(char **arguments);

/* As fopen, for bytes. */
FILE *bmz_cli_open_to_read(const char *path);

/* Returns 0, or errno. */
int bmz_cli_write_all(int descriptor, const char *bytes, size_t count);

/* For a standard input that does not block. */
bool bmz_cli_wait_for_input(void);

/* Seconds since some fixed moment. */
double bmz_cli_seconds(void);

/* A number that differs from run to run, and is short enough to type. */
uint32_t bmz_cli_fresh_seed(void);

/* As malloc, for a block that will all be written. Huge pages make its first touch several times cheaper. */
void *bmz_cli_allocate_dense(size_t size);

/* A second descriptor for what is now standard output, or -1. */
int bmz_cli_copy_stdout(void);

typedef struct cli_screen {
    int rows, cols;
} cli_screen;

/* In characters; 24 by 80 where the terminal does not say. */
cli_screen bmz_cli_window_size(int descriptor);

/* Leads standard output to a draft beside `path`, which a signal that ends the process removes. A device, a
 * FIFO or an open descriptor is written directly. This and the next return 0, or errno. */
int bmz_cli_begin_file(const char *path);

/* Moves the draft into place, or removes it. */
int bmz_cli_end_file(bool keep);

/* Whether the draft is to take the place of the file at `path` or, for NULL, of that on standard input. */
bool bmz_cli_would_replace(const char *path);

/* What a signal that ends the process writes to standard error first; NULL for nothing. */
void bmz_cli_set_parting_text(const char *text);

typedef struct cli_screen_switch {
    const char *enter, *leave;
} cli_screen_switch;

/* A signal that ends or stops the process writes `leave` to standard output first, and `enter` if the process
 * goes on. It suspends the keyboard likewise. NULL for nothing. */
void bmz_cli_guard_screen(const cli_screen_switch *screen);

bool bmz_cli_is_terminal(int descriptor);
bool bmz_cli_takes_escapes(int descriptor);
bool bmz_cli_same_file(int first, int second);
bool bmz_cli_path_exists(const char *path);

#endif
