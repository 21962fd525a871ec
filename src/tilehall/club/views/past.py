"""The preview of files that are being added: what they hold, and who each name is taken for."""

from collections.abc import Mapping
from typing import NamedTuple

from tilehall.club.club import Club
from tilehall.club.naming import full_names
from tilehall.club.past.report import Name, Report
from tilehall.names import fold
from tilehall.prose import count

_MOST_NAMES = 1_000
_SOMEBODY_NEW = "Somebody new"


class NameView(NamedTuple):
    number: int
    label: str
    games: int
    doubt: str
    taken_for: str
    answer: str
    choices: dict[str, str]  # each answer that is offered, and its words


class Preview(NamedTuple):
    title: str
    reports: list[Report]
    doubtful: list[NameView]
    others: list[NameView]
    unlisted: int
    members: list[str]


def member_names(club: Club) -> list[str]:
    names = full_names(club)
    return sorted((names[id] for id, each in club.members.all.items() if not each.erased), key=fold)


def preview_of(club: Club, reports: list[Report], answers: Mapping[str, str]) -> Preview:
    """List each name once, as the first file to have it was read, with the newcomers first."""
    names = {name.label: name for report in reports[::-1] for name in report.names}
    views = [
        _name(number, names[label], answers.get(label, ""))
        for number, label in enumerate(sorted(names, key=fold))
    ]
    views.sort(key=lambda each: (not each.choices, not each.answer, not names[each.label].new))
    listed = views[:_MOST_NAMES]
    return Preview(
        count(sum(report.new for report in reports), "new game") if reports else "",
        reports,
        sorted(each for each in listed if each.choices),
        [each for each in listed if not each.choices],
        len(views) - len(listed),
        member_names(club),
    )


def _name(number: int, name: Name, answer: str) -> NameView:
    choices = {}
    if name.suggestions and (name.asked or not answer):  # one that was refused can be typed again
        choices = {answer if name.new else "": _SOMEBODY_NEW} | {
            each: each for each in name.suggestions
        }
        if answer and not name.new:
            answer = name.member
    taken_for = _SOMEBODY_NEW if name.new else name.member
    return NameView(number, name.label, name.games, name.doubt, taken_for, answer, choices)
