"""Why a round was drawn as it was, and what the director should look at, in words."""

from collections.abc import Iterator

from tilehall.event.base_fact import Seats
from tilehall.event.chances.words import percent, prize_in_words
from tilehall.event.event import Event
from tilehall.event.pairing.facts import Note, Reason
from tilehall.event.pairing.problems import describe_problem, problems
from tilehall.event.playoffs.doubts import doubts
from tilehall.event.rounds.round import Round, either_way
from tilehall.prose import halves, listing

_REASONS: dict[Reason, str] = {
    "nobody else": "{a} and {b} have nobody else in the round robin.",
    "opponent left": "{a} has a bye, as the opponent has left.",
    "opponent away": "{a} has a bye, as the opponent asked to miss this round.",
    "came late": "{a} came after the round robin began, and so has a bye.",
    "gibson": "{a} cannot be caught, and so plays {b}, who is out of the prizes.",
    "gibson, against a contender": (
        "{a} cannot be caught, and so plays {b}, as nobody free has less at stake."
    ),
    "unequal wins": (
        "{a} and {b} have {wins} wins: a closer draw would bring a rematch, now or later, "
        "or leave someone else with no equal."
    ),
    "rematch by rank": "{a} and {b} meet again: king of the hill goes by rank alone.",
    "rematch allowed": "{a} and {b} meet again, as the plan allows in this round.",
    "same school": "{a} and {b} are from one school: any draw that parts them is worse.",
    "same start": "{a} and {b} are due the same start: any other draw would be worse.",
    "bye for a contender": (
        "{a} has the bye and can still win, but any other bye would go to someone who can too, "
        "or would bring a rematch: check this."
    ),
    "second bye": "{a} has the bye out of turn, since those with fewer can still win the event.",
    "gibson bye": "{a} cannot be caught, and has the bye so as to spoil nobody's prize.",
    "lower can win": "{a} has the bye, since anyone lower who could have it can still win.",
    "lower is needed": (
        "{a} has the bye, since anyone lower who could have it is needed for a fair draw."
    ),
    "bye in turn": (
        "{a} is in a race, but has the bye: so is everyone else who is due one, and {a} is the "
        "lowest who can be spared."
    ),
    "bye, having clinched": "{a} is sure of a prize, and has the bye so that no contender does.",
    "must meet": "{b} can still take {prize} from {a}, and needs this game to do it.",
    "neighbours": "In the last round, {a} plays {b}, the nearest free rival for {prize}.",
    "same race": "{a} and {b} are both in the race for {prize}, with chances of {chances}.",
    "chased": "{a} is in the race for {prize}, and plays {b}, who can still catch them.",
    "not chased": (
        "{a} is in the race for {prize}. Nobody who is free can catch them, so they play {b}."
    ),
    "no rival free": "{a} is in the race for {prize}, and plays {b}, as no rival was a better fit.",
    "clinched": "{a} has clinched {prize}, and so plays {b}, who is in no close race.",
    "both clinched": "{a} has clinched {prize}, and so plays {b}, who is also sure of their place.",
    "clinched, against a contender": (
        "{a} has clinched {prize}, and plays {b}, as everyone free is still in a race."
    ),
}
_NOTHING_AT_STAKE = (
    "Neither is in a close race for a prize, so they are paired by record, avoiding rematches."
)


def reasons(event: Event, round: Round) -> list[str]:
    """Explain each unusual game that still stands, unless its table has a reason of its own."""
    explained = why_each_table(event, round)
    said = [
        _explain(event, note)
        for note in _standing_notes(round)
        if note.second and either_way((note.first, note.second)) not in explained
    ]
    for game in round.by_hand():
        if not all(game):
            said.append(f"{event.names.label(game[0])} has the bye by hand.")
        elif not round.games[either_way(game)].make_up:
            said.append(f"{listing(event.names.labels(either_way(game)))} were paired by hand.")
    return said


def why_each_table(event: Event, round: Round) -> dict[Seats, str]:
    """Explain every game that was drawn by the chances of a prize."""
    said = {
        either_way(game): _NOTHING_AT_STAKE
        for draw in round.draws.values()
        if any(note.race for note in draw.notes)
        for game in draw.tables
        if not (draw.playoff and game in draw.playoff.games)
    }
    for game in round.by_hand() if said else ():
        said.pop(either_way(game), None)
    for note in _standing_notes(round):
        game = either_way((note.first, note.second))
        if game in said and note.reason != "unequal wins":
            explained = _explain(event, note)
            said[game] = explained if note.race else f"{said[game]} {explained}"
    return said


def warnings(event: Event, round: Round) -> list[str]:
    """Say what the director should look at: each problem, and each unusual bye."""
    byes = {note.first: note for note in _standing_notes(round) if not note.second}
    said = [_explain(event, note) for note in byes.values()]
    for problem in problems(event, round):
        if problem.players[0] not in byes:
            said.append(describe_problem(event, problem))
    for division, draw in round.draws.items():
        if draw.playoff and draw.playoff.games:
            said += doubts(event, division)
    return said


def _standing_notes(round: Round) -> Iterator[Note]:
    """Yield the draw's notes on the games and byes that have not been changed since."""
    for draw in round.draws.values():
        for note in draw.notes:
            if note.second:
                stands = round.between((note.first, note.second)) is not None
            else:
                stands = note.first not in round.seats
            if stands:
                yield note


def _explain(event: Event, note: Note) -> str:
    a, b = (event.names.label(id) if id else "" for id in (note.first, note.second))
    words = {"a": a, "b": b, "wins": " and ".join(map(halves, note.wins))}
    if race := note.race:
        words["prize"] = prize_in_words(race.place, race.prize_class, race.playoff)
        words["chances"] = " and ".join(map(percent, race.chances))
    return _REASONS[note.reason].format_map(words)
