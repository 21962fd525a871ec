import pytest

from tests.support import SAMPLES
from tilehall.actions import erasing, events, floor, games, phones, players, results, rulings
from tilehall.actions.room import Room
from tilehall.cli import run
from tilehall.errors import Refusal
from tilehall.formats import gcg
from tilehall.store import backups
from tilehall.store.event_file import EventFile
from tilehall.store.shelf import Shelf


def everything(day):
    return b"".join(path.read_bytes() for path in day.file.path.parent.rglob("*.tilehall")).lower()


def test_a_person_leaves_no_trace_in_the_file_or_its_backups(day):
    day = day(" ".join(["Bo", "Cy", "Di", *(f"Extra{n}" for n in range(200))]))
    floor.open_entries(day.file, True)
    floor.admit(day.file, [phones.sign_up(day.file, "Xanthe", "555-0100", "XXXXXXXX").entry])
    players.rename(day.file, id := day["Xanthe"], "Xanthippe")
    traces = [
        b"xanth",
        b"555-0100",
        b"xxxxxxxx",
        b"whistling",
        day.code("Xanthippe").lower().encode(),
    ]
    day.pair()
    game = day.event.round().seats[id]
    games.start_table(Room(Shelf()), day.file, 1, game.table)
    record = gcg.read((SAMPLES / "short-game.gcg").read_bytes() + b"#note Xanthippe's game\n")
    results.enter_record(day.file, 1, record, id)
    rulings.warn(day.file, id, "whistling")
    rulings.warn(day.file, day["Bo"], "rude to xanthippe")
    floor.announce(day.file, "Xanthe to the desk")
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
    assert day.event.rulings[-1].reason == "rude to Erased person"
    with pytest.raises(Refusal, match="never undone"):
        events.undo(day.file)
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
        assert copy.labels(copy.entrants) == ["Ann", "Bo", "Cy"]


def test_someone_who_was_removed_or_turned_down_can_be_erased(day):
    day = day("Ann Bo Xanthe")
    players.remove(day.file, day["Xanthe"])
    floor.open_entries(day.file, True)
    phones.sign_up(day.file, "Xanthus", "", "CODE")
    for name in ("xanthe", "Xanthus"):
        erasing.erase(day.file, name, sure=True)
    assert b"xanth" not in everything(day)
    assert not day.event.floor.applicants


def test_a_backup_that_cannot_be_erased_from_is_named(day):
    day = day()
    backups.back_up(day.file, "damaged").write_bytes(b"Ann")
    with pytest.raises(Refusal, match=r"damaged\.tilehall: delete that"):
        erasing.erase(day.file, day["Ann"], sure=True)
    assert "Ann" in day.totals
