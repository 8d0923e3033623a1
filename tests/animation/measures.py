"""The measures of `sideline bench motion`, in the forms that tests of drills ask for."""

from operator import itemgetter

import numpy as np

from animation.animator import GRAPHS, Animator
from animation.frames import frame_number
from animation.stretch import STRETCH_FRAMES
from sim_core.basketball.court import BALL_RADIUS
from sim_core.recording.frames import FRAME_RATE
from sim_core.recording.moment import moment_at
from sim_core.recording.recording import Recording
from tools.bench.motion import body, contacts, take
from tools.bench.motion.body import FLESH, SIDES, flesh_gaps, skinned
from tools.bench.motion.slides import Slides
from tools.bench.motion.take import ON_THE_FLOOR, RATE

__all__ = ["FLESH", "ON_THE_FLOOR", "RATE", "SIDES", "Take", "flesh_gaps", "palm_gap", "skinned"]

SETTLED_S = 0.1
GRIP_STEP_S = 0.03  # which falls on each quarter of a frame in turn
LIVE_STEP = 5  # frames, each of which costs a whole new stretch


def palm_gap(matrices, side, ball, radius=BALL_RADIUS):
    return body.palm_gap(matrices, side, ball, radius)


class Take(take.Take):
    def deepest_sole(self):
        return -min(self.sole(side)[..., 2].min() for side in SIDES)

    def planted(self, side):
        return self.sole(side)[..., 2].min(axis=2) < ON_THE_FLOOR

    def slides(self):
        """For each time that a foot is on the floor, how far its stillest point there moves."""
        slides = Slides()
        slides.add(self)
        return np.array([step.size for step in slides.steps])

    def jolts(self):
        """Each joint's second difference in metres: a pop of 5 cm shows as 0.05, at any speed."""
        return body.norm(np.diff(self.joints, 2, axis=0))

    def spins(self):
        """The angle through which each joint turns from one sample to the next."""
        axes = self.matrices[..., :3] / body.norm(self.matrices[..., :1, :3])[..., None]
        return np.arccos(np.clip(((axes[1:] * axes[:-1]).sum(axis=(-1, -2)) - 1) / 2, -1, 1))


def instant(recording, time):
    """A Take of one sample."""
    return Take(recording, time, time + 0.5 / RATE)


def posed(recording, time, animator=None):
    return (animator or Animator(recording)).pose(moment_at(recording, time))


def _gaps_at_touches(recording):
    """But for the catch with which a drill opens."""
    return contacts.touches(instant(recording, SETTLED_S), SETTLED_S, recording.duration)


def palm_misses(recording):
    """The nearer palm's distance from the ball's surface, at each touch."""
    return [contacts.nearest(gaps, True)[1] for _, gaps in _gaps_at_touches(recording)]


def touches(recording):
    """(the nearest part of the body, its distance from the ball) for each touch."""
    return [min(gaps.items(), key=itemgetter(1)) for _, gaps in _gaps_at_touches(recording)]


def loosest_grip(recording, start, stop, every=GRIP_STEP_S):
    """The furthest that a gripping palm is from the ball, but in the frame in which it lets go."""
    match, animator = recording.frames().match, Animator(recording)
    holders, radius = match["holder"], GRAPHS[recording.header.sport].ball_radius
    grips = match["grip"][1:] & match["grip"][:-1] * (holders[1:] == holders[:-1])
    gaps = [0.0]
    for time in np.arange(start, stop, every):
        frame = frame_number(time)
        if grips[frame]:
            moment = moment_at(recording, time)
            own = animator.pose(moment)[holders[frame]]
            sides = (side for side, hand in SIDES.items() if grips[frame] & hand)
            gaps += [abs(palm_gap(own, side, moment.ball, radius)) for side in sides]
    return max(gaps)


def widest_seam(recording):
    """The most that a pose changes from the end of one stretch to the start of the next."""
    animator, every = Animator(recording), STRETCH_FRAMES / FRAME_RATE
    pairs = (
        [posed(recording, time, animator) for time in (seam - 1e-6, seam)]
        for seam in np.arange(every, recording.duration, every)
    )
    return max(np.abs(after - before).max() for before, after in pairs)


def live_against_saved(saved, frames=None):
    """The most that a pose differs, in a match that is known only one second ahead."""
    live = Recording(saved.header)
    watching, replaying, gaps = Animator(live), Animator(saved), []
    for frame in frames or range(0, saved.frame_count - FRAME_RATE - 2, LIVE_STEP):
        seen = live.duration if live.frame_count else -np.inf
        live.add_frames(*saved.frames(live.frame_count, frame + FRAME_RATE + 2))
        live.event_log.add(saved.events_between(seen, live.duration))
        time = frame / FRAME_RATE
        gaps.append(np.abs(posed(live, time, watching) - posed(saved, time, replaying)).max())
    return max(gaps)
