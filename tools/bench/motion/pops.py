"""Pops: a part of the body that is suddenly somewhere else.

A *break* is a jump of over 1 cm in under a millisecond, beyond the speed that the part has before
and after. A *snap* is continuous, but too quick for flesh: the part is over 7 cm from where its
last two samples, 10 ms apart, were taking it. That is 70 g; a sprinter's foot reaches about 30.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from animation import skeleton
from animation.animator import Animator
from animation.arrays import Floats
from sim_core.recording.moment import moment_at
from sim_core.recording.recording import Recording
from tools.bench.motion.body import PALM, SIDES, Posed, carried, norm
from tools.bench.motion.findings import Finding
from tools.bench.motion.take import RATE, Take

BREAK, SNAP = 0.01, 0.07  # m
HALVINGS = 4  # of the 10 ms in which a break is suspected

_JOINTS = ("upper_arm", "forearm", "hand", "shin", "foot")
# Nose, thumbs and toe tips show the turns that move no joint.
_RIGHT_MARKS = {
    **{name: (name, skeleton.REST[skeleton.INDEX[f"{name}.R"]]) for name in _JOINTS},
    "thumb": ("hand", PALM + np.array([0.0, 0.06, 0.0])),
    "toe tip": ("toes", np.array(skeleton.TOE_TIP)),
}
MARKS = {
    "pelvis": ("pelvis", skeleton.REST[0]),
    "nose": ("head", np.multiply(skeleton.EYE, (0, 1, 1))),
    **{
        f"{name}.{side}": (f"{joint}.{side}", point * (1 if side == "R" else -1, 1, 1))
        for side in SIDES
        for name, (joint, point) in _RIGHT_MARKS.items()
    },
}
_NAMES = list(MARKS)


def marks_of(matrices: Posed) -> Floats:
    return np.stack([carried(matrices, *mark) for mark in MARKS.values()], axis=-2)


def pops_in(take: Take) -> Iterator[Finding]:
    """Those in all but the first and the last of the take's intervals."""
    marks = marks_of(take.matrices)
    moves = np.diff(marks, axis=0)
    seen = (take.unbroken[:-2] & take.unbroken[1:-1] & take.unbroken[2:])[..., None]
    expected = (moves[:-2] + moves[2:]) / 2
    broken = set()
    for at, column, mark, _ in _peaks(seen * norm(moves[1:-1] - expected), BREAK):
        ends = marks[at + 1 : at + 3, column, mark]
        found = _narrowed(take, (at + 1, column, mark), ends, expected[at, column, mark])
        if found.size > BREAK:
            broken |= {(at + near, column) for near in (-1, 0, 1)}
            yield found
    for at, column, mark, size in _peaks(seen * norm(moves[1:-1] - moves[:-2]), SNAP):
        if (at, column) not in broken:
            yield Finding(size, take.times[at + 1], take.bodies[column], f"snap of {_NAMES[mark]}")


def _peaks(sizes: Floats, least: float) -> Iterator[tuple[int, int, int, float]]:
    """Interval, body, mark and size, where a body's worst mark is worse than just either side."""
    worst = sizes.max(axis=2)
    padded = np.pad(worst, ((1, 1), (0, 0)))
    for at, column in np.argwhere((worst > least) & (worst >= padded[:-2]) & (worst > padded[2:])):
        yield at, column, int(sizes[at, column].argmax()), worst[at, column]


def _narrowed(take: Take, which: tuple[int, int, int], ends: Floats, expected: Floats) -> Finding:
    """Keep the half of the interval with the less expected move: only a break keeps its size."""
    sample, column, mark = which
    time, span, body, (first, last) = take.times[sample], 1 / RATE, take.bodies[column], ends
    size = np.inf
    for _ in range(HALVINGS):
        span, expected = span / 2, expected / 2
        posed = take.animator.pose(moment_at(take.recording, time + span))[body]
        middle = carried(posed, *MARKS[_NAMES[mark]])
        early, late = float(norm(middle - first - expected)), float(norm(last - middle - expected))
        time, first, last = (time, first, middle) if early > late else (time + span, middle, last)
        if (size := max(early, late)) <= BREAK:
            break
    return Finding(size, time, body, f"break of {_NAMES[mark]}")


def apart(one: Posed, other: Posed, present: NDArray[np.bool_], time: float) -> Finding:
    """The mark that differs most between two poses of the cast."""
    gaps = norm(marks_of(one) - marks_of(other)) * present[:, None]
    body, mark = np.unravel_index(gaps.argmax(), gaps.shape)
    return Finding(gaps[body, mark], time, int(body), _NAMES[mark])


def across_seam(recording: Recording, animator: Animator, time: float) -> Finding:
    before, after = moment_at(recording, time - 1e-6), moment_at(recording, time)
    present = (before.bodies["present"] & after.bodies["present"]) != 0
    present &= before.match.period == after.match.period
    return apart(animator.pose(before), animator.pose(after), present, time)
