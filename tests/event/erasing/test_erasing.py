import shutil

import pytest

from tests.support import SAMPLES
from tilehall.cli import run
from tilehall.errors import Refusal
from tilehall.event.absences import actions as absences
from tilehall.event.erasing import actions as erasing
from tilehall.event.hall.actions import desk as hall_actions
from tilehall.event.hall.actions import phones
from tilehall.event.history import actions as history_actions
from tilehall.event.players import actions as players
from tilehall.event.players.entrants import team
from tilehall.event.players.facts import Profile
from tilehall.event.prizes.prize import places
from tilehall.event.results import actions as results
from tilehall.event.rulings import actions as rulings
from tilehall.event.settings import actions as settings_actions
from tilehall.notation import gcg
from tilehall.play import actions as games
from tilehall.play.game_registry import GameRegistry
from tilehall.store import backups
from tilehall.store.event_catalog import EventCatalog
from tilehall.store.event_file import EventFile


def everything(day):
    return b"".join(path.read_bytes() for path in day.file.path.parent.rglob("*.tilehall")).lower()


def test_a_person_leaves_no_trace_in_the_file_or_its_backups(day):
    day = day(" ".join(["Bo", "Cy", "Di", *(f"Extra{n}" for n in range(200))]))
    hall_actions.open_entries(day.file, True)
    hall_actions.admit(day.file, [phones.sign_up(day.file, "Xanthe", "555-0100", "XXXXXXXX").entry])
    players.rename(day.file, id := day["Xanthe"], "Xanthippe")
    traces = [
        b"xanth",
        b"555-0100",
        b"xxxxxxxx",
        b"whistling",
        day.code("Xanthippe").lower().encode(),
    ]
    day.pair()
    game = day.event.rounds.get().seats[id]
    games.start_table(GameRegistry(EventCatalog()), day.file, 1, game.table)
    record = gcg.read((SAMPLES / "short-game.gcg").read_bytes() + b"#note Xanthippe's game\n")
    results.enter_record(day.file, 1, record, id)
    rulings.warn(day.file, id, "whistling")
    rulings.warn(day.file, day["Bo"], "rude to xanthippe")
    hall_actions.announce(day.file, "Xanthe to the desk")
    day.pair()
    with pytest.raises(Refusal, match="enter its result, or a forfeit"):
        erasing.erase(day.file, id, sure=True)
    rulings.forfeit(day.file, id)
    totals = sorted(day.totals.values())
    assert all(trace in everything(day) for trace in traces)

    command = ["erase", str(day.file.path), "xanthippe"]
    assert (run(command), "Xanthippe" in day.totals) == (2, True)
    assert run([*command, "--yes"]) == 0
    assert not [trace for trace in traces if trace in everything(day)]
    assert sorted(day.totals.values()) == totals
    assert day.rows["Erased person"].status == "withdrawn"
    assert day.event.rulings.given[-1].reason == "rude to Erased person"
    with pytest.raises(Refusal, match="never undone"):
        history_actions.undo(day.file)
    backups.restore(day.file, backups.backups(day.file)[-1].path)
    assert len(day.totals) == 203


def test_a_namesake_stays_and_so_does_whoever_had_the_id_in_an_older_copy(day):
    day = day("Ann Bo")
    start = backups.back_up(day.file, "start")
    players.add(day.file, ["Cy"])
    backups.restore(day.file, start)
    players.add(day.file, ["Ann"], sure=True)
    erasing.erase(day.file, day["3"], sure=True)
    assert list(day.totals) == ["Ann", "Bo"]
    with EventFile(backups.backups(day.file)[0].path).reading() as copy:
        assert copy.names.labels(copy.players.entrants) == ["Ann", "Bo", "Cy"]


def test_someone_who_was_removed_or_turned_down_can_be_erased(day):
    day = day("Ann Bo Xanthe")
    players.remove(day.file, day["Xanthe"])
    hall_actions.open_entries(day.file, True)
    phones.sign_up(day.file, "Xanthus", "", "CODE")
    for name in ("xanthe", "Xanthus"):
        erasing.erase(day.file, name, sure=True)
    assert b"xanth" not in everything(day)
    assert not day.event.hall.applicants


def test_a_backup_that_cannot_be_erased_from_is_named(day):
    day = day()
    backups.back_up(day.file, "damaged").write_bytes(b"Ann")
    with pytest.raises(Refusal, match=r"damaged\.tilehall: delete that"):
        erasing.erase(day.file, day["Ann"], sure=True)
    assert "Ann" in day.totals


def school(day, *teams):
    entrants = [team(name, children, "", Profile()) for name, *children in teams]
    return day(entrants, format="school")


@pytest.mark.parametrize("typed", ["Kowalski", "ann kowalski"])
def test_a_name_that_two_people_have_erases_neither(day, typed, capsys):
    day = school(day, ("Owls", "Ann Kowalski", "Bo Baker"), ("Larks", "Ann Kowalski", "Cy Cole"))
    assert run(["erase", str(day.file.path), typed, "--yes"]) == 2
    assert "#1a (in team 1) or Ann Kowalski #2a (in team 2)" in capsys.readouterr().err
    erasing.erase(day.file, "Ann Kowalski #2a", sure=True)
    assert [each.profile.members for each in day.event.players.entrants.values()] == [
        ("Ann Kowalski", "Bo Baker"),
        ("Erased person", "Cy Cole"),
    ]


def test_one_child_is_erased_and_her_brother_stays(day):
    day = school(day, ("", "Xanthe Kowalski", "Bo Kowalski"), ("Owls", "Cy Cole", "Di Dunn"))
    with pytest.raises(Refusal, match=r"Xanthe Kowalski #1a .* or Bo Kowalski #1b"):
        erasing.erase(day.file, "Kowalski", sure=True)
    erasing.erase(day.file, "Xanthe", sure=True)
    assert b"xanthe" not in everything(day)
    assert day.event.players.get(1).name == "Erased person & Bo Kowalski"
    assert day.event.players.get(1).playing


def test_a_child_is_erased_from_every_team_that_she_has_been_in_or_named(day):
    day = school(day, ("Quill Drivers", "Xanthe Quill", "Bo Baker"), ("The Quills", "Cy Cole"))
    for id, name, *children in (
        (1, "Quill Drivers", "Bo Baker"),
        (2, "The Quills", "Cy Cole", "Xanthe Quill"),
    ):
        players.describe(day.file, id, team(name, children, "", Profile()))
    erasing.erase(day.file, "Xanthe Quill", sure=True)
    assert b"quill" not in everything(day)


def test_any_part_of_a_name_goes_from_free_text_and_other_names_stay(day):
    day = day(["Xanthe Quill", "Bo Baker", "Xanthe Cole"])
    settings_actions.replan(day.file, title="The Quill Cup", prizes=places("Xanthe Quill's pen"))
    rulings.warn(day.file, day["Bo"], "QUILL complained, and so did Xanthe Cole")
    hall_actions.announce(day.file, "The Quills are wanted at the desk")
    backups.back_up(day.file, "now")
    erasing.erase(day.file, "Quill", sure=True)
    assert b"quill" not in everything(day)
    assert day.event.rulings.given[0].reason == "Q. complained, and so did Xanthe Cole"
    assert list(day.totals) == ["Bo Baker", "Xanthe Cole"]


def test_a_name_that_only_an_abandoned_backup_has_goes_too_even_after_the_file_is_renamed(day):
    day = day(["Xanthe Quill", "Bo Baker"])
    start = backups.back_up(day.file, "start")
    players.rename(day.file, 1, "Zelda Yarrow")
    backups.restore(day.file, start)
    renamed = EventFile(day.file.path.rename(day.file.path.with_stem("renamed")))
    erasing.erase(renamed, "Xanthe Quill", sure=True)
    assert not [name for name in (b"quill", b"yarrow", b"zelda") if name in everything(day)]


def test_somebody_who_is_only_in_a_backup_can_be_erased(day, tmp_path):
    day = day()
    day.pair()
    players.add(day.file, ["Xanthe Quill"])
    copy = shutil.copy(day.file.path, tmp_path / "stick")
    history_actions.restore(day.file)
    erasing.erase(day.file, "Quill", sure=True)
    assert b"quill" not in everything(day)
    assert "erase them again" in history_actions.restore(day.file, copy)


def test_erasing_after_the_day_leaves_a_bye_that_a_withdrawal_gave(day):
    day = day()
    day.play("Ann 400 Bo 300", "Cy 300 Di 200")
    day.pair("Ann Cy", "Bo Di")
    day.result("Bo 300 Di 250")
    absences.withdraw(day.file, day["Cy"], forfeit=True)
    erasing.erase(day.file, "Ann", sure=True)
    assert max(day.totals.values()) == 800
