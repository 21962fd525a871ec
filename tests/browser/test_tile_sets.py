"""Tiles of several letters, and letters beyond A to Z, with a keyboard and with a finger."""

from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.steps import choose_file, look, press, says, shows
from tilehall import Game, Rules
from tilehall.play.game_registry import GameRegistry
from tilehall.rules.sitting import Sitting
from tilehall.store.event_catalog import EventCatalog
from tilehall.store.games import Setup

WORDS = {"name": "mots.txt", "mimeType": "text/plain", "buffer": "cel·la\nany\ncaça\nkiwi".encode()}


def test_a_catalan_day_at_the_desk_on_a_phone_and_on_screen(playing, page, visit, hall, server):
    rules = Rules.preset("library", tile_set="catalan")
    game = Game.start(["Cy", "Di"], rules, tiles="CE[L·L]AL?N" + "AEIOUST" * 3)
    seats = Setup(1, (playing["Cy"], playing["Di"]))
    code = GameRegistry(EventCatalog()).create(playing.file.path, seats, Sitting(game)).shared_code

    visit(playing, "settings")
    page.locator("#tile-set summary").click()
    page.locator("[name=tile_set]").select_option("catalan")
    press(page, "Save the tile set")
    says(page, "Catalan tiles")
    expect(page.locator("[name=book]")).to_have_value("a Catalan dictionary")
    expect(page.get_by_text("The open word list")).to_have_count(0)
    page.get_by_label("Your own word list").check()
    choose_file(page.locator("[name=word_list]"), WORDS)
    press(page, "Save the words")
    says(page, "1 word with letters that the Catalan tiles lack")

    phone = hall(playing)("Ann")
    table = f"{phone.url}/1/{playing['Bo']}"
    phone.goto(f"{table}/judge")
    phone.locator("[name=words]").press_sequentially("caa")
    phone.keyboard.press("ArrowLeft")
    phone.get_by_role("button", name="Ç").tap()
    press(phone, "Show my opponent")
    press(phone, "Yes, judge them")
    shows(phone, "The play is acceptable")

    phone.goto(f"{table}/sheet")
    phone.get_by_text("Lay the word").tap()
    phone.locator("[name=square]").fill("8H")
    phone.locator("[name=word]").fill("a")
    phone.locator("#lay").get_by_role("button", name="NY", exact=True).tap()
    shows(phone, "It scores 22.")
    phone.get_by_role("button", name="NY is a blank").tap()
    shows(phone, "It scores 2.")
    look(phone)
    press(phone, "Add")
    phone.locator("#lines button").first.tap()
    expect(phone.get_by_role("button", name="NY is a blank")).to_have_attribute(
        "aria-pressed", "true"
    )

    phone.goto(f"{table}/slip")
    phone.locator("[name=score0]").fill("300")
    phone.locator("[name=score1]").fill("300")
    phone.locator("[name=ending]").select_option("out0")
    for face in ("L·L", "Ç"):
        phone.get_by_role("button", name=face).first.tap()
    shows(phone, "Ann: 300 + 20 = 320")

    page.goto(f"{server.origin}/play/{code}")
    player = Player(page)
    press(page, "Start, and show")
    expect(page.locator("#rack").get_by_role("button", name="L·L")).to_be_visible()
    player.sees("#unseen", "LLL MMM NNNNN [NY]")
    player.square(7, 7).click()
    page.keyboard.type("cel.la")
    player.sees("#preview", "CEL·LA: 28")
    page.keyboard.type("ny")
    player.sees("#preview", "CEL·LANY: 28")
    page.keyboard.press("Backspace")
    page.locator("#board").dispatch_event("keydown", {"key": "ç", "altKey": True})  # on a Mac
    player.sees("#preview", "CEL·LAÇ: 28")
    page.keyboard.press("Backspace")
    page.locator("#rack").get_by_role("button", name="Blank").click()
    page.get_by_role("dialog").get_by_role("button", name="QU").click()
    player.sees("#preview", "CEL·LAQU: 28")


def test_a_list_of_ones_own_and_its_keys_follow_the_chosen_set(page, server):
    press(page, "More players or other rules", "link")
    page.wait_for_load_state()
    page.get_by_label("Your own word list").check()
    page.locator("[name=tile_set]").select_option("catalan")
    expect(page.locator("[name=book]")).to_have_value("a Catalan dictionary")
    expect(page.get_by_label("Your own word list")).to_be_checked()

    page.goto(f"{server.origin}/judge")
    page.locator("[name=tile_set]").select_option("catalan")
    choose_file(page.locator("[name=file]"), WORDS)
    expect(page.get_by_role("button", name="L·L")).to_be_visible()
    page.wait_for_load_state()
    press(page, "Use the open list")
    expect(page.get_by_role("button", name="L·L")).to_have_count(0)
