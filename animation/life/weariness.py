"""Players at a dead ball: blown after hard running, or just waiting with hands on hips."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from animation.arrays import Flags
from animation.clips import key
from animation.life.arms import ON_THE_HIP, placed
from animation.life.gesture import STANDING, WALKING, beats, gesture, posture
from animation.life.occasion import dice
from animation.life.timing import Leeway, Showing, kept_up
from animation.vectors import lerp
from sim_core.recording.frames import FRAME_RATE, Stance

EFFORT_FRAMES = 5 * FRAME_RATE  # before the whistle, over which his running counts
SPENT = 1.15  # times the pace that leaves him blown: he doubles over
WEAR = 0.12  # the share by which that pace falls, from the first period to the last
GAP_S = 1.8  # he has recovered, and settled into what follows, before his effort is forgotten
MOOD_FRAMES = 13 * FRAME_RATE  # how long he waits in one way before he thinks again
SOONEST_S = 0.2  # after he has cause, before the quickest takes up a posture
NOTICE_FRAMES = 7  # he stops panting so long before he is needed
ON_HIPS = (0.3, 0.55)  # the share of those moods, in the first period and the last

# fmt: off
HANDS_ON_HIPS = posture("hands on hips", key(both=ON_THE_HIP, chest_pitch=-2), STANDING)
HANDS_ON_KNEES = posture("hands on knees", key(
    hips_x=0, hips_y=-0.2, hips_z=-0.13, hips_pitch=48, chest_pitch=68, hips_roll=0, chest_roll=0,
    nod=42,
    both=placed((0.17, 0.47, 1.25), (1.0, -0.3, -0.5), (-0.3, -0.6, -0.8), curl=35, flex=-35),
), STANDING, additive=False)
SLUMPED = posture("slumped walk", key(chest_pitch=11, hips_pitch=3, hips_z=-0.015, nod=24), WALKING)
_BREATHS = beats(key(chest_pitch=0, nod=0), key(chest_pitch=-4.5, nod=-4), 2, 1.1)
_HEAVING = gesture("heaving chest", _BREATHS, WALKING)
HEAVING = replace(_HEAVING, shot=replace(_HEAVING.shot, fade_in=0.05, fade_out=0.05))
# fmt: on
WEARINESS = (HANDS_ON_HIPS, HANDS_ON_KNEES, SLUMPED, HEAVING)


def weariness(leeway: Leeway, hard_pace: float, engrossed: Flags) -> Iterator[Showing]:
    """`hard_pace` in m/s leaves a fresh man blown."""
    setting, header = leeway.setting, leeway.setting.recording.header
    dead = setting.frames.match["live"] == 0
    idle = dead & ~engrossed & (setting.frames.bodies["stance"][:, leeway.body] == Stance.FREE)
    late = min((setting.period - 1) / max(header.periods - 1, 1), 1.0)
    slow, early, mood, _ = dice(header.seed, leeway.body)
    blown, spent = np.zeros((2, len(dead)), bool)
    breaths: list[Showing] = []
    for whistle, recovered, pace in _efforts(leeway, dead, early):
        effort = pace / (hard_pace * (1.0 - WEAR * late))
        if effort > 1.0:
            blown[whistle:recovered] = True
            spent[whistle:recovered] |= effort > SPENT
            breaths += _panting(leeway, whistle + int(slow * FRAME_RATE), recovered, dead)
    standing = leeway.speed <= STANDING
    if blown.any():
        yield from kept_up(SLUMPED, idle & blown & ~standing, SOONEST_S + slow, leeway)
        yield from kept_up(HANDS_ON_KNEES, idle & spent, SOONEST_S + 0.5 * slow, leeway)
    if (idle & standing).any():
        waiting = _in_the_mood(leeway, mood, lerp(*ON_HIPS, late))
        resting = idle & (blown | waiting) & ~spent
        yield from kept_up(HANDS_ON_HIPS, resting, SOONEST_S + slow, leeway)
    yield from breaths  # last, since a posture may replace the trunk's pose


def _efforts(leeway: Leeway, dead: Flags, early: float) -> Iterator[tuple[int, int, float]]:
    """The frame of each whistle, that by which he has recovered, and his pace before it."""
    for whistle in (np.flatnonzero(dead[1:] & ~dead[:-1]) + 1).tolist():
        first = whistle - EFFORT_FRAMES
        recovered = leeway.setting.forgotten_at(first) - int((GAP_S + early) * FRAME_RATE)
        if first > 0 and recovered > whistle:
            yield whistle, recovered, float(np.sqrt(np.mean(leeway.speed[first:whistle] ** 2)))


def _panting(leeway: Leeway, first: int, stop: int, dead: Flags) -> Iterator[Showing]:
    frames, time_of = round(HEAVING.lasts * FRAME_RATE), leeway.setting.time_of
    hindered = leeway.busy | ~dead
    for frame in range(first, min(stop - frames, len(dead)), frames):
        showing = Showing(HEAVING, leeway.side, time_of(frame), time_of(frame + frames))
        needed = np.flatnonzero(hindered[frame : frame + frames])
        if len(needed):
            showing = showing._replace(given_up=time_of(frame + needed[0] - NOTICE_FRAMES))
        yield showing


def _in_the_mood(leeway: Leeway, offset: float, share: float) -> Flags:
    frames = np.arange(len(leeway.busy)) + leeway.setting.first + int(offset * MOOD_FRAMES)
    moods, seed = frames // MOOD_FRAMES, leeway.setting.recording.header.seed
    liked = [dice(seed, leeway.body, mood)[0] < share for mood in range(moods[0], moods[-1] + 1)]
    return np.array(liked)[moods - moods[0]]
