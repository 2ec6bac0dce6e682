#include "commands.h"

#include <string.h>

static const cli_example solve_examples[] = {
    {"bitmaze maze.txt", "the fewest steps from S to T"},
    {"bitmaze --directions < maze.txt", "and the moves, such as DDRRUU"},
    {"bitmaze maze.txt --from 0,0 --to -1,-1", "from corner to corner"},
    {"bitmaze maze.txt --json --path", "the route, for another program"},
    {"bitmaze maze.txt --moves 8", "with diagonal steps too"},
    {"bitmaze maze.txt --walls '*X'", "both * and X are walls"},
    {NULL, NULL},
};

static const cli_example batch_examples[] = {
    {"bitmaze batch arena.map arena.scen", "a length for each query"},
    {"bitmaze batch map.txt - --json --path", "routes, as queries arrive"},
    {"bitmaze batch m m.scen --moves 8 --check", "are the published lengths right?"},
    {NULL, NULL},
};

static const cli_example field_examples[] = {
    {"bitmaze field maze.txt", "the steps from S to every cell"},
    {"bitmaze field map.txt --to 4,7 --flow", "each cell's next step toward 4,7"},
    {"bitmaze field map --each q.txt -o d.npy", "a table for each query's target"},
    {NULL, NULL},
};

static const cli_example info_examples[] = {
    {"bitmaze info maze.txt", "is the maze all in one piece?"},
    {"bitmaze info arena.map --json", "the same, for another program"},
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
    [COMMAND_BATCH] =
        {
            .name = "batch",
            .operands = "MAP QUERIES",
            .min_operands = 2,
            .max_operands = 2,
            .summary = "many routes on one map",
            .description = "Prints a line for each query, in order: the length, -1 if there is no\n"
                           "path, or \"error\" for a bad query. QUERIES is a Moving AI .scen, or lines of\n"
                           "ROW COL ROW COL. With -, each line of standard input is answered as it comes.\n",
            .examples = batch_examples,
            .run = bmz_cli_batch,
        },
    [COMMAND_FIELD] =
        {
            .name = "field",
            .operands = "MAP",
            .min_operands = 1,
            .max_operands = 1,
            .summary = "the distance of every cell",
            .description = "Writes the distance of every cell from the start mark, from the nearest --from,\n"
                           "or to the nearest --to. Walls and cells that are not reached hold -1.\n",
            .examples = field_examples,
            .run = bmz_cli_field,
        },
    [COMMAND_INFO] =
        {
            .name = "info",
            .operands = "MAP",
            .min_operands = 1,
            .max_operands = 1,
            .summary = "how a file was read: format, size, marks, regions",
            .description = "Reports the format, size, marks and regions of each maze in MAP. A region is a\n"
                           "set of cells that can all reach each other.\n",
            .examples = info_examples,
            .run = bmz_cli_info,
        },
};

cli_command_id bmz_cli_find_command(const char *name) {
    cli_command_id id = 0;
    while (id < COMMAND_COUNT && strcmp(bmz_cli_commands[id].name, name) != 0) id++;
    return id;
}
