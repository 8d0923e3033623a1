"""What a straight walk or run does in each frame, in the terms of a Pose. Metres and degrees."""

from typing import NamedTuple

import numpy as np
from scipy.signal import butter, filtfilt

from animation.arrays import Floats
from animation.bvh import Capture

UNIT = 0.056444  # m, in CMU's files, which have y up
CUT_OFF_HZ = 10.0
SETTLING_FRAMES = 3  # the first is a T-pose


class Signals(NamedTuple):
    """Of one side, mirrored if that is the left."""

    rate: float  # frames a second
    leg: float  # from hip to ankle
    curves: dict[str, Floats]


def signals_of(capture: Capture, side: str) -> Signals:
    """`side` is "Right" or "Left"."""
    other, points = "Left" if side == "Right" else "Right", _along_his_way(capture, side)

    def at(name: str) -> Floats:
        return points[:, capture.index(name)]

    hip, knee, ankle = (at(side + name) for name in ("UpLeg", "Leg", "Foot"))
    ball, tip, rate = at(f"{side}ToeBase"), at(f"{side}ToeBase end"), 1 / capture.frame_time
    middle, thigh = (hip + at(f"{other}UpLeg")) / 2, _forward_of_down(knee - hip)
    speeds = [np.linalg.norm(np.gradient(p, axis=0), axis=1) * rate for p in (ankle, ball, tip)]
    curves = {
        **dict(zip(("hips_x", "hips_y", "hips_z"), middle.T, strict=True)),
        **_girdle("hips", hip - at(f"{other}UpLeg")),
        **_girdle("chest", at(f"{side}Arm") - at(f"{other}Arm")),
        "thigh": thigh,
        "knee": thigh - _forward_of_down(ankle - knee),
        "foot": -_forward_of_down(ball - ankle),
        "ankle_ahead": (ankle - middle)[:, 1],
        "ball_ahead": (ball - middle)[:, 1],
        "foot_speed": np.min(speeds, axis=0),
    }
    curves |= _arm([at(side + name) for name in ("Arm", "ForeArm", "Hand")], curves["chest_turn"])
    bones = np.linalg.norm(knee - hip, axis=1) + np.linalg.norm(ankle - knee, axis=1)
    return Signals(rate, float(bones.mean()), curves)


def _along_his_way(capture: Capture, side: str) -> Floats:
    """Smoothed places of the joints: x out to that side, y the way that he goes, and z up."""
    points = capture.positions[SETTLING_FRAMES:] * UNIT
    points = filtfilt(*butter(2, 2 * CUT_OFF_HZ * capture.frame_time), points, axis=0)
    ahead, up = (points[-1, 0] - points[0, 0]) * (1, 0, 1), np.array([0.0, 1.0, 0.0])
    ahead /= np.linalg.norm(ahead)
    return points @ np.transpose([np.cross(ahead, up) * (1 if side == "Right" else -1), ahead, up])


def _forward_of_down(bone: Floats) -> Floats:
    return np.degrees(np.unwrap(np.arctan2(bone[:, 1], -bone[:, 2])))


def _girdle(name: str, across: Floats) -> dict[str, Floats]:
    turn, roll = np.degrees(np.arctan2([across[:, 1], -across[:, 2]], across[:, 0]))
    return {f"{name}_turn": turn, f"{name}_roll": roll}


def _arm(joints: list[Floats], chest_turn: Floats) -> dict[str, Floats]:
    """From a chest that is turned but upright."""
    shoulder, elbow, wrist = joints
    upper, fore, line = elbow - shoulder, wrist - elbow, wrist - shoulder
    level = (line[:, 0] + 1j * line[:, 1]) * np.exp(-1j * np.radians(chest_turn))
    aside = np.hypot(level.real, line[:, 2])
    angle = np.degrees(np.arctan2(aside, level.imag))
    bend = np.arctan2(np.linalg.norm(np.cross(upper, fore), axis=1), (upper * fore).sum(axis=1))
    up, out = angle * line[:, 2] / aside, angle * level.real / aside
    return {"arm_up": up, "arm_out": out, "elbow": np.degrees(bend)}
