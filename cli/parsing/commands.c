#include "parsing/commands.h"

#include <string.h>

static const cli_example solve_examples[] = {
    {"bitmaze maze.txt", "the fewest steps from S to T"},
    {"bitmaze --directions < maze.txt", "and the moves, such as DDRRUU"},
    {"bitmaze maze.txt --show", "and a drawing of the route"},
    {"bitmaze maze.png -o solved.png", "the route, drawn on the picture"},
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

static const cli_example prepare_examples[] = {
    {"bitmaze prepare a.map -o a.index", "build once"},
    {"bitmaze batch a.map q --index a.index", "and look up ever after"},
    {NULL, NULL},
};

static const cli_example field_examples[] = {
    {"bitmaze field maze.txt", "the steps from S to every cell"},
    {"bitmaze field map.txt --to 4,7 --flow", "each cell's next step toward 4,7"},
    {"bitmaze field map --to 4,7 --to 0,9:20", "the second goal counts 20 more"},
    {"bitmaze field maze.txt -o heat.png", "a heat map"},
    {"bitmaze field map.txt --to-walls", "how much room each cell has"},
    {"bitmaze field map --each q.txt -o d.npy", "a table for each query's target"},
    {NULL, NULL},
};

static const cli_example matrix_examples[] = {
    {"bitmaze matrix map.txt stops.txt", "from every stop to every stop"},
    {"bitmaze matrix map depots shops -o d.npy", "a row for each depot"},
    {NULL, NULL},
};

static const cli_example sight_examples[] = {
    {"bitmaze sight maze.txt", "does S see T?"},
    {"bitmaze sight map.txt pairs.txt", "a line for each pair of cells"},
    {NULL, NULL},
};

static const cli_example explain_examples[] = {
    {"bitmaze explain maze.txt", "the queue and the map at each layer"},
    {"bitmaze explain maze.txt --animate", "the wave in motion"},
    {"bitmaze explain maze.txt -o wave.gif", "the same, recorded"},
    {NULL, NULL},
};

static const cli_example verify_examples[] = {
    {"bitmaze verify maze.txt answer.txt", "mark an answer"},
    {"echo DDRRUU | bitmaze verify maze.txt -", "check some moves"},
    {NULL, NULL},
};

static const cli_example generate_examples[] = {
    {"bitmaze generate perfect 21 41 --seed 7", "the same maze every time"},
    {"bitmaze generate caves 200 300 -o c.png", "a picture, one pixel to a cell"},
    {"bitmaze generate rooms 9 30 --unsolvable", "a maze whose answer is -1"},
    {"bitmaze generate braided 15 24 --tricky", "a test that wrong programs fail"},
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
                "With -o, also draws the route as png, svg or txt.\n"
                "\n"
                "    3 3      the number of rows, then of columns\n"
                "    S#T      S is the start, T the target, # a wall and . floor\n"
                "    .#.      a step goes down, right, up or left\n"
                "    ...      so the answer here is 6\n",
            .examples = solve_examples,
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
        },
    [COMMAND_PREPARE] =
        {
            .name = "prepare",
            .operands = "MAP",
            .min_operands = 1,
            .max_operands = 1,
            .summary = "save an index, for quick batches",
            .description = "Builds an index of the map, for four moves or for eight, and writes it to the\n"
                           "file of -o. With batch --index, any length then takes about a microsecond.\n"
                           "Give batch the same --moves, and the same flags for reading the map.\n",
            .examples = prepare_examples,
        },
    [COMMAND_FIELD] =
        {
            .name = "field",
            .operands = "MAP",
            .min_operands = 1,
            .max_operands = 1,
            .summary = "the distance of every cell",
            .description = "Writes the distance of every cell from the start mark, from the nearest --from,\n"
                           "or to the nearest --to. Walls and cells that are not reached hold -1.\n"
                           "The format is csv, npy, or png for a heat map.\n",
            .examples = field_examples,
        },
    [COMMAND_MATRIX] =
        {
            .name = "matrix",
            .operands = "MAP FROM [TO]",
            .min_operands = 2,
            .max_operands = 3,
            .summary = "the length from each cell of a list to each",
            .description = "Writes a row for each cell of FROM, with its length to each cell of TO, or of\n"
                           "FROM itself; -1 where there is no path. A list has ROW COL on each line.\n"
                           "The format is csv or npy.\n",
            .examples = matrix_examples,
        },
    [COMMAND_SIGHT] =
        {
            .name = "sight",
            .operands = "MAP [QUERIES]",
            .min_operands = 1,
            .max_operands = 2,
            .summary = "is the straight line between two cells clear?",
            .description = "Prints yes or no, for the start and the target or for each ROW COL ROW COL of\n"
                           "QUERIES. The line runs from centre to centre. It may touch a wall, but not pass\n"
                           "between two that meet at a corner. A wall sees nothing, and is not seen.\n"
                           "With several ends, it is yes if any start sees any target.\n",
            .examples = sight_examples,
        },
    [COMMAND_EXPLAIN] =
        {
            .name = "explain",
            .operands = "[FILE]",
            .max_operands = 1,
            .summary = "the classic search, layer by layer",
            .description = "Tells how breadth-first search solves the maze: the queue and the map at each\n"
                           "layer, then the walk back from the target. The format is txt, or gif.\n",
            .examples = explain_examples,
        },
    [COMMAND_VERIFY] =
        {
            .name = "verify",
            .operands = "MAP ROUTE",
            .min_operands = 2,
            .max_operands = 2,
            .summary = "is this route legal, and shortest?",
            .description =
                "Prints \"shortest\", or else \"legal but N longer\" or the first fault, and exits 1.\n"
                "ROUTE is a file, or -, of ROW COL cells or of moves such as DDRRUU, perhaps\n"
                "after their length; or the length alone. -1 claims that there is no path.\n"
                "With --moves any, it has the ends and the bends, as --path prints them.\n",
            .examples = verify_examples,
        },
    [COMMAND_GENERATE] =
        {
            .name = "generate",
            .operands = "KIND ROWS COLS",
            .min_operands = 3,
            .max_operands = 3,
            .summary = "make a maze",
            .description = "Writes a maze with a start and a target, as txt or png. KIND is one of:\n"
                           "\n"
                           "    perfect   corridors, with one way between any two cells\n"
                           "    braided   corridors with loops\n"
                           "    rooms     rooms joined by doors\n"
                           "    caves     rounded caverns\n"
                           "    noise     scattered walls\n",
            .examples = generate_examples,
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
        },
};

cli_command_id bmz_cli_find_command(const char *name) {
    cli_command_id id = 0;
    while (id < COMMAND_COUNT && strcmp(bmz_cli_commands[id].name, name) != 0) id++;
    return id;
}
