"""Gestures: one-shots that are written in seconds, and that know when they are out of place."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace

from animation.clips import Clip, Key, key
from animation.graph import OneShot
from animation.life.arms import DOWN, FLAT, LOWERED, TUCKED, straight
from animation.vectors import Vector

STANDING, WALKING, JOGGING, RUNNING = 0.45, 2.2, 4.2, 7.5  # m/s
SETTLE_S = 0.55  # into a posture, and out of it
RISE_S = 0.45  # for a hand to come up, or to go down


@dataclass(frozen=True, eq=False)
class Gesture:
    name: str
    shot: OneShot
    fastest: float = JOGGING  # m/s: he leaves off when he goes faster
    patience: float = 1.5  # s that it waits for him to be free
    otherwise: "Gesture | None" = None  # what he does instead, if he is not

    @property
    def lasts(self) -> float:
        return self.shot.wind_up + self.shot.follow_through


@dataclass(frozen=True)
class Pointing:
    """One gesture, by the arm's bearing in degrees outwards. The chest turns the rest."""

    by_bearing: Mapping[float, Gesture]
    either_arm: bool


def gesture(
    name: str, keys: Mapping[float, Key], fastest: float = JOGGING, additive: bool = True
) -> Gesture:
    """`keys` are by seconds from 0. Trunk and legs add to the gait's, and arms replace them."""
    half = max(keys) / 2
    clip = Clip({time / half - 1.0: pose for time, pose in keys.items()}, additive)
    return Gesture(name, OneShot(clip, None, half, half, fade_in=0.25, fade_out=0.35), fastest)


def shown(name: str, keys: Mapping[float, Key], fastest: float = JOGGING) -> Gesture:
    """The hands come up to the first of the keys, and go down from the last."""
    first, last = keys[min(keys)], keys[max(keys)]
    named = {channel: 0.0 for pose in keys.values() for channel in pose}
    low = named | _only(key(both=LOWERED), named)
    timed = {0.0: low, **{RISE_S + time: pose for time, pose in keys.items()}}
    end = max(timed) + RISE_S + 0.15
    timed[0.45 * RISE_S], timed[end - 0.7 * RISE_S] = _on_the_way(first), _on_the_way(last)
    return gesture(name, timed | {end: low}, fastest)


def held(name: str, pose: Key, seconds: float, fastest: float = JOGGING) -> Gesture:
    """An arm that is held out sinks a little, and so is never frozen."""
    sunk = {channel: value - 3.0 for channel, value in pose.items() if channel.endswith("arm_up")}
    return shown(name, {0.0: pose, seconds: pose | sunk}, fastest)


def beats(one: Key, other: Key, count: int, period: float) -> dict[float, Key]:
    """To and fro, starting and ending with `one`."""
    return {0.5 * period * step: other if step % 2 else one for step in range(2 * count + 1)}


def posture(name: str, pose: Key, fastest: float, additive: bool = True) -> Gesture:
    """A pose that is kept for as long as there is cause."""
    clip = Clip({0.0: pose}, additive)
    return Gesture(name, OneShot(clip, None, SETTLE_S, SETTLE_S, SETTLE_S, SETTLE_S), fastest)


def pointing(
    name: str,
    rise: float,
    seconds: float,
    palm: Vector = DOWN,
    curl: float = FLAT,
    either_arm: bool = True,
) -> Pointing:
    """A straight arm, `rise` degrees above the level."""
    level, up = math.cos(math.radians(rise)), math.sin(math.radians(rise))
    by_bearing = {}
    for bearing in (25.0, 75.0) if either_arm else (-35.0, 20.0, 75.0):
        turn = math.radians(bearing)
        arm = straight((level * math.sin(turn), level * math.cos(turn), up), palm, curl)
        one = held(name, key(right=arm), seconds, RUNNING)
        by_bearing[bearing] = replace(one, shot=replace(one.shot, aims=True, fade_in=RISE_S))
    return Pointing(by_bearing, either_arm)


def _only(pose: Key, channels: Key) -> Key:
    return {channel: value for channel, value in pose.items() if channel in channels}


def _on_the_way(pose: Key) -> Key:
    """Bent arms, for each that `pose` has above the level."""
    high = {side: TUCKED for side in ("right", "left") if pose.get(f"{side}.arm_up", -90) > -10}
    return _only(key(right=high.get("right"), left=high.get("left")), pose)
