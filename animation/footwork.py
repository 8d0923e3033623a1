"""How a clip wants the feet at a touch, and the timing of the gait that has the right one free."""

from dataclasses import dataclass

import numpy as np

from animation.actions import Action
from animation.arrays import Floats
from animation.graph import Meeting
from animation.motion import DUTY, PHASE

LANDING_S = 0.3  # after a touch in stride, in which the gait keeps its own rate
RECOVERY_S = 1.4  # in which it then makes up what it has gained or lost
BACK_LIFT = 0.8  # the share of a kick's wind-up for which the foot is off the ground
SLOWING = (0.26, 0.18)  # the share of its cycles that a gait may lose before a touch, and after
# Cycles a second. A kick that needs more than the first has a short back-lift, and a touch that
# needs more than the second is played out of stride.
HURRIED_RATE, MAX_RATE = 2.3, 3.1


@dataclass(frozen=True)
class Footwork(Meeting):
    """A Meeting that also says how he stands and moves through the ball."""

    standing: tuple[float, float] | None = None  # the other foot's ball: to the right and ahead
    sends: float = 0.0  # the way that the clip strikes the ball, in radians to the left
    check: float = 0.0  # the share of his speed that he gives up while he stands
    height: float | None = None  # of the ball over his soles: he leaps no more than for that
    surge: float = 0.0  # m/s: he goes into the ball at least this fast


def fall_in_stride(
    cycles: Floats, track: Floats, times: Floats, begin: float, action: Action, stride: float
) -> None:
    """Add to the gait's phase, so that the foot is that far through its swing at the contact.
    Afterwards the sum comes to whole cycles, which leave no trace."""
    own = track[:, PHASE]
    so_far = float(np.interp(begin, times, own + cycles))
    for marks in _timings(action, float(np.interp(action.contact, times, track[:, DUTY])), stride):
        (first, wanted), seconds = marks[0], marks[0][0] - begin
        natural = float(np.interp(first, times, own) - np.interp(begin, times, own))
        gained = _catching_up(wanted - so_far - natural, SLOWING[0] * natural)
        fastest = HURRIED_RATE if first < action.contact else MAX_RATE
        if seconds > 0.0 and natural + gained <= fastest * seconds:
            break
    else:
        return
    moments = [begin, *(time for time, _ in marks)]
    phases = [so_far, *(phase - wanted + so_far + natural + gained for _, phase in marks)]
    if len(marks) == 1:
        moments.append(first + LANDING_S)
        phases.append(phases[-1] + np.diff(np.interp(moments[-2:], times, own))[0])
    moments.append(moments[-1] + RECOVERY_S)
    usual = np.interp(moments, times, own)
    added = phases - usual[:-1]
    spare = SLOWING[1] * (usual[-1] - usual[-2])
    added = np.append(added, added[-1] + _catching_up(-added[-1], spare))
    later, kicking = times >= begin, (times >= moments[1]) & (times <= moments[-2])
    cycles[later] = np.interp(times[later], moments, added)
    cycles[kicking] = np.interp(times[kicking], moments[:-1], phases) - own[kicking]


def _timings(action: Action, duty: float, stride: float) -> list[list[tuple[float, float]]]:
    """Ways to fit the touch in, best first: each is times, and the phase wanted at them."""
    lifting, swing = 0.5 * (action.side + duty), 1.0 - duty
    contact = (action.contact, lifting + stride * swing)
    meeting = action.shot.meeting
    if not isinstance(meeting, Footwork) or meeting.standing is None:
        return [[contact]]
    lift = (action.contact - BACK_LIFT * (action.contact - action.begin), lifting)
    landing = (action.end, lifting + swing)
    return [[lift, contact, landing], [contact, landing]]


def _catching_up(behind: float, spare: float) -> float:
    """`behind`, give or take whole cycles, for a gait that can lose `spare` of them."""
    least = -min(spare, 0.5)
    return least + (behind - least) % 1.0
