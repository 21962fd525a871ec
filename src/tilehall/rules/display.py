"""A game as it shows at a prompt and in a notebook."""

from html import escape

from tilehall.rules.board import EMPTY
from tilehall.rules.faces import spell
from tilehall.rules.position import Position
from tilehall.rules.squares import COLUMNS, Square

_COLOURS = {".": "#e4dbc9", "d": "#c3dccf", "t": "#7fb39d", "D": "#ddc9e0", "T": "#ab86b3"}
_TILE = "#f2dba7"
_ENDED_BY_NOBODY = {
    "scoreless": "Too many turns went by with no score.",
    "agreed": "It was agreed that no play is left.",
    "no play left": "No side could play.",
    "time called": "Time was called.",
}


def outcome(game: Position) -> str:
    """Say how the game ended, or what it is waiting for."""
    ending = game.ending
    if not ending:
        if game.challenged:
            return "Waiting for a verdict."
        last = game.window and game.window.last
        return f"{game.names[game.turn]} to {'accept or challenge' if last else 'play'}."
    if ending.reason in _ENDED_BY_NOBODY:
        how = _ENDED_BY_NOBODY[ending.reason]
    else:
        how = f"{game.names[ending.side or 0]} {ending.reason}."
    if not ending.counted:
        return f"{how} The racks are still to be counted."
    if game.winner is None:
        return f"{how} It is a tie."
    why = ", by the scores before leftover tiles" if game.tie_broken else ""
    return f"{how} {game.names[game.winner]} wins{why}."


def summary(game: Position) -> str:
    scores = ", ".join(
        f"{name} {score}" for name, score in zip(game.names, game.scores, strict=True)
    )
    return f"{scores}. {outcome(game)}"


def as_text(game: Position) -> str:
    return f"{game.board}\n{summary(game)}"


def as_html(game: Position) -> str:
    def cell(text: object, colour: str = "none") -> str:
        ink = "" if colour == "none" else "color:#33291a;font-weight:bold;border:1px solid #fff"
        style = f"width:2em;height:2em;padding:0;text-align:center;background:{colour};{ink}"
        return f'<td style="{style}">{text}</td>'

    rows = [[cell(""), *map(cell, COLUMNS)]]
    for row, premiums in enumerate(game.rules.layout.rows):
        rows.append([cell(row + 1)])
        for column, premium in enumerate(premiums):
            tile = game.board[Square(row, column)]
            empty = tile == EMPTY
            rows[-1].append(cell("", _COLOURS[premium]) if empty else cell(spell(tile), _TILE))
    table = "".join(f"<tr>{''.join(row)}</tr>" for row in rows)
    return f'<table style="border-collapse:collapse">{table}</table><p>{escape(summary(game))}</p>'
