"""The data for a printed schedule: by round, and by player."""

from itertools import groupby

from tilehall.errors import Refusal
from tilehall.event.event import Event
from tilehall.event.pairing.views.schedule import Fixture, whole_schedule
from tilehall.event.standings.views.table import division_title
from tilehall.names import fold


def schedules(event: Event, division: str | None) -> dict[str, list[Fixture]]:
    """Give the schedule of one division, or of all that have one. Refuse if there is none."""
    divisions = [event.players.division(division)] if division else event.players.divisions
    found = {name: fixtures for name in divisions if (fixtures := whole_schedule(event, name))}
    if not found:
        raise Refusal(
            "No round to come follows a schedule: plan or draw a round robin, or opening groups."
        )
    return found


def schedule_sheets(event: Event, division: str | None) -> list[dict[str, object]]:
    return [
        {
            "title": division_title(event, name),
            "rounds": [
                (f"Round {number}", [_by_table(each) for each in own if each.listed_first])
                for number, own in groupby(fixtures, lambda each: each.round)
            ],
            "players": [
                (player, list(map(_by_round, own)))
                for (player, _), own in groupby(
                    sorted(fixtures, key=lambda each: (fold(each.name), each.player)),
                    lambda each: (each.name, each.player),
                )
            ],
        }
        for name, fixtures in schedules(event, division).items()
    ]


def _by_table(fixture: Fixture) -> tuple[str, str, str]:
    name = f"{fixture.name} (starts)" if fixture.starts else fixture.name
    if fixture.table is None:
        return fixture.opponent.title(), name, ""
    return str(fixture.table), name, fixture.opponent


def _by_round(fixture: Fixture) -> tuple[str, str, str, str]:
    starts = "going 1st" if fixture.starts else ""
    return str(fixture.round), str(fixture.table or ""), fixture.opponent, starts
