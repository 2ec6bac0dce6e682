"""Drawing, rules, and the page itself."""

import pytest
from PIL import Image
from playwright.sync_api import expect

ROOM = "3 5\nS...T\n.....\n.....\n"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
ROUTE_COLOUR = (240, 84, 44)


def test_it_is_one_small_file_that_opens_on_a_solved_maze(playground, page_file, command):
    assert page_file.stat().st_size < 1_000_000
    assert "default-src 'none'" in playground.page.get_attribute("[http-equiv]", "content")
    assert playground.length() == int(command(text=playground.saved_text())) > 0
    expect(playground.page.locator("#tuned-time")).to_contain_text("s")


def test_mouse_draws_erases_drags_and_undoes(playground):
    playground.paste(ROOM)
    playground.drag((0, 2), (2, 2))
    assert playground.length() == -1
    playground.drag((2, 2), (2, 2))
    assert playground.length() == 8
    playground.drag((0, 4), (2, 4))
    assert playground.saved_text() == "3 5\nS.#..\n..#..\n....T\n"
    for key, length in [("z", 8), ("z", -1), ("z", 4), ("y", -1)]:
        playground.page.keyboard.press(f"Control+{key}")
        assert playground.length() == length


def test_a_slanting_stroke_leaves_no_gap(playground):
    playground.paste("4 4\n...T\n....\n....\nS...\n")
    playground.choose("moves", 8)
    playground.page.select_option("#corners", "always")
    playground.drag((0, 0), (3, 3))
    assert playground.length() == -1


def test_keys_draw_and_place_the_ends(playground):
    playground.paste(ROOM)
    playground.page.focus("#overlay")
    for key in ["ArrowRight", "Shift+ArrowDown", "ArrowRight", "Space", "ArrowDown", "t"]:
        playground.page.keyboard.press(key)
    assert playground.text("readout") == "2,2 Target"
    assert playground.saved_text() == "3 5\nS#...\n.##..\n..T..\n"


def test_a_finger_draws_and_a_pinch_only_zooms(visit):
    phone = visit(**PHONE)
    phone.paste(ROOM)
    phone.page.touchscreen.tap(*phone.point(0, 2))
    assert phone.length() == 6
    picture = "document.getElementById('cells').toDataURL()"
    before, (x, y) = phone.page.evaluate(picture), phone.point(2, 2)
    session = phone.page.context.new_cdp_session(phone.page)
    for kind, offsets in [("Start", [-20]), ("Start", [-20, 20]), ("Move", [-70, 70]), ("End", [])]:
        points = [{"x": x + offset, "y": y, "id": i} for i, offset in enumerate(offsets)]
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    phone.settle()
    assert phone.page.evaluate(picture) != before
    phone.page.click("#fit")
    phone.settle()
    assert phone.page.evaluate(picture) == before
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize("kind", ["perfect", "braided", "rooms", "caves", "noise", "empty"])
def test_new_mazes_get_the_commands_answers(playground, command, kind):
    playground.page.select_option("#kind", kind)
    playground.page.fill("#rows", "101")
    playground.page.fill("#cols", "150")
    playground.page.click("#generate")
    text = playground.saved_text()
    assert text.startswith("101 150\n")
    for moves in (4, 8):
        playground.choose("moves", moves)
        assert playground.length() == pytest.approx(float(command("--moves", moves, text=text)))


def test_the_heat_map_spans_the_commands_field(playground, command):
    text = command("generate", "perfect", 61, 61, "--seed", 1)
    playground.paste(text)
    playground.page.check("#heat")
    field = command("field", "-", text=text).replace(",", " ").split()
    assert int(playground.text("farthest")) == max(map(int, field))


def test_a_large_heat_map_catches_up_while_a_drag_rests(playground):
    playground.paste("\n".join(["1000 1000", "S" + "." * 999, *["." * 1000] * 998, "." * 999 + "T"]))
    playground.page.check("#heat")
    assert playground.text("farthest") == "1998"
    playground.choose("tool", "starts")
    playground.page.hover("#overlay")
    playground.page.mouse.down()
    row, col = map(int, playground.text("readout").split()[0].split(","))
    expect(playground.page.locator("#farthest")).to_have_text(str(max(row, 999 - row) + max(col, 999 - col)))


def test_a_large_route_is_whole_in_the_png_and_shows_when_scaled_down(playground, command):
    text = command("generate", "perfect", 1000, 1000, "--seed", 1)
    playground.paste(text)
    steps = int(command(text=text))
    assert playground.length() == steps
    with Image.open(playground.save("png")) as picture:
        counts = {colour: count for count, colour in picture.convert("RGB").getcolors(1 << 20)}
        assert picture.size == (2000, 2000)
    # Each cell is four pixels, and the marks cover a few.
    assert counts[ROUTE_COLOUR] == pytest.approx(4 * steps, abs=600)
    drawn = playground.page.eval_on_selector(
        "#overlay",
        "c => c.getContext('2d').getImageData(0, 0, c.width, c.height).data.filter(v => v == 84).length",
    )
    assert drawn > steps / 4


def test_language_and_theme_follow_the_browser_and_the_buttons(visit):
    playground = visit(locale="zh-CN", color_scheme="dark")
    page = playground.page
    assert playground.text("answer").endswith("步")
    assert page.get_attribute("html", "data-theme") == "dark"
    page.click("#language")
    page.click("#theme")
    assert playground.text("answer").endswith("steps")
    assert page.get_attribute("html", "data-theme") == "light"
    assert page.locator("[data-text]:empty, [data-label][aria-label=undefined]").count() == 0


@pytest.mark.parametrize("lacks", ["nothing", "JavaScript", "WebAssembly"])
def test_a_browser_that_cannot_start_it_is_told_why(chromium, page_file, lacks):
    with chromium.new_context(java_script_enabled=lacks != "JavaScript") as context:
        page = context.new_page()
        if lacks == "WebAssembly":
            page.add_init_script("delete globalThis.WebAssembly")
        page.goto(page_file.as_uri())
        assert page.is_visible("#cannot-start") == (lacks != "nothing")
        assert page.is_visible("#overlay") == (lacks == "nothing")


def test_numbers_on_the_route_are_dark_however_dark_the_heat_map(playground):
    playground.paste("1 12\nS..........T\n")
    playground.page.check("#heat")
    playground.settle()
    with Image.open(playground.save("png")) as picture:
        side = picture.height
        cell = picture.convert("RGB").crop((10 * side, 0, 11 * side - 4, side))
    colours = [colour for _, colour in cell.getcolors(side * side)]
    assert (255, 255, 255) not in colours
    assert min(map(sum, colours)) < 200
