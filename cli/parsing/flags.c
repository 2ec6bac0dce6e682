#include "parsing/flags.h"

#include <string.h>

enum {
    SOLVE = 1 << COMMAND_SOLVE,
    BATCH = 1 << COMMAND_BATCH,
    PREPARE = 1 << COMMAND_PREPARE,
    FIELD = 1 << COMMAND_FIELD,
    MATRIX = 1 << COMMAND_MATRIX,
    SIGHT = 1 << COMMAND_SIGHT,
    EXPLAIN = 1 << COMMAND_EXPLAIN,
    VERIFY = 1 << COMMAND_VERIFY,
    GENERATE = 1 << COMMAND_GENERATE,
    INFO = 1 << COMMAND_INFO,
    SEARCHERS = SOLVE | BATCH | FIELD | MATRIX,
    MOVERS = SEARCHERS | VERIFY | INFO,           /* the commands that take a move rule */
    READERS = MOVERS | PREPARE | SIGHT | EXPLAIN, /* the commands that read a maze */
    ALL = (1 << COMMAND_COUNT) - 1
};

#define LATTICE_MOVES "knight|hex-odd-r|hex-even-r|hex-odd-q|hex-even-q|6|18|26"

const cli_flag bmz_cli_flags[FLAG_COUNT] = {
    [FLAG_FROM] = {"from", 0, VALUE_END, "ROW,COL", SOLVE | FIELD | SIGHT | EXPLAIN | VERIFY,
                   "start here, in place of the mark; may be repeated"},
    [FLAG_TO] = {"to", 0, VALUE_END, "ROW,COL", SOLVE | FIELD | SIGHT | EXPLAIN | VERIFY,
                 "end here; with several ends, the nearest pair wins"},
    [FLAG_EACH] = {"each", 0, VALUE_FILE, "QUERIES", FIELD,
                   "a stack of fields: one to each query's second cell"},
    [FLAG_INITIAL] = {"initial", 0, VALUE_FILE, "FILE", FIELD,
                      "a table of every cell's start value; inf for none"},
    /* The choices are in the order of bmz_on_wall. */
    [FLAG_ON_WALL] = {"on-wall", 0, VALUE_CHOICE, "error|open|nearest", SEARCHERS | VERIFY,
                      "an end on a wall: refuse, open or move it"},
    [FLAG_ALL_STARTS] = {"all-starts", 0, VALUE_NONE, NULL, SOLVE | FIELD | EXPLAIN | VERIFY | INFO,
                         "every start mark counts, not only the last"},
    [FLAG_BASE] = {"base", 0, VALUE_CHOICE, "0|1", READERS,
                   "cells count from this; ends may be numbers in the file"},
    [FLAG_XY] = {"xy", 0, VALUE_NONE, NULL, READERS, "cells are X,Y: the column comes first"},
    /* The choices are in the order of the table in parsing/rules.c. */
    [FLAG_MOVES] = {"moves", 0, VALUE_CHOICE, "4|8|any|" LATTICE_MOVES, MOVERS | PREPARE,
                    "4 by default; 8 adds diagonals; any goes at any angle"},
    /* The choices are in the order of bmz_corners. */
    [FLAG_CORNERS] = {"corners", 0, VALUE_CHOICE, "never|one|always", MOVERS,
                      "walls that a diagonal may pass: 0 (default), 1, 2"},
    [FLAG_DIAGONAL] = {"diagonal", 0, VALUE_DIAGONAL, "N", MOVERS,
                       "a diagonal step's length, from 1 to 2; sqrt2 by default"},
    [FLAG_COSTS] = {"costs", 0, VALUE_NONE, NULL, MOVERS | PREPARE | SIGHT,
                    "each cell is its cost to enter; 0 and inf are walls"},
    /* The choices are in the order of bmz_cost_rule. */
    [FLAG_COST_RULE] = {"cost-rule", 0, VALUE_CHOICE, "enter|mean", SEARCHERS | VERIFY,
                        "pay for the cell entered (default), or half of each"},
    [FLAG_CELL_SIZE] = {"cell-size", 0, VALUE_SIZES, "H,W", SEARCHERS | VERIFY,
                        "the length of a step down, and of a step right"},
    [FLAG_SIZE] = {"size", 0, VALUE_COUNT, "N", MOVERS,
                   "the unit covers N x N cells; its cell is the top left"},
    [FLAG_BLOCKED] = {"blocked", 0, VALUE_CELL, "ROW,COL", SEARCHERS,
                      "a wall for this search alone; may be repeated"},
    [FLAG_EXTRA] = {"extra", 0, VALUE_EXTRA, "ROW,COL:N", SEARCHERS,
                    "add N to that cell's cost; may be repeated"},
    [FLAG_WORLD] = {"world", 0, VALUE_NONE, NULL, SEARCHERS | PREPARE | SIGHT,
                    "on a ROS map: positions X,Y and lengths in metres"},
    [FLAG_CLEARANCE] = {"clearance", 0, VALUE_LENGTH, "R", SEARCHERS | PREPARE | SIGHT | EXPLAIN | VERIFY,
                        "close every cell within R of a wall"},
    [FLAG_INFLATE] = {"inflate", 0, VALUE_LENGTH, "R", SEARCHERS | VERIFY,
                      "cells within R of a wall cost more, as in nav2"},
    [FLAG_INFLATE_DECAY] = {"inflate-decay", 0, VALUE_AMOUNT, "K", SEARCHERS | VERIFY,
                            "how fast that cost falls off; 5.5 / R by default"},
    [FLAG_INFLATE_WEIGHT] = {"inflate-weight", 0, VALUE_AMOUNT, "W", SEARCHERS | VERIFY,
                             "the most that it adds to a cost of 1; 1 by default"},
    [FLAG_FEWEST_TURNS] = {"fewest-turns", 0, VALUE_NONE, NULL, SOLVE | BATCH,
                           "of the shortest routes, one that turns least"},
    [FLAG_MOVE] = {"move", 0, VALUE_MOVE, "DR,DC[:LENGTH]", SEARCHERS | VERIFY,
                   "these moves and no others; may be repeated"},
    /* The choices are in the order of bmz_wrap, from BMZ_WRAP_ROWS. */
    [FLAG_WRAP] = {"wrap", 0, VALUE_CHOICE, "rows|cols|both", SEARCHERS | VERIFY,
                   "join the last row or column to the first"},
    [FLAG_LINKS] = {"links", 0, VALUE_FILE, "FILE", SEARCHERS | VERIFY,
                    "further one-way steps: lines of ROW COL ROW COL COST"},
    [FLAG_TURN_COST] = {"turn-cost", 0, VALUE_LENGTH, "N", SEARCHERS | VERIFY,
                        "with four moves, each quarter turn costs N"},
    /* The choices are in the order of bmz_facing, from BMZ_FACING_DOWN. */
    [FLAG_FACING] = {"facing", 0, VALUE_CHOICE, "D|R|U|L", SEARCHERS,
                     "the heading at the start; by default any"},
    [FLAG_WITHIN] = {"within", 0, VALUE_LENGTH, "N", SEARCHERS,
                     "look no further than N; what lies beyond is -1"},
    [FLAG_CLOSEST] = {"closest", 0, VALUE_NONE, NULL, SOLVE | BATCH,
                      "with no path, go as near to the target as possible"},
    [FLAG_PATH] = {"path", 0, VALUE_NONE, NULL, SOLVE | BATCH, "also print the cells of the route, in order"},
    [FLAG_WAYPOINTS] = {"waypoints", 0, VALUE_NONE, NULL, SOLVE | BATCH,
                        "pull the route taut, and print its ends and bends"},
    [FLAG_TURNING_POINTS] = {"turning-points", 0, VALUE_NONE, NULL, SOLVE | BATCH,
                             "print the route's ends, and the cells where it turns"},
    [FLAG_DIRECTIONS] = {"directions", 0, VALUE_NONE, NULL, SOLVE | BATCH,
                         "also print the moves, as D R U L or keypad digits"},
    [FLAG_JSON] = {"json", 0, VALUE_NONE, NULL, SOLVE | BATCH | INFO,
                   "print each answer as one line of JSON"},
    [FLAG_SHOW] = {"show", 0, VALUE_NONE, NULL, SOLVE, "also draw the maze and its route in the terminal"},
    [FLAG_ANIMATE] = {"animate", 0, VALUE_NONE, NULL, EXPLAIN,
                      "play it in the terminal; space pauses, arrows step"},
    [FLAG_SEED] = {"seed", 0, VALUE_TEXT, "N", GENERATE, "the same number gives the same maze"},
    [FLAG_UNSOLVABLE] = {"unsolvable", 0, VALUE_NONE, NULL, GENERATE, "wall the target off from the start"},
    [FLAG_TRICKY] = {"tricky", 0, VALUE_NONE, NULL, GENERATE,
                     "no outer wall, and a route that must go up and left"},
    [FLAG_FLOW] = {"flow", 0, VALUE_NONE, NULL, FIELD, "each cell's next step, as a keypad digit: 8 is up"},
    [FLAG_HEADINGS] = {"headings", 0, VALUE_NONE, NULL, FIELD,
                       "with --turn-cost, a distance for each of D R U L"},
    [FLAG_DTYPE] = {"dtype", 0, VALUE_CHOICE, "int16|int32|float32|float64", FIELD | MATRIX,
                    "write numbers of this type"},
    [FLAG_NEAREST] = {"nearest", 0, VALUE_NONE, NULL, FIELD, "each cell's nearest end, by its number from 0"},
    [FLAG_TO_WALLS] = {"to-walls", 0, VALUE_NONE, NULL, FIELD,
                       "each cell's straight distance to the nearest wall"},
    [FLAG_UNKNOWN_MASK] = {"unknown-mask", 0, VALUE_NONE, NULL, FIELD,
                           "1 for each unknown cell of a ROS map, else 0"},
    [FLAG_UNREACHED] = {"unreached", 0, VALUE_CHOICE, "-1|inf", FIELD | MATRIX,
                        "what is written where no route leads; -1 by default"},
    [FLAG_LEGEND] = {"legend", 0, VALUE_NONE, NULL, FIELD, "put a scale of the distances under a heat map"},
    [FLAG_CELL_PIXELS] = {"cell-pixels", 0, VALUE_COUNT, "N", GENERATE,
                          "a picture to print: N x N pixels to a cell"},
    [FLAG_AS] = {"as", 0, VALUE_TEXT, "FORMAT", SOLVE | FIELD | MATRIX | EXPLAIN | GENERATE,
                 "the format to write; by default as the file is named"},
    [FLAG_OUTPUT] = {"output", 'o', VALUE_FILE, "FILE", SEARCHERS | PREPARE | EXPLAIN | GENERATE,
                     "write this file, whole or not at all"},
    /* The choices are in the order of bmz_method. */
    [FLAG_METHOD] = {"method", 0, VALUE_CHOICE, "auto|queue", SOLVE | BATCH | FIELD,
                     "the quickest search (default), or the textbook one"},
    [FLAG_THREADS] = {"threads", 0, VALUE_COUNT, "N", BATCH | PREPARE | FIELD | MATRIX,
                      "how many threads; by default one for each processor"},
    /* The choices are in the order of bmz_prepare. */
    [FLAG_PREPARE] = {"prepare", 0, VALUE_CHOICE, "auto|yes|no", BATCH,
                      "build an index: when it pays (default), first, or not"},
    [FLAG_INDEX] = {"index", 0, VALUE_FILE, "FILE", BATCH, "look routes up in what bitmaze prepare saved"},
    [FLAG_BUDGET] = {"budget", 0, VALUE_COUNT, "MIB", PREPARE,
                     "the most memory for the index; 1024 by default"},
    [FLAG_CHECK] = {"check", 0, VALUE_NONE, NULL, BATCH, "compare with the lengths in a .scen"},
    [FLAG_WALLS] = {"walls", 0, VALUE_TEXT, "SYMBOLS", READERS,
                    "the symbols or numbers that block, or dark or light"},
    [FLAG_START_MARK] = {"start-mark", 0, VALUE_TEXT, "X", READERS, "the symbol of the start, in place of S"},
    [FLAG_TARGET_MARK] = {"target-mark", 0, VALUE_TEXT, "X", READERS,
                          "the symbol of the target, in place of T"},
    [FLAG_UNKNOWN] = {"unknown", 0, VALUE_CHOICE, "wall|free|soft", READERS,
                      "a ROS map's unknown; soft is wall with no clearance"},
    [FLAG_OUTSIDE] = {"outside", 0, VALUE_CHOICE, "open|closed", READERS,
                      "whether a route may leave the outer wall"},
    [FLAG_THIN] = {"thin", 0, VALUE_NONE, NULL, MOVERS, "line art has its walls between the cells"},
    [FLAG_ONE_WAY] = {"one-way", 0, VALUE_NONE, NULL, MOVERS,
                      "a cell marked < > ^ or v is left only that way"},
    [FLAG_QUIET] = {"quiet", 0, VALUE_NONE, NULL, ALL, "drop notes and warnings; errors are still reported"},
    [FLAG_HELP] = {"help", 'h', VALUE_NONE, NULL, ALL, "print this help"},
    [FLAG_VERSION] = {"version", 0, VALUE_NONE, NULL, ALL, "print the version, instruction set and formats"},
};

const cli_flag *bmz_cli_flag_for(cli_command_id command, cli_flag_id id) {
    static const char help[] = "4 by default; 8 adds diagonals";
    static const cli_flag moves[COMMAND_COUNT] = {
        [COMMAND_PREPARE] = {"moves", 0, VALUE_CHOICE, "4|8", PREPARE, help},
        [COMMAND_FIELD] = {"moves", 0, VALUE_CHOICE, "4|8|" LATTICE_MOVES, FIELD, help}};
    return id == FLAG_MOVES && moves[command].name ? &moves[command] : &bmz_cli_flags[id];
}

cli_flag_id bmz_cli_find_flag(const char *word) {
    if (strncmp(word, "--", 2) != 0) return FLAG_COUNT;
    const char *name = word + 2;
    size_t length = strcspn(name, "=");
    for (cli_flag_id id = 0; id < FLAG_COUNT; id++)
        if (strncmp(bmz_cli_flags[id].name, name, length) == 0 && !bmz_cli_flags[id].name[length]) return id;
    return FLAG_COUNT;
}
