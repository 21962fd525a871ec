"""Teams out of a coach's sheet: a row for each team, or a row for each child."""

import re

from tilehall.errors import Refusal
from tilehall.formats.details import Details
from tilehall.formats.roster import TEAM_MEMBER, Roster, read_roster, rows_of_names
from tilehall.formats.tables import Row, Sheet, heading, read_sheets
from tilehall.prose import listing, quoted
from tilehall.tournament.entrants import Newcomer, team
from tilehall.tournament.names import fold, tidy_name
from tilehall.tournament.plan import Plan

_HEADINGS_WITHIN = 30
_LARGEST = 2


def read_entrants(source: bytes | str, plan: Plan) -> Roster:
    """As much as this kind of event has a use for."""
    return read_teams(source) if plan.teams else read_roster(source, details=not plan.by_points)


def read_teams(source: bytes | str) -> Roster:
    for sheet in read_sheets(source):
        for at, row in enumerate(sheet.rows[:_HEADINGS_WITHIN]):
            if len(_member_columns(row)) > 1:
                return _row_for_each_team(sheet, at)
            if "team" in Details(row).columns:
                return _row_for_each_child(sheet, at)
    players, left_out = read_roster(source, details=True)
    teams = [team("", [each.name], each.division, each.profile) for each in players]
    return Roster(_checked(teams), left_out)


def _member_columns(header: Row) -> list[list[int]]:
    """For each child, the column of their name, or those of its halves."""
    columns: dict[str, list[int]] = {}
    for at, cell in enumerate(map(heading, header.cells)):
        if found := TEAM_MEMBER.fullmatch(cell):
            place = next(filter(None, found.groups()))
            surname = re.search("last|family|sur", cell)
            same = columns.setdefault(place, [])
            same.insert(len(same) if surname else 0, at)
    return list(columns.values())


def _row_for_each_team(sheet: Sheet, start: int) -> Roster:
    header, *rows = sheet.rows[start:]
    details, columns = Details(header), _member_columns(header)
    roster = Roster([], sheet.rows[:start])
    for row in rows:
        children = [tidy_name(" ".join(map(row.cell, each))) for each in columns]
        name = details.text(row, "team")
        if row.cells == header.cells or not any(map(str.isalpha, name + "".join(children))):
            roster.left_out.append(row)
        else:
            division = details.text(row, "division")
            roster.players.append(team(name, children, division, details.profile(row)))
    _checked(roster.players)
    return roster


def _row_for_each_child(sheet: Sheet, start: int) -> Roster:
    """Children are together if both their school and their team are the same."""
    details = Details(sheet.rows[start])
    named = rows_of_names(sheet, start)
    if named is None:
        return _row_for_each_team(sheet, start)
    teams: dict[object, Newcomer] = {}
    for row, child in named[0]:
        name, profile = details.text(row, "team"), details.profile(row)
        key = (fold(profile.school), fold(name)) if name else row.line
        if first := teams.get(key):
            teams[key] = team(first.name, [*first.profile.members, child], *first[1:])
        else:
            name = name if any(map(str.isalpha, name)) or not name else f"Team {name}"
            teams[key] = team(name, [child], details.text(row, "division"), profile)
    return Roster(_checked(list(teams.values())), named[1])


def _checked(teams: list[Newcomer]) -> list[Newcomer]:
    if not teams:
        raise Refusal("There are no teams in it: list them under the headings.")
    for each in teams:
        if len(each.profile.members) > _LARGEST:
            raise Refusal(
                f"{quoted(each.name)} has {listing(each.profile.members)}, and a team has at most "
                "two: give each team a name of its own within its school."
            )
    return teams
