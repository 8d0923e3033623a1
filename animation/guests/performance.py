"""A user's motion capture in our axes, on legs as long as ours, whatever its units were."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import scipy

from animation.arrays import Floats
from animation.bvh import END, Capture, read_bvh
from animation.guests.build import TIP_OF, ours
from animation.guests.naming import SIDES, Tree, find_roles
from animation.guests.turns import Z, cross, dot, frame, nearest_axis, size, unit
from sim_core.errors import InputError

RATE = 120.0  # samples a second
SHORTEST_S, LONGEST_S = 0.2, 120.0
SMOOTHING_S = 0.01
LEG = float(sum(size(ours(TIP_OF[bone]) - ours(bone)) for bone in ("thigh.R", "shin.R")))
_OTHER_SIDE = {".R": ".L", ".L": ".R"}


class Source(NamedTuple):
    """Times are seconds in the file."""

    path: Path
    joints: Mapping[str, str] | None = None
    contact: float | None = None
    start: float | None = None
    stop: float | None = None


@dataclass(frozen=True)
class Performance:
    path: Path
    times: Floats  # s in the file, at RATE
    at: Mapping[str, Floats]  # by role, (samples, 3) in metres, with the floor at z = 0

    def middle(self, name: str) -> Floats:
        return (self.at[name + ".R"] + self.at[name + ".L"]) / 2

    def across(self, name: str) -> Floats:
        return self.at[name + ".R"] - self.at[name + ".L"]

    def mirrored(self) -> "Performance":
        swapped = {role[:-2] + _OTHER_SIDE.get(role[-2:], role[-2:]): role for role in self.at}
        return replace(self, at={new: self.at[old] * (-1, 1, 1) for new, old in swapped.items()})

    def turned_to(self, ahead: Floats) -> "Performance":
        """With that level direction along +y."""
        axes = frame(cross(ahead, Z), ahead * (1, 1, 0))
        return replace(self, at={role: places @ axes for role, places in self.at.items()})

    def facing(self, samples: slice = slice(None)) -> Floats:
        return unit(cross(Z, (self.across("thigh") + self.across("upper_arm"))[samples].mean(0)))

    def error(self, problem: str, mend: str) -> InputError:
        return InputError(f"{self.path}: {problem}. {mend}")


def performance_of(source: Source) -> Performance:
    capture = read_bvh(source.path)
    joints = [joint for joint, name in enumerate(capture.names) if not name.endswith(END)]
    tree = Tree(source.path, capture.names, capture.parents)
    roles = find_roles(tree, source.joints or {}, joints)
    for side in SIDES:
        if "toes" + side not in roles and roles["foot" + side] in capture.parents:
            roles["toes" + side] = capture.parents.index(roles["foot" + side])
    frames = _frames_asked_for(capture, source)
    recorded = frames * capture.frame_time
    times = np.arange(recorded[0], recorded[-1] + 1e-9, 1 / RATE)
    places = scipy.interpolate.CubicSpline(
        recorded, capture.positions[frames][:, list(roles.values())]
    )(times)
    places = scipy.ndimage.gaussian_filter1d(places, SMOOTHING_S * RATE, axis=0, mode="nearest")
    at = dict(zip(roles, places.swapaxes(0, 1), strict=True))
    return _stood_up(Performance(source.path, times, at))


def _frames_asked_for(capture: Capture, source: Source) -> np.ndarray:
    frames = np.arange(len(capture.positions))
    moved = size(np.diff(capture.positions[:3], axis=0)).max(axis=1)
    if len(moved) == 2 and moved[0] > 5 * moved[1]:
        frames = frames[1:]  # a T-pose, which exporters put first
    times, end = frames * capture.frame_time, frames[-1] * capture.frame_time
    stop = end if source.stop is None else source.stop
    frames = frames[(times >= (source.start or 0.0) - 1e-9) & (times <= stop + 1e-9)]
    seconds = max(len(frames) - 1, 0) * capture.frame_time
    if not SHORTEST_S <= seconds <= LONGEST_S:
        raise InputError(
            f"{source.path}: {seconds:.2f} s of its {end:.2f} s of motion are in use. A clip needs "
            f"{SHORTEST_S:g} to {LONGEST_S:g} s: export that much, or choose it with `from` and "
            "`until` in a mapping file."
        )
    return frames


def _stood_up(raw: Performance) -> Performance:
    bones = {
        bone: float(np.median(size(raw.at[tip] - raw.at[bone]))) for bone, tip in TIP_OF.items()
    }
    bones["the hips"] = float(np.median(size(raw.across("thigh"))))
    bones["the shoulders"] = float(np.median(size(raw.across("upper_arm"))))
    if not min(bones.values()) > 0.01 * max(bones.values()):
        mend = "Check the OFFSET lines, or choose other joints in a mapping file."
        raise raw.error(f"there is no length to {min(bones, key=bones.__getitem__)}", mend)
    tall = raw.at["head"] - raw.middle("foot")
    up = nearest_axis(tall[0] + tall.mean(axis=0))  # even a fall starts on its feet
    axes = frame(up, np.roll(up, 1))[:, [1, 2, 0]] * LEG / (bones["thigh.R"] + bones["shin.R"])
    ankles = np.minimum(*(raw.at["foot" + side] @ axes[:, 2] for side in SIDES))
    floor = np.percentile(ankles, 5) - ours("foot.R")[2]
    stood = replace(raw, at={role: at @ axes - floor * Z for role, at in raw.at.items()})
    legs = stood.middle("foot") - stood.middle("thigh")
    knees = stood.middle("shin") - stood.middle("thigh") - legs / 2
    if dot(knees, unit(cross(stood.across("thigh"), legs))).mean() < -0.03:
        mend = "Export it with right-handed axes, or swap the joints in a mapping file."
        raise raw.error("the knees bend backwards, so left and right seem to be swapped", mend)
    return stood
