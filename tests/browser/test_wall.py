"""The lists and the prize-giving on the wall."""

import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.steps import go, look, press, shows
from tilehall.event.absences import actions as absences
from tilehall.event.players.entrants import team
from tilehall.event.players.facts import Profile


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


@pytest.mark.parametrize("format", ["club", "school"])
def test_the_wall_shows_every_name_whole_and_distinct(day, hall, format):
    given = ["Maximiliana", "Wilhelmina", "Bartholomew", "Oluwadamilola", "Christopher", "Jo"]
    halves = ["Wood", "Mwangi", "Worm", "Ng", "Le", "Abe", "Ma", "Wu", "Oz"]
    family = [f"{half}-Featherstonehaugh" for half in halves]
    names = [f"{first} {last}" for first in given for last in family]
    names += [*names[:5], "Wm " + "Wam " * 24]
    school = Profile(school="Saint Mary of the Immaculate Conception Academy")
    teams = [team("", [name, f"Anastasia {name.split()[1]}"], "", school) for name in names[:-1]]
    day = day([*teams, names[-1]] if format == "school" else names, format=format)
    day.pair()
    day.result("{} 300 {} 200".format(*day.event.rounds.missing[0].players))
    labels = sorted(day.event.names.labels(day.event.players.entrants))
    phone = hall(day)
    wall = phone(at=f"{phone.lists}/wall")
    read_every_page = """() => {
        const read = { wall_pairings: new Set(), wall_standings: new Set() };
        for (let turn = 0; turn < 30; turn++) {
          const shown = "section:not([hidden]) li:not([hidden]) > span";
          for (const name of document.querySelectorAll(shown)) {
            const box = name.getBoundingClientRect();
            const list = name.closest("ol").getBoundingClientRect();
            const whole = name.scrollWidth <= name.clientWidth && box.bottom <= list.bottom + 1;
            const legible = parseFloat(getComputedStyle(name).fontSize) >= innerHeight / 60;
            if (whole && legible) read[name.closest("[id^=wall_]").id].add(name.textContent);
          }
          document.getElementById("turn").click();
        }
        return Object.values(read).map((names) => [...names]);
    }"""
    wall.wait_for_load_state()
    for width, height in ((1280, 720), (1920, 1080)):
        wall.set_viewport_size({"width": width, "height": height})
        pairings, standings = wall.evaluate(read_every_page)
        assert (len(pairings), sorted(pairings)) == (60, labels)
        assert set(labels) <= set(standings)


def test_a_make_up_game_is_marked_wherever_the_hall_shows_it(page, day, hall):
    day = day("Ann Bo Cy")
    day.play("Ann 300 Bo 200", bye="Cy")
    day.pair("Ann Cy", bye="Bo")
    absences.seat(day.file, [(day["Bo"], day["Cy"])])
    phone = hall(day)
    cy = phone("Cy")
    expect(cy.locator(".seating h2")).to_have_text(["Round 2, table 1", "Round 2, table 2 make-up"])
    shows(page, "Bo and Cy make-up")
    for address, row in ((phone.lists, "Cy make-up 2 Bo"), (f"{phone.lists}/wall", "Cy make-up 2")):
        cy.goto(urljoin(cy.url, address))
        shows(cy, row)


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
