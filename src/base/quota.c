#include "base/quota.h"

#include "base/memory.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { LONGEST_GROUP = 1024 };

/* The number at that place in a group's file. Where there is no limit, it is 0 or less. */
static double setting(const char *mount, const char *group, const char *name, int place) {
    char path[2 * LONGEST_GROUP], line[64], *rest = line;
    snprintf(path, sizeof path, "%s%s/%s", mount, group, name);
    FILE *file = fopen(path, "re");
    if (!file) return 0;
    long long number = 0;
    if (fgets(line, sizeof line, file))
        for (; place >= 0; place--) number = strtoll(rest, &rest, 10);
    fclose(file);
    return (double)number;
}

/* A group is bound by all those above it. In a container, the top one may be all that can be seen. */
static double least_share(const char *mount, char *group, bool is_unified) {
    for (double least = INFINITY;;) {
        const double quota = setting(mount, group, is_unified ? "cpu.max" : "cpu.cfs_quota_us", 0);
        const double period =
            quota > 0 ? setting(mount, group, is_unified ? "cpu.max" : "cpu.cfs_period_us", is_unified) : 0;
        if (period > 0) least = MIN(least, quota / period);
        char *slash = strrchr(group, '/');
        if (!slash) return least;
        *slash = '\0';
    }
}

/* A line is NUMBER:CONTROLLERS:GROUP. The unified hierarchy lists no controllers. */
static double share_by_line(char *line, const char *mount) {
    line[strcspn(line, "\n")] = '\0';
    char *controllers = strchr(line, ':'), *group = controllers ? strchr(++controllers, ':') : NULL;
    if (!group) return INFINITY;
    *group++ = '\0';
    if (!*controllers) return least_share(mount, group, true);
    char text[LONGEST_GROUP];
    snprintf(text, sizeof text, ",%.100s,", controllers);
    if (!strstr(text, ",cpu,")) return INFINITY;
    snprintf(text, sizeof text, "%s/cpu", mount);
    return least_share(text, group, false);
}

uint32_t bmz_quota_of(const char *membership, const char *mount) {
    FILE *file = fopen(membership, "re");
    if (!file) return UINT32_MAX;
    double least = UINT32_MAX;
    for (char line[LONGEST_GROUP]; fgets(line, sizeof line, file);)
        least = fmin(least, share_by_line(line, mount));
    fclose(file);
    return (uint32_t)ceil(least);
}
