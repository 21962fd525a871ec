"""An event's settings, as sentences for the history."""

from dataclasses import replace

from tilehall.event.pairing.step_words import bands_in_words, breaks_in_words, steps_in_words
from tilehall.event.players.entrants import full_division
from tilehall.event.prizes.sentences import on_offer
from tilehall.event.settings.facts import Language, Replanned
from tilehall.event.settings.plan import SETTINGS, Plan
from tilehall.event.settings.setting import YesOrNo
from tilehall.prose import aside, count, listing
from tilehall.ranges import numbered
from tilehall.rules.options import PRESETS, Rules
from tilehall.rules.tiles import ENGLISH, TileSet
from tilehall.words.dictionary import Dictionary, judging


def describe(fact: Plan | Rules | Dictionary | Language | Replanned) -> str:
    match fact:
        case Plan(rounds=0):
            return f"{fact.title} was created, as a night."
        case Plan():
            return f"{fact.title} was created, with {count(fact.rounds, 'round')}."
        case Rules():
            usual = replace(fact, tile_set=ENGLISH) == PRESETS.get(fact.name)
            changed = "" if usual else ", with changes"
            tiles = "" if fact.tiles == ENGLISH else f"use the {fact.tiles.title} tiles and "
            return f"Games {tiles}follow the {fact.name} rules{changed}."
        case Dictionary():
            return judging(fact)
        case Language(dictionary=Dictionary() as own):
            return language_in_words(own, fact.tile_set, fact.division)
        case Language():
            return f"{full_division(fact.division)} goes by the event's words and tiles again."
        case Replanned():
            return _replanned(fact)


def language_in_words(dictionary: Dictionary, tiles: TileSet, division: str = "") -> str:
    """Say how challenges are judged, and which tiles are used unless they are the English ones."""
    where = division and full_division(division)
    judged = judging(dictionary, where=where)
    if tiles == ENGLISH:
        return judged
    return f"{where or 'The event'} plays with the {tiles.title} tiles. {judged}"


def _replanned(fact: Replanned) -> str:
    match fact.setting:
        case "sign_up":
            return f"Entries are {'open' if fact.value else 'closed'} on phones."
        case "prizes":
            return f"The prizes are now: {on_offer(fact.value)}."
        case "division_tables":
            own = (f"division {name} has {numbered('table', each)}" for name, each in fact.value)
            return f"In the hall, {listing(own) or 'the tables are numbered straight through'}."
        case "groups":
            return f"The age groups are now: {', '.join(fact.value) or 'none'}."
        case "groups_apart":
            return "Each group plays apart." if fact.value else "Everyone plays together."
        case "open_ended":
            return "Its length is settled."
        case "steps":
            return f"Pairing is now {steps_in_words(fact.value)}."
        case "division_steps":
            own = (
                f"In division {name}, pairing is {steps_in_words(each)}."
                for name, each in fact.value
            )
            return " ".join(own) or "No division has a plan of its own."
        case "breaks":
            return breaks_in_words(fact.value)
        case "prize_bands":
            bands = (
                bands_in_words(ends) + aside(name and f"division {name}")
                for name, ends in fact.value
            )
            return f"The prize bands are {'; '.join(bands) or 'one for each paid place'}."
        case "division_rounds":
            said = (f"division {division} has {rounds}" for division, rounds in fact.value)
            return f"Of the rounds, {listing(said) or 'every division plays all'}."
    if declared := SETTINGS.get(fact.setting):
        return declared.sentence(fact.value)
    value = YesOrNo().in_words(fact.value) if isinstance(fact.value, bool) else fact.value
    return f"{fact.setting}: {value}."
