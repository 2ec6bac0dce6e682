/* What the calls on fields share. */
#ifndef BMZ_SEARCH_FIELD_H
#define BMZ_SEARCH_FIELD_H

#include "search/solver.h"

/* Checks it against the flags too. */
bmz_status bmz_check_field_type(bmz_field_type type, uint64_t flags, bmz_error *error);

/* The error of a distance that does not fit. */
bmz_status bmz_refuse_type(bmz_field_type type, bmz_error *error);

#endif
