"""The desk and the wall follow the laptop's address, with no reload."""

import pytest
from playwright.sync_api import expect

from tests import fake_network, support
from tests.fake_network import plug_in


@pytest.fixture
def server(home, monkeypatch):
    plug_in(home, docker0="172.17.0.1", wlan0="192.0.2.7", eth0="198.51.100.7")
    monkeypatch.setattr(support, "TILEHALL", fake_network.COMMAND)
    with support.Server(home, "demo", "--hall") as server:
        yield server


def test_the_desk_and_the_wall_follow_the_address(page, device, server, home):
    def both_show(ip):
        expect(page.locator(".address")).to_have_text(f"http://{ip}:{server.port}", timeout=15_000)
        expect(wall.locator(".foot")).to_contain_text(f"http://{ip}:{server.port}")

    page.get_by_role("link", name="Hall", exact=True).click()
    wall = device()
    wall.goto(server.origin + page.get_by_text("Open the wall").get_attribute("href"))
    both_show("192.0.2.7")
    first_code = wall.locator(".qr").inner_html()
    with server.phone() as phone:
        phone.get("/join", headers={"Host": f"192.0.2.7:{server.port}"})
    expect(page.locator("#got-through")).to_contain_text("Phones can connect: 1 device")

    plug_in(home, docker0="172.17.0.1", wlan0="192.0.2.99", eth0="198.51.100.7")
    both_show("192.0.2.99")
    assert wall.locator(".qr").inner_html() != first_code
    expect(page.locator("#address-changed")).to_contain_text("from 192.0.2.7 to 192.0.2.99")
    expect(page.locator("#got-through")).to_contain_text("No device has connected yet")
    with server.phone() as phone:
        assert phone.get("/join", headers={"Host": f"192.0.2.99:{server.port}"}).is_success
    page.get_by_role("button", name="Got it").click()
    expect(page.locator("#address-changed")).to_have_count(0)

    page.get_by_text("Use another address", exact=True).click()
    page.get_by_label("The network that the phones are on").select_option("198.51.100.7")
    page.get_by_role("button", name="Use this address").click()
    both_show("198.51.100.7")
