"""The members' list, each member's page, and the changes that are made there."""

from fastapi.responses import RedirectResponse, Response

from tilehall.club.actions import codes, erasing, members
from tilehall.club.naming import find_member
from tilehall.club.table import lines_of
from tilehall.club.tonight import under_way
from tilehall.club.views.audience import the_public, the_secretary
from tilehall.club.views.members import Listed, duplicates, member_list, profile, results
from tilehall.web.desk.club.desk import MOST_ROWS, TheClubDesk, club_routes
from tilehall.web.shared.pages import Flag, MaybeNumber, Text
from tilehall.web.shared.paging import ThePager

routes = club_routes()


@routes.get("/members")
def members_page(desk: TheClubDesk, pager: ThePager, left: bool = False) -> Response:
    """List those who may come to a night, or else those who have `left`."""
    with desk.file.reading() as club:
        everyone = member_list(the_secretary(club))
        listed = [each for each in everyone if each.left == left]

        def spellings(each: Listed) -> str:
            return " ".join([each.who.name, *club.members.all[each.id].spellings])

        return desk.page(
            club,
            "members",
            rows=pager.cut(listed, spellings, MOST_ROWS),
            pager=pager,
            left=left,
            night_is_on=bool(under_way(club)),
            listed=listed,
            others=len(everyone) - len(listed),
            duplicates=duplicates(the_secretary(club)),
        )


@routes.post("/members")
def add(
    desk: TheClubDesk,
    name: Text = "",
    names: Text = "",
    kind: Text = "",
    sure: Flag = False,
) -> Response:
    """Add one by `name`, or a list of `names`. Their `kind` says guest, child, both or neither."""
    typed = list(filter(str.strip, names.splitlines())) or [name]
    return desk.reply(members.add(desk.file, typed, "guest" in kind, "child" in kind, sure))


@routes.get("/members/{id}")
def member_page(desk: TheClubDesk, id: int, pager: ThePager) -> Response:
    with desk.file.reading() as club:
        member, audience = club.members.get(id), the_secretary(club)
        if member.id != id or member.erased:
            page = "members" if member.erased else f"members/{member.id}"
            return RedirectResponse(f"{desk.home}/{page}", 303)
        lines = pager.cut(lines_of(club, id)[::-1], lambda line: audience.who[line.opponent].name)
        return desk.page(
            club,
            "member",
            member=member,
            public_name=the_public(club).who[id].name,
            profile=profile(audience, member),
            results=results(audience, lines),
            pager=pager,
            others=[who.name for who in audience.who.values() if who.id not in (None, id)],
        )


@routes.post("/members/{id}/spell")
def spell(desk: TheClubDesk, id: int, name: Text = "", usual: Flag = False) -> Response:
    return desk.reply(members.spell(desk.file, id, name, usual))


@routes.post("/members/{id}/unspell")
def unspell(desk: TheClubDesk, id: int, name: Text = "") -> Response:
    return desk.reply(members.unspell(desk.file, id, name))


@routes.post("/members/{id}/status")
def set_status(
    desk: TheClubDesk, id: int, guest: Flag = False, child: Flag = False, left: Flag = False
) -> Response:
    return desk.reply(members.set_status(desk.file, id, guest, child, left))


@routes.post("/members/{id}/code")
def replace_code(desk: TheClubDesk, id: int) -> Response:
    return desk.reply(codes.new_code(desk.file, id))


@routes.post("/members/{id}/merge")
def merge(desk: TheClubDesk, id: int, name: Text = "", other: MaybeNumber = None) -> Response:
    """Merge another entry into this member."""
    with desk.file.reading() as club:
        other = other or find_member(club, name).id
    return desk.reply(members.merge(desk.file, other, into=id))


@routes.post("/members/{id}/erase")
def erase(desk: TheClubDesk, id: int, sure: Flag = False) -> Response:
    return desk.reply(erasing.erase(desk.file, id, sure), goto="/members")
