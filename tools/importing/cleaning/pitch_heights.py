"""A football's height from its path over the ground: down, unless it evidently flies."""

import numpy as np

from sim_core.physics.constants import GRAVITY
from sim_core.soccer.pitch import BALL_RADIUS
from tools.importing.cleaning.arcs import arc
from tools.importing.cleaning.arrays import Reals
from tools.importing.cleaning.legs import Legs, legs_of, nearest_players
from tools.importing.tracking import Flags, Floats, Tracking

AIR_DRAG = 0.0145  # 1/m: in flight the ball slows by this times its speed squared
BRISK = 8.0  # m/s; a slower ball slows too little to tell air from grass
GRASS = 4.0  # m/s² that real grass adds to the drag, until the match shows its own figure
FIRM = 12.0  # m/s; grass takes less from a ball slower than this
FEW_LEGS = 10
KEEPS_SPEED = 0.5  # of what the grass adds
OVERHEAD = 0.7  # the same, for a ball that also passes through a player
STEEPEST = 1.3  # of a flight: its upward speed for each m/s over the ground
BLUR = 15.0  # the error of a leg's slowing is about this times the noise over its time squared
RARE = 0.08  # of the long, brisk legs: if fewer keep their speed, this ball cannot fly (RoboCup 2D)
FLIGHT_S = (0.3, 4.0)
LONG_S = 1.5  # few ground passes run so long
REACH = 1.5  # m from a player who plays the ball
THROUGH_HIM = 0.5  # m; a rolling ball so near would have been touched
CLEAR_FRAMES = 8  # from a leg's ends, where its own kicker and receiver are
HEAD = 1.8  # m


def heights_of(tracking: Tracking) -> Floats:
    heights, legs = np.full(len(tracking.time), BALL_RADIUS), legs_of(tracking)
    _, nearest = nearest_players(tracking)
    flies = _flying(legs, nearest, tracking.ball_noise)
    start, stop = legs.start[flies], legs.stop[flies]
    ends = heights.copy()
    headed = np.intersect1d(stop[legs.seconds[flies] > LONG_S / 2], start)
    ends[headed[nearest[headed] < REACH]] = HEAD
    for first, last in zip(start, stop, strict=True):
        heights[first : last + 1] = arc(last + 1 - first, ends[first], ends[last])
    return heights


def _flying(legs: Legs, nearest: Reals, noise: float) -> Flags:
    seconds, friction = legs.seconds, legs.slowing - AIR_DRAG * legs.speed**2
    telling = (legs.speed > BRISK) & (seconds > LONG_S / 2)
    grass = float(np.median(friction[telling])) if telling.sum() >= FEW_LEGS else GRASS
    doubt = BLUR * noise / seconds**2
    rolling = grass * np.minimum(legs.speed / FIRM, 1)
    margin = KEEPS_SPEED * rolling + np.where(seconds > LONG_S, doubt, -doubt)
    keeps_speed = (friction < margin) & (legs.speed > BRISK / 2)
    long = telling & (seconds > LONG_S)
    if long.sum() >= FEW_LEGS and np.mean(keeps_speed[long]) < RARE:
        return np.zeros(len(seconds), bool)

    spans = list(zip(legs.start, legs.stop, strict=True))
    loose = np.array([nearest[a:b].max() > REACH for a, b in spans], bool)
    closest = [
        nearest[a + CLEAR_FRAMES : max(b - CLEAR_FRAMES, 0)].min(initial=np.inf) for a, b in spans
    ]
    overhead = (
        (np.array(closest) < THROUGH_HIM) & (legs.speed > BRISK) & (friction < OVERHEAD * rolling)
    )
    flies = (keeps_speed | overhead) & loose & (seconds > FLIGHT_S[0]) & (seconds < FLIGHT_S[1])
    flies &= GRAVITY * seconds / 2 < STEEPEST * legs.speed
    return flies | _bouncing(legs, flies, nearest)


def _bouncing(legs: Legs, flies: Flags, nearest: Reals) -> Flags:
    """After a flight that nobody met comes a shorter one."""
    bounces = np.zeros(len(flies), bool)
    bounces[1:] = flies[:-1] & (legs.start[1:] == legs.stop[:-1])
    bounces[1:] &= (legs.seconds[1:] < legs.seconds[:-1]) & (nearest[legs.start[1:]] > REACH)
    return bounces
