"""An event as it stands: a fold over its log, in which each subject keeps its own part.

It is built in place, because copying it at every fact would be quadratic.
"""

from collections.abc import Sequence
from dataclasses import replace

from tilehall.errors import Refusal
from tilehall.event.base_fact import BaseFact
from tilehall.event.cache import Cache
from tilehall.event.hall.state import HallState
from tilehall.event.log import Entry, Fact, Logged, OnlyInRounds
from tilehall.event.night.state import Night
from tilehall.event.players.public_names import PublicNames
from tilehall.event.players.state import Players
from tilehall.event.prizes.state import Prizes
from tilehall.event.rounds.state import Rounds
from tilehall.event.rulings.state import Rulings
from tilehall.event.settings.facts import Language
from tilehall.event.settings.plan import Plan
from tilehall.rules.options import Rules
from tilehall.rules.tiles import TileSet
from tilehall.words.dictionary import Dictionary


class Event(Logged):
    plan: Plan
    rules: Rules
    dictionary: Dictionary

    def __init__(self, log: Sequence[Entry], upto: int | None = None) -> None:
        super().__init__(log)
        self.players = Players()
        self.names = PublicNames(self.players)
        self.rounds = Rounds(self.players)
        self.playoffs = self.rounds.playoffs
        self.night = Night()
        self.rulings = Rulings()
        self.prizes = Prizes()
        self.hall = HallState()
        self.languages: dict[str, Language] = {}  # of the divisions that have their own
        self.cache = Cache()
        for entry in log[:upto]:
            for fact in entry.facts:
                if entry.number in self.undone:
                    self.pass_over(fact)
                elif isinstance(fact, BaseFact):
                    fact.apply(self)  # directly, as nothing is cached yet and logs are long
                else:
                    self.apply(fact)

    @property
    def title(self) -> str:
        """The event's name, fit for the public."""
        return self.names.public(self.plan.title)

    def dictionary_for(self, division: str) -> Dictionary:
        """Return what judges a division's challenges: its own dictionary, or else the event's."""
        own = self.languages.get(division)
        return own.dictionary if own and own.dictionary else self.dictionary

    def dictionary_of(self, player: int) -> Dictionary:
        return self.dictionary_for(self.players.anyone(player).division)

    @property
    def dictionaries(self) -> dict[str, Dictionary]:
        return {division: self.dictionary_for(division) for division in self.players.divisions}

    @property
    def common_dictionary(self) -> Dictionary | None:
        """The dictionary that every division goes by, unless their words or tiles differ."""
        first, *others = self.dictionaries.values()
        return first if all(each == first for each in others) and not self.tile_sets[1:] else None

    def tile_set_for(self, division: str) -> TileSet:
        """Return a division's tile set, which is its own wherever its words are."""
        own = self.languages.get(division)
        return own.tile_set if own and own.dictionary else self.rules.tiles

    def tile_set_of(self, player: int) -> TileSet:
        return self.tile_set_for(self.players.anyone(player).division)

    @property
    def tile_sets(self) -> list[TileSet]:
        """Each set that some division plays with."""
        return list(dict.fromkeys(map(self.tile_set_for, self.players.divisions)))

    def rules_of(self, player: int) -> Rules:
        """Return the rules of a player's games, with their division's tiles."""
        tile_set = self.tile_set_of(player)
        return (
            self.rules if tile_set is self.rules.tiles else replace(self.rules, tile_set=tile_set)
        )

    def may_win(self, id: int) -> bool:
        """Whether a player can be given a prize."""
        entrant = self.players.get(id)
        return self.rounds.has_taken_part(id) and not (entrant.ejected or entrant.stand_in)

    def check(self, fact: Fact) -> None:
        if isinstance(fact, OnlyInRounds):
            self.plan.pace.need_rounds()
        if isinstance(fact, BaseFact):
            fact.check(self)
        elif isinstance(fact, Rules) and self.log and fact.tiles != self.rules.tiles:
            raise Refusal("The tile set is changed with the words, and not with the rules.")

    def apply(self, fact: Fact) -> None:
        self.cache.forget(fact)
        match fact:
            case BaseFact():
                fact.apply(self)
            case Plan():
                self.follow(fact)
            case Rules():
                self.rules = fact
            case Dictionary():
                self.dictionary = fact

    def pass_over(self, undone: Fact) -> None:
        if isinstance(undone, BaseFact):
            undone.pass_over(self)

    def reuse(self, before: "Event", changed: Entry) -> None:
        self.cache.records = before.cache.records
        for fact in changed.facts:
            self.cache.forget(fact)

    def follow(self, plan: Plan) -> None:
        self.plan = self.names.plan = self.rounds.plan = plan
        self.names.forget()
