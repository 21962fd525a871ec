"""Uses an installed Tilehall as a volunteer would. Run it with the Python that has it."""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from http.cookiejar import CookieJar
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.error import HTTPError
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from xlsxwriter import Workbook

import tilehall

COMMAND = Path(sys.executable).with_name("tilehall")


def run(*arguments):
    return subprocess.check_output([COMMAND, *arguments], text=True)


def the_library_day():
    Path("names.txt").write_text("Ann Able\nBo Baker\nCy Cole\nZoë Müller\n", encoding="utf-8")
    run("new", "day", "--format", "library")
    run("add", "day", "names.txt")
    for _ in range(2):
        for game in json.loads(run("pair", "day", "--json"))["games"]:
            first, second = game["players"]
            run("result", "day", first, "300", second, "250")
    assert len(json.loads(run("prizes", "day", "--json"))["prizes"]) == 3
    for document in ("slips", "standings", "certificates"):
        run("print", "day", document, "out.pdf")
        assert Path("out.pdf").read_bytes().startswith(b"%PDF")
    with Workbook("out.xlsx") as book:
        book.add_worksheet().write_column(0, 0, ["Name", "Ann Able", "Bo Baker"])
    run("new", "next")
    assert "2 players" in run("add", "next", "out.xlsx")


def a_game_with_the_computer(link):
    origin = link.partition("/?")[0]
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar()))

    def post(address, body, kind="json"):
        request = Request(origin + address, body.encode(), {"Content-Type": f"application/{kind}"})
        return json.load(browser.open(request))

    assert b"Against the computer" in browser.open(link).read()
    assert browser.open(f"{origin}/static/play.js").headers.get_content_type() == "text/javascript"
    game = post("/games", "names=Ann&computer=true&level=casual", "x-www-form-urlencoded")["goto"]
    post(f"{game}/move", '{"kind": "ready"}')
    for _ in range(600):
        if post(f"{game}/rack", "")["scores"][1]:
            return
        with suppress(HTTPError):  # it is not yet our turn
            post(f"{game}/move", '{"kind": "pass"}')
        time.sleep(0.2)
    sys.exit("The computer never scored.")


assert Path(tilehall.__file__).is_relative_to(sys.prefix)
with TemporaryDirectory() as folder:
    os.chdir(folder)
    os.environ |= {"TILEHALL_HOME": folder, "TILEHALL_CACHE": folder}
    the_library_day()
    serve = [COMMAND, "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as desk:
        try:
            a_game_with_the_computer(desk.stdout.readline().split()[-1])
        finally:
            desk.kill()
print("The installed Tilehall ran the day, printed, and played.")
