"""Descriptors as other programs hand them over, and memory that runs out."""

import os
import resource
import subprocess
import time
import unittest

from harness import BITMAZE, HANG_SECONDS, HOOK, CommandTest, formats, run

FIELD = "0,-1,6\n1,-1,5\n2,3,4\n"


class System(CommandTest):
    def test_an_open_file_keeps_what_comes_before_and_after(self):
        for name, mode in [("/dev/stderr", "a"), ("/dev/fd/{}", "a"), ("/dev/fd/{}", "w"), ("log", "a")]:
            folder = self.scratch_folder()
            with self.subTest(name=name, mode=mode), open(folder / "log", mode, buffering=1) as log:
                log.write("before\n")
                handed = {"pass_fds": [log.fileno()]} if "fd" in name else {"stderr": log}
                done = run("field", "-", "-o", name.format(log.fileno()), given=HOOK, cwd=folder, **handed)
                log.write("after\n")
                self.assertEqual(done.returncode, 0)
                self.assertEqual((folder / "log").read_text(), f"before\n{FIELD}after\n")

    def test_a_file_that_is_open_for_reading_is_not_replaced(self):
        path = self.file(HOOK)
        with open(path) as maze:
            self.refusal("field", path, "-o", f"/dev/fd/{maze.fileno()}", status=3, pass_fds=[maze.fileno()])
        self.assertEqual(path.read_text(), HOOK)

    def test_standard_input_that_does_not_block(self):
        maze = self.file(HOOK)
        for arguments, given, answer in [
            ([], HOOK, b"6\n"),
            (["batch", maze, "-"], "0 0 0 2\n", b"6\n"),
            (["verify", maze, "-"], "DDRRUU", b"shortest\n"),
        ]:
            reading, writing = os.pipe()
            os.set_blocking(reading, False)
            with subprocess.Popen([BITMAZE, *arguments], stdin=reading, stdout=subprocess.PIPE) as process:
                for part in given[:5], given[5:]:
                    time.sleep(0.1)
                    os.write(writing, part.encode())
                os.close(writing)
                os.close(reading)
                self.assertEqual(process.communicate(timeout=HANG_SECONDS)[0], answer)

    def test_an_answer_does_not_wait_for_what_follows_the_last_maze(self):
        for maze in [HOOK, HOOK.replace("T", "G")]:
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            with subprocess.Popen([BITMAZE, "--quiet"], bufsize=0, **pipes) as process:
                process.stdin.write(f"{maze}0 0\n".encode())
                self.assertEqual(process.wait(HANG_SECONDS), 0)
                self.assertEqual(process.stdout.read(), b"6\n")

    def test_a_tiny_length_shows_its_digits(self):
        ends = ["--costs", "--from=0,0", "--to=0,2"]
        self.assertEqual(self.output(*ends, given="1,1e-9,1e-9\n"), "0.0000000020000000\n")
        self.assertEqual(float(self.output(*ends, given="1,1e-100,1e-100\n")), 2e-100)
        self.assertEqual(self.output(*ends, given="1,1e-8,1e-8\n"), "0.00000002\n")

    @unittest.skipIf(os.environ.get("NO_CAP") or "gif" not in formats(), "needs GIF and a cap on memory")
    def test_a_recording_with_too_little_memory(self):
        folder = self.scratch_folder()
        maze = self.output("generate", "perfect", "15", "15", "--seed=1")
        for kibibytes in range(4096, 1 << 18, 512):

            def cap(size=kibibytes << 10):
                resource.setrlimit(resource.RLIMIT_AS, (size, size))

            if run(given=maze, preexec_fn=cap).returncode != 0:
                continue
            status = run("explain", "-o", folder / "x.gif", given=maze, preexec_fn=cap).returncode
            if status == 0:
                return
            self.assertEqual((status, list(folder.iterdir())), (3, []))
        self.fail("it never had enough")


if __name__ == "__main__":
    unittest.main()
