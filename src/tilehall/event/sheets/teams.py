"""Reading teams from a coach's sheet, which has a row for each team or for each child."""

import re

from tilehall.errors import Refusal
from tilehall.event.players.age_groups import ages_in, placed
from tilehall.event.players.entrants import Newcomer, children_in, team
from tilehall.event.players.privacy import UNKNOWN, Surnames, name_parts, surnames_of
from tilehall.event.settings.plan import Plan
from tilehall.event.sheets.layout import LEAVE_OUT, NO_CHOICES, Choices
from tilehall.event.sheets.name_cells import (
    FOOTER,
    SUFFIX,
    bare,
    could_be_name,
    plain_words,
    turned_round,
    why_not_a_name,
)
from tilehall.event.sheets.roster import Roster, read_roster
from tilehall.event.sheets.roster_columns import PLAYERS, TEAMS, without_ages
from tilehall.event.sheets.tables import Row
from tilehall.names import fold
from tilehall.prose import listing, quoted

_MOST_CHILDREN = 2
_ASIDE = re.compile(r" ?\([^()]*\)")
_GRADE = re.compile(r"(?i)[ ,-]{1,3}(?:(?:grade|gr\.?|year) \d+|\d+(?:st|nd|rd|th)(?: grade)?)\b")
_COMMA = re.compile(r",(?! ?(?:[JS]r|II|III|IV)\b)")


def read_entrants(source: bytes | str, plan: Plan, choices: Choices = NO_CHOICES) -> Roster:
    """Read teams or players, with the details that this kind of event has a use for."""
    if plan.teams:
        roster = read_teams(source, choices, ages=bool(plan.groups))
    else:
        roster = read_roster(source, plan.ranked_by.has_ratings, choices, ages=bool(plan.groups))
        if plan.format == "school":
            _as_children(roster)
    for index, each in roster.found.items():
        try:
            roster.found[index] = placed(plan, each)
        except Refusal as refusal:
            roster.faults[index] = f"cannot be entered. {refusal}"
    return roster


def _as_children(roster: Roster) -> None:
    """Read single players as a team's are: with no grade in a name, and a school given once."""
    school = ""
    for index, each in roster.found.items():
        name = _GRADE.sub("", _ASIDE.sub("", each.name)) or each.name
        if _child(roster, roster.rows[index], "").startswith(UNKNOWN):
            name = f"{UNKNOWN} {name}"
        if name != each.name:
            roster.queries.pop(index, None)
            roster.check(index, name.removeprefix(f"{UNKNOWN} "))
        if school and not each.profile.school:
            roster.queries[index] = f"it has no school, so takes {quoted(school)} above"
        school = each.profile.school or school
        roster.found[index] = Newcomer(name, each.division, each.profile.changed(school=school))


def read_teams(source: bytes | str, choices: Choices = NO_CHOICES, ages: bool = False) -> Roster:
    roster = Roster(source, TEAMS if ages else without_ages(TEAMS), choices)
    surname_first = {player: roster.are_surname_first(player) for player in ("", *PLAYERS)}
    school = ""
    # Under "Students", "Able, Ann" is one child. Under "Members", "Ann, Bo" is two.
    several = roster.has("players") and (
        not roster.header or "members" in fold(roster.cell(roster.header, "players"))
    )
    for index, row, division, reason in roster.entries():
        school = roster.cell(row, "school") or school
        name = roster.cell(row, "team")
        cells = _cells_of_children(roster, row, surname_first)
        if not roster.keeps(index, _why_not_a_team(name, [text for text, _ in cells]) or reason):
            continue
        children = [child for text, turn in cells for child in children_of(text, turn, several)]
        if name and not any(map(str.isalpha, name)):
            name = f"Team {name}"
        profile = roster.profile(index).changed(school=school)
        roster.found[index] = team(name, children, division, profile)
        if not name and not children:
            roster.check(index, "")
        for child in children:
            roster.check(index, child.removeprefix(f"{UNKNOWN} "))
        players = roster.cell(row, "players")
        if len(children) == 1 and ("," in players or len(plain_words(players)) > 3):
            roster.queries[index] = "it is read as one child, so put & between two"
    if any(role.startswith(PLAYERS) for role in roster.roles.values()):
        _drop_repeats(roster)
    else:
        _join_children(roster)
    unlisted = _unlisted_surnames(roster)
    for index, each in roster.found.items():
        own = Surnames(surnames_of(each.name, each.profile)).hidden_in(each.name)
        if each.profile.team and unlisted.hidden_in(own) != own:
            roster.found[index] = each._replace(profile=each.profile.changed(doubtful=True))
        if each.profile.school and not roster.cell(roster.rows[index], "school"):
            roster.queries[index] = (
                f"it has no school, so takes {quoted(each.profile.school)} above"
            )
        if len(members := each.profile.members) > _MOST_CHILDREN:
            roster.faults[index] = (
                f"makes a team of {listing(members)}, and a team has at most two: leave a child "
                "out, or give each team a name of its own within its school."
            )
    return roster


def children_of(cell: str, surname_first: bool = False, several: bool = True) -> list[str]:
    """Split one cell into children. Unless there may be `several`, "Able, Ann" is one child."""
    parts = [child for part in _ASIDE.sub("", bare(cell)).split(";") for child in children_in(part)]
    children = []
    for part in parts:
        halves = [half.strip() for half in _COMMA.split(part) if half.strip()]
        whole_names = all(" " in SUFFIX.sub("", half) for half in halves)
        comma_separates = whole_names or (several and len(parts) == 1)
        if len(halves) > 2 or (comma_separates and not surname_first):
            children += halves
        else:
            children.append(turned_round(part))
    return children


def _cells_of_children(
    roster: Roster, row: Row, surname_first: dict[str, bool]
) -> list[tuple[str, bool]]:
    """List a row's cells that name children, each with whether its surname comes first."""
    cells = [(_child(roster, row, player), surname_first[player]) for player in surname_first]
    cells.append((roster.cell(row, "players"), False))
    return [
        (_GRADE.sub("", text), turn) for text, turn in cells if why_not_a_name(text) != "no name"
    ]


def _child(roster: Roster, row: Row, player: str) -> str:
    """Read a child's name, and mark a surname that stands alone, lest it pass for a given name."""
    written = roster.written_name(row, player)
    alone = written and written == roster.cell(row, f"{player} last name".strip())
    return f"{UNKNOWN} {written}" if alone and " " not in written else written


def _unlisted_surnames(roster: Roster) -> Surnames:
    """Gather what may be children's surnames from the rows and columns that are left out."""
    cells = (
        row.cell(column)
        for index, row in enumerate(roster.rows[roster.start :], roster.start)
        for column, role in roster.roles.items()
        if role == LEAVE_OUT or (index in roster.left_out and re.search("name|player", role))
    )
    children = (child for cell in cells if could_be_name(cell) for child in children_of(cell))
    return Surnames(word for child in children for word in name_parts(child)[1] or [child])


def _why_not_a_team(name: str, cells: list[str]) -> str:
    if cells:
        return next(filter(None, map(why_not_a_name, cells)), "")
    if name.isdecimal() or (name.endswith("!") and not FOOTER.fullmatch(name)):
        return ""
    return why_not_a_name(name)


def _drop_repeats(roster: Roster) -> None:
    """Leave out a team's second row: with a column for partners, each child may have one."""
    first: dict[tuple[str, frozenset[str]], int] = {}
    for index, each in list(roster.found.items()):
        pair = frozenset(map(fold, each.profile.members))
        earlier = first.setdefault((fold(each.profile.school), pair), index)
        reason = f"the same two children as line {roster.rows[earlier].line}"
        if len(pair) == _MOST_CHILDREN and earlier != index and not roster.keeps(index, reason):
            del roster.found[index]


def _join_children(roster: Roster) -> None:
    """Join children's rows into one team where both the school and the team are the same."""
    named = [_school_and_team(each) for each in roster.found.values() if each.profile.team]
    merged = len(set(named)) == len(named)  # each team's cell may then span both of its rows
    first: dict[tuple[str, str], int] = {}
    above = None
    for index, each in list(roster.found.items()):
        team_row = first.setdefault(_school_and_team(each), index) if each.profile.team else index
        if merged and above is not None and _is_below_its_team(roster, roster.rows[index], each):
            team_row = above
            roster.queries[index] = "it has no team, so joins the one above"
        joined = roster.found[team_row]
        if (
            team_row != index
            and each.profile.members
            and not _both_named_after_a_child(joined, each)
        ):
            members = [*joined.profile.members, *roster.found.pop(index).profile.members]
            age = max(joined.profile.age, each.profile.age, key=_lowest_age)  # the elder's counts
            joined = roster.found[team_row] = team(
                joined.name, members, joined.division, joined.profile.changed(age=age)
            )
            roster.joined[index] = team_row
        has_a_vacancy = joined.profile.team and len(joined.profile.members) < _MOST_CHILDREN
        above = team_row if has_a_vacancy else None


def _lowest_age(text: str) -> int:
    return ages.start if (ages := ages_in(text)) else -1


def _school_and_team(each: Newcomer) -> tuple[str, str]:
    return fold(each.profile.school), fold(each.name)


def _is_below_its_team(roster: Roster, row: Row, each: Newcomer) -> bool:
    return len(each.profile.members) == 1 and not (each.profile.team or roster.cell(row, "school"))


def _both_named_after_a_child(*teams: Newcomer) -> bool:
    """Say whether each team has the name of one of its own children.

    Two children called Emma, each in a team called Emma, have each entered alone.
    """
    return all(
        any(f"{fold(child)} ".startswith(f"{fold(each.name)} ") for child in each.profile.members)
        for each in teams
    )
