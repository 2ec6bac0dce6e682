/* Every call to the operating system, apart from threads. Another system needs another system.c. */
#ifndef BMZ_BASE_SYSTEM_H
#define BMZ_BASE_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* These two return minus errno on failure. A read that a signal cut short gives -EINTR. */
int bmz_system_open(const char *path);
int64_t bmz_system_read(int descriptor, void *bytes, size_t size);
void bmz_system_close(int descriptor);

/* The bytes left in a regular file, or -1 for anything else. */
int64_t bmz_system_bytes_left(int descriptor);

/* Whether a read would return within that time. */
bool bmz_system_readable(int descriptor, int milliseconds);

/* Seconds, by a clock that never jumps. */
double bmz_system_now(void);

/* How many processors this process may run on. */
uint32_t bmz_system_processors(void);

void bmz_system_describe(int code, char *text, size_t size);

/* Asks for huge pages, which make the first touch of a large block several times cheaper. */
void bmz_system_expect_dense_use(void *block, size_t size);

#endif
