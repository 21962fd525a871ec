"""The club that every later release must open, with a night that it follows."""

import json
import shutil
from datetime import date

from tests.store.stored import club_summary
from tilehall.club.actions import adding, arrivals, games, history, members, nights, settings
from tilehall.club.actions.erasing import erase
from tilehall.club.facts import Numbered
from tilehall.club.past.spreadsheets import Results
from tilehall.event.results import actions as results
from tilehall.event.results.slips import Slip

SHEET = """Date,Player,Score,Opponent,Opponent score
2025-03-04,Ann Able,410,Bo Baker,388
2025-03-04,Cy Cole,350,Annie Abel,350
2026-10-06,Bo Baker,402,Yan Young,299
2026-10-06,Cy Cole,333,Ann Able,444
2026-10-13,Cy Cole,300,Bo Baker,310
"""


def keep_a_club(home, folder):
    """Make it in a scratch folder, and copy it and its night to where samples are stored."""
    file = settings.create(home / "tuesday.tilehall", "A made-up club")
    members.add(file, ["Ann Able", "Bo Baker", "Cy Cole", "Yan Young", "Annie Abel"])
    ann, bo, cy, yan, annie = range(1, 6)
    settings.change_settings(file, rank_by="wins", least_games=2)
    settings.set_season(file, date(2026, 9, 1))
    adding.add(file, [arrivals.results("past.csv", Results(SHEET).read(None, None))])
    members.merge(file, annie, ann)
    members.spell(file, bo, "Boris Baker")
    members.unspell(file, bo, "Boris Baker")
    members.set_status(file, cy, child=True)
    members.replace_code(file, ann)
    with file.writing() as change:
        change.add(Numbered(ann, "AA000001"))
    games.correct_game(file, 1, (1,), (411, 388))
    games.remove_night(file, 3)
    history.undo(file, games.add_game(file, 2, (ann, bo), (500, 200)).entry)

    options = nights.NightOptions(title="A made-up night", date="2026-10-20")
    night = nights.start(file, home / "tuesday night.tilehall", options)
    slip = Slip(("400", "310"), bingos=("1", ""), best=("QUARTZ 86", "JINX 54"))
    results.enter(night, None, (1, 2), slip)
    results.enter(night, None, (2, 3), Slip(("200", "250"), resigned=1))
    erase(file, yan, sure=True)

    folder.mkdir(parents=True)
    for each in (file, night):
        shutil.copy(each.path, folder)
    text = json.dumps(club_summary(file.path), ensure_ascii=False)
    (folder / "tuesday.json").write_text(f"{text}\n", encoding="utf-8")
