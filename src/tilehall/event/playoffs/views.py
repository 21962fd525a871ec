"""A playoff's bracket in words that are fit for the public, for screens and paper alike."""

from typing import Literal, NamedTuple

from tilehall.event.cache import cached_for_event
from tilehall.event.event import Event
from tilehall.event.playoffs.bracket import Bracket
from tilehall.event.playoffs.facts import Playoff
from tilehall.event.playoffs.seeding import seeding
from tilehall.event.playoffs.sentences import length, outline
from tilehall.event.playoffs.series import NOBODY, Margin, Series
from tilehall.event.results.facts import Result
from tilehall.event.rounds.match import Match
from tilehall.event.standings.views.table import division_title
from tilehall.prose import halves, ordinal


class Side(NamedTuple):
    """One line of a series: a player, or with no `id`, the words for who will be there."""

    name: str
    id: int | None = None
    seed: int | None = None
    wins: str = ""
    scores: tuple[str, ...] = ()  # of each game that is over
    won: bool = False
    lost: bool = False


class SeriesView(NamedTuple):
    sides: tuple[Side, Side]
    best_of: int
    note: str  # where it is being played, or how it was won if not on wins
    live: bool
    won_by: Margin | None


class Stage(NamedTuple):
    name: str
    length: str
    series: list[SeriesView]


class BracketView(NamedTuple):
    division: str
    title: str
    playoff: Playoff
    outline: str
    state: Literal["planned", "under way", "over"]
    status: str
    stages: list[Stage]
    for_third: Stage | None
    champion: Side | None

    @property
    def every_stage(self) -> list[Stage]:
        return [*self.stages, self.for_third] if self.for_third else self.stages


@cached_for_event
def brackets(event: Event) -> dict[str, BracketView]:
    """Return the bracket of each division that has a playoff. Until it begins, seeds may change."""
    planned = (each for each in event.players.divisions if each in event.playoffs.planned)
    return {division: _view(event, division) for division in planned}


@cached_for_event
def public_brackets(event: Event) -> list[BracketView]:
    """List the brackets for the hall and the site: each from the last round of its qualifying."""
    return [
        view
        for division, view in brackets(event).items()
        if len(event.rounds.of_division(division)) >= event.playoffs.last_qualifying_round(division)
    ]


@cached_for_event
def begun(event: Event) -> dict[str, list[BracketView]]:
    """Give each division its bracket once play has begun, as one list that all phones share."""
    views = brackets(event).items()
    return {division: [view] for division, view in views if view.state != "planned"}


def game_title(event: Event, game: Match) -> str:
    """Name a game of a playoff, as "semi-final, game 2". Any other game has no name."""
    if not game.playoff:
        return ""
    division = event.players.anyone(game.players[0]).division
    drawn = event.rounds.draft_or_released(game.round, game.players[0]).playoff(division)
    assert drawn
    bracket = event.playoffs.as_drawn(division, drawn, before=game.round)
    for stage, everyone in enumerate(bracket.stages):
        for series in everyone:
            if set(series.players) == set(game.players):
                name = bracket.stage_name(stage).lower().removesuffix("s")
                name = "third place" if series is bracket.for_third else name
                return f"{name}, game {len(series.games) + 1}" if series.best_of > 1 else name
    return "playoff"  # a later correction has taken the series out of the bracket


def _view(event: Event, division: str) -> BracketView:
    playoff, bracket = event.playoffs.planned[division], event.playoffs.bracket(division)
    state: Literal["planned", "under way", "over"] = "planned"
    champion = None
    if not bracket:
        last = event.playoffs.last_qualifying_round(division)
        status = f"It begins after round {last}."
        known = _has_results(event, division)
        if known:
            status += " The seeds are as things stand."
        # With no results, stand-in numbers hold the seeds' places, and are never shown as names.
        seeds = seeding(event, division).seeds if known else range(-1, -playoff.top - 1, -1)
        bracket = Bracket(playoff, seeds)
    elif bracket.over:
        state, champion = "over", _champion(event, bracket)
        status = f"{champion.name} wins the playoff." if champion else "The playoff is over."
    else:
        state = "under way"
        status = f"Now at the {bracket.stage_name(bracket.stage).lower()}."
    stages = [
        Stage(
            bracket.stage_name(at),
            length(playoff.stages[at]),
            [_series(event, bracket, each) for each in stage if each is not bracket.for_third],
        )
        for at, stage in enumerate(bracket.stages)
    ]
    for_third = None
    if third := bracket.for_third:
        for_third = Stage("Third place", length(third.best_of), [_series(event, bracket, third)])
    title = division_title(event, division)
    return BracketView(
        division,
        f"{title} playoff" if title else "Playoff",
        playoff,
        f"For {outline(playoff)}.",
        state,
        status,
        stages,
        for_third,
        champion,
    )


def _has_results(event: Event, division: str) -> bool:
    games = (game for round in event.rounds.released for game in round.games.values())
    return any(
        game.outcomes and event.players.anyone(game.players[0]).division == division
        for game in games
    )


def _champion(event: Event, bracket: Bracket) -> Side | None:
    """Name whoever has first place, which nobody who was ejected can have."""
    return next(
        (Side(event.names.label(id), id) for id in bracket.places if event.may_win(id)), None
    )


def _series(event: Event, bracket: Bracket, series: Series) -> SeriesView:
    first, second = (_side(event, bracket, series, player) for player in series.players)
    return SeriesView(
        (first, second), series.best_of, _note(event, series), series.waiting, series.won_by
    )


def _side(event: Event, bracket: Bracket, series: Series, player: int | None) -> Side:
    if player is None:
        return Side("To be decided")
    if player == NOBODY:
        return Side("Nobody")
    seed = bracket.seed(player)
    if player < 0:
        return Side(f"{ordinal(seed)} in qualifying", seed=seed)
    scores = tuple(_score(game, player) for game in series.games if game.outcomes)
    return Side(
        event.names.label(player),
        player,
        seed,
        halves(series.wins(player)) if scores else "",
        scores,
        series.winner == player,
        series.loser == player,
    )


def _score(game: Match, player: int) -> str:
    """Write a player's score. With none that counts, W is a win, F a forfeit and R resigned."""
    outcome = game.outcome
    if isinstance(outcome, Result) and outcome.resigned is None:
        return str(outcome.scores[outcome.players.index(player)])
    if not game.given_up_by(player):
        return "W"
    return "R" if isinstance(outcome, Result) else "F"


def _note(event: Event, series: Series) -> str:
    if series.waiting:
        game = next(game for game in series.games if not game.outcomes)
        which = f"Game {series.games.index(game) + 1}" if series.best_of > 1 else "Playing"
        return f"{which} at table {game.table}"
    if not series.winner or not series.loser:
        return ""
    match series.won_by:
        case "forfeits":
            return "Level: won by giving up fewer games"
        case "spread":
            return f"Level: won on spread, by {series.spread(series.winner)}"
        case "seed":
            return "Level: won by the better seed"
        case "walkover":
            return f"{event.names.label(series.loser)} has left"
        case "stands":
            return "As it was when the next stage began"
    return ""
