"""A night's one page, and seating its games."""

from fastapi.responses import Response

from tilehall.errors import Refusal
from tilehall.event.night import actions as night
from tilehall.event.night import views
from tilehall.web.shared.pages import Flag, MaybeNumber, Number, TheDesk, event_routes
from tilehall.web.shared.paging import ThePager

routes = event_routes()


@routes.get("/night")
def night_page(desk: TheDesk, pager: ThePager) -> Response:
    with desk.file.reading() as event:
        event.plan.pace.need_a_night()
        played = pager.cut(
            views.finished(event)[::-1], lambda table: " ".join(seat.name for seat in table.seats)
        )
        shown = {"night": views.night_view(event), "played": played, "highs": views.highs(event)}
        return desk.page(event, "night_desk", pager=pager, **shown)


@routes.post("/night/seat")
def seat(desk: TheDesk, two_boards: MaybeNumber = None) -> Response:
    return desk.reply(night.seat(desk.file, two_boards=two_boards))


@routes.post("/night/start")
def start(
    desk: TheDesk, first: MaybeNumber = None, second: MaybeNumber = None, sure: Flag = False
) -> Response:
    if not (first and second):
        raise Refusal("Choose both players.", "second" if first else "first")
    return desk.reply(night.start(desk.file, [(first, second)], sure))


@routes.post("/night/arrive")
def arrive(desk: TheDesk, player: Number) -> Response:
    return desk.reply(night.come_in(desk.file, player))


@routes.post("/night/call-off")
def call_off(
    desk: TheDesk, round: Number, first: Number, second: Number, sure: Flag = False
) -> Response:
    return desk.reply(night.call_off(desk.file, round, (first, second), sure))
