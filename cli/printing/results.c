#include "printing/results.h"

#include "printing/output.h"
#include "system/system.h"

#include <errno.h>

static const char *destination = "standard output";
static bool whole;

static cli_exit report_failure(int failure) {
    return bmz_cli_complain(EXIT_SYSTEM_FAILED, "cannot write to %s: %s", destination, strerror(failure));
}

cli_exit bmz_cli_open_results(const char *path, bool keeps_stdout) {
    if (!path || strcmp(path, "-") == 0) return EXIT_ANSWERED;
    if (!*path) return bmz_cli_complain(EXIT_BAD_INPUT, "--output needs the name of a file");
    destination = path;
    int earlier = keeps_stdout ? bmz_cli_copy_stdout() : -1;
    int failure = bmz_cli_begin_file(path);
    if (keeps_stdout && !failure && !bmz_cli_same_file(earlier, STANDARD_OUTPUT))
        bmz_cli_displace_stdout(earlier);
    return failure ? report_failure(failure) : EXIT_ANSWERED;
}

void bmz_cli_results_are_whole(void) { whole = true; }

cli_exit bmz_cli_finish(cli_exit status) {
    bmz_cli_flush_streams();
    int failure = bmz_cli_stdout()->failure;
    const cli_output *displaced = bmz_cli_displaced_stdout();
    if (!failure && displaced && displaced->failure) {
        failure = displaced->failure;
        destination = "standard output";
    }
    int end_failure = bmz_cli_end_file(!failure && (whole || status == EXIT_ANSWERED));
    if (!failure) failure = end_failure;
    if (!failure) return status;
    /* A reader that closes the pipe has had all it wants. */
    if (failure != EPIPE) {
        report_failure(failure);
        bmz_cli_flush_streams();
    }
    return EXIT_SYSTEM_FAILED;
}
