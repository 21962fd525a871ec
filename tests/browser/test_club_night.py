"""A club night, from the members' list to the club's table, at the desk and on two phones."""

import re

from playwright.sync_api import expect

from tests.browser.steps import fill_slip, forgive, go, look, press, says, shows
from tests.club.keeping import Secretary
from tests.club.test_nights import evening
from tilehall.event.hall.actions.desk import invite
from tilehall.event.night import actions as night
from tilehall.store.event_file import EventFile

ROUNDS = re.compile(r".*\brounds?\b.*", re.IGNORECASE)


def test_a_club_night(page, visit, device, server, tmp_path):
    names = ["Ann Able", "Bo Baker", "Cy Cole", "Di Dunn", "Ed East"]
    club = Secretary(tmp_path / "club.tilehall", names)
    visit(club, "members")
    for name in names[:4]:
        page.get_by_label(f"{name} is here").check()
    press(page, "Start tonight's games")
    expect(page.locator("#next")).to_contain_text("4 free to play")
    home = page.url.removesuffix("/night")

    ann, bo = device(width=360), device(width=360)
    for phone, name in ((ann, "Ann"), (bo, "Bo")):
        phone.goto(f"{server.origin}/me/{club.club.members.get(club[name]).code}")
    ann.get_by_label("Or start a game with").select_option(label="Bo Baker")
    look(ann)
    press(ann, "Start our game")
    shows(bo, "against Ann Able")
    page.get_by_label("A guest, or somebody new").fill("Gus Guest")
    page.get_by_label("A child").check()
    page.keyboard.press("Enter")
    says(page, "Gus Guest")
    press(page, "Seat whoever is free")
    says(page, "Gus G. waits")

    fill_slip(ann, "412", "300")
    press(ann, "Send the slip")
    press(bo, "That is right")
    shows(page, "High games")
    hall = home.replace("/events/", "/hall/")
    (wall := device()).goto(server.link)
    wall.goto(f"{hall}/wall")
    press(wall, "Stay on this page")
    press(wall, "Next page")
    expect(wall.locator("#wall_pairings")).to_be_hidden()
    press(page, "Seat whoever is free")  # which uses table 1 again
    says(page, "at table 1")
    expect(wall.locator("#wall_pairings")).to_be_visible()
    page.locator("#played").get_by_role("button", name="Change").click()
    expect(page.locator("#found")).to_contain_text("already entered as")
    expect(page.locator("[name=score0]")).to_have_value("412")
    page.locator("[name=score0]").fill("421")
    press(page, "Save the result")
    says(page, "Corrected: Ann Able 421, Bo Baker 300")
    page.get_by_label("Table or name").fill("Cy")
    expect(page.locator("#found")).to_contain_text("Table 2")
    page.keyboard.type("\n350\n340\n")
    says(page, "Cy Cole 350")
    look(page)

    desk = "night players players/1 standings prizes hall print rulings history backups settings"
    addresses = [f"{home}/{each}" for each in (*desk.split(), "standings?show=crosstable")]
    tonight = EventFile(next(tmp_path.glob("club nights/*.tilehall")))
    invite(tonight, "helper", "Hal")
    with tonight.reading() as event:
        addresses += [f"{server.origin}/helper/{each.code}" for each in event.hall.guests.values()]
    for address in (*addresses, hall, f"{hall}/wall", ann.url):
        reply = page.request.get(address)
        assert reply.ok and not ROUNDS.findall(re.sub("<[^>]*>", "\n", reply.text())), address

    press(page, "Club", "link")
    go(page, "Nights")
    shows(page, "Ann Able 421")
    ann.close()  # which would otherwise reload when its code is revoked
    assert page.request.post(page.url.replace("nights", f"members/{club['Ann']}/code")).ok
    assert not page.request.get(ann.url).ok and page.request.get(bo.url).ok


def test_a_slip_that_was_never_sent_does_not_reach_the_next_night(visit, device, server, tmp_path):
    club, ann = Secretary(tmp_path / "club.tilehall"), device(width=360)

    def ann_plays_bo(name):
        night.seat((tonight := evening(club, name, "Ann Bo")).file)
        visit(tonight, "night")
        ann.goto(f"{server.origin}/me/{tonight.code('Ann')}")
        return tonight

    ann_plays_bo("one")
    fill_slip(ann, "412", "300")
    ann.context.set_offline(True)
    press(ann, "Send the slip")
    expect(ann.locator("#outbox")).to_contain_text("is kept on this phone")
    ann.goto("about:blank")
    ann.context.set_offline(False)
    second = ann_plays_bo("two")
    expect(ann.locator("#outbox")).to_contain_text("It was for another night")
    assert not second.event.night.under_way[0].slips
    forgive(ann, "Failed to load resource")
