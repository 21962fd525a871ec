"""A club's log in plain sentences."""

from itertools import groupby

from tilehall.club import facts
from tilehall.club.club import Club, Fact
from tilehall.club.table import RULES
from tilehall.event.history.sentences import describe_undo
from tilehall.event.log import Entry, Erased, Undone
from tilehall.prose import count, listing

_MOST_SENTENCES = 4  # about nights, in one entry
_UNSAID = facts.Joined, facts.Matched, facts.Numbered, facts.Followed


def describe(club: Club, entry: Entry) -> str:
    """Say what an entry did. Many newcomers, or many nights, are summed up."""
    if isinstance(entry.facts[0], Erased):
        return "A person was erased from the club and its backups."
    if isinstance(entry.facts[0], facts.Founded):
        return f"{entry.facts[0].name} was created."
    joined = [fact.name for fact in entry.facts if isinstance(fact, facts.Joined)]
    said = [f"{listing(joined, most=4)} joined."] if joined else []
    rest = [fact for fact in entry.facts if not isinstance(fact, _UNSAID)]
    played = [fact for fact in rest if isinstance(fact, facts.GamesSet)]
    if len(played) > _MOST_SENTENCES:
        games = count(sum(len(fact.games) for fact in played), "game")
        return " ".join([f"{games} came in, from {count(len(played), 'night')}.", *said])
    for kind, group in groupby(rest, type):
        run = list(group)
        if kind is facts.Spelled and len(run) > 1:
            said.append(f"{count(len(run), 'spelling')} were added.")
        else:
            said += (_sentence(club, fact) for fact in run)
    return " ".join(said) or "A night's players were matched to members."


def _sentence(club: Club, fact: Fact) -> str:
    name = club.members.names.get(getattr(fact, "member", 0), "")
    match fact:
        case Undone():
            return describe_undo(club, fact, describe)
        case facts.ClubSettings():
            least = count(fact.least_games, "game")
            return f"{fact.name} ranks by {RULES[fact.rank_by].label}, after {least}."
        case facts.SeasonsSet():
            seasons = listing(f"{each.name} from {each.starts}" for each in reversed(fact.seasons))
            return f"The seasons are {seasons or 'the calendar years'}."
        case facts.Spelled(usual=True):
            return f"Member {fact.member} is now called {fact.name}."
        case facts.Spelled():
            return f"{name} is also spelled {fact.name}."
        case facts.Unspelled():
            return f"{name} is no longer spelled {fact.name}."
        case facts.StatusSet():
            status = "has left" if fact.left else "is a guest" if fact.guest else "is a member"
            return f"{name} {status}{', and is a child' if fact.child else ''}."
        case facts.CodeReplaced():
            return f"{name} has a new code, and the old one no longer works."
        case facts.Merged():
            return f"{name} was merged into {club.members.names[fact.into]}."
        case facts.NightSet():
            return f"{fact.title or 'A night'} is in the club, on {fact.date}."
        case facts.NightRemoved():
            return f"The games of {club.ever_held[fact.night].date} no longer count."
        case facts.GamesSet():
            return _games(club, fact)
    return ""


def _games(club: Club, fact: facts.GamesSet) -> str:
    day, said = club.ever_held[fact.night].date, []
    if len(fact.games) == 1:
        sides = zip(fact.games[0].members, fact.games[0].scores, strict=True)
        scoreline = ", ".join(f"{club.members.names[id]} {score}" for id, score in sides)
        said.append(f"{'Corrected, on' if fact.correction else 'On'} {day}: {scoreline}.")
    elif fact.games:
        said.append(f"{count(len(fact.games), 'game')} of {day} came in.")
    if fact.removed:
        said.append(f"Taken away from {day}: {count(len(fact.removed), 'game')}.")
    return " ".join(said)
