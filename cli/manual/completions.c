/* Completions for bash, zsh and fish. Each offers the commands, the flags of the command at hand, the choices
 * of a flag, and files. The command is the first word that names one, and otherwise solve. */
#include "manual/manual.h"

#include "parsing/flags.h"

#include <string.h>

static void put_choices(FILE *out, const char *choices) {
    for (const char *at = choices; *at; at++) fputc(*at == '|' ? ' ' : *at, out);
}

static void put_command_names(FILE *out, cli_command_id except, const char *separator) {
    const char *before = "";
    for (cli_command_id id = 0; id < COMMAND_COUNT; id++) {
        if (id == except) continue;
        fprintf(out, "%s%s", before, bmz_cli_commands[id].name);
        before = separator;
    }
}

/* Writes text inside double quotes, with a backslash before each `special` character. */
static void put_escaped(FILE *out, const char *text, const char *special) {
    for (; *text; text++) {
        if (strchr(special, *text)) fputc('\\', out);
        fputc(*text, out);
    }
}

static void put_bash_values(FILE *out, cli_flag_id id) {
    const cli_flag *flag = &bmz_cli_flags[id];
    fprintf(out, "    --%s", flag->name);
    if (flag->letter) fprintf(out, " | -%c", flag->letter);
    if (flag->kind == VALUE_CHOICE) {
        fputs(") words='", out);
        put_choices(out, flag->argument);
        fputc('\'', out);
        for (cli_command_id command = 0; command < COMMAND_COUNT; command++) {
            if (bmz_cli_flag_for(command, id) == flag) continue;
            fprintf(out, "\n        [[ $command != %s ]] || words='", bmz_cli_commands[command].name);
            put_choices(out, bmz_cli_flag_for(command, id)->argument);
            fputc('\'', out);
        }
        fputs(" ;;\n", out);
    } else {
        fputs(flag->kind == VALUE_FILE ? ") files=1 ;;\n" : ") ;;\n", out);
    }
}

void bmz_cli_write_bash(FILE *out) {
    fputs("_bitmaze() {\n"
          "    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}\n"
          "    local word command='' flags='' words='' files=''\n"
          "    # Bash splits --flag=value into three words.\n"
          "    if [[ $current == = ]]; then current=''; fi\n"
          "    if [[ $previous == = ]]; then previous=${COMP_WORDS[COMP_CWORD - 2]}; fi\n"
          "    for word in \"${COMP_WORDS[@]:1:COMP_CWORD-1}\"; do\n"
          "        case $word in ",
          out);
    put_command_names(out, COMMAND_COUNT, " | ");
    fputs(") command=${command:-$word} ;; esac\n    done\n    case ${command:-solve} in\n", out);
    for (cli_command_id command = 0; command < COMMAND_COUNT; command++) {
        fprintf(out, "    %s) flags='", bmz_cli_commands[command].name);
        for (cli_flag_id id = 0; id < FLAG_COUNT; id++)
            if (command_takes(command, id)) fprintf(out, " --%s", bmz_cli_flags[id].name);
        fputs("' ;;\n", out);
    }
    fputs("    esac\n    case $previous in\n", out);
    for (cli_flag_id id = 0; id < FLAG_COUNT; id++)
        if (bmz_cli_flags[id].argument) put_bash_values(out, id);
    fputs("    *)\n"
          "        if [[ $current == -* ]]; then words=$flags; else files=1; fi\n"
          "        [[ $command ]] || words+=' ",
          out);
    put_command_names(out, COMMAND_COUNT, " ");
    fputs("'\n        ;;\n    esac\n"
          "    mapfile -t COMPREPLY < <(\n"
          "        compgen -W \"$words\" -- \"$current\"\n"
          "        [[ ! $files ]] || compgen -f -- \"$current\"\n"
          "    )\n"
          "}\ncomplete -o filenames -F _bitmaze bitmaze\n",
          out);
}

static void put_zsh_flag(FILE *out, const cli_flag *flag) {
    fputs(flag->kind >= VALUE_CELL ? "        '*'" : "        ", out);
    if (flag->letter) fprintf(out, "{-%c%s,", flag->letter, flag->argument ? "+" : "");
    fprintf(out, "--%s%s%s\"[", flag->name, flag->argument ? "=" : "", flag->letter ? "}" : "");
    put_escaped(out, flag->help, "\\\"$`[]:");
    fputc(']', out);
    if (flag->argument && flag->kind == VALUE_CHOICE) {
        fprintf(out, ":%s:(", flag->name);
        put_choices(out, flag->argument);
        fputc(')', out);
    } else if (flag->argument) {
        fprintf(out, ":%s:%s", flag->argument, flag->kind == VALUE_FILE ? "_files" : " ");
    }
    fputs("\"\n", out);
}

void bmz_cli_write_zsh(FILE *out) {
    fputs("#compdef bitmaze\n\nlocal -a flags first\nlocal named=${${words[2,CURRENT-1]}[(r)(", out);
    put_command_names(out, COMMAND_COUNT, "|");
    fputs(")]}\n[[ -n $named ]] || first=('1: :_alternative \"commands:command:(", out);
    put_command_names(out, COMMAND_COUNT, " ");
    fputs(")\" files:file:_files')\ncase ${named:-solve} in\n", out);
    for (cli_command_id command = 0; command < COMMAND_COUNT; command++) {
        fprintf(out, "%s)\n    flags=(\n", bmz_cli_commands[command].name);
        for (cli_flag_id id = 0; id < FLAG_COUNT; id++)
            if (command_takes(command, id)) put_zsh_flag(out, bmz_cli_flag_for(command, id));
        fputs("    ) ;;\n", out);
    }
    fputs("esac\n_arguments -S $flags $first '*:file:_files'\n", out);
}

static void put_fish_description(FILE *out, const char *text) {
    fputs(" -d \"", out);
    put_escaped(out, text, "\\\"$");
    fputs("\"\n", out);
}

static void put_fish_flag(FILE *out, cli_command_id command, const cli_flag *flag) {
    if (command == COMMAND_SOLVE) {
        fputs("complete -c bitmaze -n 'not __fish_seen_subcommand_from ", out);
        put_command_names(out, COMMAND_SOLVE, " ");
    } else {
        fprintf(out, "complete -c bitmaze -n '__fish_seen_subcommand_from %s",
                bmz_cli_commands[command].name);
    }
    fprintf(out, "' -l %s", flag->name);
    if (flag->letter) fprintf(out, " -s %c", flag->letter);
    if (flag->kind != VALUE_NONE) fputs(flag->kind == VALUE_FILE ? " -r" : " -x", out);
    if (flag->kind == VALUE_CHOICE) {
        fputs(" -a '", out);
        put_choices(out, flag->argument);
        fputc('\'', out);
    }
    put_fish_description(out, flag->help);
}

void bmz_cli_write_fish(FILE *out) {
    for (cli_command_id command = 0; command < COMMAND_COUNT; command++) {
        fprintf(out, "complete -c bitmaze -n __fish_use_subcommand -a %s", bmz_cli_commands[command].name);
        put_fish_description(out, bmz_cli_commands[command].summary);
        for (cli_flag_id id = 0; id < FLAG_COUNT; id++)
            if (command_takes(command, id)) put_fish_flag(out, command, bmz_cli_flag_for(command, id));
    }
}
