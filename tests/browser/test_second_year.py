"""A library's day with age groups and best words, and then next year's event from it."""

from playwright.sync_api import expect

from tests.browser.steps import choose_file, fill_slip, forgive, go, look, press, says, shows
from tilehall.event.prizes.actions import offer
from tilehall.event.prizes.prize import Prize
from tilehall.event.settings.actions import replan

SHEET = b"Name,Age\nAnn,8\nBo,11\nCy,40\nDi,\n"


def test_groups_and_best_words_lead_on_to_next_year(page, server, visit, hall, day):
    day = day(rounds=1)
    replan(day.file, title="Library Cup 2090")
    offer(day.file, Prize("best word", gift="A pen"))
    visit(day, "settings")
    press(page, "age groups", "link")
    page.get_by_label("The groups, youngest first").fill("Under 12, Adults")
    press(page, "Save the groups")
    sheet = {"name": "sheet.csv", "mimeType": "text/csv", "buffer": SHEET}
    choose_file(page.locator("#ages input"), sheet)
    shows(page, "Under 12: 2 · Adults: 1")
    press(page.get_by_role("form", name="The group of Di"), "Adults")
    shows(page, "Under 12: 2 · Adults: 2")
    look(page)

    day.pair("Ann Bo", "Cy Di")
    phone = hall(day)("Ann")
    fill_slip(phone, "250", "200")
    phone.get_by_text("Bingos and best words").click()
    phone.get_by_label("Ann's best word").fill("jinx 54")
    look(phone)
    press(phone, "Send the slip")
    shows(page, "Ann: JINX for 54")
    press(page, "Accept anyway")

    go(page, "Round 1")
    page.get_by_text("Bingos and best words").click()
    page.get_by_label("Table or name").click()
    page.keyboard.type("Cy\n400\n300\n1\n\nquartz 860\n\n")
    shows(page, "more than the whole score of 400")
    forgive(page, "status of 4")
    look(page)
    page.get_by_label("Cy's best word").fill("quartz 86")
    press(page, "Save the result")
    says(page, "Cy: 1 bingo, QUARTZ for 86")
    go(page, "Prizes")
    shows(page, "Best word · QUARTZ for 86 in round 1")
    shows(page, "Under 12, 1st place · 250 points")
    look(page)

    page.goto(server.origin)
    look(page)
    press(page, "Run it again", "link")
    expect(page.get_by_label("Name", exact=True)).to_have_value("Library Cup 2091")
    page.get_by_label("Enter the same players").check()
    look(page)
    press(page, "Create the event")
    shows(page, "4 players")
    look(page)
    go(page, "Prizes")
    page.get_by_text("Past winners").click()
    shows(page, "Library Cup 2090 · Under 12, 1st place")
    look(page)
