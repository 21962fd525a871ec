"""The part of an event that is its entrants: their divisions, numbers and names."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable

from tilehall.errors import Refusal
from tilehall.event.players.entrants import (
    LONGEST_DIVISION,
    Entrant,
    bare_division,
    check_profile,
)
from tilehall.event.players.facts import (
    ONLY_DIVISION,
    Entered,
    Profile,
    Regrouped,
)
from tilehall.event.players.privacy import name_parts
from tilehall.event.settings.plan import MOST_DIVISIONS, MOST_ENTRANTS
from tilehall.names import fold
from tilehall.prose import listing, quoted


class Players:
    def __init__(self) -> None:
        self.entrants: dict[int, Entrant] = {}
        self.former: dict[int, Entrant] = {}  # removed or undone
        self.last_number: Counter[str] = Counter()  # in each division
        self.sizes: Counter[str] = Counter()
        self._by_name: defaultdict[str, list[Entrant]] = defaultdict(list)
        self.replaced_surnames: set[str] = set()  # of children who have since left their team

    @property
    def next_id(self) -> int:
        return len(self.entrants) + len(self.former) + 1

    @property
    def divisions(self) -> list[str]:
        """The divisions that have entrants: letters in their order, and names as they came."""
        names = [name for name, size in self.sizes.items() if size] or [ONLY_DIVISION]
        return sorted(names) if max(map(len, names)) <= 2 else names

    def division(self, typed: str | None = None) -> str:
        """Return the division that was typed, or by default the only one. Refuse any other."""
        divisions = self.divisions
        if not typed and len(divisions) == 1:
            return divisions[0]
        if found := self.known_division(typed or ""):
            return found
        problem = f"There is no division {quoted(typed)}" if typed else "Say which division"
        raise Refusal(f"{problem}: choose {listing(divisions, 'or', most=12)}.", "division")

    def only(self, typed: str | None) -> str | None:
        """Return the division to keep to, or None if none was typed."""
        return self.division(typed) if typed else None

    def known_division(self, typed: str) -> str | None:
        spellings = fold(typed).strip(), fold(bare_division(typed))
        return next(
            (each for each in self.divisions if fold(bare_division(each)) in spellings), None
        )

    def get(self, id: int) -> Entrant:
        """Return an entrant, or refuse if they are not in the event."""
        if id not in self.entrants:
            raise Refusal("That player is not in the event.")
        return self.entrants[id]

    def anyone(self, id: int) -> Entrant:
        """Return an entrant, even one who has gone but whom the history or a draft names."""
        return self.entrants.get(id) or self.former[id]

    def members(self, division: str) -> list[Entrant]:
        return [each for each in self.entrants.values() if each.division == division]

    def field(self, division: str, without: Collection[int] = ()) -> list[int]:
        """Return the ids of those to pair next. A stand-in plays only to make the number even."""
        playing = [
            each for each in self.members(division) if each.playing and each.id not in without
        ]
        regulars = [entrant.id for entrant in playing if not entrant.stand_in]
        stand_ins = [entrant.id for entrant in playing if entrant.stand_in]
        return regulars + stand_ins[: len(regulars) % 2]

    def named(self, name: str) -> list[Entrant]:
        return self._by_name.get(fold(name), [])

    def number(self, id: int) -> str:
        """Return an entry number as it is shown: 7, or B7 where there are divisions."""
        entrant = self.anyone(id)
        if len([size for size in self.sizes.values() if size]) < 2:
            return str(entrant.number)
        separator = "" if entrant.division[-1].isalpha() else "-"
        return f"{entrant.division}{separator}{entrant.number}"

    def remember_undone(self, fact: Entered | Profile) -> None:
        """Keep an entrant whose entry was undone, so that the history can still name them."""
        if isinstance(fact, Entered):
            self.former[fact.entrant] = _entrant(fact)
        elif fact.entrant in self.former:
            self.former[fact.entrant].profile = fact

    def check_entry(self, fact: Entered) -> None:
        if len(self.entrants) >= MOST_ENTRANTS:
            raise Refusal(f"An event can have at most {MOST_ENTRANTS:,} players.")
        if fact.number <= self.last_number[fact.division]:
            raise Refusal(f"Entry number {fact.number} is taken.")
        self.check_division(fact.division)

    def check_division(self, division: str) -> None:
        if not self.sizes[division]:
            if not 0 < len(division) <= LONGEST_DIVISION:
                raise Refusal(
                    f"A division's name has up to {LONGEST_DIVISION} characters.", "division"
                )
            if len(self.divisions) >= MOST_DIVISIONS:
                raise Refusal(f"An event can have at most {MOST_DIVISIONS} divisions.", "division")

    def check_profile(self, profile: Profile, team_size: int) -> None:
        self.get(profile.entrant)
        check_profile(profile, team_size)

    def enter(self, fact: Entered) -> None:
        self.entrants[fact.entrant] = entrant = _entrant(fact)
        self._by_name[fold(entrant.name)].append(entrant)
        self.last_number[fact.division] = fact.number
        self.sizes[fact.division] += 1

    def change_profile(self, profile: Profile) -> None:
        entrant = self.entrants[profile.entrant]
        self.remember_surnames(entrant.profile.members)
        entrant.profile = profile

    def remember_surnames(self, names: Iterable[str]) -> None:
        """Go on keeping these people's surnames from the public, though no entrant has them."""
        for name in names:
            self.replaced_surnames.update(name_parts(name)[1])

    def rename(self, id: int, name: str) -> None:
        entrant = self.entrants[id]
        if not (entrant.profile.team or entrant.profile.members):
            self.remember_surnames([entrant.name])
        self.named(entrant.name).remove(entrant)
        entrant.name = name
        self._by_name[fold(name)].append(entrant)

    def remove(self, id: int) -> None:
        self.former[id] = entrant = self.entrants.pop(id)
        self.named(entrant.name).remove(entrant)
        self.sizes[entrant.division] -= 1

    def regroup(self, fact: Regrouped) -> None:
        for id, division, number in fact.places:
            entrant = self.entrants[id]
            self.sizes[entrant.division] -= 1
            self.sizes[division] += 1
            entrant.division, entrant.number = division, number
        self.last_number = Counter()
        for each in sorted(self.entrants.values(), key=lambda entrant: entrant.number):
            self.last_number[each.division] = each.number


def _entrant(fact: Entered) -> Entrant:
    return Entrant(fact.entrant, fact.division, fact.number, fact.name, fact.stand_in)
