"""How a net and its rim move after the ball has met them."""

import math
from typing import NamedTuple

from sim_core.recording.events import AWARDED, Kind
from sim_core.recording.frames import Move
from sim_core.recording.recording import Recording
from sim_core.records import Table

_THROUGH_S = 0.17  # from a score until the ball drops out of the net
_KNOCKS = {Kind.RIM: 1.0, Kind.BOARD: 0.3}
_DUNK_BENDS, _KNOCK_BENDS = 0.2, 0.03  # rad
_HANGS_S = 0.18  # a dunker's hand holds the rim down


class Swish(NamedTuple):
    x: float  # m that the lower end is displaced
    y: float
    ripple: float  # m: the size of the waves that run round it
    stretch: float  # a share of its depth; the whip after a clean shot is negative
    bend: float  # rad that the rim is bent down


def swish(recording: Recording, recent: Table, end: int, time: float) -> Swish:
    """At the `end` with that sign of x. `recent` holds the events of the last few seconds."""
    parts = [Swish(0, 0, 0, 0, 0)]
    for kind, at, x, vx, vy, vz, detail, cause in recent[
        ["kind", "time", "x", "vx", "vy", "vz", "detail", "cause"]
    ].tolist():
        if x * end < 0:
            continue
        if kind in _KNOCKS:
            force = _KNOCKS[kind] * min(math.hypot(vx, vy, vz) / 3, 1)
            parts.append(_knock(time - at, force, vx, vy))
        elif kind == Kind.SHOT and detail == Move.DUNK:
            parts.append(Swish(0, 0, 0, 0, _dunk(time - at)))
        elif kind == Kind.SCORE and detail != AWARDED:
            rattled = (recent["kind"] == Kind.RIM) & (abs(recent["time"] - at + 0.4) < 0.4)
            shot = recording.events[cause] if 0 <= cause < len(recording.events) else None
            dunked = shot is not None and shot["detail"] == Move.DUNK
            force = 1.0 if dunked or not rattled.any() else 0.45
            way = (vx, vy) if shot is None or dunked else (shot["vx"], shot["vy"])
            parts.append(_score(time - at, force, *way))
    return Swish(*map(sum, zip(*parts, strict=True)))


def _score(age: float, force: float, vx: float, vy: float) -> Swish:
    """The ball drags the net the way that it was going. Let go, the net leaps up, and swings."""
    swing = 0.16 * force * _ringing(age, 7.0, 0.42) / (1.0 + math.hypot(vx, vy))
    free = max(age - _THROUGH_S, 0.0)
    whip = _ringing(free, 9.0, 0.16)
    stretch = -1.15 * force * max(whip, 0.3 * whip)
    return Swish(swing * vx, swing * vy, 0.05 * force * _fading(free, 0.3), stretch, 0.0)


def _knock(age: float, force: float, vx: float, vy: float) -> Swish:
    """The rim is pushed against the ball's rebound."""
    swing = -0.035 * force * _ringing(age, 8.0, 0.35) / (0.5 + math.hypot(vx, vy))
    bend = _KNOCK_BENDS * force * _ringing(age, 48.0, 0.1)
    return Swish(swing * vx, swing * vy, 0.014 * force * _fading(age, 0.25), 0.0, bend)


def _dunk(age: float) -> float:
    if age < _HANGS_S:
        return _DUNK_BENDS * math.sin(min(age / 0.12, 1) * math.pi / 2) ** 2
    swing = math.cos(42.0 * (age - _HANGS_S)) * 0.5 ** ((age - _HANGS_S) / 0.07)
    return _DUNK_BENDS * max(swing, 0.4 * swing)


def _ringing(age: float, rate: float, half_life_s: float) -> float:
    return math.sin(rate * age) * 0.5 ** (age / half_life_s)


def _fading(age: float, half_life_s: float) -> float:
    return min(age / 0.06, 1.0) * 0.5 ** (age / half_life_s)
