#include "read/queries/list.h"

#include "read/notation.h"

FormName bmz_name_query_form(const QueryList *list) {
    const bool xy = list->world || list->xy, is_pair = list->form.ends == MOST_ENDS;
    const char *cell = list->levels ? xy ? "X Y Z" : "LEVEL ROW COL" : xy ? "X Y" : "ROW COL";
    FormName name;
    snprintf(name.text, sizeof name.text, "%s%s%s%s", cell, is_pair ? " " : "", is_pair ? cell : "",
             list->form.has_cost ? " COST" : "");
    return name;
}

void bmz_begin_queries(QueryList *list) {
    list->begun = true;
    if (list->scenario) list->base = 0;
    if (list->scenario || !list->named)
        list->columns = bmz_plain_columns(list->form, list->scenario || list->world || list->xy);
}

/* A search tells of a query that is off a flat map. Off a volume, a voxel has no cell to tell of. */
static bmz_status place_end(const QueryList *list, int end, const int32_t *numbers, bmz_listed_query *query,
                            bmz_error *error) {
    const bmz_cell cell = cell_among(list, end, numbers);
    const int32_t level =
        list->levels ? number_from(list->base, numbers[list->columns.place[end][LEVEL]]) : 0;
    const bool is_on_map = (uint32_t)level < (uint32_t)MAX(list->levels, 1) &&
                           (uint32_t)cell.row < (uint32_t)list->rows &&
                           (uint32_t)cell.col < (uint32_t)list->cols;
    if (is_on_map || !(list->levels || list->form.has_cost)) {
        *(end == START ? &query->start : &query->target) =
            (bmz_cell){level * list->rows + cell.row, cell.col};
        return BMZ_OK;
    }
    const Notation notation = {list->base, list->columns.cartesian, list->levels ? list->rows : 0};
    char levels[32] = "";
    if (list->levels) snprintf(levels, sizeof levels, "%d levels, ", list->levels);
    return FAIL_AT(error, query->line, 0,
                   "the %s%s %s is off the map of %s%d rows and %d columns (cells are %s, from %d)",
                   list->form.has_cost ? "link's " : "",
                   list->form.ends == 1 ? "cell"
                   : end == START       ? "start"
                                        : "target",
                   name_of_voxel(notation, (bmz_voxel){level, cell.row, cell.col}).text, levels, list->rows,
                   list->cols, form_of(notation), list->base);
}

bmz_status bmz_place_listed_ends(const QueryList *list, const int32_t *numbers, bmz_listed_query *query,
                                 bmz_error *error) {
    TRY(place_end(list, START, numbers, query, error));
    return place_end(list, TARGET, numbers, query, error);
}
