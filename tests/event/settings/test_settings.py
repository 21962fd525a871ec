"""A setting is declared once, and the form, the command and the history follow from that."""

from dataclasses import replace

import pytest

from tilehall.cli import run
from tilehall.errors import Refusal
from tilehall.event.history.views import history
from tilehall.event.settings.actions import replan
from tilehall.event.settings.plan import SETTINGS
from tilehall.event.settings.views import form_fields, read_form
from tilehall.event.start.actions import create
from tilehall.store.event_file import EventFile


@pytest.fixture
def file(tmp_path):
    return create(tmp_path / "club.tilehall", "club", "Club night")


def plan_of(file):
    with EventFile(file.path).reading() as event:
        return event.plan


def untouched(plan, section):
    """What a browser sends for a form that nobody has changed."""
    form = {}
    for field in form_fields(plan, section):
        if field.control != "tick":
            form[field.name] = field.text
        elif getattr(plan, field.name):
            form[field.name] = "on"
    return form


@pytest.mark.parametrize("section", ["event", "pairing"])
def test_saving_an_untouched_form_changes_nothing(file, section):
    replan(file, caps=(0,), gibson_margin=0)  # as an import may leave them
    plan = plan_of(file)
    assert replan(file, **read_form(plan, section, untouched(plan, section))).entry is None


def test_a_form_changes_what_was_typed_and_unticked(file):
    plan = plan_of(file)
    form = untouched(plan, "pairing") | {"caps": "100 150", "gibson_margin": ""}
    del form["schools_apart"]
    done = replan(file, **read_form(plan, "pairing", form))
    assert done.message == (
        "The margin for the Gibson rule: 0. The cap on spread: 100 and 150. Schools kept apart: no."
    )


@pytest.mark.parametrize(
    ("name", "typed", "message"),
    [
        ("bye_spread", "", "Fill this in"),
        ("bye_spread", "fifty", "whole number"),
        ("bye_spread", "2001", "from 0 to 2,000"),
        ("caps", "100, 2001", "from 0 to 2,000"),
        ("caps", "big", "Give a cap"),
        ("date", "6 March", "year, month and day"),
    ],
)
def test_a_bad_value_is_refused_at_its_own_field(file, name, typed, message):
    plan = plan_of(file)
    with pytest.raises(Refusal, match=message) as refused:
        replan(file, **read_form(plan, "pairing", untouched(plan, "pairing") | {name: typed}))
    assert refused.value.field == name
    assert plan_of(file) == plan


def test_the_command_has_an_option_for_each_setting_that_asks_for_one(file, capsys):
    run(["set", "--help"])
    listed = capsys.readouterr().out.split()
    for name, setting in SETTINGS.items():
        option = f"--{setting.option or name.replace('_', '-')}"
        assert (option in listed) == (setting.help is not None)
    arguments = [
        "--gibson",
        "300",
        "--no-full-names",
        "--title",
        " Spring  Open ",
        "--method",
        "rr",
    ]
    assert run(["set", str(file.path), *arguments]) == 0
    with file.reading() as event:
        assert history(event)[-1].text == (
            "The event is now called Spring Open. "
            "The margin for the Gibson rule: 300. Children's full names in public: no. "
            "Pairing is now seeded in round 1, then round robin, "
            "then king of the hill in the last round."
        )


def test_a_setting_can_belong_to_some_formats_only(file, monkeypatch):
    monkeypatch.setitem(SETTINGS, "date", replace(SETTINGS["date"], formats=("international",)))
    assert "date" not in {field.name for field in form_fields(plan_of(file), "pairing")}
    with pytest.raises(Refusal, match="The club format has no setting"):
        replan(file, date="2027-03-06")
