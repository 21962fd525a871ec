"""Result slips, from the phones to the desk."""

from urllib.parse import urljoin

from playwright.sync_api import expect

from tests.browser.steps import fill_slip, forgive, look, press, says, shows
from tilehall.event.hall.actions import desk as hall_actions
from tilehall.event.hall.actions import phones
from tilehall.event.hall.facts import Reported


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
    assert playing.event.rounds.missing[0].stage == "playing"
    ann.goto(home)
    shows(ann, "Waiting for Bo")
    forgive(ann, "net::ERR_")


def test_a_slip_outlasts_a_restart_a_missing_stick_and_a_new_code(page, playing, hall, server):
    ann = hall(playing)("Ann")
    ann.wait_for_load_state()
    page.request.post(f"{server.origin}/quit")
    server.process.communicate()
    fill_slip(ann, "350", "300")
    press(ann, "Send the slip")
    expect(ann.locator("#outbox")).to_contain_text("once the connection is back")

    hall_actions.relink(playing.file, playing["Ann"])
    new_link = f"/me/{playing.code('Ann')}"
    away = playing.file.path.rename(playing.file.path.with_suffix(".away"))
    server.arguments = ["serve", "--hall"]
    server.start()
    expect(ann.locator("#outbox")).to_contain_text("cannot take it yet")
    look(ann)
    away.rename(playing.file.path)
    with server.director() as desk:
        opened = desk.post("/open", data={"path": str(playing.file.path)}).json()["goto"]
        desk.post("/hall", data={"open": True, "event": opened.split("/")[2]})
    ann.goto(urljoin(ann.url, new_link))
    shows(ann, "Waiting for Bo")
    expect(ann.locator("#outbox")).to_be_hidden()
    assert playing.event.rounds.get().at(1).messages == 1
    for each in (ann, page):
        forgive(each, "Failed to load")


def test_a_call_that_goes_late_leaves_the_scoresheet_as_it_is(playing, hall):
    ann = hall(playing)("Ann")
    ann.route("**/call", lambda route: route.abort())
    press(ann, "Call the director")
    press(ann, "Scoresheet", "link")
    ann.get_by_label("Score announced").fill("24")
    ann.unroute("**/call")
    says(ann, "The director has been called")
    with ann.expect_response("**/sheet"):
        press(ann, "Add")
    expect(ann.locator(".sides .points")).to_have_text(["24", "0"])
    expect(ann.locator("#sheet")).to_be_visible()
    forgive(ann, "net::ERR_")


def test_a_declined_slip_says_why_until_the_player_has_seen_it(playing, hall):
    ann = hall(playing)("Ann")
    fill_slip(ann, "350", "3oo")
    press(ann, "Send the slip")
    expect(ann.locator("#slip .answer")).to_contain_text("is not a score")
    ann.context.set_offline(True)
    ann.locator("[name=score1]").fill("300")
    press(ann, "Send the slip")
    playing.result("Ann 300 Bo 350")
    ann.context.set_offline(False)
    expect(ann.locator("#outbox")).to_contain_text("was not taken. The desk already has a result")
    ann.reload()
    press(ann.locator("#outbox"), "OK")
    expect(ann.locator("#outbox")).to_be_hidden()
    forgive(ann, "Failed to load")


def test_a_second_tap_does_not_act_on_what_took_the_place_of_the_first(page, playing, hall):
    hall_actions.open_entries(playing.file, True)
    for name, (caller, other) in (("Eve", ("Ann", "Bo")), ("Fay", ("Cy", "Di"))):
        phones.sign_up(playing.file, name, "", name)
        phones.challenge(playing.file, 1, (playing[caller], playing[other]), ("QI",), None, name)
    hall(playing)
    # The second tap comes as soon as the page has changed, however slow this machine is.
    tap_twice = """(button) => new Promise((done) => {
        const { x, y } = button.getBoundingClientRect();
        new MutationObserver((_, observer) => {
          if (button.isConnected) return;
          observer.disconnect();
          document.elementFromPoint(x + 9, y + 9).click();
          done();
        }).observe(document.body, { childList: true, subtree: true });
        button.click();
    })"""
    for name in ("Admit Eve", "Every word is good"):
        button = page.get_by_role("button", name=name).first
        button.click(trial=True)
        button.evaluate(tap_twice)
    press(page, "Turn down Fay")
    says(page, "turned down")
    assert [call.good for call in playing.event.hall.calls.values()] == [True, None]


def test_the_key_that_accepts_a_slip_does_not_take_the_next_unseen(page, playing, hall):
    for slip in ("Ann 350 Bo 300", "Bo 300 Ann 350", "Cy 310 Di 290", "Di 290 Cy 310"):
        playing.slip(slip)
    hall(playing)
    page.evaluate("""() => {
        const press = () =>
          document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "a", bubbles: true }));
        new MutationObserver(press).observe(document.querySelector(".slips"), { childList: true });
    }""")
    playing.result("Ann 350 Bo 300")  # by a helper, just as the director reaches for the key
    shows(page, "1 table with no result")
    press(page, "Open entries")
    says(page, "Entries are open")
    assert [game.table for game in playing.event.rounds.missing] == [2]


def test_the_leftover_tiles_panel_closes_for_the_next_slip(page, visit, playing):
    visit(playing, "rounds/1")
    page.get_by_label("Table or name").press_sequentially("1\n300\n280")
    page.get_by_text("or a resignation").click()
    page.get_by_label("How did the game end?").select_option("out0")
    page.locator("[name=rack1]").press_sequentially("Q\n")
    says(page, "Ann 310, Bo 270")
    page.keyboard.type("2\n310\n290\n")
    says(page, "Cy 310, Di 290")
