"""When the ball is in play, for a source that does not say.

Play stops when the ball leaves the pitch, lies still or is long out of sight. It goes on when
the ball is kicked from rest, thrown in from a touchline, or seen again on the pitch.
"""

import numpy as np
from scipy.ndimage import maximum_filter1d, minimum_filter1d, uniform_filter1d

from sim_core.recording.frames import FRAME_RATE
from sim_core.soccer.pitch import BALL_RADIUS, Pitch
from tools.detection.soccer.course import norm, slopes
from tools.importing.tracking import Flags, Floats, Tracking, frames_in
from tools.runs import runs_of

CLEARLY_OUT = 0.6  # m, that a ball must go over a line: tracking errs by less
AT_REST, RESTS_S = 0.35, 2.5  # m within which it stays, for so long
UNSEEN_S = 6.0
HELD, HELD_S, BY_LINE = 2.5, 0.6, 1.0  # a thrower's ball: m/s at most, s at least, m inside
TAKEN, TAKEN_S = 3.5, 1.0  # m/s that a restart gives the ball, within so long
INFIELD = 1.5  # m, that a throw-in goes
LONGEST_WAIT_S, LONGEST_THROW_WAIT_S = 90.0, 45.0
SHORTEST_PLAY_S = 0.5
SPAN = 5  # frames, over which speed is taken


def inferred_live(tracking: Tracking, pitch: Pitch) -> Flags:
    ball = tracking.ball[:, :2].astype(np.float64)
    outside = np.abs(ball) - (pitch.half_length, pitch.half_width)  # m, of each pair of lines
    beyond, speed = outside.max(axis=1), norm(slopes(ball, SPAN)[1])
    unseen = _lasting(np.isnan(beyond), UNSEEN_S)
    rests = [(start, stop) for start, stop in _rests(ball) if beyond[start] < CLEARLY_OUT]
    outs = [run for run in runs_of(beyond > BALL_RADIUS) if beyond[slice(*run)].max() > CLEARLY_OUT]
    kicks = [*_taken(rests, speed), *(stop for _, stop in unseen)]
    throws = _throws(outside[:, 1], speed)
    live, resumed = np.ones(len(ball), bool), 0
    for start, stop in sorted(unseen + rests + outs):
        if stop <= resumed + SPAN * 2:
            continue
        if outside[start, 1] > BALL_RADIUS:
            resumes = _first(sorted(kicks + throws), start, LONGEST_THROW_WAIT_S)
        else:
            resumes = _first(sorted(kicks), start, LONGEST_WAIT_S + (stop - start) / FRAME_RATE)
        resumed = max(resumed, stop if resumes is None else resumes)
        live[start:resumed] = False
    for start, stop in runs_of(live):
        live[start:stop] = stop - start >= frames_in(SHORTEST_PLAY_S)
    return live


def _lasting(flags: Flags, seconds: float) -> list[tuple[int, int]]:
    return [(start, stop) for start, stop in runs_of(flags) if stop - start >= frames_in(seconds)]


def _rests(ball: Floats) -> list[tuple[int, int]]:
    window, seen = frames_in(RESTS_S) | 1, np.isfinite(ball).all(axis=1)
    steady = uniform_filter1d(np.nan_to_num(ball), SPAN, axis=0)
    roams = maximum_filter1d(steady, window, axis=0) - minimum_filter1d(steady, window, axis=0)
    still = (roams.max(axis=1) < AT_REST) & minimum_filter1d(seen, window)
    return runs_of(maximum_filter1d(still, window))


def _taken(waits: list[tuple[int, int]], speed: Floats) -> list[int]:
    """The frames at which the ball is sent on its way, after those of the waits that end so."""
    frames = []
    for _, stop in waits:
        soon = speed[stop - 1 : stop + frames_in(TAKEN_S)]
        if (soon > TAKEN).any():
            frames.append(stop - 1 + int(np.argmax(soon > max(TAKEN, np.nanmax(soon) / 2))))
    return frames


def _throws(outside: Floats, speed: Floats) -> list[int]:
    holds = _lasting((outside > -BY_LINE) & (speed < HELD), HELD_S)
    return [
        frame
        for frame in _taken(holds, speed)
        if (outside[frame : frame + frames_in(TAKEN_S)] < -INFIELD).any()
    ]


def _first(frames: list[int], after: int, within: float) -> int | None:
    return next((frame for frame in frames if after < frame <= after + frames_in(within)), None)
