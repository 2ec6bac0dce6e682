"""`bitmaze batch --prepare`."""

import random
import select
import subprocess
import unittest

from harness import BITMAZE, CASES, HANG_SECONDS, CommandTest

BATCH = ("batch", "text/trees.map", "-")
PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)


class Prepare(CommandTest):
    def test_every_choice_gives_the_same_lengths(self):
        chance, side = random.Random(6), 70
        rows = ["".join(chance.choices("#.", (3, 7), k=side)) for _ in range(side)]
        floor = [f"{r} {c}" for r in range(side) for c in range(side) if rows[r][c] == "."]
        given = "".join(f"{chance.choice(floor)} {chance.choice(floor)}\n" for _ in range(10_000))
        folder = self.scratch_folder()
        (folder / "map").write_text("\n".join(rows))
        (folder / "queries").write_text(given)
        batch = ("batch", folder / "map", "--quiet")
        expected = self.output(*batch, "-", "--method=queue", given=given)
        self.assertIn("\n-1\n", expected)
        for choice in ("yes", "no", "auto"):
            with self.subTest(choice):
                self.assertTrue(self.output(*batch, "-", "--prepare", choice, given=given) == expected)
                self.assertTrue(self.output(*batch, folder / "queries", "--prepare", choice) == expected)

    def test_an_index_answers_a_pipe_line_by_line(self):
        with subprocess.Popen([BITMAZE, *BATCH, "--prepare=yes"], cwd=CASES, bufsize=0, **PIPES) as process:
            for question, answer in [(b"0 0 2 4\n", b"8\n"), (b"0 0 1 0\n", b"1\n")]:
                process.stdin.write(question)
                self.assertTrue(select.select([process.stdout], [], [], HANG_SECONDS)[0])
                self.assertEqual(process.stdout.readline(), answer)

    def test_yes_is_refused_with_other_rules_and_auto_searches(self):
        for flags, length in ((["--moves=8"], "1"), (["--method=queue"], "1"), (["--costs"], "9")):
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
        with subprocess.Popen([BITMAZE, *BATCH, "--prepare=yes", "--moves=8"], cwd=CASES, **PIPES) as process:
            self.assertEqual(process.wait(HANG_SECONDS), 2)


if __name__ == "__main__":
    unittest.main()
