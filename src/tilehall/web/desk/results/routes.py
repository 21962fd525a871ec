"""The result form, and game records."""

from typing import Annotated

from fastapi import Depends, Form, Request, UploadFile
from fastapi.responses import JSONResponse, Response

from tilehall.errors import Refusal
from tilehall.event.base_fact import Seats
from tilehall.event.event import Event
from tilehall.event.hall.actions import desk as hall_actions
from tilehall.event.hall.views.desk import tables
from tilehall.event.night import views as night
from tilehall.event.pairing.views.round import round_view, table
from tilehall.event.results import actions as results
from tilehall.event.results import doubts, records
from tilehall.event.results.lookup import find_table
from tilehall.event.results.slips import total
from tilehall.event.rounds.checks import game_between
from tilehall.notation import gcg
from tilehall.notation.report import report
from tilehall.store.word_lists import judge_for
from tilehall.web.play.review.page import review_page
from tilehall.web.shared.pages import (
    Flag,
    Number,
    Text,
    TheDesk,
    download,
    event_routes,
    helper_routes,
)
from tilehall.web.shared.slip_form import SlipForm

routes, helpers = event_routes(), helper_routes()

_MOST_PLAYED = 30  # of a night's games, for a helper to correct


class ResultForm(SlipForm):
    table: str = ""
    # Whom the form showed, so that a change made meanwhile cannot send the scores astray.
    player0: int | None = None
    player1: int | None = None
    player2: int | None = None
    player3: int | None = None
    round: int | None = None
    revision: int | None = None
    correcting: bool = False
    sure: bool = False

    def game(self, event: Event, number: int | None) -> tuple[int, Seats]:
        """Return the round and the players. A night's address has no round's `number`."""
        number = self.round if number is None else number
        if number is None:
            event.plan.pace.need_a_night()
            return find_table(event, None, self.table)
        if self.player0 is None or self.player1 is None:
            return find_table(event, event.rounds.get(number), self.table)
        return number, (self.player0, self.player1, *filter(None, (self.player2, self.player3)))


def _helper(request: Request) -> int:
    """Return the number of the helper's link that a request came by, or 0 for the desk."""
    return int(request.state.holder.link.number) if "link" in request.path_params else 0


TheForm = Annotated[ResultForm, Form()]
TheHelper = Annotated[int, Depends(_helper)]


@routes.post("/rounds/{number}/result")
@helpers.post("/rounds/{number}/result")
@routes.post("/night/result")
@helpers.post("/night/result")
def enter(desk: TheDesk, helper: TheHelper, form: TheForm, number: int | None = None) -> Response:
    with desk.file.reading() as event:
        number, players = form.game(event, number)
    slip = form.slip(len(players))
    done = results.enter(
        desk.file, number, players, slip, form.revision, form.correcting, form.sure, helper
    )
    return desk.reply(done)


@routes.post("/rounds/{number}/preview")
@helpers.post("/rounds/{number}/preview")
@routes.post("/night/preview")
@helpers.post("/night/preview")
def preview(desk: TheDesk, form: TheForm, number: int | None = None) -> Response:
    """Return the table and the sums for a result form, as far as it has been filled in."""
    found: dict[str, object] = {}
    with desk.file.reading() as event:
        try:
            number, players = form.game(event, number)
            game = game_between(event, event.rounds.get(number), players)
            view = table(event, game, players)
            found = view._asdict() | {"seats": [seat._asdict() for seat in view.seats]}
            totals = total(form.slip(len(players)), event.rules_of(players[0]))
            found["sums"] = doubts.sums(event.names.labels(players), totals)
        except Refusal as refusal:
            found |= {"error": str(refusal), "field": refusal.field}
    return JSONResponse(found)


@routes.post("/rounds/{number}/accept")
@helpers.post("/rounds/{number}/accept")
def accept(
    desk: TheDesk,
    helper: TheHelper,
    number: int,
    first: Number,
    second: Number,
    seen: Text,
    third: Number = 0,
    fourth: Number = 0,
) -> Response:
    players = (first, second, *filter(None, (third, fourth)))
    return desk.reply(hall_actions.accept_slip(desk.file, number, players, seen, helper))


@helpers.get("")
def helper_page(desk: TheDesk, round: int | None = None) -> Response:
    with desk.file.reading() as event:
        if not event.plan.pace.has_rounds:
            games = night.night_view(event).under_way + night.finished(event)[::-1][:_MOST_PLAYED]
            return desk.page(event, "night_helper", games=games, tables=tables(event))
        view = (
            round_view(event, round or event.rounds.being_played().number)
            if event.rounds.released
            else None
        )
        return desk.page(event, "helper", round=view, tables=tables(event))


@routes.post("/rounds/{number}/record/preview")
def preview_record(desk: TheDesk, number: int, file: UploadFile) -> Response:
    with desk.file.reading() as event:
        record = records.read_for(event, file.file.read())
        replay = results.replay_for_table(record)
        return desk.dialog(
            "record_offer",
            round=round_view(event, number),
            first=results.first_player(event, number, record),
            report=report(replay),
            offer=records.offer(replay, event.rules),
            text=gcg.write(record).decode(),
        )


@routes.post("/rounds/{number}/record")
def enter_record(
    desk: TheDesk, number: int, text: Text, first: Number, corrected: Flag = False
) -> Response:
    done = results.enter_record(desk.file, number, gcg.read(text.encode()), first, corrected)
    return desk.reply(done._replace(notices=[]))  # the dialog has just shown them


@routes.get("/rounds/{number}/tables/{table}")
def record_page(request: Request, desk: TheDesk, number: int, table: int) -> Response:
    with desk.file.reading() as event:
        record = gcg.read(records.stored(event, number, table))
        game = event.rounds.get(number).at(table)
        assert game  # it has a record
        dictionary = event.dictionary_of(game.players[0])
    back = f"{desk.home}/rounds/{number}"
    judge = judge_for(desk.file.path, dictionary)
    return review_page(request, record, f"{back}/tables/{table}/gcg", back, judge, dictionary)


@routes.get("/rounds/{number}/tables/{table}/gcg")
def record_file(desk: TheDesk, number: int, table: int) -> Response:
    with desk.file.reading() as event:
        name = f"{event.plan.pace.turn}-{number}-table-{table}.gcg"
        return download(name, records.stored(event, number, table))
