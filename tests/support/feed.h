/* A reader over given bytes: from memory, or through a pipe that a thread fills a chunk at a time. */
#ifndef TESTS_SUPPORT_FEED_H
#define TESTS_SUPPORT_FEED_H

#include "support/test.h"

enum { FROM_MEMORY = 0 };

typedef struct Feed Feed;

/* `chunk` is the size of each write to the pipe, or FROM_MEMORY. The bytes are copied to a block of their
 * exact size, so that a sanitizer sees a read past the end. */
Feed *feed_open(const void *data, size_t size, size_t chunk, const bmz_read_options *options);
bmz_status feed_next(Feed *feed, bmz_maze **maze, bmz_error *error);
void feed_close(Feed *feed);

/* Wherever the text is cut short, it must give a maze or BMZ_ERROR_INPUT. */
void read_each_beginning(const char *text, const bmz_read_options *options);

#endif
