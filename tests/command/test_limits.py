"""Extreme shapes, endless input and failed writes: each ends in an answer or a clear error."""

import os
import signal
import subprocess
import unittest

from harness import BITMAZE, HANG_SECONDS, HOOK, CommandTest, formats, run

LONGEST_SIDE = 1 << 24


class Limits(CommandTest):
    def fed_without_end(self, byte, *arguments):
        """The exit status and the messages of a run that must stop reading by itself."""
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
        with subprocess.Popen([BITMAZE, *arguments], bufsize=0, **pipes) as process:
            with self.assertRaises(BrokenPipeError):
                for _ in range(256):
                    process.stdin.write(byte * (1 << 20))
            return process.wait(HANG_SECONDS), process.stderr.read().decode()

    def writers(self):
        """Each way to write, with its standard input."""
        maze, queries = self.file(HOOK), "0 0 0 2\n"
        yield from [((maze, *flags), "") for flags in [(), ("--json",), ("--show",), ("--as=svg",)]]
        yield from [((command, maze), "") for command in ["field", "explain", "info"]]
        yield ("batch", maze, "-"), queries
        yield ("field", maze, "--each=-", "--as=npy"), queries
        yield ("verify", maze, "-"), "DDRRUU"
        yield ("generate", "noise", "9", "9", "--seed=1"), ""
        if "png" in formats():
            yield (maze, "--as=png"), ""
        if "gif" in formats():
            yield ("explain", maze, "--as=gif"), ""

    def test_the_longest_row(self):
        maze = f"1 {LONGEST_SIDE}\nS{'.' * (LONGEST_SIDE - 2)}T\n"
        self.assertEqual(self.output(given=maze), f"{LONGEST_SIDE - 1}\n")

    def test_a_long_column(self):
        rows = 1 << 18
        maze = self.file(f"{rows} 1\nS\n" + ".\n" * (rows - 2) + "T\n")
        for moves, down in [("--moves=4", "D"), ("--moves=8", "2")]:
            answer = self.output(maze, moves, "--directions")
            self.assertEqual(answer.split(), [str(rows - 1), down * (rows - 1)])
            self.assertEqual(self.output("field", maze, moves).split(), [str(row) for row in range(rows)])

    def test_a_side_past_the_limit(self):
        for header in [f"1 {LONGEST_SIDE + 1}\n", f"{LONGEST_SIDE + 1} 1\n"]:
            self.assertIn("limit", self.refusal(given=header + "S\nT\n"))

    def test_a_line_with_no_end(self):
        maze = self.file(HOOK)
        for arguments in [(), ("--costs",), ("batch", maze, "-"), ("field", maze, "--each=-")]:
            status, message = self.fed_without_end(b"1", *arguments)
            self.assertEqual(status, 2)
            self.assertIn("<stdin>:1: this line is past the limit", message)

    def test_blank_lines_with_no_end(self):
        status, message = self.fed_without_end(b"\n")
        self.assertEqual(status, 2)
        self.assertIn("too many lines", message)

    def test_a_million_targets(self):
        maze = self.file("1002 1000\nS" + "." * 999 + "\n" + "." * 1000 + "\n" + ("T" * 1000 + "\n") * 1000)
        for moves in ["--moves=4", "--moves=8"]:
            self.assertEqual(self.output(maze, moves), "2\n")
        if "gif" in formats():
            self.assertEqual(run("explain", maze, "--as=gif", "--from=0,999").stdout[:6], b"GIF89a")

    def test_a_million_open_brackets(self):
        maze, brackets = self.file(HOOK), "[" * 1_000_000
        self.assertIn("nested too deeply", self.refusal(given=brackets))
        self.assertIn("nested too deeply", self.refusal("--costs", given='{"maze":' + brackets))
        self.assertIn("no route", self.refusal("verify", maze, "-", given=brackets))
        done = run("batch", maze, "-", given=brackets + "\n0 0 0 2\n")
        self.assertEqual((done.returncode, done.stdout), (2, b"error\n6\n"))

    def test_a_closed_pipe(self):
        reading, writing = os.pipe()
        os.close(reading)
        with os.fdopen(writing, "wb") as pipe:
            for arguments, given in self.writers():
                for default_signals, status in [(True, -signal.SIGPIPE), (False, 3)]:
                    done = run(*arguments, given=given, stdout=pipe, restore_signals=default_signals)
                    self.assertEqual((done.returncode, done.stderr), (status, b""), arguments)

    @unittest.skipUnless(os.path.exists("/dev/full"), "this system has no /dev/full")
    def test_a_full_disk(self):
        with open("/dev/full", "wb") as full:
            for arguments, given in self.writers():
                self.assertIn("No space left", self.refusal(*arguments, given=given, stdout=full, status=3))


if __name__ == "__main__":
    unittest.main()
