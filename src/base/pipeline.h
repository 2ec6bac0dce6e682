/* Runs numbered tasks on several threads, and delivers their results in order on the calling thread.
 *
 * Task t leaves its result in slot t % slots. No task starts until the one before it in that slot has been
 * delivered, so memory is bounded however many tasks there are. */
#ifndef BMZ_BASE_PIPELINE_H
#define BMZ_BASE_PIPELINE_H

#include <bitmaze/core.h>

enum { MOST_THREADS = 1024 };

typedef struct Pipeline {
    size_t tasks, slots;
    size_t threads; /* the calling thread is number 0, and works too */
    void *context;
    /* `progress` tells a long task when to stop. */
    bmz_status (*work)(void *context, size_t thread, size_t task, const bmz_progress *progress);
    bmz_status (*deliver)(void *context, size_t task);
    /* Asked on the calling thread while it works or waits. */
    bool (*carry_on)(void *context);
} Pipeline;

/* Returns the first status, in the order of the tasks, that is not BMZ_OK. */
bmz_status bmz_pipeline_run(const Pipeline *pipeline, const bmz_allocator *allocator);

#endif
