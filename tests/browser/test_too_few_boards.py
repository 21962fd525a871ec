"""A library with too few boards: the setting, the draw, the desk's form and three phones."""

from playwright.sync_api import expect

from tests.browser.steps import look, press, says
from tests.day import Day
from tilehall.event.pairing import actions as pairing
from tilehall.event.players import actions as players


def test_tables_of_three_and_four(page, visit, device, server, tmp_path):
    names = ["Ann Able", "Bo Baker", "Cy Cole", "Di Dunn", "Ed East", "Flo Ford", "Gus Gray"]
    day = Day(tmp_path / "day.tilehall", [*names, "Hal Hart"])
    visit(day, "settings")
    page.get_by_label("Boards, if there are too few").fill("3")
    press(page, "Save the settings")
    says(page, "Boards: 3")
    look(page)
    day.draft("Ann Bo", "Cy Di Ed", "Flo Gus Hal")
    visit(day, "rounds/1/pairings")
    look(page)
    pairing.pair(day.file)
    players.add(day.file, ["Ida Ives"])

    visit(day, "rounds/1")
    expect(page.locator("input.score:visible")).to_have_count(2)
    look(page)
    press(page, "Join table 1")
    says(page, "Ida Ives joined Ann Able and Bo Baker")
    page.get_by_label("Table or name").fill("Di")
    expect(page.locator("input.score:visible")).to_have_count(3)
    page.get_by_text("Leftover tiles, or a resignation").click()
    page.get_by_label("How did the game end?").select_option(label="Ed East went out")
    page.get_by_label("Table or name").focus()
    for typed in ("", "150", "200", "190", "", "4"):
        page.keyboard.type(f"{typed}\n")
    page.keyboard.type("QI")
    expect(page.locator("#sums")).to_contain_text("Ed East: 190 + 15 = 205")
    look(page)
    page.keyboard.press("Enter")
    says(page, "Di Dunn 146, Cy Cole 189, Ed East 205")
    expect(page.locator("input.score:visible")).to_have_count(2)

    phone = device(width=360)
    phone.goto(f"{server.origin}/me/{day.code('Gus')}")
    expect(phone.get_by_role("link", name="Scoresheet")).to_have_count(0)
    press(phone, "Fill in the result slip", "link")
    for side, score in enumerate(("210", "180", "170")):
        phone.locator(f"#slip [name=score{side}]").fill(score)
    look(phone)
    press(phone, "Send the slip")
    expect(phone.locator("#my_round")).to_contain_text("Waiting for Flo Ford and Hal Hart")
    for name in ("Flo", "Hal"):
        phone.goto(f"{server.origin}/me/{day.code(name)}")
        press(phone, "That is right")
        expect(phone.locator("#my_round")).to_contain_text("Flo Ford 180, Gus Gray 210")
        expect(phone.get_by_role("button", name="That is right")).to_have_count(0)
    expect(phone.locator("#my_round")).to_contain_text("You all agree")
    visit(day, "hall")
    press(page, "Accept at table 3")
    says(page, "Flo Ford 180, Gus Gray 210, Hal Hart 170")

    for address, text in (("rounds/1", "Hal Hart"), ("standings", "double at a table of four")):
        visit(day, address)
        expect(page.locator("main")).to_contain_text(text)
        look(page)
    visit(day, "export")
    expect(page.locator("main")).to_contain_text("only games between two")
