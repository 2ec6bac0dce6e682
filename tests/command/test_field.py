"""What `bitmaze field` writes, its output file and its progress bar."""

import os
import pty
import random
import resource
import select
import signal
import subprocess
import time
import unittest

from harness import BITMAZE, HANG_SECONDS, HOOK, CommandTest, read_npy, run

FROM_START = "0,-1,6\n1,-1,5\n2,3,4\n"
TO_TARGET = "6,-1,0\n5,-1,1\n4,3,2\n"
WIPE = b"\r\x1b[K"


def plain_field(rows, source):
    steps, queue = {source: 0}, [source]
    for r, c in queue:
        for y, x in [(r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)]:
            if 0 <= y < len(rows) and 0 <= x < len(rows[0]) and rows[y][x] != "#" and (y, x) not in steps:
                steps[y, x] = steps[r, c] + 1
                queue.append((y, x))
    return [steps.get((r, c), -1) for r in range(len(rows)) for c in range(len(rows[0]))]


class FieldTest(CommandTest):
    def setUp(self):
        self.folder = self.scratch_folder()
        self.map = self.folder / "map"
        self.map.write_text(HOOK)

    def npy(self, *arguments, **options):
        done = run("field", self.map, "--as", "npy", *arguments, **options)
        self.assertEqual((done.returncode, done.stderr), (0, b""))
        return read_npy(done.stdout)

    def files(self):
        return sorted(os.listdir(self.folder))


class Fields(FieldTest):
    def test_csv(self):
        self.assertEqual(self.output("field", self.map), FROM_START)
        self.assertEqual(self.output("field", self.map, "--to", "0,-1"), TO_TARGET)
        self.assertEqual(self.output("field", self.map, "--within", "2"), "0,-1,-1\n1,-1,-1\n2,-1,-1\n")
        self.assertEqual(self.output("field", self.map, "--flow"), "5,-1,2\n8,-1,2\n8,4,4\n")

    def test_npy(self):
        for flags, kind in [([], "<i4"), (["--dtype", "int16"], "<i2")]:
            self.assertEqual(self.npy(*flags), ((3, 3), kind, [0, -1, 6, 1, -1, 5, 2, 3, 4]))
            self.assertEqual(self.npy("--flow", *flags), ((3, 3), kind, [5, -1, 2, 8, -1, 2, 8, 4, 4]))

    def test_a_stack_matches_a_plain_search(self):
        rng = random.Random(3)
        rows = ["".join(rng.choices(".#", [3, 1], k=131)) for _ in range(70)]
        self.map.write_text("70 131\n" + "\n".join(rows))
        goals = rng.sample([(r, c) for r in range(70) for c in range(131) if rows[r][c] == "."], 9)
        queries = "".join(f"0 0 {r} {c}\n" for r, c in goals)
        expected = ((9, 70, 131), "<i4", [steps for goal in goals for steps in plain_field(rows, goal)])
        for threads in "13":
            self.assertEqual(self.npy("--each", "-", "--threads", threads, given=queries), expected)

    def test_bad_queries_keep_their_places(self):
        target = self.folder / "out.csv"
        done = run("field", self.map, "--each", "-", "-o", target, given="0 0 0 2\n0 0 0 1\n0 0 x\n0 2 0 0\n")
        nothing = "-1,-1,-1\n" * 3
        self.assertEqual(target.read_text(), "\n".join([TO_TARGET, nothing, nothing, FROM_START]))
        self.assertEqual((done.returncode, done.stderr.count(b"\n")), (2, 2))
        self.assertIn(b"<stdin>:2:", done.stderr)
        self.assertIn(b"<stdin>:3:", done.stderr)

    def test_int16_does_not_wrap(self):
        self.map.write_text("1 32769\nS" + "." * 32768)
        self.assertEqual(self.npy("--dtype", "int16", "--from", "0,1")[2][-1], 32767)
        self.assertEqual(self.npy("--flow")[2], [5] + [4] * 32768)
        for flags in [[], ["--each", "-"]]:
            flags += ["--dtype", "int16", "-o", self.folder / "out.npy"]
            self.assertIn("--dtype", self.refusal("field", self.map, *flags, given="0 0 0 0\n"))
            self.assertEqual(self.files(), ["map"])

    def test_refusals(self):
        self.assertIn("--to", self.refusal("field", self.map, "--from", "0,0", "--to", "0,2"))
        self.assertIn("csv, npy or png", self.refusal("field", self.map, "--as", "xls"))
        self.assertIn("csv, npy or png", self.refusal("field", self.map, "-o", self.folder / "out.xls"))
        self.assertIn(":5: a second maze", self.refusal("field", "-", given=HOOK + HOOK))
        self.assertEqual(self.files(), ["map"])


class OutputFile(FieldTest):
    def setUp(self):
        super().setUp()
        self.target = self.folder / "out.csv"
        self.target.write_text("earlier")

    def assert_untouched(self):
        self.assertEqual((self.files(), self.target.read_text()), (["map", "out.csv"], "earlier"))

    def test_the_extension_chooses_and_the_umask_applies(self):
        new = self.folder / "new.NPY"
        self.assertEqual(self.output("field", self.map, "-o", new, umask=0o027), "")
        self.assertEqual((read_npy(new.read_bytes())[0], new.stat().st_mode & 0o777), ((3, 3), 0o640))

    def test_a_link_and_a_mode_are_kept(self):
        self.target.chmod(0o604)
        link = self.folder / "link.csv"
        link.symlink_to("out.csv")
        self.output("field", self.map, "-o", link)
        self.assertTrue(link.is_symlink())
        self.assertEqual((self.target.read_text(), self.target.stat().st_mode & 0o777), (FROM_START, 0o604))

    def test_a_fifo_is_written_directly(self):
        fifo = self.folder / "fifo"
        os.mkfifo(fifo)
        reader = os.open(fifo, os.O_RDONLY | os.O_NONBLOCK)
        self.addCleanup(os.close, reader)
        self.output("field", self.map, "-o", fifo)
        self.assertEqual(os.read(reader, 100).decode(), FROM_START)

    def test_a_failed_write_leaves_the_earlier_file(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (4, 4))

        self.assertIn(
            "out.csv", self.refusal("field", self.map, "-o", self.target, status=3, preexec_fn=limit)
        )
        self.assert_untouched()

    def test_a_signal_leaves_the_earlier_file(self):
        for number in [signal.SIGINT, signal.SIGTERM, signal.SIGHUP]:
            command = [BITMAZE, "field", self.map, "--each", "-", "-o", self.target]
            with subprocess.Popen(
                command, stdin=subprocess.PIPE, preexec_fn=lambda n=number: signal.signal(n, signal.SIG_DFL)
            ) as process:
                deadline = time.monotonic() + HANG_SECONDS
                while len(self.files()) < 3:
                    self.assertLess(time.monotonic(), deadline)
                    time.sleep(0.01)
                process.send_signal(number)
                self.assertEqual(process.wait(HANG_SECONDS), -number)
            self.assert_untouched()


class Terminal(FieldTest):
    def setUp(self):
        super().setUp()
        self.screen, self.terminal = pty.openpty()
        self.addCleanup(os.close, self.screen)
        self.addCleanup(os.close, self.terminal)

    def read_until(self, mark):
        shown = b""
        while mark not in shown:
            self.assertTrue(select.select([self.screen], [], [], HANG_SECONDS)[0], shown)
            shown += os.read(self.screen, 4096)
        return shown

    def the_rest(self):
        os.write(self.terminal, b"END")
        return self.read_until(b"END")[:-3]

    def slow_stack(self, *flags, **options):
        """A run that has taken over a second, on any machine, since it waits for its reader."""
        self.map.write_text("200 200\n" + ("." * 200 + "\n") * 200)
        queries = self.folder / "queries"
        queries.write_text("0 0 0 0\n" * 200)
        command = [BITMAZE, "field", self.map, "--each", queries, "--as", "npy", *flags]
        process = subprocess.Popen(command, stdout=subprocess.PIPE, **{"stderr": self.terminal, **options})
        self.addCleanup(process.__exit__, None, None, None)
        process.stdout.read(1)
        time.sleep(1.05)
        return process

    def test_binary_is_refused(self):
        self.assertIn("-o", self.refusal("field", self.map, "--as", "npy", stdout=self.terminal))
        self.assertEqual(self.the_rest(), b"")

    def test_the_bar_is_drawn_and_wiped(self):
        process = self.slow_stack()
        process.communicate(timeout=HANG_SECONDS)
        self.assertEqual(process.returncode, 0)
        shown = self.the_rest()
        self.assertRegex(shown, rb"\[[# ]+\] +\d+%")
        self.assertTrue(shown.endswith(WIPE), shown)

    def test_no_bar_when_quiet_or_off_a_terminal(self):
        self.slow_stack("--quiet").communicate(timeout=HANG_SECONDS)
        self.assertEqual(self.the_rest(), b"")
        self.assertEqual(self.slow_stack(stderr=subprocess.PIPE).communicate(timeout=HANG_SECONDS)[1], b"")

    def test_ctrl_c_wipes_the_bar(self):
        process = self.slow_stack(preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
        process.stdout.read(100 * 200 * 200 * 4)
        self.read_until(b"%")
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(HANG_SECONDS), -signal.SIGINT)
        self.assertTrue(self.the_rest().endswith(WIPE))


if __name__ == "__main__":
    unittest.main()
