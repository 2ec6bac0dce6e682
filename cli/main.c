#include "commands/run.h"
#include "parsing/arguments.h"
#include "parsing/help.h"
#include "parsing/inputs.h"
#include "printing/progress.h"
#include "printing/results.h"
#include "system/system.h"

static cli_exit (*const runners[COMMAND_COUNT])(const cli_arguments *) = {
    [COMMAND_SOLVE] = bmz_cli_solve,   [COMMAND_BATCH] = bmz_cli_batch,
    [COMMAND_FIELD] = bmz_cli_field,   [COMMAND_EXPLAIN] = bmz_cli_explain,
    [COMMAND_VERIFY] = bmz_cli_verify, [COMMAND_GENERATE] = bmz_cli_generate,
    [COMMAND_INFO] = bmz_cli_info,     [COMMAND_MATRIX] = bmz_cli_matrix,
    [COMMAND_SIGHT] = bmz_cli_sight,   [COMMAND_PREPARE] = bmz_cli_prepare,
};

static cli_exit run_command(const cli_arguments *arguments) {
    const char *output = arguments->flags[FLAG_OUTPUT].text;
    cli_exit status = bmz_cli_check_standard_input(arguments);
    if (status == EXIT_ANSWERED) status = bmz_cli_open_results(output, arguments->command == COMMAND_SOLVE);
    if (status == EXIT_ANSWERED) status = bmz_cli_protect_inputs(arguments);
    if (status != EXIT_ANSWERED) return status;
    if (!arguments->flags[FLAG_QUIET].given) bmz_cli_start_progress();
    status = runners[arguments->command](arguments);
    bmz_cli_wipe_progress();
    return status;
}

static cli_exit run(const cli_arguments *arguments) {
    bool help = arguments->flags[FLAG_HELP].given;
    if (help && arguments->command_named)
        bmz_cli_put_command_help(bmz_cli_stdout(), arguments->command);
    else if (help)
        bmz_cli_put_general_help(bmz_cli_stdout());
    else if (arguments->flags[FLAG_VERSION].given)
        bmz_cli_put_version(bmz_cli_stdout());
    else
        return run_command(arguments);
    return EXIT_ANSWERED;
}

int main(int argc, char **argv) {
    char **words = bmz_cli_begin_process(argv);
    if (!words) return (int)bmz_cli_finish(bmz_cli_complain(EXIT_SYSTEM_FAILED, "out of memory"));
    cli_arguments arguments;
    cli_exit status = bmz_cli_parse_arguments(words + (argc > 0), &arguments);
    if (status == EXIT_ANSWERED) status = run(&arguments);
    bmz_cli_free_arguments(&arguments);
    return (int)bmz_cli_finish(status);
}
