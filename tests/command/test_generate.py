"""bitmaze generate."""

import itertools
import re
import unittest
import zlib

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

    @unittest.skipUnless("png" in formats(), "this build reads no PNG")
    def test_a_tricky_picture_reads_back_cell_for_cell(self):
        sizes = [("5", "5"), ("6", "31"), ("15", "24"), ("30", "7")]
        for kind, size, seed in itertools.product(KINDS, sizes, "1234"):
            arguments = ("generate", kind, *size, "--seed", seed, "--tricky")
            self.assertEqual(
                self.output("field", "-", "--quiet", given=run(*arguments, "--as", "png").stdout),
                self.output("field", "-", given=self.output(*arguments)),
                arguments,
            )

    def test_a_maze_that_runs_off_its_picture_has_no_margin(self):
        for kind, seed in itertools.product(["perfect", "braided", "noise"], "0123"):
            text = self.output("generate", kind, "21", "41", "--seed", seed, "--tricky")
            unmarked = "P1 41 21\n" + text.partition("\n")[2].translate(str.maketrans("#.ST", "1000"))
            self.assertEqual(
                self.output("--quiet", "--from", "0,0", "--to", "0,40", given=unmarked),
                self.output(given=text),
            )

    def test_a_margin_with_spots_in_its_corners_is_still_closed(self):
        rows = ["S......", ".#.###.", ".#...#.", ".###.#.", ".#...#.", ".#.###.", "......T"]
        colours = {"#": "0 0 0", ".": "255 255 255", "S": "0 200 0", "T": "255 0 0"}
        picture = "P3 7 7 255\n" + " ".join(colours[symbol] for symbol in "".join(rows))
        self.assertEqual(self.output("--quiet", given=picture), "16\n")

    @unittest.skipUnless("png" in formats(), "this build reads no PNG")
    def test_a_large_picture_holds_the_same_maze(self):
        for (rows, cols), zoom in itertools.product([(1, 2), (2, 2), (3, 5), (9, 14)], [2, 7, 10, 33]):
            arguments = ("generate", "braided", str(rows), str(cols), "--seed", "3")
            maze = self.output(*arguments).splitlines()[1:]
            made = run(*arguments, "--as", "png", "--cell-pixels", str(zoom))
            self.assertIn(b"counts pixels", made.stderr)
            field = self.output("field", "-", "--quiet", given=made.stdout).split()
            self.assertEqual(
                [[value == "-1" for value in line.split(",")] for line in field],
                [
                    [symbol == "#" for symbol in line for _ in range(zoom)]
                    for line in maze
                    for _ in range(zoom)
                ],
            )
            [answer] = self.answers("--quiet", given=made.stdout)
            ends = [maze[row // zoom][col // zoom] for row, col in (answer["start"], answer["target"])]
            self.assertEqual(ends, ["S", "T"])

    def test_a_seed_keeps_the_bytes_of_its_picture(self):
        for flags in [(), ("--cell-pixels", "1")]:
            picture = run("generate", "caves", "301", "502", "--seed", "1", "--as", "png", *flags).stdout
            self.assertEqual(zlib.crc32(picture), 0xFCCE1CF3)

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
            ("caves 9 9 --cell-pixels 8", "FILE.png"),
            ("caves 9 9 --as png --cell-pixels 0", "--cell-pixels"),
            ("caves 9 9 --as png --cell-pixels 10000", "4294967296 in all: give a smaller --cell-pixels"),
        ]:
            self.assertIn(cause, self.refusal("generate", *arguments.split()))


if __name__ == "__main__":
    unittest.main()
