#include "parsing/arguments.h"

#include "parsing/rules.h"
#include "parsing/spelling.h"
#include "system/system.h"

#include <stdlib.h>
#include <string.h>

static cli_exit refuse_flag(const char *word) {
    const char *nearest = bmz_cli_nearest_flag(word);
    if (nearest)
        return bmz_cli_complain(EXIT_BAD_INPUT, "unknown flag '%s'; did you mean --%s?", word, nearest);
    return bmz_cli_complain(EXIT_BAD_INPUT, "unknown flag '%s'; bitmaze COMMAND --help lists the flags",
                            word);
}

/* `joined` is a value within the flag's own word, or NULL. Else the value is taken off `rest`. */
static cli_exit take_flag(cli_arguments *arguments, cli_flag_id id, const char *joined, char ***rest) {
    const cli_flag *flag = &bmz_cli_flags[id];
    if (flag->kind == VALUE_NONE)
        return joined ? bmz_cli_complain(EXIT_BAD_INPUT, "--%s takes no value", flag->name)
                      : bmz_cli_take_value(flag, NULL, &arguments->flags[id]);
    const char *value = joined || !**rest ? joined : *(*rest)++;
    if (!value || bmz_cli_find_flag(value) != FLAG_COUNT)
        return bmz_cli_complain(EXIT_BAD_INPUT, "--%s needs a value: --%s %s", flag->name, flag->name,
                                flag->argument);
    return bmz_cli_take_value(flag, value, &arguments->flags[id]);
}

/* The syntax of getopt_long, which MSVC lacks and musl's C library reads differently. No name may be cut
 * short, since a later flag could change what that means. */
static cli_exit take_flags(cli_arguments *arguments, const char *word, char ***rest) {
    if (word[1] == '-') {
        const cli_flag_id id = bmz_cli_find_flag(word);
        const char *equals = strchr(word, '=');
        return id == FLAG_COUNT ? refuse_flag(word)
                                : take_flag(arguments, id, equals ? equals + 1 : NULL, rest);
    }
    for (const char *letter = word + 1;; letter++) {
        cli_flag_id id = 0;
        while (id < FLAG_COUNT && bmz_cli_flags[id].letter != *letter) id++;
        if (id == FLAG_COUNT) return refuse_flag(word);
        if (!letter[1] || bmz_cli_flags[id].kind != VALUE_NONE)
            return take_flag(arguments, id, letter[1] ? letter + 1 : NULL, rest);
        take_flag(arguments, id, NULL, rest);
    }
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

cli_exit bmz_cli_parse_arguments(char **rest, cli_arguments *arguments) {
    *arguments = (cli_arguments){.command = COMMAND_SOLVE};
    cli_exit status = EXIT_ANSWERED;
    while (*rest && status == EXIT_ANSWERED) {
        const char *word = *rest++;
        if (strcmp(word, "--") == 0) break;
        if (word[0] == '-' && word[1])
            status = take_flags(arguments, word, &rest);
        else
            take_command_or_operand(arguments, word);
    }
    if (status != EXIT_ANSWERED || arguments->flags[FLAG_HELP].given || arguments->flags[FLAG_VERSION].given)
        return status;
    const cli_value *flags = arguments->flags;
    if (flags[FLAG_WORLD].given && flags[FLAG_BASE].given)
        return bmz_cli_complain(EXIT_BAD_INPUT, "--world gives metres, not cells; drop --base");
    bmz_cli_notation = (cli_notation){.base = (int32_t)flags[FLAG_BASE].choice, .xy = flags[FLAG_XY].given};
    for (cli_flag_id id = 0; id < FLAG_COUNT && status == EXIT_ANSWERED; id++)
        status = bmz_cli_read_places(&bmz_cli_flags[id], arguments->flags[FLAG_WORLD].given,
                                     &arguments->flags[id]);
    if (status != EXIT_ANSWERED) return status;
    /* What follows "--" is neither a flag nor a command. */
    while (*rest) take_operand(arguments, *rest++);
    /* Before they were commands, these solved the file of that name. */
    const char *name = bmz_cli_commands[arguments->command].name;
    if ((arguments->command == COMMAND_MATRIX || arguments->command == COMMAND_PREPARE ||
         arguments->command == COMMAND_SIGHT) &&
        arguments->operand_count == 0 && bmz_cli_path_exists(name)) {
        arguments->command = COMMAND_SOLVE;
        take_operand(arguments, name);
    }
    if (!arguments->command_named && arguments->operand_count > 0)
        status = check_first_word(arguments->operands[0]);
    if (status == EXIT_ANSWERED) status = check_against_command(arguments);
    return status == EXIT_ANSWERED ? bmz_cli_check_rules(arguments->command, flags) : status;
}

void bmz_cli_free_arguments(cli_arguments *arguments) {
    for (cli_flag_id id = 0; id < FLAG_COUNT; id++) free(arguments->flags[id].places);
}
