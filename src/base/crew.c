#include "base/crew.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

/* Waking a sleeper takes about as long as a round, so a thread first looks this often for the next. */
enum { LOOKS_BEFORE_SLEEP = 500 };

struct Crew {
    pthread_mutex_t lock; /* guards all below; the two counters may also be watched without it */
    pthread_cond_t changed;
    CrewTask *task;
    void *context;
    size_t count, started;
    atomic_size_t rounds_begun, rounds_done;
    size_t unfinished;
    bool dismissed;
    size_t hired;
    pthread_t threads[];
};

/* This and the next are entered and left with the lock held. */
static void await(Crew *crew, const atomic_size_t *counter, size_t least) {
    pthread_mutex_unlock(&crew->lock);
    for (int looks = 0; looks < LOOKS_BEFORE_SLEEP && *counter < least; looks++) sched_yield();
    pthread_mutex_lock(&crew->lock);
    while (*counter < least) pthread_cond_wait(&crew->changed, &crew->lock);
}

static void do_tasks(Crew *crew) {
    while (crew->started < crew->count) {
        const size_t task = crew->started++;
        pthread_mutex_unlock(&crew->lock);
        crew->task(crew->context, task);
        pthread_mutex_lock(&crew->lock);
        if (--crew->unfinished > 0) continue;
        crew->rounds_done++;
        pthread_cond_broadcast(&crew->changed);
    }
}

static void *serve(void *context) {
    Crew *crew = context;
    pthread_mutex_lock(&crew->lock);
    for (do_tasks(crew); !crew->dismissed; do_tasks(crew))
        await(crew, &crew->rounds_begun, crew->rounds_begun + 1);
    pthread_mutex_unlock(&crew->lock);
    return NULL;
}

Crew *bmz_crew_hire(const bmz_allocator *allocator, size_t threads) {
    Crew *crew = threads > 1 ? allocate(allocator, sizeof *crew + (threads - 1) * sizeof(pthread_t)) : NULL;
    if (!crew) return NULL;
    *crew = (Crew){.lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};
    while (crew->hired + 1 < threads && pthread_create(&crew->threads[crew->hired], NULL, serve, crew) == 0)
        crew->hired++;
    return crew;
}

void bmz_crew_run(Crew *crew, CrewTask *task, void *context, size_t count) {
    if (!crew || count < 2) {
        for (size_t i = 0; i < count; i++) task(context, i);
        return;
    }
    pthread_mutex_lock(&crew->lock);
    crew->task = task;
    crew->context = context;
    crew->count = crew->unfinished = count;
    crew->started = 0;
    const size_t round = ++crew->rounds_begun;
    pthread_cond_broadcast(&crew->changed);
    do_tasks(crew);
    await(crew, &crew->rounds_done, round);
    pthread_mutex_unlock(&crew->lock);
}

void bmz_crew_dismiss(const bmz_allocator *allocator, Crew *crew) {
    if (!crew) return;
    pthread_mutex_lock(&crew->lock);
    crew->dismissed = true;
    crew->rounds_begun++;
    pthread_cond_broadcast(&crew->changed);
    pthread_mutex_unlock(&crew->lock);
    for (size_t i = 0; i < crew->hired; i++) pthread_join(crew->threads[i], NULL);
    pthread_cond_destroy(&crew->changed);
    pthread_mutex_destroy(&crew->lock);
    bmz_release(allocator, crew);
}
