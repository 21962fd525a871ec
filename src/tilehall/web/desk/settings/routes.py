"""The settings page, and erasing somebody who is not entered."""

from typing import Annotated

from fastapi import Depends, Form, Request
from fastapi.responses import Response

from tilehall.club.actions import erasing_at_a_night as erasing
from tilehall.event.erasing.people import people
from tilehall.event.interchange.views.notes import notes
from tilehall.event.pairing.views.tables import division_tables
from tilehall.event.settings import actions as settings_actions
from tilehall.event.settings.setting import Section
from tilehall.event.settings.views import form_fields, read_form
from tilehall.web.shared.pages import Flag, MaybeNumber, Number, Text, TheDesk, event_routes
from tilehall.web.shared.rules_form import RulesForm, WordsForm

routes = event_routes()


async def _fields(request: Request) -> dict[str, str]:
    return {name: text for name, text in (await request.form()).items() if isinstance(text, str)}


Fields = Annotated[dict[str, str], Depends(_fields)]


@routes.get("/settings")
def settings_page(desk: TheDesk) -> Response:
    with desk.file.reading() as event:
        rules = RulesForm.showing(event.rules)
        gone = [each for each in people(event) if each.child or not each.entrant]
        return desk.page(
            event,
            "settings",
            event_fields=form_fields(event.plan, "event"),
            pairing_fields=form_fields(event.plan, "pairing"),
            rules=rules,
            dictionary=event.dictionary,
            tiles=event.rules.tiles,
            tile_set_for=event.tile_set_for,
            dictionaries=event.dictionaries,
            own_words=[name for name, each in event.languages.items() if each.dictionary],
            division_tables=division_tables(event),
            gone=gone,
            imported=bool(notes(event)),
        )


@routes.post("/erase")
def erase(desk: TheDesk, name: Text = "", id: MaybeNumber = None, sure: Flag = False) -> Response:
    done = erasing.erase(desk.file, desk.club(), id or name, sure)
    desk.registry.reopen(desk.file.path)
    return desk.reply(done, goto="/players" if id else None)


@routes.post("/settings/words")
def choose_words(desk: TheDesk, form: Annotated[WordsForm, Form()], division: str = "") -> Response:
    with desk.file.reading() as event:
        tiles = event.tile_set_for(event.players.only(division) or "")
    words = form.choice(tiles)
    done = settings_actions.choose_words(desk.file, words, division)
    return desk.reply(done._replace(notices=[*filter(None, [words.left_out]), *done.notices]))


@routes.post("/settings/words/share")
def share_words(desk: TheDesk, division: Text) -> Response:
    return desk.reply(settings_actions.share_words(desk.file, division))


@routes.post("/settings/rules")
def change_rules(desk: TheDesk, form: Annotated[RulesForm, Form()]) -> Response:
    return desk.reply(settings_actions.change_rules(desk.file, form.rules()))


@routes.post("/settings/division")
def shorten(desk: TheDesk, division: Text, rounds: Number) -> Response:
    return desk.reply(settings_actions.shorten(desk.file, division, rounds))


@routes.post("/settings")
def change(desk: TheDesk, form: Fields) -> Response:
    return _change(desk, "event", form)


@routes.post("/settings/format")
def change_pairing(desk: TheDesk, form: Fields) -> Response:
    return _change(desk, "pairing", form)


def _change(desk: TheDesk, section: Section, form: dict[str, str]) -> Response:
    with desk.file.reading() as event:
        settings = read_form(event.plan, section, form)
    return desk.reply(settings_actions.replan(desk.file, **settings))
