"""Walk and run cycles, made from the figures that a gait laboratory would give.

All cycles share one phase: the right foot is at mid-stance at 0 and the left at 0.5. `lift`,
`travel` and `heel` run on each foot's own clock: on the floor from 0 to 0.5, then in the air.
"""

from dataclasses import dataclass, field

import numpy as np

from animation.clips import Clip, Key, key, overlaid
from animation.swing import SHARES, Stride, Swing, path_of
from animation.waves import PLAIN, Waves, value_of

CADENCE_PER_RATE = 120  # steps a minute, at one cycle of two steps a second
_KEYS_A_CYCLE = 32


@dataclass(frozen=True)
class Gait:
    """For the rest skeleton, going forwards, backwards or to the right. Metres and degrees."""

    speed: float  # m/s
    cadence: float  # steps a minute
    duty: float  # the share of the cycle that a foot is on the floor
    crouch: float = 0.0
    bob: float = 0.0  # the hips' rise at mid-stance: positive in a walk, negative in a run
    sway: float = 0.0  # the hips' shift over the standing foot
    pitch: float = 2.0  # of the chest
    hips_turn: float = 0.0  # to the left of the facing
    twist: float = 0.0  # how far hips and chest swing against each other
    width: float = 0.13  # from the middle to each foot
    ahead: float = 0.0  # of the feet at mid-stance
    stagger: float = 0.0  # the left foot's lead over the right
    toe_out: float = 8.0
    lift: float = 0.05  # the top of the swing
    carry: float = 0.6  # the share of the lift that is left late in the swing
    lag: float = 0.0  # how far the swing hangs back at its middle, as a share of the step
    strike: float = 0.0  # the foot's pitch on landing: negative is heel first
    push: float = 0.0  # and on leaving the floor
    trail: float = 0.0  # and early in the swing
    arm_up: float = -85.0
    arm_out: float = 14.0
    arm_swing: float = 0.0
    elbow: float = 20.0
    elbow_swing: float = 0.0
    curl: float = 25.0
    waves: Waves = field(default_factory=lambda: PLAIN)  # the shapes that the figures scale
    swing: Swing | None = None  # the leg's angles, in place of `lift`, `carry`, `lag` and `trail`
    knee_lift: float = 1.0  # the share of those angles that he uses
    held: Key = field(default_factory=dict)  # channels that keep one value all the cycle
    cycle: Clip | None = None  # laid over the curves that the figures give, as a user's clip is

    @property
    def rate(self) -> float:
        """Cycles a second."""
        return self.cadence / CADENCE_PER_RATE


def cycle_of(gait: Gait) -> Clip:
    phases = [index / _KEYS_A_CYCLE for index in range(_KEYS_A_CYCLE + 1)]
    keys = {phase: _trunk(gait, phase) | _limbs(gait, phase) | gait.held for phase in phases}
    paths = [_swung(gait, gait.swing)] if gait.swing else [_foot_path(gait), _travel(gait)]
    for progress, foot in (item for path in (_stance(gait), *paths) for item in path.items()):
        keys[progress] = keys.get(progress, {}) | key(both=foot)
    return overlaid(Clip(keys), gait.cycle.keys) if gait.cycle else Clip(keys)


def _waves_at(gait: Gait, phase: float) -> Key:
    return {name: value_of(wave, phase) for name, wave in gait.waves.items()}


def _trunk(gait: Gait, phase: float) -> Key:
    wave = _waves_at(gait, phase)
    return key(
        hips_x=gait.sway * wave["hips_x"],
        hips_y=0.0 if gait.swing else -0.004 * gait.pitch,  # the seat balances the chest
        hips_z=-gait.crouch + gait.bob * wave["hips_z"],
        hips_turn=gait.hips_turn + gait.twist * wave["hips_turn"],
        hips_pitch=0.8 * gait.pitch,
        hips_roll=gait.twist * wave["hips_roll"],
        chest_turn=0.45 * gait.hips_turn + gait.twist * wave["chest_turn"],
        chest_pitch=gait.pitch,
        chest_roll=gait.twist * wave["chest_roll"],
        lean=0.0,
        bank=0.0,
    )


def _limbs(gait: Gait, phase: float) -> Key:
    sides = ((_waves_at(gait, phase), -gait.stagger), (_waves_at(gait, phase + 0.5), gait.stagger))
    right, left = (
        {
            "arm_up": gait.arm_up + gait.arm_swing * wave["arm_up"],
            "arm_out": gait.arm_out + gait.arm_swing * wave["arm_out"],
            "elbow": gait.elbow + gait.elbow_swing * wave["elbow"],
            "foot_y": gait.ahead + lead / 2,
        }
        for wave, lead in sides
    )
    both = {
        "swivel": 18.0,
        "twist": 10.0,
        "flex": 0.0,
        "curl": gait.curl,
        "palm": (-0.9, 0.2, 0.0),
        "point": (0.0, 0.7, 0.6),
        "foot_x": gait.width,
        "foot_turn": gait.toe_out,
        "air_y": -0.03,
        "air_z": 0.0,
        "ankle": (gait.width, -0.05, 0.2),
    }
    return key(both=both, right=right, left=left)


def _swung(gait: Gait, swing: Swing) -> dict[float, dict[str, float]]:
    phases = gait.duty / 2 + (1.0 - gait.duty) * SHARES
    hips_z = gait.bob * np.array([value_of(gait.waves["hips_z"], p) for p in phases]) - gait.crouch
    length = CADENCE_PER_RATE * gait.speed / gait.cadence
    stride = Stride(length, gait.duty, gait.ahead, hips_z, gait.push, gait.strike)
    path = path_of(swing, gait.knee_lift, stride)
    return {
        0.5 + share / 2: {name: curve[index] for name, curve in path.items()}
        for index, share in enumerate(SHARES.tolist())
    }


def _travel(gait: Gait) -> dict[float, dict[str, float]]:
    """The foot leaves and meets the floor at rest."""
    path = {}
    for index in range(_KEYS_A_CYCLE + 1):
        u = index / _KEYS_A_CYCLE
        behind = gait.lag * 16 * (u * (1 - u)) ** 2 * (0.4 + 1.2 * u)
        path[0.5 + u / 2] = {"travel": u * u * (3 - 2 * u) - behind}
    return path


def _stance(gait: Gait) -> dict[float, dict[str, float]]:
    return {
        0.0: {"lift": 0.0, "heel": gait.strike},
        0.1: {"heel": 0.0},
        0.25: {"heel": 0.0},
        0.4: {"heel": 0.3 * gait.push},
    }


def _foot_path(gait: Gait) -> dict[float, dict[str, float]]:
    return {
        0.5: {"lift": 0.0, "heel": gait.push},
        0.53: {"lift": max(0.02, 0.2 * gait.lift)},
        0.6: {"heel": gait.trail},
        0.66: {"lift": gait.lift},
        0.84: {"lift": gait.carry * gait.lift, "heel": 0.2 * gait.trail + 0.4 * gait.strike},
        0.96: {"lift": max(0.02, 0.12 * gait.lift)},
        1.0: {"lift": 0.0, "heel": gait.strike},
    }
