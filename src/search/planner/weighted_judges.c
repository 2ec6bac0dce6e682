/* The judges of fields, and of routes with eight moves or costs. */
#include "search/planner/judges.h"

#include "search/steps/blocks.h"
#include "search/weighted/cells.h"
#include "search/weighted/sweeps.h"

enum {
    /* With no more blocks waiting than this, the search is in a lone corridor. */
    MOST_LONE_BLOCKS = 3,
    /* Marking a target or a blocked cell for jump points costs this many visits of the cell search. */
    VISITS_PER_MARK = 16,
    /* Up to this many steps, the cell search ends before the first runs of the jump points would. */
    MOST_STEPS_BEFORE_JUMPS = 6,
    /* A first block is dear for the cells that it reaches, so no method is judged on less work than this. */
    BLOCKS_CREDIT = 1000,
    SWEEPS_CREDIT = 4000,
    /* To take over from the sweeps, the cell search goes through all cells of the blocks that wait. This is
     * twenty times that, and about a whole field of 128 x 128. */
    SHORTEST_STINT = 300000
};

/* The most work that a method may spend on a cell: in a lone corridor, and elsewhere. */
typedef struct Bar {
    double lone, other;
} Bar;

/* Blocks take 3 among scattered walls, 3.6 in corridors 4 wide, where layers tie, and 8 in those of 2. */
static const Bar BLOCKS_BAR = {2.6, 4};
/* With costs their rival is the cell search. */
static const Bar PRICED_BLOCKS_BAR = {8, 30};
/* Sweeps take 13 among scattered walls and in corridors 4 wide, where they are twice as quick as the cell
 * search, and 22 in those of 2, where it is quicker for a field and level for a route. */
static const Bar FIELD_SWEEPS_BAR = {14, 18}, ROUTE_SWEEPS_BAR = {14, 24};
/* With short keys or floats a block has four times the cells, for 1.7 times the price. The same maps take 5
 * and 10.5. A route's rival is the jump points, which it has left for being slow. */
static const Bar SHORT_FIELD_BAR = {6, 8.2}, SHORT_ROUTE_BAR = {18, 18};

/* Writing a field costs 0.3 a cell of the map whatever the method, so a tenth of that may be risked on a
 * narrow start. */
#define CREDIT_PER_MAP_CELL 0.03
/* Extra branches to the square of a run's steps, which goes as corners to the area: 0.3 among walls scattered
 * at 10 % and 25 %, where the sweeps are up to 1.6 times quicker; 0.15 at 40 % and in warehouses, where they
 * are slower. */
#define MOST_BRANCHES_PER_AREA 0.22
/* With a diagonal of 1, the sweeps are 5 times quicker even among walls at 2 %; at a sixth of this they take
 * game maps, where they are twice as slow. */
#define MOST_BRANCHES_AMONG_TIES 0.03
/* The cell search tries 1 step a cell in corridors one cell wide, 1.7 in dense noise, and 2.4 or more
 * elsewhere. */
#define MOST_CORRIDOR_STEPS 1.3
/* Wild costs make a cell dear for both methods. The sweeps then stay unless they near the cell search's own
 * price. */
#define SHARE_OF_CELL_PRICE 0.7

static bool is_over(const Hearing *hearing, const Tally *tally, Bar bar, uint64_t credit) {
    const double per_cell = tally->waiting <= MOST_LONE_BLOCKS ? bar.lone : bar.other;
    const double for_map = is_whole_field(hearing->problem)
                               ? CREDIT_PER_MAP_CELL * (double)cell_count(hearing->problem->grid)
                               : 0;
    return (double)work_of(hearing->method, tally) >
           per_cell * (double)tally->cells + (double)credit + for_map;
}

Method bmz_judge_blocks(Hearing *hearing, const Tally *tally) {
    if (is_priced(hearing->problem))
        return is_over(hearing, tally, PRICED_BLOCKS_BAR, BLOCKS_CREDIT) ? METHOD_CELLS : METHOD_BLOCKS;
    return is_over(hearing, tally, BLOCKS_BAR, BLOCKS_CREDIT) ? METHOD_LAYERS : METHOD_BLOCKS;
}

Method bmz_judge_jumps(Hearing *hearing, const Tally *tally) {
    const double branching = ratio(tally->branches, tally->visits),
                 run = ratio(tally->cells, tally->branches);
    const double most =
        has_root_two(&hearing->problem->rule) ? MOST_BRANCHES_PER_AREA : MOST_BRANCHES_AMONG_TIES;
    const bool is_scattered = hearing->before.visits > 0 && branching - 1 > most * run * run;
    return is_scattered && bmz_can_use_short_keys(hearing->problem) ? METHOD_SWEEPS : METHOD_JUMPS;
}

Method bmz_judge_short_sweeps(Hearing *hearing, const Tally *tally) {
    const bool for_field = is_field(hearing->problem);
    if (!is_over(hearing, tally, for_field ? SHORT_FIELD_BAR : SHORT_ROUTE_BAR, SWEEPS_CREDIT))
        return METHOD_SWEEPS;
    return for_field ? METHOD_CELLS : METHOD_JUMPS;
}

Method bmz_judge_sweeps(Hearing *hearing, const Tally *tally) {
    Bar bar = hearing->problem->wants_floats ? SHORT_FIELD_BAR
              : is_field(hearing->problem)   ? FIELD_SWEEPS_BAR
                                             : ROUTE_SWEEPS_BAR;
    if (hearing->stint > 0) bar.other = MAX(bar.other, SHARE_OF_CELL_PRICE * hearing->cell_price);
    return is_over(hearing, tally, bar, SWEEPS_CREDIT + hearing->stint / 128) ? METHOD_CELLS : METHOD_SWEEPS;
}

uint64_t bmz_stint_after(uint64_t work) { return 2 * work + SHORTEST_STINT; }

Method bmz_judge_cells(Hearing *hearing, const Tally *tally) {
    const Tally *before = &hearing->before;
    const uint64_t work = work_of(METHOD_CELLS, tally);
    if (work < hearing->stint || is_diving(tally) || !sweeps_fit(hearing->problem)) return METHOD_CELLS;
    hearing->cell_price = ratio(work - work_of(METHOD_CELLS, before), tally->cells - before->cells);
    return ratio(tally->branches - before->branches, tally->visits - before->visits) <= MOST_CORRIDOR_STEPS
               ? METHOD_CELLS
               : METHOD_SWEEPS;
}

static uint64_t visits_before_jumps(const Problem *problem) {
    return MOST_STEPS_BEFORE_JUMPS + VISITS_PER_MARK * (problem->blocked.count + problem->targets.count - 1);
}

Method bmz_judge_cells_before_jumps(Hearing *hearing, const Tally *tally) {
    return tally->visits >= visits_before_jumps(hearing->problem) ? METHOD_JUMPS : METHOD_CELLS;
}

static int32_t beeline_steps(const Problem *problem) {
    const bmz_cell gap = box_gap(box_of_ends(problem->starts), problem->target_box);
    return problem->rule.moves == 4 ? gap.row + gap.col : MAX(gap.row, gap.col);
}

bool bmz_is_worth_trying_cells(const Problem *problem) {
    return (uint64_t)beeline_steps(problem) < visits_before_jumps(problem);
}

/* Not where the lengths are likely to pass 16 bits. A route seeks out cheap cells, so its steps cost less
 * than the mean. */
bool bmz_is_worth_trying_blocks(const Problem *problem) {
    if (!blocks_can_take(problem)) return false;
    if (!is_priced(problem) || problem->within < NEAREST) return true;
    const Box starts = box_of_ends(problem->starts);
    const bmz_grid *grid = problem->grid;
    const int32_t steps = is_field(problem) ? MAX(starts.top, grid->rows - starts.bottom) +
                                                  MAX(starts.left, grid->cols - starts.right)
                                            : beeline_steps(problem);
    return (problem->least_cost + ratio(problem->cost_counts.total, problem->cost_counts.cells)) / 2 * steps <
           NEAREST;
}
