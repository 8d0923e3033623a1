"""Each body's smoothed motion over a stretch of frames: a track, with a column a quantity."""

import math

import numpy as np
from numpy.typing import NDArray

from animation.arrays import Floats, smoothed
from animation.vectors import Axes, Vector, minus, scaled, turned_by, unrotated
from sim_core.geometry import clamp
from sim_core.kernel import kernel
from sim_core.recording.frames import FRAME_RATE, Hand, Move
from sim_core.records import Table

(
    X,
    Y,
    Z,
    HEADING,  # the turn from the rest pose to the facing, unwrapped
    TURN_RATE,  # to the left
    SPEED_RIGHT,  # velocity and acceleration are in the body's frame
    SPEED_AHEAD,
    PUSH_RIGHT,
    PUSH_AHEAD,
    GAZE_TURN,  # from the facing
    GAZE_UP,
    LEFT_HANDED,  # 1 while the left hand leads
    PHASE,  # of the gait, in cycles; this and the next four are written by `cadence` and `stretch`
    RATE,
    DUTY,
    GEAR_RIGHT,  # his place in the blend spaces, which is near his velocity
    GEAR_AHEAD,
    STATE,  # its index, from LEAD_FRAMES before the frames have it
    STATES,  # the first of the states' weights, which sum to 1; by `machine.weigh_states`
) = range(19)

SMOOTHING_FRAMES = 24  # the furthest back that a column depends on; ahead it is 8
LEAD_FRAMES = 4  # so that he is halfway into a stance when the frames say that he is in it
MAX_GAZE_TURN = math.radians(105)


def tracks_of(
    bodies: Table, states: NDArray[np.int64], state_count: int, left_handed: NDArray[np.bool_]
) -> Floats:
    """Shape (cast, frames, columns), from `bodies` and `states` of shape (cast, frames)."""
    tracks = np.zeros((*bodies.shape, STATES + state_count))
    facing = smoothed(np.unwrap(bodies["facing"]), 3)
    x, y = smoothed(bodies["x"], 1), smoothed(bodies["y"], 1)
    tracks[..., X], tracks[..., Y], tracks[..., Z] = x, y, bodies["z"]
    tracks[..., HEADING] = facing - math.pi / 2
    tracks[..., TURN_RATE] = smoothed(_slope(facing), 4)
    cos, sin = np.cos(facing), np.sin(facing)
    vx, vy = _slope(x), _slope(y)
    ax, ay = smoothed(_slope(vx), 5), smoothed(_slope(vy), 5)
    tracks[..., SPEED_RIGHT] = smoothed(vx * sin - vy * cos, 5)
    tracks[..., SPEED_AHEAD] = smoothed(vx * cos + vy * sin, 5)
    tracks[..., PUSH_RIGHT], tracks[..., PUSH_AHEAD] = ax * sin - ay * cos, ax * cos + ay * sin
    gaze = (bodies["gaze"] - facing + math.pi) % math.tau - math.pi
    tracks[..., GAZE_TURN] = smoothed(np.clip(gaze, -MAX_GAZE_TURN, MAX_GAZE_TURN), 5)
    tracks[..., GAZE_UP] = smoothed(bodies["gaze_pitch"], 4)
    tracks[..., LEFT_HANDED] = smoothed(_leads_left(bodies, left_handed), 5)
    frames = np.arange(bodies.shape[1])
    tracks[..., STATE] = states[:, np.minimum(frames + LEAD_FRAMES, frames[-1])]
    return tracks


def _leads_left(bodies: Table, left_handed: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """A dribbler leads with the hand that takes the ball next, and others with their better."""
    dribbling = bodies["move"] == Move.DRIBBLE
    return np.where(dribbling, bodies["hand"] == Hand.LEFT, left_handed[:, None])


def _slope(values: Floats) -> Floats:
    return np.gradient(values, 1 / FRAME_RATE, axis=-1)


@kernel
def at(track: Floats, time: float, column: int) -> float:
    """A column at `time` seconds into the track, on a B-spline: smooth even in slow motion."""
    place = clamp(time * FRAME_RATE, 1.0, len(track) - 2.001)
    frame = int(place)
    u = place - frame
    v = 1.0 - u
    return (
        v * v * v * track[frame - 1, column]
        + (4.0 + u * u * (3.0 * u - 6.0)) * track[frame, column]
        + (4.0 + v * v * (3.0 * v - 6.0)) * track[frame + 1, column]
        + u * u * u * track[frame + 2, column]
    ) / 6.0


@kernel
def root_at(track: Floats, time: float) -> Vector:
    return (at(track, time, X), at(track, time, Y), at(track, time, Z))


@kernel
def heading_at(track: Floats, time: float) -> Axes:
    return turned_by(at(track, time, HEADING))


@kernel
def in_body_frame(track: Floats, time: float, scale: float, point: Vector) -> Vector:
    offset = minus(point, root_at(track, time))
    return scaled(unrotated(heading_at(track, time), offset), 1.0 / scale)
