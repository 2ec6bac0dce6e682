/* The table of flags, from which both the parser and the help are made. */
#ifndef BITMAZE_CLI_PARSING_FLAGS_H
#define BITMAZE_CLI_PARSING_FLAGS_H

#include "parsing/commands.h"

#include <stdbool.h>

/* In the order in which help lists them, which is by group. */
typedef enum cli_flag_id {
    FLAG_FROM,
    FLAG_TO,
    FLAG_EACH,
    FLAG_INITIAL,
    FLAG_ALL_STARTS,
    FLAG_ON_WALL,
    FLAG_BASE,
    FLAG_XY,
    FLAG_WORLD,

    FLAG_MOVES,
    FLAG_CORNERS,
    FLAG_DIAGONAL,
    FLAG_COSTS,
    FLAG_COST_RULE,
    FLAG_CELL_SIZE,
    FLAG_SIZE,
    FLAG_BLOCKED,
    FLAG_EXTRA,
    FLAG_CLEARANCE,
    FLAG_INFLATE,
    FLAG_INFLATE_DECAY,
    FLAG_INFLATE_WEIGHT,
    FLAG_WITHIN,
    FLAG_CLOSEST,
    FLAG_FEWEST_TURNS,

    FLAG_MOVE,
    FLAG_WRAP,
    FLAG_LINKS,
    FLAG_TURN_COST,
    FLAG_FACING,

    FLAG_WALLS,
    FLAG_START_MARK,
    FLAG_TARGET_MARK,
    FLAG_UNKNOWN,
    FLAG_OUTSIDE,
    FLAG_THIN,
    FLAG_ONE_WAY,

    FLAG_SEED,
    FLAG_UNSOLVABLE,
    FLAG_TRICKY,

    FLAG_PATH,
    FLAG_WAYPOINTS,
    FLAG_TURNING_POINTS,
    FLAG_DIRECTIONS,
    FLAG_JSON,
    FLAG_SHOW,
    FLAG_ANIMATE,
    FLAG_FLOW,
    FLAG_HEADINGS,
    FLAG_NEAREST,
    FLAG_TO_WALLS,
    FLAG_UNKNOWN_MASK,
    FLAG_DTYPE,
    FLAG_UNREACHED,
    FLAG_LEGEND,
    FLAG_CELL_PIXELS,
    FLAG_CHECK,
    FLAG_AS,
    FLAG_OUTPUT,

    FLAG_METHOD,
    FLAG_THREADS,
    FLAG_PREPARE,
    FLAG_INDEX,
    FLAG_BUDGET,

    FLAG_QUIET,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_COUNT
} cli_flag_id;

/* The choices of --unreached. */
enum { UNREACHED_MINUS_ONE, UNREACHED_INF };

/* The choices of --unknown, in the order of bmz_unknown. */
enum { UNKNOWN_WALL, UNKNOWN_FREE, UNKNOWN_SOFT };

/* The choices of --outside. */
enum { OUTSIDE_OPEN, OUTSIDE_CLOSED };

typedef enum cli_value_kind {
    VALUE_NONE,
    VALUE_TEXT,
    VALUE_FILE,
    VALUE_COUNT,    /* a whole number, from 1 */
    VALUE_LENGTH,   /* any number, from 0 */
    VALUE_AMOUNT,   /* any number above 0 */
    VALUE_CHOICE,   /* one of the words of `argument`, which are split by | */
    VALUE_DIAGONAL, /* sqrt2, or a number from 1 to 2 */
    VALUE_SIZES,    /* up to three numbers above 0 */
    VALUE_CELL,     /* two or three whole numbers, or X,Y with --world; every one that is given counts */
    VALUE_END,      /* the same, perhaps with :V for a number */
    VALUE_EXTRA,    /* the same, always with that */
    VALUE_MOVE      /* an offset, perhaps with :LENGTH */
} cli_value_kind;

typedef struct cli_flag {
    const char *name;
    char letter; /* the short form, or 0 */
    cli_value_kind kind;
    const char *argument; /* as help shows it */
    unsigned commands;    /* bit 1 << id for each command that takes it */
    const char *help;
} cli_flag;

extern const cli_flag bmz_cli_flags[FLAG_COUNT];

/* A flag as help and the completions show it for a command: with only the choices that it can use. */
const cli_flag *bmz_cli_flag_for(cli_command_id command, cli_flag_id id);

/* The flag that `word` spells in full, as --name or --name=value; FLAG_COUNT where there is none. */
cli_flag_id bmz_cli_find_flag(const char *word);

static inline bool command_takes(cli_command_id command, cli_flag_id flag) {
    return bmz_cli_flags[flag].commands >> command & 1;
}

#endif
