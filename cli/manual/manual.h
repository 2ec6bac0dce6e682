/* The manual page and the shell completions, made at build time from the tables of commands and flags. */
#ifndef BITMAZE_CLI_MANUAL_MANUAL_H
#define BITMAZE_CLI_MANUAL_MANUAL_H

#include <stdio.h>

void bmz_cli_write_page(FILE *out);
void bmz_cli_write_bash(FILE *out);
void bmz_cli_write_zsh(FILE *out);
void bmz_cli_write_fish(FILE *out);

#endif
