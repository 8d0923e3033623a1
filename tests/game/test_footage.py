import numpy as np
import pytest

from game.footage import FULL_TIME_S, Excerpt, footage_of
from game.playback import SUPPLY_S
from sim_core.errors import InputError
from sim_core.recording.events import Kind
from sim_core.recording.frames import FRAME_RATE, Move
from sim_core.recording.source import Saved
from tests.game.matches import Live, fast_break, recorded
from tests.game.soccer_matches import event, frames, header

RATE = 5


@pytest.fixture(scope="module")
def one_nil():
    """A goal at 46 s, in a match of two minutes. Play starts again at 80 s."""
    match, bodies = frames(120)
    match[:] = np.roll(match, 30 * FRAME_RATE)
    match["live"][46 * FRAME_RATE : 80 * FRAME_RATE] = 0
    shot = event(45, Kind.SHOT, 8, detail=Move.DRIVE)
    goal = event(46, Kind.SCORE, 8, cause=0, value=1)
    return Saved(recorded(match, bodies, [shot, goal], header()))


@pytest.mark.parametrize("speed", [0.25, 1, 4])
def test_a_span_has_no_replay_and_skips_nothing(one_nil, speed):
    footage = footage_of(one_nil, Excerpt(40, 100, speed=speed), RATE)
    assert [each.time for each in footage] == pytest.approx(np.arange(40, 100, speed / RATE))
    assert {(each.rate, each.take, each.replay) for each in footage} == {(speed, 0, None)}


def test_a_live_match_is_played_only_as_far_as_the_span_needs():
    source = Live(fast_break(24))
    assert len(footage_of(source, Excerpt(1), RATE)) == 6 * RATE
    assert 7 + SUPPLY_S <= source.recording.duration < 11 + SUPPLY_S


def test_the_highlights_have_the_goal_and_its_replay_and_stay_on_the_end(one_nil):
    footage = footage_of(one_nil, Excerpt(highlights=True), RATE)
    goal = [each for each in footage if abs(each.time - 46) < 0.5]
    assert {each.replay is None for each in goal} == {True, False}
    assert sum(each.replay is None for each in footage) < 60 * RATE
    assert sum(each.time == 120 for each in footage) == FULL_TIME_S * RATE


def test_times_choose_a_part_of_the_highlights(one_nil):
    footage = footage_of(one_nil, Excerpt(20, 100, highlights=True), RATE)
    assert all(20 < each.playhead < 100 for each in footage) and footage[-1].replay
    with pytest.raises(InputError, match="no highlights from 90 to 100 s"):
        footage_of(one_nil, Excerpt(90, 100, highlights=True), RATE)
