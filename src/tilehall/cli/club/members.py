"""The commands that show, add, change and merge a club's members."""

from typing import Annotated

from typer import Argument, Option

from tilehall.cli.club.group import ClubPath, MemberName, club_commands, find, open_club
from tilehall.cli.club.showing import rating_json, totals_json
from tilehall.cli.terminal import AsJson, print_json, print_table, report
from tilehall.club.actions import members as actions
from tilehall.club.actions.codes import new_code
from tilehall.club.naming import find_member, full_names
from tilehall.club.ratings import rating
from tilehall.club.table import Totals, by_opponent, lines_of
from tilehall.club.views.audience import the_secretary
from tilehall.club.views.members import member_list
from tilehall.club.views.season import rated, won_lost
from tilehall.errors import Question, Refusal
from tilehall.prose import count, signed, spaced


@club_commands.command(epilog="Example: tilehall club members tuesday.tilehall")
def members(path: ClubPath, as_json: AsJson = False) -> None:
    """List the members and guests, with those who have left."""
    with open_club(path).reading() as club:
        listed = [(each, club.members.get(each.id)) for each in member_list(the_secretary(club))]
        if as_json:
            found = [
                {"number": each.id, "name": each.who.name, "games": each.games}
                | rating_json(rating(club, each.id))
                | {key: getattr(who, key) for key in ("guest", "child", "left", "spellings")}
                for each, who in listed
            ]
            print_json({"members": found})
            return
    rows = (
        (
            each.id,
            each.who.name,
            each.rating,
            each.games,
            ", ".join(key for key in ("guest", "child", "left") if getattr(who, key)),
        )
        for each, who in listed
    )
    print_table(["No.", "Name", "Rating", "Games", "Notes"], rows, left="Name Notes")


@club_commands.command(epilog='Example: tilehall club member tuesday.tilehall "Ann Able"')
def member(path: ClubPath, name: MemberName, as_json: AsJson = False) -> None:
    """Show one member, with their record against each opponent."""
    with open_club(path).reading() as club:
        who, names = find_member(club, name), full_names(club)
        lines, now = lines_of(club, who.id), rating(club, who.id)
    own, met = Totals.of(lines), by_opponent(lines)
    if as_json:
        about = {"spellings": who.spellings, "guest": who.guest, "child": who.child}
        opponents = [{"name": names[id]} | totals_json(each) for id, each in met.items()]
        figures = totals_json(own) | rating_json(now)
        print_json({"name": names[who.id]} | figures | about | {"opponents": opponents})
        return
    record = f"{won_lost(own)}, {signed(own.spread)}"
    print(f"{names[who.id]}: {count(own.games, 'game')}, {record}, rated {rated(now)}")
    rows = ((names[id], won_lost(each), signed(each.spread)) for id, each in met.items())
    print_table(["Opponent", "Won\u2013lost", "Spread"], rows, left="Opponent")


@club_commands.command(epilog='Example: tilehall club join tuesday.tilehall "Ann Able" "Bo Best"')
def join(
    path: ClubPath,
    names: Annotated[list[str], Argument(metavar="NAME...")],
    guest: Annotated[bool, Option("--guest", help="Rated, but not ranked.")] = False,
    child: Annotated[bool, Option("--child", help="Their surname is not made public.")] = False,
    yes: Annotated[bool, Option("--yes", help="Add a member's namesake.")] = False,
) -> None:
    """Add members by name."""
    try:
        report(actions.add(open_club(path), names, guest, child, yes))
    except Question as question:
        raise Refusal(f"{question} If so, add --yes.") from question


@club_commands.command(epilog='Example: tilehall club edit tuesday.tilehall "Ann Able" --left')
def edit(
    path: ClubPath,
    name: MemberName,
    guest: Annotated[bool | None, Option("--guest/--member", help="A guest is not ranked.")] = None,
    child: Annotated[bool | None, Option("--child/--adult", help="For public names.")] = None,
    left: Annotated[bool | None, Option("--left/--back", help="Their games stay.")] = None,
) -> None:
    """Say that a member is a guest, is a child, or has left."""
    file = open_club(path)
    report(actions.set_status(file, find(file, name), guest, child, left))


@club_commands.command(epilog='Example: tilehall club spell tuesday.tilehall "Ann Able" "A. Able"')
def spell(
    path: ClubPath,
    name: MemberName,
    spelling: Annotated[str, Argument(metavar="SPELLING")],
    usual: Annotated[bool, Option("--usual", help="Call them this from now on.")] = False,
    remove: Annotated[bool, Option("--remove", help="Forget this spelling.")] = False,
) -> None:
    """Give a member another spelling, or a new name."""
    if usual and remove:
        raise Refusal("Give --usual or --remove, but not both.")
    file = open_club(path)
    id = find(file, name)
    report(
        actions.unspell(file, id, spelling) if remove else actions.spell(file, id, spelling, usual)
    )


@club_commands.command(epilog='Example: tilehall club merge tuesday.tilehall "A. Able" "Ann Able"')
def merge(
    path: ClubPath,
    name: MemberName,
    into: Annotated[str, Argument(metavar="INTO", help="The member whose name is kept.")],
) -> None:
    """Make two members one, with the games of both. tilehall undo parts them again."""
    file = open_club(path)
    report(actions.merge(file, find(file, name), find(file, into)))


@club_commands.command(epilog='Example: tilehall club code tuesday.tilehall "Ann Able" --new')
def code(
    path: ClubPath,
    name: MemberName,
    new: Annotated[bool, Option("--new", help="Revoke it, and make another.")] = False,
) -> None:
    """Show the code for a member's phone, which lasts from night to night."""
    file = open_club(path)
    if new:
        report(new_code(file, find(file, name)))
    with file.reading() as club:
        print(spaced(find_member(club, name).code))
