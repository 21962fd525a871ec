"""A night as it stands: who is playing, who is waiting, and its high games and plays."""

from datetime import datetime
from heapq import nlargest
from typing import NamedTuple

from tilehall.event.cache import cached_for_event
from tilehall.event.event import Event
from tilehall.event.night.waiting import free
from tilehall.event.pairing.views.round import Table, table
from tilehall.event.players.public_words import best_play
from tilehall.event.results.facts import Result
from tilehall.names import ERASED, fold
from tilehall.prose import count

_MOST_HIGHS = 3


class Person(NamedTuple):
    id: int
    name: str
    games: int
    since: datetime | None = None  # if they are waiting


class NightView(NamedTuple):
    under_way: list[Table]
    waiting: list[Person]
    here: list[Person]
    away: list[Person]


class High(NamedTuple):
    name: str
    merit: str
    against: str


def night_view(event: Event) -> NightView:
    entrants = event.players.entrants
    everyone = [_person(event, id) for id, each in entrants.items() if each.name != ERASED]
    everyone.sort(key=lambda each: fold(each.name))
    return NightView(
        [table(event, game) for game in event.night.under_way],
        waiting(event),
        [each for each in everyone if entrants[each.id].playing],
        [each for each in everyone if not (entrants[each.id].playing or entrants[each.id].ejected)],
    )


@cached_for_event
def waiting(event: Event) -> list[Person]:
    """List those who are free, from the longest wait down."""
    return [
        _person(event, id)._replace(since=datetime.fromtimestamp(entry.at))
        for id, entry in free(event).items()
    ]


def finished(event: Event) -> list[Table]:
    """List the games that have their results, in the order that they were seated."""
    return [table(event, game) for game in event.night.games if game.outcomes]


def summary(event: Event) -> str:
    playing = len(event.night.under_way)
    parts = [
        (playing, f"{count(playing, 'game')} under way"),
        (len(waiting(event)), f"{len(waiting(event))} free to play"),
        (
            len(event.night.games) - playing,
            f"{count(len(event.night.games) - playing, 'game')} played",
        ),
    ]
    return ", ".join(text for number, text in parts if number) or "Waiting for players"


def highs(event: Event) -> dict[str, list[High]]:
    """Give the night's high games and best words. Any that tie with the last are shown too."""
    name = event.names.label
    games, words = [], []
    for game in event.night.games:
        if isinstance(result := game.outcome, Result):
            for id, score in zip(result.players, result.scores, strict=True):
                games.append((score, High(name(id), str(score), name(game.opponent(id)))))
                if (own := result.highlights_of(id)).best_score:
                    words.append(
                        (own.best_score, games[-1][1]._replace(merit=best_play(event, own)))
                    )
    return {
        title: _best(all) for title, all in (("High games", games), ("Best words", words)) if all
    }


def _best(scored: list[tuple[int, High]]) -> list[High]:
    least = nlargest(_MOST_HIGHS, (score for score, _ in scored))[-1]
    return [high for score, high in sorted(scored, key=lambda each: -each[0]) if score >= least]


def _person(event: Event, id: int) -> Person:
    played = sum(1 for game in event.night.games_of[id] if game.outcomes)
    return Person(id, event.names.label(id), played)
