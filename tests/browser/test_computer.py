import re

from playwright.sync_api import expect

from tests.browser.player import Player, in_view
from tests.browser.steps import choose_file, forgive, look, press
from tests.engine.positions import played
from tests.support import SAMPLES
from tilehall import Engine, Game, Rules, write_gcg
from tilehall.analysis.review.situations import situations
from tilehall.notation import gcg
from tilehall.rules.replay import Replay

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


def test_many_records_lead_to_an_ending_whose_best_line_and_other_plays_are_tried(page, tmp_path):
    game = Game.start(["Ann", "Bo"], Rules.preset("club"), tiles="JUMPSETRAINEDO")
    write_gcg(game.play("8G ET").accept().resign(1), short := tmp_path / "short.gcg")
    ending = played(Engine(), 11, lambda _: False).renamed(("Cy", "Di"))
    record = ending.record()
    last = [each.step for each in situations(Replay(record)) if not each.bag]
    hidden = [turn._replace(rack="") for turn in record.turns]
    (whole := tmp_path / "whole.gcg").write_bytes(gcg.write(record._replace(turns=tuple(hidden))))
    choose_file(page.locator('form[action="/records"] input[type="file"]'), [short, whole])
    expect(page.locator("#players")).to_contain_text("Di", timeout=COMPILING)
    look(page)
    press(page, "Cy", "link")
    expect(page.locator("#turning-point")).to_contain_text("The game turned on")
    page.locator("#turns li").nth(last[0]).click()
    expect(page.locator("#options button").first).to_contain_text("exactly", timeout=COMPILING)
    page.locator("#options button").first.click()
    tiles = page.locator(".square .tile").count()
    press(page, "Next")
    expect(page.locator("#line button").nth(1)).to_have_attribute("aria-pressed", "true")
    assert page.locator(".square .tile").count() > tiles

    page.locator("#turns li").first.click()
    page.get_by_text("Try a play of your own").click()
    page.get_by_label("Rack", exact=True).fill("aeinrst")
    for typed, answer in (("8H QI", "does not hold QI"), ("8G AT", "A large mistake")):
        page.get_by_label("Type it").fill(typed)
        page.keyboard.press("Enter")
        expect(page.locator("#tried")).to_contain_text(answer)
    look(page)
