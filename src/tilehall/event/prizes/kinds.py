"""The kinds of prize. One that is added to `KINDS` can be picked at the desk or typed in a list."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from tilehall.event.event import Event
from tilehall.event.players.public_words import best_play
from tilehall.event.prizes.prize import Prize
from tilehall.event.standings.card import Line
from tilehall.event.standings.ratings import new_ratings
from tilehall.event.standings.table import Standing, card
from tilehall.event.standings.table_sizes import for_high_game
from tilehall.names import fold
from tilehall.prose import count, halves


class Claim(NamedTuple):
    """Something that a player did which could win a prize. Their best claim counts."""

    order: tuple[float, ...]  # the lowest is best, and equal claims tie
    merit: str  # shown beside the winner's name


Claims = Callable[[Event, Standing, Prize], Iterator[Claim]]


class PrizeKind(NamedTuple):
    label: str
    spellings: str  # a pattern for the ways that people write it, in small letters
    claims: Claims | None = None  # a player's; none if the prize is not won within a division
    needs_ratings: bool = False  # or classes or schools, which a library's event has none of
    menu_label: str = ""  # by default, the label
    by_hand: bool = False  # whether the organiser may pick the winner, whatever the claims


def _place(event: Event, player: Standing, _: Prize) -> Iterator[Claim]:
    merit = event.plan.ranked_by.total(player.tally)
    if player.playoff:
        merit = f"{player.playoff}, after qualifying with {merit}"
    yield Claim(player.order, merit)


def _class(event: Event, player: Standing, prize: Prize) -> Iterator[Claim]:
    if fold(player.entrant.profile.prize_class) == fold(prize.prize_class):
        yield from _place(event, player, prize)


def _qualifying_games(event: Event, player: Standing) -> Iterator[Line]:
    """Yield a player's games, latest first. A playoff's would give a few players more chances."""
    return (line for line in reversed(card(event, player.entrant.id)) if line.counts)


def _high_score(event: Event, line: Line, score: int) -> Claim:
    merit = f"{score} in {event.plan.pace.turn} {line.round}"
    if line.game and not line.game.two_player:
        players = len(line.game.players)
        score = for_high_game(score, players)
        merit += f", at a table of {players}, which counts as {score}"
    return Claim((-score,), merit)


def _high_game(event: Event, player: Standing, _: Prize) -> Iterator[Claim]:
    for line in _qualifying_games(event, player):
        if line.score is not None:
            yield _high_score(event, line, line.score)


def _high_loss(event: Event, player: Standing, _: Prize) -> Iterator[Claim]:
    for line in _qualifying_games(event, player):
        if line.score is not None and line.win == 0:
            yield _high_score(event, line, line.score)


def _best_word(event: Event, player: Standing, _: Prize) -> Iterator[Claim]:
    for line in _qualifying_games(event, player):
        if (own := line.highlights_of(player.entrant.id)).best_score:
            merit = f"{best_play(event, own)} in {event.plan.pace.turn} {line.round}"
            yield Claim((-own.best_score,), merit)


def _most_bingos(event: Event, player: Standing, _: Prize) -> Iterator[Claim]:
    games = [
        (line.highlights_of(player.entrant.id).bingos, len(line.game.players))
        for line in _qualifying_games(event, player)
        if line.game
    ]
    if bingos := sum(played for played, _ in games):
        worth = sum(played * players / 2 for played, players in games)  # as with points
        scaled = "" if worth == bingos else f", counted as {halves(worth)} for the larger tables"
        yield Claim((-worth,), f"{count(bingos, 'bingo')}{scaled}")


def _upset(event: Event, player: Standing, _: Prize) -> Iterator[Claim]:
    id, rating = player.entrant.id, player.entrant.profile.rating
    for line in _qualifying_games(event, player):
        if rating and line.game and line.score is not None and line.win == 1:
            gap = event.players.anyone(line.game.opponent(id)).profile.rating - rating
            if gap > 0:
                when = f"{event.plan.pace.turn} {line.round}"
                yield Claim((-gap,), f"a win over someone rated {gap} higher, in {when}")


def _rating_gain(event: Event, player: Standing, _: Prize) -> Iterator[Claim]:
    if rating := player.entrant.profile.rating:
        gain = new_ratings(event).get(player.entrant.id, 0) - rating
        if gain > 0:
            yield Claim((-gain,), f"up {count(gain, 'rating point')}")


_HIGH = "(?:hi|high|highest|best|top)"
# The keys are stored in events. A typed line is read as the first kind that it spells.
KINDS = {
    "place": PrizeKind("place", "overall", _place, menu_label="A place"),
    "class": PrizeKind(
        "class", "class", _class, needs_ratings=True, menu_label="A place in a class"
    ),
    "school": PrizeKind("best school", "(?:best |top |winning )?schools?", needs_ratings=True),
    "high game": PrizeKind(
        "high game", f"{_HIGH} (?:single |winning )?(?:game score|game|score|win)", _high_game
    ),
    "high loss": PrizeKind("high loss", f"{_HIGH} (?:loss|losing (?:score|game))", _high_loss),
    "best word": PrizeKind(
        "best word", rf"{_HIGH}(?:[ -]scoring)? (?:word|play|turn)", _best_word, by_hand=True
    ),
    "most bingos": PrizeKind(
        "most bingos", "most (?:bingoe?s|bonuses)", _most_bingos, by_hand=True
    ),
    "upset": PrizeKind(
        "biggest upset", "(?:biggest |best |largest )?upset", _upset, needs_ratings=True
    ),
    "rating gain": PrizeKind(
        "rating gain",
        "(?:biggest |best |highest |largest )?ratings? gain",
        _rating_gain,
        needs_ratings=True,
    ),
    "named": PrizeKind(
        "a prize of your own", "named", menu_label="Something you pick the winner of", by_hand=True
    ),
}
