"""Makes the files that every later release must open: python -m scripts.make_stored_events

Run it once for each new version of the file format. The files of earlier versions never change.
To make this version's again, first delete its folders of events and of clubs.
"""

import json
import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.stored_club import keep_a_club
from tests.day import Day
from tests.plays import stacked
from tests.store.stored import STORED, STORED_CLUBS, summary
from tilehall import Game, Rules, WordList
from tilehall.event.absences import actions as absences
from tilehall.event.absences.facts import Absent, ByesRevalued, Credited
from tilehall.event.erasing.actions import erase
from tilehall.event.hall.actions import desk as hall_actions
from tilehall.event.hall.actions import phones
from tilehall.event.history import actions as history_actions
from tilehall.event.log import Noted
from tilehall.event.night import actions as night
from tilehall.event.night.facts import InClub
from tilehall.event.pairing import actions as pairing
from tilehall.event.pairing.facts import Promised
from tilehall.event.players import actions as players
from tilehall.event.players.entrants import Newcomer
from tilehall.event.players.facts import Profile, Regrouped
from tilehall.event.playoffs.actions import plan_playoff, remove_playoff
from tilehall.event.prizes import actions as prizes
from tilehall.event.prizes.facts import Drawn, PastWinner, Remembered
from tilehall.event.prizes.lines import read_prizes
from tilehall.event.prizes.prize import Prize
from tilehall.event.rounds import actions as rounds
from tilehall.event.rulings import actions as rulings
from tilehall.event.settings import actions as settings_actions
from tilehall.event.settings.formats import FORMATS
from tilehall.event.settings.words import WordsChoice
from tilehall.play import actions as games
from tilehall.play.actions import Move
from tilehall.play.game_registry import GameRegistry
from tilehall.rules.sitting import Sitting
from tilehall.rules.tiles import TileSet
from tilehall.store.event_catalog import EventCatalog
from tilehall.store.games import Setup
from tilehall.store.migrations import FORMAT_VERSION


def before_play(day):
    file = day.file
    settings_actions.replan(
        file,
        title="A made-up event",
        prizes=read_prizes(["A cup", "A pen", "Best hat: a bow"]),
        draw_ties=True,
    )
    settings_actions.change_rules(file, Rules.preset(day.event.plan.format, window=None))
    settings_actions.choose_words(
        file, WordsChoice("own", own=WordList.of("JUMPS AT ZORP", "Made-up words"))
    )
    players.describe(file, day["Ann"], Newcomer("Ann", "", Profile(rating=1500, school="Elm")))
    settings_actions.give_tables(file, {"A": range(1, 20)})
    history_actions.undo(file, settings_actions.choose_words(file, WordsChoice("open"), "A").entry)
    absences.request_byes(file, day["Di"], [2], "bye")
    absences.cancel_byes(file, day["Di"])
    players.rename(file, day["Zed"], "Zoë")
    players.remove(file, day["Zoë"])
    erase(file, day["Yan"], sure=True)
    absences.check_in(file, False, day["Bo"])
    phones.check_in(file, day["Bo"])
    hall_actions.open_entries(file, True)
    phones.sign_up(file, "Xi", "555-0100", "XXXXXXXX")
    hall_actions.turn_down(file, list(day.event.hall.applicants))
    hall_actions.relink(file, day["Cy"])
    hall_actions.dismiss(file, hall_actions.invite(file, "helper", "Hal").entry)
    hall_actions.invite(file, "station", "By the door")
    hall_actions.announce(file, "Welcome")
    plan_playoff(file, top=4, best_of=3)
    remove_playoff(file)
    with file.writing() as change:  # these come from imports, and from splitting the field
        change.add(Noted("A made-up doubt."))
        change.add(Remembered((PastWinner("Last year", 2026, Prize(), "Vi V.", ("Vi Vale",)),)))
        change.add(Promised(2, "A", ((day["Ann"], day["Di"]),)))
        change.add(Regrouped(((day["Ed"], "A", 20),)))


def on_screen(day, round, table, *moves):
    registry, tiles = GameRegistry(EventCatalog()), stacked("JUMPSETRAINEDO")
    players = day.event.rounds.get(round).at(table).players
    game = Game.start(day.event.names.labels(players), day.event.rules, tiles=tiles)
    live = registry.create(day.file.path, Setup(round, players), Sitting(game))
    for move in (Move("ready"), Move("play", tiles=dict(enumerate("JUMPS", 108))), *moves):
        games.make_move(live, (0, 1), move)
    live.settle()
    return live


def at_larger_tables(day):
    settings_actions.replan(day.file, boards=9)
    players.add(day.file, ["Jo", "Kit"])
    for name in ("Jo", "Kit"):
        absences.join(day.file, day[name], 2)
    rulings.forfeit(day.file, day["Kit"])
    three = day.event.names.labels(day.event.rounds.get().at(2).players)
    day.result("{} 201 {} 180 {} 150".format(*three), racks=("", "QI", "E"), went_out=0)


def play(day):
    file = day.file
    day.draft("Ann Cy", "Bo Di", bye="Ed")
    pairing.swap(file, 1, (day["Cy"], day["Bo"]))
    day.pair()
    rounds.let_start(file, 1, day["Bo"])
    rounds.press_timer(file, 1, "start")
    players.add(file, ["Flo"])
    absences.excuse(file, day["Flo"], 1, "bye")
    with file.writing() as change:
        change.add(Credited(1, day["Flo"], 0.5, 0))
    absences.seat(file, [(day["Ed"], day["Flo"])], 1)
    phones.call(file, day["Ann"], "call")
    hall_actions.answer(file, *day.event.hall.calling)
    if day.event.rules.clock:
        phones.send_overtime(file, 1, (day["Ann"], day["Bo"]), (5, 0), "clock")
    day.slip("Ann 400 Bo 300", token="slip")
    phones.answer_slip(file, 1, (day["Bo"], day["Ann"]), "slip", False, "answer")
    day.result("Ann 400 Bo 310", bingos=("1", ""), best=("QUARTZ 86", "JINX 54"))
    on_screen(day, 1, 2, Move("challenge"), Move("resign"))
    rulings.forfeit(file, day["Flo"], reason="Asleep")
    history_actions.undo(file, rulings.penalise(file, day["Ann"], 50, "Humming").entry)
    absences.withdraw(file, day["Flo"], False)
    absences.come_back(file, day["Flo"], resume=True)
    rulings.forfeit(file, day["Flo"])
    with file.writing() as change:
        change.add(Absent(1, day["Ed"]))
        change.add(ByesRevalued(50))
    pairing.pair(file)
    on_screen(day, 2, 1)  # left under way
    if not day.event.plan.ranked_by.bye_is_a_win:
        players.add(file, ["Gus", "Hal", "Ida"])
        absences.seat(file, [(day["Gus"], day["Hal"])], 2)
        absences.seat(file, [(day["Gus"], day["Ida"])])
        absences.withdraw(file, day["Ida"], True)
        at_larger_tables(day)
    for game in day.event.rounds.missing:
        day.result("{} 350 {} 300".format(*day.event.names.labels(game.players)))
    plan_playoff(file, top=4, third_place=True)
    for _ in range(2):
        pairing.pair(file)
        for game in day.event.rounds.missing:
            day.result("{} 300 {} 350".format(*day.event.names.labels(game.players)))
    with file.writing() as change:
        change.add(Drawn((day["Flo"], day["Ed"])))
    prizes.award(file, prizes.find_named(day.event, "Best hat"), day["Di"])
    prizes.present(file, 1)


def a_night(path):
    day = Day(path, ["Ann", "Bo", "Cy", "Di", "Ed"], rounds=None, format="night")
    with day.file.writing() as change:
        change.add(InClub("A made-up club.tilehall"))
    night.seat(day.file, [(day["Ann"], day["Bo"]), (day["Cy"], day["Di"])])
    night.call_off(day.file, None, (day["Cy"], day["Di"]))
    day.result("Ann 400 Bo 310")
    day.result("Ann 350 Bo 360")
    night.seat(day.file)
    return day


def with_other_tiles(path):
    """Division A plays with the Spanish set, and B with one of the organiser's own."""
    names = {"Ann": "A", "Bo": "A", "Cy": "B", "Di": "B"}
    day = Day(path, [Newcomer(*each) for each in names.items()], format="club")
    spanish = WordList.of("CHORRO AÑO", "Made-up words", "spanish")
    own = TileSet.read("A 20 1 vowel\nŊ 10 4\nNG 5 7\n? 2 0", "made-up")
    settings_actions.choose_words(day.file, WordsChoice(own=spanish, tile_set=spanish.tiles))
    settings_actions.choose_words(day.file, WordsChoice(tile_set=own), "B")
    day.pair()
    day.result("Cy 300 Di 310", racks=("", "NG ŋ"), went_out=0)
    players, tiles = (day["Ann"], day["Bo"]), spanish.tiles
    game = Game.start(["Ann", "Bo"], day.event.rules, tiles="[CH]O[RR]OAÑE" + "AEIOUST" * 2)
    live = GameRegistry(EventCatalog()).create(day.file.path, Setup(1, players), Sitting(game))
    for move in (Move("ready"), Move("play", tiles=dict(enumerate(tiles.split("CHORRO"), 111)))):
        games.make_move(live, (0, 1), move)
    return day


def keep(day):
    shutil.copy(day.file.path, folder)
    text = json.dumps(summary(day.file.path), ensure_ascii=False)
    (folder / f"{day.file.path.stem}.json").write_text(f"{text}\n", encoding="utf-8")


(folder := STORED / f"format-{FORMAT_VERSION}").mkdir(parents=True)
with TemporaryDirectory() as home:
    os.environ["TILEHALL_HOME"] = home
    for name in FORMATS:
        names = ["Ann", "Bo", "Cy", "Di", "Ed", "Yan", "Zed"]
        day = Day(Path(home, f"{name}.tilehall"), names, format=name)
        before_play(day)
        play(day)
        keep(day)
    keep(a_night(Path(home, "night.tilehall")))
    keep_a_club(Path(home), STORED_CLUBS / folder.name)
    keep(with_other_tiles(Path(home, "other-tiles.tilehall")))
