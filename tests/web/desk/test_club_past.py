"""Other programs' files and our own events, added to a club at the desk with no script."""

from html.parser import HTMLParser

from tests.club.keeping import Secretary
from tests.day import Day
from tests.support import Server
from tests.worst_day.readers import CONFIG, DIVISION, TOU


class Fields(HTMLParser):
    """What a browser would send from a dialog in which nothing was touched."""

    def __init__(self, html):
        super().__init__()
        self.sent = {}
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        field = dict(attributes)
        if tag in ("input", "select") and field.get("type") != "checkbox":
            self.sent.setdefault(field["name"], []).append(field.get("value", ""))


def test_each_kind_of_file_comes_in_and_a_lost_one_is_reported(home, tmp_path):
    club = Secretary(tmp_path / "club.tilehall", [])
    day = Day(tmp_path / "spring.tilehall", ["Ann Able", "<i>Bo</i>"], format="club")
    day.play("1 444 2 300")
    with Server(home) as server, server.director() as desk:
        at = desk.post("/open", data={"path": str(club.file.path)}).json()["goto"]

        def drop(files):
            return desk.post(f"{at}/past/file", files=[("file", each) for each in files]).json()

        def add(reply, **typed):
            return desk.post(f"{at}/past", data=Fields(reply["dialog"]).sent | typed).json()

        undated = drop([("config.tsh", CONFIG), ("a.t", DIVISION)])
        assert "has no date" in add(undated)["error"]
        assert "3 new games" in add(undated, date="5 May 2020")["message"]
        later = TOU.replace("2013", "2014")
        assert add(drop([("a.tou", TOU), ("b.tou", later)]))["undo"]
        assert add(drop([("copy.tou", TOU)]))["message"] == "Nothing has changed."
        assert "apart from" in drop([("a.tou", TOU), ("b.csv", "Ann,400,Bo,300")])["error"]
        assert "empty" in drop([("a.csv", "")])["error"]

        event = [("spring.tilehall", day.file.path.read_bytes())]
        assert "Add an event" in drop(event)["error"]
        desk.post("/open", data={"path": str(day.file.path)})
        preview = drop(event)
        assert "<i>" not in preview["dialog"]
        add(preview)
        day.file.path.unlink()
        assert "spring.tilehall is no longer there" in desk.get(f"{at}/nights").text
        assert [len(night.games) for night in club.club.nights.values()] == [3, 3, 3, 1]

        game = {"name0": "Ann", "score0": "300", "name1": "Cy", "score1": "200"}
        desk.post(f"{at}/nights/4/game", data=game).raise_for_status()
        desk.post(f"{at}/nights/4/game/remove", data={"key": "1 1 2"}).raise_for_status()
        desk.post(f"{at}/nights/1/remove").raise_for_status()
        assert [game.scores for game in club.club.nights[4].games] == [(300, 200)]
        assert list(club.club.nights) == [2, 3, 4]
