"""Going back in a live match, and going on differently."""

from dataclasses import replace

import numpy as np
import pytest

from sim_core.errors import InputError
from sim_core.recording.events import Kind, PlayEnd
from sim_core.recording.file import load_recording, save_recording
from sim_core.recording.frames import AWAY, FRAME_RATE, HOME
from tests.tools.coaching.benches import coached, course, either_sport, fixture_of
from tools.coaching import Coach
from tools.tables import events_table

OTHER = {"basketball": "triangle", "soccer": "press"}


def frames_of(match, until):
    return [each.tobytes() for each in match.recording.frames(0, round(until * FRAME_RATE))]


@either_sport
def test_a_change_that_alters_nothing_leaves_the_match_as_it_was(sport):
    (plain, _), (match, _) = coached(sport, frames=True), coached(sport, frames=True)
    match.extend_to(100.0)
    for time in (95.0, 61.37, 40.0, 0.0):
        match.change(time, lambda _: None)
    assert course(match, 100.0) == course(plain, 100.0)
    assert frames_of(match, 100.0) == frames_of(plain, 100.0)
    assert match.recording.revision == 4


@either_sport
def test_the_past_stays_and_the_future_is_that_of_a_change_made_in_its_time(sport):
    (early, in_time), (late, afterwards) = coached(sport, frames=True), coached(sport, frames=True)
    untouched = course(late, 110.0)
    past = course(late, 52.3), frames_of(late, 52.3)
    for coach in (in_time, afterwards):
        coach.swap(HOME, OTHER[sport], 52.31)
        coach.call_defence(AWAY, coach.defences(AWAY)[-1], 52.31)
    assert (course(late, 52.3), frames_of(late, 52.3)) == past
    assert course(late, 110.0) == course(early, 110.0) != untouched
    assert frames_of(late, 110.0) == frames_of(early, 110.0)


@either_sport
def test_an_earlier_change_undoes_the_later_ones(sport):
    (plain, _), (match, coach) = coached(sport), coached(sport)
    before = coach.status(HOME, 150.0)
    coach.swap(HOME, OTHER[sport], 60.0)
    coach.call_defence(HOME, coach.defences(HOME)[1], 90.0)
    match.change(30.0, lambda _: None)
    assert course(match, 200.0) == course(plain, 200.0)
    assert (coach.status(HOME, 150.0), match.recording.swaps) == (before, [])


@either_sport
def test_a_match_can_be_changed_after_its_end_but_not_beyond_it(sport):
    fixture = replace(fixture_of(sport), minutes=0.5)
    match = fixture.match(1, frames=False)
    coach = Coach(fixture, match)
    progress = list(coach.play_out())
    assert progress == sorted(progress) and progress[-1] == 1.0
    with pytest.raises(InputError, match="over by then"):
        coach.swap(HOME, OTHER[sport], match.state.time + 1)
    coach.swap(HOME, OTHER[sport], 20.0)
    assert not match.recording.finished
    assert np.sum(match.play_out().events["kind"] == Kind.GAME_END) == 1


@either_sport
def test_a_swap_ends_the_play_keeps_the_team_and_is_saved(sport, tmp_path):
    match, coach = coached(sport, frames=True)
    match.extend_to(200.0)
    events = match.recording.events
    start = events[events["kind"] == Kind.PLAY_START][0].copy()
    team, time = int(start["team"]), float(start["time"]) + 0.1
    coach.swap(team, OTHER[sport], time)
    match.extend_to(time + 1)
    save_recording(match.recording, tmp_path / "match.sideline")

    saved = load_recording(tmp_path / "match.sideline")
    end = saved.events[saved.events["kind"] == Kind.PLAY_END][-1]
    assert (end["cause"], end["detail"]) == (start["cause"], PlayEnd.SWAP)
    assert "swap" in events_table(saved)["detail"].to_pylist()
    old, new = saved.side_at(team, time - 0.05), saved.side_at(team, time + 0.05)
    assert new.strategy == coach.status(team, time).strategy != old.strategy
    assert new.transitions != old.transitions
    assert (new.name, new.shirt) == (old.name, old.shirt)


@either_sport
def test_a_swap_for_a_strategy_of_the_other_sport_changes_nothing(sport):
    match, coach = coached(sport)
    with pytest.raises(InputError, match=f"cannot play {sport}"):
        coach.swap(HOME, OTHER["soccer" if sport == "basketball" else "basketball"], 10.0)
    assert not match.changes
