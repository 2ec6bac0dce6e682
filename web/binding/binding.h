/* The library's calls with plain numbers for arguments, so that JavaScript need not know how a struct is laid
 * out. A call that can fail returns a status, and leaves whatever else it has to give, addresses too, in
 * `results`. */
#ifndef BITMAZE_WEB_BINDING_H
#define BITMAZE_WEB_BINDING_H

#include <bitmaze/bitmaze.h>

#define EXPORT(Type, name) __attribute__((export_name(#name))) Type web_##name

extern bmz_error error;
extern bmz_query query;
extern double results[10];

static inline double address_of(const void *block) { return (double)(uintptr_t)block; }

static inline bmz_status give(bmz_status status, const void *made) {
    results[0] = address_of(made);
    return status;
}

static inline bmz_status give_route(bmz_status status, const bmz_route *route) {
    results[0] = route->length;
    results[1] = (double)route->steps;
    results[2] = address_of(route->path);
    results[3] = route->first_step.row;
    results[4] = route->first_step.col;
    results[9] = address_of(route->polyline);
    return status;
}

#endif
