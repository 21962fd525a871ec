"""How a round may be drawn, and how it was."""

from string import Template
from typing import NamedTuple

from tilehall.prose import listing
from tilehall.tournament.event import Event
from tilehall.tournament.facts import Pair
from tilehall.tournament.pairing.draw import round_robin_fits, usual_method
from tilehall.tournament.plan import METHODS, Method
from tilehall.tournament.rounds import Round
from tilehall.views.standings import division_title

OPEN_ENDED = (
    "The file does not say how many rounds there will be. Until that is set, each draw adds a "
    "round, nobody is out of reach and no round is king of the hill."
)


class ToDraw(NamedTuple):
    division: str
    title: str
    players: int
    method: Method | None  # none if it is to wait
    usual: Method
    waiting: bool  # for results
    round_robin_fits: bool


def to_draw(event: Event, number: int) -> list[ToDraw]:
    """The divisions whose next round this is."""
    drafted = event.draft.draws if event.draft and event.draft.number == number else {}
    behind = event.behind
    due = [each for each, next in event.next_rounds(spare=True).items() if next == number]
    chosen = drafted or [each for each in due if each not in behind] or due
    return [
        ToDraw(
            each,
            division_title(event, each),
            len(event.field(each)),
            drafted[each].method if each in drafted else usual if each in chosen else None,
            usual,
            each in behind,
            round_robin_fits(event, each),
        )
        for each in due
        for usual in [usual_method(event, each)]
    ]


def fixed_games(event: Event) -> dict[Pair, str]:
    draws = event.draft.draws.values() if event.draft else ()
    return {
        (a, b): listing(event.labels((a, b))) if b else f"A bye for {event.label(a)}"
        for draw in draws
        for a, b in draw.fixed
    }


def methods(event: Event, round: Round) -> list[str]:
    said = []
    for division, draw in round.draws.items():
        if draw.method:
            how = METHODS[draw.method]
            if draw.method in ("swiss", "koth") and draw.after < round.number - 1:
                how += f", from the standings after round {draw.after}"
            title = division_title(event, division)
            said.append(f"{title}: {how}." if title else f"{how[0].upper()}{how[1:]}.")
    return said


def reasons(event: Event, round: Round, byes: bool) -> list[str]:
    """For games, or for byes; and only for those that have not been changed since."""
    return [
        Template(text).safe_substitute(a=event.label(a), b=event.label(b) if b else "")
        for draw in round.draws.values()
        for a, b, text in draw.notes
        if byes != bool(b) and (round.between((a, b)) if b else a not in round.seats)
    ]


def rematches(event: Event, round: Round) -> list[str]:
    """Under the methods that avoid them."""
    earlier, said = event.released[: round.number - 1], []
    for pair in round.games:
        draw = round.draws[event.anyone(pair[0]).division]
        scheduled = bool(draw.circles) and draw.step >= len(draw.circles[0]) - 1
        if (
            draw.method not in (None, "koth")
            and not scheduled
            and any(pair in each.games for each in earlier)
        ):
            drawn = {pair, pair[::-1]} & (set(draw.tables) - set(draw.fixed))
            why = (
                ": no draw could avoid a rematch"
                if drawn and not (draw.fixed or draw.circles)
                else ""
            )
            said.append(f"{listing(event.labels(round.games[pair].players))} meet again{why}.")
    return said
