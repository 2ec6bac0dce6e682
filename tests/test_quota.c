/* A container's quota of processors, from trees of files as each version of Linux's control groups has them.
 */
#include "base/quota.h"
#include "support/test.h"

#include <stdio.h>

static uint32_t quota_in(const char *name) {
    char membership[4096], mount[4096];
    snprintf(membership, sizeof membership, "%s/quota/%s/membership", CASES_FOLDER, name);
    snprintf(mount, sizeof mount, "%s/quota/%s", CASES_FOLDER, name);
    return bmz_quota_of(membership, mount);
}

TEST(the_least_quota_above_a_group_counts_and_is_rounded_up) { assert_int_equal(quota_in("nested"), 3); }
TEST(a_container_sees_only_the_top_of_the_older_groups) { assert_int_equal(quota_in("older"), 1); }

TEST(there_may_be_no_quota) {
    assert_int_equal(quota_in("unlimited"), UINT32_MAX);
    assert_int_equal(quota_in("missing"), UINT32_MAX);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_least_quota_above_a_group_counts_and_is_rounded_up),
        cmocka_unit_test(a_container_sees_only_the_top_of_the_older_groups),
        cmocka_unit_test(there_may_be_no_quota)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
