"""What `bitmaze solve` prints."""

import json
import os
import random
import unittest

from harness import HOOK, CommandTest, run

MOVES = {"D": (1, 0), "R": (0, 1), "U": (-1, 0), "L": (0, -1)}


class Limits(CommandTest):
    WALLED = "2 5\nS..#T\n...##\n"

    def test_within(self):
        self.assertEqual(self.output("--within", "6", given=HOOK), "6\n")
        for limit in ["0", "3", "5.5"]:
            self.assertEqual(self.output("--within", limit, given=HOOK), "-1\n")
        self.assertEqual(self.answers("--within", "3", given=HOOK), [{"status": "beyond"}])

    def test_closest_is_marked_even_when_quiet(self):
        done = run("--closest", "--quiet", "--directions", given=self.WALLED)
        self.assertEqual((done.returncode, done.stdout), (0, b"2\nRR\n"))
        self.assertRegex(done.stderr.decode(), "no path.*0,2.*closest")

    def test_closest_in_json(self):
        route = {"length": 2, "steps": 2, "start": [0, 0], "target": [0, 2], "path": [[0, 0], [0, 1], [0, 2]]}
        answers = self.answers("--closest", "--path", given=self.WALLED)
        self.assertEqual(answers, [{"status": "no_path", "closest": route}])

    def test_closest_changes_nothing_where_there_is_a_path(self):
        self.assertEqual(self.output("--closest", given=HOOK), "6\n")


class Json(CommandTest):
    def test_found(self):
        (answer,) = self.answers(given=HOOK)
        expected = {"status": "found", "length": 6, "steps": 6, "start": [0, 0], "target": [0, 2]}
        self.assertEqual({key: answer[key] for key in expected}, expected)
        self.assertIsInstance(answer["length"], int)
        self.assertNotIn("path", answer)

    def test_path(self):
        (answer,) = self.answers("--path", given=HOOK)
        self.assertEqual(answer["path"], [[0, 0], [1, 0], [2, 0], [2, 1], [2, 2], [1, 2], [0, 2]])

    def test_a_line_for_each_maze(self):
        answers = self.answers(given=HOOK + "1 3\nS#T\n" + HOOK)
        self.assertEqual([answer["status"] for answer in answers], ["found", "no_path", "found"])

    def test_an_error_follows_the_earlier_answers(self):
        done = run("--json", given=HOOK + '2 3\nS.T\n"\\\n')
        first, second = map(json.loads, done.stdout.splitlines())
        self.assertEqual((done.returncode, first["length"], second["status"]), (2, 6, "error"))
        self.assertTrue(second["message"])


class Routes(CommandTest):
    def test_the_queue_gives_the_classic_route(self):
        printed = self.output("--method", "queue", "--directions", given="3 3\nS..\n...\n..T\n")
        self.assertEqual(printed, "4\nDDRR\n")

    def test_every_form_tells_the_same_legal_route(self):
        chance, side = random.Random(1), 150
        cells = [chance.choices(".#", [3, 1], k=side) for _ in range(side)]
        cells[0][:], cells[-1][:] = "S" + "." * (side - 1), "." * (side - 1) + "T"
        maze = f"{side} {side}\n" + "\n".join(map("".join, cells))
        length, directions = self.output("--directions", given=maze).split()
        self.assertEqual(self.output("--method", "queue", given=maze), f"{len(directions)}\n")
        path = [[0, 0]]
        for letter in directions:
            row, col = (at + by for at, by in zip(path[-1], MOVES[letter], strict=True))
            self.assertTrue(0 <= row < side and 0 <= col < side and cells[row][col] != "#")
            path.append([row, col])
        self.assertEqual(path[-1], [side - 1, side - 1])
        self.assertEqual(self.answers("--path", given=maze)[0]["path"], path)
        lines = [length, *(f"{row} {col}" for row, col in path)]
        self.assertEqual(self.output("--path", given=maze).splitlines(), lines)
        portable = {**os.environ, "BITMAZE_SIMD": "portable"}
        self.assertEqual(self.output("--path", given=maze, env=portable).splitlines(), lines)

    def test_many_mazes(self):
        self.assertEqual(self.output(given=HOOK * 50_000), "6\n" * 50_000)


if __name__ == "__main__":
    unittest.main()
