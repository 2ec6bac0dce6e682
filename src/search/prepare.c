#include "search/prepare.h"

#include "base/system.h"

/* The first searches are slow while memory is new, so each may speak for only so many to come. */
enum { MOST_FORESEEN_PER_SEARCH = 3 };

void bmz_prepared_release(Prepared *prepared) {
    bmz_build_destroy(prepared->build);
    bmz_index_destroy(prepared->index);
}

void bmz_prepared_follow(Prepared *prepared, const bmz_grid *grid, uint32_t moves) {
    if (prepared->grid && prepared->edits == grid->edits) return;
    bmz_prepared_release(prepared);
    *prepared = (Prepared){.grid = grid, .moves = moves, .edits = grid->edits};
}

bmz_status bmz_prepare_now(Prepared *prepared, size_t threads, const bmz_progress *progress,
                           bmz_error *error) {
    if (prepared->index) return BMZ_OK;
    if (!prepared->build) TRY(bmz_build_begin(prepared->grid, prepared->moves, 0, &prepared->build, error));
    const bmz_status status = bmz_build_on(prepared->build, threads, progress, &prepared->index, error);
    if (status != BMZ_ERROR_CANCELLED) {
        bmz_build_destroy(prepared->build);
        prepared->build = NULL;
    }
    return status;
}

typedef struct Allowance {
    double until;
    const bmz_progress *progress;
    bool cancelled;
} Allowance;

static bool is_allowed(void *context, uint64_t done, uint64_t total) {
    Allowance *allowance = context;
    allowance->cancelled = !carry_on(allowance->progress, done, total);
    return !allowance->cancelled && bmz_system_now() < allowance->until;
}

bmz_status bmz_prepare_as_it_pays(Prepared *prepared, size_t threads, size_t coming,
                                  const bmz_progress *progress, bmz_error *error) {
    const bmz_grid *grid = prepared->grid;
    if (prepared->index || prepared->given_up || prepared->searches == 0) return BMZ_OK;
    const double foreseen = MIN((double)coming / (double)prepared->searches, MOST_FORESEEN_PER_SEARCH);
    const double saving = (prepared->search_seconds - prepared->lookup_seconds) * (1 + foreseen);
    if (saving < LEAST_BUILD_SECONDS_PER_CELL * (double)cell_count(grid)) return BMZ_OK;
    if (prepared->least_build_seconds == 0) prepared->least_build_seconds = bmz_least_build_seconds(grid);
    if (saving <= MAX(prepared->least_build_seconds, prepared->build_seconds)) return BMZ_OK;

    const double began = bmz_system_now();
    Allowance allowance = {.until = began + saving - prepared->build_seconds, .progress = progress};
    const bmz_status status =
        bmz_prepare_now(prepared, threads, &(bmz_progress){is_allowed, &allowance}, NULL);
    prepared->build_seconds += bmz_system_now() - began;
    prepared->given_up = status != BMZ_OK && status != BMZ_ERROR_CANCELLED;
    return allowance.cancelled ? FAIL_CANCELLED(error) : BMZ_OK;
}
