#include "parsing/arguments.h"

#include "parsing/spelling.h"
#include "system/system.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

/* What getopt_long returns for an operand, and for the first flag if it has no letter. */
enum { OPERAND_CODE = 1, FIRST_FLAG_CODE = 256 };

typedef struct getopt_tables {
    char letters[2 * FLAG_COUNT + 3];
    struct option names[FLAG_COUNT + 1];
} getopt_tables;

static int code_of(cli_flag_id id) {
    return bmz_cli_flags[id].letter ? bmz_cli_flags[id].letter : FIRST_FLAG_CODE + (int)id;
}

static cli_flag_id flag_of(int code) {
    cli_flag_id id = 0;
    while (id < FLAG_COUNT && code_of(id) != code) id++;
    return id;
}

static void fill_tables(getopt_tables *tables) {
    /* "-" gives operands where they stand, since moving them to the end takes quadratic time.
     * ":" leaves the messages to us. */
    *tables = (getopt_tables){.letters = "-:"};
    char *letter = tables->letters + strlen(tables->letters);
    for (cli_flag_id id = 0; id < FLAG_COUNT; id++) {
        const cli_flag *flag = &bmz_cli_flags[id];
        bool has_value = flag->kind != VALUE_NONE;
        tables->names[id] =
            (struct option){flag->name, has_value ? required_argument : no_argument, NULL, code_of(id)};
        if (flag->letter) *letter++ = flag->letter;
        if (flag->letter && has_value) *letter++ = ':';
    }
}

static cli_exit refuse_flag(const char *word) {
    const char *nearest = bmz_cli_nearest_flag(word);
    if (nearest)
        return bmz_cli_complain(EXIT_BAD_INPUT, "unknown flag '%s'; did you mean --%s?", word, nearest);
    return bmz_cli_complain(EXIT_BAD_INPUT, "unknown flag '%s'; bitmaze COMMAND --help lists the flags",
                            word);
}

/* Acts on what getopt_long made of `word`. */
static cli_exit take_flag(cli_arguments *arguments, const char *word, int code) {
    bool lacks_value = code == ':', refused = code == '?';
    cli_flag_id id = flag_of(lacks_value || refused ? optopt : code);
    /* getopt_long accepts abbreviations, and a later flag could change what one means. */
    if (id == FLAG_COUNT || (word[1] == '-' && bmz_cli_find_flag(word) != id)) return refuse_flag(word);
    const cli_flag *flag = &bmz_cli_flags[id];
    if (refused) return bmz_cli_complain(EXIT_BAD_INPUT, "--%s takes no value", flag->name);
    if (lacks_value || (flag->kind != VALUE_NONE && bmz_cli_find_flag(optarg) != FLAG_COUNT))
        return bmz_cli_complain(EXIT_BAD_INPUT, "--%s needs a value: --%s %s", flag->name, flag->name,
                                flag->argument);
    return bmz_cli_take_value(flag, optarg, &arguments->flags[id]);
}

static void take_operand(cli_arguments *arguments, const char *word) {
    if (arguments->operand_count <= MAX_OPERANDS) arguments->operands[arguments->operand_count++] = word;
}

static void take_command_or_operand(cli_arguments *arguments, const char *word) {
    bool first = !arguments->command_named && arguments->operand_count == 0;
    cli_command_id command = first ? bmz_cli_find_command(word) : COMMAND_COUNT;
    if (command == COMMAND_COUNT) {
        take_operand(arguments, word);
        return;
    }
    arguments->command = command;
    arguments->command_named = true;
}

/* A first word that is no file may be a mistyped command, or --help without its dashes. */
static cli_exit check_first_word(const char *word) {
    const char *command = bmz_cli_nearest_command(word);
    bool asks_about_us = strcmp(word, "help") == 0 || strcmp(word, "version") == 0;
    if ((!command && !asks_about_us) || bmz_cli_path_exists(word)) return EXIT_ANSWERED;
    return bmz_cli_complain(EXIT_BAD_INPUT, "'%s' is neither a command nor a file; did you mean %s%s?", word,
                            asks_about_us ? "--" : "", asks_about_us ? word : command);
}

static cli_exit check_against_command(const cli_arguments *arguments) {
    const cli_command *command = &bmz_cli_commands[arguments->command];
    for (cli_flag_id id = 0; id < FLAG_COUNT; id++)
        if (arguments->flags[id].given && !command_takes(arguments->command, id))
            return bmz_cli_complain(EXIT_BAD_INPUT, "%s does not take --%s; see bitmaze %s --help",
                                    command->name, bmz_cli_flags[id].name, command->name);
    if (arguments->operand_count > command->max_operands)
        return bmz_cli_complain(EXIT_BAD_INPUT, "'%s' is one argument too many; usage: bitmaze %s %s",
                                arguments->operands[command->max_operands], command->name, command->operands);
    if (arguments->operand_count < command->min_operands)
        return bmz_cli_complain(EXIT_BAD_INPUT, "too few arguments; usage: bitmaze %s %s", command->name,
                                command->operands);
    return EXIT_ANSWERED;
}

static cli_exit check_rules(const cli_arguments *arguments) {
    const cli_value *flags = arguments->flags;
    if (arguments->command == COMMAND_EXPLAIN && (flags[FLAG_FROM].has_values || flags[FLAG_TO].has_values))
        return bmz_cli_complain(EXIT_BAD_INPUT,
                                "the classic search starts at 0, so explain takes no end with a value");
    if (flags[FLAG_WORLD].given && flags[FLAG_CELL_SIZE].given)
        return bmz_cli_complain(EXIT_BAD_INPUT,
                                "--world takes the size of a cell from the map; drop --cell-size");
    if (flags[FLAG_DIAGONAL].given && flags[FLAG_CELL_SIZE].sizes[0] != flags[FLAG_CELL_SIZE].sizes[1])
        return bmz_cli_complain(EXIT_BAD_INPUT,
                                "the diagonal of an oblong --cell-size is its hypotenuse; drop --diagonal");
    if (flags[FLAG_MOVES].choice == MOVES_EIGHT ||
        (!flags[FLAG_CORNERS].given && !flags[FLAG_DIAGONAL].given))
        return EXIT_ANSWERED;
    return bmz_cli_complain(EXIT_BAD_INPUT, "--%s is for diagonal steps; give --moves 8",
                            flags[FLAG_CORNERS].given ? "corners" : "diagonal");
}

cli_exit bmz_cli_parse_arguments(int argc, char **argv, cli_arguments *arguments) {
    *arguments = (cli_arguments){.command = COMMAND_SOLVE};
    getopt_tables tables;
    fill_tables(&tables);
    cli_exit status = EXIT_ANSWERED;
    while (optind < argc && status == EXIT_ANSWERED) {
        const char *word = argv[optind];
        int code = getopt_long(argc, argv, tables.letters, tables.names, NULL);
        if (code == -1) break;
        if (code == OPERAND_CODE)
            take_command_or_operand(arguments, word);
        else
            status = take_flag(arguments, word, code);
    }
    if (status != EXIT_ANSWERED || arguments->flags[FLAG_HELP].given || arguments->flags[FLAG_VERSION].given)
        return status;
    const cli_value *flags = arguments->flags;
    if (flags[FLAG_WORLD].given && flags[FLAG_BASE].given)
        return bmz_cli_complain(EXIT_BAD_INPUT, "--world gives metres, not cells; drop --base");
    bmz_cli_notation = (cli_notation){(int32_t)flags[FLAG_BASE].choice, flags[FLAG_XY].given};
    for (cli_flag_id id = 0; id < FLAG_COUNT && status == EXIT_ANSWERED; id++)
        status = bmz_cli_read_places(&bmz_cli_flags[id], arguments->flags[FLAG_WORLD].given,
                                     &arguments->flags[id]);
    if (status != EXIT_ANSWERED) return status;
    /* What follows "--" is neither a flag nor a command. */
    for (int i = optind; i < argc; i++) take_operand(arguments, argv[i]);
    /* Before it was a command, this solved the file of that name. */
    if (arguments->command == COMMAND_MATRIX && arguments->operand_count == 0 &&
        bmz_cli_path_exists("matrix")) {
        arguments->command = COMMAND_SOLVE;
        take_operand(arguments, "matrix");
    }
    if (!arguments->command_named && arguments->operand_count > 0)
        status = check_first_word(arguments->operands[0]);
    if (status == EXIT_ANSWERED) status = check_against_command(arguments);
    return status == EXIT_ANSWERED ? check_rules(arguments) : status;
}

void bmz_cli_free_arguments(cli_arguments *arguments) {
    for (cli_flag_id id = 0; id < FLAG_COUNT; id++) free(arguments->flags[id].places);
}
