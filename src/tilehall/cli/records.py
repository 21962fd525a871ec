"""Commands on game records."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Typer

from tilehall.cli.terminal import AsJson, TileSetOption, note, print_json, read, tile_set
from tilehall.errors import Refusal
from tilehall.notation import report as game_report

commands = Typer()


@commands.command(epilog="Example: tilehall check final.gcg")
def check(
    games: Annotated[list[str], Argument(metavar="GAME.gcg...", help="GCG game records.")],
    tiles: TileSetOption = None,
    as_json: AsJson = False,
) -> None:
    """Replay game records and recompute every score. Exits with 1 if any is wrong."""
    for game in games:
        if not Path(game).exists() or Path(game).is_dir():
            raise Refusal(f"There is no file at {game}: check its name and folder.")
    sound, given = True, tile_set(tiles)
    for game in games:
        report = game_report.check(read(Path(game)), given)
        if as_json:
            _print_json(game, report)
        else:
            _print(game, report)
        sound &= report.sound
    raise Exit(0 if sound else 1)


def _print(game: str, report: game_report.Report) -> None:
    scores = zip(report.players, report.scores or (), strict=True)
    print(", ".join([f"{game}: {report.verdict}", *(f"{name} {score}" for name, score in scores)]))
    for fault in report.faults:
        print(f"  {fault}")
    for warning in report.warnings:
        note(f"{game}: {warning}")


def _print_json(game: str, report: game_report.Report) -> None:
    print_json(
        {
            "file": game,
            "class": report.verdict,
            "tile_set": report.tile_set,
            "scores": report.scores,
            "error": report.error,
            "wrong_scores": [
                {"line": each.line, "recorded": each.recorded, "computed": each.computed}
                for each in report.wrong_scores
            ],
            "bad_totals": report.bad_totals,
            "warnings": report.warnings,
        }
    )
