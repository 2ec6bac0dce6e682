/* The maps on which lattices are tried: flat ones, and volumes with their levels one below another. */
#ifndef TESTS_STATEFUL_LATTICE_MAPS_H
#define TESTS_STATEFUL_LATTICE_MAPS_H

#include "stateful/maps.h"

/* Flat maps and volumes take turns by `number`, as do their shapes. */
Map make_lattice_map(Random *random, uint64_t number);

#endif
