"""Opening, saving and links."""

import io
import re
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

EXAMPLES = Path(__file__).parents[2] / "examples"


def encoded(picture, kind="PNG"):
    file = io.BytesIO()
    picture.save(file, kind)
    return file.getvalue()


def read_again(playground):
    playground.page.click("#read")
    expect(playground.page.locator("#opener")).to_be_hidden()


@pytest.mark.parametrize("name", ["maze.png", "maze.txt"])
def test_a_dropped_file_gets_the_commands_answer(playground, command, tmp_path, name):
    path = tmp_path / name
    command("generate", "perfect", 21, 41, "--seed", 7, "-o", path)
    notice = playground.drop(name, path.read_bytes())
    assert playground.length() == int(command(path))
    assert ("green spot" in notice) == (name == "maze.png")


def test_a_refused_file_keeps_the_maze_and_can_be_read_with_options(playground):
    before = playground.saved_text()
    assert "--costs" in playground.drop("mud.csv", b"1,2.5,1\n1,30,1\n")
    assert playground.saved_text() == before
    playground.page.click("#reread")
    playground.page.check("#read-costs")
    read_again(playground)
    assert playground.length() == 4.5


def test_ends_as_numbers_are_read_once_the_base_is_given(playground):
    assert "--base" in playground.paste("2 3\n1 2 2 2\n..#\n...\n")
    playground.page.click("#reread")
    playground.page.select_option("#read-base", "1")
    read_again(playground)
    assert playground.saved_text() == "2 3\n.S#\n.T.\n"


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        ("2 3\nS.S\n..T\n", "2 start marks"),
        ("2 3\nS.T\nT..\n", "2 targets"),
        ("..#\n...\n", "lacks a start or a target"),
        ("1 2\nST\n1 3\nS.T\n", "Only the first"),
        ("2 2\n##\n##\n", "no floor"),
        ("1,9,1\n1,1,1\n", "walls are '1'"),
        ("1 20000\nS" + "." * 19998 + "T\n", "too large"),
        ("100 100\nS" + "T" * 99 + ("\n" + "T" * 100) * 99, "10,000 starts and targets"),
        ("Costs from row 0 col 0 to row 0 col 2\n1 3\n1,2,#\n", "0,2, counted from 0, is on a wall"),
    ],
    ids=[
        "starts",
        "targets",
        "no marks",
        "two mazes",
        "all wall",
        "costs as walls",
        "wide",
        "forest",
        "end on a wall",
    ],
)
def test_what_is_odd_is_said(playground, text, notice):
    assert notice in playground.paste(text)


def test_a_files_name_and_text_stay_text(playground):
    assert "<img src=x>" in playground.drop("<img src=x>", b"1,<b>x</b>\n1,1\n")
    assert playground.page.locator("img, #messages b").count() == 0


@pytest.mark.parametrize(
    "text",
    [
        (EXAMPLES / "classic.txt").read_text(),
        "Costs\n2 3\nS,2.5,#\n9,12,T\n",
        "Costs from row 0 col 0 to row 1 col 2\n2 3\n3,0.125,#\n1,12,7\n",
        "Costs from row 0 col 0 to row 2 col 0\n3 1\n1,\n12,\n3,\n",
        "Costs from row 0 col 0 to row 2 col 1\n3 2\n2,2\n1,5\n3,4\n",
        "Costs from row 0 col 0 from row 0 col 3 to row 0 col 2\n1 4\n1,1,1,1\n",
    ],
    ids=["classic", "mud", "costly ends", "one column", "two columns", "two starts"],
)
def test_saved_text_reads_back_the_same_here_and_in_the_command(playground, command, text):
    playground.paste(text)
    assert playground.saved_text() == text
    flags = ["--costs"] if text.startswith("Costs") else []
    if "S" not in text:
        for end, row, col in re.findall(r"(from|to) row (\d+) col (\d+)", text):
            flags += [f"--{end}", f"{row},{col}"]
    assert playground.length() == float(command(*flags, text=text))


def test_a_link_holds_the_maze_its_mud_and_the_rules(playground, visit):
    playground.choose("tool", "mud")
    playground.drag((1, 2), (9, 9))
    playground.choose("moves", 8)
    playground.page.select_option("#corners", "one")
    playground.page.check("#heat")
    playground.await_notice(lambda: playground.page.click("#share"))
    fragment = playground.page.evaluate("location.hash")
    other = visit(fragment)
    expect(other.page.locator("#heat")).to_be_checked()
    assert other.page.input_value("#corners") == "one"
    assert other.length() == playground.length()
    assert other.saved_text() == playground.saved_text()
    assert ",5," in other.saved_text()
    altered = fragment[:40] + ("A" if fragment[40] != "A" else "B") + fragment[41:]
    for damaged in (fragment[:-8], altered, "#maze=%"):
        expect(visit(damaged).page.locator("#messages")).to_contain_text("damaged")


def test_a_format_that_the_page_lacks_gets_advice_for_the_page(playground):
    picture = Image.new("L", (9, 9))
    cases = [
        ((EXAMPLES / "office.yaml").read_bytes(), "open the picture"),
        (encoded(picture, "TIFF"), "as a PNG"),
    ]
    cases += [(encoded(picture, kind)[:30], "damaged") for kind in ("PNG", "JPEG", "BMP", "GIF", "WEBP")]
    for content, advice in cases:
        notice = playground.drop("file", content)
        assert advice in notice
        assert "install" not in notice


@pytest.mark.parametrize(("ink", "walls"), [(0, ""), (255, ""), (0, "light"), (255, "light")])
def test_walls_on_a_transparent_ground_are_read_as_the_command_does(
    playground, command, tmp_path, ink, walls
):
    rows = ["#.###", "#...#", "###.#", "#...#", "#.###"]
    picture = Image.new("LA", (5, 5))
    picture.putdata([(ink, 255 * (cell == "#")) for cell in "".join(rows)])
    path = tmp_path / "clear.png"
    picture.save(path)
    playground.drop(path.name, path.read_bytes())
    playground.page.click("#reread")
    playground.page.fill("#read-walls", walls)
    read_again(playground)
    assert playground.length() == int(command(path, *(["--walls", walls] if walls else []))) == 8


def test_costs_are_read_from_a_picture_only_if_the_browser_keeps_them(playground):
    for mode, level in [("I;16", 1000), ("L", 100)]:
        playground.drop("costs.png", encoded(Image.new(mode, (3, 1), level)))
        playground.page.click("#reread")
        playground.page.check("#read-costs")
        playground.await_notice(lambda: playground.page.click("#read"))
        assert ("8 bits" in playground.text("messages")) == (mode != "L")
        playground.page.keyboard.press("Escape")
    assert playground.length() == 200


def test_a_mark_outranks_the_title(playground, command):
    text = "Costs from row 0 col 0 to row 1 col 2\n2 3\n1,S,#\n9,12,T\n"
    playground.paste(text)
    assert playground.length() == float(command("--costs", text=text)) == 13


@pytest.mark.parametrize(
    ("row", "placed"),
    [(".#...#.", ".#S.T#."), ("S.#....", "ST#...."), ("....#.T", "....#ST"), ("S#..", "S#.T")],
)
def test_missing_ends_go_where_there_is_a_route(playground, row, placed):
    playground.paste(f"1 {len(row)}\n{row}\n")
    assert playground.saved_text().split()[-1] == placed
