import os
import socket
import subprocess

import httpx

from tests.support import PATIENCE, TILEHALL, Server


def launch_again(server, *arguments):
    command = [*TILEHALL, "serve", "--no-browser", *arguments]
    return subprocess.check_output(command, env=server.environment, text=True, timeout=PATIENCE)


def test_a_busy_port_is_stepped_past(home):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with Server(home, port=port) as server, server.director() as desk:
            assert server.port > port
            assert str(home) in desk.get("/").text
            assert server.link in launch_again(server, "--port", str(port))


def test_launching_again_reopens_the_running_desk_on_the_event_asked_for(home, day):
    with Server(home) as server:
        assert launch_again(server) == f"The desk is already open at {server.link}\n"
        server.link = launch_again(server, day().file.path).split()[-1]
        with server.director() as desk:
            assert "Ann" in desk.get(desk.landing).text


def test_the_link_is_opened_in_the_browser(home, tmp_path):
    browser = tmp_path / "browser.bat"
    browser.write_text("@echo opened %*" if os.name == "nt" else '#!/bin/sh\necho "opened $1"')
    browser.chmod(0o700)
    with Server(home) as server:
        environment = server.environment | {"BROWSER": str(browser)}
        output = subprocess.check_output(TILEHALL, env=environment, text=True, timeout=PATIENCE)
        assert f"opened {server.link}" in output


def test_quit_stops_the_desk_even_with_a_page_open(home):
    with Server(home, "demo") as server, server.director() as desk:
        assert "3 results to come" in desk.get(desk.landing).text
        with desk.stream("GET", desk.landing.replace("rounds/2", "changes")):
            assert "stopped" in desk.post("/quit").json()["farewell"]
            assert server.process.wait(PATIENCE) == 0


def test_the_key_leaves_the_address_for_a_cookie(home):
    with Server(home) as server:
        response = httpx.get(server.link, trust_env=False, timeout=PATIENCE)
        assert response.headers["location"] == f"{server.origin}/"
        assert "HttpOnly" in response.headers["set-cookie"]
