/* Filling in errors, and taking in structs that carry their size. */
#ifndef BMZ_BASE_ERROR_H
#define BMZ_BASE_ERROR_H

#include <bitmaze/core.h>

#include "base/compiler.h"

#include <inttypes.h>

/* Returns from the calling function unless the call succeeds. */
#define TRY(call)                            \
    do {                                     \
        const bmz_status tried_ = (call);    \
        if (tried_ != BMZ_OK) return tried_; \
    } while (0)

PRINTF_LIKE(5, 6)
void bmz_error_set(bmz_error *error, bmz_status status, uint64_t line, uint64_t column, const char *format,
                   ...);

/* Macros, so that compilers and analysers see which status comes back. */
#define FAIL(error, status, ...) (bmz_error_set(error, status, 0, 0, __VA_ARGS__), status)
#define FAIL_AT(error, line, column, ...) \
    (bmz_error_set(error, BMZ_ERROR_INPUT, line, column, __VA_ARGS__), BMZ_ERROR_INPUT)
#define FAIL_MEMORY(error) FAIL(error, BMZ_ERROR_MEMORY, "out of memory")
#define FAIL_CANCELLED(error) FAIL(error, BMZ_ERROR_CANCELLED, "cancelled")

/* A BMZ_ERROR_FILE for the given errno: "cannot `action`: cause". */
bmz_status bmz_fail_system(bmz_error *error, int code, const char *action);

/* Inner loops return bare statuses. This words the two that they can fail with. */
static inline bmz_status with_message(bmz_status status, bmz_error *error) {
    if (status == BMZ_ERROR_MEMORY) return FAIL_MEMORY(error);
    if (status == BMZ_ERROR_CANCELLED) return FAIL_CANCELLED(error);
    return status;
}

/* The length of the UTF-8 character that starts here, or 0 if it is broken. */
size_t bmz_character_length(const char *text);

/* Replaces control characters and broken UTF-8 by '?', so that a user's bytes cannot drive a terminal. */
void bmz_make_printable(char *text);

bmz_status bmz_adopt_other_size(void *ours, size_t size, const void *theirs, bmz_error *error);

/* Copies a caller's struct, from any release, into one of this release. NULL gives the defaults. */
static inline bmz_status adopt(void *ours, size_t size, const void *theirs, bmz_error *error) {
    if (!theirs || *(const size_t *)theirs != size) return bmz_adopt_other_size(ours, size, theirs, error);
    memcpy(ours, theirs, size);
    return BMZ_OK;
}

static inline bmz_status check_result_size(const void *theirs, bmz_error *error) {
    if (theirs && *(const size_t *)theirs >= sizeof(size_t)) return BMZ_OK;
    return FAIL(error, BMZ_ERROR_ARGUMENT, "a result's `size` must be set to its sizeof");
}

/* Copies one of our results into as much of it as the caller's struct has room for. */
static inline void hand_over(void *theirs, const void *ours, size_t size) {
    const size_t room = *(const size_t *)theirs;
    memcpy(theirs, ours, room < size ? room : size);
    *(size_t *)theirs = room;
}

static inline bool carry_on(const bmz_progress *progress, uint64_t done, uint64_t total) {
    return !progress || !progress->report || progress->report(progress->context, done, total);
}

#endif
