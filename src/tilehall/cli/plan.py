"""The command that shows or sets the plan by round."""

from dataclasses import asdict
from typing import Annotated

from typer import Argument, Option, Typer

from tilehall.cli.terminal import AsJson, EventPath, note, print_json, print_table
from tilehall.event.pairing.step_reading import read_plan
from tilehall.event.pairing.step_words import bands_in_words, breaks_in_words
from tilehall.event.pairing.timeline import Stretch
from tilehall.event.pairing.views.plan import Timeline, stretch_in_words, timelines
from tilehall.event.settings import actions as settings_actions
from tilehall.event.settings.by_round import read_bands
from tilehall.prose import count
from tilehall.ranges import ranges
from tilehall.store.event_file import EventFile

commands = Typer()

_SOURCES = {"automatic": "automatic", "event": "the event's", "division": "its own"}


@commands.command(
    epilog='Example: tilehall plan spring.tilehall "1-3 groups" "4-12 swiss lag 1" "13- race"'
)
def plan(
    path: EventPath,
    steps: Annotated[
        list[str] | None,
        Argument(
            metavar="[STEP]...",
            help='Rounds (4-12, 13-, 7 or "last"), a method, and any of "lag N", "repeats N", '
            '"factor N" and "break". "auto" goes back to the automatic plan, and "same" gives a '
            "division the event's.",
        ),
    ] = None,
    division: Annotated[str | None, Option(help="For this division alone.")] = None,
    prize_bands: Annotated[
        str | None, Option(help='Places that are worth the same, as "1, 2-4, 5-8", or none.')
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show or set how each round is paired."""
    file, said = EventFile(path), []
    with file.reading() as event:
        event.plan.pace.need_rounds()
        division = event.players.division(division) if division else None
        typed = read_plan(event, steps, division) if steps else (None, None)
    if steps or prize_bands is not None:
        bands = None if prize_bands is None else read_bands(prize_bands)
        said = settings_actions.plan_rounds(file, typed[0], division, typed[1], bands).notices
    with file.reading() as event:
        shown = [each for each in timelines(event) if division in (None, each.division)]
        settings = event.plan
    if as_json:
        print_json({"divisions": list(map(_as_json, shown)), "breaks": settings.breaks})
    else:
        for each in shown:
            _print(each, settings.entrant, bool(settings.prize_bands))
        if settings.breaks:
            print(breaks_in_words(settings.breaks))
    for sentence in dict.fromkeys([*said, *(line for each in shown for line in each.unmet)]):
        note(sentence)


def _as_json(timeline: Timeline) -> dict[str, object]:
    steps = [
        {"first": each.first, "last": each.last}
        | {key: asdict(each.step)[key] for key in ("method", "lag", "repeats", "factor")}
        | ({"method": None} if each.imported else {})
        for each in timeline.stretches
    ]
    return {
        "name": timeline.division,
        "automatic": timeline.source == "automatic",
        "drawn": timeline.drawn,
        "steps": steps,
        "playoff": timeline.playoff or None,
        "prize_bands": timeline.prize_bands,
        "problems": timeline.unmet,
    }


def _print(timeline: Timeline, noun: str, with_bands: bool) -> None:
    who = f"{timeline.title or 'The event'} has {count(timeline.players, noun)}"
    plain = not timeline.title and timeline.source != "automatic"
    print(f"{who}." if plain else f"{who}, and its plan is {_SOURCES[timeline.source]}.")
    rows = [
        (ranges(each.rounds), stretch_in_words(each), _status(timeline, each))
        for each in timeline.stretches
    ]
    if timeline.playoff:
        rows.append(("Playoff", timeline.playoff, ""))
    print_table(["Rounds", "Pairing", "Now"], rows, left="Rounds Pairing Now")
    if with_bands:
        print(f"The prize bands are {bands_in_words(timeline.prize_bands)}.")


def _status(timeline: Timeline, stretch: Stretch) -> str:
    if playing := [each for each in timeline.playing if each in stretch.rounds]:
        return f"playing {ranges(playing)}"
    if stretch.last <= timeline.drawn:
        return "played"
    return f"{timeline.drawn + 1} is next" if timeline.drawn + 1 in stretch.rounds else ""
