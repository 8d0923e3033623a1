"""Drills made at random."""

import math

import numpy as np

from animation.drills.scene import Scene, receive
from sim_core.anatomy import reach_at, standing_reach
from sim_core.basketball.court import BALL_RADIUS
from sim_core.recording.frames import (
    Hand,
    Move,
    Stance,
)


def wander(seed, seconds=30.0):
    """Starts, stops, turns and changes of stance at random, within a player's limits."""
    luck = np.random.default_rng(seed)
    scene = Scene(seconds, height=luck.uniform(1.8, 2.2))
    times = np.arange(0.0, seconds, 0.9)
    velocity, heading, speeds, headings = np.zeros(2), 0.0, {}, {}
    for time in times:
        wanted = luck.normal(size=2) * luck.choice([0.0, 0.0, 1.0, 3.5])
        change = wanted - velocity
        velocity = velocity + change * min(1.0, 4.5 / (np.linalg.norm(change) + 1e-9))
        ahead = math.degrees(math.atan2(-velocity[0], velocity[1]))
        turn = math.remainder(ahead - heading, 360) if np.linalg.norm(velocity) > 3 else None
        heading += luck.normal() * luck.choice([0, 70]) if turn is None else turn
        speeds[time], headings[time] = velocity, heading
        scene.stance(luck.choice([Stance.FREE, Stance.FREE, Stance.MARK, Stance.READY]), time)
    return scene.travel(speeds).turn(headings)


def within_reach(seed, hand, widest):
    """A ball at the edge of the simulation's reach, up to `widest` degrees from straight ahead."""
    luck = np.random.default_rng(seed)
    scene = Scene(3.0, height=luck.uniform(1.8, 2.2))
    scene.stance(luck.choice([Stance.FREE, Stance.MARK, Stance.READY]))
    z = luck.uniform(BALL_RADIUS, standing_reach(scene.height, BALL_RADIUS))
    out, bearing = (
        reach_at(scene.height, z, BALL_RADIUS),
        math.radians(luck.uniform(-1, 1) * widest),
    )
    offset = (out * math.sin(bearing), out * math.cos(bearing), z)
    if hand == Hand.BOTH:
        return receive(scene, Move.CATCH, hand, offset)
    hand = Hand.RIGHT if bearing > 0 else Hand.LEFT
    return receive(scene, Move.STEAL if z < 1.8 else Move.BLOCK, hand, offset, keeps=False)
