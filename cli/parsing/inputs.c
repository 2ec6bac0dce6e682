#include "parsing/inputs.h"

#include <stdio.h>

typedef struct InputFile {
    char role[24];    /* as help has it: MAP, or --links */
    const char *path; /* NULL for standard input */
    bool may_be_replaced;
} InputFile;

typedef struct InputFiles {
    InputFile items[MAX_OPERANDS + FLAG_COUNT];
    int count;
} InputFiles;

static void add_file(InputFiles *files, const char *dashes, const char *name, const char *path,
                     bool may_be_replaced) {
    InputFile *file = &files->items[files->count++];
    snprintf(file->role, sizeof file->role, "%s%.*s", dashes, (int)strcspn(name, " ]"), name);
    file->path = path;
    file->may_be_replaced = may_be_replaced;
}

/* Release 1.0 promised that -o may take the place of any input that it knew. */
static InputFiles list_files(const cli_arguments *arguments) {
    InputFiles files = {0};
    if (arguments->command == COMMAND_GENERATE) return files;
    const char *names = bmz_cli_commands[arguments->command].operands;
    for (int i = 0; i == 0 || i < arguments->operand_count; i++) {
        names += strspn(names, " [");
        add_file(&files, "", names, source_of(arguments->operands[i]).path,
                 arguments->command != COMMAND_PREPARE && arguments->command != COMMAND_MATRIX);
        names += strcspn(names, " ");
    }
    for (cli_flag_id id = 0; id < FLAG_COUNT; id++) {
        const char *path = arguments->flags[id].text;
        if (!path || bmz_cli_flags[id].kind != VALUE_FILE || id == FLAG_OUTPUT) continue;
        /* An index is mapped into memory, so there - is a name like any other. */
        add_file(&files, "--", bmz_cli_flags[id].name, id == FLAG_INDEX ? path : source_of(path).path,
                 id == FLAG_EACH);
    }
    return files;
}

cli_exit bmz_cli_check_standard_input(const cli_arguments *arguments) {
    const InputFiles files = list_files(arguments);
    const char *taker = NULL;
    for (int i = 0; i < files.count; i++) {
        if (files.items[i].path) continue;
        if (taker)
            return bmz_cli_complain(EXIT_BAD_INPUT, "%s and %s cannot both be standard input", taker,
                                    files.items[i].role);
        taker = files.items[i].role;
    }
    return EXIT_ANSWERED;
}

cli_exit bmz_cli_protect_inputs(const cli_arguments *arguments) {
    const InputFiles files = list_files(arguments);
    for (int i = 0; i < files.count; i++)
        if (!files.items[i].may_be_replaced && bmz_cli_would_replace(files.items[i].path))
            return bmz_cli_complain(EXIT_BAD_INPUT, "-o %s would replace the input %s; give another file",
                                    arguments->flags[FLAG_OUTPUT].text, files.items[i].role);
    return EXIT_ANSWERED;
}
