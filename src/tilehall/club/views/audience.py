"""Who a view is for: the secretary, who sees everything, or the public."""

from datetime import date
from functools import cache
from typing import NamedTuple

from tilehall.club.club import Club, cached_for_club
from tilehall.club.naming import full_names, public, public_names
from tilehall.club.night import Night
from tilehall.event.players.public_words import fit_to_show
from tilehall.names import ERASED


class Who(NamedTuple):
    id: int | None  # none for somebody who was erased, and so has no page
    name: str


class Occasion(NamedTuple):
    """A night, as other pages refer to it."""

    id: int
    date: date
    title: str


class Audience:
    """Every name, title and word of a view passes through here."""

    def __init__(self, club: Club, is_public: bool) -> None:
        self.club, self.is_public = club, is_public
        names = public_names(club) if is_public else full_names(club)
        self.who = {
            id: Who(None, ERASED) if member.erased else Who(id, names[id])
            for id, member in club.members.all.items()
        }
        self.text = cache(self._text)

    @property
    def title(self) -> str:
        return self.text(self.club.settings.name)

    def word(self, word: str) -> str:
        """Return a played word. The public sees none that is unknown, offensive or a surname."""
        if not (self.is_public and word):
            return word
        return word if self.text(word.title()) == word.title() and fit_to_show(word) else ""

    def occasion(self, night: Night) -> Occasion:
        return Occasion(night.id, night.date, self.text(night.title))

    def _text(self, text: str) -> str:
        return public(self.club, text) if self.is_public else text


@cached_for_club
def the_secretary(club: Club) -> Audience:
    return Audience(club, is_public=False)


@cached_for_club
def the_public(club: Club) -> Audience:
    return Audience(club, is_public=True)
