import pytest

from tests.day import Day
from tilehall.errors import Refusal
from tilehall.event.absences import actions as absences
from tilehall.event.erasing.actions import erase
from tilehall.event.groups.actions import form_groups, put_in_groups, take_ages
from tilehall.event.groups.views import members
from tilehall.event.history.actions import undo
from tilehall.event.interchange.views.exports import as_csv
from tilehall.event.pairing import actions as pairing
from tilehall.event.players import actions as players
from tilehall.event.players.age_groups import group_for
from tilehall.event.prizes.lines import read_for
from tilehall.event.prizes.views import prizes
from tilehall.event.settings.actions import replan
from tilehall.event.sheets.layout import Choices
from tilehall.event.sheets.teams import read_entrants
from tilehall.event.start.actions import create_like
from tilehall.store.event_file import EventFile

SHEET = "Name,Age\nAnn,8\nBo,11 years\nCy,9.5\nDi,10\nEd,12\nFlo,40\nGus,Adult\nHal,\nIda,77\n"
GROUPS = ["Under 12, Adults"]
YOUNG, GROWN = ["Ann", "Bo", "Cy", "Di"], ["Ed", "Flo", "Gus", "Hal", "Ida"]


@pytest.fixture
def library(tmp_path):
    return Day(tmp_path / "day.tilehall", [])


def add(day, sheet=SHEET, *columns):
    return players.add(day.file, list(read_entrants(sheet, day.event.plan, Choices(columns))))


def in_group(event, group):
    return [each.name for each in members(event) if each.group == group]


def play_out(day):
    """The later a name is in the alphabet, the more it scores."""
    while day.event.rounds.next_numbers() or day.event.rounds.missing:
        for game in day.event.rounds.missing:
            names = day.event.names.labels(game.players)
            day.result(" ".join(f"{name} {200 + ord(name[0])}" for name in names), game.round)
        if day.event.rounds.next_numbers():
            pairing.pair(day.file)


def winners(day):
    return [(each.title, each.name, each.prize) for each in prizes(day.event).prizes]


@pytest.mark.parametrize(
    ("groups", "typed", "group"),
    [
        ("Under 12,Under 16,Adults", "11", "Under 12"),
        ("Under 12,Under 16,Adults", "12", "Under 16"),
        ("Under 12,Under 16,Adults", "16", "Adults"),
        ("Under 12,Under 16,Adults", "8-11", "Under 12"),
        ("Under 12,Under 16,Adults", "adult", "Adults"),
        ("Under 12,Under 16,Adults", "10-18", None),
        ("Under 12,Under 16,Adults", "2015-03-02", None),
        ("Under 12,Under 16,Adults", "2015", None),
        ("U12,18+,60 and over", "65", "60 and over"),
        ("U12,18+,60 and over", "14", None),
        ("12 and under,over 12", "12", "12 and under"),
        ("Grades K-2,Grades 3-5", "K", "Grades K-2"),
        ("Grades K-2,Grades 3-5", "5th grade", "Grades 3-5"),
        ("Juniors (under 13),Seniors", "junior", "Juniors (under 13)"),
        ("Teens,Adults", "14", None),
    ],
)
def test_an_age_a_year_or_a_name_finds_its_group(groups, typed, group):
    assert group_for(groups.split(","), typed) == group


def test_an_event_with_no_groups_keeps_nobodys_age(library):
    add(library)
    assert {each.age for each in members(library.event)} == {""}


def test_groups_that_play_together_have_a_prize_each(library):
    form_groups(library.file, GROUPS)
    assert "Hal" in add(library).notices[0]
    put_in_groups(library.file, {library["Hal"]: "Adults"})
    replan(
        library.file,
        prizes=read_for(library.event, ["$9", "Under 12: a book", "Under 12 2nd: a pen"]),
    )
    play_out(library)
    assert winners(library) == [
        ("1st place", "Ida", "$9"),
        ("Under 12, 1st place", "Di", "a book"),
        ("Under 12, 2nd place", "Cy", "a pen"),
    ]
    assert as_csv(library.event).decode().count("Under 12") == 4
    with pytest.raises(Refusal, match="has been paired"):
        form_groups(library.file, apart=True)
    erase(library.file, "Bo", sure=True)
    assert b"11 years" not in library.file.path.read_bytes()


def test_groups_that_play_apart_never_meet_and_share_a_stand_in_with_nobody(library):
    form_groups(library.file, GROUPS, apart=True)
    add(library)
    pairing.draw(library.file)
    absences.add_stand_in(library.file, "Zed")
    play_out(library)
    for round in library.event.rounds.released:
        tables = [set(library.event.names.labels(game.players)) for game in round.tables]
        assert len(tables) == 5
        assert all(table <= set(YOUNG) or table <= {*GROWN, "Zed"} for table in tables)
    assert [name for _, name, _ in winners(library)] == ["Di", "Cy", "Bo", "Ida", "Hal", "Gus"]

    file, _ = create_like(library.file.path.with_name("next.tilehall"), library.file, "Next", True)
    with EventFile(file.path).reading() as event:
        assert (in_group(event, "Under 12"), in_group(event, "Adults")) == (YOUNG, GROWN)
        assert [(each.prize.division, each.name) for each in event.prizes.past] == [
            ("Under 12", "Di"),
            ("Adults", "Ida"),
        ]


def test_groups_can_come_after_the_players_and_be_changed_or_taken_away(library):
    add(library)
    plain = library.event.plan.prizes
    form_groups(library.file, GROUPS)
    take_ages(library.file, list(read_entrants(SHEET, library.event.plan)))
    assert in_group(library.event, "Under 12") == YOUNG
    done = form_groups(library.file, ["Under 10", "10-17", "18+"], apart=True)
    assert "Under 10 has only 2 players" in " ".join(done.notices)
    assert library.event.players.divisions == ["Under 10", "10-17", "18+"]
    assert in_group(library.event, "10-17") == ["Bo", "Di", "Ed"]
    assert library.event.plan.prizes == plain
    undo(library.file, done.entry)
    assert in_group(library.event, "Under 12") == YOUNG
    form_groups(library.file, apart=True)
    form_groups(library.file, [])
    assert (library.event.players.divisions, library.event.plan.prizes) == (["A"], plain)
    assert not any(each.profile.prize_class for each in library.event.players.entrants.values())


def test_an_age_that_fits_no_group_stops_the_sheet(library):
    form_groups(library.file, ["8-11", "18+"])
    with pytest.raises(Refusal, match=r"Line 6 .*12.* fits no age group"):
        add(library)


def test_a_group_of_two_can_still_finish_its_day(library):
    form_groups(library.file, ["Under 10", "10+"], apart=True)
    add(library)
    play_out(library)
    assert winners(library)[0] == ("Division Under 10, 1st place", "Cy", "$30")
