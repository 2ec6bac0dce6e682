#include "methods.h"

#include "bench.h"

#include <string.h>

Method bmz_bench_parse_method(const char *name) {
    for (Method method = METHOD_ANY; method < METHOD_COUNT; method++)
        if (strcmp(name, bmz_method_name(method)) == 0) return method;
    bmz_bench_fail("--method", "no such method; see --help");
}

void bmz_bench_print_methods(FILE *out, unsigned methods) {
    for (Method method = METHOD_ANY; method < METHOD_COUNT; method++)
        if (methods >> method & 1) fprintf(out, " %s", bmz_method_name(method));
}
