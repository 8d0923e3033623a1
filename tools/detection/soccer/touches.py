"""Who made each touch: the likeliest account of all the signs of a play.

A sign with several players near it, or none very near, is settled by those before and after it.
"""

from typing import NamedTuple

import numpy as np

from sim_core.recording.frames import HOME, NOBODY
from tools.detection.soccer.restarts import OVER_A_LINE, restart_of
from tools.detection.soccer.scene import Scene
from tools.detection.soccer.settings import Settings
from tools.detection.soccer.signs import signs_of
from tools.importing.tracking import Floats, Wholes

# Costs are on the scale of the signs' weights.
AT_VICINITY, DISTANCE_POWER = 2.5, 1.5  # of a touch from the edge of the vicinity, and its growth
HANDOVER = 2.0  # of the ball's changing hands
HEAD_HIGH, HANDS_HIGH, OVERHEAD = 2.3, 2.9, 6.0  # m, m, and the cost of each metre above
BACKWARD, HARD = 2.5, 12.0  # of sending it toward his own goal at that many m/s
PUT_OUT = 4.0  # of the last touch's being by the team that is given the throw-in or kick
RIVALS = 3  # how many players are considered for a sign


class Touch(NamedTuple):
    frame: int
    player: int


class _Reading(NamedTuple):
    """One account of the signs so far, as a chain that runs back from its latest touch."""

    cost: float
    touch: Touch
    earlier: "_Reading | None"


def touches_of(scene: Scene, settings: Settings) -> list[list[Touch]]:
    """Those of each of the scene's plays."""
    weights = signs_of(scene, settings)
    frames = np.flatnonzero(weights > 0.0)
    costs = _reach_costs(scene, frames, settings) - weights[frames, None]
    costs += _backward_costs(scene, frames)
    found, takers = [], NOBODY
    for play in reversed(scene.plays):  # a restart shows who put the ball out before it
        signs = slice(*np.searchsorted(frames, (play.start, play.stop)))
        touches = _likeliest(frames[signs], costs[signs], PUT_OUT * (scene.teams == takers))
        put_out = touches and restart_of(scene, play, *touches[0]) in OVER_A_LINE
        takers = scene.teams[touches[0].player] if put_out else NOBODY
        found.append(touches)
    return found[::-1]


def _reach_costs(scene: Scene, frames: Wholes, settings: Settings) -> Floats:
    """(frames, cast): how hard it is to believe that he played the ball from where he was."""
    half = scene.course.span // 2
    around = np.clip(frames[:, None] + np.arange(-half, half + 1), 0, len(scene.live) - 1)
    gaps = (scene.gaps[around].min(axis=1) + scene.gaps[frames]) / 2
    reach = settings.vicinity * min(scene.slack, 1.0)  # exact tracking is taken at its word
    costs = AT_VICINITY * (gaps.astype(np.float64) / reach) ** DISTANCE_POWER
    if scene.tracking.measured_height:
        tops = [HANDS_HIGH if player.goalkeeper else HEAD_HIGH for player in scene.tracking.cast]
        above = scene.tracking.ball[around, 2].min(axis=1)[:, None] - np.array(tops)
        costs += OVERHEAD * np.fmax(above, 0.0)
    return costs


def _backward_costs(scene: Scene, frames: Wholes) -> Floats:
    """(frames, cast): of two who go for a ball, he is likelier to have won it whose way it goes."""
    attacks = scene.tracking.home_attacks
    assert attacks is not None
    onward = np.nan_to_num(scene.course.after[frames, 0]) * attacks[frames]
    ways = np.where(scene.teams == HOME, 1.0, -1.0)
    return BACKWARD * np.clip(-onward[:, None] * ways / HARD, 0.0, 1.0)


def _likeliest(frames: Wholes, costs: Floats, last_costs: Floats) -> list[Touch]:
    """Viterbi's algorithm, whose state is the last man to have touched the ball."""
    readings = [_Reading(0.0, Touch(0, NOBODY), None)]
    rivals = np.argsort(costs, axis=1)[:, :RIVALS]
    their_costs = np.take_along_axis(costs, rivals, axis=1).tolist()
    for frame, players, paid in zip(frames.tolist(), rivals.tolist(), their_costs, strict=True):
        best = {reading.touch.player: reading for reading in readings}
        for player, cost in zip(players, paid, strict=True):
            if cost >= 0.0:
                break
            totals = [r.cost + cost + HANDOVER * (r.touch.player != player) for r in readings]
            total = min(totals)
            if player not in best or total < best[player].cost:
                best[player] = _Reading(total, Touch(frame, player), readings[totals.index(total)])
        readings = sorted(best.values(), key=lambda reading: reading.cost)[: RIVALS + 1]
    touches, reading = [], min(readings, key=lambda r: r.cost + last_costs[r.touch.player])
    while reading.earlier is not None:
        touches.append(reading.touch)
        reading = reading.earlier
    return touches[::-1]
