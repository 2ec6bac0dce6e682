/* What one line of a list of queries says. */
#ifndef BMZ_READ_QUERIES_LINE_H
#define BMZ_READ_QUERIES_LINE_H

#include "read/queries/list.h"

/* `query->line` is set already. */
bmz_status bmz_read_query_line(QueryList *list, Span text, bmz_listed_query *query, bmz_error *error);

#endif
