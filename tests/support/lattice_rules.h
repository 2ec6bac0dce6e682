/* Random rules for lattices, with every option that they allow. */
#ifndef TESTS_SUPPORT_LATTICE_RULES_H
#define TESTS_SUPPORT_LATTICE_RULES_H

#include "support/terrain.h"

enum { MOST_LINKS = 200 };

/* What such a rule points to. */
typedef struct RuleTables {
    bmz_move moves[BMZ_MAX_MOVES];
    bmz_voxel needs[BMZ_MAX_MOVES][BMZ_MAX_NEEDS];
    bmz_link links[MOST_LINKS];
} RuleTables;

/* In about half of them every step counts 1, as the bit-parallel methods need. Some are plain rules of four
 * or eight moves, which make a lattice only while an exit is closed. */
bmz_solver_options any_lattice_rule(Random *random, const Terrain *terrain, bool has_closed_exits,
                                    RuleTables *tables);

/* Whether the rule cannot be used while an exit is closed. */
static inline bool needs_open_exits(const bmz_solver_options *rule) {
    return rule->unit_size > 1 || rule->clearance > 0 || rule->inflate > 0;
}

/* One-way, shut on one side, or anything at all. */
uint32_t any_exits(Random *random);

#endif
