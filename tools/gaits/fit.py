"""The mean of some strides, as the fields of a Gait: for our legs, at the same Froude number."""

import math
from typing import Any

import numpy as np

from animation.arrays import Floats
from animation.rig.leg_bones import ANKLE_HEIGHT, HIP_HEIGHT, SHIN_LENGTH, THIGH_LENGTH, ankle_of
from animation.waves import value_of
from tools.gaits.cycles import Cycle

LEG = THIGH_LENGTH + SHIN_LENGTH
SWING_KEYS = 13
FLAT = 0.35  # the share of its stance at which a foot is flat on the floor
_PHASES = np.arange(48) / 48
# The trunk does the same for either leg, or its mirror image: that leaves it half the harmonics.
_EVEN, _ODD, _ALL = (2, 4), (1, 3), (1, 2, 3)
# For each wave, the figure that scales it, and its harmonics. The first to name a figure sets it.
_WAVES = {
    "hips_x": ("sway", _ODD),
    "hips_z": ("bob", _EVEN),
    "chest_turn": ("twist", _ODD),
    "chest_roll": ("twist", _ODD),
    "hips_turn": ("twist", _ODD),
    "hips_roll": ("twist", _ODD),
    "arm_up": ("arm_swing", _ALL),
    "arm_out": ("arm_swing", _ALL),
    "elbow": ("elbow_swing", _ALL),
}


def fitted(cycles: list[Cycle]) -> dict[str, Any]:
    longer = LEG / np.mean([cycle.leg for cycle in cycles])
    seconds = np.mean([cycle.seconds for cycle in cycles]) * math.sqrt(longer)
    stride = np.mean([cycle.length for cycle in cycles]) * longer
    duty = float(np.mean([cycle.duty for cycle in cycles]))
    figures, waves = _waves(cycles, longer)
    swing = _swing(cycles)
    flat = [np.mean([c.at(n, np.array(FLAT * c.duty)) for c in cycles]) for n in ("thigh", "knee")]
    (ahead, below), phase = ankle_of(*np.radians(flat)), (FLAT - 0.5) * duty
    hips_z = ANKLE_HEIGHT - below - HIP_HEIGHT
    figures |= {
        "speed": stride / seconds,
        "cadence": 120 / seconds,
        "duty": duty,
        "crouch": figures["bob"] * value_of(waves["hips_z"], phase) - hips_z,
        "ahead": ahead + phase * stride,
        "push": swing["foot"][0],
        "strike": swing["foot"][-1],
        **{name: _mean_curve(cycles, name).mean() for name in ("arm_up", "arm_out", "elbow")},
    }
    return {
        "strides": len(cycles),
        "figures": {name: round(float(value), 3) for name, value in figures.items()},
        "waves": {name: np.round(wave, 3).tolist() for name, wave in waves.items()},
        "swing": {name: np.round(angles, 1).tolist() for name, angles in swing.items()},
    }


def _mean_curve(cycles: list[Cycle], name: str) -> Floats:
    """At _PHASES, which count from mid-stance."""
    return np.mean([c.at(name, (_PHASES + c.duty / 2) % 1.0) for c in cycles], axis=0)


def _waves(cycles: list[Cycle], longer: float) -> tuple[dict[str, float], dict[str, Any]]:
    figures: dict[str, float] = {}
    waves = {}
    for name, (figure, harmonics) in _WAVES.items():
        curve = _mean_curve(cycles, name) * (longer if name.endswith(("_x", "_z")) else 1.0)
        terms = np.fft.rfft(curve) * 2 / len(curve)
        wave = [(n, terms[n].real, -terms[n].imag) for n in harmonics]
        values = [value_of(wave, phase) for phase in _PHASES]
        # A bob is from top to bottom, and negative if he is lowest at mid-stance.
        size = math.copysign(np.ptp(values), values[0]) if figure == "bob" else np.ptp(values) / 2
        size = figures.setdefault(figure, size)
        waves[name] = [(n, cosine / size, sine / size) for n, cosine, sine in wave]
    return figures, waves


def _swing(cycles: list[Cycle]) -> dict[str, Floats]:
    swing = {
        name: np.mean([c.at(name, np.linspace(c.duty, 1.0, SWING_KEYS)) for c in cycles], axis=0)
        for name in ("thigh", "knee", "foot")
    }
    swing["foot"] -= np.mean([c.at("foot", np.array(FLAT * c.duty)) for c in cycles])
    return swing
