"""A performer's stride in place of one of our gaits."""

import math
from dataclasses import replace

import numpy as np

from animation.arrays import Floats, ease
from animation.clips import SAMPLES, Clip
from animation.gaits import CADENCE_PER_RATE, Gait
from animation.guests.build import ours
from animation.guests.catalogue import NamedGait
from animation.guests.controls import SIDED, Channels, arms_of, foot_pitch, keys_of, trunk_of
from animation.guests.cycle import Stance, Stride, at_phases, looped, stance_of, strides_of
from animation.guests.performance import LEG, Performance
from animation.guests.turns import X, Y, Z, cross, dot, size, unit
from animation.pose import SIDE_NAMES
from animation.rig.leg_bones import ankle_over
from animation.vectors import ZERO

# A BVH has no units, so the performer is taken for a man of 1.78 m. Longer legs swing slower.
SLOWER = math.sqrt(LEG / 0.84)
FURTHEST_RATIO = 1.7  # between his speed and the gait's
SEAM_PER_MISMATCH = 0.3  # m of seam that are as bad as a speed which is off by a factor of e
APART = 1.08  # the least ratio between the speeds of two neighbours in a blend space
CADENCE_POWER = 0.35  # of speed, where a gait is played faster than it was captured
CLEARANCE, CLEARED = 0.02, 0.06  # m at least, after that share of the swing
AT_REST = 0.1  # the share of the swing over which a foot gets under way, or comes to rest
NARROWEST = 0.06  # m from the middle to a foot: our athlete's thighs are thick
_PHASES = np.linspace(0.0, 1.0, SAMPLES)
_SWING = np.linspace(0.0, 1.0, SAMPLES // 2 + 1)
_HEADINGS = {"forward": Y, "right": X, "back": -Y}
_WAYS = {"forward": "forwards", "right": "sideways", "back": "backwards"}


def gait_from(performance: Performance, named: NamedGait) -> Gait:
    if named.direction not in _HEADINGS:
        return _standing(performance, named.gait)
    performance, stride = _best_stride(performance, named)
    speed, heading = float(size(stride.velocity)), _HEADINGS[named.direction]
    way = unit(stride.velocity)
    loop = looped(performance, stride).turned_to(way * heading[1] + cross(Z, way) * heading[0])
    stances = [stance_of(loop, side, speed * heading) for _, side, _ in SIDED]
    middles = [s.landing + s.duty / 2 - side / 2 for side, s in enumerate(stances)]
    start = np.angle(np.exp(1j * math.tau * np.array(middles)).sum()) / math.tau
    trunk = trunk_of(loop)
    trunk["hips_x"], trunk["hips_y"], _ = loop.middle("thigh").T
    trunk["hips_z"] -= np.mean([loop.at["foot" + s][:, 2].min() for _, s, _ in SIDED])
    trunk["hips_z"] += ours("foot.R")[2]
    body = {c: at_phases(v, start + _PHASES) for c, v in (trunk | arms_of(loop, trunk)).items()}
    feet = _feet(loop, stances, body["hips_turn"], speed * stride.period * heading)
    own = speed / SLOWER
    kept = min(max(own, named.slower * APART), named.faster / APART)
    kept = kept if named.slower < kept < named.faster else named.gait.speed
    return replace(
        named.gait,
        speed=kept,
        cadence=CADENCE_PER_RATE / (stride.period * SLOWER) * (kept / own) ** CADENCE_POWER,
        duty=float(np.mean([stance.duty for stance in stances])),
        cycle=Clip(keys_of(_PHASES, body | feet)),
    )


def _standing(performance: Performance, gait: Gait) -> Gait:
    facing = performance.turned_to(performance.facing())
    trunk = trunk_of(facing)
    pose = {name: float(np.median(v)) for name, v in (trunk | arms_of(facing, trunk)).items()}
    return replace(gait, cycle=Clip({0.0: pose}))


def _best_stride(performance: Performance, named: NamedGait) -> tuple[Performance, Stride]:
    """The steadiest, and the nearest to the gait's speed. Left is played as the mirror of right."""
    found = [(each, s) for each in (performance, performance.mirrored()) for s in strides_of(each)]
    if not found:
        mend = f"`{named.name}` needs three steps or more, at a steady pace and in a straight line."
        raise performance.error("has no whole stride", mend)
    found = [(each, stride) for each, stride in found if _goes(each, stride, named)]
    if not found:
        mend = "Replace another gait with it: `sideline animate SPORT --list-clips` names them."
        way = _WAYS[named.direction]
        raise performance.error(f"has no stride {way}, which `{named.name}` needs", mend)

    def mismatch(stride: Stride) -> float:
        return abs(math.log(size(stride.velocity) / SLOWER / named.gait.speed))

    best = min(found, key=lambda pair: pair[1].seam + SEAM_PER_MISMATCH * mismatch(pair[1]))
    if mismatch(best[1]) > math.log(FURTHEST_RATIO):
        speeds = f"{size(best[1].velocity) / SLOWER:.1f} m/s, and `{named.name}`"
        mend = "Replace a gait of about that speed: `sideline animate SPORT --list-clips` has them."
        raise performance.error(f"goes at {speeds} at {named.gait.speed:.1f} m/s", mend)
    return best


def _goes(performance: Performance, stride: Stride, named: NamedGait) -> bool:
    facing, way = performance.facing(slice(stride.first, stride.last)), unit(stride.velocity)
    bearing = math.degrees(math.atan2(dot(way, cross(facing, Z)), dot(way, facing)))
    # A quick sideways gait is a run with the hips open.
    wanted = {"forward": 0.0, "right": 90.0 + 0.7 * named.gait.hips_turn, "back": 180.0}
    return abs(math.remainder(bearing - wanted[named.direction], 360.0)) < 45.0


def _feet(loop: Performance, stances: list[Stance], hips_turn: Floats, stride: Floats) -> Channels:
    """Where each is put down, and the mean of their paths on a foot's own clock."""
    channels, paths = {}, []
    for index, ((name, side, mirror), stance) in enumerate(zip(SIDED, stances, strict=True)):
        lift_off = stance.landing + stance.duty
        phases = np.interp(_PHASES, (0, 0.5, 1), (stance.landing, lift_off, stance.landing + 1))
        pitch = foot_pitch(loop, side)
        heel = np.zeros(SAMPLES) if pitch is None else at_phases(pitch, phases)
        ankle = np.column_stack([at_phases(axis, phases) for axis in loop.at["foot" + side].T])
        spot = ankle - [ankle_over(ZERO, 0.0, angle) for angle in np.radians(heel).tolist()]
        flat = spot[SAMPLES // 4] + ankle_over(ZERO, 0.0, 0.0)
        turn = math.radians(hips_turn[index * (SAMPLES // 2)])
        x, y = np.array([[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]]) @ flat[:2]
        channels[f"{name}.foot_x"] = np.full(SAMPLES, max(x * mirror[0], NARROWEST))
        channels[f"{name}.foot_y"] = np.full(SAMPLES, y)
        path = _swing((spot + np.outer(phases, stride))[SAMPLES // 2 :], stride)
        paths.append(path if pitch is None else path | {"heel": heel})
    for channel in paths[0].keys() & paths[1].keys():
        mean = (paths[0][channel] + paths[1][channel]) / 2
        channels |= {f"{name}.{channel}": mean for name in SIDE_NAMES}
    return channels


def _swing(spot: Floats, stride: Floats) -> Channels:
    """From the foot's way over the ground. It leaves one print, and meets the next, at rest."""
    covered = dot(spot - spot[0], stride)
    travel = covered / max(covered[-1], 1e-6) * ease(_SWING, 0.0, AT_REST)
    travel = 1.0 - (1.0 - travel) * ease(_SWING, 1.0, 1.0 - AT_REST)
    lift = spot[:, 2] - spot[0, 2] * ease(_SWING, 0.4, 0.0) - spot[-1, 2] * ease(_SWING, 0.6, 1.0)
    lift = np.maximum(lift, CLEARANCE * np.minimum(np.minimum(_SWING, 1 - _SWING) / CLEARED, 1.0))
    planted = np.zeros(SAMPLES // 2)
    return {"travel": np.concatenate([planted, travel]), "lift": np.concatenate([planted, lift])}
