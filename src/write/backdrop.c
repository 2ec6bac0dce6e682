#include "write/backdrop.h"

#include "read/maze.h"

const Picture *bmz_backdrop(const bmz_maze *maze) {
    return maze && maze->picture.format ? &maze->picture : NULL;
}
