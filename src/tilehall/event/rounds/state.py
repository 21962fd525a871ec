"""The rounds of an event: those released so far, and the draft of the next."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace

from tilehall.errors import Refusal
from tilehall.event.absences.facts import Credited, Seated, Worth, valued
from tilehall.event.base_fact import Pair, Seats
from tilehall.event.night.facts import Seating
from tilehall.event.pairing.facts import Paired
from tilehall.event.players.state import Players
from tilehall.event.playoffs.state import Playoffs
from tilehall.event.rounds.facts import TimerSet
from tilehall.event.rounds.match import Match
from tilehall.event.rounds.round import Round, either_way
from tilehall.event.settings.plan import Plan


class Rounds:
    plan: Plan

    def __init__(self, players: Players) -> None:
        self._players = players
        self.released: list[Round] = []  # a division may be in only the first few
        self.draft: Round | None = None
        self.playoffs = Playoffs(players, self)
        self.promised: dict[tuple[int, str], tuple[Pair, ...]] = {}
        self.requested_byes: dict[int, dict[int, Worth]] = {}  # by round, and then by entrant

    @property
    def all(self) -> list[Round]:
        return [*self.released, self.draft] if self.draft else self.released

    @property
    def missing(self) -> list[Match]:
        return [game for round in self.released for game in round.missing]

    @property
    def behind(self) -> set[str]:
        """The divisions that are waiting for a result."""
        return {self._players.entrants[game.players[0]].division for game in self.missing}

    @property
    def last(self) -> int:
        """The number of the last round, counting a playoff's as far as the next."""
        due = self.next_numbers().values() if self.playoffs.planned else ()
        return max(self.plan.rounds, len(self.released), *due)

    def being_played(self) -> Round:
        """Return the latest round, unless a lag has posted it ahead of one that is still on."""
        round = self.get()
        while round.posted_ahead and round.number > 1 and self.get(round.number - 1).missing:
            round = self.get(round.number - 1)
        return round

    def of_division(self, division: str) -> list[Round]:
        return [round for round in self.released if division in round.draws]

    def of_record(self, player: int) -> list[Round]:
        """List the rounds that count for a player's record."""
        division = self._players.get(player).division
        return [round for round in self.released if round.counts_for(player, division)]

    def to_pair(self, division: str, without: Collection[int] = ()) -> list[int]:
        """Return the ids of those to pair in a division's next round: not those who are away."""
        away = self.requested_byes.get(len(self.of_division(division)) + 1, {})
        field = self._players.field(division, without={*away, *without})
        if self.short_of_boards and len(field) > 2:  # a stand-in would only crowd a table
            return [id for id in field if not self._players.entrants[id].stand_in]
        return field

    @property
    def short_of_boards(self) -> bool:
        """Whether there are too few boards for everyone to play two to a table."""
        fields = map(self._players.field, self._players.divisions)
        return bool(self.plan.boards) and 2 * self.plan.boards < sum(map(len, fields))

    @property
    def has_larger_tables(self) -> bool:
        """Whether any released round has a table of three or four."""
        return any(round.larger for round in self.released)

    def next_numbers(self, spare: bool = False) -> dict[str, int]:
        """Return the next round of each division that has players and a round to go.

        With `spare`, an open-ended event counts as having one more round, since a draw can add it.
        """
        plan = self.plan
        if spare and plan.open_ended:
            plan = replace(plan, rounds=plan.rounds + 1)
        here = [each for each in self._players.entrants.values() if each.playing]
        playing = Counter(each.division for each in here if not each.stand_in)
        playing.update({each.division for each in here if each.stand_in})  # one plays, at most
        numbers = {each: len(self.of_division(each)) + 1 for each in self._players.divisions}
        for division in self.playoffs.planned:
            if bracket := self.playoffs.bracket(division):
                playing[division] = len(self._players.field(division, without=bracket.seeds))
        return {
            division: number
            for division, number in numbers.items()
            if (playing[division] > 1 and number <= plan.rounds_for(division))
            or self.playoffs.unfinished(division)
        }

    def get(self, number: int | None = None, player: int | None = None) -> Round:
        """Return a released round: by default the latest, or the latest of a player's division.

        On a night, a player's own is that of their game under way, or else of their last game.
        """
        if number is None and player and not self.plan.pace.has_rounds:
            seated = [round.number for round in self.of_record(player)]
            number = max([game.round for game in self.unplayed(player)] or seated, default=0)
        if number is None:
            own = self.of_division(self._players.get(player).division) if player else self.released
            number = max(len(own), 1)
        if 1 <= number <= len(self.released):
            return self.released[number - 1]
        if not self.plan.pace.has_rounds:
            raise Refusal("No such game has been seated tonight.")
        if self.draft and number == self.draft.number:
            raise Refusal(f"Round {number} is still a draft: release its pairings first.")
        if 1 <= number <= self.last:
            raise Refusal(f"Round {number} has not been paired yet: pair it first.")
        raise Refusal(f"There is no round {number}: the last is round {self.last}.")

    def draft_or_released(self, number: int, player: int | None = None) -> Round:
        """Return the draft if it has this number and player's division, or else the round."""
        draft = self.draft
        if draft and draft.number == number:
            elsewhere = player and self._players.get(player).division not in draft.draws
            if not elsewhere or number > len(self.released):
                return draft
        return self.get(number)

    def drafted(self, number: int | None) -> dict[str, Paired]:
        """Return each division's draw in the draft of this round, or with no number, any draft."""
        if self.draft and number in (None, self.draft.number):
            return self.draft.draws
        return {}

    def released_game(self, round: int, players: Seats) -> Match | None:
        """Return two players' game, or None if the round was undone or the pairing changed."""
        return self.get(round).between(players) if round <= len(self.released) else None

    def game(self, round: int, players: Seats) -> Match:
        return self.released[round - 1].games[either_way(players)]

    def timer(self, round: Round) -> TimerSet:
        return round.timer or TimerSet(round.number, self.plan.minutes * 60, None)

    def changed_since_draw(self) -> bool:
        """Whether the players to be paired are no longer the ones in the draft."""
        draft = self.draft
        if not draft or all(each.imported for each in draft.draws.values()):
            return False
        field = set()
        for division, draw in draft.draws.items():
            if not (playoff := draw.playoff):
                field.update(self.to_pair(division))
                continue
            seated = (self._players.anyone(id) for game in playoff.games for id in game)
            field.update(each.id for each in seated if not (each.withdrawn or each.ejected))
            if not playoff.alone:
                field.update(self.to_pair(division, without=playoff.seeds))
        return {*draft.seats, *draft.byes} != field

    def meetings(self, players: Seats) -> Iterator[Match]:
        return (game for round in self.all if (game := round.meeting(players)))

    def unplayed(self, id: int) -> list[Match]:
        games = (round.seats.get(id) for round in self.released)
        waiting = (game for game in games if game and not game.outcomes)
        return sorted(waiting, key=lambda game: (game.round, game.make_up))

    def has_taken_part(self, id: int) -> bool:
        return any(
            id in round.seats or id in round.byes or id in round.credits for round in self.released
        ) or self.playoffs.has_seeded(id)

    def pair(self, fact: Paired) -> None:
        if not (self.draft and fact.joins):
            earlier = [each.revision for each in self.all if each.number == fact.round]
            self.draft = Round(fact.round, max(earlier, default=-1) + 1)
        self.draft.pair(fact)

    def release(self) -> None:
        draft, self.draft = self.draft, None
        assert draft
        if draft.number > len(self.released):
            self.released.append(Round(draft.number, draft.revision, released=True))
        round = self.released[draft.number - 1]
        round.take_in(draft)
        for each in self._players.entrants.values():
            if each.absence_win is not None and draft.counts_for(each.id, each.division):
                win, spread = each.absence_win, each.absence_spread
                round.excuse(Credited(round.number, each.id, win, spread))
        for id, worth in self.requested_byes.get(round.number, {}).items():
            away = self._players.entrants.get(id)
            entered = away and not (away.withdrawn or away.ejected)
            if away and entered and draft.counts_for(id, away.division):
                round.excuse(valued(round.number, id, worth, self.plan.bye_spread))

    def reach(self, number: int) -> None:
        """Make a night's seatings go up to this one. One that was undone stays, with no games."""
        while len(self.released) < number:
            self.released.append(Round(len(self.released) + 1, 0, released=True, seating=True))

    def add_seating(self, fact: Seating) -> list[Match]:
        self.reach(fact.round)
        round = self.released[fact.round - 1]
        division = self._players.anyone(fact.players[0]).division
        draw = Paired(fact.round, fact.games, (), division, numbers=fact.tables)
        round.pair(replace(draw, starters=fact.starters))
        return round.tables

    def revalue_byes(self, spread: int) -> None:
        for round in self.released:
            round.revalue_byes(spread)
        for each in self._players.entrants.values():
            if each.absence_win is not None:
                each.absence_spread = spread if each.absence_win else -spread

    def add_table(self, fact: Seated) -> None:
        game = Match(fact.round, fact.table, fact.players, fact.counts_for, fact.starter)
        self.get(fact.round).games[either_way(game.players)] = game
        for entrant, number in zip(game.players, game.counts_for, strict=True):
            self.get(number).seat(entrant, game)

    def remove_table(self, round: int, players: Seats) -> None:
        game = self.get(round).games.pop(either_way(players))
        for entrant, number in zip(game.players, game.counts_for, strict=True):
            self.get(number).unseat(entrant)
