/* Routes with the fewest turns, against a plain search over cells and headings. */
#include "search/force.h"
#include "support/site.h"
#include "support/turns.h"

static Site any_site(Random *random, int round, CostKind costs) {
    const Model model = small_model(random, round, 40);
    return site_of(random, model, costs, any_options(random, &model));
}

TEST(under_every_rule_and_forced_method) {
    static const CostKind kinds[] = {NO_COSTS, DIGITS, NO_COSTS, MUD, NO_COSTS, FRACTIONS, ONES};
    Random random = {1};
    for (int round = 0; round < rounds(315); round++) {
        Site site = any_site(&random, round, kinds[(size_t)round % COUNT_OF(kinds)]);
        for (Method method = METHOD_ANY; method < METHOD_COUNT; method++) {
            bmz_solver_force(site.trial.solver, method);
            try_fewest_turns(&site.trial, true);
            if (random_percent(&random, 20)) site_edit(&site, 4);
        }
        site_free(&site);
    }
}

TEST(rounding_loses_no_route) {
    Random random = {2};
    for (int round = 0; round < rounds(300); round++) {
        Site site = any_site(&random, round, (CostKind)random_between(&random, LARGE_WHOLE, PLATEAUS));
        for (int i = 0; i < 5; i++) try_fewest_turns(&site.trial, false);
        site_free(&site);
    }
}

TEST(in_batches) {
    Random random = {3};
    for (int round = 0; round < rounds(60); round++) {
        Site site = any_site(&random, round, round % 2 ? DIGITS : NO_COSTS);
        Errand errand;
        make_errand(&site.trial, BMZ_QUERY_PATH | BMZ_QUERY_FEWEST_TURNS, true, &errand);
        check_batch_of_errand(&site.trial, &errand);
        site_free(&site);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(under_every_rule_and_forced_method),
        cmocka_unit_test(rounding_loses_no_route),
        cmocka_unit_test(in_batches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
