"""A club event played out in memory, in which the stronger player usually wins."""

from dataclasses import replace

from tilehall.event.event import Event
from tilehall.event.hall.facts import Reported
from tilehall.event.log import Entry
from tilehall.event.pairing.draw import Draw
from tilehall.event.pairing.facts import Released
from tilehall.event.pairing.steps import with_methods
from tilehall.event.pairing.timeline import next_step
from tilehall.event.players.facts import Entered, Profile
from tilehall.event.results.facts import Result
from tilehall.event.settings.formats import FORMATS

SWISS = with_methods((), "seeded", "swiss", "koth")


class Simulation:
    def __init__(self, size, rounds, chance, names=(), format="club", steps=SWISS):
        plan, *rest = FORMATS[format]
        plan = replace(plan, steps=plan.steps or steps)
        self.chance = chance
        self.event = Event([Entry(1, 0, (replace(plan, rounds=rounds, title="Made up"), *rest))])
        ids = range(1, size + 1)
        names = names or [f"Player {id} of many" for id in ids]
        self.add(*(Entered(id, id, names[id - 1], code=f"CODE{id}") for id in ids))
        self.add(*(Profile(id, rating=chance.randint(500, 2100)) for id in ids))

    def add(self, *facts):
        for fact in facts:
            self.event.apply(fact)
        self.event.log.append(Entry(self.event.next_entry, 0, facts))

    def draw(self):
        return Draw(self.event, "A", next_step(self.event, "A").method, (), self.chance).make()

    def release(self):
        self.add(draw := self.draw(), Released(draw.round, 0))

    def play_round(self, by_phone=False):
        self.release()
        for game in self.event.rounds.get().tables:
            ratings = (self.event.players.entrants[id].profile.rating for id in game.players)
            scores = tuple(round(self.chance.gauss(270 + each / 12, 55)) for each in ratings)
            for sender in game.players * by_phone:
                self.add(
                    Reported(game.round, game.players, sender, str(self.chance.random()), scores)
                )
            self.add(Result(game.round, 0, game.players, scores))
