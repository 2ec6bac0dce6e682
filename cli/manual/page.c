/* The manual page, in roff with the man macros. */
#include "manual/manual.h"

#include "parsing/flags.h"

#include <bitmaze/core.h>

#include <string.h>

/* Keeps roff from reading text as a request, and from making typographic what a user must type. */
static void put_roff(FILE *out, const char *text, size_t length) {
    if (*text == '.') fputs("\\&", out);
    for (size_t i = 0; i < length; i++) {
        switch (text[i]) {
        case '-': fputs("\\-", out); break;
        case '\\': fputs("\\e", out); break;
        case '\'': fputs("\\(aq", out); break;
        case '"': fputs("\\(dq", out); break;
        default: fputc(text[i], out);
        }
    }
}

static void put_between(FILE *out, const char *before, const char *text, const char *after) {
    fputs(before, out);
    put_roff(out, text, strlen(text));
    fputs(after, out);
}

/* Indented lines are a table or a picture, and keep their layout. */
static void put_description(FILE *out, const char *text) {
    while (*text) {
        size_t length = strcspn(text, "\n");
        bool indented = *text == ' ';
        fputs(length == 0 ? ".PP" : indented ? ".nf\n" : "", out);
        put_roff(out, text, length);
        fputs(indented ? "\n.fi\n" : "\n", out);
        text += length + (text[length] == '\n');
    }
}

static void put_command(FILE *out, const cli_command *command) {
    put_between(out, ".SS ", command->name, " ");
    put_between(out, "", command->operands, "\n");
    put_description(out, command->description);
    for (const cli_example *example = command->examples; example->line; example++) {
        put_between(out, ".TP\n\\fB", example->line, "\\fR\n");
        put_between(out, "", example->meaning, "\n");
    }
}

static void put_flag(FILE *out, cli_flag_id id) {
    const cli_flag *flag = &bmz_cli_flags[id];
    fputs(".TP\n", out);
    if (flag->letter) fprintf(out, "\\fB\\-%c\\fR, ", flag->letter);
    put_between(out, "\\fB\\-\\-", flag->name, "\\fR");
    if (flag->argument) put_between(out, " \\fI", flag->argument, "\\fR");
    put_between(out, "\n", flag->help, "\n.br\n");
    const char *separator = "(";
    for (cli_command_id command = 0; command < COMMAND_COUNT; command++) {
        if (!command_takes(command, id)) continue;
        put_between(out, separator, bmz_cli_commands[command].name, "");
        separator = ", ";
    }
    fputs(")\n", out);
}

void bmz_cli_write_page(FILE *out) {
    fputs(".TH BITMAZE 1 \"\" \"bitmaze " BMZ_VERSION "\" \"User Commands\"\n.nh\n.ad l\n"
          ".SH NAME\nbitmaze \\- exact shortest paths on grids and mazes\n.SH SYNOPSIS\n.nf\n",
          out);
    for (cli_command_id id = 0; id < COMMAND_COUNT; id++) {
        fprintf(out, id == COMMAND_SOLVE ? "\\fBbitmaze\\fR [\\fB%s\\fR]" : "\\fBbitmaze %s\\fR",
                bmz_cli_commands[id].name);
        put_between(out, " ", bmz_cli_commands[id].operands, " [FLAGS]\n");
    }
    fputs(".fi\n.SH DESCRIPTION\n"
          "bitmaze finds exact shortest paths.\n"
          "It knows a map by its content: text, a picture, a Moving AI map or a ROS map.\n"
          "Results go to standard output, and notes and errors to standard error.\n.PP\n"
          "A cell is ROW,COL, and in a volume LEVEL,ROW,COL.\n"
          "Cells count from 0,0 at the top left, or back from \\-1,\\-1 at the bottom right.\n"
          ".SH COMMANDS\n",
          out);
    for (cli_command_id id = 0; id < COMMAND_COUNT; id++) put_command(out, &bmz_cli_commands[id]);
    fputs(".SH OPTIONS\nFlags are spelled in full and may stand anywhere.\n"
          "Under each are the commands that take it.\n",
          out);
    for (cli_flag_id id = 0; id < FLAG_COUNT; id++) put_flag(out, id);
    fputs(".SH EXIT STATUS\n"
          ".TP\n.B 0\nAnswered, \\(dqno path\\(dq included.\n"
          ".TP\n.B 1\nA check failed.\n"
          ".TP\n.B 2\nBad usage or input.\n"
          ".TP\n.B 3\nOut of memory, or a failed write.\n"
          ".SH ENVIRONMENT\n"
          ".TP\n.B BITMAZE_SIMD\nSet to \\fBportable\\fR, it turns vector code off; set to \\fBavx2\\fR, "
          "only AVX-512.\n"
          ".TP\n.B NO_COLOR\nIf set, drawings in the terminal are plain characters.\n",
          out);
}
