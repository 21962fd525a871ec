"""How entrants are named in public: children's surnames are cut, and namesakes told apart."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from tilehall.event.players.entrants import Entrant, Newcomer, children_in
from tilehall.event.players.privacy import (
    Surnames,
    name_parts,
    needs_approval,
    public_children,
    public_name,
    surnames_of,
)
from tilehall.event.players.state import Players
from tilehall.event.settings.plan import Plan
from tilehall.names import fold


class PublicNames:
    plan: Plan

    def __init__(self, players: Players) -> None:
        self._players = players
        self._labels: dict[int, str] = {}
        self._surnames: Surnames | None = None

    def forget(self) -> None:
        """Drop the labels, since one name, number or setting can change any of them."""
        self._labels, self._surnames = {}, None

    def public(self, text: str) -> str:
        """Make free text fit for the public, by cutting each child's surname to its initial."""
        return text if self.plan.full_names else self._known_surnames().hidden_in(text)

    def public_names(self, newcomers: Sequence[Newcomer]) -> list[str]:
        """Say how entrants would be shown in public, if they were added."""
        if self.plan.full_names:
            return [each.name for each in newcomers]
        surnames = self._surnames_with(newcomers)
        first = len(self._players.entrants) + 1
        return [
            self._shortened(each, surnames) or f"{self._noun} {number}"
            for number, each in enumerate(newcomers, first)
        ]

    def label(self, id: int) -> str:
        """Return a name fit for the public, with its school or number if somebody shares it."""
        if not self._labels:
            names = {id: self._public_name(each) for id, each in self._players.entrants.items()}
            if self.plan.teams or self.plan.format == "school":
                names = told_apart(names, self._at_school)
            self._labels = told_apart(
                names, lambda id: f" #{self.public(self._players.number(id))}"
            )
        return self._labels.get(id) or self._public_name(self._players.former[id])

    def name_alone(self, id: int) -> str:
        """Return a name fit for the public, with nothing to tell it from a namesake's."""
        return self._public_name(self._players.anyone(id))

    def is_withheld(self, entrant: Entrant | Newcomer) -> bool:
        """Whether a team's name waits for the director's word that it may be shown."""
        if self.plan.full_names or self._is_one_child(entrant):
            return False
        return needs_approval(entrant.name, entrant.profile)

    def labels(self, ids: Iterable[int]) -> list[str]:
        return [self.label(id) for id in ids]

    def full_label(self, id: int) -> str:
        """Return the name in full. It may be a child's, so it is for the director alone."""
        name = self._players.anyone(id).name
        return f"{name} #{self._players.number(id)}" if len(self._players.named(name)) > 1 else name

    def about_team(self, id: int) -> str:
        """Describe a team for the public: its players, unless its name gives them, and school."""
        profile = self._players.anyone(id).profile
        shown = " & ".join if self.plan.full_names else public_children
        players = shown(profile.members) if profile.team else ""
        if players == self.label(id):
            players = ""
        return ", ".join(filter(None, [players, self.public(profile.school)]))

    def _at_school(self, id: int) -> str:
        school = self._players.entrants[id].profile.school
        return f" ({self.public(school)})" if school else ""

    def _public_name(self, entrant: Entrant) -> str:
        if self.plan.full_names:
            return entrant.name
        name = self._shortened(entrant, self._known_surnames())
        return name or f"{self._noun} {self.public(self._players.number(entrant.id))}"

    def _shortened(self, entrant: Entrant | Newcomer, surnames: Surnames) -> str:
        if entrant.profile.adult:
            return surnames.hidden_in(entrant.name)  # which may be their child's surname too
        if self._is_one_child(entrant):
            return public_children(children_in(entrant.name))
        return public_name(entrant.name, entrant.profile, surnames)

    def _is_one_child(self, entrant: Entrant | Newcomer) -> bool:
        """Whether a name is a person's even if it reads like a team's, as Ann Power does."""
        return not (self.plan.teams or entrant.profile.team)

    @property
    def _noun(self) -> str:
        return self.plan.entrant.title()

    def _known_surnames(self) -> Surnames:
        if self._surnames is None:
            self._surnames = self._surnames_with(())
        return self._surnames

    def _surnames_with(self, newcomers: Sequence[Newcomer]) -> Surnames:
        everyone: list[Entrant | Newcomer] = [
            *self._players.entrants.values(),
            *self._players.former.values(),
            *newcomers,
        ]
        surnames = list(self._players.replaced_surnames)
        for each in (each for each in everyone if not each.profile.adult):
            surnames += surnames_of(each.name, each.profile)
            if self._is_one_child(each):
                surnames += (word for one in children_in(each.name) for word in name_parts(one)[1])
        return Surnames(surnames)


def told_apart(names: dict[int, str], by: Callable[[int], str]) -> dict[int, str]:
    """Add the suffix that `by` gives to each name that is shared."""
    shared = Counter(map(fold, names.values()))
    return {id: name + by(id) if shared[fold(name)] > 1 else name for id, name in names.items()}
