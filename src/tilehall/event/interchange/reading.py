"""Reading other programs' events, whose files are told apart by their contents."""

import re
from collections.abc import Mapping
from io import BytesIO
from pathlib import PurePosixPath
from zipfile import ZipFile

from tilehall.errors import Refusal
from tilehall.event.interchange import tou, tsh
from tilehall.event.interchange.crosstable import MOST_BYTES, Crosstable
from tilehall.event.interchange.tsh_config import declared_encoding
from tilehall.names import tidy
from tilehall.text import count_lines, decode, split_lines

_MOST_LINES, _LONGEST_LINE = 100_000, 20_000
_TSH_LINE = re.compile(
    r"(?im)^(?:#division |#begin_file |[^;\n]{1,100} \d+(?: +\d+)+ *;[-\d ]*(?:;|\r?$))"
)


def read_event(files: Mapping[str, bytes], rounds: int | None = None) -> Crosstable:
    """Read an event. A plan may depend on its `rounds`, if the files do not give those."""
    _check_bytes(sum(map(len, files.values())))
    if len(files) == 1 and (data := next(iter(files.values()))).startswith(b"PK\x03\x04"):
        files = _unzipped(data)
    texts = _decoded(files)
    if sum(map(count_lines, texts.values())) > _MOST_LINES or any(
        len(line) > _LONGEST_LINE for text in texts.values() for line in split_lines(text)
    ):
        raise Refusal(
            f"An event's files can have at most {_MOST_LINES:,} lines, "
            f"of up to {_LONGEST_LINE:,} characters."
        )
    reports = [text for text in texts.values() if _is_tou(text)]
    if reports and len(texts) > 1:
        raise Refusal("A .TOU file is a whole event: choose it on its own.")
    table = tou.read(reports[0]) if reports else tsh.read(texts, rounds)
    table.divisions = {name: rows for name, rows in table.divisions.items() if rows}
    if not table.divisions:
        raise Refusal("There are no players in it: choose tsh's .t files, or a .TOU file.")
    return table


def is_tsh_file(name: str) -> bool:
    """Whether a file in tsh's folder is part of the event."""
    return name.lower() == tsh.CONFIG or (name.lower().endswith(".t") and name[0] != ".")


def is_an_event(name: str, data: bytes) -> bool:
    """Tell tsh's and TOU files from a spreadsheet, by their names or else by how they begin."""
    if name.lower().endswith((".t", ".tsh", ".tou", ".zip")):
        return True
    start = data[:20_000].decode("latin-1").removeprefix("\xef\xbb\xbf")
    return _is_tou(start) or bool(_TSH_LINE.search(start))


def _check_bytes(size: int) -> None:
    if size > MOST_BYTES:
        raise Refusal(f"An event's files can be at most {MOST_BYTES // 1_000_000} MB in all.")


def _unzipped(data: bytes) -> dict[str, bytes]:
    """Take tsh's files from a zip, but not the backups in folders below them."""
    try:
        with ZipFile(BytesIO(data)) as archive:
            paths = {PurePosixPath(each.filename): each for each in archive.infolist()}
            wanted = [path for path in paths if is_tsh_file(path.name)]
            depth = min((len(path.parts) for path in wanted), default=0)
            wanted = [path for path in wanted if len(path.parts) == depth]
            if len({path.parent for path in wanted}) != 1:
                raise Refusal("The zip must hold one event's config.tsh or .t files: unpack it.")
            _check_bytes(sum(paths[path].file_size for path in wanted))
            return {path.name: archive.open(paths[path]).read(MOST_BYTES) for path in wanted}
    except Refusal:
        raise
    except Exception as error:  # each method of compression fails in its own way
        raise Refusal("The zip is damaged, or needs a password: unpack it first.") from error


def _decoded(files: Mapping[str, bytes]) -> dict[str, str]:
    configs = (data for name, data in files.items() if not name.lower().endswith(".t"))
    config = next(configs, b"")
    texts = {}
    for name, data in files.items():
        encoding = declared_encoding(config, for_divisions=data is not config)
        try:
            texts[name] = decode(data, encoding)
        except Refusal as error:
            if not encoding:
                raise
            raise Refusal(
                f"{name} cannot be read as {encoding}: correct the encoding in {tsh.CONFIG}."
            ) from error
    return texts


def _is_tou(text: str) -> bool:
    return any(tou.HEADER.fullmatch(tidy(line)) for line in split_lines(text[:2000]))
