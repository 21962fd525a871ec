"""Changing the plan on the desk, and drawing ahead by its lag."""

from playwright.sync_api import expect

from tests.browser.steps import forgive, go, look, press, says
from tilehall.event.players.entrants import Newcomer


def test_a_director_plans_a_lag_and_posts_the_next_round_early(page, day, visit):
    field = [Newcomer(f"Player {each.upper()}", "AB"[each.islower()]) for each in "ABCDEFGHijkl"]
    day = day(field, format="club", rounds=6)
    visit(day, "plan")
    expect(page.locator("#timeline-2")).to_contain_text("Round robin")
    look(page)

    page.get_by_role("group", name="Step 1").get_by_label("Method").select_option("round-robin")
    press(page, "Save the plan")
    expect(page.locator(".answer")).to_contain_text("In division A, a round robin of 8 players")
    forgive(page, "422")
    page.get_by_role("group", name="Step 1").get_by_label("Method").select_option("lot")
    page.get_by_role("group", name="Step 2").get_by_label("Lag").select_option("1")
    page.get_by_text("Add a step").click()
    spare = page.get_by_role("group", name="Another step")
    spare.get_by_label("From").select_option(label="The last round")
    spare.get_by_label("Method").select_option("koth")
    spare.get_by_label("Opponents").select_option("2")
    press(page, "Save the plan")
    says(page, "king of the hill (factor 2) in the last round")
    expect(page.locator("#timeline-2")).to_contain_text("factor 2")
    expect(page.get_by_role("group", name="Step 4").get_by_label("From")).to_have_value("-1")
    page.get_by_text("Breaks and prize bands").click()
    page.get_by_label("Breaks come after").fill("3")
    press(page, "Save these")
    says(page, "There is a break after round 3.")
    page.set_viewport_size({"width": 360, "height": 800})
    look(page)

    day.pair()
    go(page, "Round 1")
    press(page, "Draw round 2 now")
    press(page, "Release the pairings")
    page.wait_for_url("**/rounds/1")
    expect(page.locator("#next")).to_contain_text("Round 1: 6 results to come")

    go(page, "Plan")
    go(page, "Division B")
    press(page, "Go back to the automatic plan")
    expect(page.locator("#timeline-2")).to_contain_text("Automatic")
    expect(page.locator("#timeline-1")).to_contain_text("factor 2")


def test_a_library_volunteer_never_meets_the_plan(page, day, visit):
    visit(day(), "plan")
    expect(page.get_by_role("heading", name="Settings")).to_be_visible()
    expect(page.get_by_role("link", name="Plan")).to_have_count(0)
