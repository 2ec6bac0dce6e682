/* What one line of a list of queries says. */
#ifndef BMZ_READ_QUERIES_LINE_H
#define BMZ_READ_QUERIES_LINE_H

#include "read/input.h"
#include "read/queries/heading.h"

/* What the lines so far have settled. */
typedef struct QueryList {
    int32_t rows, cols;    /* of the map */
    const bmz_maze *world; /* where set, the numbers are metres in its frame */
    size_t numbers;        /* on a line: 4, or 2 in a list of cells */
    bool scenario;
    bool begun;   /* past the title and the headings */
    bool spoiled; /* no further line can be trusted */
    bool named;   /* headings gave `columns` */
    Columns columns;
    Table table;
    int32_t base;
    bool xy;
    uint64_t title_line, unclear_line; /* or 0 */
} QueryList;

static inline const char *query_form(const QueryList *list) {
    if (list->numbers == 2) return list->world || list->xy ? "X Y" : "ROW COL";
    return list->world || list->xy ? "X Y X Y" : "ROW COL ROW COL";
}

static inline const char *query_noun(const QueryList *list) { return list->numbers == 2 ? "cell" : "query"; }

static inline void place_ends(Columns columns, int32_t base, const int32_t numbers[4],
                              bmz_listed_query *query) {
    int32_t placed[4];
    for (int i = 0; i < 4; i++) placed[i] = MAX(numbers[columns.place[i]], INT32_MIN + base) - base;
    query->start = (bmz_cell){placed[0], placed[1]};
    query->target = (bmz_cell){placed[2], placed[3]};
}

/* A line that holds no query and no fault. */
#define NO_QUERY ((bmz_status)4)

/* `query->line` is set already. */
bmz_status bmz_read_query_line(QueryList *list, Span text, bmz_listed_query *query, bmz_error *error);

#endif
