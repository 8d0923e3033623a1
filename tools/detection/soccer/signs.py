"""The signs that somebody has touched the ball: Khaustov's algorithm 2.

He asks three things of a ball in a player's vicinity: has its speed changed, has its direction,
or is it still there after a grace period? Here each yes has a weight, roughly in log-odds.
"""

import numpy as np
from scipy.ndimage import maximum_filter1d, minimum_filter1d

from sim_core.physics.constants import GRAVITY
from sim_core.recording.frames import FRAME_RATE
from tools.detection.soccer.course import FAINTEST_JOLT, norm, slopes
from tools.detection.soccer.scene import Scene
from tools.detection.soccer.settings import Settings
from tools.importing.tracking import Flags, Floats, frames_in
from tools.runs import runs_of

JOLT_WEIGHT = 4.0  # for each factor of e by which a jolt is above the noise
HEAVIEST = 12.0
SLIGHT = 0.3  # a factor on the weight of a jolt that passes neither of Khaustov's tests
STAY_WEIGHT, RESTART_WEIGHT = 5.0, 25.0
NOISE_GROWS = 0.08  # by this share of the ball's speed
BOUNCE_BELOW, FALLING, BOUNCE_KEEPS = 0.4, 1.5, 0.45  # m, m/s, and the least share of its speed
HIGH, CLEAR_FLICK = 1.3, 2.0  # m, and times the noise
LEAVES_S = 0.5  # a ball that leaves his vicinity was struck no longer ago


def signs_of(scene: Scene, settings: Settings) -> Floats:
    """(frames,) weights, of which most are 0."""
    weights = np.maximum(_course_changes(scene, settings), _stays(scene, settings))
    for play in scene.plays:
        # Many a source freezes or moves the ball as it goes dead, which is no touch.
        weights[max(play.stop - scene.course.span, play.start) : play.stop] = 0.0
        if play.resumes:
            weights[play.start] = RESTART_WEIGHT
    return weights


def _course_changes(scene: Scene, settings: Settings) -> Floats:
    """Lines 5 to 13: the frames at which the speed or the direction changes."""
    before, after, jolt, span, noise = scene.course
    came, went, (flicks, lands) = norm(before), norm(after), _ups_and_downs(scene)
    jolt = np.hypot(jolt, flicks)
    peaks = jolt >= maximum_filter1d(jolt, 2 * (span // 2) + 1)
    speed_changed = np.maximum(came, went) > settings.min_speed_change * np.minimum(came, went)
    turned = (before * after).sum(axis=1) < came * went * np.cos(np.radians(settings.min_turn))
    bounced = lands & ~turned & (went < came) & (went > BOUNCE_KEEPS * came)
    floor = np.hypot(noise, NOISE_GROWS * np.nan_to_num(np.minimum(came, went)))
    weights = np.minimum(JOLT_WEIGHT * np.log(np.maximum(jolt / floor, 1.0)), HEAVIEST)
    significant = speed_changed | turned | (flicks > CLEAR_FLICK * noise)
    return np.where(peaks & ~bounced, np.where(significant, weights, SLIGHT * weights), 0.0)


def _ups_and_downs(scene: Scene) -> tuple[Floats, Flags]:
    """The m/s by which a high ball is lifted, as by a glancing header, and where one lands."""
    height, span = scene.tracking.ball[:, 2].astype(np.float64), scene.course.span
    if not scene.tracking.measured_height:
        return np.zeros(len(height)), np.zeros(len(height), bool)
    before, after = slopes(height, span)
    lifted = np.fmax(after - before + GRAVITY * span / FRAME_RATE, 0.0)
    low = minimum_filter1d(np.nan_to_num(height, nan=np.inf), 3) < BOUNCE_BELOW
    return np.where(height > HIGH, lifted, 0.0), low & (before < -FALLING)


def _stays(scene: Scene, settings: Settings) -> Floats:
    """Line 14: the frames at which a ball that stays by a player comes to him, and leaves him."""
    weights, grace = np.zeros(len(scene.live)), frames_in(settings.grace_period)
    near = (scene.gaps < settings.vicinity) & scene.live[:, None]
    for player in np.flatnonzero(near.any(axis=0)):
        for start, stop in runs_of(near[:, player]):
            if stop - start > grace:
                leaves = max(start, stop - frames_in(LEAVES_S))
                weights[start + scene.gaps[start : start + grace, player].argmin()] = STAY_WEIGHT
                struck = leaves + scene.course.jolt[leaves:stop].argmax()
                if scene.course.jolt[struck] > FAINTEST_JOLT:
                    weights[struck] = STAY_WEIGHT
    return weights
