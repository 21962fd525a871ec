"""The real board that a phone lies beside: a table of an event, or any game on a club night."""

from typing import Annotated, NamedTuple

from fastapi import APIRouter, Depends, Path, Request
from pydantic import Field, StringConstraints

from tilehall.event.base_fact import Seats
from tilehall.event.hall.actions.phones import check_two_players, table_of
from tilehall.event.hall.views.phone import SlipToFill, slip_to_fill
from tilehall.rules.options import Rules
from tilehall.rules.tiles import ENGLISH, TileSet
from tilehall.web.server.access import Guest, Role

Token = Annotated[str, StringConstraints(min_length=1, max_length=40)]
Seconds = Annotated[int, Field(ge=0, le=10**9)]
_OPPONENTS = r"^[0-9]{1,9}(-[0-9]{1,9}){0,2}$"


class RealBoard(NamedTuple):
    address: str
    key: str  # under which the phone keeps its clock and scoresheet
    back: str
    title: str
    names: tuple[str, ...]  # the phone's owner first
    rules: Rules
    to_fill: SlipToFill | None = None
    back_to: str = "Back"

    @property
    def in_event(self) -> bool:
        return self.to_fill is not None

    def address_with(self, preset: str = "", tiles: TileSet | None = None) -> str:
        """Return the address of a game with no event, under other rules or with other tiles."""
        tiles = tiles or self.rules.tiles
        return f"/table/{preset or self.rules.name}{'' if tiles == ENGLISH else f'-{tiles.name}'}"


def at_a_table() -> APIRouter:
    """Make a router for pages about a player's game in an event."""
    return APIRouter(prefix="/me/{link}/{round}/{opponent}", tags=[Role.ENTRANT])


def with_no_event() -> APIRouter:
    """Make a router for pages about a game that belongs to no event."""
    return APIRouter(prefix="/table/{preset}", tags=[Role.ANYONE])


def _seats(request: Request, opponent: Annotated[str, Path(pattern=_OPPONENTS)]) -> Seats:
    """Return the players whom an address names, with the phone's owner first."""
    return (request.state.holder.link.number, *map(int, opponent.split("-")))


def _board(
    request: Request,
    round: int = 0,
    opponent: Annotated[str, Field(pattern=_OPPONENTS)] = "0",
    preset: str = "",
) -> RealBoard:
    if "link" not in request.path_params:
        name, _, tile_set = preset.partition("-")  # as in "club" or "club-french"
        rules, names = Rules.preset(name, tile_set=tile_set or ENGLISH), ("Player 1", "Player 2")
        return RealBoard(f"/table/{preset}", "table", "/", "", names, rules)
    me: Guest = request.state.holder
    with me.file.reading() as event:
        game = table_of(event, round, _seats(request, opponent))
        to_fill, rules = slip_to_fill(event, game, me.link.number), event.rules_of(me.link.number)
        pace = event.plan.pace
    address, title = f"{me.home}/{round}/{opponent}", pace.table(round, game.table)
    if game.make_up:
        title += ", make-up"
    back_to = f"My {pace.turn}"
    return RealBoard(address, to_fill.key, me.home, title, to_fill.names, rules, to_fill, back_to)


TheBoard = Annotated[RealBoard, Depends(_board)]
TheSeats = Annotated[Seats, Depends(_seats)]


def _board_for_two(board: TheBoard) -> RealBoard:
    check_two_players(board.names)
    return board


BoardForTwo = Annotated[RealBoard, Depends(_board_for_two)]
