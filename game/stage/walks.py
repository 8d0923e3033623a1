"""A few steps that are in no recording, posed by the animation as if they were."""

import math

import numpy as np
from numpy.typing import ArrayLike

from animation.animator import Animator
from models.mesh import Array, smoothstep
from sim_core.recording.frames import FRAME_RATE, NOBODY, BodyFrame, Frame
from sim_core.recording.header import Header, Person
from sim_core.recording.moment import moment_at
from sim_core.recording.recording import Recording
from sim_core.records import table

_MARGIN_S = 1.0  # of standing, before and after
_TURN_S = 0.6  # between the way that he faces at an end and the way that he goes
_CURVE = np.linspace(0, 1, 40)[:, None]


class Walk:
    """Along a cubic Bézier curve, in `seconds`."""

    def __init__(
        self,
        header: Header,
        person: Person,
        controls: ArrayLike,
        seconds: float,
        facings: tuple[float, float],
        first_speed: float = 0.0,
    ) -> None:
        times = np.arange(-_MARGIN_S, seconds + _MARGIN_S, 1 / FRAME_RATE)
        match, bodies = table(Frame, len(times)), table(BodyFrame, (len(times), 1))
        match["period"], match["holder"], match["possession"] = 1, NOBODY, NOBODY
        his = bodies[:, 0]
        his["present"], his["marking"] = 1, NOBODY
        his["x"], his["y"], heading = _route(np.asarray(controls), times, seconds, first_speed)
        his["facing"] = his["gaze"] = _facing(heading, times, seconds, facings)
        self._recording = Recording(header.model_copy(update={"cast": (person,)}))
        self._recording.add_frames(match, bodies)
        self._recording.finish()
        self._animator = Animator(self._recording)

    def pose(self, age: float) -> Array:
        """(joints, 3, 4), `age` seconds after he set off."""
        return self._animator.pose(moment_at(self._recording, age + _MARGIN_S))[0]


def _route(controls: Array, times: Array, seconds: float, first_speed: float) -> list[Array]:
    """His x, y and heading. He gets up to an even pace, and slows at the end."""
    a, b, c, d = controls
    rest = 1 - _CURVE
    curve = rest**3 * a + 3 * rest * _CURVE * (rest * b + _CURVE * c) + _CURVE**3 * d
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
    first, last = (
        (facing - at + math.pi) % math.tau - math.pi
        for facing, at in zip(facings, heading[[0, -1]], strict=True)
    )
    facing = heading + first * smoothstep(_TURN_S, 0, times)
    facing += last * smoothstep(seconds - _TURN_S, seconds, times)
    return (facing + math.pi) % math.tau - math.pi
