"""What `bitmaze info` reports."""

import unittest

from harness import HOOK, CommandTest

SPLIT = "2 5\nS..#T\n...#T\n"


class Info(CommandTest):
    def test_text(self):
        lines = [
            "format: classic",
            "rows: 2",
            "columns: 5",
            "floor cells: 8",
            "start: 0,0",
            "target: 0,4 1,4",
        ]
        lines += ["regions: 2", "largest region: 6"]
        self.assertEqual(self.output("info", "-", given=SPLIT).splitlines(), lines)

    def test_json_for_each_maze(self):
        hook, split = self.answers("info", "-", given=HOOK + SPLIT)
        self.assertEqual(hook["regions"], 1)
        expected = {"format": "classic", "rows": 2, "cols": 5, "floor_cells": 8, "starts": [[0, 0]]}
        expected |= {"targets": [[0, 4], [1, 4]], "regions": 2, "largest_region": 6, "notes": ""}
        self.assertEqual(split, expected)

    def test_no_marks_and_no_floor(self):
        (facts,) = self.answers("info", "-", given="2 2\n##\n##\n")
        self.assertEqual([facts[key] for key in ["starts", "targets", "regions"]], [[], [], 0])

    def test_notes_are_part_of_the_report(self):
        self.assertRegex(self.output("info", "-", given="1 3\nSST\n"), "notes: .*2 start marks")

    def test_a_bad_maze_is_refused(self):
        self.refusal("info", "-", given="2 3\nS.T\n")


if __name__ == "__main__":
    unittest.main()
