/* Routes pulled taut: clear lines, at the cost that they claim, and never dearer than the steps. */
#include "support/fields.h"
#include "support/geometry.h"
#include "support/site.h"
#include "support/waypoints.h"

static Site any_site(Random *random, int round) {
    const Model model = small_model(random, round, 50);
    bmz_solver_options rule = any_options(random, &model);
    rule.diagonal = BMZ_DIAGONAL_SQRT2;
    rule.diagonal_length = 0;
    const CostKind costs = round % 4 ? (CostKind)random_below(random, COST_KIND_COUNT) : NO_COSTS;
    return site_of(random, model, costs, rule);
}

TEST(under_every_rule_and_kind_of_cost) {
    Random random = {1};
    for (int round = 0; round < rounds(600); round++) {
        Site site = any_site(&random, round);
        for (int i = 0; i < 10; i++) {
            try_waypoints(&site.trial);
            if (i % 4 == 3) site_edit(&site, 5);
        }
        site_free(&site);
    }
}

TEST(in_batches) {
    Random random = {2};
    for (int round = 0; round < rounds(60); round++) {
        Site site = any_site(&random, round);
        Errand errand;
        make_errand(&site.trial, BMZ_QUERY_PATH | BMZ_QUERY_WAYPOINTS, true, &errand);
        check_batch_of_errand(&site.trial, &errand);
        site_free(&site);
    }
}

TEST(off_a_field) {
    Random random = {3};
    for (int round = 0; round < rounds(400); round++) {
        const Model model = small_model(&random, round, 40);
        bmz_solver_options rule = rule_number(2 * random_below(&random, 4));
        rule.cost_rule = random_percent(&random, 50);
        Site site = site_of(&random, model, random_percent(&random, 50) ? DIGITS : NO_COSTS, rule);
        const bool toward = round % 2;
        const bmz_field_type type = random_percent(&random, 50) ? BMZ_FIELD_DOUBLE : BMZ_FIELD_FLOW;
        const bmz_cell source = model_any_floor(&model, &random), end = model_any_floor(&model, &random);
        void *field = field_room(&model, type);
        bmz_query query = field_query(&source, 1, toward);
        assert_ok(bmz_field(site.trial.solver, &query, type, field, NULL));
        query = field_query(&end, 1, !toward);
        query.flags = BMZ_QUERY_PATH | BMZ_QUERY_WAYPOINTS;
        long double *distance = dijkstra(&site.trial.terrain, &source, 1, toward);
        const long double stepped = distance[model_index(&model, end)];
        bmz_route route = {.size = sizeof route};
        assert_int_equal(bmz_field_route(site.trial.solver, &query, type, field, &route, NULL),
                         stepped < 0 ? BMZ_NO_PATH : BMZ_OK);
        if (stepped >= 0) {
            assert_cell_equal(route.start, toward ? end : source);
            assert_cell_equal(route.target, toward ? source : end);
            assert_length(route.length, check_waypoints(&site.trial.terrain, &route));
            assert_true(route.length <= stepped * (1 + 1e-12));
        }
        free(distance), free(field);
        site_free(&site);
    }
}

TEST(open_ground_takes_one_line_and_the_limit_is_for_the_steps) {
    Random random = {4};
    Site site = site_of(&random, model_open(31, 41), NO_COSTS, rule_number(0));
    const bmz_cell start = {0, 0}, target = {30, 40};
    bmz_query query = pair_query(&start, &target, BMZ_QUERY_PATH | BMZ_QUERY_WAYPOINTS | BMZ_QUERY_WITHIN);
    query.within = 70;
    bmz_route route;
    assert_ok(run_errand(&site.trial, &query, &route));
    assert_int_equal(route.steps, 1);
    assert_length(route.length, 50);
    query.within = 69;
    assert_int_equal(run_errand(&site.trial, &query, &route), BMZ_BEYOND);
    site_free(&site);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(under_every_rule_and_kind_of_cost),
        cmocka_unit_test(in_batches),
        cmocka_unit_test(off_a_field),
        cmocka_unit_test(open_ground_takes_one_line_and_the_limit_is_for_the_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
