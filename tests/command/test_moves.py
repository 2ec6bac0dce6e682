"""Eight moves and costs, in every command."""

import math
import unittest

from harness import HOOK, CommandTest, read_npy

COSTS = ("--costs", "--quiet")
EIGHT = ("--moves", "8")
OPEN = "3 3\n...\n.S.\n..T\n"


class Moves(CommandTest):
    def npy(self, *arguments, given):
        file = self.scratch_folder() / "field.npy"
        self.output("field", *arguments, "-o", file, given=given)
        return read_npy(file.read_bytes())

    def test_json_has_length_and_steps(self):
        (answer,) = self.answers("moves/field.txt", *EIGHT)
        self.assertEqual((answer["length"], answer["steps"]), (4.82842712, 4))
        (answer,) = self.answers("moves/halves.csv", *COSTS, "--from=0,0", "--to=1,2")
        self.assertEqual((answer["length"], answer["steps"]), (2.75, 3))

    def test_directions_are_keypad_digits(self):
        for cell, digit in enumerate("7894 6123"):
            (answer,) = self.answers(*EIGHT, "--directions", f"--to={cell // 3},{cell % 3}", given=OPEN)
            self.assertEqual(answer["directions"], digit.strip())

    def test_directions_in_a_batch_keep_to_one_line(self):
        batch = ("batch", "classic/hook.txt", "-", "--directions")
        self.assertEqual(self.output(*batch, given="0 0 0 2\n0 0 0 0\n"), "6 DDRRUU\n0\n")
        self.assertEqual(self.output(*batch, *EIGHT, "--corners=one", given="0 0 0 2\n"), "4.82842712 2398\n")

    def test_diagonal_rules_need_eight_moves(self):
        for flag in ("--corners=never", "--corners=one", "--diagonal=sqrt2", "--diagonal=1"):
            self.assertIn("--moves 8", self.refusal(flag, given=HOOK))
        self.assertIn("queue", self.refusal(*EIGHT, "--method=queue", given=HOOK))

    def test_regions_follow_the_rule(self):
        for corners, regions in (("never", 2), ("one", 2), ("always", 1)):
            (facts,) = self.answers("info", "moves/pinch.txt", *EIGHT, "--corners", corners)
            self.assertEqual(facts["regions"], regions)

    def test_closest(self):
        maze, flags = "2 4\nS.#.\n..#T\n", (*EIGHT, "--closest", "--directions")
        (answer,) = self.answers(*flags, given=maze)
        route = {"length": 1.41421356, "steps": 1, "start": [0, 0], "target": [1, 1], "directions": "3"}
        self.assertEqual(answer, {"status": "no_path", "closest": route})

    def test_huge_lengths_print_in_full(self):
        for cost in (2.0**63, 2.0**64, 1e100):
            text = self.output(*COSTS, "--from=0,0", "--to=0,2", given=f"1,{cost!r},{cost!r}\n")
            self.assertRegex(text, r"^\d+\n$")
            self.assertAlmostEqual(int(text) / cost, 2, places=14)

    def test_fields_are_doubles_where_steps_differ(self):
        root = math.sqrt(2)
        shape, kind, items = self.npy("-", *EIGHT, given=OPEN)
        self.assertEqual((shape, kind), ((3, 3), "<f8"))
        for item, length in zip(items, [root, 1, root, 1, 0, 1, root, 1, root], strict=True):
            self.assertAlmostEqual(item, length, places=14)
        self.assertEqual(
            self.npy("-", *EIGHT, "--diagonal=1", given=OPEN)[1:], ("<i4", [1] * 4 + [0] + [1] * 4)
        )
        self.assertEqual(
            self.npy("-", *EIGHT, "--flow", given=OPEN)[1:], ("<i4", [3, 2, 1, 6, 5, 4, 9, 8, 7])
        )
        self.assertEqual(
            self.output("field", "-", *EIGHT, given="2 3\nS.#\n.T#\n"), "0,1,-1\n1,1.41421356,-1\n"
        )

    def test_a_stack_holds_the_cost_to_each_target(self):
        stack = self.npy("moves/uphill.csv", *COSTS, "--each=-", given="0 0 0 1\n0 1 0 0\n")
        self.assertEqual(stack, ((2, 1, 2), "<f8", [5, 0, 0, 1]))

    def test_dtype_never_rounds(self):
        self.assertEqual(
            self.npy("-", *COSTS, "--from=0,0", "--dtype=int16", given="1,5\n")[1:], ("<i2", [0, 5])
        )
        for dtype in ("int16", "int32"):
            self.assertIn("drop --dtype", self.refusal("field", "-", *EIGHT, "--dtype", dtype, given=OPEN))


if __name__ == "__main__":
    unittest.main()
