"""The prize list."""

from typing import NamedTuple

from tilehall.prose import listing, ordinal
from tilehall.tournament.event import Event
from tilehall.tournament.prizes import Award, awards, still_to_come
from tilehall.tournament.standings import running_tally
from tilehall.views.standings import division_title


class Prize(NamedTuple):
    division: str
    kind: str
    place: int
    title: str
    prize: str
    id: int | None
    name: str | None
    team: str  # its players and its school
    merit: str
    points: int | None
    by_lot: bool
    shared: bool
    tied: list[str]


class Prizes(NamedTuple):
    prizes: list[Prize]
    still_to_come: str | None

    @property
    def undrawn(self) -> bool:
        return any(prize.name is None for prize in self.prizes)


def prizes(event: Event) -> Prizes:
    return Prizes([shown(event, award) for award in awards(event)], still_to_come(event))


def shown(event: Event, award: Award) -> Prize:
    id = award.winner if isinstance(award.winner, int) else None
    prize = listing(filter(None, award.prizes), most=10)
    return Prize(
        award.division,
        award.kind,
        award.place,
        _title(event, award),
        f"{prize}, shared" if award.shared and prize else prize,
        id,
        event.label(award.winner) if isinstance(award.winner, int) else award.winner,
        event.about_team(id) if id else "",
        award.merit,
        running_tally(event, id or award.tied[0])[-1].points if award.tied else None,
        award.by_lot,
        award.shared,
        event.labels(award.tied),
    )


def _title(event: Event, award: Award) -> str:
    place = f"{'equal ' * award.shared}{ordinal(award.place)}"
    contest = {
        "place": f"{place} place",
        "class": f"{place} in class {award.group.upper()}",
        "school": f"{place} among schools",
        "upset": "biggest upset" if award.place == 1 else f"upset, {place}",
    }.get(award.kind, award.kind if award.place == 1 else f"{award.kind}, {place}")
    title = ", ".join(filter(None, [division_title(event, award.division), contest]))
    return title[0].upper() + title[1:]
