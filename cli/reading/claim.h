/* The ROUTE of verify, as people and programs write it: cells or moves, perhaps after their length, or that
 * alone. */
#ifndef BITMAZE_CLI_READING_CLAIM_H
#define BITMAZE_CLI_READING_CLAIM_H

#include "printing/compass.h"
#include "printing/notation.h"

typedef struct cli_claim {
    bool no_path, has_length;
    bool is_lone_number; /* so a length, unless its digits also gave `cells` and those are a route to the
                            target */
    double length;
    double tolerance;       /* of the length: half a unit of its last decimal, or 0 if it has none */
    bmz_cell *cells;        /* none where there is only a length, or `no_path` */
    bmz_position *polyline; /* in place of them, at any angle */
    size_t count, capacity;
    cli_numbers stray; /* the first cell that is off a volume, whose numbers `cells` cannot hold */
} cli_claim;

/* A path of "-" is standard input. With no compass, the route is at any angle. Moves lead from the query's
 * start. Free `claim->cells` and `claim->polyline` even if this fails. */
bmz_status bmz_cli_read_claim(const char *path, const bmz_query *query, const cli_compass *compass,
                              cli_claim *claim, bmz_error *error);

#endif
