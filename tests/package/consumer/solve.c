/* Prints the length of a maze. Reading one takes in the picture and YAML libraries, if the build has them. */
#include <bitmaze/bitmaze.h>

#include <stdio.h>

int main(int argc, char **argv) {
    bmz_maze *maze = NULL;
    bmz_solver *solver = NULL;
    bmz_query query = {.size = sizeof query};
    bmz_route route = {.size = sizeof route};
    bool solved = argc == 2 && bmz_maze_load(argv[1], NULL, &maze, NULL) == BMZ_OK &&
                  bmz_maze_ends(maze, BMZ_END_BOTH, &query, NULL) == BMZ_OK &&
                  bmz_solver_create(bmz_maze_grid(maze), NULL, &solver, NULL) == BMZ_OK &&
                  bmz_solve(solver, &query, &route, NULL) == BMZ_OK;
    if (solved) printf("%g\n", route.length);
    bmz_solver_destroy(solver);
    bmz_maze_destroy(maze);
    return !solved;
}
