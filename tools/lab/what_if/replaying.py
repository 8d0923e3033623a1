"""A saved match's exact state, by playing it again from its seed."""

import math
from typing import Any

import numpy as np

from sim_core.live import LiveMatch
from sim_core.physics.constants import TICK_RATE
from sim_core.recording.frames import FRAME_RATE
from sim_core.recording.recording import Recording
from tools.fixtures import LARGEST_SEED, Fixture

_TICKS_A_FRAME = TICK_RATE // FRAME_RATE
_STRIDE_TICKS = 60 * TICK_RATE  # between looks at whether it still takes the same course


def replayed(saved: Recording, time: float, fixture: Fixture) -> LiveMatch | None:
    """None unless every event so far comes again, to the last bit: the strategies or Sideline may
    have changed since, or somebody may have coached or played."""
    header, index = saved.header, math.ceil(time * FRAME_RATE - 1e-6)
    if header.origin or not 0 <= header.seed <= LARGEST_SEED or index >= saved.frame_count:
        return None
    match: Any = fixture.match(header.seed, frames=False)
    again, tick = match.recording, index * _TICKS_A_FRAME
    if again.header.cast != header.cast or any(swap.time <= time for swap in saved.swaps):
        return None
    while match.state.tick < tick:
        match.play_to_tick(min(match.state.tick + _STRIDE_TICKS, tick))
        if again.finished or not np.array_equal(again.events, saved.events[: len(again.events)]):
            return None
    past = saved.copy()
    past.cut_back(again.extent._replace(frames=index))
    seen = saved.frames(index, index + 1).bodies[0]
    for player in match.state.players:  # heads turn only for the frames
        own = seen[player.person]
        player.gaze.turn = math.remainder(own["gaze"] - own["facing"], math.tau)
        player.gaze.tilt = own["gaze_pitch"]
    match.go_on_in(past)
    return match
