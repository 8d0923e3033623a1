"""A scripted recording of one man, who starts at the origin facing +y."""

import math
from collections.abc import Mapping
from typing import Any, Self

import numpy as np
import scipy
from numpy.typing import ArrayLike, NDArray

from animation.animator import GRAPHS
from animation.arrays import Floats
from sim_core.basketball.court import BALL_RADIUS
from sim_core.physics.constants import GRAVITY
from sim_core.recording.events import Event, Kind
from sim_core.recording.frames import (
    FOLLOW_THROUGH_S,
    FRAME_RATE,
    NOBODY,
    BodyFrame,
    Frame,
    Hand,
    Move,
    Stance,
)
from sim_core.recording.header import Header, Person, Side
from sim_core.recording.recording import Recording
from sim_core.records import table

CONTACT = 2.013  # when the scenes' moves meet the ball: between two frames
SIDE = Side(name="Herons", short_name="HER", shirt="#2050c0", trim="#ffffff")
_RULES = {"basketball": "nba", "soccer": "ifab"}
_MOVE = ("move", "hand", "move_start", "contact_time", "contact_x", "contact_y", "contact_z")


class Scene:
    def __init__(
        self,
        seconds: float = 4.0,
        height: float = 2.0,
        left_handed: bool = False,
        sport: str = "basketball",
    ) -> None:
        self.times = np.arange(int(seconds * FRAME_RATE) + 1) / FRAME_RATE
        self.height, self.left_handed, self.sport = height, left_handed, sport
        self.match, self.body = table(Frame, len(self.times)), table(BodyFrame, len(self.times))
        self.match["period"], self.match["live"], self.match["holder"] = 1, 1, NOBODY
        self.match["ball_y"], self.match["ball_z"] = -9.0, BALL_RADIUS
        self.body["present"], self.body["marking"] = 1, NOBODY
        self.body["facing"] = self.body["gaze"] = math.pi / 2
        self.events: list[tuple[float, Kind, Any, Any]] = []  # with place and velocity

    def during(self, start: float, stop: float) -> NDArray[np.bool_]:
        return (self.times >= start) & (self.times < stop)

    def travel(self, velocities: Mapping[float, Any]) -> Self:
        """`velocities` is {time: (right, ahead)}, straight between."""
        for name, speeds in zip("xy", zip(*velocities.values(), strict=True), strict=True):
            speed = np.interp(self.times, list(velocities), speeds)
            self.body[name] = np.cumsum(speed) / FRAME_RATE
        return self

    def turn(self, headings: Mapping[float, float]) -> Self:
        """`headings` is {time: degrees to the left}."""
        turn = np.radians(np.interp(self.times, list(headings), list(headings.values())))
        self.body["facing"] = self.body["gaze"] = (turn + 1.5 * math.pi) % math.tau - math.pi
        return self

    def stance(self, stance: Stance, start: float = 0.0, stop: float = math.inf) -> Self:
        self.body["stance"][self.during(start, stop)] = stance
        return self

    def jump(self, apex: float, rise: float) -> Self:
        self.body["z"] += np.maximum(rise - GRAVITY / 2 * (self.times - apex) ** 2, 0.0)
        return self

    def at(self, time: float, offset: ArrayLike) -> Floats:
        """The point `offset` from his soles."""
        soles = np.array([np.interp(time, self.times, self.body[axis]) for axis in "xyz"])
        return soles + np.asarray(offset)

    def announce(
        self,
        move: Move,
        hand: Hand,
        start: float,
        contact: float,
        point: ArrayLike,
        stop: float | None = None,
    ) -> Self:
        frames = self.during(start, contact + FOLLOW_THROUGH_S if stop is None else stop)
        values = (move, hand, start, contact, *np.asarray(point))
        for name, value in zip(_MOVE, values, strict=True):
            self.body[name][frames] = value
        return self

    def ball(self, frames: NDArray[np.bool_] | slice, points: ArrayLike) -> None:
        for axis, values in zip("xyz", np.transpose(points), strict=True):
            self.match[f"ball_{axis}"][frames] = values

    def event(
        self, time: float, kind: Kind, point: ArrayLike, velocity: ArrayLike = (0, 0, 0)
    ) -> Self:
        self.events.append((time, kind, point, velocity))
        return self

    def hold(self, hand: Hand, offsets: Mapping[float, Any]) -> Self:
        """Carry the ball through {time: offset from his soles}."""
        frames = self.during(min(offsets), max(offsets))
        path = scipy.interpolate.PchipInterpolator(list(offsets), list(offsets.values()))
        self.ball(frames, [self.at(time, path(time)) for time in self.times[frames]])
        self.match["holder"][frames], self.match["grip"][frames] = 0, hand
        return self

    def fly(
        self, start: float, stop: float, time: float, point: ArrayLike, velocity: ArrayLike
    ) -> Self:
        """The ball is at `point` at `time`."""
        frames = self.during(start, stop)
        since = self.times[frames, None] - time
        points = np.asarray(point) + since * np.asarray(velocity) - since**2 * (0, 0, GRAVITY / 2)
        self.ball(frames, np.maximum(points, (-np.inf, -np.inf, GRAPHS[self.sport].ball_radius)))
        return self

    def header(self, cast: tuple[Person, ...], seed: int = 0, periods: int = 4) -> Header:
        game: dict[str, Any] = {"sport": self.sport, "rules": _RULES[self.sport]}
        return Header(**game, seed=seed, periods=periods, home=SIDE, away=SIDE, cast=cast)

    def recording(self, copies: int = 1) -> Recording:
        person = Person(
            team=0, number=7, name="A", height=self.height, left_handed=self.left_handed
        )
        cast = (person,) * copies
        recording = Recording(self.header(cast))
        recording.add_frames(self.match, np.repeat(self.body[:, None], copies, axis=1))
        events = table(Event, len(self.events))
        for row, (time, kind, point, velocity) in zip(
            events, sorted(self.events, key=lambda e: e[0]), strict=True
        ):
            row.time, row.kind, row.period, (row.x, row.y, row.z) = time, kind, 1, point
            row.vx, row.vy, row.vz = velocity
        recording.event_log.add(events)
        return recording


def steady(
    right: float, ahead: float, stance: Stance = Stance.FREE, seconds: float = 4.0, **who: Any
) -> Scene:
    return Scene(seconds, **who).travel({0.0: (0, 0), 1.0: (right, ahead)}).stance(stance)


def throw(
    scene: Scene,
    move: Move,
    hand: Hand,
    kind: Kind,
    offsets: Mapping[float, Any],
    velocity: ArrayLike,
) -> Scene:
    """From the chest through {seconds before the release: offset, for a man of 2 m}."""
    sign = -1 if scene.left_handed else 1
    size = np.array([sign, 1, 1]) * scene.height / 2
    chest, start = size * (0.0, 0.35, 1.24), CONTACT - max(offsets) - 0.22
    path = {CONTACT - before: size * offset for before, offset in offsets.items()}
    scene.stance(Stance.HOLD, 0.0, CONTACT).hold(Hand.BOTH, {0.0: chest, start: chest, **path})
    if hand != Hand.BOTH:
        hand = Hand.LEFT if scene.left_handed else Hand.RIGHT
        scene.match["grip"][scene.during(CONTACT - 0.16, CONTACT)] = hand
    point = scene.at(CONTACT, path[CONTACT])
    scene.fly(CONTACT, math.inf, CONTACT, point, velocity).event(CONTACT, kind, point)
    return scene.announce(move, hand, start, CONTACT, point)


def receive(
    scene: Scene,
    move: Move,
    hand: Hand,
    offset: ArrayLike,
    velocity: ArrayLike = (0, -7, -1),
    warning: float = 0.35,
    keeps: bool = True,
) -> Scene:
    point = scene.at(CONTACT, offset)
    scene.fly(0.0, math.inf, CONTACT, point, velocity)
    if warning:
        scene.announce(move, hand, CONTACT - warning, CONTACT, point)
    if not keeps:
        scene.fly(CONTACT, math.inf, CONTACT, point, (1, 4, 1))
        return scene.event(CONTACT, Kind.DEFLECTION, point)
    chest = (0.0, 0.35, 0.62 * scene.height)
    scene.hold(hand, {CONTACT: offset, CONTACT + 0.5: chest, 9.0: chest})
    return scene.stance(Stance.HOLD, CONTACT).event(CONTACT, Kind.CATCH, point)
