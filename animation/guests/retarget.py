"""Our poses on a guest's skeleton. His bones turn as ours do, and then two-bone IK puts his feet
on our footprints and his palms on the ball."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from animation.arrays import Floats, ease
from animation.guests.build import BONE, BONES, DRIVERS, TIP_OF, Build, hinge_of, ours, pair
from animation.guests.bulk import Bulk
from animation.guests.naming import SIDES
from animation.guests.turns import X, Z, across, cross, dot, frame, size, turned, unit
from animation.skeleton import HEEL, INDEX, PALM, PALM_DEPTH, PALM_NORMAL, REST, TOE_TIP

ON_THE_BALL, OFF_THE_BALL = 0.04, 0.3  # m from our palm to its surface
SHOULDER_GIVE = 0.06  # m that a shoulder follows a hand that falls short
STRAIGHTEST = 0.998  # of a limb's length
MOST_SINK = 0.15  # of the hips' height
LONG_FOOT = 0.2  # m from ankle to toes: any more goes ahead of our footprint
CLEARING_ROUNDS = 4
WIDER_STANCE = 0.7  # the share of his hips' extra width that his feet take

_MIRRORED = np.array([(1, 1, 1), (-1, 1, 1)])
_PALMS = (np.array(PALM) + PALM_DEPTH * np.array(PALM_NORMAL)) * _MIRRORED
_OUR_SOLES = (np.array([HEEL, TOE_TIP]) - ours("toes.R"))[None]
_HEAD, _CHEST = BONE["head"], BONE["chest"]
_ARMS, _HANDS, _WRISTS = pair("upper_arm"), pair("hand"), pair("wrist")
_THIGHS, _FEET, _TOES = pair("thigh"), pair("foot"), pair("toes")
_OUR_FINGERS = [INDEX["fingers" + side] for side in SIDES]
_UPPER, _LOWER, _ENDS = _ARMS + _THIGHS, pair("forearm") + pair("shin"), _HANDS + _FEET
_HINGES = np.array([hinge_of(BONES[bone]) for bone in _UPPER])
_FROM_LIMB_AXES = [
    frame(np.array([ours(TIP_OF[BONES[b]]) - ours(BONES[b]) for b in bones]), _HINGES).mT
    for bones in (_UPPER, _LOWER)
]


class Posed(NamedTuple):
    """Our skeleton, in the field."""

    turns: Floats  # (cast, joints, 3, 3)
    places: Floats  # (cast, joints, 3)
    scales: Floats  # (cast, 1, 1)


def unpacked(skinning: NDArray[np.float32]) -> Posed:
    linear = skinning[..., :3].astype(float)
    scales = size(linear[:, 0, :, 0])[:, None, None]
    return Posed(linear / scales[..., None], turned(linear, REST) + skinning[..., 3], scales)


def retarget(
    build: Build, guide: Posed, full_size: Posed, ball: Floats, ball_radius: float
) -> Floats:
    body = _Body(build, guide, full_size.scales)
    ankles = body.ankles()
    body.stand_over(ankles)
    body.bend_limbs(np.concatenate([body.wrists(full_size, ball, ball_radius), ankles], axis=1))
    body.curl_fingers()
    placed = np.concatenate([body.turns * full_size.scales[..., None], body.places[..., None]], -1)
    bones, from_rest = build.from_rest
    # One product for each bone, of the whole cast's rows, is far quicker than one for each matrix.
    rows = placed.swapaxes(0, 1)[bones].reshape(len(bones), -1, 4)
    return (rows @ from_rest).reshape(len(bones), -1, 3, 4).swapaxes(0, 1)


class _Body:
    """The whole cast's bones, on their way from the guide's pose to their own."""

    def __init__(self, build: Build, guide: Posed, scales: Floats) -> None:
        self._build, self._guide, self._scales = build, guide, scales
        self._offsets = build.offsets * scales
        self.turns = np.empty((len(scales), len(build.at), 3, 3))
        self.turns[:, : len(BONES)] = guide.turns[:, DRIVERS]
        self.places = np.zeros((len(scales), len(build.at), 3))
        parents = list(build.parents[: len(BONES)])
        steps = turned(self.turns[:, parents], self._offsets[:, : len(BONES)])
        for bone in range(1, len(BONES)):
            self.places[:, bone] = self.places[:, parents[bone]] + steps[:, bone]

    def ankles(self) -> Floats:
        """The ball of his foot goes where ours is, and it clears the floor by as much."""
        build, guide, scales = self._build, self._guide, self._scales
        feet, toes = self.turns[:, _FEET], self.turns[:, _TOES]
        half_width = (build.at[_THIGHS[0], 0] - build.at[_THIGHS[1], 0]) / 2
        wider = np.maximum(half_width * scales - ours("thigh.R")[0] * guide.scales, 0.0)
        higher = -build.soles[:, 0, 2:] * scales - ours("toes.R")[2] * guide.scales
        joints = guide.places[:, DRIVERS[_TOES]] + toes[..., 2] * higher
        joints += toes[..., 0] * WIDER_STANCE * wider * (_MIRRORED @ X)[:, None]
        longer = np.maximum(self._offsets[:, _TOES, 1:2] - LONG_FOOT * scales, 0.0)
        joints += toes[..., 1] * longer
        clearance = guide.places[:, DRIVERS[_TOES], 2] - self._depths(_OUR_SOLES, guide.scales)
        lowest = np.maximum(clearance, 0.0) + self._depths(build.soles, scales)
        joints[..., 2] = np.maximum(joints[..., 2], lowest)
        return joints - turned(feet, self._offsets[:, _TOES])

    def _depths(self, soles: Floats, scales: Floats) -> Floats:
        """How far the lowest of heel, ball and tip is below the toes' joint."""
        feet, toes = self.turns[:, _FEET, 2], self.turns[:, _TOES, 2]
        ends = np.minimum(dot(feet, soles[:, 0]), dot(toes, soles[:, 1]))
        return -np.minimum(ends, toes[..., 2] * soles[:, 1, 2]) * scales[..., 0]

    def stand_over(self, ankles: Floats) -> None:
        """His hips go over ours, as high as his legs allow, and his trunk clears the floor."""
        build, guide, scales = self._build, self._guide, self._scales[:, 0]
        taller = build.hip_height * scales - ours("thigh.R")[2] * guide.scales[:, 0]
        upright = np.maximum(self.turns[:, 0, 2, 2:], 0.0)
        shift = (guide.places[:, DRIVERS[_THIGHS]] - self.places[:, _THIGHS]).mean(axis=1)
        self.places += (shift + taller * upright * Z)[:, None]
        legs = self.places[:, _THIGHS] - ankles
        longest = STRAIGHTEST * (size(self._offsets[:, _LOWER[2:]]) + size(self._offsets[:, _FEET]))
        too_high = legs[..., 2] - np.sqrt(np.maximum(longest**2 - size(legs[..., :2]) ** 2, 0.0))
        planted = ease(guide.places[:, DRIVERS[_TOES], 2] / guide.scales[:, 0], 0.25, 0.08)
        sink = np.clip((too_high * planted).max(axis=1), 0.0, MOST_SINK * build.hip_height)
        skull = self.bulk().skulls[:, 0, 2] - build.skull_radius * scales[:, 0]
        trunk = self.places[:, [0, _CHEST], 2].min(axis=1) - 0.7 * build.girth * scales[:, 0]
        self.places[..., 2] -= np.minimum(sink, np.minimum(skull, trunk))[:, None]

    def wrists(self, full_size: Posed, ball: Floats, ball_radius: float) -> Floats:
        """A hand swings from his own shoulder, until our athlete's comes near the ball."""
        scales, hands = self._scales, full_size.turns[:, DRIVERS[_HANDS]]
        palms = turned(hands, (_PALMS - REST[DRIVERS[_HANDS]]) * scales)
        palms += full_size.places[:, DRIVERS[_HANDS]]
        grip = ease(size(palms - ball) - ball_radius, OFF_THE_BALL, ON_THE_BALL)[..., None]
        bulk = self.bulk()
        palms += bulk.shown_ball(ball, ball_radius) - ball
        free = self.places[:, _HANDS] + bulk.pushes(self.places[:, _HANDS])
        wanted = free + grip * (palms - turned(hands, self._build.palms * scales) - free)
        line = wanted - self.places[:, _ARMS]
        arm = size(self._offsets[:, _LOWER[:2]]) + size(self._offsets[:, _HANDS])
        short = np.clip(size(line) - STRAIGHTEST * arm, 0.0, SHOULDER_GIVE)[..., None]
        self.places[:, _ARMS] += grip * short * unit(line)
        self.places[:, pair("clavicle")] += 0.5 * grip * short * unit(line)
        # A hand that cannot get there keeps its own angle to the forearm.
        there = grip * ease(size(line) - arm, 0.3, SHOULDER_GIVE)[..., None]
        mixed = self.turns[:, _HANDS] + there[..., None] * (hands - self.turns[:, _HANDS])
        self.turns[:, _HANDS] = frame(mixed[..., 0], mixed[..., 1])
        return self._round_his_head(wanted, arm[..., None]) if bulk.is_large else wanted

    def _round_his_head(self, wrists: Floats, arms: Floats) -> Floats:
        """An arm that is too short to get past his head goes up beside his cheek."""
        bulk, shoulders = self.bulk(), self.places[:, _ARMS]
        for _ in range(CLEARING_ROUNDS):
            line = wrists - shoulders
            wrists = shoulders + np.minimum(size(line)[..., None], arms) * unit(line)
            wrists = wrists + bulk.pushes(wrists)
        return wrists

    def bend_limbs(self, ends: Floats) -> None:
        """`ends` is where the wrists and the ankles should be."""
        roots = self.places[:, _UPPER]
        upper, lower = size(self._offsets[:, _LOWER]), size(self._offsets[:, _ENDS])
        line, whole = unit(ends - roots), upper + lower
        span = np.clip(size(ends - roots), abs(upper - lower) + 0.05 * whole, whole)
        hinges = across(turned(self.turns[:, _UPPER], _HINGES), line)
        along = (span**2 + upper**2 - lower**2) / (2 * span)
        aside = np.sqrt(np.maximum(upper**2 - along**2, 0.0))
        middles = roots + along[..., None] * line + aside[..., None] * cross(line, hinges)
        ends = roots + span[..., None] * line
        twist = self.turns[:, _LOWER[:2]].mT @ self.turns[:, _WRISTS]
        self.turns[:, _UPPER] = frame(middles - roots, hinges) @ _FROM_LIMB_AXES[0]
        self.turns[:, _LOWER] = frame(ends - middles, hinges) @ _FROM_LIMB_AXES[1]
        self.turns[:, _WRISTS] = self.turns[:, _LOWER[:2]] @ twist
        self.places[:, _LOWER], self.places[:, _ENDS] = middles, ends
        self.places[:, _WRISTS] = ends[:, :2]
        self.places[:, _TOES] = ends[:, 2:] + turned(self.turns[:, _FEET], self._offsets[:, _TOES])

    def curl_fingers(self) -> None:
        """Every phalanx bends as our knuckles do."""
        turns = self._guide.turns
        curls = turns[:, DRIVERS[_HANDS]].mT @ turns[:, _OUR_FINGERS]
        for bones, parents, sides in self._build.phalanges:
            above = self.turns[:, parents]
            self.turns[:, bones] = above @ curls[:, sides]
            self.places[:, bones] = self.places[:, parents] + turned(above, self._offsets[:, bones])

    def bulk(self) -> Bulk:
        places, scales = self.places[:, :, None], self._scales
        skulls = places[:, _HEAD] + turned(self.turns[:, _HEAD, None], self._build.skull * scales)
        return Bulk(self._build, places[:, 0], places[:, _CHEST], skulls, scales)
