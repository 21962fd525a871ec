"""The real board that a phone lies beside: a table of an event, or any game on a club night."""

from typing import Annotated, NamedTuple

from fastapi import APIRouter, Depends, Request
from pydantic import StringConstraints

from tilehall.actions.phones import table_of
from tilehall.rules.options import Rules
from tilehall.web.access import Guest, Role

Token = Annotated[str, StringConstraints(min_length=1, max_length=40)]


class RealBoard(NamedTuple):
    address: str
    key: str  # under which the phone keeps its clock and scoresheet
    back: str
    title: str
    names: tuple[str, str]  # the phone's owner first
    rules: Rules
    in_event: bool


def at_a_table() -> APIRouter:
    return APIRouter(prefix="/me/{link}/{round}/{opponent}", tags=[Role.ENTRANT])


def with_no_event() -> APIRouter:
    return APIRouter(prefix="/table/{preset}", tags=[Role.ANYONE])


def _board(request: Request, round: int = 0, opponent: int = 0, preset: str = "") -> RealBoard:
    if "link" not in request.path_params:
        rules, names = Rules.preset(preset), ("Player 1", "Player 2")
        return RealBoard(f"/table/{preset}", "table", "/", "", names, rules, in_event=False)
    me: Guest = request.state.holder
    with me.file.reading() as event:
        game = table_of(event, round, (me.link.number, opponent))
        names, rules = (event.label(me.link.number), event.label(opponent)), event.rules
        # Not the address: a new code must not cost a game its clock.
        key = f"{event.log[0].at} {round} {me.link.number} {opponent}"
    title = f"Round {round}, table {game.table}"
    return RealBoard(f"{me.home}/{round}/{opponent}", key, me.home, title, names, rules, True)


TheBoard = Annotated[RealBoard, Depends(_board)]
