"""NumPy arrays of every type and order, and ESRI grids as people save them."""

import struct
import unittest

from harness import CommandTest, run

COSTS = [[1, 0, 1, 5], [2, 0, 3, 7], [4, 1, 1, 9]]
ENDS = ("--from", "0,0", "--to", "0,2")
CODES = {pair[:2]: pair[2] for pair in "u1B u2H u4I u8Q i1b i2h i4i i8q f2e f4f f8d b1?".split()}
HEADER = "ncols 4\nnrows 3\nxllcorner 0\nyllcorner 0\ncellsize 1\nNODATA_value -1\n"
CELLS = "1 -1 1 5\n2 -1 3 7\n4 1 1 9\n"


def with_header(header, version=1):
    length = struct.pack("<H" if version == 1 else "<I", len(header))
    return b"\x93NUMPY" + bytes([version, 0]) + length + header.encode()


def npy(rows, kind="<f4", columns_first=False, version=1):
    shape = (len(rows), len(rows[0]))
    header = f"{{'descr': '{kind}', 'fortran_order': {columns_first}, 'shape': {shape}, }}  \n"
    lines = [[row[col] for row in rows] for col in range(shape[1])] if columns_first else rows
    numbers = [number for line in lines for number in line]
    return with_header(header, version) + struct.pack(f"{kind[0]}{len(numbers)}{CODES[kind[1:]]}", *numbers)


class Arrays(CommandTest):
    def length(self, given, *flags):
        done = run(*flags, given=given)
        self.assertEqual(done.returncode, 0, done.stderr)
        return float(done.stdout)

    def test_every_type_order_and_version(self):
        for number, name in enumerate(CODES):
            for order in "<>":
                for columns_first in (False, True):
                    with self.subTest(order + name, columns_first=columns_first):
                        given = npy(COSTS, order + name, columns_first, 1 + number % 3)
                        self.assertEqual(self.length(given, "--costs", *ENDS), 6 if name == "b1" else 12)

    def test_columns_first_over_several_bands(self):
        rows = [[1 + (7 * row + col) % 11 for col in range(5)] for row in range(70)]
        fields = [
            self.output("field", "-", "--costs", "--from", "0,0", given=npy(rows, ">i2", columns_first))
            for columns_first in (False, True)
        ]
        self.assertEqual(*fields)

    def test_named_walls_and_marks(self):
        given = npy([[2, -12, 3], [0, 13, 1], [7, 7, 7]], "<i2")
        marks = ("--start-mark", "2", "--target-mark", "3")
        self.assertEqual(self.length(given, "--walls", "-12,13", *marks), 6)
        self.assertEqual(self.length(given, "--walls", "-12", *marks), 4)
        self.assertEqual(self.length(given, "--costs", "--walls", "-12", "--from", "2,0", *marks[2:]), 16)
        self.assertRegex(self.refusal(*marks, given=given), "cell 0,1, '-12'.*--costs.*--walls -12")
        self.assertIn("cell 2,1,", self.refusal(*marks, "--base", "1", "--xy", given=given))
        self.assertIn("negative", self.refusal("--costs", *marks, given=given))
        self.assertIn("list of numbers", self.refusal("--walls", "#", given=given))

    def test_floats(self):
        for wall, name in ((float("nan"), "nan"), (0.1, "0.1")):
            given = npy([[1, wall, 1], [1, 1, 1]])
            self.assertIn(f"--walls {name} ", self.refusal(*ENDS, given=given))
            self.assertIn("no whole number", self.refusal("--walls", "5", *ENDS, given=given))
            self.assertEqual(self.length(given, "--walls", name, *ENDS), 4)
            self.assertEqual(self.length(given, "--costs", "--walls", name, *ENDS), 4)
        self.assertIn("--walls nan", self.refusal("--costs", given=npy([[1, float("nan")]], "<f2")))
        self.assertEqual(self.length(npy([[1, float("inf"), 1], [0.25] * 3], "<f2"), "--costs", *ENDS), 1.75)

    def test_a_cost_of_zero_explains_a_missing_route(self):
        self.assertIn(b"0 is a wall", run("--costs", *ENDS, given=npy([[1, 0, 1]])).stderr)

    def test_arrays_in_a_row(self):
        given = npy(COSTS) + npy([[1, 2, 3]], "<u1")
        self.assertEqual(self.output("--costs", *ENDS, given=given), "12\n5\n")
        self.assertIn("more bytes", self.refusal("--costs", *ENDS, given=npy(COSTS) + b"\0"))

    def test_other_arrays_are_named(self):
        for kind, shape, cause in (
            ("'<f4'", (4,), "1 dimension,"),
            ("'<f4'", (2, 2, 2, 1), "4 dimensions"),
            ("'<c8'", (2, 2), "complex"),
            ("'<U1'", (2, 2), "strings"),
            ("'|O'", (2, 2), "objects"),
            ("[('x', '<f4')]", (2, 2), "records"),
        ):
            given = with_header(f"{{'descr': {kind}, 'fortran_order': False, 'shape': {shape}}}") + bytes(32)
            self.assertIn(cause, self.refusal(given=given))

    def test_esri_grids_as_people_save_them(self):
        for given in (
            HEADER + CELLS,
            "\ufeff" + (HEADER + CELLS).upper().replace("\n", "\r\n"),
            "".join(reversed(HEADER.splitlines(keepends=True))) + "\n" + CELLS.rstrip(),
            HEADER.replace("corner", "center").replace("cellsize 1", "dx 2\ndy 3") + CELLS,
            HEADER + "1 -1 1\n5 2 -1\n3 7 4\n1 1 9\n",
            HEADER.replace("NODATA_value -1\n", "") + CELLS.replace("-1", "-9999"),
            (HEADER + CELLS).replace("-1", "-1,5").replace(" ", "\t"),
            (HEADER + CELLS).replace("-1", "nan"),
            HEADER.replace("-1", "-9999.9") + CELLS.replace("-1", "-9999.900390625"),
            HEADER.replace("-1", "-3.40282e+38") + CELLS.replace("-1", "-3.4028234663852886e+38"),
        ):
            with self.subTest(given):
                self.assertEqual(self.length(given, "--costs", *ENDS), 12)

    def test_faults_of_an_esri_grid(self):
        for given, cause in (
            (HEADER + CELLS[:-2], "too few"),
            (HEADER + CELLS + "1\n", ":10: too many"),
            (HEADER + CELLS.replace("3", "x"), ":8: .*'x'"),
            (HEADER.replace("nrows 3\n", "") + CELLS, "no nrows"),
            (HEADER + "ncols 3\n" + CELLS, "ncols twice"),
            (HEADER.replace("4", "4.5") + CELLS, "whole number"),
        ):
            self.assertRegex(self.refusal("--costs", *ENDS, given=given), cause)


if __name__ == "__main__":
    unittest.main()
