"""What a new event takes from an earlier one: never its results, codes, contacts or draws."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from tilehall.errors import Refusal
from tilehall.event.erasing.people import children_of
from tilehall.event.event import Event
from tilehall.event.players.entrants import Entrant, Newcomer, team
from tilehall.event.playoffs.facts import PlayoffPlanned
from tilehall.event.prizes.awards import Award, awards, still_to_come
from tilehall.event.prizes.facts import PastWinner
from tilehall.event.prizes.kinds import KINDS
from tilehall.event.prizes.prize import Prize
from tilehall.event.results.facts import Result
from tilehall.event.settings.formats import Format, preset
from tilehall.event.settings.plan import Plan
from tilehall.event.standings.ratings import new_ratings
from tilehall.event.standings.table import card, standings
from tilehall.event.start.titles import year_in
from tilehall.names import ERASED
from tilehall.prose import count, listing


def settings(old: Event, format: str | None) -> Format:
    """Return the old event's settings, or another format's with what the organiser had chosen."""
    usual = preset(old.plan.format)
    if format in (None, old.plan.format):
        plan = replace(old.plan, date="", sign_up=False, open_ended=usual.plan.open_ended)
        return Format(plan, old.rules, old.dictionary)
    new = preset(format)
    plan = replace(new.plan, full_names=new.plan.full_names and old.plan.full_names)
    apart = old.plan.groups_apart and plan.ranked_by.has_divisions
    plan = replace(plan, groups=old.plan.groups, groups_apart=apart)
    if old.plan.prizes != usual.plan.prizes:
        prizes = (each for each in old.plan.prizes if _can_give(plan, each))
        plan = replace(plan, prizes=tuple(prizes), one_prize_each=old.plan.one_prize_each)
    own_words = old.dictionary != usual.dictionary
    inoffensive = new.dictionary.inoffensive or old.dictionary.inoffensive
    words = replace(old.dictionary, inoffensive=inoffensive) if own_words else new.dictionary
    return Format(plan, replace(new.rules, tile_set=old.rules.tiles), words)


def _can_give(plan: Plan, prize: Prize) -> bool:
    rated = plan.ranked_by.has_ratings
    return rated or prize.prize_class in plan.groups or not KINDS[prize.kind].needs_ratings


def with_rounds(plan: Plan, rounds: int) -> Plan:
    """Give a plan another length, without whatever would then come after its end."""
    return replace(
        plan,
        rounds=rounds,
        division_rounds=tuple(each for each in plan.division_rounds if each[1] < rounds),
        breaks=tuple(each for each in plan.breaks if each < rounds),
    )


def playoffs(old: Event, plan: Plan) -> Iterator[PlayoffPlanned]:
    """Yield the playoffs. One that would start too late follows the last round instead."""
    for division, playoff in old.playoffs.planned.items() if plan.format == old.plan.format else ():
        if playoff.after > plan.rounds_for(division):
            playoff = replace(playoff, after=0)
        playoff.check_fits(plan.rounds_for(division), "rounds")
        yield PlayoffPlanned(division, playoff)


def returning(old: Event, plan: Plan) -> list[Newcomer]:
    """List the players with their new ratings, less stand-ins and the ejected or erased."""
    if old.plan.teams and not plan.teams:
        raise Refusal(
            f"A {plan.format} event has no teams: leave out the players, or keep the format."
        )
    everyone = (each for name in old.players.divisions for each in old.players.members(name))
    wanted = (each for each in everyone if not (each.stand_in or each.ejected))
    found = (_returning(old, each) for each in wanted)
    return [each for each in found if each.name not in ("", ERASED)]


def _returning(old: Event, entrant: Entrant) -> Newcomer:
    profile = entrant.profile.changed(entrant=0, tags="", age="")
    if rating := new_ratings(old).get(entrant.id):
        played = sum(line.score is not None for line in card(old, entrant.id))
        before = profile.games if profile.rating else profile.games or 0
        profile = profile.changed(rating=rating, games=None if before is None else before + played)
    if ERASED in profile.members:
        staying = [each for each in profile.members if each != ERASED]
        name = entrant.name if profile.team and staying else ""
        return team(name, staying, entrant.division, profile)
    return Newcomer(entrant.name, entrant.division, profile)


def winners(old: Event) -> list[PastWinner]:
    """List whoever came first in each division and class, once that is settled."""
    if still_to_come(old):
        return []
    firsts = [
        (replace(each.prize, division=each.division, gift=""), each.winner)
        for each in awards(old)
        if _is_remembered(each)
    ]
    for division, table in standings(old).items():  # which may have had no prize on offer
        if all(prize != Prize(division=division) for prize, _ in firsts):
            leaders = (each.entrant.id for each in table if each.rank == 1)
            firsts += [(Prize(division=division), id) for id in leaders if old.may_win(id)]
    return [_winner(old, prize, winner) for prize, winner in firsts if winner is not None]


def _is_remembered(award: Award) -> bool:
    return award.place == 1 and award.prize.kind in ("place", "class", "school")


def _winner(old: Event, prize: Prize, winner: int | str) -> PastWinner:
    year = _year(old)
    if len(old.players.divisions) == 1:
        prize = replace(prize, division="")
    if isinstance(winner, str):
        return PastWinner(old.title, year, prize, old.names.public(winner))
    people = children_of(old, winner) or (old.players.get(winner).name,)
    return PastWinner(old.title, year, prize, old.names.name_alone(winner), people)


def _year(old: Event) -> int:
    """Take an event's year from its title, or its date, or else its first result."""
    played = (entry.at for entry in old.log if isinstance(entry.facts[-1], Result))
    day = old.plan.date or date.fromtimestamp(next(played, old.log[0].at)).isoformat()
    return year_in(old.plan.title) or date.fromisoformat(day).year


def cautions(old: Event, plan: Plan, with_players: bool) -> Iterator[str]:
    """Say what the organiser might expect to have been copied, and was not."""
    if pending := still_to_come(old):
        yield f"{old.plan.title} gives no past winner, since {pending}."
    elif any(each.undrawn and _is_remembered(each) for each in awards(old)):
        yield f"A tie in {old.plan.title} was never settled, so gives no past winner."
    if plan.format != old.plan.format:
        yield f"The rounds, pairing and rules are those of the {plan.format} format."
        own = old.plan.prizes != preset(old.plan.format).plan.prizes
        if own and (lost := len(old.plan.prizes) - len(plan.prizes)):
            yield f"That leaves out {count(lost, 'prize')} that it cannot give."
        if old.playoffs.planned:
            yield "The playoff is left out."
    elif late := [each.first for each in plan.steps if each.first > plan.rounds > 0]:
        yield f"The plan's steps from round {min(late)} will not be reached."
    if with_players and plan.groups:
        yield "Everyone is in the age group that they were in, so move any who have outgrown it."
    ejected = [each.name for each in old.players.entrants.values() if each.ejected]
    if with_players and ejected:
        yield f"Left out, having been ejected: {listing(ejected)}."
