"""The computer as a player. It is given only what a person in its place could know."""

from random import Random

from tilehall.analysis.position import Analysis, rehearse
from tilehall.analysis.sight import Move, Sight
from tilehall.engine.options import Option
from tilehall.engine.search import Engine
from tilehall.engine.thinking import GoOn
from tilehall.rules.board import Board
from tilehall.rules.play import Play
from tilehall.rules.sitting import Level
from tilehall.rules.squares import CENTRE
from tilehall.rules.tiles import RACK_SIZE
from tilehall.words.word_list import WordList

_BEGINNERS_CHOICE = 0.15  # the share of its plays, from the top, that it picks among
_SHORT_WORD = 5  # tiles, for a language with no list of everyday words


def vocabulary(words: WordList, level: Level) -> WordList:
    """Return the words that the computer knows at this level."""
    known = words.without(WordList.offensive())
    if level in ("club", "expert"):
        return known
    common = WordList.common()
    return known.within(common) if known.tiles == common.tiles else known.up_to(_SHORT_WORD)


def choose_move(engine: Engine, level: Level, sight: Sight, chance: Random, go_on: GoOn) -> Option:
    """Choose the computer's move. `go_on` says whether there is time to think further."""
    if level == "expert":
        analysis = Analysis(engine, sight, seed=chance.getrandbits(63))
        analysis.think_until_proved(go_on)
        return analysis.best()[0].option
    if level != "club" and (plays := engine.plays(sight.board, sight.rack)):
        choice = max(1, round(_BEGINNERS_CHOICE * len(plays))) if level == "beginner" else 1
        return plays[chance.randrange(choice)]
    bag = engine.bag_for(sight.board, sight.rack + sight.set_aside)
    return engine.best(sight.board, sight.rack, bag)


def warm_up(engine: Engine, level: Level) -> None:
    """Compile every kernel that a game will need."""
    tiles = engine.words.tiles.full_bag
    rack, opening = tiles[:RACK_SIZE], Move.of(Play(CENTRE, True, tiles[RACK_SIZE]), 0)
    engine.best(Board(), rack)
    engine.plays(Board(), rack)
    if level == "expert":
        asides = (tiles[2 * RACK_SIZE + bag :] for bag in (RACK_SIZE, 1, 0))
        rehearse(engine, (Sight(Board(), rack, 0, "", opening, aside) for aside in asides))
