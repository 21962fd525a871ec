"""Nights that are started in a club: their games, codes and people reach it."""

import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from pypdf import PdfReader

from tests.club.keeping import Secretary
from tests.day import Day
from tilehall.cli import run
from tilehall.club.actions import adding, arrivals, codes, erasing_at_a_night, games, members
from tilehall.club.actions.catching_up import catch_up
from tilehall.club.actions.nights import NightOptions, start, start_tonight
from tilehall.club.views.audience import the_public
from tilehall.errors import Question
from tilehall.event.hall.actions.desk import relink
from tilehall.event.history import actions as history
from tilehall.event.interchange.views.exports import as_xlsx
from tilehall.event.night import actions as night
from tilehall.event.night import views
from tilehall.event.players import actions as players
from tilehall.event.settings.actions import replan
from tilehall.printing import site
from tilehall.printing.documents import DOCUMENTS, Order
from tilehall.printing.pdf import print_document
from tilehall.store.backups import back_up
from tilehall.store.club_file import ClubFile
from tilehall.store.event_file import EventFile


class Evening(Day):
    def __init__(self, file):
        self.file = file


@pytest.fixture
def club(tmp_path):
    return Secretary(tmp_path / "club.tilehall", ["Ann Able", "Bo Baker", "Cy Cole", "Di Dunn"])


def evening(club, name, here="Ann Bo Cy Di", seed=1):
    path = club.file.path.with_name(f"{name}.tilehall")
    return Evening(
        start(
            club.file,
            path,
            NightOptions(title=name, seed=seed),
            [*map(club.__getitem__, here.split())],
        )
    )


def scores(club):
    return [sorted(game.scores) for each in club.club.nights.values() for game in each.games]


def test_results_corrections_undo_and_restore_reach_the_club(club, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def command(line):
        assert run(line.split()) == 0
        return scores(club)

    command("new one.tilehall --format night --club club.tilehall")
    assert command("result one.tilehall Ann 400 Bo 300") == [[300, 400]]
    copy = back_up(EventFile(tmp_path / "one.tilehall"), "by hand")
    assert command("result one.tilehall Ann 350 Bo 360") == [[300, 400], [350, 360]]
    assert command("result one.tilehall Ann 410 Bo 300 --game 1") == [[300, 410], [350, 360]]
    assert command("undo one.tilehall") == [[300, 400], [350, 360]]
    history.restore(EventFile(tmp_path / "one.tilehall"), copy)
    catch_up(club.file)
    assert scores(club) == [[300, 400]]


def test_a_code_lasts_until_it_is_replaced_and_a_restore_does_not_revive_it(club):
    first = evening(club, "one")
    players.add(first.file, ["Gus Guest"])
    first.result("Gus 300 Ann 400")
    second = evening(club, "two")
    old = {name: first.code(name) for name in ("Ann", "Bo", "Gus")}
    assert old == {name: second.code(name) for name in old}

    copy = back_up(second.file, "by hand")
    codes.new_code(club.file, club["Ann"])
    relink(second.file, second["Bo"])
    history.restore(second.file, copy)
    third = evening(club, "three")
    for name in ("Ann", "Bo"):
        assert old[name] != second.code(name) == third.code(name)
        assert old[name] in club.club.members.revoked


def test_starting_again_ticks_members_at_the_same_night_even_a_new_child(club):
    path = start_tonight(club.file, "night", [club["Ann"]])
    members.add(club.file, ["Kit Zorrel"], child=True)
    assert start_tonight(club.file, "night", [club["Bo"], club["Kit"]]) == path
    tonight = Evening(EventFile(path))
    assert [each.name for each in views.waiting(tonight.event)] == [
        "Ann Able",
        "Bo Baker",
        "Kit Z.",
    ]
    assert tonight.code("Kit") == club.club.members.get(club["Kit"]).code
    tonight.result("Kit 300 Ann 280")
    catch_up(club.file)
    assert len(club.club.members.all) == 5


def test_erasing_at_a_night_reaches_the_club_and_its_other_nights(club, tmp_path):
    first = evening(club, "one")
    first.result("Ann 400 Bo 300")
    second = evening(club, "two")
    with pytest.raises(Question, match="from the club, from 2 event files"):
        erasing_at_a_night.erase(second.file, club.file, "Bo Baker")
    erasing_at_a_night.erase(second.file, club.file, "Bo Baker", sure=True)
    assert not any(b"Baker" in each.read_bytes() for each in tmp_path.rglob("*.tilehall"))
    assert scores(club) == [[300, 400]]
    alone = erasing_at_a_night.erase(second.file, None, "Cy Cole", sure=True)
    assert "erase them there too" in alone.notices[0]


def test_erasing_a_guest_spares_whoever_got_their_number_after_a_restore(club, tmp_path):
    tonight = evening(club, "one")
    copy = back_up(tonight.file, "by hand")
    for name in ("Gus Guest", "Hal Hart"):
        history.restore(tonight.file, copy)
        players.add(tonight.file, [name])
        tonight.result(f"{name[:3]} 300 Ann 400")
        catch_up(club.file)
    assert run(["erase", str(club.file.path), "Gus Guest", "--yes"]) == 0
    assert "Hal Hart" in tonight.rows
    assert not any(b"Gus Guest" in each.read_bytes() for each in tmp_path.rglob("*.tilehall"))


def test_a_nights_paper_has_its_highs_and_neither_rounds_nor_a_childs_surname(club):
    members.add(club.file, ["Kit Zorrel"], child=True)
    tonight = evening(club, "one", "Ann Bo Cy Di Kit")
    tonight.result("Kit 512 Ann 300", best=("QUARTZ 86", ""))
    history.undo(tonight.file, tonight.result("Cy 1 Di 2").entry)
    night.seat(tonight.file)
    texts = site.pages(tonight.event)
    with ZipFile(BytesIO(as_xlsx(tonight.event))) as book:
        texts["xlsx"] = " ".join(book.read(name).decode() for name in book.namelist())
    for kind in DOCUMENTS.keys() - {"schedule", "bracket", "certificates"}:
        pdf = print_document(tonight.file, kind, "a4", Order(origin="http://hall.example"))
        texts[kind] = " ".join(page.extract_text() for page in PdfReader(BytesIO(pdf)).pages)
    for kind, text in texts.items():
        assert not re.search(r"\b[Rr]ounds?\b|Zorrel", text), kind
    for kind in ("report", "index.html"):
        assert re.search("High games.*Kit Z.*512.*Best words.*QUARTZ", texts[kind], re.DOTALL)


def public(tonight):
    return set(tonight.event.names.labels(tonight.event.players.entrants))


def test_a_child_who_visits_adults_is_the_only_one_whose_surname_is_cut(club):
    tonight = evening(club, "one")
    players.add(tonight.file, ["Gus Guest"])
    assert run(["add", str(tonight.file.path), "--name", "Ann Able", "--children"]) == 2
    assert run(["add", str(tonight.file.path), "--name", "Kit Zorrel", "--children"]) == 0
    assert {"Ann Able", "Gus Guest", "Kit Z."} <= public(tonight)
    tonight.result("Kit 300 Gus 280")
    catch_up(club.file)
    assert [each.name for each in club.club.members.all.values() if each.child] == ["Kit Zorrel"]


def test_whoever_the_club_takes_for_a_child_is_one_at_all_its_nights(club):
    first, second = evening(club, "one"), evening(club, "two")
    copy = back_up(second.file, "by hand")
    players.add(second.file, ["Gus Guest", "Kit Zorrel"])
    catch_up(club.file)
    assert run(["club", "join", str(club.file.path), "Kit Zorrel", "--child"]) == 0
    assert {"Gus Guest", "Kit Z."} <= public(second)
    members.set_status(club.file, club["Bo"], child=True)
    catch_up(club.file)
    assert {"Ann Able", "Bo B."} <= public(first) & public(second)

    history.restore(second.file, copy)
    replan(first.file, full_names=True)
    assert not catch_up(club.file)
    assert "Bo B." in public(second) and "Bo Baker" in public(first)


def test_best_words_in_another_language_are_exported_and_read_back(club, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Secretary(tmp_path / "copy.tilehall")
    for line in (
        "new one.tilehall --format night --club club.tilehall --tile-set polish",
        "result one.tilehall Ann 400 Bo 300 --best żółw,86 dziecko,70",
        "club export club.tilehall games games.csv",
        "club add copy.tilehall games.csv",
    ):
        assert run(line.split()) == 0
    with ClubFile(tmp_path / "copy.tilehall").reading() as copy:
        assert [line.highlights.best_word for line in copy.nights[1].lines] == ["ŻÓŁW", "DZIECKO"]
    members.add(club.file, ["Kit Zorrel"], child=True)
    assert not the_public(club.club).word("DZIECKO")


def test_a_night_added_again_still_knows_somebody_merged_who_has_yet_to_play(club):
    tonight = evening(club, "one")
    tonight.result("Ann 400 Bo 300")
    catch_up(club.file)
    members.merge(club.file, club["Cy"], club["Ann"])
    games.remove_night(club.file, 1)
    adding.add(club.file, [arrivals.our_event(tonight.file.path)])
    tonight.result("Cy 400 Bo 300")
    catch_up(club.file)
    assert club.table() == [("Ann Able", None, 2, 200), ("Bo Baker", None, 0, -200)]
