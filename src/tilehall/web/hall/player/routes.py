"""A player's own pages: their round, and its result slip."""

from secrets import token_hex
from typing import Annotated

from fastapi import APIRouter, Form, Request
from fastapi.responses import HTMLResponse, JSONResponse, Response
from pydantic import BaseModel, Field

from tilehall.errors import Refusal
from tilehall.event.chances.views import public_chances
from tilehall.event.event import Event
from tilehall.event.hall.actions import phones
from tilehall.event.hall.phone_slips import with_clock
from tilehall.event.hall.views import public
from tilehall.event.hall.views.phone import my_round, opponents_for, player_key
from tilehall.event.night import phones as night
from tilehall.event.playoffs.views import begun
from tilehall.event.results.doubts import sums
from tilehall.event.results.slips import total
from tilehall.event.standings.views import ranks
from tilehall.store.event_catalog import slug
from tilehall.web.hall import feed
from tilehall.web.hall.boards import Seconds, TheBoard, TheSeats, Token, at_a_table
from tilehall.web.server.access import Guest, Role
from tilehall.web.shared.pages import Number, TheGuest, go_to, say
from tilehall.web.shared.slip_form import SlipForm
from tilehall.web.shared.templating import render

routes = APIRouter(prefix="/me/{link}", tags=[Role.ENTRANT])
table_routes = at_a_table()


class KeptForm(BaseModel):
    """A form from a phone's outbox. Without its script it has no token, and is never resent."""

    token: Token = Field(default_factory=lambda: token_hex(12))
    kept_for: str = ""  # the key of the player whose page it came from

    def check_is_for(self, me: Guest) -> None:
        """A club member's code also opens the next night, which must not get this one's slips."""
        with me.file.reading() as event:
            if self.kept_for not in ("", player_key(event, me.link.number)):
                raise phones.Declined(
                    "It was for another night: if it still matters, tell the desk."
                )


class SlipAnswer(KeptForm):
    seen: str
    agreed: bool


class PhoneSlip(SlipForm, KeptForm):
    record: str = ""


class Overtime(KeptForm):
    own: Seconds
    opponents: Seconds


@routes.get("", tags=[Role.APPLICANT])
def my_page(request: Request, me: TheGuest) -> Response:
    lists = f"/hall/{slug(me.file.path)}"
    return feed.first_page(request, me.file, "me", _parts(me), code=me.code, lists=lists)


@routes.get("/stream", tags=[Role.APPLICANT])
def my_stream(request: Request, me: TheGuest) -> Response:
    return feed.stream(request, me.file, _parts(me))


@routes.post("/check-in")
def check_in(me: TheGuest) -> Response:
    phones.check_in(me.file, me.link.number)
    return say("You are checked in.")


@routes.post("/call")
def call(me: TheGuest, form: Annotated[KeptForm, Form()]) -> Response:
    form.check_is_for(me)
    phones.call(me.file, me.link.number, form.token)
    with me.file.reading() as event:
        return say(f"The {event.plan.pace.official} has been called.")


@routes.post("/start")
def start_game(me: TheGuest, opponent: Number) -> Response:
    night.start(me.file, me.link.number, opponent)
    return say("Your game has started.")


@routes.post("/go-home")
def go_home(me: TheGuest) -> Response:
    night.go_home(me.file, me.link.number)
    return say("You will not be seated again. Thank you for playing.")


@table_routes.post("/call-off")
def call_off(me: TheGuest, round: int, players: TheSeats) -> Response:
    night.call_off(me.file, round, players)
    return say("The game was called off.")


@table_routes.get("/slip")
def slip_page(board: TheBoard) -> Response:
    return HTMLResponse(render("slip", board=board))


@table_routes.post("/slip/preview")
def preview(board: TheBoard, form: Annotated[SlipForm, Form()]) -> Response:
    assert board.to_fill
    seconds_over = board.to_fill.seconds_over
    try:
        working = sums(
            board.names,
            total(with_clock(form.slip(len(board.names)), seconds_over, board.rules), board.rules),
        )
    except Refusal:
        working = []
    return JSONResponse({"sums": working, "seconds_over": seconds_over})


@table_routes.post("/slip")
def send_slip(
    me: TheGuest, round: int, players: TheSeats, form: Annotated[PhoneSlip, Form()]
) -> Response:
    form.check_is_for(me)
    slip = form.slip(len(players))
    done = phones.send_slip(me.file, round, players, slip, form.token, form.record)
    return go_to(me.home, " ".join(["Your slip was sent.", *done.notices]))


@table_routes.post("/overtime")
def send_overtime(
    me: TheGuest, round: int, players: TheSeats, form: Annotated[Overtime, Form()]
) -> Response:
    form.check_is_for(me)
    phones.send_overtime(me.file, round, players, (form.own, form.opponents), form.token)
    return JSONResponse({})


@table_routes.post("/slip/answer")
def answer_slip(
    me: TheGuest, round: int, players: TheSeats, form: Annotated[SlipAnswer, Form()]
) -> Response:
    form.check_is_for(me)
    phones.answer_slip(me.file, round, players, form.seen, form.agreed, form.token)
    return say("You have confirmed the slip." if form.agreed else "The desk has been told.")


def _parts(me: Guest) -> feed.Parts:
    def parts(event: Event, on_screen: feed.OnScreen) -> dict[str, object]:
        hall = event.hall
        if not (link := hall.links.get(me.code)):
            return {}
        headline, leaders = public.headline(event), ranks.leaders(event)
        if link.role == "applicant":
            name = hall.sign_ups[link.number].name if event.plan.full_names else "Your sign-up"
            waiting = name, link.number in hall.applicants
            return {
                "my_round": None,
                "my_rank": None,
                "my_need": "",
                "playoff": (),
                "headline": headline,
                "applicant": waiting,
                "leaders": leaders[event.players.divisions[0]],
            }
        mine = my_round(event, link.number)
        opponents = opponents_for(event, link.number)
        chances = public_chances(event).get(mine.division)
        return {
            "headline": headline,
            "applicant": None,
            "my_round": (mine, me.home, on_screen.get(link.number), opponents),
            "my_rank": ranks.ranks(event).get(link.number),
            "my_need": chances.needs.get(link.number, "") if chances and mine.games else "",
            "leaders": leaders[mine.division],
            "playoff": begun(event).get(mine.division, ()),
        }

    return parts
