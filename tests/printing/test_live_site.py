"""A website that is written again to its folder after each change."""

import shutil

import pytest

from tests.day import Day
from tilehall.cli import run
from tilehall.errors import Refusal
from tilehall.event.history.actions import undo
from tilehall.printing import live_site, site


@pytest.fixture
def club(day, tmp_path):
    club = day("Ann Bo Cy Di", format="club", rounds=3)
    club.play("Ann 400 Bo 300", "Cy 350 Di 320")
    club.pair("Ann Cy", "Bo Di")
    live_site.start(club.file, tmp_path / "www")
    return club


@pytest.fixture
def www(tmp_path):
    return tmp_path / "www"


def written(folder):
    return {path.name: path.read_text(encoding="utf-8") for path in folder.glob("*.html")}


def command(club, name, *arguments):
    return run([name, str(club.file.path), *arguments])


def test_each_command_leaves_the_site_as_an_export_would(club, www):
    for arguments in (
        ("result", "Ann", "411", "Cy", "300"),
        ("result", "Bo", "422", "Di", "300"),
        ("result", "Ann", "250", "Bo", "300", "--round", "1"),
        ("penalty", "Di", "20"),
        ("pair",),
        ("undo",),
        ("erase", "Cy", "--yes"),
        ("penalty", "Ann", "30"),
        ("restore",),
    ):
        before = written(www)
        assert command(club, *arguments) == 0
        assert written(www) == site.pages(club.event) != before
    assert "Standings after round 1" in written(www)["round-1.html"]


def test_a_missing_folder_is_reported_and_caught_up_with(club, www, capsys):
    away = www.rename(www.with_name("stick"))
    assert command(club, "result", "Ann", "411", "Cy", "300") == 0
    assert "The site is not being updated" in capsys.readouterr().err
    assert not www.exists()
    www.mkdir()  # another stick, under the same name
    assert live_site.trouble_with(club.file) and not list(www.iterdir())
    www.rmdir()
    away.rename(www)
    assert not live_site.trouble_with(club.file)
    assert "411" in written(www)["round-2.html"]


@pytest.mark.parametrize("linked", [False, True])
def test_no_other_file_is_replaced_or_removed(club, www, tmp_path, linked):
    theirs = tmp_path / "elsewhere.html" if linked else www / "round-2.html"
    text = site.GENERATOR if linked else "My own page"
    theirs.write_text(text)
    if linked:
        (www / "round-2.html").unlink()
        (www / "round-2.html").symlink_to(theirs)
    club.result("Ann 411 Cy 300")
    assert "is not one of Tilehall's pages" in live_site.trouble_with(club.file)
    with pytest.raises(Refusal, match="is not one of"):
        live_site.start(club.file, www)
    while len(club.event.rounds.released) > 1:
        undo(club.file)
    assert not live_site.trouble_with(club.file)
    assert theirs.read_text() == text


def test_the_file_itself_names_no_folder(club, www, tmp_path):
    before = written(www)
    assert b"www" not in club.file.path.read_bytes()
    copy = shutil.copy(club.file.path, tmp_path / "copy.tilehall")
    assert run(["result", str(copy), "Ann", "411", "Cy", "300"]) == 0
    Day(tmp_path / "other.tilehall", ["Ed", "Flo"]).file.path.replace(club.file.path)
    assert command(club, "pair") == 0
    assert written(www) == before


def test_a_folder_serves_the_event_that_chose_it_last(club, www, tmp_path):
    other = Day(tmp_path / "other.tilehall", ["Ed", "Flo"])
    live_site.start(other.file, www)
    assert "now holds another site" in live_site.trouble_with(club.file)
    assert written(www) == site.pages(other.event)
    assert command(club, "site", "--stop") == 0
    assert not live_site.trouble_with(club.file)


def test_hiding_childrens_names_again_reaches_every_page(day, www):
    school = day(["Ann Quillfeather", "Bo Baker"], format="school")
    school.pair()
    assert command(school, "site", str(www)) == 0
    for option, shown in (("--full-names", True), ("--no-full-names", False)):
        assert command(school, "set", option) == 0
        assert ["Quillfeather" in page for page in written(www).values()] == [shown, shown]
