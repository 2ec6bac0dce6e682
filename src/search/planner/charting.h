/* Taking a chart to its end, with the cell search and the sweeps by turns. */
#ifndef BMZ_SEARCH_CHARTING_H
#define BMZ_SEARCH_CHARTING_H

#include "search/planner/overseer.h"

/* Where a problem's result goes: an answer for a route, and lengths for a field or its probes. */
typedef struct Result {
    Answer *answer;
    void *lengths; /* doubles, unless the problem wants floats */
    Crew *crew;    /* for a field; it may be NULL */
} Result;

/* The cell search alone, for as long as the judge lets it. It leaves the chart to be gone on with. */
Outcome bmz_chart_by_cells(Overseer *overseer, Judge *judge, Result result);

/* Both, from a new chart of wide keys; or from the one that was just called off. */
Outcome bmz_chart_wide(Overseer *overseer, bool goes_on, Result result);

/* The sweeps alone, with short keys. They may be called off, or run out of range. */
Outcome bmz_chart_short(Overseer *overseer, Result result);

/* A field or its probes, by whichever keys will do. */
Outcome bmz_chart_field(Overseer *overseer, size_t threads, void *lengths);

#endif
