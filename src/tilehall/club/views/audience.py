"""Who a view is for: the secretary, who sees everything, or the public."""

from datetime import date
from functools import cache
from typing import NamedTuple

from tilehall.club.club import Club, cached_for_club
from tilehall.club.naming import full_names, public, public_names
from tilehall.club.night import Night
from tilehall.club.tonight import usual_title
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
        fit = self.text(word.title()) == word.title()
        return word if fit and fit_to_show(word, _takes_on_trust(self.club)) else ""

    def occasion(self, night: Night) -> Occasion:
        says_more = night.title != usual_title(self.club, night.date)
        return Occasion(night.id, night.date, self.text(night.title) if says_more else "")

    def _text(self, text: str) -> str:
        return public(self.club, text) if self.is_public else text


@cached_for_club
def _takes_on_trust(club: Club) -> bool:
    """No list here can vet another language's words, so only a club of adults shows them."""
    other_language = any(n.followed and not n.followed.english for n in club.nights.values())
    return other_language and not any(each.child for each in club.members.all.values())


@cached_for_club
def the_secretary(club: Club) -> Audience:
    return Audience(club, is_public=False)


@cached_for_club
def the_public(club: Club) -> Audience:
    return Audience(club, is_public=True)
