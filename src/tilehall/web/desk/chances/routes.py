"""Each player's chance of each prize place."""

from fastapi.responses import Response

from tilehall.event.chances import views
from tilehall.web.shared.pages import TheDesk, event_routes

routes = event_routes()


@routes.get("/chances")
def chances_page(desk: TheDesk, division: str = "") -> Response:
    with desk.file.reading() as event:
        event.plan.pace.need_rounds()
        division = event.players.known_division(division) or event.players.divisions[0]
        why_not = views.why_not(event, division)
        asked = None if why_not else views.ask(event, division)
    # The event is let go meanwhile, so that results keep coming in.
    chances = asked and asked.answer(views.GAMES_FOR_A_PAGE)
    with desk.file.reading() as event:
        return desk.page(event, "chances", division=division, chances=chances, why_not=why_not)
