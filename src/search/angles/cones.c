/* A cone crosses one line of cells at a time, and each gap between the walls there lets a narrower one
 * through. Its new bounds are the corners sought:
 *
 *     origin . . . . . . . . .      A gap lets through the rays that enter the line past s
 *     # # # # s . . . . # # # #     and leave it before t. So s bounds them on the steep side,
 *     . . . . . . . . . t . . .     and t on the shallow one.
 *
 * Rays are compared by cross products, so nothing is rounded. */
#include "search/angles/cones.h"

enum {
    BITS_PER_LOOK = 56,
    /* In place of a line: the entry of the stack is a corner to be listed in its turn. It has its ray as the
     * steep one, and its wall as the other. */
    IS_CORNER = -1
};

typedef struct Looking {
    const uint8_t *open;
    int64_t first, per_line; /* the bit of the quadrant's first cell */
    int32_t odd;             /* 1 from a centre, 0 from a corner */
} Looking;

static Looking looking_from(const Lines *lines, Halves origin, int along, int aside) {
    const Line *line = &lines->of[along];
    return (Looking){line->open, line_place(line, cell_toward(origin, moved(MOVES[along], MOVES[aside]))),
                     line_step(line, MOVES[aside]), origin.row % 2};
}

/* The ray to the near side of a cell, at that border of its line. */
static inline Ray ray_to(const Looking *looking, int32_t cell, int32_t border) {
    return (Ray){2 * cell - looking->odd, border};
}

/* The first cell from that one on that is floor, or a wall; or some cell past the cone. */
ALWAYS_INLINE int32_t find_cell(const Looking *looking, Cone cone, int32_t border, int32_t cell, bool floor) {
    const int64_t line = looking->first + cone.line * looking->per_line;
    for (;;) {
        const uint64_t bits = bits_from(looking->open, line + cell);
        const int run = lowest_bit((floor ? bits : ~bits) | UINT64_C(1) << BITS_PER_LOOK);
        cell += run;
        if (run < BITS_PER_LOOK || !is_steeper(ray_to(looking, cell, border), cone.shallow)) return cell;
    }
}

static inline int32_t entry_of_line(const Looking *looking, int32_t line) {
    return MAX(2 * line - looking->odd, 0);
}
static inline int32_t exit_of_line(const Looking *looking, int32_t line) {
    return 2 * line + 2 - looking->odd;
}

/* Takes the cone on to the first line with a wall in it, and returns that wall's cell. */
static inline int32_t advance_to_wall(const Looking *looking, Cone *cone) {
    for (;; cone->line++) {
        const int64_t entry =
            (int64_t)cone->steep.along * entry_of_line(looking, cone->line) / cone->steep.aside;
        const int32_t exit = exit_of_line(looking, cone->line);
        const int32_t wall = find_cell(looking, *cone, exit, (int32_t)((entry + looking->odd) / 2), false);
        if (is_steeper(ray_to(looking, wall, exit), cone->shallow)) return wall;
    }
}

/* Stacks what comes through the gaps of its line, the shallowest on top. */
static inline bool split_cone(Lookout *own, const bmz_allocator *allocator, const Looking *looking, Cone cone,
                              int32_t wall) {
    const int32_t entry = entry_of_line(looking, cone.line), exit = exit_of_line(looking, cone.line);
    const int64_t next_line = looking->first + (cone.line + 1) * looking->per_line;
    for (Ray steep = cone.steep;;) {
        if (!LIST_RESERVE(allocator, &own->cones, own->cones.count + 3)) return false;
        Cone *stack = own->cones.items;
        const Ray bound = ray_to(looking, wall, exit);
        const bool is_cut = is_steeper(bound, cone.shallow);
        const Ray shallow = is_cut ? bound : cone.shallow;
        if (is_steeper(steep, shallow)) {
            stack[own->cones.count++] = (Cone){steep, shallow, cone.line + 1};
            stack[own->cones.count] = (Cone){bound, {1, -1}, IS_CORNER};
            own->cones.count += is_cut && (bits_from(looking->open, next_line + wall - 1) & 3) == 3;
        }
        if (!is_cut) return true;
        const int32_t gap = find_cell(looking, cone, entry, wall, true);
        steep = ray_to(looking, gap, entry);
        if (!is_steeper(steep, cone.shallow)) return true;
        stack[own->cones.count++] = (Cone){steep, {-1, 1}, IS_CORNER};
        wall = find_cell(looking, cone, exit, gap, false);
    }
}

int32_t bmz_find_post(const Lines *lines, const Quadrant *quadrant, int32_t least) {
    const Looking looking = looking_from(lines, quadrant->origin, quadrant->along, quadrant->aside);
    for (int32_t cell = 0;; cell += BITS_PER_LOOK - 1) {
        const int run =
            lowest_bit(~bits_from(looking.open, looking.first + cell) | UINT64_C(1) << BITS_PER_LOOK);
        const uint64_t beside = bits_from(looking.open, looking.first + looking.per_line + cell);
        const uint64_t far_enough = UINT64_MAX << MIN(MAX(least / 2 - cell, 0), BITS_PER_LOOK);
        const uint64_t posts = beside & ~beside << 1 & far_enough & ((UINT64_C(1) << run) - 1);
        if (posts) return 2 * (cell + lowest_bit(posts));
        if (run < BITS_PER_LOOK) return 0;
    }
}

bool bmz_look_in_cone(Lookout *own, const bmz_allocator *allocator, const Lines *lines,
                      const Quadrant *quadrant, Ray shallow, Ray steep) {
    const Looking looking = looking_from(lines, quadrant->origin, quadrant->along, quadrant->aside);
    own->cones.count = 0;
    for (Cone cone = {steep, shallow, 0};; cone = own->cones.items[--own->cones.count]) {
        if (cone.line == IS_CORNER) {
            if (!LIST_PUSH(allocator, &own->seen, (Sighting){cone.steep, cone.shallow})) return false;
        } else {
            const int32_t wall = advance_to_wall(&looking, &cone);
            if (!split_cone(own, allocator, &looking, cone, wall)) return false;
        }
        if (own->cones.count == 0) return true;
    }
}

bool bmz_look_along_border(Lookout *own, const bmz_allocator *allocator, const Lines *lines,
                           const Quadrant *quadrant, bool aside) {
    const Looking looking = looking_from(lines, quadrant->origin, aside ? quadrant->aside : quadrant->along,
                                         aside ? quadrant->along : quadrant->aside);
    const int64_t inner = looking.first, outer = looking.first - looking.per_line;
    const uint64_t outer_is_floor = bits_from(looking.open, outer) & 1;
    for (int32_t cell = 0;; cell += BITS_PER_LOOK) {
        const uint64_t inner_walls = ~bits_from(looking.open, inner + cell),
                       outer_changes = bits_from(looking.open, outer + cell) ^ -outer_is_floor;
        const int run = lowest_bit(inner_walls | outer_changes | UINT64_C(1) << BITS_PER_LOOK);
        if (run == BITS_PER_LOOK) continue;
        const bool meets_wall = inner_walls >> run & 1;
        if (meets_wall && (!outer_is_floor || outer_changes >> run & 1)) return true;
        const int32_t length = 2 * (cell + run), ahead = outer_is_floor ? 1 : -1,
                      inward = meets_wall ? 1 : -1;
        return LIST_PUSH(allocator, &own->seen,
                         aside ? (Sighting){{0, length}, {inward, ahead}}
                               : (Sighting){{length, 0}, {ahead, inward}});
    }
}
