/* The library's search methods, as the benchmark reads and prints them. */
#ifndef BMZ_BENCH_METHODS_H
#define BMZ_BENCH_METHODS_H

#include "search/force.h"

#include <stdio.h>

/* Ends the program if there is none of that name. */
Method bmz_bench_parse_method(const char *name);

/* Prints the names of a set, which has bit m for method m, with a space before each. */
void bmz_bench_print_methods(FILE *out, unsigned methods);

#endif
