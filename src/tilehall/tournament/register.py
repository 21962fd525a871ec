"""The part of an event that is its entrants: their divisions, numbers and names."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable

from tilehall.errors import Refusal
from tilehall.prose import listing, quoted
from tilehall.tournament import facts
from tilehall.tournament.entrants import Entrant, discreet, first_and_initial
from tilehall.tournament.facts import ONLY_DIVISION
from tilehall.tournament.names import fold
from tilehall.tournament.plan import Plan


class Register:
    plan: Plan

    def __init__(self) -> None:
        self.entrants: dict[int, Entrant] = {}
        self.former: dict[int, Entrant] = {}  # removed or undone
        self.last_number: Counter[str] = Counter()  # in each division
        self.sizes: Counter[str] = Counter()
        self._by_name: defaultdict[str, list[Entrant]] = defaultdict(list)
        self._labels: dict[int, str] = {}

    @property
    def next_id(self) -> int:
        return len(self.entrants) + len(self.former) + 1

    @property
    def divisions(self) -> list[str]:
        """Letters go in their order, and names in the order that they came."""
        names = [name for name, size in self.sizes.items() if size] or [ONLY_DIVISION]
        return sorted(names) if max(map(len, names)) <= 2 else names

    def division(self, typed: str | None = None) -> str:
        """By default, the only one."""
        divisions = self.divisions
        if not typed and len(divisions) == 1:
            return divisions[0]
        if found := self.known_division(typed or ""):
            return found
        problem = f"There is no division {quoted(typed)}" if typed else "Say which division"
        raise Refusal(f"{problem}: choose {listing(divisions, 'or', most=12)}.", "division")

    def only(self, typed: str | None) -> str | None:
        """The division to keep to, if one is named."""
        return self.division(typed) if typed else None

    def known_division(self, typed: str) -> str | None:
        wanted = fold(typed).strip()
        spellings = (wanted, wanted.removeprefix("division").strip())
        return next((each for each in self.divisions if fold(each) in spellings), None)

    def entrant(self, id: int) -> Entrant:
        if id not in self.entrants:
            raise Refusal("That player is not in the event.")
        return self.entrants[id]

    def anyone(self, id: int) -> Entrant:
        """An entrant, even one who has gone but whom the history or a draft still names."""
        return self.entrants.get(id) or self.former[id]

    def members(self, division: str) -> list[Entrant]:
        return [each for each in self.entrants.values() if each.division == division]

    def field(self, division: str) -> list[int]:
        """Those to pair next. A stand-in plays only to make the number even."""
        playing = [entrant for entrant in self.members(division) if entrant.playing]
        regulars = [entrant.id for entrant in playing if not entrant.stand_in]
        stand_ins = [entrant.id for entrant in playing if entrant.stand_in]
        return regulars + stand_ins[: len(regulars) % 2]

    def named(self, name: str) -> list[Entrant]:
        return self._by_name.get(fold(name), [])

    def label(self, id: int) -> str:
        """A name that is fit for the public, with its school or number if somebody shares it."""
        if not self._labels:
            names = {id: self._public_name(each) for id, each in self.entrants.items()}
            if self.plan.teams:
                names = _told_apart(names, self._at_school)
            self._labels = _told_apart(names, lambda id: f" #{self.number(id)}")
        return self._labels.get(id) or self._public_name(self.former[id])

    def labels(self, ids: Iterable[int]) -> list[str]:
        return [self.label(id) for id in ids]

    def full_label(self, id: int) -> str:
        """For the director alone, since it spells out a child's name."""
        name = self.anyone(id).name
        return f"{name} #{self.number(id)}" if len(self.named(name)) > 1 else name

    def about_team(self, id: int) -> str:
        """Its players, where its name does not give them, and its school. Fit for the public."""
        profile = self.anyone(id).profile
        shown = str if self.plan.full_names else first_and_initial
        players = " & ".join(map(shown, profile.members)) if profile.team else ""
        return ", ".join(filter(None, [players, profile.school]))

    def number(self, id: int) -> str:
        """7, or B7 where there are divisions."""
        entrant = self.anyone(id)
        if sum(map(bool, self.sizes.values())) < 2:
            return str(entrant.number)
        return f"{entrant.division}{'-' * (not entrant.division[-1].isalpha())}{entrant.number}"

    def follow(self, plan: Plan) -> None:
        self.plan, self._labels = plan, {}

    def remember_undone(self, fact: facts.Entered) -> None:
        self.former[fact.entrant] = _entrant(fact)

    def enrol(self, fact: facts.AboutEntrants) -> None:
        match fact:
            case facts.CheckedIn():
                self.entrants[fact.entrant].here = fact.here
                return
            case facts.Withdrew() | facts.Returned():
                entrant = self.entrants[fact.entrant]
                entrant.withdrawn = isinstance(fact, facts.Withdrew)
                entrant.absence_spread = getattr(fact, "spread", 0)
                return
            case facts.Entered():
                self.entrants[fact.entrant] = entrant = _entrant(fact)
                self._by_name[fold(entrant.name)].append(entrant)
                self.last_number[fact.division] = fact.number
                self.sizes[fact.division] += 1
            case facts.Profile():
                self.entrants[fact.entrant].profile = fact
            case facts.Renamed():
                entrant = self.entrants[fact.entrant]
                self.named(entrant.name).remove(entrant)
                entrant.name = fact.name
                self._by_name[fold(entrant.name)].append(entrant)
            case facts.Removed():
                self.former[fact.entrant] = entrant = self.entrants.pop(fact.entrant)
                self.named(entrant.name).remove(entrant)
                self.sizes[entrant.division] -= 1
            case facts.Regrouped():
                self._regroup(fact)
        self._labels = {}

    def _regroup(self, fact: facts.Regrouped) -> None:
        for id, division, number in fact.places:
            entrant = self.entrants[id]
            self.sizes[entrant.division] -= 1
            self.sizes[division] += 1
            entrant.division, entrant.number = division, number
        self.last_number = Counter()
        for each in sorted(self.entrants.values(), key=lambda entrant: entrant.number):
            self.last_number[each.division] = each.number

    def _at_school(self, id: int) -> str:
        return f" ({school})" if (school := self.entrants[id].profile.school) else ""

    def _public_name(self, entrant: Entrant) -> str:
        return entrant.name if self.plan.full_names else discreet(entrant.name, entrant.profile)


def _told_apart(names: dict[int, str], by: Callable[[int], str]) -> dict[int, str]:
    shared = Counter(map(fold, names.values()))
    return {id: name + by(id) if shared[fold(name)] > 1 else name for id, name in names.items()}


def _entrant(fact: facts.Entered) -> Entrant:
    return Entrant(fact.entrant, fact.division, fact.number, fact.name, fact.stand_in)
