#include "commands/distances.h"

#include "reading/lattice.h"
#include "reading/queries.h"

/* In the order of the choices of --dtype. */
static const bmz_field_type TYPES[] = {BMZ_FIELD_INT16, BMZ_FIELD_INT32, BMZ_FIELD_FLOAT, BMZ_FIELD_DOUBLE};

cli_exit bmz_cli_check_dtype(const cli_arguments *arguments) {
    const cli_value *flags = arguments->flags;
    const bool is_real = flags[FLAG_DTYPE].given && is_real_type(TYPES[flags[FLAG_DTYPE].choice]),
               is_whole = flags[FLAG_DTYPE].given && !is_real,
               wants_inf = flags[FLAG_UNREACHED].choice == UNREACHED_INF;
    if ((flags[FLAG_NEAREST].given || flags[FLAG_UNKNOWN_MASK].given) &&
        (flags[FLAG_DTYPE].given || wants_inf))
        return bmz_cli_complain(EXIT_BAD_INPUT, "--%s; drop --%s",
                                flags[FLAG_NEAREST].given ? "nearest writes int32, with -1 for none"
                                                          : "unknown-mask writes int32",
                                wants_inf ? "unreached" : "dtype");
    if (flags[FLAG_FLOW].given && (is_real || wants_inf))
        return bmz_cli_complain(EXIT_BAD_INPUT, "--flow writes whole numbers, with -1 for none; drop --%s",
                                wants_inf ? "unreached" : "dtype");
    if (is_whole && wants_inf)
        return bmz_cli_complain(
            EXIT_BAD_INPUT, "inf is no whole number, so --unreached inf needs --dtype float32 or float64");
    if (is_whole && flags[FLAG_WORLD].given && !flags[FLAG_FLOW].given)
        return bmz_cli_complain(EXIT_BAD_INPUT,
                                "metres are not whole numbers, so --world needs --dtype float32 or float64");
    return EXIT_ANSWERED;
}

/* Whether the rules allow a distance that is more than a count of steps. */
static bool has_real_distances(const cli_input *input) {
    static const cli_flag_id causes[] = {FLAG_WORLD, FLAG_CELL_SIZE, FLAG_EXTRA, FLAG_INITIAL, FLAG_TO_WALLS};
    const cli_value *flags = input->arguments->flags;
    for (size_t i = 0; i < sizeof causes / sizeof *causes; i++)
        if (flags[causes[i]].given) return true;
    return bmz_grid_has_costs(bmz_maze_grid(input->maze)) || flags[FLAG_FROM].has_values ||
           flags[FLAG_TO].has_values || is_inflated(input) || bmz_cli_has_other_lengths(input);
}

bmz_field_type bmz_cli_distance_type(const cli_input *input) {
    const cli_value *flags = input->arguments->flags;
    if (flags[FLAG_DTYPE].given) return TYPES[flags[FLAG_DTYPE].choice];
    const bool is_real = has_real_distances(input) || flags[FLAG_UNREACHED].choice == UNREACHED_INF;
    return is_real && !flags[FLAG_FLOW].given ? BMZ_FIELD_DOUBLE : BMZ_FIELD_INT32;
}

bmz_error bmz_cli_with_advice(const cli_input *input, const bmz_error *error) {
    bmz_error advised = bmz_cli_listed_fault(input, error);
    const cli_value *flags = input->arguments->flags;
    if (error->status != BMZ_ERROR_LIMIT || !flags[FLAG_DTYPE].given || flags[FLAG_FLOW].given)
        return advised;
    if (has_real_distances(input))
        bmz_cli_set_error(&advised, BMZ_ERROR_LIMIT, "a distance is %stoo large for %s; drop --dtype",
                          is_real_type(bmz_cli_distance_type(input)) ? "" : "not whole, or is ",
                          flags[FLAG_DTYPE].text);
    else if (bmz_cli_distance_type(input) == BMZ_FIELD_INT16)
        bmz_cli_set_error(&advised, BMZ_ERROR_LIMIT, "a distance is over %d; give --dtype int32, or --within",
                          INT16_MAX);
    return advised;
}

void bmz_cli_scale_distances(const cli_input *input, bmz_field_type type, size_t count, void *distances) {
    const bool is_signed = input->arguments->flags[FLAG_UNREACHED].choice == UNREACHED_INF;
    double *doubles = distances;
    float *floats = distances;
    for (size_t i = 0; input->unit != 1 && type == BMZ_FIELD_DOUBLE && i < count; i++)
        if (is_signed || doubles[i] > 0) doubles[i] *= input->unit;
    for (size_t i = 0; input->unit != 1 && type == BMZ_FIELD_FLOAT && i < count; i++)
        if (is_signed || floats[i] > 0) floats[i] = (float)(floats[i] * input->unit);
}
