"""Who touches the ball, and when: Khaustov's algorithm 2.

He asks three things of a ball in a player's vicinity: has its speed changed, has its direction,
or is it still there after a grace period? Here each yes is a sign, with a weight. A sign with
several players near it, or none very near, is settled by the signs before and after it.
"""

from typing import NamedTuple

import numpy as np
from scipy.ndimage import maximum_filter1d, minimum_filter1d

from sim_core.physics.constants import GRAVITY
from sim_core.recording.frames import FRAME_RATE, HOME, NOBODY
from tools.detection.soccer.course import norm, slopes
from tools.detection.soccer.restarts import OVER_A_LINE, restart_of
from tools.detection.soccer.runs import frames_in, runs_of
from tools.detection.soccer.scene import Scene
from tools.detection.soccer.settings import Settings
from tools.importing.tracking import Flags, Floats, Wholes

# Weights and costs are on one scale, roughly that of log-odds.
JOLT_WEIGHT = 4.0  # for each factor of e by which a jolt is above the noise
HEAVIEST = 12.0
SLIGHT = 0.3  # a factor on the weight of a jolt that passes neither of Khaustov's tests
STAY_WEIGHT, RESTART_WEIGHT = 5.0, 25.0
AT_VICINITY = 2.5  # the cost of a touch from the edge of the vicinity
DISTANCE_POWER = 1.5
HANDOVER = 2.0  # the cost of the ball's changing hands
HEAD_HIGH, HANDS_HIGH, OVERHEAD = 2.3, 2.9, 6.0  # m, m and the cost of each metre above
NOISE_GROWS = 0.08  # of the ball's speed
BOUNCE_BELOW, FALLING, BOUNCE_KEEPS = 0.4, 1.5, 0.45  # m, m/s, and the least share of its speed
BACKWARD, HARD = 2.5, 12.0  # the cost of sending it toward his own goal at that many m/s
HIGH = 1.3  # m
FLICK = 1.0
PUT_OUT = 4.0  # the cost of the last touch's being by the team that is given the throw or kick
LEAVES_S = 0.5  # a ball that leaves his vicinity was struck no longer ago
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
    weights = np.maximum(_course_changes(scene, settings), _stays(scene, settings))
    for play in scene.plays:
        weights[max(play.stop - scene.course.span, play.start) : play.stop] = 0.0
        if play.resumes:
            weights[play.start] = RESTART_WEIGHT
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


def _course_changes(scene: Scene, settings: Settings) -> Floats:
    """Lines 5 to 13: the weight of each frame at which the speed or the direction changes."""
    before, after, jolt, span, noise = scene.course
    came, went, flicks = norm(before), norm(after), _flicks(scene)
    jolt = np.hypot(jolt, flicks)
    peaks = jolt >= maximum_filter1d(jolt, 2 * (span // 2) + 1)
    speed_changed = np.maximum(came, went) > settings.min_speed_change * np.minimum(came, went)
    turned = (before * after).sum(axis=1) < came * went * np.cos(np.radians(settings.min_turn))
    bounced = _lands(scene) & ~turned & (went < came) & (went > BOUNCE_KEEPS * came)
    floor = np.hypot(noise, NOISE_GROWS * np.nan_to_num(np.minimum(came, went)))
    weights = np.minimum(JOLT_WEIGHT * np.log(np.maximum(jolt / floor, 1.0)), HEAVIEST)
    return (
        weights
        * np.where(speed_changed | turned | (flicks > 2 * noise), 1.0, SLIGHT)
        * (peaks & ~bounced)
    )


def _is_high(scene: Scene) -> Flags:
    high: Flags = scene.tracking.ball[:, 2] > HIGH
    return high & scene.tracking.measured_height


def _flicks(scene: Scene) -> Floats:
    """m/s by which a high ball is sent up or down, which a glancing header may be all there is to show."""
    span = scene.course.span
    before, after = slopes(scene.tracking.ball[:, 2].astype(np.float64), span)
    lifted = np.nan_to_num(after - before + GRAVITY * span / FRAME_RATE)
    return np.where(_is_high(scene), FLICK * np.maximum(lifted, 0.0), 0.0)


def _lands(scene: Scene) -> Flags:
    if not scene.tracking.measured_height:
        return np.zeros(len(scene.live), bool)
    height, span = scene.tracking.ball[:, 2].astype(np.float64), scene.course.span
    low = minimum_filter1d(np.nan_to_num(height, nan=np.inf), 3) < BOUNCE_BELOW
    return low & (slopes(height, span)[0] < -FALLING)


def _stays(scene: Scene, settings: Settings) -> Floats:
    """Line 14: the weight of each frame at which the ball comes to a player and stays by him,
    and of that at which it leaves."""
    weights, grace = np.zeros(len(scene.live)), frames_in(settings.grace_period)
    near = (scene.gaps < settings.vicinity) & scene.live[:, None]
    for player in np.flatnonzero(near.any(axis=0)):
        for start, stop in runs_of(near[:, player]):
            if stop - start > grace:
                weights[start + scene.gaps[start : start + grace, player].argmin()] = STAY_WEIGHT
                leaves = max(start, stop - frames_in(LEAVES_S))
                weights[leaves + scene.course.jolt[leaves:stop].argmax()] = STAY_WEIGHT
    return weights


def _reach_costs(scene: Scene, frames: Wholes, settings: Settings) -> Floats:
    """(frames, cast): how hard it is to believe that he played the ball from where he was."""
    slack = scene.course.span // 2
    around = np.clip(frames[:, None] + np.arange(-slack, slack + 1), 0, len(scene.live) - 1)
    gaps = (scene.gaps[around].min(axis=1) + scene.gaps[frames]) / 2
    costs = AT_VICINITY * (gaps.astype(np.float64) / settings.vicinity) ** DISTANCE_POWER
    if scene.tracking.measured_height:
        reach = [HANDS_HIGH if player.goalkeeper else HEAD_HIGH for player in scene.tracking.cast]
        above = scene.tracking.ball[around, 2].min(axis=1)[:, None] - np.array(reach)
        costs += OVERHEAD * np.fmax(above, 0.0)
    return costs


def _backward_costs(scene: Scene, frames: Wholes) -> Floats:
    """(frames, cast): of two who go for a ball, he is likelier to have won it whose way it goes."""
    attacks = scene.tracking.home_attacks
    onward = np.nan_to_num(scene.course.after[frames, 0]) * (
        1 if attacks is None else attacks[frames]
    )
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
