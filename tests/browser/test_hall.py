"""A day at real boards, with phones, a helper and the wall."""

import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.steps import choose_file, forgive, go, look, press, says
from tests.support import ELSEWHERE
from tilehall import Rules
from tilehall.actions import events, floor, players, rounds
from tilehall.actions.words import WordsChoice
from tilehall.formats import gcg
from tilehall.rules.replay import Replay
from tilehall.tournament.messages import Reported


@pytest.fixture
def hall(page, visit, device, server):
    """Opens an event to the hall, and gives phones: a player's own, or one at any address."""
    origin = f"http://{ELSEWHERE}:{server.port}"

    def hall(day):
        visit(day, "hall")
        press(page, "Open to the hall")
        expect(page.get_by_role("button", name="Close to the hall")).to_be_visible()

        def phone(name=None, at="/", width=360, **options):
            phone = device(origin, width, has_touch=True, **options)
            phone.goto(origin + (f"/me/{day.code(name)}" if name else at))
            return phone

        phone.lists = f"/hall/{page.url.split('/')[-2]}"
        return phone

    return hall


@pytest.fixture
def playing(day):
    day = day()
    day.pair("Ann Bo", "Cy Di")
    return day


@pytest.fixture
def clocked(playing):
    events.change_rules(playing.file, Rules.preset("club"))
    events.choose_words(playing.file, WordsChoice("open"))
    return playing


def shows(page, text):
    expect(page.locator("main")).to_contain_text(text, use_inner_text=True)


def fill_slip(phone, mine, theirs, link="Fill in the result slip"):
    press(phone, link, "link")
    phone.locator("[name=score0]").fill(mine)
    phone.locator("[name=score1]").fill(theirs)


def test_a_round_through_a_dispute_and_a_phone_that_goes_offline(page, day, hall):
    day = day()
    phone = hall(day)
    ann, wall = phone("Ann"), phone(at=f"{phone.lists}/wall", width=1920)
    bo = phone()
    bo.get_by_label("Your code").fill(day.code("Bo").lower())
    press(bo, "Join")
    shows(bo, "Your table will appear here")
    shows(wall, "Welcome")

    day.pair("Ann Bo", "Cy Di")
    shows(ann, "against Bo")
    shows(wall, "Find your table for round 1")
    fill_slip(ann, "350", "300")
    press(ann, "Send the slip")
    shows(ann, "Waiting for Bo")
    shows(page, "waiting for confirmation")
    press(bo, "That is wrong")
    shows(page, "Table 1 is disputed")
    shows(ann, "the desk has been told")

    # The slip gets through, but its answer is lost; then the phone is off the network altogether.
    fill_slip(bo, "320", "350", "New slip")
    bo.route("**/slip", lambda route: (route.fetch(), route.abort()), times=1)
    with bo.expect_event("requestfailed"):
        press(bo, "Send the slip")
    bo.context.set_offline(True)
    expect(bo.locator("#outbox")).to_contain_text("kept on this phone")
    press(bo, "Send the slip")
    shows(page, "Bo says Ann 350, Bo 320")
    bo.context.set_offline(False)
    shows(bo, "You sent this")
    forgive(bo, "net::ERR_")
    sent = [fact for entry in day.event.log for fact in entry.facts if isinstance(fact, Reported)]
    assert [slip.scores for slip in sent] == [(350, 300), (350, 320)]

    press(ann, "That is right")
    shows(bo, "once an official accepts it")
    shows(page, "Both agree")
    assert day.totals["Ann"] == 0
    page.keyboard.press("a")
    says(page, "Ann 350, Bo 320")
    shows(ann, "beat Bo (320)")
    shows(bo, "Your rank is 2")

    page.get_by_label("Announcement").fill("Tea is <b>ready</b>")
    press(page, "Announce")
    shows(ann, "Tea is <b>ready</b>")
    shows(wall, "Tea is <b>ready</b>")
    press(wall, "Next page")
    expect(wall.locator("#wall_standings li").first).to_have_text("1 Ann 350 points")


def test_a_slip_made_offline_outlives_its_page(playing, hall):
    ann = hall(playing)("Ann")
    home = ann.url
    fill_slip(ann, "350", "300")
    ann.wait_for_load_state()
    ann.context.set_offline(True)
    press(ann, "Send the slip")
    expect(ann.locator("#outbox")).to_be_visible()
    ann.goto("about:blank")
    ann.context.set_offline(False)
    assert playing.event.missing[0].stage == "playing"
    ann.goto(home)
    shows(ann, "Waiting for Bo")
    forgive(ann, "net::ERR_")


def test_signing_up_checking_in_and_losing_a_link(page, day, hall):
    day = day("Ann Bo")
    players.check_in(day.file, False)
    phone = hall(day)
    ann = phone("Ann")
    press(ann, "I am here")
    shows(ann, "You are checked in")
    press(page, "Open entries")
    says(page, "Entries are open")

    def sign_up(name):
        newcomer = phone()
        press(newcomer, "Sign up", "link")
        newcomer.get_by_label("Your name").fill(name)
        press(newcomer, "Sign up")
        shows(newcomer, "Once the desk admits you")
        return newcomer

    eve, bo, troll = map(sign_up, ("Eve", "bo", "Troll"))
    assert list(day.totals) == ["Ann"]
    look(page)
    press(page, "Admit Eve")
    shows(eve, "You are checked in")
    press(page, "This is Bo's phone")
    shows(bo, "You are checked in")
    press(page, "Turn down Troll")
    shows(troll, "has not admitted")
    assert list(day.totals) == ["Ann", "Bo", "Eve"]

    floor.relink(day.file, day["Bo"])
    shows(bo, "That code opens nothing")
    forgive(bo, "404")


def test_a_helper_enters_results_until_the_link_is_revoked(page, playing, hall):
    phone = hall(playing)
    page.get_by_label("Who or where").fill("Hal")
    press(page, "Add a helper")
    page.locator("#links summary").click()
    helper = phone(at=page.get_by_role("link", name="Open it here").get_attribute("href"))
    helper.get_by_label("Table or name").focus()
    helper.keyboard.type("2\n310\n290\n")
    says(helper, "Cy 310, Di 290")
    expect(helper.get_by_role("button", name="Undo")).to_have_count(0)
    press(page, "Revoke Hal")
    shows(helper, "That code opens nothing")
    forgive(helper, "404")


def test_the_clock_keeps_time_through_a_reload_and_its_penalty_reaches_the_slip(clocked, hall):
    ann = hall(clocked)("Ann")
    ann.clock.install(time=0)
    ann.clock.pause_at(10)
    press(ann, "Clock", "link")
    near, far = (ann.locator(f'.half[data-side="{side}"]') for side in (0, 1))
    far.tap()
    ann.clock.fast_forward("10:00")
    near.tap()
    ann.clock.fast_forward("00:05")
    expect(far).to_contain_text("15 s to challenge or hold")
    press(ann.locator(".controls"), "Hold")
    ann.clock.fast_forward("00:55")
    expect(far).to_contain_text("24:00 Holding")
    press(ann.locator(".controls"), "Challenge")
    ann.clock.fast_forward("05:00")
    expect(far).to_contain_text("24:00 Stopped for a challenge")
    far.tap()
    ann.clock.fast_forward("08:00")
    ann.reload()
    ann.context.set_offline(True)
    ann.clock.fast_forward("08:01")
    expect(near).to_contain_text("+1:01")
    ann.context.set_offline(False)
    forgive(ann, "net::ERR_")
    press(ann.locator(".controls"), "Stop")
    expect(ann.locator("#costs")).to_contain_text("1:01 over, loses 20 points")
    fill_slip(ann, "400", "390", "fill in the slip")
    expect(ann.locator("#sums")).to_have_text("Ann: 400 - 20 for time = 380\nBo: 390")


def test_a_scoresheet_is_scored_corrected_and_fills_in_the_slip(page, playing, hall):
    phone = hall(playing)
    ann = phone("Ann")
    press(ann, "Scoresheet", "link")
    totals = ann.locator(".sides .points")

    def lay(square, word, announced=""):
        ann.get_by_label("Starts at").fill(square)
        ann.get_by_label("The whole word").fill(word)
        ann.get_by_label("Score announced").fill(announced)

    ann.get_by_text("Lay the word").click()
    ann.locator('[data-square="108"]').tap()
    ann.get_by_label("The whole word").fill("jumps")
    shows(ann, "It scores 48")
    press(ann, "Add")
    expect(totals).to_have_text(["48", "0"])
    press(ann, "1. Ann")
    press(ann, "S is a blank")
    shows(ann, "It scores 46")
    press(ann, "Save")
    expect(totals).to_have_text(["46", "0"])
    lay("9F", "AIX", announced="30")
    press(ann, "Add")
    expect(totals).to_have_text(["46", "30"])
    lay("A1", "ZA")
    press(ann, "Add")
    expect(ann.locator("#turn .answer")).to_contain_text("must touch")
    lay("", "", announced="2121")
    press(ann, "Add")
    expect(ann.locator("#turn .answer")).to_contain_text("from 0 to 999")
    lay("", "", announced="20+1")
    press(ann, "Add")
    expect(totals).to_have_text(["67", "30"])
    press(ann, "This play was challenged")
    ann.get_by_label("Was this play challenged?").select_option("off")
    press(ann, "Save")
    expect(totals).to_have_text(["46", "30"])

    ann.reload()
    ann.context.set_offline(True)
    ann.get_by_label("Score announced").fill("12")
    press(ann, "Add")
    ann.context.set_offline(False)
    expect(totals).to_have_text(["46", "42"])
    forgive(ann, "net::ERR_")
    press(ann, "1. Ann")
    ann.get_by_label("Score announced").fill("47")
    press(ann, "Save")
    expect(totals).to_have_text(["47", "42"])
    assert "which scores" not in ann.locator("main").inner_text()

    ann.get_by_text("The game is over").click()
    ann.get_by_label("Bo's tiles").fill("qi")
    press(ann, "Add it up")
    shows(ann, "Bo announced 30 for 9F AIX, which scores 28")
    look(ann)
    press(ann, "We agree on 46")
    expect(ann.locator("#sum tr").last).to_have_text("Final score5731")
    with ann.expect_download() as saved:
        press(ann, "Save as GCG")
    replay = Replay(gcg.read(saved.value.path().read_bytes()))
    assert (replay.totals, replay.scores, replay.bad_totals) == ([57, 31], (57, 29), [])

    press(ann, "My round", "link")
    press(ann, "Fill in the result slip", "link")
    expect(ann.locator("#sums")).to_have_text("Ann: 46 + 11 = 57\nBo: 42 - 11 = 31")
    press(ann, "Send the slip")
    press(page, "Accept anyway")
    says(page, "Ann 57, Bo 31")
    assert "9F AIX +30 30" in playing.event.round().at(1).outcome.record


def challenge(phone, words):
    phone.get_by_label("Challenger").fill(words)
    press(phone, "Show my opponent")
    press(phone, "Yes,")


def test_a_tables_challenge_shows_to_the_opponent_and_the_desk(page, clocked, hall):
    phone = hall(clocked)
    ann, bo, stranger = phone("Ann"), phone("Bo"), phone(at="/judge")
    ann.clock.install()
    press(ann, "Word judge", "link")
    challenge(ann, "qi, zzx")
    shows(ann, "not acceptable")
    shows(ann, "By the open word list")
    shows(bo, "QI, ZZX challenged: the play comes off")
    shows(page, "table 1: QI, ZZX")
    look(ann)
    ann.clock.fast_forward("00:16")
    expect(ann.get_by_label("Challenger")).to_have_value("")
    assert "ZZX" not in ann.content()
    shows(stranger, "closed during a round")
    forgive(stranger, "422")


def test_by_the_book_the_judge_calls_an_official(page, playing, hall):
    phone = hall(playing)
    ann, bo = phone("Ann"), phone("Bo")
    press(ann, "Word judge", "link")
    challenge(ann, "qi")
    shows(ann, "An official is coming")
    press(page, "Every word is good")
    shows(ann, "The play is acceptable")
    shows(bo, "QI challenged: the play stands")
    press(bo, "Call the director")
    shows(bo, "on the way")
    go(page, "Standings")
    shows(page, "Waiting for the desk: 1 call")
    go(page, "Hall")
    press(page, "Done")
    expect(bo.get_by_role("button", name="Call the director")).to_be_visible()


def test_the_tools_work_with_no_event(page, tmp_path):
    press(page, "Word judge", "link")
    (words := tmp_path / "Ours.txt").write_text("ZZX\nCAT\n")
    choose_file(page.locator("[type=file]"), words)
    says(page, "judged by Ours")
    challenge(page, "zzx")
    shows(page, "The play is acceptable")
    press(page, "Back", "link")
    press(page, "Scoresheet", "link")
    page.get_by_label("Score announced").click()
    page.keyboard.type("24\n31\n10\n", delay=30)
    expect(page.locator(".sides .points")).to_have_text(["34", "31"])
    press(page, "Clock", "link")
    expect(page.locator(".face")).to_have_text(["25:00", "25:00"])


def test_the_wall_pages_a_long_list_and_misses_nobody(day, hall):
    names = [f"Name{number}" for number in range(151)]
    day = day(" ".join(names))
    day.pair()
    phone = hall(day)
    wall = phone(at="/join", width=1920)
    wall.clock.install()
    press(wall, "The wall", "link")
    shows(wall, "page 1 of")
    pages = int(re.search(r"of (\d+)", wall.locator("#wall_pairings small").inner_text())[1])
    seen = []
    for _ in range(pages):
        seen += wall.locator("#wall_pairings li:visible span").all_inner_texts()
        expect(wall.locator("#wall_pairings li:visible").last).to_be_in_viewport(ratio=0.99)
        wall.clock.fast_forward("00:10")
    assert (pages > 1, seen) == (True, sorted(names))


def test_the_prize_giving_draws_tied_names_on_the_wall(page, day, hall):
    day = day(rounds=1)
    day.play("Ann 400 Bo 300", "Cy 300 Di 100")
    phone = hall(day)
    wall = phone(at=f"{phone.lists}/wall", width=1920)
    go(page, "Prizes")
    press(page, "Begin the prize-giving")
    shows(wall, "Tied for 3rd place: Bo and Cy")
    assert day.winners == ["Ann", None, None]
    press(page, "Draw the name for 3rd place")
    expect(wall.locator("body")).to_have_attribute("data-drawing", "")
    expect(wall.locator(".winner span")).to_be_visible()
    expect(wall.locator(".award .winner")).to_have_text(day.winners[2])
    look(wall)
    press(page, "Show 2nd place")
    press(page, "Show 1st place")
    expect(wall.locator(".award .winner")).to_have_text("Ann")


@pytest.mark.parametrize(("scheme", "width"), [("light", 360), ("dark", 1920)])
def test_every_page_for_the_hall_is_accessible_and_fits(page, clocked, hall, scheme, width):
    day = clocked
    players.rename(day.file, day["Bo"], "Bo Wolfeschlegelsteinhausenbergerdorff-Featherstonehaugh")
    rounds.press_timer(day.file, 1, "start")
    day.result("Cy 300 Di 200")
    floor.open_entries(day.file, True)
    floor.announce(day.file, "Tea is ready")
    for job in ("helper", "station"):
        floor.invite(day.file, job, "Hal")
    day.slip("Bo 300 Ann 280")
    day.slip("Ann 290 Bo 300")
    helper, station = (guest.code for guest in day.event.floor.guests.values())
    phones = hall(day)
    phone = phones(width=width, color_scheme=scheme)
    me, lists = f"/me/{day.code('Ann')}", phones.lists
    table = [f"{me}/1/{day['Bo']}/{tool}" for tool in ("slip", "clock", "sheet", "judge")]
    public = [f"{lists}{each}" for each in ("", "?show=standings", "/sign-up", "/wall")]
    for path in ("/join", me, *table, *public, f"/helper/{helper}", f"/station/{station}"):
        phone.goto(urljoin(phone.url, path))
        phone.evaluate("document.querySelectorAll('main > * details').forEach(d => d.open = true)")
        look(phone)
    page.set_viewport_size({"width": width, "height": 800})
    page.emulate_media(color_scheme=scheme)
    page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
    look(page)
