from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect


def press(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()


def choose_file(field, files):
    """Unlike a click, this would not wait for a new page to be shown."""
    field.wait_for(state="attached")
    field.page.wait_for_load_state()
    field.set_input_files(files)


def go(page, name):
    with page.expect_navigation():
        page.get_by_role("navigation").get_by_role("link", name=name).click()


def says(page, text):
    expect(page.locator("#toast")).to_contain_text(text)


def forgive(page, text):
    """Chromium logs each failed request, even one that the page then handles."""
    page.faults[:] = [fault for fault in page.faults if text not in fault]


def look(page):
    """The page is accessible, and fits its window."""
    found = Axe().run(page)
    assert found.violations_count == 0, f"{page.url}\n{found.generate_report()}"
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def shows(page, text):
    expect(page.locator("main")).to_contain_text(text, use_inner_text=True)


def fill_slip(phone, mine, theirs, link="Fill in the result slip"):
    press(phone, link, "link")
    phone.locator("[name=score0]").fill(mine)
    phone.locator("[name=score1]").fill(theirs)
