"""`bitmaze prepare`, and `bitmaze batch` with --prepare or --index."""

import json
import random
import select
import subprocess
import unittest

from harness import BITMAZE, CASES, HANG_SECONDS, CommandTest, run

BATCH = ("batch", "text/trees.map", "-")
PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)


class WithNoise(CommandTest):
    def setUp(self):
        chance, side = random.Random(6), 70
        rows = ["".join(chance.choices("#.", (3, 7), k=side)) for _ in range(side)]
        floor = [f"{r} {c}" for r in range(side) for c in range(side) if rows[r][c] == "."]
        self.given = "".join(f"{chance.choice(floor)} {chance.choice(floor)}\n" for _ in range(10_000))
        self.folder = self.scratch_folder()
        self.map, self.queries, self.index = (self.folder / name for name in ("map", "queries", "index"))
        self.map.write_text("\n".join(rows))
        self.queries.write_text(self.given)
        self.batch = ("batch", self.map, "--quiet")


class Saved(WithNoise):
    def prepare(self, *flags):
        self.assertEqual(self.output("prepare", self.map, "-o", self.index, "--quiet", *flags), "")
        return self.index.read_bytes()

    def test_an_index_answers_as_a_search_does(self):
        for flags in (["--moves=4"], ["--moves=8"], ["--moves=8", "--json"]):
            with self.subTest(flags):
                self.prepare(flags[0])
                batch = (*self.batch, self.queries, *flags)
                self.assertTrue(
                    self.output(*batch, "--index", self.index) == self.output(*batch, "--prepare=no")
                )

    def test_the_bytes_are_the_same_for_any_threads(self):
        self.assertTrue(self.prepare("--moves=8", "--threads=1") == self.prepare("--moves=8", "--threads=5"))

    def test_a_file_that_does_not_fit_is_refused_by_its_name(self):
        whole = self.prepare()
        batch = (*self.batch, self.queries, "--index", self.index)
        self.assertIn("index: the index is for --moves 4", self.refusal(*batch, "--moves=8"))
        self.assertIn("other walls", self.refusal(*batch, "--clearance=1"))
        self.assertIn("another map, of 70 x 70", self.refusal(*BATCH, "--quiet", "--index", self.index))
        for content, words in [
            (whole[:-1], "cut short"),
            (whole[:-1] + bytes([whole[-1] ^ 1]), "damaged"),
            (whole[:8] + b"\2" + whole[9:], "later bitmaze"),
            (self.map.read_bytes(), "not an index"),
            (b"", "not an index"),
        ]:
            self.index.write_bytes(content)
            self.assertRegex(self.refusal(*batch), f"index: .*{words}")
        self.index.unlink()
        self.assertIn("index: cannot open", self.refusal(*batch))

    def test_a_failed_build_leaves_the_old_file(self):
        whole = self.prepare()
        self.output("generate", "noise", "200", "200", "--seed=1", "--as=txt", "-o", self.map)
        for flags, words in (
            (["--moves=any"], "four moves"),
            (["--moves=8", "--budget=1"], "budget of 1 MiB"),
        ):
            self.assertIn(words, self.refusal("prepare", self.map, "-o", self.index, "--quiet", *flags))
            self.assertTrue(self.index.read_bytes() == whole)
        self.assertIn("-o FILE", self.refusal("prepare", self.map))

    def test_costs_that_are_all_one_count_as_none(self):
        self.map.write_text("1,1,1\n1,0,1\n1,1,1\n")
        self.prepare("--costs", "--moves=8")
        batch = (*self.batch, "-", "--costs", "--moves=8", "--index", self.index)
        self.assertEqual(self.output(*batch, given="0 0 2 2\n"), "4\n")

    def test_a_maze_named_prepare_is_still_solved(self):
        (self.folder / "prepare").write_text("1 3\nS.T\n")
        self.assertEqual(run("prepare", cwd=self.folder).stdout, b"2\n")


class TurningPoints(CommandTest):
    def test_a_search_and_an_index_give_them(self):
        maze = self.file("3 5\nS....\n####.\nT....\n")
        self.assertEqual(self.output(maze, "--turning-points"), "10\n0 0\n0 4\n2 4\n2 0\n")
        batch = ("batch", maze, "-", "--turning-points", "--moves=8", "--prepare=yes")
        self.assertEqual(self.output(*batch, given="0 0 2 0\n"), "10\n")
        answer = json.loads(self.output(*batch, "--json", given="0 0 2 0\n"))
        self.assertEqual((answer["steps"], answer["path"]), (3, [[0, 0], [0, 4], [2, 4], [2, 0]]))
        for flag in ("--waypoints", "--directions", "--moves=knight"):
            self.assertIn("--turning-points", self.refusal(maze, "--turning-points", flag))


class Prepare(WithNoise):
    def test_every_choice_gives_the_same_lengths(self):
        for moves, plain in (("--moves=4", "--method=queue"), ("--moves=8", "--prepare=no")):
            expected = self.output(*self.batch, self.queries, moves, plain)
            self.assertIn("\n-1\n", expected)
            for choice in ("yes", "no", "auto"):
                with self.subTest((moves, choice)):
                    batch = (*self.batch, moves, "--prepare", choice)
                    self.assertTrue(self.output(*batch, "-", given=self.given) == expected)
                    self.assertTrue(self.output(*batch, self.queries) == expected)

    def test_an_index_answers_a_pipe_line_by_line(self):
        with subprocess.Popen([BITMAZE, *BATCH, "--prepare=yes"], cwd=CASES, bufsize=0, **PIPES) as process:
            for question, answer in [(b"0 0 2 4\n", b"8\n"), (b"0 0 1 0\n", b"1\n")]:
                process.stdin.write(question)
                self.assertTrue(select.select([process.stdout], [], [], HANG_SECONDS)[0])
                self.assertEqual(process.stdout.readline(), answer)

    def test_yes_is_refused_with_other_rules_and_auto_searches(self):
        for flags, length in (
            (["--moves=8", "--corners=one"], "1"),
            (["--method=queue"], "1"),
            (["--costs"], "9"),
        ):
            batch = (
                "batch",
                "moves/toll.csv" if "--costs" in flags else "moves/field.txt",
                "-",
                "--quiet",
                *flags,
            )
            for given in ("", "0 0 0 1\n"):
                self.assertIn("four moves", self.refusal(*batch, "--prepare=yes", given=given))
            self.assertEqual(self.output(*batch, given="0 0 0 1\n"), length + "\n")

    def test_yes_does_not_wait_for_a_query(self):
        with subprocess.Popen(
            [BITMAZE, *BATCH, "--prepare=yes", "--moves=any"], cwd=CASES, **PIPES
        ) as process:
            self.assertEqual(process.wait(HANG_SECONDS), 2)


if __name__ == "__main__":
    unittest.main()
