"""The reasons for a race's tables, and the chances on the desk, the wall and a phone."""

from playwright.sync_api import expect

from tests.browser.steps import go, look, press, says
from tilehall.event.players.entrants import Newcomer
from tilehall.event.players.facts import Profile


def test_a_director_explains_the_last_round_and_shows_the_chances(page, day, visit, server):
    names = ["Ann Able", "Bo Baker", "Cy Cole", "Di Dunn", "Ed Earl", "Flo Finch"]
    field = [Newcomer(name, "", Profile(rating=1800 - 50 * at)) for at, name in enumerate(names)]
    day = day(field, format="club", rounds=3)
    day.play("1 420 4 300", "2 390 5 300", "3 350 6 340")
    day.play("1 400 3 380", "2 330 4 360", "5 410 6 300")
    visit(day, "rounds/3")
    press(page, "Draw round 3")
    expect(page.locator(".why")).to_have_count(3)
    expect(page.locator(".why").first).to_contain_text("can still take first place from Ann Able")
    look(page)
    press(page, "Release the pairings")

    go(page, "Standings")
    press(page, "Chances of a prize", "link")
    expect(page.locator("#needs")).to_contain_text("A win or a tie secures first place.")
    look(page)
    page.set_viewport_size({"width": 360, "height": 800})
    look(page)
    press(page, "choose to show them", "link")
    page.get_by_label("Show the chances of a prize").check()
    page.locator("form", has_text="Show the chances of a prize").get_by_role("button").click()
    says(page, "Chances shown in public: yes.")

    page.goto(f"{server.origin}/me/{day.code('1')}")
    expect(page.locator("#my_need")).to_have_text("A win or a tie secures first place.")
    press(page, "All the standings", "link")
    expect(page.locator("#chances")).to_contain_text("Chances after round 2")
    look(page)
    page.set_viewport_size({"width": 1280, "height": 720})
    page.goto(page.url.partition("?")[0] + "/wall")
    press(page, "Next page")
    press(page, "Next page")
    expect(page.locator("#wall_chances li").first).to_be_visible()
    look(page)
