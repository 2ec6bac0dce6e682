/* The symbols of a text, each with its role. */
#ifndef BMZ_READ_TEXT_CENSUS_H
#define BMZ_READ_TEXT_CENSUS_H

#include "read/text/lines.h"

enum { SLOTS = 1024, MOST_SYMBOLS = 256, SHOWN_SYMBOLS = 12, SHOWN_BYTES = 24 };

typedef enum Role { ROLE_FLOOR, ROLE_WALL, ROLE_START, ROLE_TARGET, ROLE_ARROW, ROLE_UNKNOWN } Role;

typedef struct Entry {
    Symbol symbol;
    Role role;
    uint64_t line; /* where it is first seen */
    bool repeats;
    char name[5];
} Entry;

typedef struct Census {
    Entry entries[MOST_SYMBOLS + 1]; /* from 1; entry 0 stands for an absent symbol */
    uint16_t slots[SLOTS];
    size_t count;
} Census;

static inline size_t slot_of(const Census *census, Symbol symbol) {
    size_t slot = symbol % SLOTS;
    while (census->slots[slot] && census->entries[census->slots[slot]].symbol != symbol)
        slot = (slot + 1) % SLOTS;
    return slot;
}

static inline Entry *entry_of(Census *census, Symbol symbol) {
    return &census->entries[census->slots[slot_of(census, symbol)]];
}

static inline bool has(const Census *census, Symbol symbol) {
    return census->slots[slot_of(census, symbol)] != 0;
}

static inline bool is_free(Census *census, Symbol symbol) {
    return has(census, symbol) && entry_of(census, symbol)->role == ROLE_UNKNOWN;
}

/* Every role is left unknown. */
bmz_status bmz_text_take_census(const Text *text, Census *census);

/* The first symbols of one role, for a message. */
typedef struct Names {
    char text[SHOWN_SYMBOLS * 4 + 1];
    size_t count;
    uint64_t line;
} Names;

Names bmz_text_names_of(const Census *census, Role role);

#endif
