"""The lesson, against `bitmaze explain`."""

import re

import pytest
from playwright.sync_api import expect

EVERY_STEP = """async () => {
    const get = id => document.getElementById(id), steps = [];
    for (let step = 0; step <= +get("scrub").max; step++) {
        const lines = [...get("code").children];
        steps.push({
            line: 1 + lines.findIndex(line => line.ariaCurrent === "step"),
            sentence: get("sentence").textContent,
            queue: [...get("queue").children].map(chip => chip.textContent),
        });
        get("forward").click();
        await new Promise(requestAnimationFrame);
    }
    return steps;
}"""
LEAST_LABELLED_CELL = 19
NEXT_LINES = {1: {2}, 2: {3, 9}, 3: {4}, 4: {5, 10}, 5: {6}, 6: {2, 5, 7}, 7: {8}, 8: {2, 5}, 10: {10}}


@pytest.mark.parametrize(
    "text",
    ["3 4\n.S..\n..#.\n..T.\n", "3 3\nS.#\n.#.\n#.T\n", "1 2\nST\n"],
    ids=["open", "no route", "least"],
)
def test_every_line_agrees_with_the_command(playground, command, text):
    playground.paste(text)
    playground.choose("mode", "lesson")
    steps, told = playground.page.evaluate(EVERY_STEP), command("explain", text=text)
    said = "\n".join(step["sentence"] for step in steps)
    assert re.findall(r"Take (\S+) from", said) == re.findall(r"take (\d+,\d+)", told)
    assert re.findall(r"(\S+) came from (\S+)\.", said) == re.findall(r"(\S+) came from (\S+)", told)
    added = [
        (child, parent)
        for parent, children in re.findall(r"take (\S+), add ([\d, ]+)", told)
        for child in children.split()
    ]
    assert re.findall(r"(\S+) is in layer \d+, and its parent is (\S+)\.", said) == added
    queues = [" ".join(step["queue"]) for step in steps if step["line"] == 2]
    assert set(re.findall(r"  queue: (.*)", told)) <= set(queues)
    lines = [step["line"] for step in steps]
    assert all(lines[i + 1] in NEXT_LINES[lines[i]] for i in range(len(lines) - 1))
    assert lines[-1] == (9 if playground.length() < 0 else 10)


def test_scrubbing_back_restores_the_picture(playground):
    playground.choose("mode", "lesson")

    def picture_at(step):
        playground.page.fill("#scrub", str(step))
        playground.settle()
        return playground.page.evaluate("document.getElementById('cells').toDataURL()")

    first = picture_at(500)
    assert picture_at(2000) != first
    assert picture_at(500) == first


def test_it_waits_under_reduced_motion_and_plays_to_the_end(playground):
    playground.page.click("#watch")
    assert playground.text("play") == "Play"
    playground.page.fill("#speed", "100")
    playground.page.click("#play")
    ending = f"The shortest route takes {playground.text('answer')}"
    expect(playground.page.locator("#sentence")).to_contain_text(ending, timeout=60_000)


def test_it_offers_to_drop_diagonals_and_costs(playground):
    playground.paste("Costs from row 0 col 0 to row 1 col 1\n2 2\n1,5\n5,5\n")
    playground.choose("moves", 8)
    playground.choose("mode", "lesson")
    expect(playground.page.locator("#lesson")).to_be_hidden()
    playground.page.click("#make-classic")
    expect(playground.page.locator("#lesson")).to_be_visible()
    assert playground.length() == 2
    playground.page.click("#undo")
    assert playground.length() == 10


def test_it_begins_anew_each_time(playground):
    playground.choose("mode", "lesson")
    playground.page.click("#finish")
    playground.choose("mode", "explore")
    playground.page.click("#watch")
    assert playground.text("sentence").startswith("The start goes into the queue")


@pytest.mark.parametrize(("width", "height"), [(375, 667), (390, 664), (667, 375), (844, 390), (1366, 650)])
def test_all_its_parts_are_in_view_on_a_small_screen(visit, width, height):
    playground = visit(viewport={"width": width, "height": height})
    page = playground.page
    playground.choose("mode", "lesson")
    page.fill("#scrub", "30")
    assert playground.point(0, 1)[0] - playground.point(0, 0)[0] >= LEAST_LABELLED_CELL
    for part in ("#play", "#sentence", "#code [aria-current=step]", "#queue li"):
        expect(page.locator(part).first).to_be_in_viewport(ratio=0.99)
    spills = (
        "parts => parts.filter(part => part.scrollWidth > part.clientWidth).map(part => part.textContent)"
    )
    assert page.eval_on_selector_all("#tools, #code li", spills) == []
