"""Tables written for spreadsheets, in which people's text stays text."""

import csv
import re
from collections.abc import Mapping, Sequence
from io import BytesIO, StringIO
from itertools import zip_longest
from zipfile import ZIP_DEFLATED, ZipFile

Cell = str | int | float | None
Table = Sequence[Sequence[Cell]]  # the first row is the headings

_WIDEST = 80  # of a column, in characters

# A spreadsheet that splits at semicolons or tabs does not see our quotes, so it starts a new cell
# after each of those and after a line break.
_BEFORE_A_FORMULA = re.compile(r"(?:^|(?<=[;\t\r\n]))(?=[\s\"]*[-=+@\uff0b\uff0d\uff1d\uff20])")


def write_csv(table: Table) -> bytes:
    text = StringIO()
    csv.writer(text).writerows(map(_defused, row) for row in table)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def write_xlsx(sheets: Mapping[str, Table]) -> bytes:
    from xlsxwriter import Workbook  # type: ignore[import-untyped]  # slow to import

    data = BytesIO()
    with Workbook(data, {"in_memory": True}) as book:
        bold = book.add_format({"bold": True})
        for name, table in sheets.items():
            sheet = book.add_worksheet(name)
            for row_number, row in enumerate(table):
                for column, cell in enumerate(row):
                    if isinstance(cell, str):
                        sheet.write_string(
                            row_number, column, cell, bold if row_number == 0 else None
                        )
                    elif cell is not None:
                        sheet.write_number(row_number, column, cell)
            sheet.freeze_panes(1, 0)
            # The library's autofit measures every character, which is slow for a large event.
            for column, cells in enumerate(zip_longest(*table)):
                longest = max(len(str(cell or "")) for cell in set(cells))
                sheet.set_column(column, column, min(longest + 2, _WIDEST))
    return data.getvalue()


def write_zip(files: Mapping[str, bytes | str]) -> bytes:
    data = BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def _defused(cell: Cell) -> Cell:
    """Put an apostrophe before any text that a spreadsheet would run as a formula."""
    return _BEFORE_A_FORMULA.sub("'", cell) if isinstance(cell, str) else cell
