"""Forms that the browser posts by itself, since their scripts are off or have not arrived."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import look, press
from tests.support import ELSEWHERE
from tilehall.event.hall.actions import desk as hall_actions


@pytest.fixture
def event(day):
    return day()


@pytest.fixture
def opened(server, event):
    """The address of the event's desk. The event is open to the hall."""
    with server.director() as desk:
        return desk.post("/open", data={"path": str(event.file.path)}).json()["goto"]


@pytest.fixture
def desk(device, server, opened):
    desk = device(java_script_enabled=False)
    desk.goto(server.link)
    desk.goto(f"{server.origin}{opened}/players")
    return desk


@pytest.fixture
def phone(desk, device, server, opened):
    desk.goto(f"{server.origin}{opened}/hall")
    press(desk, "Open to the hall")
    answers(desk, "open to the hall")

    def phone(**options):
        origin = f"http://{ELSEWHERE}:{server.port}"
        page = device(origin, 360, **options)
        page.goto(origin)
        return page

    return phone


def answers(page, text):
    expect(page.locator("#plain-reply")).to_contain_text(text)


def test_a_player_joins_calls_and_settles_a_slip_with_no_scripts(event, phone):
    ann = phone(java_script_enabled=False)
    ann.get_by_label("Your code").fill("nonsense")
    press(ann, "Join")
    answers(ann, "That code opens nothing")
    expect(ann.get_by_label("Your code")).to_have_value("nonsense")
    ann.get_by_label("Your code").fill(event.code("Ann"))
    event.pair("Ann Bo", "Cy Di")
    press(ann, "Join")
    press(ann, "Call the director")
    answers(ann, "The director has been called")
    ann.reload()
    expect(ann.locator("#plain-reply")).to_have_count(0)
    assert len(event.event.hall.calls) == 1

    press(ann, "Fill in the result slip", "link")
    ann.locator("[name=score0]").fill("350")
    ann.get_by_label("How did the game end?").select_option("out0")
    ann.get_by_label("Bo's tiles").fill("Q")
    for theirs, answer in [('"><b>3', "<b>3"), ("300", "Your slip was sent")]:
        ann.locator("[name=score1]").fill(theirs)
        press(ann, "Send the slip")
        answers(ann, answer)
    expect(ann.locator(".scoreline")).to_have_text("Ann 360, Bo 290")
    event.slip("Bo 320 Ann 350")
    ann.reload()
    press(ann, "That is right")
    answers(ann, "You have confirmed the slip")
    assert event.event.rounds.get().at(1).stage == "agreed"


def test_a_form_that_is_refused_before_its_script_arrives_keeps_what_was_typed(event, phone):
    hall_actions.open_entries(event.file, True)
    eve = phone()
    eve.route("**/*.js", lambda route: route.fulfill(content_type="text/javascript", body=""))
    press(eve, "Sign up", "link")
    eve.get_by_label("Phone or email").fill("eve@example.org")
    eve.unroute("**/*.js")
    press(eve, "Sign up")
    answers(eve, "name")
    expect(eve.get_by_label("Phone or email")).to_have_value("eve@example.org")
    look(eve)
    eve.get_by_label("Your name").fill("Eve")
    press(eve, "Sign up")
    expect(eve.locator("#applicant")).to_contain_text("You have signed up")


def test_the_desk_asks_undoes_and_previews_with_no_scripts(event, desk):
    desk.locator("main input[name=name]").first.fill("Ann")
    desk.keyboard.press("Enter")
    press(desk, "Yes, go ahead")
    answers(desk, "Ann")
    expect(desk.get_by_role("button", name="Yes, go ahead")).to_have_count(0)
    assert len(event.rows) == 5
    with desk.expect_navigation():
        press(desk.locator("#plain-reply"), "Undo")
    assert len(event.rows) == 4

    desk.locator("main summary").filter(has_text="list").first.click()
    desk.locator("main textarea").fill("Eve Ash\nFay Birch")
    desk.locator("form:has(textarea) button").click()
    with desk.expect_navigation():
        desk.locator("dialog [name=confirm]").click()
    assert len(event.rows) == 6


@pytest.mark.parametrize("scripts_arrive", [False, True])
def test_a_refused_result_keeps_its_leftover_tiles(event, device, server, opened, scripts_arrive):
    event.pair("Ann Bo", "Cy Di")
    desk = device(java_script_enabled=scripts_arrive)
    desk.route("**/*.js", lambda route: route.fulfill(content_type="text/javascript", body=""))
    desk.goto(server.link)
    desk.goto(f"{server.origin}{opened}/rounds/1")
    desk.locator("#ending summary").click()
    desk.get_by_label("How did the game end?").select_option("out0")
    for field, text in {"table": "1", "score0": "350", "score1": "3oo", "rack1": "Q"}.items():
        desk.locator(f"#result [name={field}]").fill(text)
    desk.unroute("**/*.js")
    press(desk, "Save the result")
    answers(desk, "is not a score")
    desk.wait_for_load_state()
    expect(desk.locator("[name=rack1]")).to_be_visible()
    desk.locator("[name=score1]").fill("300")
    press(desk, "Save the result")
    expect(desk.locator("body")).to_contain_text("Ann 360, Bo 290")
    expect(desk.locator("[name=score0]")).to_have_value("")
    expect(desk.get_by_label("How did the game end?")).to_have_value("counted")


def test_quitting_by_a_plain_form_says_goodbye(server):
    with server.director() as desk:
        reply = desk.post("/quit", headers={"Accept": "text/html"})
    assert "<h1>Tilehall has stopped</h1>" in reply.text
    assert reply.headers["content-type"].startswith("text/html")
    assert server.process.wait(10) == 0


def test_a_plain_form_is_never_sent_on_to_another_site(server):
    headers = {"Accept": "text/html", "Referer": "http://elsewhere.test//join?show=all"}
    with server.director() as desk:
        reply = desk.post("/join", data={"code": ""}, headers=headers, follow_redirects=False)
    assert reply.headers["location"].startswith(f"{server.origin}//join?show=all&reply=")
