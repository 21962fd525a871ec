"""The command that sets a playoff, and shows its bracket."""

from typing import Annotated

from typer import Option, Typer

from tilehall.cli.terminal import AsJson, EventPath, note, print_json, print_table, report
from tilehall.errors import Refusal
from tilehall.event.event import Event
from tilehall.event.playoffs.actions import plan_playoff, remove_playoff
from tilehall.event.playoffs.doubts import doubts
from tilehall.event.playoffs.views import BracketView, SeriesView, Side, brackets
from tilehall.store.event_file import EventFile

commands = Typer()


@commands.command(epilog="Example: tilehall playoff spring.tilehall --top 4 --best-of 3")
def playoff(
    path: EventPath,
    top: Annotated[int | None, Option(help="How many qualify: 2, 4 or 8.")] = None,
    best_of: Annotated[int | None, Option(help="The games of a series. By default, 1.")] = None,
    final: Annotated[int | None, Option(help="The games of the final, if they differ.")] = None,
    after: Annotated[
        int | None, Option(help="Start after this round, while the rest play on; 0 for the last.")
    ] = None,
    third_place: Annotated[
        bool | None, Option(help="Have the losers of the semi-finals play for third place.")
    ] = None,
    remove: Annotated[bool, Option("--remove", help="Remove the playoff.")] = False,
    division: Annotated[str | None, Option(help="By default, each division.")] = None,
    as_json: AsJson = False,
) -> None:
    """Add a playoff or change it. With no options, show its bracket."""
    file = EventFile(path)
    changing = any(each is not None for each in (top, best_of, final, after, third_place))
    if remove and changing:
        raise Refusal("Either remove the playoff or change it: --remove goes alone.")
    if remove or changing:
        if remove:
            done = remove_playoff(file, division)
        else:
            done = plan_playoff(
                file,
                division,
                top=top,
                best_of=best_of,
                final_best_of=final,
                after=after,
                third_place=third_place,
            )
        if not as_json:
            report(done)
            return
        for line in (done.message, *done.notices):
            note(line)
    with file.reading() as event:
        _show(event, event.players.only(division), as_json)


def _show(event: Event, only: str | None, as_json: bool) -> None:
    views = [each for each in brackets(event).values() if only in (None, each.division)]
    for doubt in (doubt for view in views for doubt in doubts(event, view.division)):
        note(doubt)
    if as_json:
        print_json({"divisions": [_as_json(event, view) for view in views]})
    elif not views:
        print("There is no playoff. To add one, give --top and --best-of.")
    else:
        for view in views:
            _print(event, view)
            if view is not views[-1]:
                print()


def _name(event: Event, side: Side) -> str:
    return event.names.full_label(side.id) if side.id else side.name


def _print(event: Event, view: BracketView) -> None:
    print(f"{view.title}. {view.outline} {view.status}")
    rows: list[tuple[object, ...]] = []
    for stage in view.every_stage:
        for series in stage.series:
            for side in series.sides:
                first = side is series.sides[0]
                remarks = ["won" if side.won else "", series.note if first else ""]
                rows.append(
                    (
                        stage.name if first and series is stage.series[0] else "",
                        side.seed,
                        f"{'  ' if first else 'v '}{_name(event, side)}",
                        side.wins,
                        " ".join(side.scores),
                        "; ".join(filter(None, remarks)),
                    )
                )
    headings = ["Stage", "Seed", "Name", "Wins", "Scores", "Result"]
    print_table(headings, rows, left="Stage Name Scores Result")


def _as_json(event: Event, view: BracketView) -> dict[str, object]:
    winner = _name(event, view.champion) if view.champion else None
    return {
        "name": view.division,
        "top": view.playoff.top,
        "best_of": view.playoff.best_of,
        "after": event.playoffs.last_qualifying_round(view.division),
        "state": view.state,
        "winner": winner,
        "stages": [
            {"name": stage.name, "series": [_series(event, each) for each in stage.series]}
            for stage in view.every_stage
        ],
    }


def _series(event: Event, series: SeriesView) -> dict[str, object]:
    names = [_name(event, side) if side.id else None for side in series.sides]
    return {
        "best_of": series.best_of,
        "players": names,
        "seeds": [side.seed for side in series.sides],
        "wins": [float(side.wins or 0) for side in series.sides],
        "winner": next((_name(event, side) for side in series.sides if side.won), None),
        "won_by": series.won_by,
    }
