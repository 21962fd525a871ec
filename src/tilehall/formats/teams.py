"""Teams out of a coach's sheet: a row for each team, or a row for each child."""

import re

from tilehall.errors import Refusal
from tilehall.formats.details import Details
from tilehall.formats.roster import TEAM_MEMBER, Roster, read_roster, rows_of_names
from tilehall.formats.tables import Row, Sheet, heading, read_sheets
from tilehall.prose import listing, quoted
from tilehall.tournament.entrants import Newcomer, children_in, team
from tilehall.tournament.facts import Profile
from tilehall.tournament.names import fold, tidy_name
from tilehall.tournament.plan import Plan

_HEADINGS_WITHIN = 30
_LARGEST = 2
_TYPED = re.compile(r"([^:,]+): (.+)")  # Owls: Ann Able, Bo Baker
_PARTNER = re.compile(r"(?:partner|team ?mate)(?: name)?")
_CHILD = re.compile(r"(?:student|player|child|pupil)(?: name)?|name")


def read_entrants(source: bytes | str, plan: Plan) -> Roster:
    """As much as this kind of event has a use for."""
    return read_teams(source) if plan.teams else read_roster(source, details=not plan.by_points)


def read_teams(source: bytes | str) -> Roster:
    for sheet in read_sheets(source):
        if all(typed := [_TYPED.fullmatch(str(row)) for row in sheet.rows]) and typed:
            found = (team(each[1], each[2].split(","), "", Profile()) for each in typed if each)
            return Roster(_checked(list(found)), [])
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
    cells = list(map(heading, header.cells))
    if any(map(_PARTNER.fullmatch, cells)):
        return [
            [at]
            for at, cell in enumerate(cells)
            if _PARTNER.fullmatch(cell) or _CHILD.fullmatch(cell)
        ]
    columns: dict[str, list[int]] = {}
    for at, cell in enumerate(cells):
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
            profile = _school_from_above(details.profile(row), roster.players)
            roster.players.append(team(name, children, details.text(row, "division"), profile))
    # With a column for partners, each child may have a row of their own.
    once = {
        frozenset(each.profile.members or [str(at)]) | {each.profile.school}: each
        for at, each in enumerate(roster.players)
    }
    return Roster(_checked(list(once.values())), roster.left_out)


def _row_for_each_child(sheet: Sheet, start: int) -> Roster:
    """Children are together if both their school and their team are the same."""
    details = Details(sheet.rows[start])
    named = rows_of_names(sheet, start)
    if named is None:
        return _row_for_each_team(sheet, start)
    teams: dict[object, Newcomer] = {}
    given = [(details.text(row, "school"), details.text(row, "team")) for row, _ in named[0]]
    # Where no team is named twice, its cell is merged over both of its children.
    merged = len({each for each in given if each[1]}) == sum(bool(each[1]) for each in given)
    key: object = None
    for row, child in named[0]:
        name = details.text(row, "team")
        profile = _school_from_above(details.profile(row), [teams[key]] if key else [])
        above = teams.get(key)
        alone = above and above.profile.team and len(above.profile.members) == 1
        joins = (
            merged and alone and not (name or details.text(row, "school") or children_in(child)[1:])
        )
        key = key if joins else (fold(profile.school), fold(name)) if name else row.line
        if first := teams.get(key):
            teams[key] = team(first.name, [*first.profile.members, child], *first[1:])
        else:
            name = name if any(map(str.isalpha, name)) or not name else f"Team {name}"
            teams[key] = team(name, [child], details.text(row, "division"), profile)
    return Roster(_checked(list(teams.values())), named[1])


def _school_from_above(profile: Profile, earlier: list[Newcomer]) -> Profile:
    """A school is often written once, over all of its teams."""
    return profile.changed(school=profile.school or "".join(e.profile.school for e in earlier[-1:]))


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
