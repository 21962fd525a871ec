"""Results that are worth a second look."""

from collections.abc import Iterator, Sequence

from tilehall.event.event import Event
from tilehall.event.hall.facts import Reported
from tilehall.event.players.public_words import public_word
from tilehall.event.results.facts import Result
from tilehall.event.results.slips import LIKELY, Totals
from tilehall.event.standings.table_sizes import counted


def sums(names: Sequence[str], totals: Totals) -> list[str]:
    """Write out how each side's final score adds up, for whoever checks it."""
    lines = []
    for side, name in enumerate(names):
        changes = [each[side] for each in (totals.leftovers, totals.overtime) if any(each)]
        terms = [f" {'-' if change < 0 else '+'} {abs(change)}" for change in changes]
        if totals.overtime[side]:
            terms[-1] += " for time"
        elif any(totals.overtime):
            terms.pop()
        working = f"{''.join(terms)} = {totals.final[side]}" if terms else ""
        lines.append(f"{name}: {totals.before[side]}{working}")
    return lines


def doubts_about(event: Event, result: Result | Reported) -> list[str]:
    return [
        f"{score} is an unusual score for {event.names.label(player)}."
        for player, score in zip(result.players, result.scores, strict=True)
        if (worth := counted(score, len(result.players))) > LIKELY[-1]
        or (worth not in LIKELY and result.resigned is None)
    ]


def about_best_words(event: Event, result: Result) -> Iterator[str]:
    """Point out a best word that is not shown, or that a corrected score has left too high."""
    for side, own in enumerate(result.highlights):
        name = event.names.label(result.players[side])
        if own.best_score > result.scores[side] - result.leftovers[side]:
            yield f"{name} has a best word of {own.best_score}, above the whole score: check both."
        if own.best_word and not public_word(event, own.best_word):
            yield (
                f"The best word for {name} counts, but only its score is shown: it is offensive, "
                "a child's surname, or not in the open word list."
            )
