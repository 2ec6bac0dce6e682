/* An allocator that counts, and fails when told to. Threads may share it. */
#ifndef TESTS_SUPPORT_ALLOCATOR_H
#define TESTS_SUPPORT_ALLOCATOR_H

#include "support/test.h"

typedef struct Ledger {
    size_t fail_at;          /* the number of the request to refuse, from 1; 0 for none */
    _Atomic size_t requests; /* to allocate or to resize */
    _Atomic size_t blocks;   /* not yet freed */
    _Atomic size_t bytes;    /* asked for, in all */
} Ledger;

bmz_allocator ledger_allocator(Ledger *ledger);

/* From now on, this ledger's allocator grants every request. */
static inline void stop_failing(const bmz_allocator *allocator) {
    ((Ledger *)allocator->context)->fail_at = 0;
}

/* Does a job, checks its result if it has one, and frees all that it made. */
typedef bmz_status Attempt(const bmz_allocator *allocator, void *context, bmz_error *error);

/* Runs the attempt with its first allocation refused, then its second, and so on until none is. Each run
 * must succeed or report BMZ_ERROR_MEMORY, and leak nothing. */
void fail_each_allocation(Attempt *attempt, void *context);

#endif
