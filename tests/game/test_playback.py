import math

import pytest

from game.playback import LEAD_S, SPEEDS, Playback
from sim_core.errors import InputError
from sim_core.recording.source import Saved
from tests.game.matches import Live, fast_break


@pytest.mark.parametrize("speed", SPEEDS)
def test_a_live_match_stays_ahead_of_the_playhead_to_its_end(speed):
    playback = Playback(Live(fast_break(20)), speed)
    ticks = 0
    while not playback.at_end:
        recording = playback.recording
        assert recording.finished or recording.duration >= playback.time + LEAD_S
        playback.advance(0.125)
        ticks += 1
    assert (playback.time, ticks) == (20, 20 / speed / 0.125)


def test_a_paused_match_stands_still_but_can_be_skipped_through():
    playback = Playback(Saved(fast_break()))
    playback.toggle_pause()
    playback.advance(0.3)
    playback.skip(5)
    assert playback.time == 5


def test_skips_stop_at_both_ends_and_the_end_can_be_left():
    playback = Playback(Live(fast_break(14)))
    playback.skip(-5)
    assert playback.time == 0
    playback.skip(99)
    assert playback.at_end
    playback.skip(-5)
    assert (playback.time, playback.at_end) == (9, False)


def test_a_stall_does_not_swallow_the_play():
    playback = Playback(Saved(fast_break()))
    playback.advance(10)
    assert playback.time < 1


@pytest.mark.parametrize(
    ("speed", "slower", "faster"), [(0.25, 0.25, 0.5), (1, 0.5, 2), (3, 2, 4), (16, 8, 16)]
)
def test_speed_moves_to_the_next_step(speed, slower, faster):
    down, up = (Playback(Saved(fast_break(1)), speed) for _ in range(2))
    down.slower()
    up.faster()
    assert (down.speed, up.speed) == (slower, faster)


@pytest.mark.parametrize("speed", [0, -1, 17, math.nan])
def test_a_speed_out_of_range_is_refused(speed):
    with pytest.raises(InputError, match=r"from 0\.25 to 16"):
        Playback(Saved(fast_break(1)), speed)
