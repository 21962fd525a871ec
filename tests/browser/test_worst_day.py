from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.browser.steps import forgive, look, press, says

ELSEWHERE = """
<form method="post" action="HOME/players" target="frame"><input name="name" value="Eve"></form>
<iframe name="frame"></iframe><iframe id="desk" src="HOME/players"></iframe>
<script>
  const send = (to, how) =>
    fetch(to, { credentials: "include", ...how }).then((r) => r.text()).catch(() => "");
  const body = new URLSearchParams({ name: "Eve" });
  document.forms[0].submit();
  window.read = Promise.all([
    send("HOME/players"),
    send("HOME/copy", { mode: "no-cors" }),
    send("HOME/players", { method: "POST", mode: "no-cors", body }),
    send("HOME/players", { method: "POST", mode: "no-cors", body, referrerPolicy: "no-referrer" }),
    send("ORIGIN/quit", { method: "POST", mode: "no-cors" }),
  ]);
</script>"""


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_a_page_from_elsewhere_can_neither_drive_the_desk_nor_read_it(
    host, page, visit, day, server, tmp_path
):
    """Another port of the same host is the hard case: the browser sends it the desk's cookie."""
    visit(day := day(), "players")
    home = page.url.removesuffix("/players")
    (tmp_path / "index.html").write_text(
        ELSEWHERE.replace("HOME", home).replace("ORIGIN", server.origin)
    )
    files = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as site:
        Thread(target=site.serve_forever).start()
        try:
            (other := page.context.new_page()).goto(f"http://{host}:{site.server_port}/")
            assert other.evaluate("read") == [""] * 5
            assert not any("Checked in" in frame.content() for frame in other.frames)
        finally:
            site.shutdown()
    page.reload()
    assert list(day.totals) == ["Ann", "Bo", "Cy", "Di"]


def test_a_damaged_event_offers_its_newest_backup(page, visit, day):
    day = day("Ann Bo")
    day.pair()
    day.result("Ann 300 Bo 200")
    day.pair()
    visit(day, "standings")
    day.file.path.write_bytes(bytes(9000))
    page.reload()
    expect(page.get_by_role("heading")).to_have_text("day.tilehall is damaged")
    expect(page.locator("main")).to_contain_text("before round 2 was drawn")
    look(page)
    offer = page.url
    press(page, "Restore that backup")
    says(page, "Restored from")
    assert day.totals == {"Ann": 300, "Bo": 200}
    page.goto(offer)
    expect(page.locator("main")).not_to_contain_text("damaged")


def test_a_long_list_is_paged_and_can_be_searched(page, visit, day):
    day = day([f"Player {n} Name" for n in range(229)] + ["Zoë Müller"], format="club")
    day.pair()
    for address, rows, pages in (("players", 30, 3), ("standings", 30, 3), ("rounds/1", 15, 2)):
        visit(day, address)
        with page.expect_navigation():
            page.get_by_label("Pages").get_by_role("link", name=str(pages)).click()
        expect(page.locator("tbody tr")).to_have_count(rows)
        look(page)
        with page.expect_navigation():
            page.get_by_label("Find a name").press_sequentially("muller z\n")
        expect(page.locator("tbody tr")).to_contain_text(["Zoë Müller"])
        expect(page.locator("tbody tr")).to_have_count(1)


def test_what_was_typed_stays_while_the_file_is_away(page, visit, day):
    day = day()
    day.pair("Ann Bo", "Cy Di")
    visit(day, "rounds/1")
    page.get_by_label("Table or name").press_sequentially("1\n320\n280")
    away = day.file.path.rename(day.file.path.with_suffix(".away"))
    page.evaluate("import('/static/live.js').then((live) => live.refresh())")
    page.keyboard.press("Enter")
    expect(page.locator("#entry")).to_contain_text("There is no file at")
    away.rename(day.file.path)
    press(page, "Save the result")
    says(page, "Ann 320, Bo 280")
    forgive(page, "422")


def test_no_button_is_shown_before_it_works(page):
    page.route("**/forms.js", lambda route: (page.wait_for_timeout(300), route.continue_()))
    page.reload()
    painted = """new Promise((done) => new PerformanceObserver((seen) =>
        done(seen.getEntries()[0].startTime)).observe({ type: "paint", buffered: true }))"""
    script = "performance.getEntriesByName(`${origin}/static/forms.js`)[0].responseEnd"
    assert page.evaluate(painted) > page.evaluate(script)
