/* A survey: the reference distances from some sources, or to them. One serves many queries, each with those
 * sources at one end and any cells at the other. */
#ifndef TESTS_STATEFUL_SURVEY_H
#define TESTS_STATEFUL_SURVEY_H

#include "stateful/cells.h"
#include "support/terrain.h"

typedef struct Survey {
    Terrain terrain; /* with walls of its own, which include the blocked cells */
    Cells sources, blocked;
    bool toward_sources; /* they are the targets of its queries, not the starts */
    bool has_whole_costs;
    long double *distance;
    bmz_cell farthest;
} Survey;

/* The survey owns both lists. */
Survey survey_make(const Terrain *terrain, Cells sources, Cells blocked, bool toward_sources);
void survey_free(Survey *survey);

static inline long double survey_distance(const Survey *survey, bmz_cell cell) {
    return survey->distance[model_index(&survey->terrain.model, cell)];
}

/* Whether no length is rounded. */
static inline bool survey_is_exact(const Survey *survey) {
    const bmz_solver_options *rule = &survey->terrain.rule;
    return survey->has_whole_costs && (rule->moves == 4 || rule->diagonal == BMZ_DIAGONAL_ONE);
}

void survey_check_length(const Survey *survey, double length, long double expected);

/* A query with its sources and blocked cells, and `others` at the other end. */
bmz_query survey_query(const Survey *survey, Cells others);

/* Floor for the other end of a query: near the sources, far from them, out of their reach, or anywhere. */
Cells survey_any_ends(const Survey *survey, Random *random, size_t count);

#endif
