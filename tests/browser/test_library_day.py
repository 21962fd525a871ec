from playwright.sync_api import expect

from tests.browser.steps import choose_file, forgive, go, press, says

FIRST_NAMES = "Zoë Bo Cy Di Ed Flo Gus Hal Ida Jo Kit Lu Mo"
NAMES = [f"{first} Sample" for first in FIRST_NAMES.split()]
# A player scores the same in every game, so that a bye changes nothing. Cy and Di tie for third.
SCORES = dict(zip(NAMES, [450, 420, 400, 400, *range(380, 200, -20)], strict=True))


def tables(page):
    rows = page.locator("tr[id^=table-]")
    expect(rows.first).to_be_visible()
    return [row.locator(".seat > :first-child").all_inner_texts() for row in rows.all()]


def type_result(page, table, first, second):
    page.keyboard.type(f"{table}\n{first}\n{second}\n")


def draw_and_release(page, number):
    with page.expect_navigation():
        press(page, f"Draw round {number}")
    expect(page.get_by_role("heading", name="An odd number")).to_be_visible()
    press(page, "Release the pairings")
    expect(page.get_by_label("Table or name")).to_be_focused()
    return tables(page)


def test_a_day_of_thirteen_from_the_start_page_to_the_prizes(page, server):
    page.get_by_label("Name", exact=True).fill("Annual Tournament")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    expect(page.get_by_label("Name", exact=True)).to_be_focused()
    page.keyboard.type("\n".join(NAMES[:3]) + "\n")
    expect(page.locator("#list h2")).to_have_text("3 players")
    sheet = "Sign-up\nName;Phone\n" + "".join(f"{name};555\n" for name in NAMES)
    file = {"name": "sheet.csv", "mimeType": "text/csv", "buffer": sheet.encode("cp1252")}
    choose_file(page.locator("[type=file]"), file)
    expect(page.get_by_role("dialog")).to_contain_text("10 new players")
    press(page, "Add these players")
    expect(page.locator("#list h2")).to_have_text("13 players")

    first_round = draw_and_release(page, 1)
    press(page, "Start the timer")
    expect(page.get_by_role("timer")).to_contain_text("1:59:5")
    page.get_by_label("Table or name").focus()
    (a, b), (c, d), *rest = first_round
    type_result(page, 1, SCORES[a] + 100, SCORES[b])  # corrected in round 2
    says(page, a)
    type_result(page, 2, 111, 222)
    says(page, f"{c} 111, {d} 222")
    press(page, "Undo")
    expect(page.locator("#missing")).to_have_text("Missing: tables 2, 3, 4, 5 and 6")

    page.get_by_label("Table or name").focus()
    page.keyboard.type(f"2\n{SCORES[c]}\n")
    expect(page.locator("#found")).to_contain_text(c)
    assert page.faults == []
    server.kill()
    expect(page.locator("#offline")).to_be_visible()
    server.start()
    expect(page.locator("#offline")).to_be_hidden(timeout=15_000)
    forgive(page, "net::ERR_")
    page.keyboard.type(f"{SCORES[d]}\n")
    for one, other in rest:
        type_result(page, other.split()[0], f"{SCORES[other] - 30}+30", SCORES[one])
    expect(page.locator("#missing")).to_have_text("All results are in")

    second_round = draw_and_release(page, 2)
    assert not set(map(frozenset, first_round)) & set(map(frozenset, second_round))
    press(page, "Add the make-up game")
    expect(page.locator("#table-7")).to_contain_text("make-up")
    page.get_by_label("Table or name").focus()
    for number, (one, other) in enumerate(tables(page), 1):
        type_result(page, number, SCORES[one], SCORES[other])
    expect(page.locator("#missing")).to_have_text("All results are in")

    go(page, "Round 1")
    press(page, "Change table 1")
    expect(page.get_by_role("textbox", name=a, exact=True)).to_be_focused()
    page.keyboard.type(f"{SCORES[a]}\n\n")
    says(page, "corrected")
    go(page, "Standings")
    expect(page.locator(".total")).to_have_text([str(2 * each) for each in SCORES.values()])

    go(page, "Prizes")
    winners = page.locator("#prizes h2")
    expect(winners).to_have_text([*NAMES[:2], "Tied: Cy Sample and Di Sample"])
    press(page, "Draw the names")
    expect(winners.last).not_to_contain_text("Tied")
    drawn = winners.all_inner_texts()
    assert drawn[2] in ("Cy Sample", "Di Sample")
    page.reload()
    expect(winners).to_have_text(drawn)
    expect(page.locator(".amount")).to_have_text(["$30", "$20", "$10"])

    press(page, "Quit")
    expect(page.get_by_role("heading", level=1)).to_have_text("Tilehall has stopped")
    assert server.process.wait(10) == 0
