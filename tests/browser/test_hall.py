"""Joining the hall as a player or a helper, and the look of its pages."""

from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.steps import forgive, look, press, says, shows
from tilehall.event.absences import actions as absences
from tilehall.event.hall.actions import desk as hall_actions
from tilehall.event.hall.actions import phones
from tilehall.event.players import actions as players
from tilehall.event.rounds import actions as rounds


def test_a_sign_up_can_be_linked_to_any_entrant(page, day, hall):
    day = day(["Di Dunn", "Peggy Olson"])
    hall_actions.open_entries(day.file, True)
    for name, code in (("Diana Dunn", "DDDDDDDD"), ("Margaret Ford", "MMMMMMMM")):
        phones.sign_up(day.file, name, "", code)
    hall(day)
    press(page, "This is Di Dunn's phone")
    says(page, "was admitted")
    page.get_by_text("under another name").click()
    page.get_by_label("Signed up as").select_option(label="Margaret Ford")
    page.get_by_label("Entered as").select_option(label="Peggy Olson")
    look(page)
    press(page, "Link the phone")
    says(page, "Margaret Ford")
    links = day.event.hall.links
    assert [links[code].number for code in ("DDDDDDDD", "MMMMMMMM")] == [day["Di"], day["Peggy"]]


def test_signing_up_checking_in_and_losing_a_link(page, day, hall):
    day = day("Ann Bo")
    absences.check_in(day.file, False)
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

    hall_actions.relink(day.file, day["Bo"])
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


@pytest.mark.parametrize(("scheme", "width"), [("light", 360), ("dark", 1920)])
def test_every_page_for_the_hall_is_accessible_and_fits(page, clocked, hall, scheme, width):
    day = clocked
    players.rename(day.file, day["Bo"], "Bo Wolfeschlegelsteinhausenbergerdorff-Featherstonehaugh")
    rounds.press_timer(day.file, 1, "start")
    day.result("Cy 300 Di 200")
    hall_actions.open_entries(day.file, True)
    hall_actions.announce(day.file, "Tea is ready")
    for job in ("helper", "station"):
        hall_actions.invite(day.file, job, "Hal")
    day.slip("Bo 300 Ann 280")
    day.slip("Ann 290 Bo 300")
    helper, station = (guest.code for guest in day.event.hall.guests.values())
    new_phone = hall(day)
    phone = new_phone(width=width, color_scheme=scheme)
    me, lists = f"/me/{day.code('Ann')}", new_phone.lists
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
