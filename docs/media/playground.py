"""Takes playground.png from the built page, whose path is the argument."""

import io
import shutil
import sys
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

STEPS_BEFORE_THE_END = 16

with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    page = browser.new_page(
        viewport={"width": 1280, "height": 700}, device_scale_factor=1.5, locale="en", reduced_motion="reduce"
    )
    page.goto(Path(sys.argv[1]).resolve().as_uri())
    page.click("#watch")
    page.wait_for_selector("#times:not(.stale)")
    page.fill("#scrub", str(int(page.get_attribute("#scrub", "max")) - STEPS_BEFORE_THE_END))
    page.evaluate("document.activeElement.blur()")
    page.wait_for_timeout(1000)
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
picture = picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1)
picture.save(Path(__file__).with_suffix(".png"), optimize=True)
