/* The form of a list of queries, and how its numbers give cells. */
#ifndef BMZ_READ_QUERIES_LIST_H
#define BMZ_READ_QUERIES_LIST_H

#include "read/queries/heading.h"

/* What the lines so far have settled. */
typedef struct QueryList {
    int32_t levels, rows, cols; /* of the map; a flat one has 0 levels */
    const bmz_maze *world;      /* where set, the numbers are metres in its frame */
    Form form;
    bool scenario;
    bool expects_name; /* of its map, which a .3dscen has below its version */
    bool begun;        /* past the title and the headings */
    bool spoiled;      /* no further line can be trusted */
    bool named;        /* headings gave `columns` */
    Columns columns;
    Table table;
    int32_t base;
    bool xy;
    uint64_t title_line, unclear_line; /* or 0 */
} QueryList;

typedef struct FormName {
    char text[40];
} FormName;

FormName bmz_name_query_form(const QueryList *list);

static inline const char *query_noun(const QueryList *list) {
    return list->form.has_cost ? "link" : list->form.ends == 1 ? "cell" : "query";
}

static inline int32_t number_from(int32_t base, int32_t number) {
    return MAX(number, INT32_MIN + base) - base;
}

/* As on a flat map. */
static inline bmz_cell cell_among(const QueryList *list, int end, const int32_t *numbers) {
    const uint8_t *place = list->columns.place[end];
    return (bmz_cell){number_from(list->base, numbers[place[ROW]]),
                      number_from(list->base, numbers[place[COL]])};
}

/* Ends the title and the headings. */
void bmz_begin_queries(QueryList *list);

/* A line that holds no query and no fault. */
#define NO_QUERY ((bmz_status)4)

/* `numbers` are as they stand on the line. */
bmz_status bmz_place_listed_ends(const QueryList *list, const int32_t *numbers, bmz_listed_query *query,
                                 bmz_error *error);

#endif
