"""The measures of `sideline bench motion`, in the forms that tests of drills ask for."""

import numpy as np

from sim_core.basketball.court import BALL_RADIUS
from sim_core.recording.frames import FRAME_RATE
from tools.bench.motion import body, contacts, take
from tools.bench.motion.body import FLESH, SIDES, flesh_gaps, skinned
from tools.bench.motion.slides import Slides
from tools.bench.motion.take import ON_THE_FLOOR, RATE

__all__ = ["FLESH", "ON_THE_FLOOR", "RATE", "SIDES", "Take", "flesh_gaps", "palm_gap", "skinned"]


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

    def contacts(self):
        """(event, the nearer palm's distance from the ball's surface) for each touch."""
        return [(event, contacts.nearest(gaps, True)[1]) for event, gaps in self._touches()]

    def touches(self):
        """(event, the nearest part of the body, its distance from the ball) for each touch."""
        return [(e, *min(gaps.items(), key=lambda item: item[1])) for e, gaps in self._touches()]

    def _touches(self):
        return contacts.touches(self, self.times[0], self.times[-1])

    def grips(self):
        """(time, distance) for each gripping palm, but for the frame in which it lets go."""
        found = []
        for moment, matrices in zip(self.moments, self.matrices, strict=True):
            frame = int(moment.time * FRAME_RATE + 1e-6)
            match = self.recording.frames(frame, frame + 2).match
            for side, hand in SIDES.items():
                if (match["grip"] & hand).all() and (match["holder"] == moment.match.holder).all():
                    own = matrices[np.searchsorted(self.bodies, moment.match.holder)]
                    found.append((moment.time, abs(palm_gap(own, side, moment.ball, self.radius))))
        return np.reshape(found, (-1, 2))
