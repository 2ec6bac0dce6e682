/* From the corners of a route to its cells. */
#ifndef BMZ_SEARCH_TRACE_H
#define BMZ_SEARCH_TRACE_H

#include "search/jumps/buckets.h"
#include "search/problem/outcome.h"

/* Answers with the route that ends at that node. NO_ROUTE where it is past the problem's limit. */
Outcome bmz_trace_route(const Problem *problem, const Node *nodes, uint32_t last, Answer *answer);

#endif
