/* The move rule that the flags name, and the rules that do not go together on any map. */
#ifndef BITMAZE_CLI_PARSING_RULES_H
#define BITMAZE_CLI_PARSING_RULES_H

#include "parsing/values.h"

/* --moves as the library takes it: 0 where it is not given. */
uint32_t bmz_cli_moves(const cli_value *flags);

static inline bool has_hexagons(const cli_value *flags) {
    return bmz_cli_moves(flags) >= BMZ_MOVES_HEX_ODD_R && bmz_cli_moves(flags) <= BMZ_MOVES_HEX_EVEN_Q;
}

/* Says what is wrong, if anything is. */
cli_exit bmz_cli_check_rules(cli_command_id command, const cli_value *flags);

#endif
