"""What cleaning refuses, and the events that it leaves out."""

import pytest

from sim_core.errors import InputError
from tests.tools.importing.cleaning.scenes import match
from tools.importing.cleaning import clean
from tools.importing.tracking import Report


def test_more_people_than_a_recording_holds_are_refused():
    with pytest.raises(InputError, match="66 people"):
        clean(match(1.0, side=33))


def test_a_wild_time_is_refused_and_named():
    raw = match(1.0)
    raw.time[-1] = 1e8
    with pytest.raises(InputError, match=r"period 1 runs from 0 s to 1e\+08 s"):
        clean(raw)


def test_of_the_events_in_a_hole_only_goals_and_cards_are_kept():
    unseen = [Report(30, "offside"), Report(31, "shot", outcome="scored"), Report(32, "card")]
    raw = match(reports=unseen)
    raw.time[100:] += 60
    assert [report.type for report in clean(raw).reports] == ["shot", "card"]
