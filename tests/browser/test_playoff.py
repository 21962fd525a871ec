"""A playoff from the desk, with its bracket on the wall and on a finalist's phone."""

from playwright.sync_api import expect

from tests.browser.steps import go, look, press, says
from tests.support import ELSEWHERE


def test_a_playoff_is_added_played_and_shown(page, device, server, visit, day):
    day = day("Ann Bo Cy Di Ed Flo", rounds=1, format="club")
    day.play("Ann 500 Flo 300", "Bo 450 Ed 310", "Cy 400 Di 350")
    visit(day, "settings")
    press(page, "playoff", "link")
    page.get_by_label("Who qualifies").select_option("8")
    press(page, "Add the playoff")
    expect(page.locator("#playoff-form")).to_contain_text("too few for the top 8")
    page.faults.clear()  # Chromium logs the refusal
    page.get_by_label("Who qualifies").select_option("4")
    page.get_by_label("Each series").select_option("1")
    press(page, "Add the playoff")
    expect(page.locator("#bracket")).to_contain_text("as things stand")
    look(page)

    slug = page.url.split("/")[4]
    page.request.post(f"{server.origin}/hall", form={"open": "true", "event": slug})
    hall = f"http://{ELSEWHERE}:{server.port}"
    wall, phone = device(hall), device(hall, width=360)
    wall.goto(f"{hall}/hall/{slug}/wall")
    phone.goto(f"{hall}/me/{day.code('Di')}")
    expect(phone.locator("#idle")).to_contain_text("The playoff is next")

    press(page, "Draw round 2")
    expect(page.locator("#pairings")).to_contain_text("semi-final")
    press(page, "Release the pairings")
    expect(phone.locator("#my_round h2").first).to_contain_text("semi-final")
    day.result("Ann 300 Di 400")
    day.result("Bo 400 Cy 300")
    expect(phone.locator("#idle")).to_contain_text("You are in the final")
    go(page, "3")
    page.locator("#draw button").click()
    press(page, "Release the pairings")
    page.get_by_label("Table or name").click()
    page.keyboard.type("Di\n410\n380\n")
    says(page, "Di 410")

    expect(phone.locator(".champion")).to_have_text("Champion Di")
    look(phone)
    expect(wall.locator(".champion")).to_have_text("Champion Di")
    while not wall.locator(".bracket").is_visible():
        press(wall, "Next page")
    look(wall)
    go(page, "Playoff")
    expect(page.locator("#bracket")).to_contain_text("Di wins the playoff")
    page.set_viewport_size({"width": 360, "height": 800})
    look(page)
