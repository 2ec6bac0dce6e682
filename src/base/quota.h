/* The quota of processor time that Linux's control groups set, as for a container. */
#ifndef BMZ_BASE_QUOTA_H
#define BMZ_BASE_QUOTA_H

#include <stdint.h>

/* In processors, rounded up, or UINT32_MAX. `membership` is the file that names the process's groups, and
 * `mount` the folder that holds them all. */
uint32_t bmz_quota_of(const char *membership, const char *mount);

#endif
