"""bitmaze generate."""

import itertools
import re
import unittest

from harness import CommandTest, formats, run

KINDS = ["perfect", "braided", "rooms", "caves", "noise"]


class GenerateTest(CommandTest):
    def test_text_is_a_classic_maze(self):
        for kind in KINDS:
            arguments = ("generate", kind, "20", "33", "--seed", "0")
            maze = self.output(*arguments)
            self.assertRegex(maze, r"\A20 33\n([#.ST]{33}\n){20}\Z")
            self.assertGreaterEqual(int(self.output(given=maze)), 17 + 30)
            self.assertEqual(self.output(given=self.output(*arguments, "--unsolvable")), "-1\n")

    @unittest.skipUnless("png" in formats(), "this build reads no PNG")
    def test_a_picture_reads_back_cell_for_cell(self):
        picture = self.scratch_folder() / "maze.PNG"
        sizes = [(1, 3), (2, 2), (3, 1), (2, 9), (4, 4), (3, 5), (20, 33), (301, 502)]
        for kind, (rows, cols), flags in itertools.product(KINDS, sizes, [(), ("--unsolvable",)]):
            arguments = ("generate", kind, str(rows), str(cols), "--seed", "5", *flags)
            text = self.output(*arguments)
            self.output(*arguments, "-o", picture)
            for command in [("solve", "--json", "--path"), ("field",)]:
                self.assertEqual(
                    self.output(*command, picture, "--quiet"), self.output(*command, "-", given=text)
                )

    def test_a_picked_seed_is_told(self):
        done = run("generate", "perfect", "21", "21")
        seed = re.search(r"--seed (\d+)", done.stderr.decode())[1]
        self.assertEqual(self.output("generate", "perfect", "21", "21", "--seed", seed), done.stdout.decode())
        self.assertNotEqual(self.output("generate", "perfect", "21", "21", "--quiet"), done.stdout.decode())

    def test_refusals(self):
        for arguments, cause in [
            ("hedge 9 9", "perfect, braided, rooms, caves or noise"),
            ("caves 0 9", "ROWS"),
            ("caves 9 9x", "COLS"),
            ("caves 1 1", "no room"),
            ("caves 100000 100000", "limit"),
            ("caves 9 9 --seed=-1", "--seed"),
            ("caves 9 9 --seed 18446744073709551616", "--seed"),
            ("caves 9 9 --as svg", "txt or png"),
        ]:
            self.assertIn(cause, self.refusal("generate", *arguments.split()))


if __name__ == "__main__":
    unittest.main()
