import os
from pathlib import Path

import pytest
from hypothesis import settings

from tests.day import Day
from tests.kept import KeptClub, KeptEvent

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Real records and rosters, which are kept outside the repository.
DATA = Path(__file__).parents[2] / "shared" / "data"
DESELECTED = pytest.StashKey[int]()


def needs_data(test):
    """Whether a test uses the `data` fixture. A parameter of the same name replaces the fixture."""
    parameters = test.callspec.params if hasattr(test, "callspec") else {}
    return "data" in test.fixturenames and "data" not in parameters


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """Deselect the tests of real data in a clone that stands alone."""
    if DATA.is_dir():
        return
    deselected = [test for test in items if needs_data(test)]
    items[:] = [test for test in items if not needs_data(test)]
    config.hook.pytest_deselected(items=deselected)
    config.stash[DESELECTED] = len(deselected)
    if hasattr(config, "workeroutput"):
        config.workeroutput["deselected"] = len(deselected)


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node):
    """Take the count from a pytest-xdist worker, since only workers collect tests."""
    if hasattr(node, "workeroutput"):  # one that crashed has none
        node.config.stash[DESELECTED] = node.workeroutput.get("deselected", 0)


def pytest_terminal_summary(terminalreporter, config):
    if count := config.stash.get(DESELECTED, 0):
        terminalreporter.write_line(
            f"Tests deselected because they read real data and there is no {DATA}: {count}"
        )


def fail_if_skipped_in_ci(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"No test may be skipped in CI: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return fail_if_skipped_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return fail_if_skipped_in_ci((yield))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real events folder."""
    monkeypatch.setenv("TILEHALL_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def data():
    return DATA


@pytest.fixture
def day(tmp_path):
    """Makes an event with the given players: a library event, unless it is given a format."""

    def make(names="Ann Bo Cy Di", **plan):
        return Day(
            tmp_path / "day.tilehall", names.split() if isinstance(names, str) else names, **plan
        )

    return make


@pytest.fixture(params=[KeptEvent, KeptClub], ids=["event", "club"])
def kept(request, tmp_path):
    """The file of an event, and then of a club, which holds Ann and Bo."""
    return request.param.create(tmp_path / "kept.tilehall")
