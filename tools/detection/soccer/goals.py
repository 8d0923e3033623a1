"""The times at which the ball went into a goal, and counted."""

from typing import NamedTuple

import numpy as np

from sim_core.recording.frames import AWAY, FRAME_RATE, HOME
from sim_core.soccer.pitch import BALL_RADIUS, Pitch
from sim_core.statistics.seen import SHOOT_OUT
from tools.importing.tracking import Flags, Places, Tracking

_DOUBT_M = 0.5  # how far outside the frame of the goal tracking may show a ball that went in
_WIDER_M = 4.0  # a table does not say how wide its goals are, and RoboCup 2D's are 14 m
_LIVE_WITHIN = FRAME_RATE  # frames: a live flag may fall a little before the ball is in
_KICK_OFF_WITHIN = 180 * FRAME_RATE
_JUMP_M, _FOLLOWED_ON = 3.0, 5  # in one frame, and frames
_CENTRE_M, _AT_REST = 2.0, 1.0  # and m/s
_OWN_HALF_M = 2.0  # how far over the halfway line a player may stray at a kick-off
_LINED_UP = 0.9  # of the players
_IN_NET = FRAME_RATE  # frames for which a goal stays in the net
_PLAYED_ON = 20 * FRAME_RATE  # frames of live play that show it was no goal


class Goal(NamedTuple):
    time: float
    team: int  # that it counts for


def goals_of(tracking: Tracking, pitch: Pitch, live: Flags) -> list[Goal]:
    """A ball over the bar or in the side netting looks much like a goal, and a real one may be
    ruled out, so the proof is the kick-off. Where the period ends first, its path must do."""
    assert tracking.home_attacks is not None
    x, y, z = _followed_on(tracking.ball).T
    over = np.abs(x) > pitch.half_length + BALL_RADIUS
    mouth = np.abs(y) < pitch.goal_half_width + _WIDER_M
    if tracking.measured_height:
        mouth &= z < pitch.goal_height + _DOUBT_M
    goals, settled = [], -1
    for frame in (np.flatnonzero(over[1:] & ~over[:-1] & mouth[1:]) + 1).tolist():
        if frame <= settled or not live[max(frame - _LIVE_WITHIN, 0) : frame].any():
            continue
        if (until := _counts_until(tracking, pitch, live, frame)) is not None:
            team = HOME if x[frame] * tracking.home_attacks[frame] > 0 else AWAY
            goals.append(Goal(frame / FRAME_RATE, team))
            settled = until
    return goals


def _followed_on(ball: Places) -> Places:
    """With a few more frames where it vanishes: a net hides it, and a simulator takes it away."""
    ball = ball.copy()
    steps = np.diff(ball, axis=0)
    followed = np.hypot(steps[:, 0], steps[:, 1]) < _JUMP_M
    for last in (np.flatnonzero(followed[:-1] & ~followed[1:]) + 1).tolist():
        ahead = ball[last + 1 : last + 1 + _FOLLOWED_ON]
        ahead[:] = ball[last] + np.arange(1, len(ahead) + 1)[:, None] * steps[last - 1]
    return ball


def _counts_until(tracking: Tracking, pitch: Pitch, live: Flags, frame: int) -> int | None:
    """The frame at which play resumes, if this was a goal."""
    period = tracking.period[frame]
    if period == SHOOT_OUT:
        return frame + _IN_NET if _stays_in_net(tracking, pitch, frame) else None
    period_end = int(np.searchsorted(tracking.period, period, side="right"))
    stop = min(frame + _KICK_OFF_WITHIN, period_end)
    played = np.cumsum(live[frame:stop])
    kick_off = _kick_off(tracking, frame, frame + int(np.searchsorted(played, _PLAYED_ON)))
    if kick_off is not None and not _scored_again(tracking, pitch, live, frame, kick_off):
        return kick_off
    cut_short = stop == period_end and played[-1] < 2 * _LIVE_WITHIN
    return stop if cut_short and _stays_in_net(tracking, pitch, frame) else None


def _kick_off(tracking: Tracking, start: int, stop: int) -> int | None:
    """The first frame with the ball at rest on the centre spot and each team in its own half."""
    assert tracking.home_attacks is not None
    ball = tracking.ball[start:stop, :2]
    still = np.hypot(*np.diff(ball, axis=0).T) * FRAME_RATE < _AT_REST
    frames = start + np.flatnonzero(still & (np.hypot(*ball[:-1].T) < _CENTRE_M))
    teams = tracking.teams
    playing = np.isin(teams, (HOME, AWAY))
    forward = np.where(teams[playing] == HOME, 1, -1) * tracking.home_attacks[start]
    advance = tracking.places[frames][:, playing, 0] * forward
    lined_up = (advance < _OWN_HALF_M).sum(axis=1) >= _LINED_UP * np.isfinite(advance).sum(axis=1)
    return int(frames[lined_up][0]) if lined_up.any() else None


def _scored_again(tracking: Tracking, pitch: Pitch, live: Flags, frame: int, until: int) -> bool:
    """Whether play went on before that kick-off, which is then some later goal's."""
    span = slice(frame, until)
    in_goalmouth = np.abs(tracking.ball[span, 0]) > pitch.half_length - pitch.goal_area_depth
    gone = np.logical_or.accumulate(~live[span] | ~in_goalmouth)
    return bool((gone & live[span] & in_goalmouth)[_LIVE_WITHIN:].any())


def _stays_in_net(tracking: Tracking, pitch: Pitch, frame: int) -> bool:
    x, y, z = np.abs(tracking.ball[frame : frame + _IN_NET].T)
    under = not tracking.measured_height or z[0] < pitch.goal_height
    beyond = x > pitch.half_length + pitch.goal_depth + _DOUBT_M
    return bool(under and y[0] < pitch.goal_half_width and not beyond.any())
