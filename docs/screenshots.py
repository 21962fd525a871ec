"""Retakes the pictures in the docs: python -m docs.screenshots"""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support import Server, chromium

IMAGES = Path(__file__).with_name("images")

with TemporaryDirectory() as home, Server(home, "demo") as server, chromium() as browser:
    page = browser.new_page(viewport={"width": 1180, "height": 800})
    page.goto(server.link)
    page.get_by_label("Table or name").focus()
    page.keyboard.type("1\n280+42\n305")
    page.locator("#sums:not(:empty)").wait_for()
    page.screenshot(path=IMAGES / "results.png")
    page.get_by_role("link", name="Standings").click()
    page.locator(".standings").wait_for()
    page.screenshot(path=IMAGES / "standings.png")
