/* Trials on a lattice, checked against its plain search. try_matrix and try_batch serve lattices as they are.
 */
#ifndef TESTS_SUPPORT_LATTICE_TRIAL_H
#define TESTS_SUPPORT_LATTICE_TRIAL_H

#include "support/trial.h"

/* Routes, fields, a batch of either, a matrix or a verdict, on the rule's layer if it has one. The map must
 * have some floor. */
void try_on_lattice(const Trial *trial);

#endif
