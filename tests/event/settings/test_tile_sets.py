"""An event's and a division's tile set, and all that follows it."""

import pytest

from tests.day import Day
from tilehall import Game, Rules, WordList
from tilehall.cli import run
from tilehall.errors import Refusal
from tilehall.event.absences import actions as absences
from tilehall.event.erasing.actions import erase
from tilehall.event.history.actions import undo
from tilehall.event.players.entrants import Newcomer
from tilehall.event.players.public_words import public_word
from tilehall.event.results import records
from tilehall.event.settings import actions as settings
from tilehall.event.settings.words import WordsChoice
from tilehall.notation import gcg
from tilehall.play.actions import start_friendly, start_table
from tilehall.play.game_registry import GameRegistry
from tilehall.printing.rule_sheet import rule_sheet
from tilehall.rules.tiles import ENGLISH, tile_set_named
from tilehall.store.event_catalog import EventCatalog
from tilehall.store.event_file import EventFile
from tilehall.words.dictionary import BOOK

FRENCH, SPANISH = map(tile_set_named, ("french", "spanish"))
DIVISIONS = {"Ann": "A", "Bo": "A", "Cy": "B", "Di": "B", "Ed Spanish": "B"}


@pytest.fixture
def day(tmp_path):
    """Division A has English tiles and the open list, and B has Spanish ones and its own list."""
    day = Day(tmp_path / "day.tilehall", [Newcomer(*e) for e in DIVISIONS.items()], format="club")
    settings.choose_words(day.file, WordsChoice("open", allow="ZORP"))
    own = WordList.of("CHORRO AÑO", "Palabras", SPANISH)
    settings.choose_words(day.file, WordsChoice(own=own, tile_set=SPANISH), "B")
    return day


def pair(day):
    absences.withdraw(day.file, day["Ed Spanish"], False)
    day.pair()


def result_of(day, name):
    return day.event.rounds.get(1).games_of(day[name])[0].outcome


def test_leftover_tiles_and_best_words_go_by_the_division(day):
    pair(day)
    day.result("Ann 300 Bo 300", racks=("", "CH"), went_out=0)
    day.result("Cy 300 Di 300", racks=("", "[CH]ñ"), went_out=0, best=("chorró 40", ""))
    assert [result_of(day, name).scores[0] for name in ("Ann", "Cy")] == [314, 326]
    assert result_of(day, "Cy").highlights[0].best_word == "CHORRO"
    with pytest.raises(Refusal, match="one tile or two"):
        day.result("Cy 300 Di 300", racks=("", "CH"), went_out=0)
    with pytest.raises(Refusal, match="cannot be made"):
        day.result("Cy 300 Di 300", best=("KIWI 40", ""))
    assert public_word(day.event, "AÑO") == "AÑO"
    settings.replan(day.file, full_names=False)
    assert public_word(day.event, "AÑO") == ""


def test_no_change_or_undo_leaves_a_list_of_another_set_in_force(day):
    french = settings.choose_words(day.file, WordsChoice(tile_set=FRENCH))
    assert "the open word list, with the words allowed" in french.notices[0]
    book = day.event.dictionary
    assert (book.source, book.title, book.allow) == ("book", "a French dictionary", ())
    assert day.event.tile_sets == [FRENCH, SPANISH]
    assert not settings.choose_words(day.file, WordsChoice("book", BOOK)).entry
    for choice in (WordsChoice("open"), WordsChoice(own=WordList.of("CAT"))):
        with pytest.raises(Refusal, match="French"):
            settings.choose_words(day.file, choice)

    rules = settings.change_rules(day.file, Rules.preset("school"))
    assert day.event.rules == Rules.preset("school", tile_set=FRENCH)
    with pytest.raises(Refusal, match="depends"):
        undo(day.file, french.entry)
    undo(day.file, rules.entry)
    mots = settings.choose_words(day.file, WordsChoice(own=WordList.of("été", "Mots", FRENCH)))
    undo(day.file, french.entry)
    assert (day.event.rules.tiles, day.event.dictionary.title) == (FRENCH, "Mots")
    undo(day.file, mots.entry)
    assert (day.event.rules.tiles, day.event.dictionary.allow) == (ENGLISH, ("ZORP",))


def test_a_game_on_screen_keeps_its_set_and_is_never_judged_by_anothers_list(day):
    day.pair()
    registry = GameRegistry(EventCatalog())
    live = start_table(registry, day.file, 1, 2)
    assert live.sitting.game.rules.tiles == SPANISH and live.judge().accepts(["AÑO"])
    assert "keeps its tiles" in settings.share_words(day.file, "B").notices[-1]
    assert live.judge() is None and live.dictionary.title == "a Spanish dictionary"
    with pytest.raises(Refusal, match="cannot read a book"):
        start_friendly(
            registry, ["Ann"], Rules.preset("home"), WordsChoice(tile_set=FRENCH), "club"
        )


def test_a_record_must_be_of_its_tables_set(day, tmp_path, capsys):
    pair(day)
    game = Game.on_real_board(["Cy", "Di"], Rules.preset("club", tile_set=SPANISH))
    game = game.play("8H CHORRO").count_racks(["", "Ñ"])
    (record := tmp_path / "game.gcg").write_bytes(gcg.write(game.record()))
    command = ["result", str(day.file.path), "--record", str(record)]
    assert run([*command, "Ann"]) == 2
    assert "Spanish tiles, not the English" in capsys.readouterr().err
    assert run(command) == 0
    assert result_of(day, "Cy").scores == (30 + 16, 0)
    erase(day.file, day["Ed Spanish"], sure=True)
    table = day.event.rounds.get(1).games_of(day["Cy"])[0].table
    assert b"#tile-distribution spanish" in records.stored(day.event, 1, table)


def test_the_rule_sheet_gives_each_set(day):
    settings.choose_words(day.file, WordsChoice(tile_set=FRENCH))
    sheet = rule_sheet(day.event)
    assert "102 French or 100 Spanish tiles" in sheet["Before you start"][0]
    assert "C\u00a03, CH\u00a05" in sheet["The Spanish tiles, for Division B"][0]
    assert "open word list" not in str(sheet)


def test_commands_choose_a_set_and_next_year_keeps_it(tmp_path, capsys):
    old, new, words, own = (str(tmp_path / name) for name in ("a.tilehall", "b", "w.txt", "x.txt"))
    (tmp_path / "w.txt").write_text("col·legi\nany\ncaça\nkiwi\n", "utf-8")
    (tmp_path / "x.txt").write_text("A 20 1\nŊ 10 4\n? 2 0\n", "utf-8")
    assert run(["new", old, "--tile-set", "catalan", "--words", "open"]) == 2
    assert run(["new", old, "--tile-set", "catalan", "--words", words]) == 0
    said = capsys.readouterr()
    assert "Catalan tiles" in said.out and "kiwi" in said.err.lower()
    assert run(["new", new, "--like", old, "--format", "school"]) == 0
    assert run(["judge", "COL·LEGI", "caça", "--words", new]) == 0
    assert run(["set", old, "--tile-set", own]) == 0
    (tmp_path / "x.txt").unlink()
    with EventFile(tmp_path / "a.tilehall").reading() as event:
        assert (event.rules.tiles.value("Ŋ"), event.dictionary.source) == (4, "book")
