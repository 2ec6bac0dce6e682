#include "support/feed.h"

#include <pthread.h>
#include <sched.h>
#include <unistd.h>

#ifndef _WIN32
#include <sys/ioctl.h>
#endif

struct Feed {
    bmz_reader *reader;
    char *data;
    size_t size, chunk;
    int ends[2];
    pthread_t writer;
};

/* Gives the reader a moment to empty the pipe, so that most chunks reach it one by one. */
static void let_reader_catch_up(const Feed *feed) {
#ifdef _WIN32
    (void)feed, sched_yield();
#else
    int unread = 0;
    for (int turn = 0; turn < 8 && ioctl(feed->ends[1], FIONREAD, &unread) == 0 && unread > 0; turn++)
        sched_yield();
#endif
}

static void *write_chunks(void *context) {
    const Feed *feed = context;
    for (size_t done = 0; done < feed->size;) {
        const size_t left = feed->size - done;
        const ssize_t written =
            write(feed->ends[1], feed->data + done, (unsigned)(left < feed->chunk ? left : feed->chunk));
        if (written < 0) abort();
        done += (size_t)written;
        let_reader_catch_up(feed);
    }
    close(feed->ends[1]);
    return NULL;
}

Feed *feed_open(const void *data, size_t size, size_t chunk, const bmz_read_options *options) {
    Feed *feed = zeroed(1, sizeof *feed);
    *feed = (Feed){.data = memcpy(zeroed(size, 1), data, size), .size = size, .chunk = chunk};
    bmz_source source = {.size = sizeof source};
    if (chunk == FROM_MEMORY) {
        source.data = feed->data;
        source.data_size = size;
    } else {
        assert_int_equal(pipe(feed->ends), 0);
        assert_int_equal(pthread_create(&feed->writer, NULL, write_chunks, feed), 0);
        source.descriptor = feed->ends[0];
    }
    assert_ok(bmz_reader_create(&source, options, &feed->reader, NULL));
    return feed;
}

bmz_status feed_next(Feed *feed, bmz_maze **maze, bmz_error *error) {
    return bmz_reader_next(feed->reader, maze, error);
}

void feed_close(Feed *feed) {
    bmz_reader_destroy(feed->reader);
    if (feed->chunk != FROM_MEMORY) {
        char rest[4096];
        while (read(feed->ends[0], rest, sizeof rest) > 0) continue;
        assert_int_equal(close(feed->ends[0]), 0);
        pthread_join(feed->writer, NULL);
    }
    free(feed->data);
    free(feed);
}

void read_each_beginning(const char *text, const bmz_read_options *options) {
    for (size_t size = 0; text[size]; size++) {
        Feed *feed = feed_open(text, size, FROM_MEMORY, options);
        bmz_maze *maze = NULL;
        bmz_error error;
        if (feed_next(feed, &maze, &error) != BMZ_OK) check_error(&error, BMZ_ERROR_INPUT);
        bmz_maze_destroy(maze);
        feed_close(feed);
    }
}
