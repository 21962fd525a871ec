"""What the director should know about a playoff, because a player may ask."""

from collections.abc import Iterator, Sequence

from tilehall.event.event import Event
from tilehall.event.playoffs.seeding import seeding, seeds_still_fit, still_entered
from tilehall.prose import listing


def doubts(event: Event, division: str) -> list[str]:
    """Explain anything in a division's playoff that the standings and the scores do not."""
    if division not in event.playoffs.planned:
        return []
    if not (begun := event.playoffs.rounds(division)):
        return list(_about_seeding(event, division))
    first = begun[0].playoff(division)
    assert first
    about_seeds = _unusual_seeds(event, division, first.seeds, first.by_lot, first.passed_over)
    return [*(about_seeds if len(begun) == 1 else ()), *overtaken(event, division)]


def overtaken(event: Event, division: str) -> Iterator[str]:
    """Say where a correction has come too late to change a playoff's bracket."""
    if not (bracket := event.playoffs.bracket(division)):
        return
    if not seeds_still_fit(event, division, bracket.seeds):
        yield (
            "The qualifying standings would now give other seeds, but the bracket stands. To seed "
            f"it again, undo the pairing of round {event.playoffs.rounds(division)[0].number}."
        )
    for series in (each for stage in bracket.stages for each in stage):
        if series.won_by == "stands" and series.winner and series.loser:
            winner, loser = event.names.labels((series.winner, series.loser))
            yield (
                f"{winner} would no longer be through against {loser}, but the bracket stands. "
                "To change it, undo the pairing of the next stage."
            )


def _about_seeding(event: Event, division: str) -> Iterator[str]:
    """Say whether the field has become too small, and once qualifying is over, what is unusual."""
    played = len(event.rounds.of_division(division))
    if played < event.playoffs.last_qualifying_round(division) or division in event.rounds.behind:
        top = event.playoffs.planned[division].top
        if (size := still_entered(event, division)) < top:
            yield f"The playoff is for the top {top}, but only {size} are left: change it."
        return
    yield from _unusual_seeds(event, division, *seeding(event, division))


def _unusual_seeds(
    event: Event,
    division: str,
    seeds: Sequence[int],
    by_lot: Sequence[int],
    passed_over: Sequence[int],
) -> Iterator[str]:
    if passed_over:
        names = listing(event.names.labels(passed_over))
        yield f"The playoff passes over {names}, who would qualify if they were here to play."
    if len(seeds) < 2:
        yield "The playoff needs two players who are here, and cannot be played without them."
    elif len(seeds) < event.playoffs.planned[division].top:
        yield f"Only {len(seeds)} are here for the playoff, so the best seeds have byes."
    last = event.playoffs.last_qualifying_round(division)
    requests = [each for number, each in event.rounds.requested_byes.items() if number > last]
    if away := [id for id in seeds if any(id in each for each in requests)]:
        names = listing(event.names.labels(away))
        yield f"{names} asked to miss a round, which the playoff does not allow for."
    if by_lot:
        names = listing(event.names.labels(by_lot), most=12)
        yield f"Ties for the playoff's seeds were settled by lot, in this order: {names}."
