"""The results as static pages, for a website. They hold no code and no reason for a ruling."""

from collections.abc import Sequence

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from tilehall.event.chances.views import public_chances
from tilehall.event.event import Event
from tilehall.event.hall.facts import AboutNobody, FromATable
from tilehall.event.log import Entry
from tilehall.event.night import views as night
from tilehall.event.pairing.facts import Paired
from tilehall.event.pairing.views.round import round_view
from tilehall.event.playoffs.views import public_brackets
from tilehall.event.prizes.past import public_past_winners
from tilehall.event.prizes.views import prizes
from tilehall.event.results.facts import Forfeit, Result
from tilehall.event.rounds.facts import TimerSet
from tilehall.event.standings.views.table import division_title, every_division, school_table
from tilehall.prose import day, signed
from tilehall.store.site_folder import GENERATOR

INDEX = "index.html"
_APART = "\n"  # which no cell holds

TEMPLATES = Environment(
    loader=ChoiceLoader(
        [PackageLoader("tilehall.printing", each) for each in ("templates", "bracket", "club")]
    ),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def _cells(texts: Sequence[str]) -> Markup:
    """Put texts into cells. Escaping a whole row at once is much quicker than cell by cell."""
    return Markup(f"<td>{str(escape(_APART.join(texts))).replace(_APART, '</td><td>')}</td>")


TEMPLATES.filters["cells"] = _cells
TEMPLATES.filters |= {"day": day, "signed": signed}
TEMPLATES.globals["zip"] = zip


def pages(event: Event) -> dict[str, str]:
    return {name: render(contents(event, name)) for name in page_names(event)}


def page_names(event: Event) -> dict[str, int]:
    """Give each page's name, and the round that it is about, or 0."""
    rounds = event.rounds.released if event.plan.pace.has_rounds else []
    return {INDEX: 0} | {f"round-{each.number}.html": each.number for each in rounds}


def contents(event: Event, name: str) -> dict[str, object]:
    """Gather what a page shows. It can then be rendered while the event moves on."""
    numbers = list(filter(None, page_names(event).values()))
    shown: dict[str, object] = {"title": event.title, "rounds": numbers, "round": None}
    if not (number := page_names(event)[name]):
        results = {"tables": every_division(event), "schools": school_table(event)}
        results |= {"highs": night.highs(event), "games": night.finished(event)}
        results |= {"past": public_past_winners(event)}
        results |= {"chances": list(public_chances(event).values())}
        return shown | results | {"prizes": prizes(event), "brackets": public_brackets(event)}
    played = event.rounds.get(number).draws
    tables = every_division(event, after=number, cards=False)
    return shown | {
        "round": round_view(event, number),
        "titles": {each: division_title(event, each) for each in event.players.divisions},
        "tables": [each for each in tables if each.division in played and not each.waiting],
    }


def render(shown: dict[str, object]) -> str:
    return TEMPLATES.get_template("site.html").render(shown, mark=GENERATOR)


def changed_pages(event: Event, entries: Sequence[Entry]) -> list[str]:
    """List the pages that the latest `entries` of the log may have changed."""
    names = page_names(event)
    rounds: list[int] = []
    for fact in (fact for entry in entries for fact in entry.facts):
        if isinstance(fact, Result | Forfeit):
            if not (game := event.rounds.released_game(fact.round, fact.players)):
                return list(names)
            rounds += game.counts_for
        elif not isinstance(fact, FromATable | AboutNobody | TimerSet | Paired):
            return list(names)
    return [name for name, round in names.items() if rounds and not 0 < round < min(rounds)]
