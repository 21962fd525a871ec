import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player, in_view
from tests.browser.steps import choose_file, forgive, go, look, press, says
from tests.plays import stacked
from tests.support import ELSEWHERE, SAMPLES
from tilehall import Game, Rules, read_gcg
from tilehall.play.game_registry import GameRegistry
from tilehall.rules.sitting import Sitting
from tilehall.store.event_catalog import EventCatalog
from tilehall.store.games import Setup
from tilehall.words.dictionary import OPEN_LIST


@pytest.fixture
def codes(home):
    """A club game whose bag is known. Ask for this before the server, which then finds it."""
    game = Game.start(["Ann", "Bo"], Rules.preset("club"), tiles=stacked("JUMPSET?AINQVW"))
    room = GameRegistry(EventCatalog())
    return room.create(room.friendly_file(), Setup(dictionary=OPEN_LIST), Sitting(game)).codes


@pytest.fixture
def phone(device, server):
    def phone(code):
        origin = f"http://{ELSEWHERE}:{server.port}"
        page = device(origin, 360, has_touch=True, is_mobile=True, color_scheme="dark")
        page.goto(f"{origin}/join")
        page.get_by_label("Your code").fill(code.lower())
        with page.expect_navigation():
            press(page, "Join")
        return Player(page, touch=True)

    return phone


def open_to_the_hall(page):
    press(page, "Open to the hall")
    expect(page.locator("#toast")).to_contain_text("is open to the hall")


@pytest.fixture
def sitting(codes, page, phone, server):
    page.goto(f"{server.origin}/games/{codes[()]}")
    open_to_the_hall(page)
    look(page)
    press(page, "Play as Ann", "link")
    ann, bo = Player(page), phone(codes[1,])
    look(bo.page)
    for each in (ann, bo):
        press(each.page, "I am ready")
    ann.sees("#status", "Your turn")
    return ann, bo


def test_a_whole_game_between_a_laptop_and_a_phone(codes, sitting, server, device):
    ann, bo = sitting
    watcher = device()
    watcher.goto(f"{server.origin}/play/{codes[()]}")

    ann.play("8D JUMPT")
    expect(ann.page.locator(".face-down")).to_have_count(5)
    press(bo.page, "Hold")
    ann.sees("#status", "on hold")
    server.kill()
    expect(bo.page.locator("#offline")).to_be_visible()
    server.start()
    for page in (ann.page, bo.page, watcher):
        expect(page.locator("#offline")).to_be_hidden(timeout=15_000)
        forgive(page, "net::ERR_")
    bo.confirm("Challenge")
    ann.sees("#verdict", "JUMPT challenged: the play comes off, by the open word list")
    expect(watcher.locator(".square .tile")).to_have_count(0)

    press(bo.page, "Exchange")
    for letter in "QVW":
        bo.page.locator(".picking label", has_text=letter).tap()
    bo.page.get_by_role("dialog").get_by_role("button", name="Exchange").tap()
    ann.sees("#turns", "exchanged 3 tiles")
    ann.play("8D JUMPS")
    bo.play("G8 .AINt")
    expect(ann.page.locator(".square .blank.last")).to_have_text("T")
    look(ann.page), look(bo.page)
    ann.confirm("Challenge")
    bo.sees("#verdict", "PAINT challenged: the play stands")
    bo.sees("#turns", "lost a turn")

    mover, waiter = bo, ann
    while "gone out" not in waiter.page.locator("#status").inner_text():
        mover.play()
        mover, waiter = waiter, mover
    press(mover.page, "Accept")
    for page in (ann.page, bo.page, watcher):
        expect(page.locator("#sum")).to_contain_text("Leftover tiles")
    expect(watcher.locator("#rack .tile")).to_have_count(0)
    look(bo.page)

    with ann.page.expect_download() as saved:
        press(ann.page, "Save as GCG", "link")
    scores = tuple(map(int, bo.page.locator("#sides .points").all_inner_texts()))
    game = read_gcg(saved.value.path())
    assert (game.scores, game.over, len(game.board.tiles) > 92) == (scores, True, True)

    press(watcher, "Review", "link")
    press(watcher, "Start")
    press(watcher, "Next")
    expect(watcher.locator("#status")).to_have_text("Ann: 8D JUMPT, for 48.")
    press(ann.page, "Rematch")
    press(bo.page, "Join the rematch")
    bo.sees("#status", "Waiting for Ann and Bo")


def test_tiles_are_dragged_tapped_reordered_shuffled_and_recalled(codes, sitting):
    ann, bo = sitting
    rack = ann.page.locator("#rack > *")
    rack.nth(0).drag_to(rack.nth(3))
    assert ann.rack == "UMPJSET"
    rack.nth(0).drag_to(ann.square(0, 0))
    ann.sees("#preview", "must cover the centre")
    ann.square(0, 0).drag_to(ann.square(7, 7))
    rack.nth(2).click()
    ann.square(7, 8).click()
    ann.sees("#submit", "Play for 8")
    ann.square(7, 8).click()
    assert ann.rack == "MPJSET"
    press(ann.page, "Recall")
    orders = {(press(ann.page, "Shuffle"), ann.rack)[1] for _ in range(4)}
    assert len(orders) > 1
    assert {"".join(sorted(order)) for order in orders} == {"EJMPSTU"}
    ann.page.keyboard.type("jumx")
    ann.page.keyboard.press("Backspace")
    ann.sees("#preview", "JU: 18")
    arranged = ann.rack
    ann.page.reload()
    ann.sees("#preview", "JU: 18")
    assert ann.rack == arranged

    touch = bo.page.context.new_cdp_session(bo.page)
    boxes = [bo.page.locator("#rack > *").nth(1).bounding_box(), bo.square(3, 3).bounding_box()]
    start, end = ([{"x": box["x"] + 9, "y": box["y"] + 9}] for box in boxes)
    for kind, points in (("touchStart", start), ("touchMove", end), ("touchEnd", [])):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(bo.square(3, 3)).to_have_text("A1")


def test_a_connection_that_dies_silently_is_noticed_and_caught_up(codes, sitting):
    ann, bo = sitting
    bo.page.add_init_script(
        """const Real = EventSource;
        window.EventSource = class extends Real {
          set onmessage(heard) { super.onmessage = (event) => window.deaf || heard(event); }
        };"""
    )
    bo.page.reload()
    bo.sees("#status", "Ann to play")
    bo.page.evaluate("window.deaf = true")
    ann.play("8D JUMPS")
    expect(bo.page.locator("#offline")).to_be_visible(timeout=15_000)
    bo.page.evaluate("window.deaf = false")
    bo.sees("#turns", "8D JUMPS")
    expect(bo.page.locator("#offline")).to_be_hidden()
    expect(bo.page.locator("#sides .time").last).to_have_text(re.compile(r"24:[345]\d"))


def test_two_clicks_start_a_game_on_one_screen_with_racks_hidden_between_turns(page):
    press(page, "On this screen")
    press(page, "Start, and show")
    player = Player(page)
    expect(page.locator("#rack button")).to_have_count(7)
    player.play()
    expect(page.locator("#rack .tile")).to_have_count(0)
    page.reload()
    press(page, "Show Player")
    expect(page.locator("#rack button")).to_have_count(7)
    press(page, "Challenge")
    expect(page.locator("#rack")).to_be_hidden()
    press(page, "Cancel")
    expect(page.locator("#rack")).to_be_visible()
    player.confirm("Pass")
    player.sees("#turns", "passed")
    player.confirm("Resign")
    player.sees("#status", "resigned")


def test_buttons_keep_their_places_and_a_question_that_is_cancelled_changes_nothing(codes, sitting):
    ann, bo = sitting
    ann.play("8D JUMPS")
    bo.sees("#turns", "JUMPS")
    bo.lay("G8 .AIN")
    bo.sees("#submit", "Play for")
    press(bo.page, "Challenge")
    press(bo.page, "Cancel")
    expect(bo.page.locator(".square .new")).to_have_count(3)
    expect(bo.page.get_by_role("button", name="Hold")).to_be_visible()

    place = bo.page.locator("#submit").bounding_box()
    accept = bo.page.get_by_role("button", name="Accept")
    finger = accept.bounding_box()
    for _ in range(2):
        bo.page.touchscreen.tap(finger["x"] + finger["width"] / 2, finger["y"] + 20)
        expect(accept).to_be_hidden()
    assert bo.page.locator("#submit").bounding_box() == place

    press(bo.page, "Recall")
    bo.confirm("Exchange")
    bo.sees("#dialog", "Choose at least one tile")
    press(bo.page, "Cancel")
    expect(ann.page.locator("#turns li")).to_have_count(1)
    for width, height in ((844, 390), (640, 320)):
        bo.page.set_viewport_size({"width": width, "height": height})
        bo.page.evaluate("scrollTo(0, 0)")
        in_view(bo.page, "#board", "#rack", "#submit", "#sides")


def test_a_revoked_code_says_so_and_the_new_one_works_at_once(codes, sitting, server, phone):
    ann, bo = sitting
    deaf = phone(codes[1,])
    deaf.page.route("**/stream", lambda route: route.abort())
    deaf.page.reload()
    ann.page.goto(f"{server.origin}/games/{codes[()]}")
    ann.page.locator("#seat-1").get_by_role("button", name="Revoke").click()
    says(ann.page, "There is a new code")
    for page in (bo.page, deaf.page):
        expect(page.get_by_text("This code is no longer in use")).to_be_visible()
        expect(page.locator("#offline")).to_be_hidden()
        expect(page.locator("#rack")).to_be_hidden()
        page.goto("about:blank")
        forgive(page, "Failed to load resource")
    phone(ann.page.locator("#seat-1 .code").inner_text()).sees("#status", "Ann to play")


def test_a_game_for_four_ends_within_a_phone_and_is_found_again(page):
    press(page, "More players", "link")
    for seat, name in enumerate(["Alexandria", "Bartholomew", "Christopher", "Wilhelmina"], 1):
        page.get_by_label(f"Side {seat}").fill(name)
    page.keyboard.press("Enter")
    press(page, "Start, and show")
    page.set_viewport_size({"width": 390, "height": 800})
    Player(page).confirm("No play is left", "We all agree")
    page.locator("#sum").scroll_into_view_if_needed()
    in_view(page, "#sum tbody tr:last-child td:last-child")
    look(page)
    press(page, "Tilehall start page", "link")
    press(page, "All games", "link")
    expect(page.locator("#games")).to_contain_text("Wilhelmina")
    look(page)


def test_options_and_an_imported_list_reach_the_game(page):
    press(page, "More players", "link")
    page.get_by_label("Side 3").fill("Cy")
    page.get_by_label("Minutes on each clock").fill("3")
    page.get_by_label("Your own word list").check()
    file = {"name": "Tiny.txt", "mimeType": "text/plain", "buffer": b"ZZZZZZZZ\nQQQQQQQQ"}
    choose_file(page.get_by_label("Word list file"), file)
    press(page, "On this screen")
    expect(page.locator("#sides .time")).to_have_text(["3:00"] * 3)
    press(page, "Start, and show")
    player = Player(page)
    expect(page.locator("#rack button")).to_have_count(7)
    player.play()
    player.confirm("Challenge")
    player.sees("#verdict", "comes off, by Tiny")


def test_any_record_opens_in_the_viewer(page):
    choose_file(page.get_by_label("its GCG file"), SAMPLES / "short-game.gcg")
    expect(page.locator("#turns")).to_contain_text("should be 80")
    look(page)
    page.keyboard.press("Home")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".square .tile")).to_have_count(5)


def test_the_director_sets_a_tables_rules_then_pauses_adds_time_and_rules(page, day, visit, phone):
    day = day("Ann Bo")
    day.pair("Ann Bo")
    visit(day, "settings")
    page.get_by_label("The open word list").check()
    page.get_by_role("textbox", name="Refuse").fill("qi")
    press(page, "Save the words")
    says(page, "the open word list, with QI refused")
    page.get_by_text("Rules of play").click()
    page.get_by_label("Minutes on each clock").fill("10")
    press(page, "Save the rules")
    says(page, "with changes")
    go(page, "Round 1")
    press(page, "Play on screen")
    open_to_the_hall(page)
    table = phone(page.locator("#seat-01 .code").inner_text())
    press(page, "Pause")
    table.sees("#status", "paused")
    page.get_by_label("For").first.select_option(label="Bo")
    press(page, "Add time")
    expect(table.page.locator("#sides .time")).to_have_text(["10:00", "15:00"])
    page.get_by_label("End it now").select_option(label="Ann forfeits")
    press(page, "End the game")
    press(page, "Yes, go ahead")
    table.sees("#status", "Ann forfeited. Bo wins.")
    press(page, "Back to the tables", "link")
    expect(page.locator("#table-1")).to_contain_text("forfeit")


def test_a_library_event_played_wholly_on_screen_reaches_its_prizes(page, day, visit, phone):
    day, totals = day(), dict.fromkeys(["Ann", "Bo", "Cy", "Di"], 0)
    visit(day, "players")
    for number in (1, 2):
        press(page, f"Draw round {number}")
        press(page, "Release the pairings")
        for table in (1, 2):
            press(page, f"Play on screen at table {table}")
            expect(page.locator(".code")).to_have_count(4)
            if (number, table) == (1, 1):
                open_to_the_hall(page)
            players = [phone(code) for code in page.locator(".code").all_inner_texts()[:2]]
            press(page, "Back to the tables", "link")
            for each in players:
                press(each.page, "I am ready")
            expect(players[0].page.locator("#rack button")).to_have_count(7)
            if "Your turn" not in players[0].page.locator("#status").inner_text():
                players.reverse()
            first, second = players
            first.play()
            second.confirm("Challenge")
            press(page, "Look the words up", "link")
            press(page, "Every word is good")
            press(page, "Yes, go ahead")
            first.sees("#verdict", "the play stands, by The Official")
            press(page, "Back to the tables", "link")
            first.play()
            second.play()
            for each in players:
                each.confirm("No play is left", "I agree")
            first.sees("#sum", "Final score")
            for side in first.page.locator("#sides li").all():
                name = side.locator(".who").inner_text().split()[0]
                totals[name] += int(side.locator(".points").inner_text())
            expect(page.locator(f"#table-{table}")).to_contain_text("Record")
            for each in players:
                each.page.goto("about:blank")
    assert day.totals == totals
    go(page, "Prizes")
    if page.get_by_role("button", name="Draw the names").count():
        press(page, "Draw the names")
    expect(page.locator("#prizes")).not_to_contain_text("Tied")
    winners = page.locator("#prizes h2").all_inner_texts()
    assert [totals[name] for name in winners] == sorted(totals.values(), reverse=True)[:3]
