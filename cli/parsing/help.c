#include "parsing/help.h"

#include "parsing/flags.h"

#include <bitmaze/read.h>

#include <stdio.h>

enum { TERM_WIDTH = 23, COMMAND_WIDTH = 25, EXAMPLE_WIDTH = 42, LINE_CAPACITY = 80 };

/* One entry of a list in two columns. A term that leaves no room has its meaning on the next line. */
static void put_entry(cli_output *out, const char *term, size_t width, const char *meaning) {
    put_text(out, "  ");
    put_text(out, term);
    size_t column = strlen(term) + 2;
    if (column + 2 + strlen(meaning) > LINE_CAPACITY) {
        put_char(out, '\n');
        column = 0;
    }
    for (; column < width; column++) put_char(out, ' ');
    put_text(out, "  ");
    put_text(out, meaning);
    put_char(out, '\n');
}

static void put_flag(cli_output *out, const cli_flag *flag) {
    char short_form[8] = "", term[LINE_CAPACITY];
    if (flag->letter) snprintf(short_form, sizeof short_form, "-%c, ", flag->letter);
    snprintf(term, sizeof term, "%s--%s %s", short_form, flag->name, flag->argument ? flag->argument : "");
    put_entry(out, term, TERM_WIDTH, flag->help);
}

/* The heading of the group that starts with each flag. */
static const char *const groups[FLAG_COUNT] = {
    [FLAG_FROM] = "Ends and cells", [FLAG_MOVES] = "Rules",   [FLAG_MOVE] = "Other lattices",
    [FLAG_WALLS] = "Reading",       [FLAG_SEED] = "The maze", [FLAG_PATH] = "Output",
    [FLAG_METHOD] = "Speed",        [FLAG_QUIET] = "General"};

/* The general help shows these alone. */
static const bool is_everyday[FLAG_COUNT] = {
    [FLAG_FROM] = true,  [FLAG_TO] = true,     [FLAG_MOVES] = true,      [FLAG_COSTS] = true,
    [FLAG_WALLS] = true, [FLAG_PATH] = true,   [FLAG_DIRECTIONS] = true, [FLAG_JSON] = true,
    [FLAG_SHOW] = true,  [FLAG_OUTPUT] = true, [FLAG_QUIET] = true,      [FLAG_VERSION] = true};

static void put_flags(cli_output *out, cli_command_id id) {
    const char *group = NULL;
    for (cli_flag_id flag = 0; flag < FLAG_COUNT; flag++) {
        if (groups[flag]) group = groups[flag];
        if (!command_takes(id, flag)) continue;
        if (group) {
            put_char(out, '\n');
            put_text(out, group);
            put_text(out, ":\n");
            group = NULL;
        }
        put_flag(out, bmz_cli_flag_for(id, flag));
    }
}

/* The everyday moves are four and eight, as for prepare. */
static void put_everyday_flags(cli_output *out) {
    put_text(out, "\nFlags (bitmaze solve --help has them all):\n");
    for (cli_flag_id flag = 0; flag < FLAG_COUNT; flag++)
        if (is_everyday[flag]) put_flag(out, bmz_cli_flag_for(COMMAND_PREPARE, flag));
}

static void put_details(cli_output *out, cli_command_id id, bool in_full) {
    const cli_command *command = &bmz_cli_commands[id];
    put_text(out, command->description);

    if (in_full)
        put_flags(out, id);
    else
        put_everyday_flags(out);
    if (command_takes(id, FLAG_FROM))
        put_text(out, "\nCells count from 0,0 at the top left, or back from -1,-1 at the bottom right.\n");
    if (in_full && command_takes(id, FLAG_FROM) && id != COMMAND_EXPLAIN && id != COMMAND_SIGHT)
        put_text(out, "An end that is written ROW,COL:V counts V before any step.\n");
    if (in_full && command_takes(id, FLAG_MOVE))
        put_text(out, "\nIn a volume a cell is LEVEL,ROW,COL, and --moves is 6 (default), 18 or 26.\n"
                      "There --move takes three offsets, and --cell-size is D,H,W.\n");

    put_text(out, "\nExamples:\n");
    for (const cli_example *example = command->examples; example->line; example++)
        put_entry(out, example->line, EXAMPLE_WIDTH, example->meaning);

    put_text(out, "\nExit status: 0 answered, \"no path\" included; 1 a check failed;\n"
                  "2 bad usage or input; 3 out of memory, or a failed write.\n");
}

void bmz_cli_put_general_help(cli_output *out) {
    put_text(out, "bitmaze finds exact shortest paths on grids and mazes.\n\n"
                  "Usage: bitmaze [solve] [FILE] [FLAGS]\n"
                  "       bitmaze COMMAND --help\n\n");
    put_details(out, COMMAND_SOLVE, false);
    put_text(out, "\nCommands:\n");
    for (const cli_command *command = bmz_cli_commands; command < bmz_cli_commands + COMMAND_COUNT;
         command++) {
        char term[LINE_CAPACITY];
        snprintf(term, sizeof term, "%s %s", command->name, command->operands);
        put_entry(out, term, COMMAND_WIDTH, command->summary);
    }
}

void bmz_cli_put_command_help(cli_output *out, cli_command_id id) {
    put_text(out, "Usage: bitmaze ");
    put_text(out, bmz_cli_commands[id].name);
    put_char(out, ' ');
    put_text(out, bmz_cli_commands[id].operands);
    put_text(out, " [FLAGS]\n\n");
    put_details(out, id, true);
}

void bmz_cli_put_version(cli_output *out) {
    put_text(out, "bitmaze ");
    put_text(out, bmz_version());
    put_text(out, "\ninstruction set: ");
    put_text(out, bmz_instruction_set());
    put_text(out, "\nformats: ");
    put_text(out, bmz_formats());
    put_char(out, '\n');
}
