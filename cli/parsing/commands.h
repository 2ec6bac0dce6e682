/* The table of commands. Each has a row here, its bit in the table of flags, a file in commands/ and a
 * line in commands/run.h and in main.c. */
#ifndef BITMAZE_CLI_PARSING_COMMANDS_H
#define BITMAZE_CLI_PARSING_COMMANDS_H

typedef enum cli_command_id {
    COMMAND_SOLVE,
    COMMAND_BATCH,
    COMMAND_PREPARE,
    COMMAND_FIELD,
    COMMAND_MATRIX,
    COMMAND_SIGHT,
    COMMAND_EXPLAIN,
    COMMAND_VERIFY,
    COMMAND_GENERATE,
    COMMAND_INFO,
    COMMAND_COUNT
} cli_command_id;

enum { MAX_OPERANDS = 3 };

typedef struct cli_example {
    const char *line, *meaning;
} cli_example;

typedef struct cli_command {
    const char *name;
    const char *operands; /* as the usage line shows them */
    int min_operands, max_operands;
    const char *summary;
    const char *description;     /* whole lines of at most 80 columns */
    const cli_example *examples; /* up to one whose line is NULL */
} cli_command;

extern const cli_command bmz_cli_commands[COMMAND_COUNT];

/* COMMAND_COUNT where there is none of that name. */
cli_command_id bmz_cli_find_command(const char *name);

#endif
