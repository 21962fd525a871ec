import pytest
from playwright.sync_api import expect

from tests.browser.steps import press
from tests.support import ELSEWHERE, NoBrowser, Server, chromium
from tilehall import Rules
from tilehall.event.settings import actions as settings_actions
from tilehall.event.settings.words import WordsChoice


@pytest.fixture(scope="package")
def browser():
    try:
        with chromium() as browser:
            yield browser
    except NoBrowser as reason:
        pytest.skip(str(reason))


@pytest.fixture
def server(home):
    with Server(home) as server:
        yield server


@pytest.fixture
def device(browser, server):
    """Makes browsers. A test fails on any console error or outside request left in `faults`."""
    pages = []

    def device(origin=server.origin, width=1280, **options):
        context = browser.new_context(viewport={"width": width, "height": 800}, **options)
        pages.append(page := context.new_page())
        page.set_default_timeout(10_000)
        faults = page.faults = []
        page.on("console", lambda line: line.type == "error" and faults.append(line.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", lambda r: r.url.startswith(f"{origin}/") or faults.append(r.url))
        return page

    yield device
    for page in pages:
        page.context.close()
    assert [fault for page in pages for fault in page.faults] == []


@pytest.fixture
def page(device, server):
    """The director's start page."""
    page = device()
    page.goto(server.link)
    return page


@pytest.fixture
def visit(page, server):
    """Shows a page of an event that was set up outside the browser."""

    def visit(day, address):
        opened = page.request.post(f"{server.origin}/open", form={"path": str(day.file.path)})
        page.goto(f"{server.origin}{opened.json()['goto']}/{address}")

    return visit


@pytest.fixture
def hall(page, visit, device, server):
    """Opens an event to the hall, and gives phones: a player's own, or one at any address."""
    origin = f"http://{ELSEWHERE}:{server.port}"

    def hall(day):
        visit(day, "hall")
        press(page, "Open to the hall")
        expect(page.get_by_role("button", name="Close to the hall")).to_be_visible()

        def phone(name=None, at="/", width=360, **options):
            phone = device(origin, width, has_touch=True, **options)
            phone.goto(origin + (f"/me/{day.code(name)}" if name else at))
            return phone

        phone.lists = f"/hall/{page.url.split('/')[-2]}"
        return phone

    return hall


@pytest.fixture
def playing(day):
    day = day()
    day.pair("Ann Bo", "Cy Di")
    return day


@pytest.fixture
def clocked(playing):
    settings_actions.change_rules(playing.file, Rules.preset("club"))
    settings_actions.choose_words(playing.file, WordsChoice("open"))
    return playing
