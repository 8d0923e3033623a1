from dataclasses import fields

import pytest

from sim_core.statistics.basketball import Line
from tools.fixtures import arrange
from tools.scoresheet import season_sheet
from tools.scoresheet.layout import told_apart
from tools.season import Result


@pytest.mark.parametrize(
    ("away", "headings"),
    [
        ("motion", ["Saltmarsh Herons\n(home)", "Saltmarsh Herons\n(away)"]),
        ("horns", ["Saltmarsh Herons", "Ironvale Aurochs"]),
    ],
)
def test_only_sides_of_one_name_are_labelled_home_and_away(away, headings):
    line = Line(*[1] * len(fields(Line)))
    results = [Result(seed, "", 1.0, line, line, 0.0) for seed in (1, 2)]
    table = season_sheet(arrange("basketball", "motion", away), results)
    assert [column.header.plain for column in table.columns[1:]] == headings


def test_a_team_that_plays_itself_is_told_apart():
    assert told_apart("Herons", "Herons") == ("Herons (home)", "Herons (away)")
    assert told_apart("Herons", "Weavers") == ("Herons", "Weavers")
