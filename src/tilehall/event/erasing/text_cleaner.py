"""Taking a person's name out of free text."""

import re
from collections.abc import Collection

from tilehall.event.players.privacy import Surnames, name_parts
from tilehall.event.results.highlights import Highlights
from tilehall.names import ERASED, fold


class TextCleaner:
    """A cleaner that takes a person's name out of free text, and leaves those who stay."""

    def __init__(self, names: Collection[str], staying: Collection[str]) -> None:
        parts = [name_parts(name) for name in names]
        in_use = {fold(word) for name in staying for word in name_parts(name)[1]}
        surnames = [word for _, rest in parts for word in rest]
        self._whole = _any_of(names)
        self._others = _any_of(set(staying).difference(names))
        self._any_part = Surnames([*surnames, *(given for given, _ in parts)])
        self._surnames = Surnames(word for word in surnames if fold(word) not in in_use)

    def remark(self, text: str) -> str:
        """Clean a reason or an announcement, in which any part of the name may stand for them."""
        pieces = self._others.split(text)
        pieces[::2] = [self._any_part.hidden_in(self._erased(each)) for each in pieces[::2]]
        return "".join(pieces)

    def label(self, text: str) -> str:
        """Clean a title, or the name of a prize, a team or a school, where a given name is kept."""
        return self._surnames.hidden_in(self._erased(text))

    def record(self, gcg: str) -> str:
        """Clean the notes in somebody else's game record."""
        lines = gcg.split("\n")
        return "\n".join(
            line if line.startswith((">", "#player", "#tile-")) else self.remark(line)
            for line in lines
        )

    def highlights(self, side: Highlights) -> Highlights:
        """Take out a best word that is their surname, and keep its score."""
        word = side.best_word.title()
        return side if self.label(word) == word else side._replace(best_word="")

    def _erased(self, text: str) -> str:
        return self._whole.sub(ERASED, text)


def _any_of(names: Collection[str]) -> re.Pattern[str]:
    longest_first = sorted(map(re.escape, {*names, ERASED}), key=len, reverse=True)
    return re.compile(rf"(?<!\w)({'|'.join(longest_first)})(?!\w)", re.IGNORECASE)
