"""A few steps that are in no recording, posed by the animation as if they were."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from animation.animator import Animator
from models.mesh import Array, smoothstep
from sim_core.recording.frames import FRAME_RATE, NOBODY, BodyFrame, Frame
from sim_core.recording.header import Header, Person
from sim_core.recording.moment import moment_at
from sim_core.recording.recording import Recording
from sim_core.records import table

MARGIN_S = 1.0  # of a route, before and after the part that is shown
_TURN_S = 0.6  # between the way that he faces at an end and the way that he goes
_CURVE = np.linspace(0, 1, 80)


class Route(NamedTuple):
    """A value for each frame, from MARGIN_S before he sets off."""

    x: Array
    y: Array
    facing: Array


class Walk:
    def __init__(
        self, header: Header, person: Person, route: Route, gaze_pitch: float = 0.0
    ) -> None:
        match, bodies = table(Frame, len(route.x)), table(BodyFrame, (len(route.x), 1))
        match["period"], match["holder"], match["possession"] = 1, NOBODY, NOBODY
        his = bodies[:, 0]
        his["present"], his["marking"], his["gaze_pitch"] = 1, NOBODY, gaze_pitch
        his["x"], his["y"] = route.x, route.y
        his["facing"] = his["gaze"] = _wrapped(route.facing)
        self._recording = Recording(header.model_copy(update={"cast": (person,)}))
        self._recording.add_frames(match, bodies)
        self._recording.finish()
        self._animator, self._first = Animator(self._recording), moment_at(self._recording, 0.0)

    def pose(self, age: float) -> Array:
        """(joints, 3, 4), `age` seconds after he set off."""
        time = min(max(age + MARGIN_S, 0.0), self._recording.duration)
        return self._animator.pose(self._first._replace(time=time))[0]  # the ball never moves


def stroll(
    controls: ArrayLike,
    seconds: float,
    facings: tuple[float, float],
    first_speed: float = 0.0,
    stands: float = 0.0,
) -> Route:
    """Along a Bézier curve in `seconds`. Then he `stands` for so many more."""
    times = np.arange(-MARGIN_S, seconds + stands + MARGIN_S, 1 / FRAME_RATE)
    x, y, heading = _along(np.asarray(controls), times, seconds, first_speed)
    return Route(x, y, _facing(heading, times, seconds, facings))


def joining(recorded: Route, place: ArrayLike, facing: float, seconds: float) -> Route:
    """From a standstill at `place`, on to a recorded path in `seconds`."""
    times = np.arange(len(recorded.x)) / FRAME_RATE - MARGIN_S
    joined = int(np.searchsorted(times, seconds))
    (x, y), share = np.asarray(place), smoothstep(0, seconds, times)
    # The frames have him turn from where the other man faced, which he has no need to.
    facings = np.unwrap(recorded.facing)
    turn = _wrapped(facings[joined] - facing) * smoothstep(0, seconds / 2, times)
    turn[joined:] += facings[joined:] - facings[joined]
    return Route(x + share * (recorded.x - x), y + share * (recorded.y - y), facing + turn)


def length_of(controls: ArrayLike) -> float:
    return float(np.linalg.norm(np.diff(_curve(controls), axis=0), axis=1).sum())


def _curve(controls: ArrayLike) -> Array:
    """Bézier's, by de Casteljau's steps."""
    points, share = np.asarray(controls, float)[:, None], _CURVE[:, None]
    while len(points) > 1:
        points = (1 - share) * points[:-1] + share * points[1:]
    return points[0]


def _along(controls: Array, times: Array, seconds: float, first_speed: float) -> list[Array]:
    """His x, y and heading. He gets up to an even pace, and slows at the end."""
    curve = _curve(controls)
    steps = np.gradient(curve, axis=0)
    gone = np.append(0, np.cumsum(np.linalg.norm(np.diff(curve, axis=0), axis=1)))
    coasting = np.cumsum(first_speed * smoothstep(1.0, 0, times)) / FRAME_RATE
    coasting -= np.interp(0, times, coasting)
    pace = np.cumsum(smoothstep(0, 0.6, times) * smoothstep(seconds, seconds - 0.6, times))
    covered = coasting + pace / pace[-1] * (gone[-1] - coasting[-1])
    heading = np.unwrap(np.arctan2(steps[:, 1], steps[:, 0]))
    x, y, heading = (np.interp(covered, gone, each) for each in (*curve.T, heading))
    run_up = np.minimum(covered, 0)
    return [x + run_up * np.cos(heading), y + run_up * np.sin(heading), heading]


def _facing(heading: Array, times: Array, seconds: float, facings: tuple[float, float]) -> Array:
    first, last = _wrapped(facings - heading[[0, -1]])
    facing = heading + first * smoothstep(_TURN_S, 0, times)
    return facing + last * smoothstep(seconds - _TURN_S, seconds, times)


def _wrapped(angles: Array) -> Array:
    return (angles + math.pi) % math.tau - math.pi


def ramp(age: float, seconds: float) -> float:
    share = min(max(age / seconds, 0.0), 1.0)
    return share * share * (3 - 2 * share)
