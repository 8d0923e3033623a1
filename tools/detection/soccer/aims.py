"""Whether a kick is a shot, and where it is going: Silveira 6.1.4.2.8, Khaustov's algorithm 3."""

import math
from typing import NamedTuple

import numpy as np

from sim_core.physics.constants import GRAVITY
from sim_core.recording.frames import FRAME_RATE
from sim_core.soccer.pitch import BALL_RADIUS, Pitch
from tools.detection.estimator import Estimator
from tools.importing.tracking import Tracking

_READ_OVER = 8  # frames of its flight, if it has so many
_RANGE_M, _HEADED_RANGE_M = 36.0, 22.0
_PACE_AT_M, _PACES = (6.0, 12.0, 20.0, 30.0), (7.0, 10.0, 16.0, 19.0)  # the least for a shot, m/s
_HEADED_PACE_AT_M, _HEADED_PACES = (14.0, 21.0), (7.5, 12.5)
_HEAD_M = 1.0
# How far past the post a shot may stray, in degrees: a fiercer one is less likely a pass.
_SLICED_AT_PACE, _SLICED = (16.0, 25.0), (8.0, 30.0)
_BYLINE = math.radians(60)  # a header from wider that misses by much is a ball across goal
_WILDEST_M = 9.0  # and never further than this, off a foot
_GLANCED_AT_M, _GLANCED = (15.0, 19.0), (45.0, 5.0)
# How far off the pitch's axis he may be, in degrees as seen from the goal: wider, he is crossing.
_WING_AT_M, _WING = (12.0, 20.0, 32.0), (90.0, 58.0, 38.0)
# A ball sent with no team-mate near its line can only be meant for the goal, however badly.
_MATE_FROM_M, _MATE_TO_M, _FOR_NOBODY = 3.0, 40.0, math.radians(35)
_LONE_WING, _LONE_PACE, _LONE_SLICED = 60.0, 0.8, 50.0  # degrees, a share, degrees
_LONE_GLANCED_AT_M, _LONE_GLANCED, _LONE_HEADED_RANGE_M = (16.0, 18.0), (70.0, 12.0), 27.0
_ON_TARGET_M = 0.3  # outside the frame: a keeper saves what might be going in


class Aim(NamedTuple):
    """A kick as seen from the goal that the kicker attacks."""

    metres: float  # to the middle of the goal
    bearing: float  # of the ball, off the pitch's axis
    pace: float  # m/s
    headed: bool
    y: float  # where its line meets the goal line
    z: float  # its height there; NaN if the source has no height
    stray: float  # the angle by which it passes the nearer post; 0 between them
    arrives: bool  # it will not stop short
    for_nobody: bool  # no team-mate is near its line


def aim_of(
    tracking: Tracking, pitch: Pitch, estimator: Estimator, team: int, start: int, stop: int
) -> Aim | None:
    """Of a ball that flies freely between those frames. None if it is going away from goal."""
    way = tracking.way_of(team, start)
    stop = min(stop, start + _READ_OVER, len(tracking.ball) - 1)
    (x, y, z), end = tracking.ball[start].tolist(), tracking.ball[stop].tolist()
    seconds, depth = (stop - start) / FRAME_RATE, pitch.half_length - way * x
    if not (way * (end[0] - x) > 0 and depth > 0):
        return None
    velocity = estimator.leaving((end[0] - x, end[1] - y), seconds)
    onward, across = way * float(velocity[0]), float(velocity[1])
    crossing = y + across * depth / onward  # eq. 6.11
    post = min(max(crossing, -pitch.goal_half_width), pitch.goal_half_width)
    flight = estimator.seconds_to(depth, onward)
    climb = (end[2] - z) / seconds + GRAVITY * seconds / 2
    height = max(z + (climb - GRAVITY * flight / 2) * flight, BALL_RADIUS)
    return Aim(
        metres=math.hypot(depth, y),
        bearing=math.atan2(abs(y), depth),
        pace=math.hypot(onward, across),
        headed=tracking.measured_height and z > _HEAD_M,
        y=crossing,
        z=height if tracking.measured_height else math.nan,
        stray=abs(math.atan2(across, onward) - math.atan2(post - y, depth)),
        arrives=way * estimator.final_position((x, y), velocity)[0] > pitch.half_length,
        for_nobody=_is_for_nobody(tracking, team, start, complex(*velocity)),
    )


def _is_for_nobody(tracking: Tracking, team: int, frame: int, heading: complex) -> bool:
    mates = tracking.teams == team
    x, y = (tracking.places[frame, mates, :2] - tracking.ball[frame, :2]).T
    offsets = x + 1j * y
    offsets = offsets[(abs(offsets) > _MATE_FROM_M) & (abs(offsets) < _MATE_TO_M)]
    return not (np.abs(np.angle(offsets / heading)) < _FOR_NOBODY).any()


def is_shot(aim: Aim, pitch: Pitch, goalpost_distance: float, vigour: float) -> bool:
    """`vigour` is how hard this match's players pass, beside men: robots differ."""
    if aim.metres > _RANGE_M or not aim.arrives:
        return False
    aim = aim._replace(pace=aim.pace / vigour)
    return _is_at_goal(aim, pitch, goalpost_distance) or (aim.for_nobody and _is_mishit(aim))


def _is_at_goal(aim: Aim, pitch: Pitch, goalpost_distance: float) -> bool:
    if math.degrees(aim.bearing) > np.interp(aim.metres, _WING_AT_M, _WING):
        return False
    past_post = abs(aim.y) - pitch.goal_half_width
    if aim.headed:
        stray = np.interp(aim.metres, _GLANCED_AT_M, _GLANCED) * (aim.bearing < _BYLINE)
    else:
        stray = np.interp(aim.pace, _SLICED_AT_PACE, _SLICED) * (past_post < _WILDEST_M)
    near = past_post < goalpost_distance or math.degrees(aim.stray) < stray
    in_range = not aim.headed or aim.metres < _HEADED_RANGE_M
    return bool(near and in_range and aim.pace >= _least_pace(aim))


def _is_mishit(aim: Aim) -> bool:
    if math.degrees(aim.bearing) > _LONE_WING:
        return False
    if not aim.headed:
        return aim.pace >= _LONE_PACE * _least_pace(aim) and math.degrees(aim.stray) < _LONE_SLICED
    stray = np.interp(aim.metres, _LONE_GLANCED_AT_M, _LONE_GLANCED)
    in_range = aim.metres < _LONE_HEADED_RANGE_M
    return bool(in_range and aim.pace >= _least_pace(aim) and math.degrees(aim.stray) < stray)


def _least_pace(aim: Aim) -> float:
    if aim.headed:
        return float(np.interp(aim.metres, _HEADED_PACE_AT_M, _HEADED_PACES))
    return float(np.interp(aim.metres, _PACE_AT_M, _PACES))


def is_on_target(aim: Aim, pitch: Pitch) -> bool:
    over = aim.z > pitch.goal_height + _ON_TARGET_M
    return abs(aim.y) < pitch.goal_half_width + _ON_TARGET_M and not over


def target_of(aim: Aim, pitch: Pitch) -> float:
    """Khaustov takes a shot that goes wide to have been meant for the nearer post."""
    return min(max(aim.y, -pitch.goal_half_width), pitch.goal_half_width)
