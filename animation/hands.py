"""Where a hand wants the ball to be at one instant of its touches."""

import math
from typing import NamedTuple

from animation.arrays import Floats
from animation.motion import in_body_frame
from animation.script import NEVER, Spot, Touches
from animation.vectors import ZERO, Vector, between, ease, lerp, minus, plus, scaled, size
from sim_core.geometry import TINY
from sim_core.kernel import kernel

COAST_S = 0.045  # a hand runs on with the ball, and gets under way before it, for about this long
MAX_COAST = 0.16  # m
_INSTANT = 0.02


class Goal(NamedTuple):
    ball: Vector  # its centre, in the body's frame
    weight: float  # 1 with the hand on it
    way: float  # 1 to turn to the right for a ball behind him, -1 to the left


@kernel
def goal_at(hand: Touches, ball: Vector, track: Floats, time: float, scale: float) -> Goal:
    coming = 0
    while coming < hand.count and hand.touches[coming].last.time < time:
        coming += 1
    if coming < hand.count and hand.touches[coming].first.time <= time:
        touch = hand.touches[coming]
        if touch.first.time < touch.last.time:
            return Goal(in_body_frame(track, time, scale, ball), 1.0, way_to(touch.first, track))
    spot, weight, way, left_at = ZERO, 0.0, 0.0, -NEVER
    if coming > 0:
        last = hand.touches[coming - 1].last
        spot, left_at = coasted(last, track, time, scale), last.time
        weight = ease(time, left_at + last.fade, left_at)
        way = way_to(hand.touches[coming - 1].first, track)
    if coming < hand.count:
        first = hand.touches[coming].first
        share = ease(time, max(first.time - first.fade, left_at), first.time)
        weight += (1.0 - weight) * share
        spot = between(spot, coasted(first, track, time, scale), share / (weight + TINY))
        way = lerp(way, way_to(first, track), share / (weight + TINY))
    return Goal(spot, weight, way)


@kernel
def way_to(spot: Spot, track: Floats) -> float:
    """Settled once for each touch, so that he never spins from one way to the other."""
    return 1.0 if in_body_frame(track, spot.time, 1.0, (spot.x, spot.y, spot.z))[0] > 0.0 else -1.0


@kernel
def coasted(spot: Spot, track: Floats, time: float, scale: float) -> Vector:
    """The spot as the body carries it along, moved on (or back) by the ball's own momentum."""
    ball = (spot.x, spot.y, spot.z)
    then = in_body_frame(track, spot.time, scale, ball)
    later = plus(ball, (spot.vx, spot.vy, spot.vz), _INSTANT)
    onward = minus(in_body_frame(track, spot.time + _INSTANT, scale, later), then)
    velocity = scaled(onward, 1.0 / _INSTANT)
    coast = min(COAST_S, MAX_COAST / (size(velocity) + TINY))
    gone = coast * (1.0 - math.exp(-abs(time - spot.time) / coast))
    return plus(then, velocity, gone if time > spot.time else -gone)
