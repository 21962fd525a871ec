import os
from pathlib import Path

import pytest
from hypothesis import settings

from tests.day import Day

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"No test may be skipped in CI: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real events folder."""
    monkeypatch.setenv("TILEHALL_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def data():
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the collection of real records and rosters is not beside this clone")
    return folder


@pytest.fixture
def day(tmp_path):
    """Makes an event with the given players: a library event, unless it is given a format."""

    def make(names="Ann Bo Cy Di", **plan):
        return Day(
            tmp_path / "day.tilehall", names.split() if isinstance(names, str) else names, **plan
        )

    return make
