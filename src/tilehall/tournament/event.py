"""An event as it stands: a fold over its log.

It is built in place, because copying it at every fact would be quadratic. Facts are taken on
trust here; `checks` decides whether a new one may be added.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from tilehall.errors import Refusal
from tilehall.rules.options import Rules
from tilehall.tournament import facts, messages
from tilehall.tournament.facts import Entry, Fact, Pair
from tilehall.tournament.floor import Floor
from tilehall.tournament.names import fold
from tilehall.tournament.plan import Plan
from tilehall.tournament.rounds import Game, Round, either_way
from tilehall.words.dictionary import Dictionary

_Sent = messages.Reported | messages.Disputed | messages.Called
_AtOneTable = facts.Result | facts.Forfeit | _Sent


@dataclass(slots=True, eq=False)
class Entrant:
    id: int  # never used again, even after an undo
    number: int  # the one that people see
    name: str
    stand_in: bool
    here: bool = True
    withdrawn: bool = False
    ejected: bool = False

    @property
    def playing(self) -> bool:
        return self.here and not self.withdrawn and not self.ejected


class Event:
    plan: Plan
    rules: Rules
    dictionary: Dictionary

    def __init__(self, log: Sequence[Entry], upto: int | None = None) -> None:
        self.log = list(log)
        self.undone = _undone(log)
        self.entrants: dict[int, Entrant] = {}
        self.former: dict[int, Entrant] = {}  # removed or undone
        self.numbered: dict[int, Entrant] = {}
        self.last_number = 0
        self.rounds: list[Round] = []
        self.rulings: list[facts.Ruling] = []
        self.draws: dict[frozenset[int], tuple[int, ...]] = {}
        self.floor = Floor()
        self.tokens: set[str] = set()  # of what phones have sent, even if it was undone
        self.memos: defaultdict[int | None, dict[object, object]] = defaultdict(dict)
        self._by_name: defaultdict[str, list[Entrant]] = defaultdict(list)
        for entry in log[:upto]:
            for fact in entry.facts:
                if entry.number not in self.undone:
                    self.apply(fact)
                elif isinstance(fact, facts.Entered):
                    self.former[fact.entrant] = _entrant(fact)
                elif isinstance(fact, _Sent):
                    self.tokens.add(fact.token)

    @property
    def next_entry(self) -> int:
        return len(self.log) + 1

    @property
    def next_id(self) -> int:
        return len(self.entrants) + len(self.former) + 1

    @property
    def draft(self) -> Round | None:
        return self.rounds[-1] if self.rounds and not self.rounds[-1].released else None

    @property
    def released(self) -> list[Round]:
        return self.rounds[:-1] if self.draft else self.rounds

    @property
    def missing(self) -> list[Game]:
        return [game for round in self.released for game in round.missing]

    def entrant(self, id: int) -> Entrant:
        if id not in self.entrants:
            raise Refusal("That player is not in the event.")
        return self.entrants[id]

    def anyone(self, id: int) -> Entrant:
        """An entrant, even one who has gone but whom the history or a draft still names."""
        return self.entrants.get(id) or self.former[id]

    def round(self, number: int | None = None) -> Round:
        """A released round: by default, the latest."""
        released = self.released
        number = max(len(released), 1) if number is None else number
        if 1 <= number <= len(released):
            return released[number - 1]
        if 1 <= number <= len(self.rounds):
            raise Refusal(f"Round {number} is still a draft: release its pairings first.")
        if 1 <= number <= self.plan.rounds:
            raise Refusal(f"Round {number} has not been paired yet: pair it first.")
        raise Refusal(f"There is no round {number}: the last is round {self.plan.rounds}.")

    def any_round(self, number: int) -> Round:
        """A round that is released or in draft."""
        return self.draft if self.draft and self.draft.number == number else self.round(number)

    def released_game(self, round: int, players: Pair) -> Game | None:
        """None once the round has been undone, or the pairing changed."""
        return self.round(round).between(players) if round <= len(self.released) else None

    def timer(self, number: int) -> facts.TimerSet:
        return self.any_round(number).timer or facts.TimerSet(number, self.plan.minutes * 60, None)

    def named(self, name: str) -> list[Entrant]:
        return self._by_name.get(fold(name), [])

    def label(self, id: int) -> str:
        """A name, with its entry number if somebody shares it."""
        entrant = self.anyone(id)
        shared = len(self.named(entrant.name)) > 1
        return f"{entrant.name} #{entrant.number}" if shared else entrant.name

    def labels(self, ids: Iterable[int]) -> list[str]:
        return [self.label(id) for id in ids]

    def field(self) -> list[int]:
        """Those to pair next. A stand-in plays only to make the number even."""
        playing = [entrant for entrant in self.entrants.values() if entrant.playing]
        regulars = [entrant.id for entrant in playing if not entrant.stand_in]
        stand_ins = [entrant.id for entrant in playing if entrant.stand_in]
        return regulars + stand_ins[: len(regulars) % 2]

    def meetings(self, players: Pair) -> Iterator[Game]:
        return (game for round in self.rounds if (game := round.between(players)))

    def unplayed(self, id: int) -> list[Game]:
        games = (round.seats.get(id) for round in self.released)
        waiting = (game for game in games if game and not game.outcomes)
        return sorted(waiting, key=lambda game: (game.round, game.make_up))

    def byes(self, id: int) -> int:
        return sum(round.has_bye(id) for round in self.released)

    def has_taken_part(self, id: int) -> bool:
        return any(id in round.seats or id in round.byes for round in self.released)

    def apply(self, fact: Fact) -> None:  # noqa: C901 - one flat case for each fact
        if self.memos:
            self._forget(fact)
        match fact:
            case facts.Result() | facts.Forfeit():
                self.rounds[fact.round - 1].games[either_way(fact.players)].outcomes.append(fact)
            case facts.Entered():
                self.entrants[fact.entrant] = self.numbered[fact.number] = entrant = _entrant(fact)
                self._by_name[fold(entrant.name)].append(entrant)
                self.last_number = fact.number
                self.floor.link(fact.entrant, fact.code)
            case facts.Renamed():
                entrant = self.entrants[fact.entrant]
                self.named(entrant.name).remove(entrant)
                entrant.name = fact.name
                self._by_name[fold(entrant.name)].append(entrant)
            case facts.Removed():
                self.former[fact.entrant] = entrant = self.entrants.pop(fact.entrant)
                del self.numbered[entrant.number]
                self.named(entrant.name).remove(entrant)
                self.floor.unlink(entrant.id)
            case facts.CheckedIn():
                self.entrants[fact.entrant].here = fact.here
            case facts.Withdrew() | facts.Returned():
                self.entrants[fact.entrant].withdrawn = isinstance(fact, facts.Withdrew)
            case facts.Paired():
                revision = self.draft.revision + 1 if self.draft else 0
                self.rounds[fact.round - 1 :] = [Round(fact.round, revision, byes=set(fact.byes))]
                for table, players in enumerate(fact.tables, 1):
                    self._seat(Game(fact.round, table, players, (fact.round, fact.round)))
            case facts.Swapped():
                self.rounds[fact.round - 1].swap(*fact.players)
                self.rounds[fact.round - 1].revision += 1
            case facts.Released():
                self.rounds[fact.round - 1].released = True
            case facts.Seated():
                self._seat(Game(fact.round, fact.table, fact.players, fact.counts_for))
            case facts.Excused():
                byes = self.rounds[fact.round - 1].byes
                (byes.add if fact.bye else byes.discard)(fact.entrant)
            case facts.TimerSet():
                self.rounds[fact.round - 1].timer = fact
            case facts.Ruling():
                self.rulings.append(fact)
                self.entrants[fact.entrant].ejected |= fact.kind == "ejection"
            case facts.Drawn():
                self.draws[frozenset(fact.order)] = fact.order
            case Plan():
                self.plan = fact
            case Rules():
                self.rules = fact
            case Dictionary():
                self.dictionary = fact
            case facts.Replanned():
                self.plan = self.replanned(fact)
            case facts.Undone() | facts.Erased():
                pass  # they act on the next fold
            case messages.Reported() | messages.Disputed():
                self.tokens.add(fact.token)
                game = self.rounds[fact.round - 1].games[either_way(fact.players)]
                game.hear(fact, len(self.tokens))
            case _:
                self.floor.apply(fact)
                if isinstance(fact, messages.Called):
                    self.tokens.add(fact.token)

    def replanned(self, change: facts.Replanned) -> Plan:
        return replace(self.plan, **{change.setting: change.value})  # type: ignore[arg-type]

    def _forget(self, fact: Fact) -> None:
        if isinstance(fact, _AtOneTable):
            for key in (None, *fact.players):
                self.memos.pop(key, None)
        else:
            self.memos.clear()

    def _seat(self, game: Game) -> None:
        self.rounds[game.round - 1].games[either_way(game.players)] = game
        for entrant, number in zip(game.players, game.counts_for, strict=True):
            self.rounds[number - 1].seats[entrant] = game


def _entrant(fact: facts.Entered) -> Entrant:
    return Entrant(fact.entrant, fact.number, fact.name, fact.stand_in)


def _undone(log: Sequence[Entry]) -> dict[int, int]:
    """Each entry that is undone, and the entry that undid it. An undo can itself be undone."""
    undone: dict[int, int] = {}
    for entry in reversed(log):
        if isinstance(fact := entry.facts[0], facts.Undone) and entry.number not in undone:
            undone[fact.entry] = entry.number
    return undone
