"""A championship's odds and ends: tables, words, byes, schedules, old standings and a site."""

from playwright.sync_api import expect

from tests.browser.steps import forgive, look, press, says
from tests.day import Day
from tilehall.event.hall.actions import desk as hall_actions
from tilehall.event.players.entrants import Newcomer
from tilehall.event.settings import actions as settings

NAMES = {"A": ["Ann Able", "Bo Baker", "Cy Cole", "Di Dunn"], "B": ["Ed East", "Flo Ford"]}


def test_a_director_sets_the_day_up_and_follows_it(page, visit, device, server, tmp_path):
    entrants = [Newcomer(name, division) for division, names in NAMES.items() for name in names]
    day = Day(tmp_path / "day.tilehall", entrants, rounds=3, format="club")
    settings.replan(day.file, first_method="round-robin")
    visit(day, "settings")
    page.get_by_text("Table numbers").click()
    page.locator("#tables").get_by_label("Division A").fill("11-12")
    page.locator("#tables").get_by_label("Division B").fill("12")
    press(page, "Save the tables")
    expect(page.locator("#tables")).to_contain_text("would both have table 12")
    forgive(page, "422")
    page.locator("#tables").get_by_label("Division B").fill("")
    press(page, "Save the tables")
    says(page, "division A has tables 11-12")
    page.get_by_text("Words and tiles for division B").click()
    page.locator("#words-2").get_by_label("The open word list").check()
    press(page, "Save for division B")
    says(page, "In Division B, challenges are judged by the open word list")
    look(page)

    visit(day, f"players/{day['Ann Able']}")
    page.get_by_text("Byes asked for in advance").click()
    page.get_by_label("Rounds to miss").fill("2-3")
    press(page, "Leave them out")
    press(page, "Cancel the bye in round 3")
    says(page, "Ann Able will play in round 3 after all")
    expect(page.locator("#to-come tbody tr").nth(1)).to_contain_text("away")
    look(page)

    visit(day, "print")
    expect(page.locator("#print-schedule button")).to_be_visible()
    page.get_by_text("Keep them up to date").click()
    page.get_by_label("Folder on this laptop").fill(str(www := tmp_path / "www"))
    press(page, "Start")
    expect(page.get_by_role("button", name="Stop updating")).to_be_visible()
    stick = www.rename(tmp_path / "stick")
    day.pair()
    for game in day.event.rounds.missing:
        day.result("{} 400 {} 300".format(*map(day.event.players.number, game.players)))
    expect(page.locator("#site-trouble")).to_contain_text("is not there")
    look(page)
    stick.rename(www)
    expect(page.locator("#site-trouble")).to_have_count(0)
    assert "Standings after round 1" in (www / "round-1.html").read_text(encoding="utf-8")

    phone = device(width=360)
    phone.goto(f"{server.origin}/me/{day.code('Ann Able')}")
    expect(phone.locator("#requested-byes")).to_contain_text("Round 2 counts as a loss")
    expect(phone.locator("#to-come tbody tr")).to_have_count(2)
    look(phone)

    day.pair()
    visit(day, "standings")
    page.get_by_label("When").select_option("After round 1")
    press(page, "Show")
    expect(page.locator("h1")).to_have_text("Standings after round 1")
    expect(page.locator("tbody tr").first).to_contain_text("+100")
    look(page)

    hall_actions.invite(day.file, "station", "By the door")
    phone.goto(f"{server.origin}/station/{next(iter(day.event.hall.guests.values())).code}")
    phone.get_by_label("Your division").select_option("B")
    phone.get_by_label("Challenger").fill("cat")
    look(phone)
    press(phone, "Show my opponent")
    expect(phone.locator("#confirm")).to_contain_text("Division B: the open word list")
    press(phone, "Yes, judge them")
    expect(phone.locator("#source")).to_have_text("By the open word list (Division B).")
    expect(phone.get_by_label("Your division")).to_have_value("")
    forgive(page, "status of 4")
