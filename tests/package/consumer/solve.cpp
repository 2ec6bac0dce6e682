// Prints the length of a maze, from C++11.
#include <bitmaze/bitmaze.h>

#include <cstdio>

int main(int argc, char **argv) {
    bmz_maze *maze = nullptr;
    bmz_solver *solver = nullptr;
    bmz_query query{};
    bmz_route route{};
    query.size = sizeof query;
    route.size = sizeof route;
    bool solved = argc == 2 && bmz_maze_load(argv[1], nullptr, &maze, nullptr) == BMZ_OK &&
                  bmz_maze_ends(maze, BMZ_END_BOTH, &query, nullptr) == BMZ_OK &&
                  bmz_solver_create(bmz_maze_grid(maze), nullptr, &solver, nullptr) == BMZ_OK &&
                  bmz_solve(solver, &query, &route, nullptr) == BMZ_OK;
    if (solved) std::printf("%g\n", route.length);
    bmz_solver_destroy(solver);
    bmz_maze_destroy(maze);
    return !solved;
}
