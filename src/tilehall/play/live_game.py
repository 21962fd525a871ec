"""A game on screen while the server runs: its time, its stream of moves and who is listening."""

import time
from collections.abc import Callable
from threading import Lock, RLock

from tilehall.errors import Refusal
from tilehall.event.results.actions import enter_game
from tilehall.event.settings.words import usual_book
from tilehall.play.obstacles import waiting_for
from tilehall.rules.sitting import Sitting
from tilehall.store.event_file import EventFile
from tilehall.store.games import GameFile, MovedOn
from tilehall.store.word_lists import judge_for
from tilehall.words.dictionary import Dictionary
from tilehall.words.judge import ListJudge, look_up

_LONGEST_GAP = 5  # seconds


class SteadyClock:
    """A clock of the seconds during which the server was really running.

    Setting the system's clock does not move it. It must be read every so often, because it takes a
    gap to mean that the laptop was asleep.
    """

    def __init__(self) -> None:
        self._lock = Lock()
        self._read = time.monotonic()
        self._seconds = 0.0

    def __call__(self) -> float:
        with self._lock:
            now = time.monotonic()
            gap, self._read = now - self._read, now
            if gap < _LONGEST_GAP:
                self._seconds += gap
            return self._seconds


class LiveGame:
    def __init__(
        self, file: GameFile, id: int, event: EventFile | None, clock: Callable[[], float]
    ) -> None:
        self.file, self.id, self.event = file, id, event
        self.lock = RLock()
        self.listeners: set[Callable[[], object]] = set()
        self.settled = False  # whether it is over, and any event has its result
        self.obstacle = ""  # why its table cannot go on, if it cannot
        self.title = ""
        self.retired = False
        self._clock = clock
        self.reload()

    def reload(self) -> None:
        with self.lock:
            self.setup, self.sitting, self._tokens, heartbeat = self.file.load(self.id)
            self.codes = self.file.codes(self.id)
            self.rematch_codes = self.file.codes(self.sitting.rematch or 0)
            self._set_time(max(heartbeat, self.sitting.game.clock.now))
            self.announce()

    @property
    def everyone(self) -> tuple[int, ...]:
        """The sides that people play, which are all but the computer's."""
        return max(self.codes, key=len)

    @property
    def shared_code(self) -> str:
        return self.codes[self.everyone]

    @property
    def version(self) -> int:
        return len(self._tokens)

    @property
    def running(self) -> bool:
        sitting = self.sitting
        return sitting.started and not (sitting.paused or self.obstacle or sitting.game.over)

    @property
    def now(self) -> float:
        """The seconds of play so far."""
        with self.lock:
            if self._since is None:
                return self._time
            return self._time + (self._clock() - self._since)

    @property
    def dictionary(self) -> Dictionary:
        if self.event and self.setup.players:
            tiles = self.sitting.game.rules.tiles
            with self.event.reading() as event:
                if event.tile_set_of(self.setup.players[0]) == tiles:
                    return event.dictionary_of(self.setup.players[0])
            return Dictionary("book", usual_book(tiles))  # the event has changed its set since
        assert self.setup.dictionary
        return self.setup.dictionary

    def judge(self) -> ListJudge | None:
        return judge_for(self.file.path, self.dictionary)

    def judges(self, sides: tuple[int, ...]) -> bool:
        """Say whether these sides give their own verdicts, as friends round one screen do."""
        return len(sides) > 1 and not self.event

    def change(self, token: str, move: str, make: Callable[[Sitting], Sitting]) -> None:
        """Make a move and store it. A `token` that has been seen before does nothing."""
        with self.lock:
            if token and token in self._tokens:
                return
            before = self.up_to_now()
            if (after := make(before)) != before:
                self._store(token, move, after)

    def keep_time(self) -> None:
        """Store whatever has fallen due on the clock, such as the end of a challenge window."""
        with self.lock:
            game, now = self.sitting.game, self.now
            if (due := game.deadline) and due[0] <= now:
                self._store("", "time", self.sitting._replace(game=game.wait(now)))

    def place(self, title: str, names: tuple[str, ...], obstacle: str) -> None:
        """Follow the event, where the desk may rename a player or take the table away."""
        with self.lock:
            game = self.sitting.game
            if (title, names, obstacle) != (self.title, game.names, self.obstacle):
                now, self.title, self.obstacle = self.now, title, obstacle
                self.sitting = self.sitting._replace(game=game.renamed(names))
                self._set_time(now)
                self.announce()

    def settle(self) -> None:
        """Hand a finished game's result to its event. Safe to do again after a crash."""
        with self.lock:
            if self.settled or not self.sitting.game.over:
                return
            if self.event and self.setup.round and self.setup.players:
                enter_game(self.event, self.setup.round, self.setup.players, self.sitting.game)
            self.file.settle(self.id)
            self.settled = True

    def break_off(self, why: str) -> None:
        """Stop the game, and show its viewers why."""
        self.place(self.title, self.sitting.game.names, why)

    def retire(self) -> None:
        """Mark this copy as replaced, so that its listeners connect to the new one."""
        self.retired = True
        self.announce()

    def announce(self) -> None:
        """Tell every listener that the game has changed."""
        for listener in list(self.listeners):
            listener()

    def check_running(self) -> None:
        """Refuse while the game is paused, held up or waiting for its players."""
        if self.sitting.game.over:
            return  # the referee has better words for this
        if reason := waiting_for(self.sitting, self.obstacle):
            raise Refusal(reason)

    def look_up(self) -> dict[str, str]:
        game = self.sitting.game
        challenged = game.challenged
        return look_up(self.dictionary, challenged, game.rules.tiles) if challenged else {}

    def up_to_now(self) -> Sitting:
        """Return the sitting with its clock run up to this moment. The caller holds the lock."""
        self.keep_time()
        return self.sitting._replace(game=self.sitting.game.wait(self.now))

    def _store(self, token: str, move: str, sitting: Sitting) -> None:
        try:
            self.file.append(self.id, self.version, token, move, self.sitting, sitting)
        except MovedOn:
            self.reload()
            raise
        self.sitting = sitting
        self._tokens.append(token)
        self._set_time(max(self._time, sitting.game.clock.now))
        self.announce()

    def _set_time(self, seconds: float) -> None:
        self._time = seconds
        self._since = self._clock() if self.running else None
