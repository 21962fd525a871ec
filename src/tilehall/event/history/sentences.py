"""The log in plain sentences."""

from collections.abc import Callable
from itertools import groupby

from tilehall.event.absences import sentences as absences
from tilehall.event.absences.facts import AbsenceFact, Credited
from tilehall.event.event import Event
from tilehall.event.hall import sentences as hall
from tilehall.event.hall.facts import Decided, HallFact, Reported
from tilehall.event.log import Entry, Erased, Fact, Noted, Undone
from tilehall.event.night import sentences as night
from tilehall.event.night.facts import NightFact, Seating
from tilehall.event.pairing import sentences as pairing
from tilehall.event.pairing.facts import PairingFact
from tilehall.event.players import sentences as players
from tilehall.event.players.facts import CheckedIn, Entered, PlayerFact, Profile
from tilehall.event.playoffs import sentences as playoffs
from tilehall.event.playoffs.facts import PlayoffPlanned
from tilehall.event.prizes import sentences as prizes
from tilehall.event.prizes.facts import PrizeFact
from tilehall.event.results import sentences as results
from tilehall.event.results.facts import Result, ResultFact
from tilehall.event.rounds import sentences as rounds
from tilehall.event.rounds.facts import TimerSet
from tilehall.event.rulings import sentences as rulings
from tilehall.event.rulings.facts import Ruling
from tilehall.event.settings import sentences as settings
from tilehall.event.undo import State, changed_by
from tilehall.prose import count, listing


def describe(event: Event, entry: Entry) -> str:
    """Say what an entry did. A run of like facts is summed up in one sentence."""
    standing = entry.number not in event.undone
    if len(entry.facts) == 1 or isinstance(entry.facts[0], Erased):
        return _sentence(event, entry.facts[0], standing)
    sentences, shown = [], entry.facts
    if isinstance(shown[0], Entered):  # a newcomer's profile goes without saying
        shown = tuple(fact for fact in shown if not isinstance(fact, Profile))
    if any(isinstance(fact, Seating) and fact.over for fact in shown):  # the results say it all
        shown = tuple(fact for fact in shown if not isinstance(fact, Seating | CheckedIn))
    for _, group in groupby(shown, key=type):
        run = list(group)
        if len(run) > 1 and (summary := _summary(event, run)):
            sentences.append(summary)
        else:
            sentences += [_sentence(event, fact, standing) for fact in run]
    return " ".join(sentences)


def _summary(event: Event, run: list[Fact]) -> str | None:
    """Sum up a run of like facts in one sentence, or return None if each needs its own."""
    match run[0]:
        case Entered():
            names = (fact.name for fact in run if isinstance(fact, Entered))
            return f"{count(len(run), event.plan.entrant)} were added: {listing(names, most=4)}."
        case CheckedIn(here=here):
            return (
                f"{count(len(run), 'player')} were {'checked in' if here else 'marked not here'}."
            )
        case Profile():
            return f"The details of {count(len(run), event.plan.entrant)} were changed."
        case Noted():
            return f"The import left {count(len(run), 'note')}."
        case Credited() if len(run) > 3:
            return f"{count(len(run), 'round')} with no game were counted."
        case Decided():
            return f"{count(len(run), 'sign-up')} were dealt with."
        case Result() if len(run) > 3:
            return f"{count(len(run), 'result')} were entered."
    return None


def _sentence(event: Event, fact: Fact, standing: bool) -> str:  # noqa: C901 - one flat case each
    """Have the fact's own subject put it into words."""
    if type(fact) is Reported:  # most of a long history, so it is spared the questions below
        return hall.describe(event, fact)
    if isinstance(fact, PlayerFact):
        return players.describe(event, fact)
    if isinstance(fact, PairingFact):
        return pairing.describe(event, fact)
    if isinstance(fact, NightFact):
        return night.describe(event, fact)
    if isinstance(fact, PlayoffPlanned):
        return playoffs.describe(event, fact)
    if isinstance(fact, AbsenceFact):
        return absences.describe(event, fact)
    if isinstance(fact, TimerSet):
        return rounds.describe(fact)
    if isinstance(fact, ResultFact):
        return results.describe(event, fact, standing)
    if isinstance(fact, Ruling):
        return rulings.describe(event, fact)
    if isinstance(fact, PrizeFact):
        return prizes.describe(event, fact)
    if isinstance(fact, HallFact):
        return hall.describe(event, fact)
    if isinstance(fact, Noted):
        return fact.text
    if isinstance(fact, Erased):
        return "A person was erased from the event and its backups."
    if isinstance(fact, Undone):
        return describe_undo(event, fact, describe)
    return settings.describe(fact)


def describe_undo(state: State, fact: Undone, describe: Callable[[State, Entry], str]) -> str:
    entry, put_back = changed_by(state, fact)
    return (
        f"Entry {entry.number} was {'put back' if put_back else 'undone'}: {describe(state, entry)}"
    )
