"""How a round may be drawn, and how it was."""

from typing import NamedTuple

from tilehall.event.base_fact import Seats
from tilehall.event.event import Event
from tilehall.event.pairing.draw import round_robin_fits
from tilehall.event.pairing.facts import Paired
from tilehall.event.pairing.methods import METHODS
from tilehall.event.pairing.step_words import way_in_words
from tilehall.event.pairing.steps import Step
from tilehall.event.pairing.timeline import awaited, next_step
from tilehall.event.playoffs.next_round import ordinary_field, playoff_only
from tilehall.event.rounds.round import Round
from tilehall.event.standings.views.table import division_title
from tilehall.prose import count, listing

OPEN_ENDED = (
    "The file does not say how many rounds there will be. Until that is set, each draw adds a "
    "round, nobody is out of reach, and no round is paired for the finish."
)


class ToDraw(NamedTuple):
    division: str
    title: str
    players: int
    method: str | None  # none if it is to wait
    usual: str
    waiting: bool  # for results
    round_robin_fits: bool
    playoff_only: bool = False  # then there is no method to choose
    playoff_waits: bool = False  # then it cannot be drawn early


def to_draw(event: Event, number: int) -> list[ToDraw]:
    """List the divisions whose next round this is, each with the method to offer for it."""
    drafted = event.rounds.drafted(number)
    due = [each for each, next in event.rounds.next_numbers(spare=True).items() if next == number]
    behind = {each for each in due if awaited(event, each) or event.playoffs.awaited(each)}
    ready = [each for each in due if each not in behind] or due
    found = []
    for division in due:
        only = playoff_only(event, division)
        usual = "playoff" if only else next_step(event, division).method
        method = None
        if division in drafted:
            method = usual if drafted[division].planned else drafted[division].method or usual
        elif not drafted and division in ready:
            method = usual
        found.append(
            ToDraw(
                division,
                division_title(event, division),
                len(ordinary_field(event, division)),
                method,
                usual,
                division in behind,
                usual != "round-robin" and round_robin_fits(event, division),
                only,
                bool(event.playoffs.awaited(division)),
            )
        )
    return found


def can_draw_ahead(event: Event, playing: int) -> bool:
    """Whether a lag lets the next round be drawn while this one is still being played."""
    due = event.rounds.next_numbers()
    if event.rounds.draft or set(due.values()) != {playing + 1} or not event.rounds.behind:
        return False
    return not any(awaited(event, each) or event.playoffs.covers(each, playing + 1) for each in due)


def fixed_games(event: Event) -> dict[Seats, str]:
    """Name the games of the draft that were fixed or swapped in by hand."""
    if not event.rounds.draft:
        return {}
    return {
        game: listing(event.names.labels(game))
        if all(game)
        else f"A bye for {event.names.label(game[0])}"
        for game in event.rounds.draft.by_hand()
    }


def methods(event: Event, round: Round) -> list[str]:
    """Say how each division of a round was paired."""
    said = []
    for division, draw in round.draws.items():
        ways = ["the playoff by its bracket"] if draw.playoff and draw.playoff.games else []
        ways += [_how_paired(draw, draw.method)] if draw.method else []
        if how := ", and the rest ".join(ways):
            title = division_title(event, division)
            said.append(f"{title}: {how}." if title else f"{how[0].upper()}{how[1:]}.")
    return said


def _how_paired(draw: Paired, key: str) -> str:
    if draw.fixed and len(draw.fixed) == len(draw.tables) + len(draw.byes):
        return "fixed by hand"
    method = METHODS[key]
    how = way_in_words(Step(draw.round, key, repeats=draw.repeats, factor=draw.factor))
    if draw.fixed:
        how = f"{count(len(draw.fixed), 'pairing')} fixed by hand, and the rest {how}"
    by_standings = method.line_up == "standings" and not method.scheduled
    if draw.replanned:
        how += ", planned again to avoid rematches"
    elif by_standings and draw.after:
        how += f", from the standings after round {draw.after}"
    elif by_standings and draw.round > 1:
        how += ", by rating, as no round's results were used"
    return how
