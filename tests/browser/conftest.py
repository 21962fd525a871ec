import pytest

from tests.support import NoBrowser, Server, chromium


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
def page(browser, server):
    """The start page. A test fails on any console error or outside request left in `faults`."""
    context = browser.new_context(viewport={"width": 1280, "height": 800})
    page = context.new_page()
    page.set_default_timeout(10_000)
    faults = page.faults = []
    page.on("console", lambda line: line.type == "error" and faults.append(line.text))
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("request", lambda r: r.url.startswith(f"{server.origin}/") or faults.append(r.url))
    page.goto(server.link)
    yield page
    context.close()
    assert faults == []


@pytest.fixture
def visit(page, server):
    """Shows a page of an event that was set up outside the browser."""

    def visit(day, address):
        opened = page.request.post(f"{server.origin}/open", form={"path": str(day.file.path)})
        page.goto(f"{server.origin}{opened.json()['goto']}/{address}")

    return visit
