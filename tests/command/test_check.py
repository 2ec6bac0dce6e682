"""`bitmaze batch --check`."""

import unittest

from harness import CommandTest, run

CHECK = ("batch", "text/trees.map", "-", "--moves=8", "--check")


def scenario(*lengths, ends="0 0 4 0", size="5 3"):
    return "version 1\n" + "".join(f"0 a.map {size} {ends} {length}\n" for length in lengths)


class Check(CommandTest):
    def test_lengths_agree_as_they_are_printed(self):
        given = scenario("7.41421356", "7.41", "7.42", "7.4", "7.40400000")
        self.assertEqual(self.output(*CHECK, "--quiet", given=given), "7.41421356\n" * 5)
        self.assertIn(b"0 of 5", run(*CHECK, given=given).stderr)

    def test_those_that_differ_are_listed(self):
        file = self.scratch_folder() / "lengths.txt"
        done = run(*CHECK, "--quiet", "-o", file, given=scenario("7", "7.41", "7.43", "0"))
        self.assertEqual((done.returncode, file.read_text()), (1, "7.41421356\n" * 4))
        self.assertRegex(done.stderr.decode(), r"^.*:2: .*\n.*:4: .*7\.43\n.*:5: .*no path\n.*3 of 4.*\n$")

    def test_zero_means_no_path_only_between_two_cells(self):
        pinch = ("batch", "moves/pinch.txt", *CHECK[2:])
        for ends, length, status in (
            ("0 0 1 1", 0, 0),
            ("0 0 1 1", 2, 1),
            ("0 0 0 0", 0, 0),
            ("0 0 0 0", 1, 1),
        ):
            self.assertEqual(run(*pinch, given=scenario(length, ends=ends, size="2 2")).returncode, status)

    def test_a_bad_query_outranks_a_difference(self):
        done = run(*CHECK, given=scenario("7") + "0 a.map 5 3 1 0 0 0 1\n")
        self.assertEqual((done.returncode, done.stdout), (2, b"7.41421356\nerror\n"))
        self.assertIn(b"1 more could not be checked", done.stderr)

    def test_other_rules_are_refused(self):
        self.assertRegex(self.refusal(*CHECK[:3], "--check", given=scenario("8")), "eight moves.*--moves 8")
        for flag in ("--corners=one", "--diagonal=1", "--costs", "--within=9", "--clearance=1", "--closest"):
            self.assertRegex(self.refusal(*CHECK, flag), "no corner cut.*" + flag.partition("=")[0])
        self.output(*CHECK, "--corners=never", "--diagonal=sqrt2", "--quiet", given=scenario("7.41"))

    def test_a_list_with_no_lengths_is_refused(self):
        for given in ("0 0 0 4\n", "", "version 1\n"):
            self.assertIn("no lengths", self.refusal(*CHECK, given=given))


if __name__ == "__main__":
    unittest.main()
