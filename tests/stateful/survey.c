#include "stateful/survey.h"

#include <math.h>

Survey survey_make(const Terrain *terrain, Cells sources, Cells blocked, bool toward_sources) {
    Survey survey = {.terrain = *terrain,
                     .sources = sources,
                     .blocked = blocked,
                     .toward_sources = toward_sources,
                     .has_whole_costs = true};
    Model *model = &survey.terrain.model;
    model->walls = memcpy(zeroed(model_size(model), 1), model->walls, model_size(model));
    for (size_t i = 0; i < blocked.count; i++) model->walls[model_index(model, blocked.items[i])] = 1;
    survey.distance = dijkstra(&survey.terrain, sources.items, sources.count, toward_sources);
    size_t farthest = 0;
    for (size_t i = 0; i < model_size(model); i++) {
        if (survey.distance[i] > survey.distance[farthest]) farthest = i;
        if (!model->walls[i] && terrain->costs[i] != floor(terrain->costs[i])) survey.has_whole_costs = false;
    }
    survey.farthest = model_cell(model, farthest);
    if (survey.distance[farthest] > 0x1p53L) survey.has_whole_costs = false;
    return survey;
}

void survey_free(Survey *survey) {
    model_free(&survey->terrain.model);
    free(survey->sources.items);
    free(survey->blocked.items);
    free(survey->distance);
    *survey = (Survey){0};
}

void survey_check_length(const Survey *survey, double length, long double expected) {
    if (length == expected) return;
    if (survey_is_exact(survey)) fail_msg("%.17g is not exactly %.17Lg", length, expected);
    assert_length(length, expected);
}

bmz_query survey_query(const Survey *survey, Cells others) {
    const Cells starts = survey->toward_sources ? others : survey->sources;
    const Cells targets = survey->toward_sources ? survey->sources : others;
    return (bmz_query){.size = sizeof(bmz_query),
                       .starts = starts.items,
                       .start_count = starts.count,
                       .targets = targets.items,
                       .target_count = targets.count,
                       .blocked = survey->blocked.items,
                       .blocked_count = survey->blocked.count};
}

/* Finds the next floor after `*at` that no source reaches, if there is any. */
static bool find_unreached(const Survey *survey, size_t *at) {
    const Model *model = &survey->terrain.model;
    for (size_t left = model_size(model); left > 0; left--) {
        if (++*at == model_size(model)) *at = 0;
        if (!model->walls[*at] && survey->distance[*at] < 0) return true;
    }
    return false;
}

static bool pick_unreached(const Survey *survey, Random *random, Cells ends) {
    const Model *model = &survey->terrain.model;
    size_t at = 0;
    for (size_t i = 0; i < ends.count; i++) {
        if (i < 10) at = random_next(random) % model_size(model);
        if (i < 200 && !find_unreached(survey, &at)) return false;
        const bmz_cell cell = model_any_floor(model, random);
        ends.items[i] = survey_distance(survey, cell) < 0 ? cell : model_cell(model, at);
    }
    return true;
}

Cells survey_any_ends(const Survey *survey, Random *random, size_t count) {
    const Model *model = &survey->terrain.model;
    const Cells ends = {zeroed(count, sizeof(bmz_cell)), count};
    const int roll = random_below(random, 100);
    if (roll < 20 && pick_unreached(survey, random, ends)) return ends;
    const bmz_cell centre = roll < 40 ? survey->farthest : survey->sources.items[0];
    const int32_t reach = (1 << random_below(random, 6)) - (roll < 40);
    for (size_t i = 0; i < count; i++)
        ends.items[i] = roll < 65 ? floor_near(model, random, centre, reach) : model_any_floor(model, random);
    return ends;
}
