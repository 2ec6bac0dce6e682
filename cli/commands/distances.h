/* What the commands that write arrays of distances have in common: the type of number, and metres. */
#ifndef BITMAZE_CLI_COMMANDS_DISTANCES_H
#define BITMAZE_CLI_COMMANDS_DISTANCES_H

#include "printing/field_writer.h"
#include "reading/input.h"

/* Refuses a --dtype that other flags rule out. */
cli_exit bmz_cli_check_dtype(const cli_arguments *arguments);

/* That of --dtype; or else int32 where every distance is a count of steps, and otherwise doubles. */
bmz_field_type bmz_cli_distance_type(const cli_input *input);

/* The library's error in the user's notation, with the flag that mends it where a distance does not fit. */
bmz_error bmz_cli_with_advice(const cli_input *input, const bmz_error *error);

/* With --world, turns so many distances into metres, in place. */
void bmz_cli_scale_distances(const cli_input *input, bmz_field_type type, size_t count, void *distances);

#endif
