#include "commands/check.h"

#include "parsing/rules.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

/* Published lengths can be this far out, however many digits they show. */
static const double least_tolerance = 0.011;

static bool changes_lengths(const cli_value *flags, cli_flag_id id) {
    if (id == FLAG_DIAGONAL) return flags[id].length != 0;
    return id == FLAG_CORNERS || id == FLAG_ON_WALL ? flags[id].choice != 0 : flags[id].given;
}

cli_exit bmz_cli_require_published_rules(const cli_arguments *arguments) {
    static const char rule[] =
        "--check: the lengths in a .scen are for eight moves, or 26, with no corner cut";
    static const cli_flag_id others[] = {
        FLAG_CORNERS,   FLAG_DIAGONAL, FLAG_COSTS,   FLAG_CLEARANCE, FLAG_WITHIN,  FLAG_CLOSEST,
        FLAG_CELL_SIZE, FLAG_SIZE,     FLAG_BLOCKED, FLAG_EXTRA,     FLAG_ON_WALL, FLAG_INFLATE,
        FLAG_WAYPOINTS, FLAG_WRAP,     FLAG_LINKS,   FLAG_THIN,      FLAG_ONE_WAY};
    const cli_value *flags = arguments->flags;
    if (bmz_cli_moves(flags) != 8 && bmz_cli_moves(flags) != 26)
        return bmz_cli_complain(EXIT_BAD_INPUT, "%s; give --moves 8, or in a volume 26", rule);
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        if (changes_lengths(flags, others[i]))
            return bmz_cli_complain(EXIT_BAD_INPUT, "%s, and no other rule; drop --%s", rule,
                                    bmz_cli_flags[others[i]].name);
    return EXIT_ANSWERED;
}

bmz_status bmz_cli_refuse_unpublished(bmz_error *error) {
    return bmz_cli_set_error(error, BMZ_ERROR_ARGUMENT,
                             "this list has no lengths to compare with; --check needs a Moving AI .scen");
}

static const char *describe(char *text, size_t size, double length) {
    if (length < 0) return "no path";
    snprintf(text, size, "%.12g", length);
    return text;
}

void bmz_cli_check_length(cli_check *check, const cli_queries *queries, const bmz_listed_query *query,
                          double length) {
    bool distinct = query->start.row != query->target.row || query->start.col != query->target.col;
    bool unreachable = distinct && query->length == 0;
    double tolerance = fmax(query->tolerance, least_tolerance);
    check->compared++;
    if (length < 0 ? unreachable : !unreachable && fabs(length - query->length) <= tolerance) return;
    check->differing++;
    char found[32], text[128];
    snprintf(text, sizeof text, "found %s, but the list has %.12g%s", describe(found, sizeof found, length),
             query->length, unreachable ? ", which means no path" : "");
    bmz_cli_note(queries->name, query->line, text);
}

cli_exit bmz_cli_finish_check(const cli_check *check, const cli_queries *queries, bool quiet) {
    char rest[64] = "", text[192];
    if (check->unanswered)
        snprintf(rest, sizeof rest, "; %" PRIu64 " more could not be checked", check->unanswered);
    snprintf(text, sizeof text, "%" PRIu64 " of %" PRIu64 " lengths differ%s from the list%s",
             check->differing, check->compared, check->differing == 1 ? "s" : "", rest);
    if (!quiet || check->differing || check->unanswered) bmz_cli_note(queries->name, 0, text);
    return check->differing ? EXIT_CHECK_FAILED : EXIT_ANSWERED;
}
