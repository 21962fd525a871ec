"""The address that phones are given, as the laptop's adapters come and go."""

import pytest

from tilehall.cli import run
from tilehall.errors import Refusal
from tilehall.web.server import adapters, hall_network, launch
from tilehall.web.server.adapters import Address
from tilehall.web.server.hall_network import HallNetwork
from tilehall.web.server.hall_switch import HallSwitch
from tilehall.web.shared.templating import render

WIFI, CABLE = Address("192.0.2.7", "wlan0"), Address("198.51.100.7", "eth0")


@pytest.fixture(autouse=True)
def plugged(monkeypatch):
    addresses = [CABLE, WIFI]
    monkeypatch.setattr(adapters, "find_addresses", lambda: addresses)
    return addresses


def test_a_choice_outlasts_a_restart_follows_its_adapter_and_can_be_given_up(plugged):
    HallNetwork(1).choose(CABLE.ip)
    network = HallNetwork(1)
    assert network.address == CABLE
    plugged.remove(CABLE)
    network.look()
    assert (network.address, network.chosen) == (WIFI, False)
    plugged.append(Address("198.51.100.8", "eth0"))
    network.look()
    assert network.origin == "http://198.51.100.8:1"
    network.choose("")
    assert network.address == WIFI


def test_an_address_that_the_laptop_lacks_cannot_be_chosen():
    with pytest.raises(Refusal, match="does not have that address"):
        HallNetwork(1).choose("203.0.113.1")


def test_a_change_matters_only_once_the_address_was_given_out_and_until_it_returns(plugged):
    network = HallNetwork(1)
    plugged.remove(WIFI)
    network.look(hall_open=True)
    assert network.former == []
    plugged[:] = []
    network.look(hall_open=True)
    assert (network.origin, network.former) == ("", [CABLE.ip])
    plugged.append(CABLE)
    network.look(hall_open=True)
    assert network.former == []


@pytest.mark.parametrize(("document", "former"), [("cards", [WIFI.ip]), ("rules", [])])
def test_cards_printed_at_home_are_known_to_be_outdated(day, tmp_path, plugged, document, former):
    run(["print", str(day().file.path), document, str(tmp_path / "out.pdf")])
    plugged.remove(WIFI)
    assert launch.hall_network().former == former


def test_the_laptop_is_no_visitor_and_a_phone_proves_only_the_address_that_it_used(plugged):
    hall = HallSwitch(1)
    hall.open, network = True, hall.network
    network.choose(CABLE.ip)
    for ip in (WIFI.ip, "192.0.2.50"):
        network.note_visitor(ip, at=WIFI.ip)
    page = render("hall", hall=hall, version="")
    assert "Phones can connect" not in page
    assert f"got through at {WIFI.ip}, but not at this address" in page
    network.choose("")
    assert network.visitors == {"192.0.2.50"}

    plugged.remove(WIFI)
    network.look()
    plugged.append(WIFI)  # which may now be another network
    network.look()
    assert (network.visitors, network.reached) == (set(), [])


@pytest.mark.parametrize(
    ("system", "advice"),
    [
        ("win32", "No administrator's password?"),
        ("darwin", "Block all incoming connections"),
        ("linux", "sudo ufw allow 8453/tcp"),
    ],
)
def test_with_no_phone_the_desk_explains_this_systems_firewall(monkeypatch, system, advice):
    hall = HallSwitch(8453)
    hall.open, hall.network.system = True, system
    assert "No phone has got through" not in render("hall", hall=hall, version="")
    monkeypatch.setattr(hall_network, "_PATIENCE", -1)
    page = render("hall", hall=hall, version="")
    assert "No phone has got through" in page
    assert 'id="checklist" open' in page
    assert advice in page
    assert page.count("The firewall.") == 1
