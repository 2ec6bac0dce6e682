/* Formats that people take for mazes and that are not read. Each is refused by name, with the way out. */
#ifndef BMZ_READ_DISPATCH_FOREIGN_H
#define BMZ_READ_DISPATCH_FOREIGN_H

#include "read/reader.h"

/* Returns an error for such a file, and NOT_MINE for any other. */
bmz_status bmz_refuse_foreign(Input *input, bmz_error *error);

#endif
