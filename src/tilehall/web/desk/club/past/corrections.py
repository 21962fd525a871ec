"""Correcting a night's games and its date, in the club itself."""

from typing import Annotated

from fastapi import Form
from fastapi.responses import Response
from pydantic import BaseModel

from tilehall.club.actions import games
from tilehall.club.facts import GameKey
from tilehall.club.naming import find_member, full_names
from tilehall.club.past.dates import read_date
from tilehall.club.past.lookup import game_of
from tilehall.club.views.past import member_names
from tilehall.errors import Refusal
from tilehall.event.base_fact import Pair
from tilehall.event.results.slips import add_up
from tilehall.web.desk.club.desk import ClubDesk, TheClubDesk, club_routes
from tilehall.web.shared.pages import Text

routes = club_routes()


class GameForm(BaseModel):
    key: str = ""  # none for a new game
    name0: str = ""
    score0: str = ""
    name1: str = ""
    score1: str = ""

    @property
    def game(self) -> GameKey:
        return tuple(int(each) for each in self.key.split() if each.isdecimal() and len(each) < 10)

    def read(self, desk: ClubDesk) -> tuple[Pair, Pair]:
        """Return the members and their scores."""
        members = _member(desk, self.name0, "name0"), _member(desk, self.name1, "name1")
        return members, (add_up(self.score0, "score0"), add_up(self.score1, "score1"))


TheGame = Annotated[GameForm, Form()]


@routes.post("/nights/{id}/game/form")
def game_form(desk: TheClubDesk, id: int, form: TheGame) -> Response:
    with desk.file.reading() as club:
        night, sides = club.night(id), [("", ""), ("", "")]
        if form.key:
            game = game_of(night, form.game)
            names = (full_names(club)[club.members.get(each).id] for each in game.members)
            sides = list(zip(names, map(str, game.scores), strict=True))
        members = member_names(club)
    return desk.dialog("club_game", night=night, key=form.key, sides=sides, members=members)


@routes.post("/nights/{id}/game")
def save_game(desk: TheClubDesk, id: int, form: TheGame) -> Response:
    members, scores = form.read(desk)
    if form.key:
        return desk.reply(games.correct_game(desk.file, id, form.game, scores, members))
    return desk.reply(games.add_game(desk.file, id, members, scores))


@routes.post("/nights/{id}/game/remove")
def remove_game(desk: TheClubDesk, id: int, form: TheGame) -> Response:
    return desk.reply(games.remove_game(desk.file, id, form.game))


@routes.post("/nights/{id}/date")
def move_night(desk: TheClubDesk, id: int, date: Text = "") -> Response:
    return desk.reply(games.move_night(desk.file, id, read_date(date)))


@routes.post("/nights/{id}/remove")
def remove_night(desk: TheClubDesk, id: int) -> Response:
    return desk.reply(games.remove_night(desk.file, id), goto="/nights")


def _member(desk: ClubDesk, name: str, field: str) -> int:
    with desk.file.reading() as club:
        try:
            return find_member(club, name).id
        except Refusal as refusal:
            raise Refusal(str(refusal), field) from refusal
