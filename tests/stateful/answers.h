/* Checks of routes and fields: against a survey, and against each other. */
#ifndef TESTS_STATEFUL_ANSWERS_H
#define TESTS_STATEFUL_ANSWERS_H

#include "stateful/survey.h"
#include "support/fields.h"

typedef struct Answer {
    bmz_status status;
    bmz_route route;
} Answer;

/* The query has the survey's sources at one end: as starts, if it asks for the closest cell. */
void check_route_answer(const Survey *survey, const bmz_query *query, const Answer *answer);

/* The very same, to the last bit of the length and the last cell of the path. */
void check_same_answer(const Answer *answer, const Answer *expected);

void check_field_answer(const Survey *survey, const bmz_query *query, bmz_field_type type, bmz_status status,
                        const void *field);

#endif
