"""The ball, turned by all the spin that the frames have recorded so far."""

import math
from typing import NamedTuple

import numpy as np
from panda3d.core import LQuaternion

from game.stage.scene import Layer, Scene
from game.stage.view import View
from models.mesh import Array
from models.solids import sphere
from sim_core.basketball.court import BALL_RADIUS as BASKETBALL_RADIUS
from sim_core.recording.frames import FRAME_RATE
from sim_core.recording.moment import Moment
from sim_core.recording.recording import CHUNK_FRAMES, Recording
from sim_core.soccer.pitch import BALL_RADIUS as SOCCER_BALL_RADIUS

_SPIN = ("spin_x", "spin_y", "spin_z")
_OUT_OF_SIGHT = (0.0, 0.0, -1000.0, 0.001)  # a centre and a radius, of which no shadow falls
_UNTURNED = np.array([[1.0, 0.0, 0.0, 0.0]])


class Make(NamedTuple):
    shader: str
    radius: float  # m
    least_size: float  # the share of the picture's height that it spans, however far away


_MAKES = {
    "basketball": Make("basketball", BASKETBALL_RADIUS, 0.0),
    "soccer": Make("soccer_ball", SOCCER_BALL_RADIUS, 8 / 720),
}


class Ball:
    def __init__(self, scene: Scene, recording: Recording) -> None:
        rings = 10 + 11 * scene.preset.finish
        self._scene, self._make = scene, _MAKES[recording.header.sport]
        self._node = scene.add(sphere(1.0, rings), self._make.shader, Layer.PLAYERS, mirrored=True)
        self._centre: Array = np.zeros(3)
        self._turns, self._unseen = Turns(recording), False

    def show(self, moment: Moment) -> None:
        self._centre, self._unseen = np.array(moment.ball), bool(moment.match.ball_unseen)
        self._node.set_quat(self._turns.at(moment))

    def keep_visible(self, view: View) -> None:
        """A far ball is drawn larger than life, and lifted so as not to sink into the ground."""
        if self._unseen:
            self._node.set_pos(*_OUT_OF_SIGHT[:3])
            self._scene.ball[0] = _OUT_OF_SIGHT
            return
        x, y, z = self._centre.tolist()
        picture_height = 2 * view.slope * float((self._centre - view.eye) @ view.axes[1])
        radius = max(self._make.radius, self._make.least_size * picture_height / 2)
        z += radius - self._make.radius
        self._node.set_pos(x, y, z)
        self._node.set_scale(radius)
        self._scene.ball[0] = (x, y, z, radius)


class Turns:
    """The ball's orientation at each frame, worked out a chunk at a time as it is needed."""

    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        # For each chunk, quaternions (w, x, y, z) at its frames and at the one after them.
        self._chunks: list[Array] = []
        self._revision = recording.revision

    def at(self, moment: Moment) -> LQuaternion:
        if self._revision != self._recording.revision:
            del self._chunks[self._recording.frames_kept_since(self._revision) // CHUNK_FRAMES :]
            self._revision = self._recording.revision
        frame = min(int(moment.time * FRAME_RATE + 1e-6), self._recording.frame_count - 1)
        chunk, row = divmod(frame, CHUNK_FRAMES)
        if chunk >= len(self._chunks) or row >= len(self._chunks[chunk]):
            self._extend_to(chunk)
        spin = (moment.match.spin_x, moment.match.spin_y, moment.match.spin_z)
        rate, since = math.hypot(*spin), moment.time - frame / FRAME_RATE
        scale = math.sin(rate * since / 2) / max(rate, 1e-9)
        further = LQuaternion(math.cos(rate * since / 2), *(scale * part for part in spin))
        return LQuaternion(*self._chunks[chunk][row]) * further

    def _extend_to(self, chunk: int) -> None:
        if self._chunks and len(self._chunks[-1]) <= CHUNK_FRAMES:
            self._chunks.pop()  # a live match had not filled it yet
        while len(self._chunks) <= chunk:
            frames = self._recording.match_frames_of(len(self._chunks))
            angles = np.stack([frames[axis] for axis in _SPIN], axis=1) / FRAME_RATE
            start = self._chunks[-1][-1:] if self._chunks else _UNTURNED
            self._chunks.append(_running_product(np.vstack([start, _quaternions(angles)])))


def _quaternions(rotations: Array) -> Array:
    angle = np.linalg.norm(rotations, axis=1, keepdims=True)
    return np.hstack([np.cos(angle / 2), rotations * np.sinc(angle / math.tau) / 2])


def _running_product(turns: Array) -> Array:
    """Each turn after all those before it. Doubling the stride takes 8 passes, not 250."""
    # As a pair of complex numbers, a quaternion multiplies in two lines.
    a, b = turns.view(complex).T
    stride = 1
    while stride < len(turns):
        a[stride:], b[stride:] = (
            a[stride:] * a[:-stride] - b[stride:] * b[:-stride].conj(),
            a[stride:] * b[:-stride] + b[stride:] * a[:-stride].conj(),
        )
        stride *= 2
    return turns
