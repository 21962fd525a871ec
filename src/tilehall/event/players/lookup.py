"""Finding a player from what someone typed."""

import re
from collections import defaultdict
from collections.abc import Sequence
from difflib import get_close_matches

from tilehall.errors import Refusal
from tilehall.event.base_fact import Pair, Seats
from tilehall.event.cache import cached_for_names
from tilehall.event.event import Event
from tilehall.event.players.entrants import Entrant
from tilehall.names import fold, tidy_name, words
from tilehall.prose import listing, quoted

NUMBER = re.compile(r"#?(\d{1,9})")


def find_player(event: Event, text: str, division: str | None = None) -> int:
    """Find a player by full name, by entry number, or by words that only their name has."""
    text = tidy_name(text)
    if not text:
        raise Refusal("A player's name is missing.")
    within = event.players.only(division)
    found = [each for each in exact_matches(event, text) if within in (None, each.division)]
    if not found and NUMBER.fullmatch(text):
        raise Refusal(f"No player has entry number {text}: use a name, or check the number.")
    if not found and (typed := set(words(text))):
        having = min((_by_word(event).get(word, []) for word in typed), key=len)
        everyone = (each for each in having if within in (None, each.division))
        found = [each for each in everyone if any(typed <= set(name) for name in names_of(each))]
    return only_match(event, text, found)


def find_players(event: Event, names: Sequence[str], division: str | None = None) -> Seats:
    """Find opponents, looking for the rest in the first one's division before any other."""
    found = [find_player(event, names[0], division)]
    for name in names[1:]:
        try:
            found.append(find_player(event, name, event.players.entrants[found[0]].division))
        except Refusal:
            found.append(find_player(event, name, division))
    return tuple(found)


def find_pair(event: Event, first: str, second: str, division: str | None = None) -> Pair:
    a, b = find_players(event, (first, second), division)
    return a, b


def exact_matches(event: Event, text: str) -> list[Entrant]:
    return event.players.named(text) or _spellings(event).get(fold(text), [])


@cached_for_names
def _spellings(event: Event) -> dict[str, list[Entrant]]:
    """Index the entrants by their entry numbers, and by their names as they are shown."""
    found: defaultdict[str, list[Entrant]] = defaultdict(list)
    for id, each in event.players.entrants.items():
        numbers = {str(each.number), event.players.number(id)}
        spellings = {
            f"{start}{number}" for number in numbers for start in ("", "#", f"{each.name} #")
        }
        for spelling in set(map(fold, spellings | {event.names.label(id)})):
            found[spelling].append(each)
    return found


@cached_for_names
def _by_word(event: Event) -> dict[str, list[Entrant]]:
    """Index the entrants by each word of their names, so that a long table is read quickly."""
    found: defaultdict[str, list[Entrant]] = defaultdict(list)
    for each in event.players.entrants.values():
        for word in {word for name in names_of(each) for word in name}:
            found[word].append(each)
    return found


def names_of(entrant: Entrant) -> list[list[str]]:
    """Return the words of each name that finds an entrant: its own, and a team's players'."""
    return [words(name) for name in (entrant.name, *entrant.profile.members)]


def only_match(event: Event, text: str, found: list[Entrant]) -> int:
    """Return the id of the one entrant found, or refuse and suggest who was meant."""
    if len(found) == 1:
        return found[0].id
    if found:
        names = listing((_told_apart(event, each) for each in found), "or")
        raise Refusal(f"{quoted(text)} could be {names}: say which.")
    spellings = {
        spelling: each
        for each in event.players.entrants.values()
        for spelling in (*words(each.name), fold(each.name))
    }
    if close := get_close_matches(fold(text), spellings, n=1, cutoff=0.7):
        guess = event.names.label(spellings[close[0]].id)
        raise Refusal(f"No player is called {quoted(text)}: did you mean {guess}?")
    raise Refusal(f"No player is called {quoted(text)}: check the list of players.")


def _told_apart(event: Event, entrant: Entrant) -> str:
    label, number = event.names.label(entrant.id), event.players.number(entrant.id)
    return label if number.isdecimal() or "#" in label else f"{label} #{number}"
