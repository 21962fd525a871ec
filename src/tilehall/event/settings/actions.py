"""Changing an event's settings, its rules of play, its tile set and its word list."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tilehall.errors import Refusal
from tilehall.event.absences.facts import ByesRevalued
from tilehall.event.action import Done, Steps, action
from tilehall.event.event import Event
from tilehall.event.pairing.steps import PlanSteps
from tilehall.event.prizes.actions import check_prizes
from tilehall.event.settings.by_round import methods_changed, passed_by, refuse_unmet, steps_changed
from tilehall.event.settings.facts import Language, Replanned
from tilehall.event.settings.plan import SETTINGS
from tilehall.event.settings.tables import tables_given
from tilehall.event.settings.words import WordsChoice, check_judging
from tilehall.prose import listing, quoted
from tilehall.rules.options import Rules
from tilehall.store.event_file import EventFile


@action
def replan(event: Event, /, **settings: object) -> Steps:
    """Change fields of the plan, by name. Whatever is None stays as it is.

    `first_method`, `method` and `last_method` change those rounds' steps.
    """
    methods = [settings.pop(each, None) for each in ("first_method", "method", "last_method")]
    if any(methods):
        settings |= methods_changed(event, *methods)
    if settings.get("rounds") is not None:
        settings["open_ended"] = False
    if settings.get("teams") not in (None, event.plan.teams) and event.players.entrants:
        noun = event.plan.entrant
        raise Refusal(f"Some {noun}s are entered already: remove them to change this.", "teams")
    yield from _changes(event, **settings)
    if settings.get("prizes") is not None:
        yield from check_prizes(event)
    if any(methods) or settings.get("steps"):
        refuse_unmet(event, event.players.divisions)


@action
def plan_rounds(
    event: Event,
    steps: PlanSteps | None,
    division: str | None = None,
    breaks: tuple[int, ...] | None = None,
    bands: tuple[int, ...] | None = None,
) -> Steps:
    """Set the plan of the event, or of one division. Whatever is None stays as it is.

    With no steps, the plan is the format's own again. Breaks are for the whole event.
    """
    plan, division = event.plan, event.players.division(division) if division else None
    if breaks != plan.breaks and max(breaks or [0]) >= plan.rounds and not plan.open_ended:
        raise Refusal(f"Round {plan.rounds} is the last, so a break must come before it.", "breaks")
    if steps is not None:
        yield from _changes(event, **steps_changed(event, steps, division))
        own = dict(event.plan.division_steps)
        following = [each for each in event.players.divisions if each not in own]
        refuse_unmet(event, [division] if division else following)
        if not division:
            yield from passed_by(event)
    yield from _changes(event, breaks=breaks)
    if bands is not None:
        whose = division if division and event.players.divisions[1:] else ""
        others = dict(plan.prize_bands) if event.players.divisions[1:] else {}
        banded = tuple(each for each in (others | {whose: bands}).items() if each[1])
        yield from _changes(event, prize_bands=banded)


def _changes(event: Event, /, **settings: object) -> Steps:
    for setting, value in settings.items():
        if value is not None and value != getattr(event.plan, setting):
            if setting in SETTINGS and not SETTINGS[setting].applies_to(event.plan.format):
                label = quoted(SETTINGS[setting].label)
                raise Refusal(f"The {event.plan.format} format has no setting {label}.", setting)
            yield Replanned(setting, value)
            if setting == "bye_spread" and _has_credits(event):
                yield ByesRevalued(event.plan.bye_spread)


def _has_credits(event: Event) -> bool:
    """Whether any round with no game has a spread of its own, which a new one would not reach."""
    credits = (each for round in event.rounds.released for each in round.credits.values())
    absences = (each.absence_win for each in event.players.entrants.values())
    return any(win in (0, 1) for win in (*(each.win for each in credits), *absences))


@action
def shorten(event: Event, division: str, rounds: int) -> Steps:
    """Give one division a number of rounds of its own."""
    lengths = {each: event.plan.rounds_for(each) for each in event.players.divisions}
    lengths[event.players.division(division)] = rounds
    longest = max(lengths.values())
    shorter = tuple((each, length) for each, length in lengths.items() if length < longest)
    yield from _changes(event, division_rounds=shorter, rounds=longest)


@action
def give_tables(event: Event, tables: Mapping[str | None, Sequence[int]]) -> Steps:
    """Give divisions tables of their own, from the next draw on. An empty list takes them away."""
    wanted = {event.players.division(name): numbers for name, numbers in tables.items()}
    if (fact := tables_given(event, wanted)).value != event.plan.division_tables:
        yield fact


def choose_words(file: EventFile, words: WordsChoice, division: str | None = None) -> Done:
    """Change the words or the tile set: in one division, or in all that have none of their own."""
    with file.reading() as event:
        _language(event, words, division)  # a choice that is refused must leave no list behind
    words.keep_in(file.path)
    return _choose_words(file, words, division)


@action
def share_words(event: Event, division: str | None) -> Steps:
    """Have a division go by the event's words and tiles again."""
    own = event.languages.get(event.players.division(division))
    if own and own.dictionary:
        yield from _adopt(event, Language(own.division))


@action
def change_rules(event: Event, rules: Rules) -> Steps:
    """Change all but the tile set. Games already on screen keep the rules that they began with."""
    rules = replace(rules, tile_set=event.rules.tiles)
    for dictionary in (event.dictionary, *event.dictionaries.values()):
        check_judging(rules, dictionary)
    if rules != event.rules:
        yield rules


@action
def _choose_words(event: Event, words: WordsChoice, division: str | None) -> Steps:
    chosen = _language(event, words, division)
    if chosen == _language_now(event, chosen.division):
        return
    yield from _adopt(event, chosen)
    apart = [
        name
        for name in event.players.divisions
        if replace(_language_now(event, name), division="") != chosen
    ]
    if apart and not chosen.division:
        yield f"That leaves out division {listing(apart)}, whose words are set apart."


def _adopt(event: Event, language: Language) -> Steps:
    """Yield a language, and say what another tile set means for the words and the games so far."""
    division, divisions = language.division, event.players.divisions
    before = {each: event.tile_set_for(each) for each in (division, *divisions)}
    earlier = event.dictionary_for(division)
    yield language
    changed = [each for each, tiles in before.items() if tiles != event.tile_set_for(each)]
    if division in changed:
        exceptions = (
            ", with the words allowed and refused," if earlier.allow + earlier.refuse else ""
        )
        words = f"the word list {earlier.title}" if earlier.source == "own" else earlier.title
        yield f"The {before[division].title} tiles and {words}{exceptions} no longer apply."
    if any(map(event.rounds.of_division, changed)):
        yield (
            "Results and slips so far keep their scores. A game that is already on screen keeps "
            "its tiles, and an official judges it by the book."
        )


def _language_now(event: Event, division: str) -> Language:
    return Language(division, event.dictionary_for(division), event.tile_set_for(division))


def _language(event: Event, words: WordsChoice, division: str | None) -> Language:
    only = event.players.only(division) or ""
    dictionary, tiles = words.applied_to(event.dictionary_for(only), event.tile_set_for(only))
    check_judging(event.rules, dictionary)
    return Language(only, dictionary, tiles)
