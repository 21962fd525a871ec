"""A club's file."""

from typing import ClassVar, get_args

from tilehall.club.club import Club
from tilehall.club.facts import ClubFact
from tilehall.event.log import Erased, Undone
from tilehall.store.log_file import LogFile


class ClubFile(LogFile[Club]):
    holds, noun, first_kind = Club, "club", "Founded"
    kinds: ClassVar = {kind.__name__: kind for kind in (*get_args(ClubFact), Erased, Undone)}
    if_the_other_kind = "is an event, and not a club: add it to a club instead."
