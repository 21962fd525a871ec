"""What players and the director do to a game on screen."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from tilehall.errors import Question, Refusal
from tilehall.event.settings.words import WordsChoice, check_judging
from tilehall.names import fold, read_name
from tilehall.play.game_registry import GameRegistry
from tilehall.play.live_game import LiveGame
from tilehall.rules.board import Board
from tilehall.rules.errors import BadNotation, NotAllowed
from tilehall.rules.game import Game
from tilehall.rules.options import Rules
from tilehall.rules.play import Play
from tilehall.rules.sitting import Level, Sitting
from tilehall.rules.squares import SIZE, Square
from tilehall.rules.tiles import ENGLISH
from tilehall.store.event_file import EventFile
from tilehall.store.games import Setup
from tilehall.words.dictionary import OPEN_LIST

Tiles = dict[int, str]  # by square, counted along the rows

MOST_MOVES = 2_000


@dataclass(frozen=True)
class Move:
    kind: Literal[
        "ready", "play", "exchange", "pass", "accept", "hold", "challenge", "agree", "resign"
    ]
    token: str = ""  # made by the sender, so that a move sent twice counts once
    seen: int | None = None  # how many lines the scoresheet had when the move was chosen
    side: int | None = None  # on a shared screen, where it is not the side on turn
    tiles: Tiles | None = None
    exchange: str = ""
    words: list[str] | None = None


def start_friendly(
    registry: GameRegistry,
    names: Sequence[str],
    rules: Rules,
    words: WordsChoice,
    level: Level | None = None,
) -> LiveGame:
    """Start a game that belongs to no event.

    A team is written "Ann & Bo". With a `level`, the first side plays the computer.
    """
    sides = [read_name(name) for name in names if name.strip()]
    words = words._replace(tile_set=words.tile_set or rules.tiles)
    dictionary, tiles = words.applied_to(OPEN_LIST, ENGLISH)
    rules = replace(rules, tile_set=tiles)
    check_judging(rules, dictionary)
    setup = Setup(dictionary=dictionary)
    if level:
        if dictionary.source == "book":
            raise Refusal("The computer cannot read a book: choose a word list.", "book")
        if any(not re.fullmatch(r"Player \d", name) for name in sides[1:]):
            raise Refusal("The computer plays against one side: clear the other names.")
        sides = [*sides[:1], f"Computer ({level})"]
        setup = replace(setup, computer=1, level=level)
    game = Game.start(_told_apart(sides), rules)
    path = registry.friendly_file()
    words.keep_in(path)
    return registry.create(path, setup, Sitting(game))


def _told_apart(names: list[str]) -> list[str]:
    """Number the sides that share a name by their seats, as "Ann #1" and "Ann #2"."""
    shared = Counter(map(fold, names))
    if max(shared.values(), default=1) == 1:
        return names
    return _told_apart(
        [
            f"{name} #{seat}" if shared[fold(name)] > 1 else name
            for seat, name in enumerate(names, 1)
        ]
    )


def start_table(registry: GameRegistry, file: EventFile, round: int, table: int) -> LiveGame:
    """Return the game that is on screen at a table, and start one if there is none."""
    with file.reading() as event:
        found = event.rounds.get(round).at(table)
        if not found or found.outcome:
            which = event.plan.pace.which(round, "of")
            raise Refusal(f"Table {table}{which} is not waiting for a game.")
        setup = Setup(round, found.players)
        rules = event.rules_of(found.players[0])
        rules = replace(rules, most_sides=max(rules.most_sides, len(found.players)))
        if rules.time_limit:
            rules = replace(rules, time_limit=event.plan.minutes * 60)
        first = found.players.index(found.starter) if found.starter else None
        names = event.names.labels(found.players)
    registry.open(file.path)
    for live in registry.under_way(file.path):
        if live.setup == setup and live.codes == live.file.codes(live.id):
            return live
    return registry.create(file.path, setup, Sitting(Game.start(names, rules, first=first)))


def rematch(registry: GameRegistry, live: LiveGame) -> None:
    if live.event or not live.sitting.game.over:
        raise NotAllowed("A rematch follows a friendly game that is over.")
    with live.lock:
        if live.sitting.rematch is None:
            game = live.sitting.game
            again = registry.create(
                live.file.path, live.setup, Sitting(Game.start(game.names, game.rules))
            )
            live.rematch_codes = again.codes
            live.change("", "rematch", lambda sitting: sitting._replace(rematch=again.id))


def make_move(live: LiveGame, sides: tuple[int, ...], move: Move) -> None:
    if move.kind == "agree" and live.setup.computer is not None:
        _ask_the_computer_to_agree(live)
        sides = (*sides, live.setup.computer)

    def make(sitting: Sitting) -> Sitting:
        if move.kind == "ready":
            return sitting._replace(ready=sitting.ready | set(sides))
        live.check_running()
        game = sitting.game
        if move.seen not in (None, len(game.turns)) and move.kind != "resign":
            raise NotAllowed("The game has moved on: look at the board again.")
        if live.version > MOST_MOVES and move.kind != "resign":
            raise NotAllowed(f"A game can have at most {MOST_MOVES:,} moves.")
        return sitting._replace(game=_referee(live, game, sides, move))

    live.change(move.token, move.kind, make)


def _ask_the_computer_to_agree(live: LiveGame) -> None:
    """Refuse unless the computer would have to pass. It answers at once, on anyone's turn."""
    from tilehall.play.computer_moves import would_pass  # Numba loads only now

    live.check_running()
    if not live.sitting.game.over and not would_pass(live):
        raise NotAllowed("The computer can still move, so the game goes on. You may pass.")


def read_play(game: Game, tiles: Tiles) -> Play:
    return lay(game.board, tiles, game.rules)


def lay(board: Board, tiles: Tiles, rules: Rules) -> Play:
    """Return the play that a page's loose tiles make."""
    if not all(tile in rules.tiles.values for tile in tiles.values()):
        raise BadNotation("A tile is one letter, or ? for a blank.")
    return board.lay({Square(*divmod(at, SIZE)): tile for at, tile in tiles.items()})


def give_verdict(live: LiveGame, good: bool, seen: int, sure: bool = True) -> None:
    """Settle a challenge with the verdict that an official has read from the book."""
    if not sure:
        raise Question(
            f"The play {'stands' if good else 'comes off'}, and that is final. Is it right?"
        )
    source = live.dictionary.title

    def make(game: Game) -> Game:
        if seen != len(game.turns):
            raise NotAllowed("That challenge has been settled already.")
        return game.verdict(good, source)

    _apply_ruling(live, "verdict", make)


def pause(live: LiveGame, paused: bool) -> None:
    live.change("", "pause" if paused else "resume", lambda each: each._replace(paused=paused))


def add_time(live: LiveGame, minutes: int, side: int | None) -> None:
    if not 1 <= minutes <= 120:
        raise Refusal("Add from 1 to 120 minutes.", "minutes")
    _apply_ruling(live, "add time", lambda game: game.add_time(minutes * 60, side))


def end(live: LiveGame, forfeit: int | None, sure: bool) -> None:
    """Call time on the game, or rule that a side forfeits it."""
    if forfeit is None and not live.sitting.started:
        raise Refusal("The game has not started: rule a forfeit, or enter its result by hand.")
    if not sure:
        raise Question("A game that has ended cannot be taken up again. End it?")
    if forfeit is None:
        _apply_ruling(live, "call time", Game.call_time)
    else:
        _apply_ruling(live, "forfeit", lambda game: game.forfeit(forfeit))


def _apply_ruling(live: LiveGame, ruling: str, make: Callable[[Game], Game]) -> None:
    live.change("", ruling, lambda sitting: sitting._replace(game=make(sitting.game)))


def _referee(live: LiveGame, game: Game, sides: tuple[int, ...], move: Move) -> Game:
    """Return the game after a move, if it is one that these sides may make."""
    side = move.side
    if side is None:
        side = game.turn if game.turn in sides else sides[0]
    if side not in sides:
        raise NotAllowed("That is another side's move to make.")
    match move.kind:
        case "resign":
            return game.resign(side)
        case "agree":
            for each in sides:
                game = game.agree_to_end(each)
            return game
        case "challenge":
            return game.challenge(live.judge(), move.words, by=side)
    if side != game.turn and not game.over:
        raise NotAllowed(f"It is {game.names[game.turn]}'s turn.")
    match move.kind:
        case "play":
            words = live.judge() if game.rules.refuse_false_words else None
            return game.play(read_play(game, move.tiles or {}), words=words)
        case "exchange":
            return game.exchange(move.exchange)
        case "accept":
            return game.accept()
        case "hold":
            return game.hold()
    return game.pass_turn()
