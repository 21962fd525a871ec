"""The word judge: at a table, at a station, and with no event.

Nobody may try a word before playing it. So a table's look-ups are on record, a station needs the
director's link, and the free judge is closed to the hall while a round is being played.
"""

from contextlib import suppress
from dataclasses import dataclass

from fastapi import APIRouter, Depends, Request, UploadFile
from fastapi.responses import HTMLResponse, JSONResponse, Response

from tilehall.errors import Refusal
from tilehall.event.hall.actions import phones
from tilehall.event.hall.views.public import headline
from tilehall.event.standings.views.table import division_title
from tilehall.prose import aside
from tilehall.rules.challenge import Judge
from tilehall.rules.tiles import ENGLISH, TileSet, tile_set_named
from tilehall.store.event_file import EventFile
from tilehall.store.judge_list import choose_judge_list, judge_list
from tilehall.store.word_lists import judge_for
from tilehall.web.hall.boards import TheBoard, TheSeats, Token, at_a_table
from tilehall.web.server.access import Guest, Role
from tilehall.web.shared.pages import Text, TheCatalog, TheGames, TheGuest, TheHall, go_to
from tilehall.web.shared.templating import render
from tilehall.web.shared.uploads import uploaded_list
from tilehall.words.dictionary import Dictionary
from tilehall.words.word_list import read_challenge

table_routes = at_a_table()
routes = APIRouter()


@dataclass(frozen=True)
class Challenge:
    words: str
    token: Token
    table: str = ""
    division: str = ""


@table_routes.get("/judge")
def table_page(me: TheGuest, board: TheBoard) -> Response:
    dictionary, tiles = _players_language(me)
    return _page(dictionary, [tiles], heading=board.title, back=board.back, station=False)


@table_routes.post("/judge")
def at_table(me: TheGuest, round: int, players: TheSeats, challenge: Challenge) -> Response:
    dictionary, tiles = _players_language(me)
    words, judge = read_challenge(challenge.words, tiles), judge_for(me.file.path, dictionary)
    phones.challenge(me.file, round, players, words, judge, challenge.token)
    return _verdict_on_record(me.file, challenge.token)


@routes.get("/station/{link}", tags=[Role.STATION])
def station_page(station: TheGuest) -> Response:
    with station.file.reading() as event:
        common, sets = event.common_dictionary, event.tile_sets
        divisions = {
            name: (division_title(event, name), each) for name, each in event.dictionaries.items()
        }
    divisions = {} if common else divisions
    return _page(common, sets, heading="", back="", station=True, divisions=divisions)


@routes.post("/station/{link}", tags=[Role.STATION])
def at_station(station: TheGuest, challenge: Challenge) -> Response:
    with station.file.reading() as event:
        if not (challenge.division or event.common_dictionary):
            raise Refusal("The divisions have different words: reload, and choose yours.")
        division = event.players.only(challenge.division)
        whose = division or event.players.divisions[0]
        dictionary = event.dictionary_for(whose)
        words = read_challenge(challenge.words, event.tile_set_for(whose))
        where = division_title(event, division or "")
    if judge := judge_for(station.file.path, dictionary):
        return _verdict(judge, words, where)
    phones.challenge_at_station(station.file, challenge.table, words, challenge.token, division)
    return _verdict_on_record(station.file, challenge.token)


def _check_free_judge(
    request: Request, hall: TheHall, catalog: TheCatalog, registry: TheGames
) -> None:
    playing = registry.event_on_screen
    for slug in hall.events:
        with suppress(Refusal), catalog[slug].reading() as event:
            if headline(event).playing:
                playing = True
    if playing and not request.state.director:
        raise Refusal("This judge is closed during a round: use the one on your own page.")


@routes.get("/judge", tags=[Role.ANYONE], dependencies=[Depends(_check_free_judge)])
def free_page(request: Request) -> Response:
    shown = {"heading": "", "back": "/", "station": True, "book": False}
    words = judge_list()
    shown |= {"source": words.name, "tile_sets": [words.tiles], "choose": request.state.director}
    return HTMLResponse(render("judge", **shown))


@routes.post("/judge", tags=[Role.ANYONE], dependencies=[Depends(_check_free_judge)])
def free(challenge: Challenge) -> Response:
    words = judge_list()
    return _verdict(words, read_challenge(challenge.words, words.tiles))


@routes.post("/judge/list", tags=[Role.DIRECTOR])
def choose_list(file: UploadFile | None = None, tile_set: Text = ENGLISH.name) -> Response:
    words = uploaded_list(file, tile_set_named(tile_set), "file") if file else None
    choose_judge_list(words)
    left_out = words.left_out if words else ""
    said = f"Words are now judged by {judge_list().name}. {left_out}".strip()
    return go_to("/judge?chosen", said)  # a redraw would keep the old set's keys


def _players_language(me: Guest) -> tuple[Dictionary, TileSet]:
    with me.file.reading() as event:
        return event.dictionary_of(me.link.number), event.tile_set_of(me.link.number)


def _page(dictionary: Dictionary | None, tile_sets: list[TileSet], **shown: object) -> Response:
    """Show an event's judge. It has no one dictionary at a station whose divisions differ."""
    title, book = (dictionary.title, dictionary.source == "book") if dictionary else ("", False)
    shown |= {"source": title, "book": book, "tile_sets": tile_sets}
    return HTMLResponse(render("judge", choose=False, **shown))


def _verdict(judge: Judge, words: tuple[str, ...], division: str = "") -> Response:
    return JSONResponse({"good": judge.accepts(words), "source": judge.name + aside(division)})


def _verdict_on_record(file: EventFile, token: str) -> Response:
    """Answer with a stored challenge's verdict. An official may yet give it, or correct it."""
    with file.reading() as event:
        calls = (call for call in reversed(event.hall.calls.values()) if call.token == token)
        if not (call := next(calls, None)):
            raise phones.Declined("The desk has taken that challenge back.")
        dictionary = event.dictionary_of(call.players[0])
        if dictionary.source == "book":
            source = f"an official, with {dictionary.title}"
        elif call.number in event.hall.answered:
            source = "an official"
        else:
            source = dictionary.title
    return JSONResponse({"good": call.good, "source": source, "on_record": True})
