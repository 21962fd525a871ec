"""Entering players, from a sign-up sheet or by name."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from tilehall.cli import sheets
from tilehall.cli.terminal import EventPath, note, read, report
from tilehall.errors import Refusal
from tilehall.event.absences import actions as absences
from tilehall.event.absences.facts import Worth
from tilehall.event.players import actions as players
from tilehall.prose import listing, quoted
from tilehall.store.club_link import club_for
from tilehall.store.event_file import EventFile

commands = Typer()

Missed = Annotated[Worth, Option(help="What each round already played counts as.")]


@commands.command(epilog="Example: tilehall add spring.tilehall sign-up.xlsx")
def add(
    path: EventPath,
    roster: Annotated[Path | None, Argument(metavar="[ROSTER]", help="The sign-up sheet.")] = None,
    name: Annotated[list[str] | None, Option(help="A player to add. May be repeated.")] = None,
    division: Annotated[str | None, Option(help="For those whom the roster gives none.")] = None,
    rating: Annotated[int, Option(help="Of the --name.")] = 0,
    school: Annotated[str, Option(help="Of the --name.")] = "",
    age: Annotated[str, Option(help="Of the --name: an age, a year or an age group.")] = "",
    missed: Missed = "nothing",
    stand_in: Annotated[str | None, Option(help="Someone to make up an odd number.")] = None,
    namesakes: Annotated[
        bool, Option("--namesakes", help="Add names that are already entered, too.")
    ] = False,
    children: Annotated[
        bool, Option("--children", help="Keep these players' surnames from the public.")
    ] = False,
    show_team_names: Annotated[
        bool,
        Option("--show-team-names", help="Say that no team's name holds a child's surname."),
    ] = False,
    column: sheets.Columns = None,
    encoding: sheets.Encoding = "",
    tab: sheets.Tab = "",
) -> None:
    """Enter players or teams from a text, CSV or spreadsheet file, or by name."""
    from tilehall.event.sheets.teams import read_entrants  # its patterns would slow other commands
    from tilehall.event.sheets.views import roster as views

    file = EventFile(path)
    if bool(roster or name) == bool(stand_in):
        raise Refusal("Give a roster or --name for players, or else --stand-in.")
    if stand_in:
        report(absences.add_stand_in(file, stand_in, sure=True))
        return
    if roster and not roster.exists():
        raise Refusal(
            f"There is no file at {roster}: check the path, or use --name for one player."
        )
    choices = sheets.choices(column, encoding, tab)
    with file.reading() as event:
        sheet = read_entrants(read(roster), event.plan, choices) if roster else None
        listed = sheets.rows_of(sheet) if sheet else []
        for typed in (players.newcomer(event, each) for each in name or ()):
            listed.append(
                typed._replace(profile=typed.profile.changed(rating=rating, school=school, age=age))
            )
        placed = [each._replace(division=each.division or division or "") for each in listed]
        young: set[str] = set()
        if event.night.club or children:
            from tilehall.club.actions.nights import as_members  # few events need it

            placed, young = as_members(club_for(file), placed, children)
        arriving = {id: each for each in placed if (id := players.expected(event, each.name))}
        found = views.candidates(event, [each for each in placed if each not in arriving.values()])
        new = [
            views.answered(event, each.player, "", show_team_names)
            for each in found
            if namesakes or not each.entered
        ]
        skipped = (each.player for each in found if each.entered and not namesakes)
        missing = [child for each in skipped for child in views.not_in_the_team(event, each)]
        abouts = views.as_entered(event, new)
        unsure = [each for each in new if views.needs_asking(event, each)]
        shown = zip(new, event.names.public_names(new), strict=True)
        labels = [label for each, label in shown if views.needs_asking(event, each)]
    report(players.add(file, [*arriving.values(), *new], sure=True, missed=missed, children=young))
    # More than that sentence has room for, and a sheet may hold surprises.
    if len(new) > 4 or not event.plan.full_names:
        for each, about in zip(new, abouts, strict=True):
            print(f"  {each.name}  {about}".rstrip())
    if len(new) < len(found):
        entered = listing(each.name for each in found if each.entered)
        note(f"Already entered, so not added again (use --namesakes for that): {entered}.")
    if missing:
        note(f"That leaves out {listing(missing)}: give a team's players with edit --child.")
    if unsure:
        names = listing(quoted(each.name) for each in unsure)
        note(
            f"The children in {names} are not known in full, so the public will see "
            f"{listing(map(quoted, labels))}. Name them with tilehall edit --child. If a team's "
            "name holds no surname, show it with edit --show-name, or add --show-team-names."
        )
    if sheet:
        sheets.say_what_was_left(sheet)
