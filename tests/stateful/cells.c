#include "stateful/cells.h"

Cells copy_cells(const bmz_cell *cells, size_t count) {
    const Cells copy = {zeroed(count, sizeof *cells), count};
    if (count > 0) memcpy(copy.items, cells, count * sizeof *cells);
    return copy;
}

bool is_among(bmz_cell cell, const bmz_cell *cells, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (same_cell(cell, cells[i])) return true;
    return false;
}

size_t any_count(Random *random) {
    const int roll = random_below(random, 100);
    return roll < 65 ? 1 : (size_t)random_between(random, 2, roll < 85 ? 10 : roll < 94 ? 80 : 5000);
}

bmz_cell cell_near(const Model *model, Random *random, bmz_cell centre, int32_t reach) {
    bmz_cell cell = centre;
    cell.row += random_between(random, -reach, reach);
    cell.col += random_between(random, -reach, reach);
    return model_has(model, cell) ? cell : centre;
}

bmz_cell floor_near(const Model *model, Random *random, bmz_cell centre, int32_t reach) {
    for (int tries = 0; tries < 20; tries++) {
        const bmz_cell cell = cell_near(model, random, centre, reach);
        if (model_is_floor(model, cell)) return cell;
    }
    return model_any_floor(model, random);
}

bmz_cell cell_by_route(const Model *model, Random *random, Cells route) {
    if (route.count == 0) return model_any_cell(model, random);
    const bmz_cell on_route = route.items[random_next(random) % route.count];
    return cell_near(model, random, on_route, random_below(random, 2));
}

Cells any_sources(const Map *map, Random *random) {
    const Model *model = &map->model;
    const size_t count = any_count(random);
    const Cells sources = {zeroed(count, sizeof(bmz_cell)), count};
    const bool clustered = random_percent(random, 50);
    sources.items[0] = random_percent(random, 40)
                           ? floor_near(model, random, map->landmarks[random_below(random, LANDMARKS)], 0)
                           : model_any_floor(model, random);
    for (size_t i = 1; i < count; i++)
        sources.items[i] =
            clustered ? floor_near(model, random, sources.items[0], 20) : model_any_floor(model, random);
    return sources;
}

Cells any_blocked(const Model *model, Random *random, Cells sources, Cells last_route) {
    enum { ANYWHERE, BY_THE_ROUTE, AROUND_A_SOURCE, PLACES };
    const int place = random_below(random, PLACES);
    const size_t tries = 3 * any_count(random);
    Cells blocked = {zeroed(tries, sizeof(bmz_cell)), 0};
    for (size_t i = 0; i < tries; i++) {
        const bmz_cell cell = place == ANYWHERE       ? model_any_cell(model, random)
                              : place == BY_THE_ROUTE ? cell_by_route(model, random, last_route)
                                                      : cell_near(model, random, sources.items[0], 2);
        if (!is_among(cell, sources.items, sources.count)) blocked.items[blocked.count++] = cell;
    }
    return blocked;
}
