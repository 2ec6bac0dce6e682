"""What `bitmaze batch` prints, and when."""

import json
import random
import select
import subprocess
import unittest

from harness import BITMAZE, CASES, HANG_SECONDS, CommandTest, run

BATCH = ("batch", "text/trees.map", "-")
# The floor of classic/hook.txt is one corridor, so a length is a difference of places in it.
CORRIDOR = [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2)]


class Batch(CommandTest):
    def json_lines(self, *arguments, given):
        return [json.loads(line) for line in run(*arguments, "--json", given=given).stdout.splitlines()]

    def test_several_blocks_keep_their_order(self):
        chance = random.Random(3)
        pairs = [(chance.randrange(7), chance.randrange(7)) for _ in range(70_000)]
        given = "".join(" ".join(map(str, CORRIDOR[a] + CORRIDOR[b])) + "\n" for a, b in pairs)
        expected = "".join(f"{abs(a - b)}\n" for a, b in pairs)
        for flag in ("--threads=1", "--threads=3", "--method=queue", "--prepare=yes", "--prepare=no"):
            with self.subTest(flag):
                self.assertTrue(self.output("batch", "classic/hook.txt", "-", flag, given=given) == expected)

    def test_bad_queries_keep_their_places(self):
        given = "0 0 2 4\n0 1 0 0\n\nnonsense\n0 0 9 9\n0 0 -1 0\n0 0 1 0\n"
        done = run(*BATCH, given=given)
        self.assertEqual((done.returncode, done.stdout), (2, b"8\nerror\nerror\nerror\nerror\n1\n"))
        self.assertRegex(done.stderr.decode(), r"(?s):2: .*wall.*:4:1: 'nonsense'.*:5: .*:6: ")
        statuses = [answer["status"] for answer in self.json_lines(*BATCH, given=given)]
        self.assertEqual(statuses, ["found", *["error"] * 4, "found"])

    def test_a_pipe_is_answered_line_by_line(self):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        talk = [(b"0 0 2 4\n# more\n0 0", b"8\n"), (b" 1 0\r\n", b"1\n"), (b"what\n", b"error\n")]
        with subprocess.Popen([BITMAZE, *BATCH], cwd=CASES, bufsize=0, **pipes) as process:
            for question, answer in talk:
                process.stdin.write(question)
                self.assertTrue(select.select([process.stdout], [], [], HANG_SECONDS)[0])
                self.assertEqual(process.stdout.readline(), answer)
            process.stdin.close()
            self.assertEqual(process.wait(HANG_SECONDS), 2)

    def test_routes_need_json(self):
        (answer,) = self.json_lines("batch", "classic/hook.txt", "-", "--path", given="0 0 0 2\n")
        self.assertEqual([tuple(cell) for cell in answer["path"]], CORRIDOR)
        self.assertIn("--json", self.refusal(*BATCH, "--path"))

    def test_within(self):
        self.assertEqual(self.output(*BATCH, "--within", "7", given="0 0 2 4\n0 0 1 4\n"), "-1\n7\n")

    def test_closest_is_marked(self):
        done = run(*BATCH, "--walls", "T@WGS", "--closest", given="0 0 0 4\n")
        self.assertEqual((done.returncode, done.stdout), (0, b"6\n"))
        self.assertRegex(done.stderr.decode(), r":1: .*0,2")

    def test_a_scenario_for_another_map_is_called_that_once(self):
        done = run(*BATCH, given="version 1\n" + "0 a.map 3 5 0 0 0 1 1\n" * 3)
        self.assertEqual((done.returncode, done.stderr.count(b"another size of map")), (2, 1))

    def test_an_output_file_is_kept_only_if_every_query_has_its_line(self):
        file = self.scratch_folder() / "lengths.txt"
        for given in ("0 0 2 4\n0 1 0 0\n", "version 1\n0 a.map 3 5 0 0 0 1 1\n"):
            self.refusal(*BATCH, "-o", file, given=given)
            self.assertEqual(file.read_text(), "8\nerror\n")

    def test_inputs_that_cannot_be_read(self):
        self.assertIn("missing.txt", self.refusal("batch", "text/trees.map", "missing.txt"))
        self.assertIn("standard input", self.refusal("batch", "-", "-"))
        self.assertIn(b"UTF-8", run(*BATCH, given="0 0 2 4\n".encode("utf-16")).stderr)


if __name__ == "__main__":
    unittest.main()
