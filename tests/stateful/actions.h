/* What can happen at a step. Each acts on the solver whose turn it is, and checks all that comes back.
 * To test a new kind of call, add an action here and to the table in main.c. */
#ifndef TESTS_STATEFUL_ACTIONS_H
#define TESTS_STATEFUL_ACTIONS_H

#include "stateful/world.h"

typedef void Action(World *world);

/* routes.c */
Action ask_route, ask_route_in_every_form, ask_route_near_its_limit, ask_with_last_route, ask_bad_route,
    ask_index, verify_route;

/* fields.c */
Action ask_field, ask_field_with_last_route;

/* regions.c */
Action ask_regions;

/* batches.c */
Action ask_route_batch, ask_field_batch;

/* trials.c */
Action ask_specialist;

/* sight.c */
Action ask_any_angle, ask_waypoints, ask_fewest_turns, ask_layer;

/* lattices.c */
Action ask_on_lattice;

/* exits.c */
Action close_exits, open_all_exits;

/* edits.c */
Action edit_cell, edit_by_last_route, edit_burst, edit_many, open_walls, lay_road, edit_and_undo,
    add_clearance;

#endif
