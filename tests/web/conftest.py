"""Chromium on the built playground, and the native command to compare it with."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

DROP = """([name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""
PASTE = """text => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
}"""


class Playground:
    """What a visitor can do and see."""

    def __init__(self, page):
        self.page = page

    def settle(self):
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def text(self, name):
        self.settle()
        return self.page.text_content(f"#{name}")

    def await_notice(self, act):
        self.page.evaluate("document.getElementById('dismiss').click()")
        act()
        expect(self.page.locator("#notice")).to_be_visible(timeout=30_000)
        return self.text("messages")

    def paste(self, text):
        return self.await_notice(lambda: self.page.evaluate(PASTE, text))

    def drop(self, name, content):
        return self.await_notice(lambda: self.page.evaluate(DROP, [name, list(content)]))

    def choose(self, group, value):
        self.page.check(f"[name={group}][value='{value}']")
        self.settle()

    def length(self):
        """As the command prints it."""
        answer, cost = self.text("answer"), self.text("length")
        if answer == "No route":
            return -1
        return float(cost.split()[-1] if cost else answer.split()[0].replace(",", ""))

    def point(self, row, col):
        """The centre of a cell, while the whole of a small board is in view."""
        rows, cols = map(int, self.text("size").split(" × "))
        box = self.page.locator("#overlay").bounding_box()
        side = int(min((box["width"] - 28) / cols, (box["height"] - 28) / rows, 96))
        return (
            box["x"] + box["width"] / 2 + (col + 0.5 - cols / 2) * side,
            box["y"] + box["height"] / 2 + (row + 0.5 - rows / 2) * side,
        )

    def drag(self, first, last):
        self.page.mouse.move(*self.point(*first))
        self.page.mouse.down()
        self.page.mouse.move(*self.point(*last))
        self.page.mouse.up()

    def save(self, kind):
        with self.page.expect_download() as download:
            self.page.click(f"#save-{kind}")
        return Path(download.value.path())

    def saved_text(self):
        return self.save("text").read_text()


@pytest.fixture(scope="session")
def page_file():
    return Path(os.environ["BITMAZE_WEB"]).resolve() / "index.html"


@pytest.fixture(scope="session")
def command():
    def run(*arguments, text=None):
        words = [os.environ["BITMAZE"], *map(str, arguments)]
        return subprocess.run(
            words, input=text, capture_output=True, text=True, check=True, timeout=60
        ).stdout

    return run


@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def visit(chromium, page_file):
    """Opens the page from disk. Any other request, or any error, fails the test."""
    faults, contexts = [], []

    def open_page(fragment="", **options):
        contexts.append(chromium.new_context(**{"locale": "en-GB", "reduced_motion": "reduce", **options}))
        page, own = contexts[-1].new_page(), (page_file.as_uri(), "blob:", "data:")
        page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.goto(page_file.as_uri() + fragment)
        return Playground(page)

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def playground(visit):
    return visit()
