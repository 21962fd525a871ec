"""What an event or a club comes to, in terms that no release may change."""

import json
from dataclasses import astuple
from pathlib import Path

from tilehall.club.seasons import seasons
from tilehall.club.table import table
from tilehall.event.prizes.views import prizes
from tilehall.event.standings.views.table import standings
from tilehall.rules.tiles import ENGLISH
from tilehall.store.club_file import ClubFile
from tilehall.store.event_file import EventFile
from tilehall.store.games import GameFile
from tilehall.store.word_lists import judge_for

STORED = Path(__file__).parents[1] / "samples" / "events"
STORED_CLUBS = STORED.with_name("clubs")


def summary(path):
    games = GameFile(path)
    on_screen = [games.load(id).sitting.game for id in sorted({id for _, id, _ in games.index()})]
    with EventFile(path).reading() as event:
        judge = judge_for(path, event.dictionary)
        found = {
            "entries": len(event.log),
            "undone": sorted(event.undone),
            "title": event.plan.title,
            "clock": event.rules.clock,
            "words": list(judge.word_list) if judge else None,
            "codes": sorted([*event.hall.links, *(code for code, _, _ in games.index())]),
            "tables": [
                (game.round, game.table, event.names.labels(game.players), game.starter)
                for round in event.rounds.all
                for game in round.tables
            ],
            "standings": [
                (row.rank, row.name, row.school, row.wins, row.spread, row.points)
                for row in standings(event).rows
            ],
            "prizes": [(each.name, each.prize) for each in prizes(event).prizes],
            "games": [
                (g.names, g.scores, g.racks, g.board.tiles, len(g.turns), g.over) for g in on_screen
            ],
        }
        if event.tile_sets != [ENGLISH]:
            found["tile sets"] = [each.text for each in event.tile_sets]
    return json.loads(json.dumps(found))


def club_summary(path):
    with ClubFile(path).reading() as club:
        names = {id: each.name for id, each in club.members.all.items()}
        found = {
            "entries": len(club.log),
            "undone": sorted(club.undone),
            "settings": astuple(club.settings),
            "members": [
                (each.name, each.code, each.guest, each.child, each.left, each.spellings)
                for each in club.members.all.values()
            ],
            "nights": [
                (
                    str(each.date),
                    each.title,
                    [(g.key, g.members, g.scores, g.resigned, g.highlights) for g in each.games],
                )
                for each in club.nights.values()
            ],
            "tables": {
                season.name: [
                    (row.rank, names[row.member], *row.totals, round(row.rating.value))
                    for row in table(club, season)
                ]
                for season in seasons(club)
            },
        }
    return json.loads(json.dumps(found))
