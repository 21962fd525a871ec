"""Players arriving and leaving."""

from collections.abc import Sequence

from tilehall.actions.action import Steps, action
from tilehall.actions.rounds import extra_table
from tilehall.actions.rulings import forfeit_unplayed
from tilehall.errors import Question
from tilehall.prose import listing
from tilehall.store.codes import new_code
from tilehall.tournament import facts, pairing
from tilehall.tournament.event import Event
from tilehall.tournament.names import read_name


@action
def add(event: Event, names: Sequence[str], sure: bool = False) -> Steps:
    shared = []
    for name in map(read_name, names):
        if event.named(name):
            _question_namesake(event, name, sure)
            shared.append(name)
        yield facts.Entered(event.next_id, event.last_number + 1, name, code=new_code())
    if shared:
        yield f"More than one player is called {listing(shared)}: entry numbers tell them apart."


@action
def add_stand_in(event: Event, name: str, sure: bool = False) -> Steps:
    """Someone to make up the number, who takes on the player with the bye and wins no prize."""
    name, id = read_name(name), event.next_id
    _question_namesake(event, name, sure)
    draft = None if pairing.changed_since_draw(event) else event.draft
    yield facts.Entered(id, event.last_number + 1, name, stand_in=True, code=new_code())
    if draft and draft.byes:
        tables = [game.players for game in draft.tables]
        yield facts.Paired(draft.number, (*tables, (min(draft.byes), id)), ())
    elif waiting := pairing.short_of_a_game(event):
        yield extra_table(event, (waiting[0], id))


@action
def rename(event: Event, entrant: int, name: str, sure: bool = False) -> Steps:
    name = read_name(name)
    if name != event.entrant(entrant).name:
        if event.entrant(entrant) not in event.named(name):
            _question_namesake(event, name, sure)
        yield facts.Renamed(entrant, name)


@action
def check_in(event: Event, here: bool, entrant: int | None = None) -> Steps:
    """One player, or with none given, everyone."""
    for each in list(event.entrants.values()) if entrant is None else [event.entrant(entrant)]:
        if each.here != here:
            yield facts.CheckedIn(each.id, here)


@action
def remove(event: Event, entrant: int) -> Steps:
    yield facts.Removed(entrant)


@action
def withdraw(event: Event, entrant: int, forfeit: bool) -> Steps:
    yield facts.Withdrew(entrant)
    if forfeit:
        yield from forfeit_unplayed(event, entrant)


@action
def come_back(event: Event, entrant: int) -> Steps:
    yield facts.Returned(entrant)


@action
def excuse(event: Event, entrant: int, round: int, bye: bool) -> Steps:
    """Say whether a missed round counts as a bye, or as no points."""
    if event.round(round).has_bye(entrant) != bye:
        yield facts.Excused(round, entrant, bye)


def _question_namesake(event: Event, name: str, sure: bool) -> None:
    if (others := event.named(name)) and not sure:
        raise Question(
            f"{others[0].name} is already player {others[0].number}. Is this someone else?", "name"
        )
