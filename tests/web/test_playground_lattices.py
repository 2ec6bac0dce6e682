"""Hexagons, and the lattices that the page cannot show."""

import math

import pytest
from PIL import Image
from playwright.sync_api import expect

LAYOUTS = ["hex-odd-r", "hex-even-r", "hex-odd-q", "hex-even-q"]
WALL, FLOOR, ROUTE = (35, 43, 62), (248, 245, 237), (240, 84, 44)
RADIUS = 1 / math.sqrt(3)
ROOM = "5 7\nS......\n.......\n.......\n.......\n......T\n"


def ask_for(playground, layout):
    playground.choose("moves", "hex")
    playground.page.select_option("#hexagons", layout)
    playground.settle()


def centre(layout, row, col):
    """In cells, from the corner of the board."""
    along, line = (col, row) if layout.endswith("r") else (row, col)
    point = along + (1 if line % 2 == ("odd" in layout) else 0.5), RADIUS * (1 + 1.5 * line)
    return point if layout.endswith("r") else point[::-1]


def extent(layout, rows, cols):
    if layout.endswith("r"):
        return cols + 0.5, RADIUS * (1.5 * rows + 0.5)
    return RADIUS * (1.5 * cols + 0.5), rows + 0.5


def near_corner(layout, row, col):
    """A point of the hexagon that a brick in its place would leave to the line before."""
    x, y = centre(layout, row, col)
    return (x, y - 0.5) if layout.endswith("r") else (x - 0.5, y)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_routes_and_distances_are_the_commands_and_a_link_holds_them(playground, visit, command, layout):
    text = command("generate", "noise", 41, 61, "--seed", 3)
    playground.paste(text)
    ask_for(playground, layout)
    playground.page.check("#heat")
    length = int(command("--moves", layout, text=text).split()[0])
    farthest = max(map(int, command("field", "-", "--moves", layout, text=text).replace(",", " ").split()))
    playground.await_notice(lambda: playground.page.click("#share"))
    for shown in (playground, visit(playground.page.evaluate("location.hash"))):
        expect(shown.page.locator("#answer")).to_have_text(f"{length} steps")
        expect(shown.page.locator("#hexagons")).to_have_value(layout)
        assert shown.text("farthest") == str(farthest)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_click_walls_the_hexagon_under_it_which_is_drawn_as_one(playground, layout):
    playground.paste(ROOM)
    ask_for(playground, layout)
    box, (width, height) = playground.page.locator("#overlay").bounding_box(), extent(layout, 5, 7)
    side = int(min((box["width"] - 28) / width, (box["height"] - 28) / height, 96))
    for cell in [(1, 5), (4, 2)]:
        x, y = near_corner(layout, *cell)
        playground.page.mouse.click(
            box["x"] + box["width"] / 2 + (x - width / 2) * side,
            box["y"] + box["height"] / 2 + (y - height / 2) * side,
        )
    assert playground.saved_text() == "5 7\nS......\n.....#.\n.......\n.......\n..#...T\n"
    with Image.open(playground.save("png")) as picture:
        pixels = picture.convert("RGB")

    def colour(point):
        return pixels.getpixel((int(point[0] * 40), int(point[1] * 40)))

    assert colour(near_corner(layout, 1, 5)) == colour(centre(layout, 4, 2)) == WALL
    assert colour(centre(layout, 0, 6)) == FLOOR
    on_route = [colour(centre(layout, row, col)) == ROUTE for row in range(5) for col in range(7)]
    assert sum(on_route) == playground.length() - 1


def test_mud_counts_on_hexagons(playground, command):
    playground.paste(ROOM)
    playground.choose("tool", "mud")
    playground.drag((0, 3), (4, 3))
    ask_for(playground, "hex-odd-q")
    printed = command("--costs", "--moves", "hex-odd-q", text=playground.saved_text())
    assert playground.length() == float(printed.split()[0]) > 7


def test_waypoints_and_the_lesson_wait_for_squares(playground):
    page = playground.page
    playground.paste(ROOM)
    page.check("#waypoints")
    ask_for(playground, "hex-odd-r")
    assert playground.text("answer") == "8 steps"
    expect(page.locator("#waypoints")).to_be_disabled()
    page.click("#language")
    assert playground.text("hexagon-limits") == "路径点和教程只适用于方格。"
    page.click("#language")
    playground.choose("mode", "lesson")
    expect(page.locator("#lesson")).to_be_hidden()
    page.click("#make-classic")
    expect(page.locator("#lesson")).to_be_visible()
    assert playground.text("answer") == "10 steps"


@pytest.mark.parametrize(
    ("text", "reason"),
    [("2 2 2\nS.\n..\n\n..\n.T\n", "has levels"), (" _ ___\n| |_  |\n|___  |\n|___| |\n", "has thin walls")],
)
def test_what_the_page_cannot_show_is_refused_by_name(playground, text, reason):
    playground.paste(ROOM)
    assert reason in playground.drop("maze.txt", text.encode())
    assert playground.saved_text() == ROOM
