"""Fits gestures into the time that a man has to spare. Times are the recording's.

Whether he starts one depends on the next `FORESIGHT` frames, and he leaves off less than that
before he is needed. So a pose never depends on more than a second of the future.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from animation.actions import bearing_of
from animation.arrays import Flags, Floats, runs
from animation.circumstances import Setting
from animation.life.gesture import SETTLE_S, Gesture
from animation.life.occasion import Occasion
from animation.life.reactions import Point, Step, Urge
from animation.pose import LEFT_SIDE, RIGHT_SIDE
from animation.script import NEVER
from sim_core.recording.frames import FRAME_RATE, OFFICIALS

FORESIGHT = 22  # frames
NOTICE_S = 0.55  # he leaves off this long before he is needed
LONGEST_S = 8.5  # from an event to the end of all that it causes, or a stretch would forget it
LINK_S = 0.42  # by which a gesture overlaps the one before, so that the arms do not drop between
YIELDS_S = 0.15  # into a new gesture, at which the one before is given up
RETRY_S = 3 / FRAME_RATE
MOST_TURN = math.radians(40)  # a man who turns further than this no longer points the right way
MOST_TWIST = math.radians(65)  # of the chest, to point further round than an arm goes


class Leeway(NamedTuple):
    """What one man is doing, in each frame of a setting."""

    setting: Setting
    body: int
    busy: Flags  # his hands or his body are needed
    speed: Floats

    @property
    def side(self) -> int:
        """The hand that he gestures with. An official's whistle or flag is in his right."""
        person = self.setting.recording.header.cast[self.body]
        return LEFT_SIDE if person.left_handed and person.team != OFFICIALS else RIGHT_SIDE


class Showing(NamedTuple):
    gesture: Gesture
    side: int
    begin: float
    end: float
    given_up: float = NEVER
    aim: float = 0.0  # the chest's turn to the left


def acted_on(urges: Sequence[Urge], leeway: Leeway) -> list[Showing]:
    """A new urge puts an end to the one before, so that nothing depends on older events."""
    showings: list[Showing] = []
    for urge in urges:
        if new := list(_routine(urge, leeway)):
            start = new[0].begin
            kept = (old for old in showings if old.begin < start)
            showings = [
                old._replace(given_up=min(old.given_up, start + YIELDS_S)) for old in kept
            ] + new
    return showings


def kept_up(posture: Gesture, cause: Flags, delay: float, leeway: Leeway) -> Iterator[Showing]:
    """He takes up the posture `delay` seconds after he has cause, and is out of it as that ends."""
    for first, stop in runs(cause & ~leeway.busy & (leeway.speed <= posture.fastest)):
        first += round(delay * FRAME_RATE)
        if stop - first >= FORESIGHT:
            begin, end = map(leeway.setting.time_of, (first, stop))
            yield Showing(posture, leeway.side, begin, end)


def engrossed(urges: Sequence[Urge], leeway: Leeway) -> Flags:
    """The frames in which he has something on his mind, whether or not he shows it."""
    flags, frame_at = np.zeros_like(leeway.busy), leeway.setting.frame_at
    for urge in urges:
        end = urge.time + sum(_any_of(step).lasts - LINK_S for step in urge.steps)
        end = min(end, urge.occasion.time + LONGEST_S)
        flags[frame_at(urge.time + SETTLE_S) : frame_at(end)] = True
    return flags


def _routine(urge: Urge, leeway: Leeway) -> Iterator[Showing]:
    time = urge.time
    for step in urge.steps:
        patience = _any_of(step).patience
        tries = (time + RETRY_S * count for count in range(int(patience / RETRY_S) + 1))
        showing = next(
            filter(None, (_tried(step, urge.occasion, at, leeway) for at in tries)), None
        )
        if showing is None:
            time += patience
        elif showing.end > urge.occasion.time + LONGEST_S:
            return
        else:
            yield showing
            time = min(showing.end - LINK_S, showing.given_up + NOTICE_S)


def _any_of(step: Step) -> Gesture:
    return next(iter(step.arm.by_bearing.values())) if isinstance(step, Point) else step


def _tried(step: Step, occasion: Occasion, time: float, leeway: Leeway) -> Showing | None:
    gesture, first = _any_of(step), leeway.setting.frame_at(time)
    if first + FORESIGHT >= len(leeway.busy):
        return None
    span = slice(first, first + max(int(gesture.lasts * FRAME_RATE), FORESIGHT))
    hindered = leeway.busy[span] | (leeway.speed[span] > gesture.fastest)
    showing = Showing(gesture, leeway.side, time, time + gesture.lasts)
    if isinstance(step, Point):
        own = leeway.setting.frames.bodies[span, leeway.body]
        hindered |= np.cos(own["facing"] - own["facing"][FORESIGHT - 1]) < math.cos(MOST_TURN)
        showing = _aimed(showing, step, bearing_of(step.at(occasion), own[FORESIGHT - 1]))
    if not hindered.any():
        return showing
    if (needed := int(hindered.argmax())) >= FORESIGHT:
        return showing._replace(given_up=leeway.setting.time_of(first + needed) - NOTICE_S)
    return _tried(gesture.otherwise, occasion, time, leeway) if gesture.otherwise else None


def _aimed(showing: Showing, point: Point, bearing: float) -> Showing:
    """`bearing` is to the left of his facing."""
    side = LEFT_SIDE if point.arm.either_arm and bearing > 0.0 else RIGHT_SIDE
    outwards = 1.0 if side == LEFT_SIDE else -1.0
    arm = min(point.arm.by_bearing, key=lambda each: abs(math.radians(each) - outwards * bearing))
    twist = min(max(bearing - outwards * math.radians(arm), -MOST_TWIST), MOST_TWIST)
    return showing._replace(gesture=point.arm.by_bearing[arm], side=side, aim=twist)
