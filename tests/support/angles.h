/* Trials of routes at any angle. The grid has no costs. */
#ifndef TESTS_SUPPORT_ANGLES_H
#define TESTS_SUPPORT_ANGLES_H

#include "support/errand.h"

bmz_solver_options any_angle_options(Random *random, const Model *model);

void check_any_angle(const Trial *trial, const bmz_query *query);
void try_any_angle(const Trial *trial);
void try_any_angle_batch(const Trial *trial);
void try_any_angle_matrix(const Trial *trial);

#endif
