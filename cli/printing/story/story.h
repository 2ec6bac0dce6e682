/* A finished search, and two ways to tell it. */
#ifndef BITMAZE_CLI_PRINTING_STORY_STORY_H
#define BITMAZE_CLI_PRINTING_STORY_STORY_H

#include <bitmaze/explain.h>

typedef struct cli_story {
    const bmz_grid *grid;
    bmz_query query;
    bmz_trace trace;
    bmz_route route;
    bool found;
    int64_t last_layer; /* the last from which a cell was taken */
} cli_story;

/* False for want of memory. */
bool bmz_cli_tell_story(const cli_story *story);
bool bmz_cli_play_story(const cli_story *story);

#endif
