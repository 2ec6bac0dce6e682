"""The keys of explain --animate, on a terminal that is the process's own."""

import fcntl
import os
import pty
import re
import select
import signal
import subprocess
import termios
import unittest

from harness import BITMAZE, HANG_SECONDS, CommandTest

LEAVE = "\x1b[?1049l"
CORRIDOR = "1 20\nS" + "." * 18 + "T\n"
LEFT, RIGHT, HOME, END = "\x1b[D", "\x1b[C", "\x1b[H", "\x1b[F"
ENDINGS = [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGUSR1, signal.SIGALRM]


def take_terminal():
    for number in [*ENDINGS, signal.SIGTSTP]:
        signal.signal(number, signal.SIG_DFL)
    fcntl.ioctl(1, termios.TIOCSCTTY, 0)


class Keys(CommandTest):
    def start(self, maze=CORRIDOR, keyboard=True):
        """Plays a maze that comes through a pipe, up to its first frame, which it returns."""
        self.ours, self.theirs = pty.openpty()
        self.addCleanup(os.close, self.ours)
        self.addCleanup(os.close, self.theirs)
        self.modes, self.unread = termios.tcgetattr(self.theirs), ""
        self.process = subprocess.Popen(
            [BITMAZE, "explain", "--animate"],
            stdin=subprocess.PIPE,
            stdout=self.theirs,
            env={**os.environ, "TERM": "xterm", "NO_COLOR": "1"},
            start_new_session=True,
            preexec_fn=take_terminal if keyboard else None,
        )
        self.addCleanup(self.process.wait)
        self.addCleanup(self.process.kill)
        with self.process.stdin as pipe:
            pipe.write(maze.encode())
        return self.read_to("\x1b[J")

    def read_to(self, text):
        while text not in self.unread:
            self.assertTrue(select.select([self.ours], [], [], HANG_SECONDS)[0], self.unread)
            self.unread += os.read(self.ours, 1 << 16).decode()
        seen, _, self.unread = self.unread.partition(text)
        return seen

    def press(self, key):
        os.write(self.ours, key.encode())

    def paused_frame(self):
        while "Paused" not in (frame := self.read_to("\x1b[J")):
            pass
        return re.search(r"Layer \d+|in layer \d+", frame)[0]

    def step(self, key):
        self.press(key)
        return self.paused_frame()

    def check_end(self, status):
        self.read_to(LEAVE)
        self.assertEqual(self.process.wait(HANG_SECONDS), status)
        self.assertEqual(termios.tcgetattr(self.theirs), self.modes)

    def test_every_key_that_steps(self):
        self.assertIn("Space: pause", self.start())
        self.assertEqual(self.step(HOME), "Layer 0")
        self.assertEqual(self.step(LEFT), "Layer 0")
        for layer, key in enumerate([RIGHT, "\x1bOC", "\x1b[B", "\x1b[6~", "\x1b[1;5C", ".", "l"], 1):
            self.assertEqual(self.step(key), f"Layer {layer}")
        for back, key in enumerate([LEFT, "\x1b[A", "\x1b[5~", ",", "h"], 1):
            self.assertEqual(self.step(key), f"Layer {7 - back}")
        for idle in ["x", "\x1b[15~", "\x1bx"]:
            self.assertEqual(self.step(idle), "Layer 2")
        for home, end in [(HOME, END), ("\x1b[1~", "\x1b[4~"), ("\x1bOH", "\x1bOF")]:
            self.assertEqual((self.step(home), self.step(end)), ("Layer 0", "in layer 0"))
        self.assertEqual((self.step(RIGHT), self.step(LEFT)), ("in layer 0", "in layer 1"))
        self.press(" ")
        self.check_end(0)

    def test_space_pauses_and_a_step_is_one_layer_of_a_long_search(self):
        self.start("1 5000\nS" + "." * 4998 + "T\n")
        paused_at = self.step(" ")
        self.assertEqual(self.step("x"), paused_at)
        self.assertEqual((self.step(HOME), self.step(RIGHT)), ("Layer 0", "Layer 1"))

    def test_with_no_path_the_end_is_the_last_layer(self):
        self.start("1 20\nS" + "." * 17 + "#T\n")
        self.assertEqual(self.step(END), "Layer 17")

    def test_quitting_gives_the_answer(self):
        for key in "q\x1b":
            self.start()
            self.step(" ")
            self.press(key)
            self.check_end(0)
            self.read_to("takes 19 steps")

    def test_it_ends_by_itself_with_or_without_a_keyboard(self):
        for keyboard in (True, False):
            self.assertEqual("Space" in self.start("1 2\nST\n", keyboard), keyboard)
            self.check_end(0)

    def test_signals_restore_the_modes(self):
        for number in ENDINGS:
            self.start()
            self.step(" ")
            self.assertFalse(termios.tcgetattr(self.theirs)[3] & (termios.ECHO | termios.ICANON))
            self.process.send_signal(number)
            self.check_end(-number)

    def test_a_stop_restores_the_modes_until_it_goes_on(self):
        self.start()
        self.step(HOME)
        self.press("\x1a")
        self.assertTrue(os.WIFSTOPPED(os.waitpid(self.process.pid, os.WUNTRACED)[1]))
        self.assertEqual(termios.tcgetattr(self.theirs), self.modes)
        self.read_to(LEAVE)
        self.process.send_signal(signal.SIGCONT)
        self.assertEqual((self.paused_frame(), self.step(RIGHT)), ("Layer 0", "Layer 1"))
        self.press("\x03")
        self.check_end(-signal.SIGINT)


if __name__ == "__main__":
    unittest.main()
