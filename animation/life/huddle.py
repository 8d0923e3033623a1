"""Team-mates who gather after a goal put their arms round each other."""

import numpy as np

from animation.arrays import Flags
from animation.circumstances import Setting
from animation.clips import key
from animation.life.arms import DOWN, placed
from animation.life.gesture import posture
from animation.life.occasion import occasions_of
from sim_core.recording.events import Kind

AFTER_GOAL_S = (4.0, 14.0)
ARMS_LENGTH = 1.15  # m between two men
_STILL = 1.0  # m/s

_ROUND_A_SHOULDER = placed((0.62, 0.36, 1.66), (0.8, -0.5, -0.3), DOWN, curl=30, flex=15)
EMBRACE = posture("embrace", key(both=_ROUND_A_SHOULDER, chest_pitch=14, nod=8), _STILL)


def huddled(setting: Setting) -> dict[int, Flags]:
    causes: dict[int, Flags] = {}
    cast, bodies = setting.recording.header.cast, setting.frames.bodies
    for goal in occasions_of(setting, [Kind.SCORE], setting.start - AFTER_GOAL_S[1]):
        frames = slice(*(max(setting.frame_at(goal.time + after), 0) for after in AFTER_GOAL_S))
        mates = [body for body, person in enumerate(cast) if person.team == goal.team]
        team = bodies[frames][:, mates]
        gaps = np.hypot(*(team[axis][:, :, None] - team[axis][:, None, :] for axis in "xy"))
        beside = (gaps < ARMS_LENGTH) & (team["present"][:, None, :] != 0)
        for body, joined in zip(mates, (beside.sum(axis=2) > 1).T, strict=True):
            causes.setdefault(body, np.zeros(len(bodies), bool))[frames] = joined
    return causes
