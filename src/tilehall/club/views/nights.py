"""The list of nights, and one night's report."""

from collections.abc import Iterable
from typing import NamedTuple

from tilehall.club.facts import GameKey
from tilehall.club.night import Line, Night
from tilehall.club.ratings import RatedNight, rated_nights
from tilehall.club.table import Totals
from tilehall.club.views.audience import Audience, Occasion, Who
from tilehall.club.views.records import Holder, record_lists
from tilehall.club.views.season import rated, won_lost
from tilehall.event.players.public_words import in_words
from tilehall.names import fold
from tilehall.prose import count


class NightSummary(NamedTuple):
    night: Occasion
    games: int
    players: int
    high_game: str


class Side(NamedTuple):
    who: Who
    score: int
    won: bool
    remark: str  # bingos and best word, or that they resigned


class GameView(NamedTuple):
    key: GameKey
    sides: tuple[Side, Side]


class Showing(NamedTuple):
    """How one member did on the night."""

    who: Who
    won_lost: str
    spread: int
    rating: str
    change: int


class NightView(NamedTuple):
    night: Occasion
    summary: str
    players: list[Showing]
    highs: dict[str, list[Holder]]
    games: list[GameView]


def night_list(audience: Audience, nights: Iterable[Night]) -> list[NightSummary]:
    found = []
    for night in nights:
        best = max(night.lines, key=lambda line: line.score, default=None)
        high_game = f"{audience.who[best.member].name} {best.score}" if best else ""
        players = len({line.member for line in night.lines})
        found.append(
            NightSummary(audience.occasion(night), len(night.lines) // 2, players, high_game)
        )
    return found


def latest_first(nights: Iterable[Night]) -> list[Night]:
    return sorted(nights, key=lambda night: (night.date, night.id), reverse=True)


def night_view(audience: Audience, night: Night) -> NightView:
    played = next((each for each in rated_nights(audience.club) if each.night is night), None)
    if not played:
        return NightView(audience.occasion(night), "No games", [], {}, [])
    highs = record_lists(audience, [played])
    games = [
        GameView(
            a.key, (_side(audience, a, game.resigned == 0), _side(audience, b, game.resigned == 1))
        )
        for game, a, b in night.sides()
    ]
    return NightView(
        audience.occasion(night),
        f"{count(len(games), 'game')}, {count(len(played.after), 'player')}",
        _showings(audience, played),
        {
            name: highs[name][:3]
            for name in ("High game", "Best word", "Biggest upset")
            if name in highs
        },
        games,
    )


def _side(audience: Audience, line: Line, resigned: bool) -> Side:
    said = in_words(line.highlights, audience.word(line.highlights.best_word))
    remark = ", ".join(filter(None, ["resigned" if resigned else "", said]))
    return Side(audience.who[line.member], line.score, line.win == 1, remark)


def _showings(audience: Audience, night: RatedNight) -> list[Showing]:
    totals = {id: Totals.of(lines) for id, lines in night.by_member.items()}
    in_order = sorted(
        totals, key=lambda id: (-totals[id].wins, -totals[id].spread, fold(audience.who[id].name))
    )
    return [
        Showing(
            audience.who[id],
            won_lost(totals[id]),
            totals[id].spread,
            rated(night.after[id]),
            round(night.after[id].value) - round(night.before[id].value),
        )
        for id in in_order
    ]
