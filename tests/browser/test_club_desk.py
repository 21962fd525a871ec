"""A secretary's walk through a club's desk and its website."""

from playwright.sync_api import expect

from tests.browser.steps import forgive, go, look, press, says, shows
from tests.worst_day.test_nothing_is_lost import eventually


def test_a_club_is_made_kept_and_published(page, server, tmp_path):
    expect(page.get_by_label("What the club is called")).to_be_hidden()
    page.get_by_text("Keep a club").click()
    page.get_by_label("What the club is called").fill("Tuesday Club")
    press(page, "Create the club")
    page.get_by_text("Paste a list").click()
    page.get_by_label("Names, one on each line").fill("Ann Able\nAnn Abel")
    press(page, "Add them all")
    page.get_by_text("One person, entered twice?").click()
    press(page, "Both are Ann Able")
    shows(page, "1 member")
    press(page, "Undo")
    shows(page, "2 members")
    for name in ("Table", "Nights", "Records", "Publish"):
        assert page.request.get(page.url.replace("members", name.lower())).ok

    page.goto(server.origin)
    shows(page, "Tuesday Club")
    page.get_by_text("Keep a club").click()
    press(page, "Look around a sample club")
    shows(page, "15 members and 1 guest")
    page.set_viewport_size({"width": 360, "height": 800})
    look(page)
    go(page, "Settings")
    page.get_by_label("Mean score").check()
    press(page, "Save")
    says(page, "ranks by mean score")
    go(page, "Publish")
    page.get_by_text("Keep them up to date in a folder").click()
    page.locator("[name=folder]").fill(str(folder := tmp_path / "www"))
    with page.expect_response("**/site"):
        page.keyboard.press("Enter")
    assert "Anna Gram" in (folder / "index.html").read_text("utf-8")
    go(page, "Table")
    shows(page, "Ranked by mean score")
    press(page, "Anna Gram", "link")
    expect(page.get_by_role("img", name="The highest was")).to_be_visible()
    look(page)

    press(page, "Erase this person")
    press(page, "Yes")
    shows(page, "14 members")
    forgive(page, "422")
    assert eventually(lambda: not (folder / "member-1.html").exists())
    assert not any("Anna Gram" in each.read_text("utf-8") for each in folder.glob("*.html"))
    page.goto((folder / "index.html").as_uri())
    shows(page, "Erased person")
    look(page)
    forgive(page, folder.as_uri())
