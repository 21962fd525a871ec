"""A secretary brings in the club's old spreadsheet and an event, and corrects a score."""

from playwright.sync_api import expect

from tests.browser.steps import choose_file, forgive, look, press, says, shows
from tests.club.keeping import Secretary
from tests.day import Day

SHEET = b"""Date,Player,Score,Opponent,Opponent score
3/4/2026,Ann Able,410,B. Baker,388
3/4/2026,Anne Able,350,Dee,360
10/4/2026,Ann Able,402,Dee,2990
10/4/2026,Bo Baker,333,Anne Able,301
"""


def test_the_past_comes_in_through_a_preview(page, visit, tmp_path):
    club = Secretary(tmp_path / "club.tilehall", ["Ann Able", "Bo Baker", "Di Dunn"])
    visit(club, "nights")
    choose_file(page.locator("[type=file]"), {"name": "old.csv", "mimeType": "", "buffer": SHEET})
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("When were these played?")
    page.get_by_label("3 April 2026").check()
    expect(dialog).to_contain_text('Line 4 has "2990" for a score')
    page.get_by_role("checkbox", name="Line 4").uncheck()
    page.get_by_role("combobox", name="B. Baker").select_option("Bo Baker")
    expect(dialog).to_contain_text("3 new games and 2 new names")
    page.get_by_text("The other names").click()
    for answer, said in (("Nobody", "No member is called"), ("Di", "and 1 new name")):
        page.get_by_role("combobox", name="Dee").fill(answer)
        page.keyboard.press("Tab")
        expect(dialog).to_contain_text(said)
    page.set_viewport_size({"width": 360, "height": 740})
    look(page)
    press(page, "Add to the club")
    says(page, "Added old.csv")
    assert [row[0] for row in club.table()] == ["Ann Able", "Di Dunn", "Bo Baker", "Anne Able"]

    day = Day(tmp_path / "spring.tilehall", ["Ann Able", "Bo Baker"], format="club")
    day.play("Ann 444 Bo 300")
    press(page, "Add an event", "link")
    page.get_by_label("type the file's path").fill(str(day.file.path))
    page.keyboard.press("Enter")
    expect(dialog).to_contain_text("1 new game")
    press(page, "Add to the club")
    shows(page, "3 Apr 2026")
    page.set_viewport_size({"width": 1280, "height": 800})
    day.result("Ann 455 Bo 300")
    shows(page, "Ann Able 455")

    press(page, "3 Apr 2026", "link")
    press(page, "Correct Ann Able against Bo Baker")
    page.get_by_label("Opponent's score").fill("4888")
    press(page, "Save")
    expect(dialog).to_contain_text("No game scores 4888")
    forgive(page, "422")
    page.get_by_label("Opponent's score").fill("488")
    press(page, "Save")
    says(page, "Ann Able 410, Bo Baker 488")
    page.get_by_text("Change this night").click()
    page.get_by_label("Date").fill("2026-04-04")
    press(page, "Change the date")
    shows(page, "Saturday 4 Apr 2026")
    page.set_viewport_size({"width": 360, "height": 740})
    look(page)
    assert club.table("2026")[0] == ("Bo Baker", None, 2, 110)
