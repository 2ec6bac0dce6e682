/* The lines of a Moving AI .scen or .3dscen. */
#ifndef BMZ_READ_QUERIES_SCENARIO_H
#define BMZ_READ_QUERIES_SCENARIO_H

#include "read/queries/list.h"

bmz_status bmz_read_scenario_line(QueryList *list, Span text, bmz_listed_query *query, bmz_error *error);

bool bmz_starts_scenario(const QueryList *list, Span text);

#endif
