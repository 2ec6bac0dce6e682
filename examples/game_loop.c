/* A game loop. Each tick the hero takes one step toward the treasure, round the guards. While the door is
 * shut the hero goes as near as possible, and waits. */
#include <bitmaze/bitmaze.h>
#include <stdio.h>

enum { ROWS = 3, COLS = 8, GUARDS = 2, DOOR_OPENS_AT = 4, LAST_TICK = 100 };

static const char level[ROWS][COLS + 1] = {
    "...#....", //
    "...#....", //
    "...#....", //
};
static const bmz_cell door = {1, 3}, treasure = {1, 7};

typedef struct Game {
    bmz_grid *grid;
    bmz_solver *solver; /* kept between ticks, so that a query need not allocate */
    bmz_cell hero, guards[GUARDS];
} Game;

static bool same_cell(bmz_cell a, bmz_cell b) { return a.row == b.row && a.col == b.col; }

static bmz_status load_level(Game *game, bmz_error *error) {
    uint8_t walls[ROWS * COLS];
    for (int i = 0; i < ROWS * COLS; i++) walls[i] = level[i / COLS][i % COLS] == '#';
    const bmz_grid_options options = {.size = sizeof options, .walls = walls};
    const bmz_status status = bmz_grid_create(ROWS, COLS, &options, &game->grid, error);
    return status < 0 ? status : bmz_solver_create(game->grid, NULL, &game->solver, error);
}

/* Units are blocked for one query and are no part of the grid, so they may move as they like. */
static bmz_status move_hero(Game *game, int tick, bmz_error *error) {
    const bmz_query query = {.size = sizeof query,
                             .flags = BMZ_QUERY_FIRST_STEP | BMZ_QUERY_CLOSEST,
                             .starts = &game->hero,
                             .start_count = 1,
                             .targets = &treasure,
                             .target_count = 1,
                             .blocked = game->guards,
                             .blocked_count = GUARDS};
    bmz_route route = {.size = sizeof route};
    const bmz_status status = bmz_solve(game->solver, &query, &route, error);
    if (status < 0) return status;
    game->hero = route.first_step;
    printf("tick %d: hero at %d,%d, ", tick, game->hero.row, game->hero.col);
    if (status == BMZ_NO_PATH)
        printf("no way through\n");
    else
        printf("%g to go\n", route.length - 1);
    return BMZ_OK;
}

int main(void) {
    Game game = {.hero = {1, 0}, .guards = {{1, 5}, {2, 5}}};
    bmz_error error;
    bmz_status status = load_level(&game, &error);
    for (int tick = 1; status == BMZ_OK && tick <= LAST_TICK && !same_cell(game.hero, treasure); tick++) {
        if (tick == DOOR_OPENS_AT) {
            printf("the door opens\n");
            status = bmz_grid_set_wall(game.grid, door, false, &error); /* the solver notices by itself */
        }
        if (status == BMZ_OK) status = move_hero(&game, tick, &error);
    }
    if (status < 0) fprintf(stderr, "%s\n", error.message);
    bmz_solver_destroy(game.solver);
    bmz_grid_destroy(game.grid);
    return status < 0;
}
