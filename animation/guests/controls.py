"""From a performer's joints to the channels of a Pose, in a clip's metres and degrees.

Only places are read, and no rotations, so the skeleton's zero pose does not matter. He faces +y.
"""

from collections.abc import Mapping

import numpy as np
import scipy

from animation.arrays import Floats, ease
from animation.clips import Key
from animation.guests.build import ours
from animation.guests.performance import Performance
from animation.guests.turns import X, Y, Z, across, cross, dot, size, turned, unit
from animation.pose import SIDE_NAMES

Channels = dict[str, Floats]  # by name, a value for each sample

SIDED = tuple(zip(SIDE_NAMES, (".R", ".L"), (np.ones(3), np.array([-1.0, 1.0, 1.0])), strict=True))
HIPS_PITCH, CHEST_PITCH = 0.85, 1.12  # of the line from hips to shoulders: the back curves
USUAL_SWIVEL = 18.0  # a straight arm shows none of its own


def keys_of(times: Floats, channels: Mapping[str, Floats]) -> dict[float, Key]:
    return {
        time: {name: float(values[index]) for name, values in channels.items()}
        for index, time in enumerate(times.tolist())
    }


def trunk_of(performance: Performance) -> Channels:
    hips, pelvis = performance.middle("thigh"), performance.at["pelvis"]
    seat = (hips + pelvis) / 2 if size(pelvis - hips).max() < 0.2 else hips  # or it is a root
    spine = performance.middle("upper_arm") - seat
    channels = {"hips_z": hips[:, 2] - ours("thigh.R")[2]}
    for part, joint, share in (("hips", "thigh", HIPS_PITCH), ("chest", "upper_arm", CHEST_PITCH)):
        right = unit(performance.across(joint))
        up = across(spine, right)
        axes = scipy.spatial.transform.Rotation.from_matrix(
            np.stack([right, cross(up, right), up], axis=-1)
        )
        turn, pitch, roll = np.degrees(axes.as_euler("ZXY", suppress_warnings=True)).T
        channels |= {f"{part}_turn": turn, f"{part}_pitch": -share * pitch, f"{part}_roll": roll}
    return channels


def axes_of(trunk: Channels, part: str) -> Floats:
    turn, pitch, roll = (trunk[f"{part}_{angle}"] for angle in ("turn", "pitch", "roll"))
    return scipy.spatial.transform.Rotation.from_euler(
        "ZXY", np.column_stack([turn, -pitch, roll]), True
    ).as_matrix()


def arms_of(performance: Performance, trunk: Channels) -> Channels:
    channels, chest = Channels(), axes_of(trunk, "chest").mT
    for name, side, mirror in SIDED:
        shoulder, elbow, wrist = (
            turned(chest, performance.at[joint + side]) * mirror
            for joint in ("upper_arm", "forearm", "hand")
        )
        line, bend = unit(wrist - shoulder), _angle(elbow - shoulder, wrist - elbow)
        away = _angle(line, Y) * unit(line * (X + Z)).T
        down, pole = _swung(-Z, Y, line), across(elbow - shoulder, line)
        swivel = np.degrees(np.arctan2(dot(pole, cross(down, line)), dot(pole, down)))
        swivel = USUAL_SWIVEL + ease(bend, 10, 35) * (np.clip(swivel, -60, 110) - USUAL_SWIVEL)
        own = {"arm_up": away[2], "arm_out": away[0], "elbow": bend, "swivel": swivel}
        channels |= {f"{name}.{channel}": values for channel, values in own.items()}
    return channels


def free_legs_of(performance: Performance, trunk: Channels) -> Channels:
    """For legs that leave their footprints."""
    channels, hips = Channels(), axes_of(trunk, "hips")
    under_him = performance.middle("thigh") * (X + Y)
    for name, side, mirror in SIDED:
        hip, knee, ankle = (performance.at[joint + side] for joint in ("thigh", "shin", "foot"))
        own = dict(
            zip(("ankle_x", "ankle_y", "ankle_z"), ((ankle - under_him) * mirror).T, strict=True)
        )
        leg, thigh = (turned(hips.mT, end - hip) * mirror for end in (ankle, knee))
        line = unit(leg)
        ahead, out = (dot(across(thigh, line), _swung(axis, -Z, line)) for axis in (Y, X))
        bent = ease(_angle(thigh, leg - thigh), 10, 35)
        own["knee_out"] = bent * np.clip(np.degrees(np.arctan2(out, ahead)), -45, 85)
        channels |= {f"{name}.{channel}": values for channel, values in own.items()}
    return channels


def foot_pitch(performance: Performance, side: str) -> Floats | None:
    """Toes down is positive, and it is 0 where the ankle is lowest. None if he has no toes."""
    if "toes" + side not in performance.at:
        return None
    ankle = performance.at["foot" + side]
    foot = performance.at["toes" + side] - ankle
    if not size(foot).min() > 0.01:
        return None
    ahead = unit(cross(Z, performance.across("thigh")))
    flat = ankle[:, 2] <= np.percentile(ankle[:, 2], 10)
    pitch = np.degrees(np.arctan2(-foot[:, 2], dot(foot, ahead)))
    return (pitch - np.median(pitch[flat]) + 120.0) % 360.0 - 120.0


def _angle(a: Floats, b: Floats) -> Floats:
    return np.degrees(np.arctan2(size(cross(a, b)), dot(a, b)))


def _swung(a: Floats, start: Floats, ends: Floats) -> Floats:
    """As `animation.vectors.swung`, for many ends."""
    axis, cosine = cross(start, ends), dot(start, ends)[:, None]
    return cross(axis, a) + a * cosine + axis * dot(axis, a)[:, None] / (1.0 + cosine + 1e-9)
