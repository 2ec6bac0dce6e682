#include "commands.h"

#include <string.h>

static const cli_example solve_examples[] = {
    {"bitmaze maze.txt", "the fewest steps from S to T"},
    {"bitmaze --directions < maze.txt", "and the moves, such as DDRRUU"},
    {"bitmaze maze.txt --from 0,0 --to -1,-1", "from corner to corner"},
    {"bitmaze maze.txt --json --path", "the route, for another program"},
    {"bitmaze maze.txt --walls '*X'", "both * and X are walls"},
    {NULL, NULL},
};

const cli_command bmz_cli_commands[COMMAND_COUNT] = {
    [COMMAND_SOLVE] =
        {
            .name = "solve",
            .operands = "[FILE]",
            .max_operands = 1,
            .summary = "the shortest route through a maze",
            .description =
                "Prints the fewest steps from the start to the target, or -1 if there is no path.\n"
                "With no FILE, or -, reads standard input. Each maze in it gets its answer.\n"
                "\n"
                "    3 3      the number of rows, then of columns\n"
                "    S#T      S is the start, T the target, # a wall and . floor\n"
                "    .#.      a step goes down, right, up or left\n"
                "    ...      so the answer here is 6\n",
            .examples = solve_examples,
            .run = bmz_cli_solve,
        },
};

cli_command_id bmz_cli_find_command(const char *name) {
    cli_command_id id = 0;
    while (id < COMMAND_COUNT && strcmp(bmz_cli_commands[id].name, name) != 0) id++;
    return id;
}
