/* What a mistyped word was meant to be. Both calls return NULL where nothing is near. */
#ifndef BITMAZE_CLI_PARSING_SPELLING_H
#define BITMAZE_CLI_PARSING_SPELLING_H

/* `word` is as typed, with any dashes and =value. The name comes back without them. */
const char *bmz_cli_nearest_flag(const char *word);

const char *bmz_cli_nearest_command(const char *word);

#endif
