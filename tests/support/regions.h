/* The check of the library's regions against a plain flood. */
#ifndef TESTS_SUPPORT_REGIONS_H
#define TESTS_SUPPORT_REGIONS_H

#include "support/model.h"

/* `through_corners` joins cells that touch at a corner alone. */
void check_region_labels(const Model *model, bool through_corners, const int32_t *labels,
                         const bmz_region_counts *counts);

#endif
