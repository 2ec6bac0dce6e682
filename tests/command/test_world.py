"""ROS maps, --world and --clearance."""

import struct
import unittest
import zlib

from harness import HOOK, CommandTest, formats, run

KEYS = {
    "image": "map.pgm",
    "resolution": "0.05",
    "origin": "[-1, 2, 0]",
    "negate": "0",
    "occupied_thresh": "0.65",
    "free_thresh": "0.196",
}
ALONG = ("--world", "--from=-0.975,2.025", "--to=-0.825,2.025")


@unittest.skipUnless("ros" in formats(), "built without libyaml")
class RosMaps(CommandTest):
    def map(self, greys, **changes):
        folder = self.scratch_folder()
        (folder / "map.pgm").write_bytes(b"P5 %d 1 255\n" % len(greys) + bytes(greys))
        keys = {**KEYS, **changes}
        (folder / "map").write_text("".join(f"{key}: {value}\n" for key, value in keys.items() if value))
        return folder / "map"

    def test_modes(self):
        for changes, floor, wall, unknown in [
            ({}, 206, 89, 205),
            ({"negate": "True"}, 49, 166, 50),
            ({"mode": "scale"}, 90, 89, None),
            ({"mode": "raw"}, 64, 65, 101),
        ]:
            for grey, lengths in [(floor, ["2", "2"]), (wall, ["-1", "-1"]), (unknown, ["-1", "2"])]:
                if grey is not None:
                    given = (self.map([floor, grey, floor], **changes), "--quiet", "--from=0,0", "--to=0,2")
                    found = self.output(*given) + self.output(*given, "--unknown=free")
                    self.assertEqual(found.split(), lengths, (changes, grey))

    def test_transparency_is_unknown(self):
        if "png" not in formats():
            self.skipTest("built without libpng")
        path = self.map([0], image="map.png")
        header = struct.pack(">IIBBBBB", 3, 1, 8, 4, 0, 0, 0)
        pixels = zlib.compress(bytes([0, 254, 255, 254, 254, 254, 255]))
        picture = b"\x89PNG\r\n\x1a\n"
        for chunk in (b"IHDR" + header, b"IDAT" + pixels, b"IEND"):
            picture += struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        path.with_name("map.png").write_bytes(picture)
        for unknown, length in [("wall", "-1\n"), ("free", "2\n")]:
            done = run(path, "--from=0,0", "--to=0,2", "--unknown", unknown)
            self.assertEqual(done.stdout.decode(), length)
            self.assertIn(b"Jazzy", done.stderr)

    def test_free_grey_is_noted(self):
        self.assertIn(b"grey 205", run(self.map([205] * 4, free_thresh="0.25"), *ALONG).stderr)

    def test_metres(self):
        path = self.map([254] * 4)
        lines = self.output(path, *ALONG, "--path", "--within=0.15").splitlines()
        self.assertEqual(lines[:2], ["0.15000000", "-0.97500000 2.02500000"])
        self.assertEqual(self.output(path, *ALONG, "--within=0.149"), "-1\n")
        [answer] = self.answers(path, *ALONG)
        self.assertEqual((answer["length"], answer["steps"], answer["target"]), (0.15, 3, [-0.825, 2.025]))
        self.assertEqual(self.output("field", path, *ALONG[:2], "--within=0.05"), "0,0.05000000,-1,-1\n")
        self.assertIn("off the map", self.refusal(path, *ALONG, "--to=0,0"))

    def test_lists_in_metres(self):
        path = self.map([254] * 30)
        given = "-.975,2.025,-.825,2.025\n0 2 0 2\n9 9 0 2\n0 2 x 2\n-1 2 0 2\n"
        done = run("batch", path, "-", "--world", given=given)
        self.assertEqual((done.returncode, done.stdout), (2, b"0.15000000\n0\nerror\nerror\n1\n"))
        self.assertRegex(done.stderr.decode(), r":3: .*off the map.*\n.*:4:5: 'x'")
        self.assertEqual(self.output("batch", path, "-", "--world", given="y x y x\n2 -1 2 0\n"), "1\n")
        self.assertEqual(
            self.output("field", path, "--each=-", "--world", given="0 2 -0.825 2.025\n"),
            self.output("field", path, "--world", ALONG[2]),
        )
        for cells in ["row col row col\n0 0 0 2\n", "version 1\n"]:
            self.assertIn("not metres", self.refusal("batch", path, "-", "--world", given=cells))

    def test_the_errors_of_a_search_are_in_metres(self):
        path = self.map([254, 0, 254, 254])
        given = "-.975 2.025 -.925 2.025\n"
        self.assertIn(
            b"the target -0.925,2.025 is on a", run("batch", path, "-", "--world", given=given).stderr
        )
        message = self.refusal("field", path, "--world", "--initial=-", given="inf,inf,inf,-2.5\n")
        self.assertIn("the cell -0.825,2.025 ", message)

    def test_clearance_in_metres(self):
        path = self.map([254] * 6 + [0])
        self.assertEqual(self.output(path, *ALONG, "--clearance=0.149"), "0.15000000\n")
        self.assertRegex(self.refusal(path, *ALONG, "--clearance=0.15"), "target -0.825,2.025 .*--clearance")

    def test_standard_input_uses_the_working_folder(self):
        path = self.map([254] * 4)
        for encoding in ("utf-8-sig", "utf-16"):
            given = ("# A map\n---\n" + path.read_text()).encode(encoding)
            self.assertEqual(self.output(*ALONG, given=given, cwd=path.parent), "0.15000000\n")

    def test_errors_name_their_cause(self):
        for key in KEYS:
            for value in (None, "[1, 2]"):
                self.assertIn(f"`{key}`", self.refusal(self.map([0], **{key: value})))
        for changes, cause in [
            ({"image": "lost.pgm"}, "lost.pgm"),
            ({"image": "map"}, "no PNG"),
            ({"resolution": "0,05"}, "0,05"),
            ({"free_thresh": "0.9"}, "above"),
            ({"mode": "raw\nmode: scale"}, "twice"),
            ({"extra": "[" * 9000}, "nested"),
            ({"extra": "x" * 70000}, "at most"),
        ]:
            self.assertIn(cause, self.refusal(self.map([0], **changes)))


class OtherFormats(CommandTest):
    def test_flags_for_ros_maps_are_refused(self):
        for flag in ("--world", "--unknown=free"):
            self.assertIn("ROS map", self.refusal(flag, given=HOOK))

    def test_clearance_in_every_command(self):
        path = self.file("3 5\n..#..\nS...T\n.....\n")
        self.assertEqual(self.output(path, "--clearance=1"), "6\n")
        self.assertEqual(self.output("field", path, "--clearance=1").split()[1], "0,1,-1,5,6")
        done = run("batch", path, "-", "--clearance=1", given="1 0 1 4\n1 2 1 4\n")
        self.assertEqual(done.stdout, b"6\nerror\n")
        self.assertIn(b"--clearance", done.stderr)
        done = run("field", path, "--each=-", "--clearance=1", given="1 4 1 0\n")
        self.assertEqual(done.stdout.split()[1], b"0,1,-1,5,6")
        self.assertRegex(self.refusal(path, "--clearance=3"), "start 1,0 .*--clearance")

    def test_the_margin_is_no_wall_to_keep_off(self):
        rows = ["0" * 9, "011000110", *["010000010"] * 3, "011000110", "0" * 9]
        picture = "P1 9 7\n" + "\n".join(rows) + "\n"
        self.assertEqual(self.output("--quiet", "--clearance=1", given=picture), "4\n")


if __name__ == "__main__":
    unittest.main()
