/* Threads that share out many short rounds of tasks. They last for one call of the library. */
#ifndef BMZ_BASE_CREW_H
#define BMZ_BASE_CREW_H

#include "base/memory.h"

typedef struct Crew Crew;
typedef void CrewTask(void *context, size_t task);

/* The calling thread counts as one. NULL where it would be alone, which the other functions accept. */
Crew *bmz_crew_hire(const bmz_allocator *allocator, size_t threads);

/* Returns once tasks 0 to count - 1 have all been done, in any order. */
void bmz_crew_run(Crew *crew, CrewTask *task, void *context, size_t count);
void bmz_crew_dismiss(const bmz_allocator *allocator, Crew *crew);

#endif
