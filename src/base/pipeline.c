#include "base/pipeline.h"

#include "base/memory.h"

#include <pthread.h>
#include <stdatomic.h>
#include <time.h>

enum { NANOSECONDS = 1000000000, LONGEST_WAIT = NANOSECONDS / 20 };

typedef struct Slot {
    bool done;
    bmz_status status;
} Slot;

typedef struct Run {
    const Pipeline *pipeline;
    pthread_mutex_t lock; /* guards all below but `stopped` */
    pthread_cond_t slot_freed, task_done;
    Slot *slots;
    size_t threads, started, delivered;
    atomic_bool stopped;
} Run;

static bool not_stopped(void *context, uint64_t done, uint64_t total) {
    (void)done, (void)total;
    return !((Run *)context)->stopped;
}

static bool ask_caller(void *context, uint64_t done, uint64_t total) {
    (void)done, (void)total;
    Run *run = context;
    if (!run->stopped && !run->pipeline->carry_on(run->pipeline->context)) run->stopped = true;
    return !run->stopped;
}

static bool can_start(const Run *run) {
    return run->started < MIN(run->pipeline->tasks, run->delivered + run->pipeline->slots);
}

/* This and the next two are entered and left with the lock held. */
static void work_once(Run *run, size_t thread) {
    const size_t task = run->started++;
    const bmz_progress progress = {thread == 0 ? ask_caller : not_stopped, run};
    pthread_mutex_unlock(&run->lock);
    const bmz_status status = run->pipeline->work(run->pipeline->context, thread, task, &progress);
    pthread_mutex_lock(&run->lock);
    run->slots[task % run->pipeline->slots] = (Slot){true, status};
    pthread_cond_signal(&run->task_done);
}

static bmz_status deliver_once(Run *run, Slot *slot) {
    if (slot->status != BMZ_OK) return slot->status;
    pthread_mutex_unlock(&run->lock);
    const bmz_status status = run->pipeline->deliver(run->pipeline->context, run->delivered);
    if (status == BMZ_OK) ask_caller(run, 0, 0);
    pthread_mutex_lock(&run->lock);
    slot->done = false;
    run->delivered++;
    pthread_cond_signal(&run->slot_freed);
    return status;
}

static void wait_a_little(Run *run) {
    struct timespec until;
    timespec_get(&until, TIME_UTC);
    until.tv_sec += (until.tv_nsec + LONGEST_WAIT) / NANOSECONDS;
    until.tv_nsec = (until.tv_nsec + LONGEST_WAIT) % NANOSECONDS;
    if (pthread_cond_timedwait(&run->task_done, &run->lock, &until) == 0) return;
    pthread_mutex_unlock(&run->lock);
    ask_caller(run, 0, 0);
    pthread_mutex_lock(&run->lock);
}

static void *run_worker(void *context) {
    Run *run = context;
    pthread_mutex_lock(&run->lock);
    const size_t thread = ++run->threads;
    while (!run->stopped && run->started < run->pipeline->tasks) {
        if (can_start(run))
            work_once(run, thread);
        else
            pthread_cond_wait(&run->slot_freed, &run->lock);
    }
    pthread_mutex_unlock(&run->lock);
    return NULL;
}

static bmz_status run_caller(Run *run) {
    bmz_status status = BMZ_OK;
    pthread_mutex_lock(&run->lock);
    while (status == BMZ_OK && run->delivered < run->pipeline->tasks) {
        Slot *slot = &run->slots[run->delivered % run->pipeline->slots];
        if (slot->done)
            status = deliver_once(run, slot);
        else if (can_start(run))
            work_once(run, 0);
        else
            wait_a_little(run);
        if (status == BMZ_OK && run->stopped) status = BMZ_ERROR_CANCELLED;
    }
    run->stopped = true;
    pthread_cond_broadcast(&run->slot_freed);
    pthread_mutex_unlock(&run->lock);
    return status;
}

bmz_status bmz_pipeline_run(const Pipeline *pipeline, const bmz_allocator *allocator) {
    Run run = {.pipeline = pipeline,
               .lock = PTHREAD_MUTEX_INITIALIZER,
               .slot_freed = PTHREAD_COND_INITIALIZER,
               .task_done = PTHREAD_COND_INITIALIZER,
               .slots = bmz_allocate_zeroed(allocator, pipeline->slots * sizeof(Slot))};
    pthread_t *threads = allocate(allocator, pipeline->threads * sizeof *threads);
    bmz_status status = BMZ_ERROR_MEMORY;
    if (run.slots && threads) {
        size_t count = 0;
        while (count + 1 < pipeline->threads && pthread_create(&threads[count], NULL, run_worker, &run) == 0)
            count++;
        status = run_caller(&run);
        while (count > 0) pthread_join(threads[--count], NULL);
    }
    pthread_cond_destroy(&run.slot_freed);
    pthread_cond_destroy(&run.task_done);
    pthread_mutex_destroy(&run.lock);
    bmz_release(allocator, run.slots);
    bmz_release(allocator, threads);
    return status;
}
