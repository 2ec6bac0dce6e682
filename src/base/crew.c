#include "base/crew.h"

#include "base/system.h"

/* Waking a sleeper takes about as long as a round, so a thread first looks this often for the next. */
enum { LOOKS_BEFORE_SLEEP = 500 };

struct Crew {
    Lock lock; /* guards all below; the two counters may also be watched without it */
    Signal changed;
    CrewTask *task;
    void *context;
    size_t count, started;
    WATCHED(size_t) rounds_begun, rounds_done;
    size_t unfinished;
    bool dismissed;
    size_t hired;
    Thread threads[];
};

/* This and the next are entered and left with the lock held. */
static void await(Crew *crew, const WATCHED(size_t) * counter, size_t least) {
    bmz_system_unlock(&crew->lock);
    for (int looks = 0; looks < LOOKS_BEFORE_SLEEP && *counter < least; looks++) bmz_system_yield();
    bmz_system_lock(&crew->lock);
    while (*counter < least) bmz_system_wait(&crew->changed, &crew->lock, FOR_EVER);
}

static void do_tasks(Crew *crew) {
    while (crew->started < crew->count) {
        const size_t task = crew->started++;
        bmz_system_unlock(&crew->lock);
        crew->task(crew->context, task);
        bmz_system_lock(&crew->lock);
        if (--crew->unfinished > 0) continue;
        crew->rounds_done++;
        bmz_system_wake_all(&crew->changed);
    }
}

static void serve(void *context) {
    Crew *crew = context;
    bmz_system_lock(&crew->lock);
    for (do_tasks(crew); !crew->dismissed; do_tasks(crew))
        await(crew, &crew->rounds_begun, crew->rounds_begun + 1);
    bmz_system_unlock(&crew->lock);
}

Crew *bmz_crew_hire(const bmz_allocator *allocator, size_t threads) {
    Crew *crew = threads > 1 ? allocate(allocator, sizeof *crew + (threads - 1) * sizeof(Thread)) : NULL;
    if (!crew) return NULL;
    *crew = (Crew){.lock = NEW_LOCK, .changed = NEW_SIGNAL};
    crew->hired = start_threads(crew->threads, threads - 1, serve, crew);
    return crew;
}

void bmz_crew_run(Crew *crew, CrewTask *task, void *context, size_t count) {
    if (!crew || count < 2) {
        for (size_t i = 0; i < count; i++) task(context, i);
        return;
    }
    bmz_system_lock(&crew->lock);
    crew->task = task;
    crew->context = context;
    crew->count = crew->unfinished = count;
    crew->started = 0;
    const size_t round = ++crew->rounds_begun;
    bmz_system_wake_all(&crew->changed);
    do_tasks(crew);
    await(crew, &crew->rounds_done, round);
    bmz_system_unlock(&crew->lock);
}

void bmz_crew_dismiss(const bmz_allocator *allocator, Crew *crew) {
    if (!crew) return;
    bmz_system_lock(&crew->lock);
    crew->dismissed = true;
    crew->rounds_begun++;
    bmz_system_wake_all(&crew->changed);
    bmz_system_unlock(&crew->lock);
    for (size_t i = 0; i < crew->hired; i++) bmz_system_join(&crew->threads[i]);
    bmz_system_end_signal(&crew->changed);
    bmz_system_end_lock(&crew->lock);
    bmz_release(allocator, crew);
}
