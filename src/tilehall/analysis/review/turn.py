"""Reviewing one turn: by its analysis in a game of two, and otherwise by equity."""

from collections import Counter
from collections.abc import Iterable
from functools import partial

import numpy as np

from tilehall.analysis.position import Analysis, Rated, Step, for_steps
from tilehall.analysis.review.findings import Choice, Laid, Reviewed, grade
from tilehall.analysis.review.situations import Situation
from tilehall.analysis.sight import Move
from tilehall.engine.options import PLACES, Found, Option, pack
from tilehall.engine.search import Engine
from tilehall.engine.thinking import GoOn
from tilehall.rules.options import Rules
from tilehall.rules.play import THROUGH
from tilehall.rules.turn_lines import new_squares
from tilehall.words.word_list import WordList

_SHOWN = 5
_MEGABYTES = 4
_DOUBT = 0.0001  # so that only what is proved shows as 0% or 100%
_RULES = Rules.preset("club")
_STEPS = {"simulation": 1, "pre-endgame": 40, "endgame": 20}  # to each unit of effort


class TurnReview:
    """It has a quick answer in `found` as soon as it is made, and a better one after thinking."""

    def __init__(self, engine: Engine, situation: Situation, false_words: list[str]) -> None:
        self._engine, self._situation = engine, situation
        self._analysis: Analysis | None = None
        self._spent = self.effort = 0  # on the analysis in hand, and on what has been found
        self.found = self._by_equity = self._rank_by_equity(Reviewed(situation, false_words, []))
        self.done = not (situation.sight.rack and situation.adds_up(engine.words.tiles))
        if not self.done:
            self._note(self._analyse())

    def has_had(self, effort: int) -> bool:
        return self.done or self.effort >= effort

    def think(self, effort: int, go_on: GoOn = lambda: True) -> None:
        """Think until the turn has had this much effort. That gives the same on any machine."""
        if self.has_had(effort):
            return
        if not self._analysis:
            self._analysis, self._spent = self._analyse(), 0
        analysis = self._analysis
        while self._spent < effort and not analysis.done and go_on():
            analysis.think(for_steps(_STEPS[analysis.method]))
            self._spent += 1
        if self._spent > self.effort or analysis.done:
            self.effort, self.done = self._spent, analysis.done
            self._note(analysis)
        if self.has_had(effort):
            self.rest()

    def rest(self) -> None:
        """Free the memory of the search. What was found stays, and more thought starts afresh."""
        self._analysis = None

    def _analyse(self) -> Analysis:
        sight, move = self._situation.sight, self._situation.move
        unseen = Counter(self._engine.unseen_by(sight.board, sight.rack))
        if not Counter(sight.known) <= unseen:  # the record contradicts itself
            sight = sight._replace(known="")
        return Analysis(self._engine, sight, [move] if move else [], megabytes=_MEGABYTES)

    def _rank_by_equity(self, found: Reviewed) -> Reviewed:
        engine, move, bag = self._engine, self._situation.move, self._situation.bag
        board, rack, *_ = self._situation.sight
        if not rack:
            return found
        tiles, leaves = engine.alphabet.encode(rack), engine.leaves_on(board, rack, bag)

        def choice(option: Option) -> Choice:
            return self._choice([Step(board, option)])

        def packed(move: Move) -> Found:
            play = pack(engine.alphabet, engine.alphabet.decode(tiles), move.play, move.tiles)
            return Found(np.array([play]), np.array([move.score]))

        best = _offered(map(choice, engine.ranked(board, rack, _SHOWN, bag)))
        if not move:
            return found._replace(best=best, method="equity")
        made = choice(engine.options(board, tiles, packed(move), leaves)[0])
        plays, bingo = engine.find(engine.grid(board), tiles), None
        if (bingos := plays.used == PLACES).any() and not (move.play and not made.leave):
            top = plays.at([int(np.where(bingos, plays.scores, 0).argmax())])
            bingo = choice(engine.options(board, tiles, top, leaves)[0])
        best = best or [made]
        given_up = round(max(0, best[0].equity - made.equity), 1)
        mistake, missed = grade(best[0], made, "equity", 0), bingo if given_up else None
        return Reviewed(*found[:2], best, made, given_up, mistake, missed, "equity")

    def _note(self, analysis: Analysis) -> None:
        found = self._by_equity._replace(method=analysis.method)
        ranked = analysis.best(_SHOWN + 1)
        rate = partial(self._rated, is_lost=ranked[0].exact and not ranked[0].win)
        best = _offered(map(rate, ranked))
        for made in map(rate, analysis.asked()):
            if found.false_words:  # a false word is no advice
                best = [each for each in best if each.text != made.text] or best
            found = found._replace(
                made=made, mistake=grade(best[0], made, analysis.method, self.effort)
            )
            if analysis.method == "endgame":
                found = found._replace(given_up=max(0, (best[0].spread or 0) - (made.spread or 0)))
            if made.text == best[0].text or not found.given_up:
                found = found._replace(missed_bingo=None)
        self.found = found._replace(best=best[:_SHOWN])

    def _rated(self, rated: Rated, is_lost: bool) -> Choice:
        win = rated.win if rated.exact or is_lost else min(max(rated.win, _DOUBT), 1 - _DOUBT)
        choice = self._choice(rated.line)
        return choice._replace(win=round(win, 4), spread=round(rated.spread, 1), exact=rated.exact)

    def _choice(self, steps: list[Step]) -> Choice:
        """Spell a line out, as far as any offensive word that was not really played."""
        line, first, made = list(map(_laid, steps)), steps[0].option, self._situation.move
        for at, step in enumerate(steps):
            was_played = made and not at and made.play == first.play
            if self._is_offensive(step) and not was_played:
                square = line[at].text.split()[0]
                line[at:] = [Laid(f"an offensive word at {square}", step.option.score, {})]
                first = first if at else first._replace(leave="")
                break
        return Choice(line, first.leave, round(first.equity, 1))

    def _is_offensive(self, step: Step) -> bool:
        play, offensive = step.option.play, WordList.offensive()
        if not play or self._engine.words.tiles != offensive.tiles:
            return False
        return any(word in offensive for word in step.board.place(play, _RULES)[1].words)


def _offered(ranked: Iterable[Choice]) -> list[Choice]:
    """Leave out each play that is not spelled out, unless it is the best."""
    return [c for rank, c in enumerate(ranked) if not rank or c.line[0].tiles or not c.score]


def _laid(step: Step) -> Laid:
    play = step.option.play
    letters = play.word.replace(THROUGH, "") if play else ""
    return Laid(str(step), step.option.score, dict(zip(new_squares(play), letters, strict=True)))
