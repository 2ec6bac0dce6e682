/* Rooms, by dividing the site again and again. Walls stand on odd rows and columns and doors on even ones,
 * so no wall blocks a door, and every room can be reached. */
#include "generate/site.h"

/* A division leaves at most about three quarters of a side, so two sides of 2^24 take under 128. */
enum { MOST_WAITING = 160, LEAST_DIVIDED = 9, ALWAYS_DIVIDED = 19, DOOR_SPACING = 20 };

typedef struct Room {
    bmz_cell first, last;
} Room;

static bmz_cell turned(bmz_cell cell, bool turn) { return turn ? (bmz_cell){cell.col, cell.row} : cell; }

/* Builds a wall across the longer side, and gives the two parts. */
static void divide(Site *site, Room room, Room *parts) {
    const bool turn = room.last.col - room.first.col > room.last.row - room.first.row;
    const bmz_cell first = turned(room.first, turn), last = turned(room.last, turn);
    const int32_t length = last.row - first.row + 1, margin = MAX(3, length / 4);
    const int32_t wall = (first.row + margin + random_below(site, length - 2 * margin - 1)) | 1;
    site_fill(site, turned((bmz_cell){wall, first.col}, turn), turned((bmz_cell){wall, last.col}, turn),
              false);
    for (int32_t col = first.col; col <= last.col; col += DOOR_SPACING) {
        const int32_t door = col + (random_below(site, MIN(DOOR_SPACING, last.col - col + 1)) & ~1);
        site_put(site, turned((bmz_cell){wall, door}, turn), true);
    }
    parts[0] = (Room){room.first, turned((bmz_cell){wall - 1, last.col}, turn)};
    parts[1] = (Room){turned((bmz_cell){wall + 1, first.col}, turn), room.last};
}

bmz_status bmz_dig_rooms(Site *site) {
    Room waiting[MOST_WAITING] = {{{0, 0}, last_cell(site)}};
    site_fill(site, waiting[0].first, waiting[0].last, true);
    uint64_t done = 0;
    for (size_t count = 1; count > 0;) {
        const Room room = waiting[--count];
        const int32_t rows = room.last.row - room.first.row + 1, cols = room.last.col - room.first.col + 1;
        if (MAX(rows, cols) >= LEAST_DIVIDED + random_below(site, ALWAYS_DIVIDED - LEAST_DIVIDED + 1)) {
            divide(site, room, &waiting[count]);
            count += 2;
            continue;
        }
        done += (uint64_t)(rows + 1) * (uint64_t)(cols + 1);
        if (!carry_on(site->progress, done, cell_count(site->grid))) return BMZ_ERROR_CANCELLED;
    }
    return BMZ_OK;
}
