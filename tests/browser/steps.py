from playwright.sync_api import expect


def press(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()


def go(page, name):
    with page.expect_navigation():
        page.get_by_role("navigation").get_by_role("link", name=name).click()


def says(page, text):
    expect(page.locator("#toast")).to_contain_text(text)


def forgive(page, text):
    """Chromium logs each failed request, even one that the page then handles."""
    page.faults[:] = [fault for fault in page.faults if text not in fault]
