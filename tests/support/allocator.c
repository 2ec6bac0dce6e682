#include "support/allocator.h"

static void *resize(void *context, void *block, size_t size) {
    Ledger *ledger = context;
    if (size == 0) {
        if (block) ledger->blocks--;
        free(block);
        return NULL;
    }
    if (++ledger->requests == ledger->fail_at) return NULL;
    ledger->bytes += size;
    if (block) return realloc(block, size);
    block = malloc(size);
    if (!block) return NULL;
    ledger->blocks++;
    /* Fresh memory is often zero, which would hide code that counts on it. */
    return memset(block, 0xa5, size);
}

bmz_allocator ledger_allocator(Ledger *ledger) { return (bmz_allocator){resize, ledger}; }

void fail_each_allocation(Attempt *attempt, void *context) {
    for (size_t fail_at = 1;; fail_at++) {
        Ledger ledger = {.fail_at = fail_at};
        const bmz_allocator allocator = ledger_allocator(&ledger);
        bmz_error error = {0};
        const bmz_status status = attempt(&allocator, context, &error);
        assert_int_equal(ledger.blocks, 0);
        if (ledger.requests < fail_at) {
            assert_ok(status);
            assert_true(ledger.requests > 0);
            return;
        }
        if (status == BMZ_OK) continue;
        assert_int_equal(status, BMZ_ERROR_MEMORY);
        check_error(&error, status);
    }
}
