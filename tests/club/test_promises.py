"""A club's own promises. The tests that use the `kept` fixture hold it to those of an event."""

from datetime import date, datetime, timedelta

import pytest

from tests.club.keeping import Secretary, stored
from tests.day import Day
from tilehall.cli import run
from tilehall.club.actions import history, members, nights
from tilehall.club.actions.catching_up import catch_up
from tilehall.club.actions.erasing import erase
from tilehall.club.facts import Game, GamesSet, Matched, NightSet
from tilehall.club.sentences import describe
from tilehall.errors import Question, Refusal
from tilehall.event.results.actions import enter
from tilehall.event.results.highlights import Highlights
from tilehall.event.results.slips import Slip
from tilehall.store import backups
from tilehall.store.club_file import ClubFile


def test_erasing_reaches_every_spelling_night_and_backup_and_leaves_the_scores(tmp_path):
    club = Secretary(tmp_path / "club.tilehall", ["Ann Quixley", "Bo", "Annie Kwixlie"])
    night = Day(tmp_path / "night.tilehall", ["A. Quixley", "Bo"], format="club")
    night.play("1 400 2 300")
    ann, bo, annie = club["Ann Quixley"], club["Bo"], club["Annie"]
    word = Highlights(1, "QUIXLEY", 90), Highlights(1, "RETINAS", 70)
    club.add(
        NightSet(1, date(2027, 1, 5), "The Quixley Cup", path="night.tilehall"),
        Matched(1, ((1, annie), (2, bo))),
        GamesSet(1, (Game((1,), (annie, bo), (400, 300), None, word),)),
        NightSet(2, date(2027, 1, 6), path="lost.tilehall"),
        Matched(2, ((1, ann),)),
    )
    history.undo(club.file, members.spell(club.file, ann, "Nan Quickslay").entry)
    members.merge(club.file, annie, ann)
    members.spell(club.file, ann, "Only Inabackup")
    backups.back_up(club.file, "later")
    history.restore(club.file, backups.backups(club.file)[1].path)
    members.merge(club.file, annie, ann)
    code = club.club.members.get(ann).code

    with pytest.raises(Question, match="from 2 event files"):
        erase(club.file, "Ann Quixley")
    assert "lost.tilehall" in erase(club.file, "Ann Quixley", sure=True).notices[0]
    for trace in ("quixley", "kwixlie", "quickslay", "inabackup", code.lower()):
        assert trace.encode() not in stored(tmp_path), trace
    assert club.table() == [("Erased person", None, 1, 100), ("Bo", None, 0, -100)]
    assert b"retinas" in stored(tmp_path)
    assert all(describe(club.club, entry) for entry in club.club.log)
    with pytest.raises(Refusal, match="never undone"):
        history.undo(club.file)


def test_a_namesake_stays(tmp_path):
    club = Secretary(tmp_path / "club.tilehall", ["Ann Able"])
    members.add(club.file, ["Ann Able"], sure=True)
    club.night("2027-01-05", "1 400 2 300")
    assert run(["erase", str(club.file.path), "Ann Able #1", "--yes"]) == 0
    assert [row[0] for row in club.table()] == ["Erased person", "Ann Able"]


def test_a_replaced_code_stays_dead_after_a_restore(secretary):
    secretary.night("2027-01-05", "Ann 400 Bo 300")
    members.replace_code(secretary.file, secretary["Ann"], "NEWCODE")
    history.restore(secretary.file)
    assert not secretary.club.nights
    assert secretary.club.members.get(secretary["Ann"]).code == "NEWCODE"


def test_an_undo_is_refused_while_games_depend_on_it(secretary):
    secretary.night("2027-01-05", "Ann 400 Bo 300")
    with pytest.raises(Refusal, match=r"Entry 3 depends on this.*Ann 400, Bo 300"):
        history.undo(secretary.file, 2)


@pytest.mark.parametrize("spoil", [lambda data: data[:5000], lambda data: bytes(len(data)), None])
def test_a_damaged_or_lost_club_is_restored_by_the_usual_command(secretary, spoil, capsys):
    for day in ("2027-01-05", "2027-01-12"):
        secretary.night(day, "Ann 400 Bo 300")
    path = secretary.file.path
    if spoil:
        path.write_bytes(spoil(path.read_bytes()))
        assert run(["club", "table", str(path)]) == 2
        assert "tilehall restore" in capsys.readouterr().err
    else:
        path.unlink()
    assert run(["restore", str(path)]) == 0
    assert secretary.table()[0] == ("Ann", None, 1, 100)


def test_of_two_programs_that_follow_a_night_the_slower_takes_no_game_away(secretary, monkeypatch):
    options = nights.NightOptions(title="Tonight")
    night = nights.start(secretary.file, secretary.file.path.with_stem("night"), options)
    enter(night, None, (1, 2), Slip(("400", "300")))
    writing = secretary.file.writing

    def overtaken():
        monkeypatch.setattr(secretary.file, "writing", writing)
        enter(night, None, (1, 3), Slip(("400", "300")))
        catch_up(ClubFile(secretary.file.path))
        return writing()

    monkeypatch.setattr(secretary.file, "writing", overtaken)
    assert not catch_up(secretary.file)
    assert secretary.table()[0] == ("Ann", None, 2, 200)


def test_old_backups_are_thinned_out_unless_they_hold_something_lost(secretary):
    early = backups.back_up(secretary.file, "early")
    secretary.night("2020-01-07", "Ann 400 Bo 300")
    lost = backups.back_up(secretary.file, "lost")
    history.restore(secretary.file, early)
    lost = lost.rename(lost.with_stem("2020-06-02 19.00.00 before restoring"))
    today = datetime.now()
    old = [datetime(2020, 1, 7), datetime(2020, 1, 14), datetime(2020, 5, 5), datetime(2021, 3, 2)]
    month = (today - timedelta(days=200)).replace(day=1)
    recent = [month, month.replace(day=8), *(today - timedelta(minutes=n) for n in range(1, 21))]
    copies = [early.with_stem(f"{made:%Y-%m-%d %H.%M.%S} before a night") for made in old + recent]
    for copy in copies:
        copy.write_bytes(early.read_bytes())
    secretary.night("2020-01-14", "Ann 400 Bo 300")
    assert [copy.exists() for copy in copies[:7]] == [True, False, False, True, True, False, True]
    assert lost.exists() and len(backups.backups(secretary.file)) <= 20 + 6
