"""bitmaze explain as text, as a GIF and on a terminal, and solve --show."""

import itertools
import os
import pty
import re
import select
import signal
import struct
import subprocess
import unittest

from harness import BITMAZE, HANG_SECONDS, HOOK, CommandTest, formats

ROUTE_COLOUR, QUEUE_COLOUR, PAPER = bytes([240, 84, 44]), bytes([244, 127, 97]), bytes([222, 226, 234])
INK, WHITE = bytes([35, 43, 62]), bytes([255] * 3)
START_COLOUR, TARGET_COLOUR = bytes([0, 158, 115]), bytes([108, 52, 200])
ENTER, LEAVE = "\x1b[?1049h", "\x1b[?25h\x1b[?1049l"


def open_maze(side):
    return (
        f"{side} {side}\nS"
        + ("." * side + "\n")[1:]
        + ("." * side + "\n") * (side - 2)
        + "." * (side - 1)
        + "T\n"
    )


def expand(data, depth):
    """Undoes a GIF's LZW."""
    clear, pixels, bits, held = 1 << depth, bytearray(), 0, 0
    roots = [bytes([code]) for code in range(clear)] + [b"", b""]
    table, last = list(roots), b""
    for byte in data:
        bits, held = bits | byte << held, held + 8
        while held >= (width := min(len(table).bit_length(), 12)):
            code, bits, held = bits & (1 << width) - 1, bits >> width, held - width
            if code == clear + 1:
                return pixels
            if code == clear:
                table, last = list(roots), b""
                continue
            entry = table[code] if code < len(table) else last + last[:1]
            if last:
                table.append(last + entry[:1])
            pixels += entry
            last = entry
    return pixels


def decode_gif(data, frames=None):
    """The rows of colours after the last frame, or after that many, and the delay of each frame."""
    width, height, flags = struct.unpack_from("<HHB", data, 6)
    at = 13 + (6 << (flags & 7))
    palette = [data[i : i + 3] for i in range(13, at, 3)]
    screen, delays, clear = [[None] * width for _ in range(height)], [], None
    while data[at] != 0x3B:
        head = data[at : at + (11 if data[at] == 0x2C else 2)]
        at, body = at + len(head), b""
        while data[at]:
            body += data[at + 1 : at + 1 + data[at]]
            at += 1 + data[at]
        at += 1
        if head == b"\x21\xf9":
            flags, delay, index = struct.unpack("<BHB", body)
            clear = index if flags & 1 else None
            delays.append(delay)
        elif head[0] == 0x2C:
            left, top, across, _, _, depth = struct.unpack("<HHHHBB", head[1:])
            for i, index in enumerate(expand(body, depth)):
                if index != clear:
                    screen[top + i // across][left + i % across] = palette[index]
            if len(delays) == frames:
                break
    return screen, delays


def transposed(rows):
    return [tuple(row[i] for row in rows) for i in range(len(rows[0]))]


def lettering(screen, top, bottom, left, right, ink):
    """The shapes in that ink within a box, from the left, each cropped and as dots of any size."""
    rows = [[colour == ink for colour in line[left:right]] for line in screen[top:bottom]]
    shapes = []
    for inked, columns in itertools.groupby(transposed(rows), any):
        if inked:
            lines = [line for line in transposed([key for key, _ in itertools.groupby(columns)]) if any(line)]
            shapes.append(tuple(key for key, _ in itertools.groupby(lines)))
    return shapes


class Text(CommandTest):
    def test_tells_the_queue_the_layers_and_the_walk_back(self):
        told = self.output("explain", given="2 3\nS..\n..T\n")
        self.assertEqual(re.findall("queue: (.*,.*)", told), ["0,0", "1,0 0,1", "1,1 0,2", "1,2"])
        self.assertIn("take 1,0, add 1,1\n  take 0,1, add 0,2\n", told)
        self.assertIn("     S  1 [2]\n     1 [2] T \n", told)
        self.assertEqual(re.findall(r"came from (\S+)", told), ["1,1", "1,0", "0,0"])
        self.assertTrue(told.endswith("takes 3 steps.\n"))

    def test_no_path(self):
        told = self.output("explain", given="1 4\nS.#T\n")
        self.assertIn("take 0,1, add nothing\n\nThe queue is empty", told)
        self.assertTrue(told.endswith("-1.\n"))

    def test_a_large_maze_is_cut_short_and_says_so(self):
        told = self.output("explain", given=open_maze(1000))
        self.assertLess(len(told), 50_000)
        self.assertIn("Layers 10 to 1996 are left out", told)
        self.assertIn("only rows 0 to 24", told)
        self.assertIn("takes 1998 steps", told)

    def test_files(self):
        folder = self.scratch_folder()
        self.output("explain", "-o", folder / "a.TXT", given=HOOK)
        self.assertEqual((folder / "a.TXT").read_text(), self.output("explain", given=HOOK))
        self.assertIn("txt or gif", self.refusal("explain", "-o", folder / "a.mp4", given=HOOK))
        self.assertEqual(os.listdir(folder), ["a.TXT"])
        self.output("explain", "-o", folder / "story", given=HOOK)
        self.assertEqual((folder / "story").read_text(), (folder / "a.TXT").read_text())


@unittest.skipUnless("gif" in formats(), "needs cgif")
class Gif(CommandTest):
    def record(self, maze, *flags, frames=None):
        path = self.scratch_folder() / "search.gif"
        self.output("explain", "-o", path, *flags, given=maze)
        self.assertIn(b"NETSCAPE2.0\x03\x01\0\0", path.read_bytes())
        return decode_gif(path.read_bytes(), frames)

    def test_the_last_frame_holds_the_route(self):
        screen, delays = self.record("4 3\nS#T\n.#.\n...\n...\n")
        corners = [line[48:192:48] for line in screen[:192:48]]
        drawn = ["".join("*" if colour == ROUTE_COLOUR else "." for colour in line) for line in corners]
        self.assertEqual(drawn, ["*.*", "*.*", "***", "..."])
        self.assertGreater(delays[-1], max(delays[:-1]))

    def test_a_small_maze_shows_its_layers_and_its_queue(self):
        line, _ = self.record("1 14\nS" + "." * 12 + "T\n")
        cells = [lettering(line, 0, 48, 48 * col, 48 * col + 48, WHITE) for col in range(13)]
        digits = [cells[10][1], *(cell[0] for cell in cells[1:10])]
        self.assertEqual(len(set(digits)), 10)
        self.assertEqual(cells[12], [digits[1], digits[2]])
        for flags, queue in [((), "201102"), (("--base=1",), "312213"), (("--xy",), "021120")]:
            screen, _ = self.record(open_maze(7), *flags, frames=3)
            self.assertEqual(
                (screen[48][48], lettering(screen, 48, 96, 48, 96, INK)), (QUEUE_COLOUR, [digits[2]])
            )
            self.assertEqual(lettering(screen, 336, 366, 0, 336, INK)[-1], digits[2])
            written = lettering(screen, 368, 392, 70, 336, INK)
            self.assertEqual("".join(str(digits.index(s)) for s in written if s in digits), queue)

    def test_a_long_queue_ends_with_a_count(self):
        maze = "30 3\n" + "S.#\n" * 29 + "S#T\n"
        screen, _ = self.record(maze, "--all-starts", frames=1)
        self.assertEqual((screen[-12][80], screen[-12][170]), (QUEUE_COLOUR, PAPER))
        self.assertEqual(len(lettering(screen, -30, -8, 135, None, INK)), len("+25"))

    def test_marks_in_the_corners_show_whole(self):
        for side in (3, 40, 300):
            screen, _ = self.record(open_maze(side), frames=1)
            screen = [[colour for colour in line if colour != PAPER] for line in screen if INK not in line]
            screen = [line for line in screen if line and len(line) == len(screen[0])]
            for colour in START_COLOUR, TARGET_COLOUR:
                self.assertTrue(any(colour in line for line in screen))
                self.assertNotIn(
                    colour, screen[0] + screen[-1] + [end for line in screen for end in (line[0], line[-1])]
                )

    def test_no_path_draws_no_route(self):
        screen, _ = self.record("1 4\nS.#T\n")
        self.assertNotIn(ROUTE_COLOUR, {colour for line in screen for colour in line})

    def test_a_large_maze_has_few_frames_and_keeps_its_route(self):
        screen, delays = self.record("2 20000\nS" + "." * 19998 + "T\n" + "#" * 20000 + "\n")
        self.assertLessEqual(len(delays), 131)
        self.assertLessEqual(len(screen[0]), 720)
        self.assertEqual(set(screen[0][20:-20]), {ROUTE_COLOUR})


class Terminal(CommandTest):
    def watch(self, maze, *arguments, stop=None, **variables):
        """The status and output of a run on a terminal of 24 x 80. `stop` is sent at the first frame."""
        path = self.file(maze)
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        with subprocess.Popen(
            [BITMAZE, *arguments, path],
            stdout=theirs,
            env={**os.environ, "TERM": "xterm", "NO_COLOR": "", **variables},
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as process:
            os.close(theirs)
            seen = b""
            while select.select([ours], [], [], HANG_SECONDS)[0]:
                try:
                    seen += os.read(ours, 1 << 16)
                except OSError:
                    break
                if stop and b"queue:" in seen:
                    process.send_signal(stop)
                    stop = None
            return process.wait(HANG_SECONDS), seen.decode().replace("\r\n", "\n")

    def test_animation_plays_to_the_answer(self):
        status, seen = self.watch("1 3\nS.T\n", "explain", "--animate", NO_COLOR="1")
        self.assertEqual(status, 0)
        self.assertTrue(seen.startswith(ENTER))
        self.assertEqual(re.findall(r"Layer (\d)", seen), ["0", "1", "2"])
        self.assertNotIn("38;5", seen)
        self.assertEqual(seen.partition(LEAVE)[2], "(S)(1)(T)\nThe shortest route takes 2 steps.\n")

    def test_a_signal_restores_the_terminal(self):
        for number in (signal.SIGINT, signal.SIGTERM):
            status, seen = self.watch(open_maze(300), "explain", "--animate", stop=number)
            self.assertEqual(status, -number)
            self.assertIn("38;5", seen)
            self.assertLess(seen.split("\x1b[H")[1].count("\n"), 24)
            self.assertTrue(seen.endswith(LEAVE))

    def test_animation_needs_a_terminal(self):
        self.assertIn("needs a terminal", self.refusal("explain", "--animate", given=HOOK))

    def test_show_is_plain_with_no_color(self):
        _, seen = self.watch(HOOK, "--show", NO_COLOR="1")
        self.assertIn("S#T\n*#*\n***\n", seen)
        self.assertNotIn("\x1b", seen)

    def test_show_is_coloured_and_fits(self):
        _, seen = self.watch(open_maze(300), "--show")
        for route_start_or_target in (202, 36, 62):
            self.assertIn(f"8;5;{route_start_or_target}m", seen)
        lines = re.sub("\x1b[^m]*m", "", seen).splitlines()
        self.assertLessEqual(len(lines), 24)
        self.assertLessEqual(max(map(len, lines)), 80)


if __name__ == "__main__":
    unittest.main()
