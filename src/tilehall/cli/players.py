"""Commands on players."""

from typing import Annotated

from typer import Option, Typer

from tilehall.cli.terminal import (
    AsJson,
    Division,
    EventPath,
    Name,
    find,
    print_json,
    print_table,
    report,
)
from tilehall.errors import Question, Refusal
from tilehall.event.absences import actions as absences
from tilehall.event.absences.facts import Worth
from tilehall.event.groups.actions import put_in_groups
from tilehall.event.players import actions as players
from tilehall.event.players import views
from tilehall.event.players.entrants import Newcomer, team
from tilehall.names import tidy_name
from tilehall.store.club_file import ClubFile
from tilehall.store.club_link import club_for
from tilehall.store.database import is_club_file
from tilehall.store.event_file import EventFile

commands = Typer()


@commands.command("players", epilog="Example: tilehall players spring.tilehall")
def list_players(path: EventPath, division: Division = None, as_json: AsJson = False) -> None:
    """List the players with their entry numbers."""
    with EventFile(path).reading() as event:
        only = event.players.only(division)
        listed = [each for each in views.players(event) if only in (None, each.division)]
        numbers = [event.players.get(each.id).number for each in listed]
    states = [each.status or ("" if each.here else "not here") for each in listed]
    if as_json:
        keys = ("members", "school", "rating", "games", "membership", "prize_class", "table")
        rows = [
            {"number": number, "name": each.label, "status": state, "division": each.division}
            | {key: getattr(each.profile, key) for key in keys}
            for each, number, state in zip(listed, numbers, states, strict=True)
        ]
        print_json({"players": rows})
        return
    table = (
        (each.number, each.label, state, views.particulars("", each.profile))
        for each, state in zip(listed, states, strict=True)
    )
    print_table(["Number", "Name", "Status", "Details"], table, left="Name Status Details")


@commands.command(
    epilog='Example: tilehall edit spring.tilehall "Ann Able" --rating 1500 --table 1'
)
def edit(
    path: EventPath,
    name: Name,
    division: Division = None,
    move_to: Annotated[str, Option(help="Another division, before they are paired.")] = "",
    rating: Annotated[int | None, Option(help="0 for unrated.")] = None,
    games: Annotated[int | None, Option(help="Rated games before this event.")] = None,
    membership: Annotated[str | None, Option(help="Their membership number.")] = None,
    school: Annotated[str | None, Option()] = None,
    prize_class: Annotated[str | None, Option("--class", help="For class prizes.")] = None,
    age: Annotated[str | None, Option(help="An age, a year of school or an age group.")] = None,
    table: Annotated[int | None, Option(help="A table to stay at; 0 for none.")] = None,
    child: Annotated[list[str] | None, Option(help="A team's player. Once for each.")] = None,
    show_name: Annotated[
        bool | None, Option(help="Whether a team's name is known to hold no child's surname.")
    ] = None,
) -> None:
    """Change what is known of a player."""
    file = EventFile(path)
    player = find(file, name, division)
    words = {"membership": membership, "school": school, "prize_class": prize_class}
    changes = {key: tidy_name(text) for key, text in words.items() if text is not None}
    given = changes | {"rating": rating, "games": games, "table": table, "may_show": show_name}
    with file.reading() as event:
        old = event.players.get(player)
    profile = old.profile.changed(**{key: each for key, each in given.items() if each is not None})
    changed = Newcomer(old.name, move_to, profile)
    if child:
        changed = team(
            old.name if profile.team else "", list(map(tidy_name, child)), move_to, profile
        )
    if age is None:
        report(players.describe(file, player, changed))
    elif changed != Newcomer(old.name, "", old.profile):
        raise Refusal("Give --age on its own, since it may move them to another group.")
    else:
        report(put_in_groups(file, {player: age}))


@commands.command(epilog="Example: tilehall split spring.tilehall 2")
def split(path: EventPath, divisions: int) -> None:
    """Put the players into divisions by rating, before round 1."""
    report(players.split(EventFile(path), divisions))


@commands.command("return", epilog='Example: tilehall return spring.tilehall "Ann Able"')
def come_back(
    path: EventPath,
    name: Name,
    division: Division = None,
    resume: Annotated[
        bool, Option("--resume", help="Take back the forfeit, or the lost bye, of this round.")
    ] = False,
) -> None:
    """Pair a withdrawn player again."""
    file = EventFile(path)
    done = absences.come_back(file, find(file, name, division), resume)
    notices = [f"{each.rstrip('.')} (use --resume)." for each in done.notices]
    report(done._replace(notices=notices))


@commands.command(epilog='Example: tilehall missed spring.tilehall "Ann Able" loss --round 2')
def missed(
    path: EventPath,
    name: Name,
    worth: Worth,
    round: Annotated[int | None, Option(help="By default, every round that they missed.")] = None,
    division: Division = None,
) -> None:
    """Say what a round with no game counts as."""
    file = EventFile(path)
    report(absences.excuse(file, find(file, name, division), round, worth))


@commands.command(epilog='Example: tilehall rename spring.tilehall 7 "Ann Able"')
def rename(path: EventPath, name: Name, new_name: str, division: Division = None) -> None:
    """Change a player's name."""
    file = EventFile(path)
    report(players.rename(file, find(file, name, division), new_name, sure=True))


@commands.command(epilog='Example: tilehall remove spring.tilehall "Ann Able"')
def remove(path: EventPath, name: Name, division: Division = None) -> None:
    """Take out a player who has not been paired."""
    file = EventFile(path)
    report(players.remove(file, find(file, name, division)))


@commands.command(epilog='Example: tilehall withdraw spring.tilehall "Ann Able"')
def withdraw(
    path: EventPath,
    name: Name,
    division: Division = None,
    forfeit: Annotated[bool, Option(help="Forfeit a game that has no result yet.")] = True,
    losses: Annotated[bool, Option("--losses", help="Count later rounds as forfeits.")] = False,
) -> None:
    """Leave a player out of later rounds. Their earlier games stay."""
    file = EventFile(path)
    report(absences.withdraw(file, find(file, name, division), forfeit, losses))


@commands.command(epilog='Example: tilehall erase spring.tilehall "Ann Able" --yes')
def erase(
    path: EventPath,
    name: Name,
    division: Division = None,
    yes: Annotated[bool, Option("--yes", help="Confirm it: there is no undo.")] = False,
) -> None:
    """Take a person's name, code and contact out of an event or a club, and its backups."""
    from tilehall.club.actions import erasing, erasing_at_a_night  # no other command waits for them

    try:
        if is_club_file(path):
            report(erasing.erase(ClubFile(path), name, yes))
        else:
            file = EventFile(path)
            report(erasing_at_a_night.erase(file, club_for(file), name, yes, division))
    except Question as question:
        raise Refusal(str(question).removesuffix(" Go ahead?"), "yes") from question
