"""The game clock and the scoresheet. The phone keeps both, and asks what they come to."""

from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import Body
from fastapi.responses import HTMLResponse, JSONResponse, Response

from tilehall.event.hall.views import scoresheet
from tilehall.names import LONGEST_NAME, tidy
from tilehall.rules.clock import overtime_in_words
from tilehall.rules.errors import RuleError
from tilehall.rules.options import PRESETS
from tilehall.rules.scoresheet import Line, Scoresheet
from tilehall.web.hall.boards import BoardForTwo, Seconds, at_a_table, with_no_event
from tilehall.web.shared.templating import render

table_routes, free_routes = at_a_table(), with_no_event()


@dataclass(frozen=True)
class Sheet:
    lines: list[Line]
    names: tuple[str, str] = ("", "")
    over: bool = False
    racks: tuple[str, str] = ("", "")
    resigned: Literal[0, 1] | None = None
    overtime: tuple[Seconds, Seconds] = (0, 0)


@table_routes.get("/clock")
@free_routes.get("/clock")
def clock_page(board: BoardForTwo) -> Response:
    clocked = [name for name, rules in PRESETS.items() if rules.clock]
    return HTMLResponse(render("game_clock", board=board, presets=clocked))


@table_routes.post("/clock")
@free_routes.post("/clock")
def penalties(
    board: BoardForTwo, overtime: Annotated[tuple[Seconds, Seconds], Body(embed=True)]
) -> Response:
    return JSONResponse({"costs": [overtime_in_words(each, board.rules) for each in overtime]})


@table_routes.get("/sheet")
@free_routes.get("/sheet")
def sheet_page(board: BoardForTwo) -> Response:
    return HTMLResponse(render("sheet", board=board, presets=list(PRESETS)))


@table_routes.post("/sheet")
@free_routes.post("/sheet")
def referee(board: BoardForTwo, sheet: Sheet) -> Response:
    names = [
        known if board.in_event else (tidy(typed)[:LONGEST_NAME] or known)
        for typed, known in zip(sheet.names, board.names, strict=True)
    ]
    kept = Scoresheet(names, board.rules, sheet.lines)
    reply = scoresheet.so_far(kept)
    if sheet.over:
        overtime = sheet.overtime
        if board.to_fill and not any(overtime):  # the other phone may have kept the clock
            overtime = board.to_fill.seconds_over
        try:
            game = kept.finished(sheet.racks, overtime, sheet.resigned)
            reply["end"] = scoresheet.at_the_end(kept, game)
        except RuleError as error:
            reply["unfinished"] = str(error)
    return JSONResponse(reply)
