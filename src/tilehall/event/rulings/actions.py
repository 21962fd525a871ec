"""The director's rulings."""

from tilehall.errors import Question, Refusal
from tilehall.event.action import Steps, action
from tilehall.event.event import Event
from tilehall.event.results.facts import Forfeit, Result
from tilehall.event.rounds.forfeits import forfeit_game, forfeit_unplayed
from tilehall.event.rulings.facts import Ruling
from tilehall.names import tidy

LONGEST_REASON = 1_000
LARGEST_PENALTY = 1_000


@action
def warn(event: Event, entrant: int, reason: str = "") -> Steps:
    yield Ruling(entrant, "warning", reason=_reason(reason))


@action
def penalise(event: Event, entrant: int, points: int, reason: str = "") -> Steps:
    if not 1 <= points <= LARGEST_PENALTY:
        raise Refusal(f"A penalty is from 1 to {LARGEST_PENALTY:,} points.", "points")
    yield Ruling(entrant, "penalty", points, _reason(reason))


@action
def forfeit(
    event: Event, entrant: int, round: int | None = None, reason: str = "", sure: bool = False
) -> Steps:
    """Forfeit a player's game, so that it scores 0 and the opponent has a bye."""
    name = event.names.label(event.players.get(entrant).id)
    if round is None and len(event.night.playing(entrant)) > 1:
        raise Refusal(f"{name} is playing two boards: finish or call off the other game first.")
    number = event.rounds.get(round, entrant).number
    games = event.rounds.get(number).games_of(entrant)
    if not games:
        raise Refusal(f"{name} has no game{event.plan.pace.which(number)} to forfeit.")
    game = next((game for game in games if not game.outcomes), games[-1])
    if isinstance(game.outcome, Result) and game.two_player and not sure:
        raise Question(f"Table {game.table} has its result. Should a forfeit replace it?")
    if game.slips and not (game.outcome or sure):
        raise Question(f"Table {game.table} has sent a slip. Should a forfeit replace it?")
    if not isinstance(game.outcome, Forfeit) or entrant not in game.outcome.losers:
        yield from forfeit_game(event, game, entrant, _reason(reason))


@action
def eject(event: Event, entrant: int, reason: str = "") -> Steps:
    if event.players.get(entrant).ejected:
        raise Refusal(f"{event.names.label(entrant)} has already been ejected.")
    yield Ruling(entrant, "ejection", reason=_reason(reason))
    yield from forfeit_unplayed(event, entrant)


def _reason(text: str) -> str:
    if len(text) > LONGEST_REASON:
        raise Refusal(f"A reason can have at most {LONGEST_REASON:,} characters.", "reason")
    return tidy(text)
