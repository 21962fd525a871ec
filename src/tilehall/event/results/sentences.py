"""Results and forfeits, as sentences for the history."""

from tilehall.event.event import Event
from tilehall.event.hall.facts import Invited
from tilehall.event.players.public_words import highlights_by_name
from tilehall.event.results.facts import Forfeit, Reopened, Result, ResultFact
from tilehall.event.rounds.scoreline import scoreline
from tilehall.prose import aside, listing


def describe(event: Event, fact: ResultFact, standing: bool) -> str:
    """Put a result, a forfeit or its reversal into words. `standing` means not undone."""
    pace = event.plan.pace
    if isinstance(fact, Reopened):
        players = listing(event.names.labels(fact.players))
        return f"The forfeit is taken back, and {players} play{pace.which(fact.round)}."
    text = scoreline(event, fact)
    if isinstance(fact, Forfeit):
        return pace.headed(fact.round, f"{text}{aside(fact.reason)}.")
    if fact.helper:
        helper = event.log[fact.helper - 1].facts[0]
        assert isinstance(helper, Invited)
        text += f", entered by {helper.name}"
    highlights = "".join(f" {line}." for line in highlights_by_name(event, fact))
    if not fact.revision:
        return pace.headed(fact.round, f"{text}.{highlights}")
    game = event.rounds.get(fact.round).between(fact.players) if standing else None
    old = game.outcomes[fact.revision - 1] if game else None
    rescored = not (isinstance(old, Result) and old.same_as(fact))
    was = f" (was {scoreline(event, old)})" if old and rescored else ""
    return pace.headed(fact.round, f"{text}{was}.{highlights}", "corrected")
