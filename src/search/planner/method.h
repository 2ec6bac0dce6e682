/* The search methods by name. */
#ifndef BMZ_SEARCH_METHOD_H
#define BMZ_SEARCH_METHOD_H

typedef enum Method {
    METHOD_ANY, /* the planner's choice */
    METHOD_QUEUE,
    METHOD_INDEX,
    METHOD_DETOURS,
    METHOD_CORRIDORS,
    METHOD_BLOCKS,
    METHOD_LAYERS,
    METHOD_JUMPS,
    METHOD_SWEEPS,
    METHOD_CELLS,
    METHOD_NEARBY,
    METHOD_ANGLES,
    METHOD_STATES,
    METHOD_WAVES,
    METHOD_CUBES,
    METHOD_BRICKS,
    METHOD_COUNT
} Method;

const char *bmz_method_name(Method method);

#endif
