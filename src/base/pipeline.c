#include "base/pipeline.h"

#include "base/memory.h"
#include "base/system.h"

enum { LONGEST_WAIT_MS = 50 };

typedef struct Slot {
    bool done;
    bmz_status status;
} Slot;

typedef struct Run {
    const Pipeline *pipeline;
    Lock lock; /* guards all below but `stopped` */
    Signal slot_freed, task_done;
    Slot *slots;
    size_t threads, started, delivered;
    WATCHED(bool) stopped;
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
    bmz_system_unlock(&run->lock);
    const bmz_status status = run->pipeline->work(run->pipeline->context, thread, task, &progress);
    bmz_system_lock(&run->lock);
    run->slots[task % run->pipeline->slots] = (Slot){true, status};
    bmz_system_wake_one(&run->task_done);
}

static bmz_status deliver_once(Run *run, Slot *slot) {
    if (slot->status != BMZ_OK) return slot->status;
    bmz_system_unlock(&run->lock);
    const bmz_status status = run->pipeline->deliver(run->pipeline->context, run->delivered);
    if (status == BMZ_OK) ask_caller(run, 0, 0);
    bmz_system_lock(&run->lock);
    slot->done = false;
    run->delivered++;
    bmz_system_wake_one(&run->slot_freed);
    return status;
}

static void wait_a_little(Run *run) {
    if (bmz_system_wait(&run->task_done, &run->lock, LONGEST_WAIT_MS)) return;
    bmz_system_unlock(&run->lock);
    ask_caller(run, 0, 0);
    bmz_system_lock(&run->lock);
}

static void run_worker(void *context) {
    Run *run = context;
    bmz_system_lock(&run->lock);
    const size_t thread = ++run->threads;
    while (!run->stopped && run->started < run->pipeline->tasks) {
        if (can_start(run))
            work_once(run, thread);
        else
            bmz_system_wait(&run->slot_freed, &run->lock, FOR_EVER);
    }
    bmz_system_unlock(&run->lock);
}

static bmz_status run_caller(Run *run) {
    bmz_status status = BMZ_OK;
    bmz_system_lock(&run->lock);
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
    bmz_system_wake_all(&run->slot_freed);
    bmz_system_unlock(&run->lock);
    return status;
}

bmz_status bmz_pipeline_run(const Pipeline *pipeline, const bmz_allocator *allocator) {
    Run run = {.pipeline = pipeline,
               .lock = NEW_LOCK,
               .slot_freed = NEW_SIGNAL,
               .task_done = NEW_SIGNAL,
               .slots = bmz_allocate_zeroed(allocator, pipeline->slots * sizeof(Slot))};
    Thread *threads = allocate(allocator, pipeline->threads * sizeof *threads);
    bmz_status status = BMZ_ERROR_MEMORY;
    if (run.slots && threads) {
        size_t count = start_threads(threads, MAX(pipeline->threads, 1) - 1, run_worker, &run);
        status = run_caller(&run);
        while (count > 0) bmz_system_join(&threads[--count]);
    }
    bmz_system_end_signal(&run.slot_freed);
    bmz_system_end_signal(&run.task_done);
    bmz_system_end_lock(&run.lock);
    bmz_release(allocator, run.slots);
    bmz_release(allocator, threads);
    return status;
}
