/* What the fuzz targets share. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include "support/test.h"

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* What is left of an input. */
typedef struct Tape {
    const uint8_t *data;
    size_t size;
} Tape;

/* Takes a byte, as a number below `limit`. Past the end, all are 0. */
static inline unsigned draw(Tape *tape, size_t limit) {
    if (tape->size == 0) return 0;
    tape->size--;
    return (unsigned)(*tape->data++ % limit);
}

static inline bmz_source source_of(Tape tape) {
    return (bmz_source){
        .size = sizeof(bmz_source), .data = tape.size ? (const void *)tape.data : "", .data_size = tape.size};
}

/* Four moves, or eight under any rule. */
bmz_solver_options draw_rule(Tape *tape);

/* Refuses any block of more than a few megabytes. */
extern const bmz_allocator CAPPED_ALLOCATOR;

/* One line of UTF-8 with no control characters. */
void check_line(const char *text);

/* Whether the status is an error, in which case `error` must tell of it in such a line. */
bool failed(bmz_status status, const bmz_error *error);

#endif
