"""What can be measured on posed bodies, from their skinning matrices alone."""

import numpy as np

from animation import skeleton
from animation.animator import GRAPHS, Animator
from sim_core.basketball.court import BALL_RADIUS
from sim_core.recording.events import TOUCHES
from sim_core.recording.frames import FRAME_RATE, Hand
from sim_core.recording.moment import moment_at

RATE = 100
ON_THE_FLOOR = 0.004  # m
SIDES = {"R": Hand.RIGHT, "L": Hand.LEFT}
_PALM = np.add(skeleton.PALM, np.multiply(skeleton.PALM_NORMAL, skeleton.PALM_DEPTH))
_BALL_OF_FOOT = skeleton.REST[skeleton.INDEX["toes.R"]] * (1, 1, 0)
_SOLE = (("foot", skeleton.HEEL), ("toes", _BALL_OF_FOOT), ("toes", skeleton.TOE_TIP))


def skinned(matrices, name, side, point):
    """Where a point of the right side, or its twin on the left, is taken by that joint."""
    point = np.multiply(point, (1 if side == "R" else -1, 1, 1))
    return matrices[..., skeleton.INDEX[f"{name}.{side}"], :, :] @ np.append(point, 1.0)


def palm_gap(matrices, side, ball, radius=BALL_RADIUS):
    return np.linalg.norm(skinned(matrices, "hand", side, _PALM) - ball, axis=-1) - radius


def _sided(name, joint, start, end, radius):
    mirror = np.array([-1, 1, 1])
    return {
        f"{name}.R": (f"{joint}.R", start, end, radius),
        f"{name}.L": (f"{joint}.L", start * mirror, end * mirror, radius),
    }


# What a footballer plays the ball with, as capsules on the rest skeleton.
FLESH = {
    **_sided("boot", "foot", (0.15, -0.04, 0.055), (0.15, 0.17, 0.04), 0.045),
    **_sided("thigh", "thigh", (0.1, 0.0, 0.95), (0.125, 0.01, 0.6), 0.08),
    "belly": ("spine1", (0.0, 0.0, 1.1), (0.0, 0.0, 1.25), 0.13),
    "chest": ("chest", (0.0, 0.0, 1.38), (0.0, 0.0, 1.52), 0.13),
    "head": ("head", (0.0, 0.01, 1.86), (0.0, 0.01, 1.89), 0.105),
}


def flesh_gaps(matrices, ball, radius):
    """From the ball's surface to each part of one body, negative where they overlap."""
    gaps = {f"palm.{side}": palm_gap(matrices, side, ball, radius) for side in SIDES}
    for name, (joint, *ends, girth) in FLESH.items():
        matrix = matrices[skeleton.INDEX[joint]]
        start, end = (matrix @ np.append(point, 1.0) for point in ends)
        along = np.clip((ball - start) @ (end - start) / np.sum((end - start) ** 2), 0.0, 1.0)
        apart = np.linalg.norm(start + along * (end - start) - ball)
        gaps[name] = apart - girth * np.linalg.norm(matrix[:, 0]) - radius
    return gaps


class Take:
    """A span of a recording, posed 100 times a second. Arrays are (samples, cast, ...)."""

    def __init__(self, recording, start=0.0, stop=None):
        self.recording, self.animator = recording, Animator(recording)
        self.radius = GRAPHS[recording.header.sport].ball_radius
        self.times = np.arange(start, recording.duration if stop is None else stop, 1 / RATE)
        self.moments = [moment_at(recording, time) for time in self.times]
        self.matrices = np.array([self.animator.pose(moment) for moment in self.moments])
        rest = np.append(skeleton.REST, np.ones((len(skeleton.REST), 1)), axis=1)
        self.joints = np.einsum("tbjrc,jc->tbjr", self.matrices, rest)

    def joint(self, name):
        return self.joints[:, :, skeleton.INDEX[name]]

    def sole(self, side):
        """Heel, ball and toe tip: shape (samples, cast, 3, 3)."""
        return np.stack([skinned(self.matrices, n, side, point) for n, point in _SOLE], axis=2)

    def deepest_sole(self):
        return -min(self.sole(side)[..., 2].min() for side in SIDES)

    def planted(self, side):
        return self.sole(side)[..., 2].min(axis=2) < ON_THE_FLOOR

    def slides(self):
        """For each time that a foot is on the floor, how far its stillest point there moves."""
        found = []
        for side in SIDES:
            sole = self.sole(side)
            down = (sole[1:, ..., 2] < ON_THE_FLOOR) & (sole[:-1, ..., 2] < ON_THE_FLOOR)
            moved = np.linalg.norm(np.diff(sole[..., :2], axis=0), axis=-1)
            for stillest in np.where(down, moved, np.inf).min(axis=2).T:
                edges = np.flatnonzero(np.diff(stillest < np.inf, prepend=False, append=False))
                found += [stillest[first:stop].sum() for first, stop in edges.reshape(-1, 2)]
        return np.array(found)

    def jolts(self):
        """Each joint's second difference in metres: a pop of 5 cm shows as 0.05, at any speed."""
        return np.linalg.norm(np.diff(self.joints, 2, axis=0), axis=-1)

    def spins(self):
        """The angle through which each joint turns from one sample to the next."""
        axes = (
            self.matrices[..., :3] / np.linalg.norm(self.matrices[..., :1, :3], axis=-1)[..., None]
        )
        return np.arccos(np.clip(((axes[1:] * axes[:-1]).sum(axis=(-1, -2)) - 1) / 2, -1, 1))

    def flexion(self, upper, middle, lower, side):
        """Degrees, and negative if the joint bends the wrong way."""
        a, b, c = (self.joint(f"{name}.{side}") for name in (upper, middle, lower))
        first, second = b - a, c - b
        folds = (0, -1, 0) if upper == "thigh" else (0, 1, 0)
        way = self.matrices[:, :, skeleton.INDEX[f"{upper}.{side}"], :, :3] @ folds
        along = first / np.linalg.norm(first, axis=-1, keepdims=True)
        way -= along * (way * along).sum(axis=-1, keepdims=True)
        way /= np.linalg.norm(way, axis=-1, keepdims=True)
        return np.degrees(np.arctan2((second * way).sum(axis=-1), (second * along).sum(axis=-1)))

    def knee(self, side):
        return self.flexion("thigh", "shin", "foot", side)

    def elbow(self, side):
        return self.flexion("upper_arm", "forearm", "hand", side)

    def contacts(self):
        """(event, the nearer palm's distance from the ball's surface) for each touch."""
        events = self.recording.events_between(self.times[0], self.times[-1])
        found = []
        for event in events[np.isin(events["kind"], TOUCHES)]:
            moment = moment_at(self.recording, event["time"])
            matrices = self.animator.pose(moment)[event["player"]]
            gaps = (palm_gap(matrices, side, moment.ball, self.radius) for side in SIDES)
            found.append((event, min(map(abs, gaps))))
        return found

    def touches(self):
        """(event, the nearest part of the body, its distance from the ball) for each touch."""
        found = []
        for event, _ in self.contacts():
            moment = moment_at(self.recording, event["time"])
            matrices = self.animator.pose(moment)[event["player"]]
            gaps = flesh_gaps(matrices, moment.ball, self.radius)
            found.append((event, *min(gaps.items(), key=lambda item: item[1])))
        return found

    def grips(self):
        """(time, distance) for each gripping palm, but for the frame in which it lets go."""
        found = []
        for moment, matrices in zip(self.moments, self.matrices, strict=True):
            frame = int(moment.time * FRAME_RATE + 1e-6)
            match = self.recording.frames(frame, frame + 2).match
            for side, hand in SIDES.items():
                if (match["grip"] & hand).all() and (match["holder"] == moment.match.holder).all():
                    gap = palm_gap(matrices[moment.match.holder], side, moment.ball, self.radius)
                    found.append((moment.time, abs(gap)))
        return np.reshape(found, (-1, 2))
