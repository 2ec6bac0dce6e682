"""Pictures that only look like mazes, spots or shadows, and mazes with something round them."""

import math
import random
import unittest

from harness import CommandTest

SIDE = 120
WHITE, BLACK = (255, 255, 255), (0, 0, 0)


def picture(colour_at):
    pixels = (level for row in range(SIDE) for col in range(SIDE) for level in colour_at(row, col))
    return f"P6 {SIDE} {SIDE} 255\n".encode() + bytes(pixels)


def boxes(*painted):
    """Each is (top, left, bottom, right, colour), and the last lies on top."""

    def colour_at(row, col):
        hits = (box[4] for box in reversed(painted) if box[0] <= row <= box[2] and box[1] <= col <= box[3])
        return next(hits, WHITE)

    return colour_at


def rings(row, col):
    """The outer ring is open at the top and the bottom, and the inner one is whole."""
    radius = math.hypot(row - 60, col - 60)
    return BLACK if (38 <= radius <= 40 and abs(col - 60) > 4) or 29 <= radius <= 31 else WHITE


class Plans(CommandTest):
    def length(self, colour_at, *flags):
        return int(self.output("--quiet", *flags, given=picture(colour_at)))

    def test_scattered_obstacles_are_no_outer_wall(self):
        rng = random.Random(1)
        for _ in range(16):
            corners = [(rng.randrange(8, 80), rng.randrange(8, 80)) for _ in range(8)]
            blocks = [(r, c, r + rng.randrange(3, 32), c + rng.randrange(3, 32), BLACK) for r, c in corners]
            self.assertEqual(self.length(boxes(*blocks), "--from=2,2", "--to=2,117"), 115)

    def test_a_coloured_obstacle_stays_unless_it_is_an_end(self):
        plan = boxes((50, 50, 70, 70, (0, 0, 200)), (10, 10, 20, 20, (120, 60, 0)), (110, 0, 119, 119, BLACK))
        self.assertEqual(self.length(plan, "--from=60,40", "--to=60,80"), 62)
        self.assertEqual(self.length(plan), 90)

    def test_a_label_on_a_grey_obstacle_is_no_shadow(self):
        label = [(50, col, 70, col, (col % 32,) * 3) for col in range(44, 76, 3)]
        label += [(50, col, 52, col, (col - 10,) * 3) for col in range(45, 76, 3)]
        plan = boxes((30, 30, 90, 90, (90, 90, 90)), *label)
        self.assertEqual(self.length(plan, "--from=40,20", "--to=40,100"), 102)

    def test_a_ring_that_stands_free_is_not_the_outer_wall(self):
        self.assertIn(self.length(rings), range(140, 147))

    def test_a_frame_leaves_no_way_round(self):
        walls = [(20, 20, 100, 100, BLACK), (23, 23, 97, 97, WHITE), (58, 20, 60, 88, BLACK)]
        openings = [(30, 20, 38, 22, WHITE), (80, 20, 88, 22, WHITE)]
        framed = boxes((0, 0, 119, 119, BLACK), (2, 2, 117, 117, WHITE), *walls, *openings)
        self.assertEqual(self.length(framed, "--from=34,20", "--to=84,20"), 188)
        self.assertEqual(self.length(framed, "--from=34,20", "--to=84,20", "--outside=open"), 52)


if __name__ == "__main__":
    unittest.main()
