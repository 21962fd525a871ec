"""No child's surname reaches anything public, whatever shape the coach's sheet has."""

import re
from contextlib import suppress
from io import BytesIO
from random import Random
from zipfile import ZipFile

import pytest
from pypdf import PdfReader

from tests.support import Server
from tilehall.cli import run
from tilehall.errors import Refusal
from tilehall.event.hall.actions import desk as hall_actions
from tilehall.event.pairing import actions as pairing
from tilehall.event.players import actions as players
from tilehall.event.players.entrants import team
from tilehall.event.players.facts import Profile
from tilehall.event.players.views import hidden_names
from tilehall.event.playoffs.actions import plan_playoff
from tilehall.event.prizes import actions as prizes
from tilehall.event.prizes.prize import Prize
from tilehall.event.results import actions as results
from tilehall.event.results.slips import Slip
from tilehall.event.settings import actions as settings_actions
from tilehall.event.start import actions as start
from tilehall.names import fold
from tilehall.printing.documents import DOCUMENTS, Order
from tilehall.printing.pdf import print_document
from tilehall.store.event_file import EventFile

GIVEN = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
SURNAMES = ["Kowalski", "Okonjo", "Müller", "O'Quill", "Vasquez", "Nguyen", "Zwart", "Tanaka"]
TEAM_NAMES = ["The {}s", "{}'s Crew", "{} Minds", "Team{}", "{} & Friends", "GO {}!", "Owls"]
SHAPES = {
    "School,Team,Player 1,Player 2": "{school},{team},{a} {A},{b} {B}",
    "School,Team,Team Members": '{school},{team},"{a} {A}, {b} {B}"',
    "Team,Student 1 First,Student 1 Last,Student 2 First,Student 2 Last": "{team},{a},{A},{b},{B}",
    "Student,Team,School": '"{A}, {a}",{team},{school}\n"{B}, {b}",{team},{school}',
    "Team,Player 1,Player 2": "{team},{a},{b}",
    "Team,Division": "{a} {A},A\nThe {B}s,A",
    "Teams": "{a} and {b} {B}\n{A}'s Crew",
}


def sheet(heading, chance):
    surnames, rows = chance.sample(SURNAMES, 8), [heading]
    for at in range(0, 8, 2):
        (a, b), (first, second) = GIVEN[at : at + 2], surnames[at : at + 2]
        name = chance.choice(TEAM_NAMES).format(chance.choice([first, second]))
        school = chance.choice(["North", f"{first} Homeschool"])
        row = {"a": a, "b": b, "A": first, "B": second, "team": f"{name} {at}", "school": school}
        rows.append(SHAPES[heading].format(**row))
    return "\n".join(rows)


def play(file):
    with file.reading() as event:
        child = next(
            (c for each in event.players.entrants.values() for c in each.profile.members), ""
        )
    surname = "".join(child.split()[1:]) or "Spring"
    listed = (Prize(gift=f"The {surname} Cup"), Prize("named", name=f"{surname} award"))
    settings_actions.replan(
        file, title=f"The {surname} Open", prizes=(*listed, Prize("school")), rounds=2
    )
    settings_actions.replan(file, public_chances=True)
    hall_actions.announce(file, f"Will the {surname}s come to the desk")
    hall_actions.invite(file, "helper", "Pat")
    for _ in range(2):
        with suppress(Refusal):  # a copy has played its rounds already
            pairing.pair(file)
        with file.reading() as event:
            games = event.rounds.missing
        for game in games:
            results.enter(file, None, game.players, Slip((str(300 + game.table), "250")))
    prizes.award(file, listed[1], 1)
    prizes.present(file, 2)


def play_off(file):
    plan_playoff(file, top=2)
    pairing.pair(file)
    with file.reading() as event:
        finals = event.rounds.missing
    for game in finals:
        results.enter(file, None, game.players, Slip(("300", "250")))


def everything_public(file, server, desk, phone):
    home = desk.post("/open", data={"path": str(file.path)}).json()["goto"]
    desk.post("/hall", data={"open": True, "event": home.split("/")[2]}).raise_for_status()
    lists = home.replace("events", "hall")
    with file.reading() as event:
        own = [f"/me/{codes[0]}" for codes in list(event.hall.codes.values())[:2]]
        game, helper = event.rounds.get().tables[0], next(iter(event.hall.guests.values())).code
        table = f"/me/{event.hall.codes[game.players[0]][0]}/{game.round}/{game.players[1]}"
    live = [lists, f"{lists}/wall", *own]
    tools = [f"{table}/{tool}" for tool in ("slip", "clock", "sheet", "judge")]
    others = ["/join", f"{lists}?show=standings", f"{lists}/sign-up", f"/helper/{helper}"]
    for path in (*live, *tools, *others):
        yield path, phone.get(path).raise_for_status().text
    for path in live:
        with phone.stream("GET", f"{path}/stream") as stream:
            yield f"{path}/stream", next(e for e in stream.iter_lines() if e.startswith("data:"))
    yield "csv", desk.get(f"{home}/export/csv").text
    for path in ("export/xlsx", "site"):
        archive = ZipFile(BytesIO(desk.get(f"{home}/{path}").content))
        yield from ((name, archive.read(name).decode()) for name in archive.namelist())
    for document in DOCUMENTS.keys() - {"schedule", "report"}:  # for a round robin, and a night
        pdf = PdfReader(BytesIO(print_document(file, document, "a4", Order(None, server.origin))))
        yield document, " ".join([pdf.metadata.title, *(e.extract_text() for e in pdf.pages)])


def leaks(text):
    return re.findall(
        "kowalski|okonjo|m(?:u|.u00fc)ller|quill|vasquez|nguyen|zwart|tanaka", fold(text)
    )


@pytest.mark.parametrize("heading", SHAPES)
def test_no_surname_is_on_any_public_page_stream_pdf_or_export(heading, tmp_path, home):
    path, roster = tmp_path / "school.tilehall", tmp_path / "teams.csv"
    roster.write_text(sheet(heading, Random(heading)), encoding="utf-8")
    file = start.create(path, "school", "Spring", seed=1)
    assert run(["add", str(path), str(roster)]) == 0
    play(file)
    files = [file]
    for kind, name in (("tsh", "copy.tsh"), ("tou", "copy.tou")):
        files.append(copy := EventFile(tmp_path / f"{kind}.tilehall"))
        assert run(["export", str(path), kind, str(tmp_path / name)]) == 0
        assert run(["import", str(tmp_path / name), str(copy.path)]) == 0
        play(copy)
    with Server(home) as server, server.director() as desk:
        for number, each in enumerate(files):
            play_off(each)
            with server.phone(number) as phone:
                public = dict(everything_public(each, server, desk, phone))
            assert {place: found for place, text in public.items() if (found := leaks(text))} == {}
            slug = desk.post("/open", data={"path": str(each.path)}).json()["goto"]
            assert number or leaks(desk.get(f"{slug}/players").text)  # so the scan can find them


@pytest.mark.parametrize(
    ("name", "children", "shown"),
    [
        ("The Kowalskis", "Ann Kowalski, Bo Kowalski", "The K.s"),
        ("Kowalski's Crew", "Ann Kowalski", "K.'s Crew"),
        ("Able Minds", "Cy Able", "A. Minds"),
        ("Table Toppers", "Cy Able", "Table Toppers"),
        ("TeamMueller", "Zoë Müller", "TeamM."),
        ("The OBriens", "Di O'Brien", "The O.s"),
        ("Berg Power", "Ed van der Berg Jr.", "B. Power"),
        ("teamlee", "Al Lee", "t."),
        ("The Kowalskas", "Ann Kowalski", "The K."),
        ("N G U Y E N", "Al Nguyen", "Team 1"),
        ("Sm1th Squad", "Al Smith", "Team 1"),
        ("Patel & Wu", "Al Wu", "Al W."),
        ("Ann Able", "", "Ann A."),
        ("Able Minds", "", "Team 1"),
        ("Owls", "", "Team 1"),
        ("The Kowalskis", "Ann, Bo", "Ann & Bo"),
        ("", "Ann Able (5th), KOWALSKI Bo", "Ann A. & Bo K."),
        ("", "ann.able@example.org, BoBaker", "ann A. & Bo B."),
        ("", "王小明, 山田 花子", "小明 & 花子"),
    ],
)
def test_a_public_name_is_made_of_given_names_and_initials(day, name, children, shown):
    entrant = team(name, [each for each in children.split(", ") if each], "", Profile())
    assert day([entrant], format="school").event.names.label(1) == shown


def test_a_teams_name_is_shown_after_a_yes_and_only_until_it_changes(day):
    day = day([team("Owls", [], "", Profile())], format="school")
    assert hidden_names(day.event) == {1: ("Owls", "Team 1")}
    players.show_names(day.file, [1])
    assert (day.event.names.label(1), hidden_names(day.event)) == ("Owls", {})
    done = players.rename(day.file, 1, "Kowalski Owls")
    assert (day.event.names.label(1), "In public it is Team 1" in done.notices[0]) == (
        "Team 1",
        True,
    )


def test_renaming_a_team_that_went_by_its_children_keeps_their_surnames_hidden(day):
    day = day([team("", ["Ann Able", "Bo Baker"], "", Profile())], format="school")
    players.rename(day.file, 1, "Able Thinkers")
    assert day.event.names.label(1) == "A. Thinkers"


def test_one_school_spelled_two_ways_counts_as_one(day):
    spellings = [
        "St. Mary's School",
        "saint marys",
        "Lincoln Elem.",
        "Lincoln Elementary",
        "Lincoln",
    ]
    entrants = [
        team("", [name], "", Profile(school=s)) for name, s in zip(GIVEN, spellings, strict=False)
    ]
    day = day([], format="school")
    done = players.add(day.file, entrants)
    assert "saint marys is taken to be St. Mary's School." in done.notices
    assert "Lincoln and Lincoln Elem. count as two schools." in done.notices
    players.merge_schools(day.file, "Lincoln", "Lincoln Elem.")
    schools = {each.profile.school for each in day.event.players.entrants.values()}
    assert schools == {"St. Mary's School", "Lincoln Elem."}


@pytest.mark.parametrize(
    ("rows", "options", "shown"),
    [
        ("Student,Team,Status;Ann Able,Able Bakers,;Bo Baker,Able Bakers,Cancelled", [], "Ann A."),
        (
            "Team,Player 1,Player 2,Player 3;Eames Team,Al Ames,Bo Bell,Ed Eames",
            ["--column", "Player 3=leave out"],
            "Al A. & Bo B.",
        ),
        ("School,Last name,Team;North,Kowalski,;North,Baker,", [], "K."),
        ("Name;Al Ames", ["--name", "Owls: Di Dunn, Bea Bell"], "Al A."),
    ],
)
def test_a_surname_that_the_sheet_gives_is_safe_even_if_its_child_is_left_out(
    day, tmp_path, rows, options, shown
):
    day = day([], format="school")
    (roster := tmp_path / "teams.csv").write_text(rows.replace(";", "\n"))
    assert run(["add", str(day.file.path), str(roster), *options]) == 0
    assert day.event.names.label(1) == shown
    assert "--name" not in options or day.event.names.about_team(2) == "Di D. & Bea B."


def test_a_partner_on_a_second_sheet_is_named_as_left_out(day, tmp_path, capsys):
    day = day([team("Owls", ["Cy Cole"], "", Profile())], format="school")
    (roster := tmp_path / "teams.csv").write_text("Student,Team\nDi Dunn,Owls")
    run(["add", str(day.file.path), str(roster)])
    assert "That leaves out Di Dunn" in capsys.readouterr().err


def test_no_surname_is_in_a_schedule(day):
    day = day([f"{GIVEN[n]} {SURNAMES[n]}" for n in range(4)], rounds=3, format="school")
    pairing.draw(day.file, options=pairing.DrawOptions(method="round-robin"))
    pdf = PdfReader(BytesIO(print_document(day.file, "schedule", "a4", Order())))
    text = " ".join(page.extract_text() for page in pdf.pages)
    assert "Ann K." in text and not leaks(text)
