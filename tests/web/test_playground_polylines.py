"""Routes at any angle, and waypoints."""

import json

import pytest
from PIL import Image
from playwright.sync_api import expect

ROUTE_COLOUR = (240, 84, 44)
OPEN_ROOM = "3 9\nS........\n.........\n........T\n"


def ask_for(playground, moves):
    playground.choose("moves", moves)
    if moves != "any":
        playground.page.check("#waypoints")
    return ["--moves", moves] + ([] if moves == "any" else ["--waypoints"])


@pytest.mark.parametrize("moves", [4, 8, "any"])
def test_a_polyline_is_the_commands_and_a_link_holds_it(playground, visit, command, moves):
    text = command("generate", "caves", 61, 81, "--seed", 3)
    playground.paste(text)
    answer = json.loads(command("--json", *ask_for(playground, moves), text=text))
    assert playground.length() == pytest.approx(answer["length"])
    playground.await_notice(lambda: playground.page.click("#share"))
    for shown in (playground, visit(playground.page.evaluate("location.hash"))):
        expect(shown.page.locator("#answer")).to_have_text(f"{answer['steps']} segments")
        assert shown.length() == pytest.approx(answer["length"])


def test_a_slanting_line_is_in_the_png_and_shows_with_both_ends_out_of_view(playground):
    playground.paste(OPEN_ROOM)
    ask_for(playground, "any")
    with Image.open(playground.save("png")) as picture:
        side, pixels = picture.height // 3, picture.convert("RGB")
    for col in range(1, 8):
        assert pixels.getpixel((int((col + 0.5) * side), int((col / 4 + 0.5) * side))) == ROUTE_COLOUR
    playground.paste("\n".join(["41 201", "S" + "." * 200, *["." * 201] * 39, "." * 200 + "T"]))
    for _ in range(6):
        playground.page.click("#zoom-in")
    playground.settle()
    middle = "c => [...c.getContext('2d').getImageData(c.width / 2, c.height / 2, 1, 1).data]"
    assert playground.page.eval_on_selector("#overlay", middle) == [*ROUTE_COLOUR, 255]


@pytest.mark.parametrize("way_out", ["clear-mud", "use-waypoints"])
def test_mud_at_any_angle_is_explained_and_has_a_way_out(playground, command, way_out):
    playground.paste(OPEN_ROOM)
    ask_for(playground, "any")
    playground.choose("tool", "mud")
    playground.drag((0, 4), (2, 4))
    assert playground.text("answer") == "Not with mud"
    playground.page.click(f"#{way_out}")
    flags = ["--moves", "any"] if way_out == "clear-mud" else ["--moves", 8, "--waypoints", "--costs"]
    printed = command(*flags, text=playground.saved_text())
    assert playground.length() == pytest.approx(float(printed.split()[0]))
    expect(playground.page.locator("#mud-at-any-angle")).to_be_hidden()


def test_the_heat_map_and_the_lesson_wait_for_steps(playground):
    page = playground.page
    playground.paste(OPEN_ROOM)
    page.check("#heat")
    page.check("#waypoints")
    ask_for(playground, "any")
    expect(page.locator("#any-angle-limits")).to_be_visible()
    expect(page.locator("#heat")).to_be_disabled()
    expect(page.locator("#legend")).to_be_hidden()
    playground.choose("mode", "lesson")
    page.click("#make-classic")
    expect(page.locator("#lesson")).to_be_visible()
    assert playground.text("answer") == "10 steps"
