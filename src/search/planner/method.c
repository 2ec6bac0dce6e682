#include "search/planner/method.h"

const char *bmz_method_name(Method method) {
    static const char *const names[METHOD_COUNT] = {
        "any",    "queue", "index",  "detours", "corridors", "blocks", "layers", "jumps",
        "sweeps", "cells", "nearby", "angles",  "states",    "waves",  "cubes",  "bricks"};
    return names[method];
}
