import re

from playwright.sync_api import expect

from tests.browser.player import Player, in_view
from tests.browser.steps import choose_file, forgive, look, press
from tests.support import SAMPLES
from tilehall import Engine

COMPILING = 180_000  # milliseconds, at most


def test_a_learner_plays_the_computer_and_then_sees_what_they_missed(page):
    page.get_by_label("The computer's level").select_option("beginner")
    page.get_by_label("Player 1").fill("Ann")
    page.keyboard.press("Enter")
    expect(page.locator("#sides")).to_contain_text("Computer (beginner)")
    press(page, "I am ready")
    me, engine = Player(page), Engine()
    for _ in range(2):
        expect(page.locator("#status")).to_contain_text("Your turn", timeout=COMPILING)
        plays = [each.play for each in engine.plays(me.board, me.rack) if "?" not in each.tiles]
        me.play(plays[-1]) if plays else me.confirm("Pass")
    assert page.request.get(f"{page.url}/review?analysis").status >= 400
    me.sees("#status", "Your turn")
    look(page)
    me.confirm("No play is left", "I agree")
    me.sees("#toast", "The computer can still move")
    forgive(page, "422")
    me.confirm("Resign")
    press(page, "Review", "link")
    expect(page.locator("#totals")).to_contain_text("Points given up", timeout=COMPILING)
    page.locator("#turns li", has_text="Ann").first.click()
    page.locator("#options button").first.click()
    expect(page.locator("#options button").first).to_have_attribute("aria-pressed", "true")
    look(page)


def test_the_viewer_shows_a_better_play_on_the_board(page):
    with page.expect_navigation():
        choose_file(
            page.locator('form[action="/records"] input[type="file"]'), SAMPLES / "short-game.gcg"
        )
    expect(page.locator("#totals")).to_contain_text("Ann Able", timeout=COMPILING)
    page.keyboard.press("Home")
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    expect(page.locator("#advice")).to_contain_text(re.compile(r"mistake, which gives up \d"))
    page.set_viewport_size({"width": 360, "height": 640})
    page.evaluate("scrollTo(0, 0)")
    in_view(page, "#board", ".of-rows", ".of-columns", ".moves", "#advice", ".option")
    look(page)
    page.locator("#options button").first.click()
    assert page.locator(".square .new").count() > 1
    expect(page.get_by_role("img", name="The chance of winning through the game")).to_be_visible()
