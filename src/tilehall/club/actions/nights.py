"""Starting a night: an event with the club's members entered, so that they are only ticked."""

from collections.abc import Collection, Iterator
from contextlib import nullcontext, suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from random import SystemRandom
from typing import NamedTuple

from tilehall.club.actions.action import Steps
from tilehall.club.actions.catching_up import catch_up, event_path, path_from
from tilehall.club.actions.codes import share_codes
from tilehall.club.club import Club
from tilehall.club.facts import Matched, NightSet
from tilehall.club.members import Member
from tilehall.club.night import Night
from tilehall.club.past.events import is_of, own_date, source_of
from tilehall.club.ratings import attendance, rating
from tilehall.club.tonight import latest_first, members_at, under_way, usual_title
from tilehall.errors import Refusal
from tilehall.event.action import Steps as EventSteps
from tilehall.event.action import action
from tilehall.event.event import Event
from tilehall.event.log import Fact
from tilehall.event.night.actions import arrive
from tilehall.event.night.facts import InClub
from tilehall.event.players.actions import entry_for
from tilehall.event.players.children import as_children
from tilehall.event.players.entrants import MOST_RATING, Newcomer
from tilehall.event.players.facts import CheckedIn, Entered, Profile
from tilehall.event.settings.formats import Format, preset
from tilehall.event.settings.plan import Plan
from tilehall.event.settings.words import WordsChoice
from tilehall.event.start import next_year
from tilehall.event.start.actions import path_for
from tilehall.names import fold, tidy
from tilehall.store.backup_names import is_backup
from tilehall.store.backups import back_up, claim_folder
from tilehall.store.club_backups import thin_out
from tilehall.store.club_file import ClubFile
from tilehall.store.event_file import EventFile
from tilehall.store.word_lists import judge_for

_LOOK_BACK = 10  # nights, for one to take the settings from


class NightOptions(NamedTuple):
    """What may be chosen for a night. All else is as it was at the last one."""

    format: str = "night"
    title: str = ""
    date: str = ""  # by default, today
    rounds: int | None = None
    seed: int | None = None
    words: WordsChoice = WordsChoice()
    like: EventFile | None = None  # in place of the last night


def start(
    file: ClubFile, path: Path, options: NightOptions, here: Collection[int] = ()
) -> EventFile:
    """Create a night's event, with some members `here` already, and add it to the club."""
    if is_backup(file.path):
        raise Refusal("This is a backup: start the night from the club itself.")
    with file.lock:
        catch_up(file)
        share_codes(file)
        with file.reading() as club:
            earlier = options.like or _last_night(file, club)
            first = _settings(club, earlier, options)
            ticked = {club.members.get(id).id for id in here}
            members = [m for m in club.members.all.values() if m.id in ticked or not m.left]
            members = sorted((m for m in members if not m.erased), key=lambda m: fold(m.name))
            entries = list(_entries(club, first, members, ticked))
        lists = [options.words.own]
        if earlier and first.dictionary.source == "own" and not options.words.own:
            lists += [each.words for each in [judge_for(earlier.path, first.dictionary)] if each]
        opening = (*first, InClub(path_from(path, file.path)))
        night = EventFile.create(path, *filter(None, (opening, entries)), words=filter(None, lists))
        try:
            with night.reading() as event, file.writing() as change:
                change.take(_added(change.state, event, path_from(file.path, path), members))
        except BaseException:
            path.unlink()  # its games would never reach the club
            raise
        # Made afterwards, so that a club which is restored from it finds tonight's games again.
        back_up(file, "as a night began")
        thin_out(file)
    claim_folder(night)
    return night


def start_tonight(file: ClubFile, format: str, here: Collection[int]) -> Path:
    """Start today's night in a folder beside the club, or tick members at the one that is on."""
    with file.lock:
        with file.reading() as club:
            night, title = under_way(club), usual_title(club, date.today())
        if night and (path := event_path(file.path, night)).exists():
            with EventFile(path).reading() as event:
                its_own = event.night.club and is_of(night, event)
            if its_own:
                _tick(file, night.id, EventFile(path), here)
                return path
        folder = file.path.with_name(f"{file.path.stem} nights")
        path = path_for(folder, date.today().isoformat())
        return start(file, path, NightOptions(format, title), here).path


def _tick(file: ClubFile, night: int, at: EventFile, here: Collection[int]) -> None:
    catch_up(file)
    with file.reading() as club:
        _arrive(at, club, club.night(night), {club.members.get(id).id for id in here})


@action
def _arrive(event: Event, club: Club, night: Night, members: set[int]) -> EventSteps:
    """Mark members as here, and enter any who have joined the club since the night began."""
    entered = {member.id: id for id, member in members_at(club, night, event).items()}
    for member in map(club.members.get, sorted(members)):
        if id := entered.get(member.id):
            yield from arrive(event, [id])
            continue
        entry = entry_for(event, member.name, "")
        yield replace(entry, code=member.code)
        yield _profile(club, event.plan, entry.entrant, member)
        if member.child:
            yield from as_children(event, [entry.entrant])


def as_members(
    file: ClubFile | None, typed: list[Newcomer], children: bool = False
) -> tuple[list[Newcomer], set[str]]:
    """Put each name as the club has it, if there is a club, and say which are children's.

    With `children` they all are, which is refused for somebody whom the club has as an adult.
    """
    named, young = [], set()
    with file.reading() if file else nullcontext() as club:
        for each in typed:
            found = club.members.spelled(each.name) if club else []
            named.append(each._replace(name=found[0].name) if len(found) == 1 else each)
            known = any(member.child for member in found)
            if children and found and not known:
                raise Refusal(
                    f"The club has {found[0].name} as an adult: change that on their page there.",
                    "name",
                )
            if children or known:
                young.add(named[-1].name)
    return named, young


def _last_night(file: ClubFile, club: Club) -> EventFile | None:
    """Find the latest event that was started in the club, and can still be read."""
    for night in latest_first(club)[:_LOOK_BACK]:
        earlier = EventFile(event_path(file.path, night))
        with suppress(Refusal), earlier.reading() as event:
            if event.night.club and is_of(night, event):
                return earlier
    return None


def _settings(club: Club, earlier: EventFile | None, options: NightOptions) -> Format:
    plan, rules, dictionary = usual = preset(options.format)
    if earlier:
        with earlier.reading() as old:
            plan, rules, dictionary = next_year.settings(old, options.format)
            if preset(old.plan.format).rules == usual.rules:
                rules = old.rules
    if options.rounds is not None:
        plan.pace.need_rounds()
        plan = next_year.with_rounds(plan, options.rounds)
    children = any(each.child for each in club.members.all.values())
    plan = replace(
        plan,
        title=tidy(options.title),
        date=options.date,
        seed=SystemRandom().getrandbits(63) if options.seed is None else options.seed,
        teams=False,
        full_names=usual.plan.full_names and not children,
    )
    plan.check()
    return options.words.for_new_event(Format(plan, rules, dictionary))


def _entries(
    club: Club, first: Format, members: list[Member], here: Collection[int]
) -> Iterator[Fact]:
    numbered = list(enumerate(members, 1))
    for id, member in numbered:
        yield Entered(id, id, member.name, code=member.code)
    for id, member in numbered:
        yield _profile(club, first.plan, id, member)
    for id, member in numbered:
        if member.id not in here:
            yield CheckedIn(id, False)


def _profile(club: Club, plan: Plan, entrant: int, member: Member) -> Profile:
    profile = Profile(entrant, adult=not member.child and plan.format != "school")
    if plan.ranked_by.has_ratings and attendance(club)[member.id]:
        value = round(rating(club, member.id).value)
        return profile.changed(rating=min(max(value, 1), MOST_RATING))
    return profile


def _added(club: Club, event: Event, path: str, members: list[Member]) -> Steps:
    night = club.next_night
    yield NightSet(night, own_date(event), event.title, source_of(event), path)
    if members:
        yield Matched(night, tuple(enumerate((each.id for each in members), 1)))
