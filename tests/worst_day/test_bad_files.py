import codecs
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.worst_day.oversized import FILES, prepared
from tests.worst_day.readers import READERS
from tilehall import Refusal
from tilehall.event.interchange.spreadsheets import write_xlsx

SAVED_BY = {
    "Notepad": lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
    "old Notepad": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "PowerShell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "an old Mac": lambda text: text.replace("\n", "\r").encode(),
    "a careless editor": lambda text: text.replace("\n", " \n\n").rstrip().encode(),
}
SPREADSHEETS = {
    "with semicolons": lambda text: text.replace(",", ";").encode("cp1252"),
    "as Unicode text": lambda text: text.replace(",", "\t").encode("utf-16"),
    "with empty rows": lambda text: f",,,\n{text},,,\n,,,\n".encode(),
    "as a workbook": lambda text: write_xlsx({"A": [row.split(",") for row in text.splitlines()]}),
}


@pytest.mark.parametrize("program", SAVED_BY)
@pytest.mark.parametrize("reader", READERS)
def test_a_sample_reads_the_same_whatever_saved_it(reader, program):
    read, sample = READERS[reader]
    assert read(SAVED_BY[program](sample)) == read(sample.encode())


@pytest.mark.parametrize("way", SPREADSHEETS)
@pytest.mark.parametrize("reader", ["roster", "rated", "teams", "results", "past"])
def test_a_table_reads_the_same_from_a_spreadsheet(reader, way):
    read, sample = READERS[reader]
    assert read(SPREADSHEETS[way](sample)) == read(sample.encode())


@pytest.mark.parametrize("reader", READERS)
@settings(max_examples=60)
@given(st.lists(st.tuples(st.integers(0, 500), st.integers(0, 9), st.text(max_size=3)), max_size=4))
def test_a_mangled_sample_is_read_or_refused_in_a_sentence(reader, edits):
    read, text = READERS[reader]
    for at, cut, new in edits:
        text = text[: at % (len(text) + 1)] + new + text[at % (len(text) + 1) + cut :]
    said = "Read."
    try:
        read(text.encode())
    except Refusal as refusal:
        said = str(refusal)
    assert said.endswith((".", "?"))


@pytest.mark.parametrize("name", FILES)
def test_an_oversized_file_is_refused_under_a_memory_cap(name, day, tmp_path):
    day().pair()
    done = prepared(name, tmp_path)()
    (tmp_path / name).unlink()
    assert done.returncode == 2, done.stderr
    assert re.search(FILES[name][2], done.stderr)
