"""What the basketball detector measures once, for every frame."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import convolve1d

from sim_core.basketball.court import Court, court_for
from sim_core.recording.frames import FRAME_RATE
from tools.detection.estimator import Estimator
from tools.detection.kicks import Kicks, kicks_of
from tools.importing.tracking import Floats, Places, Tracking, Wholes

Points = NDArray[np.complex64]  # on the floor, as x + iy

_IN_THE_AIR = Estimator(decay=-0.15)


@dataclass
class Floor:
    tracking: Tracking
    court: Court
    teams: Wholes  # (cast,)
    ball: Points  # (frames,); NaN while it is unseen
    height: Floats  # (frames,) the ball's
    climb: Floats  # (frames,) m/s
    lift: Floats  # (frames,) its upward acceleration, m/s²
    places: Points  # (frames, cast)
    reach: Places  # (frames, cast) m along the floor to the ball; infinite if either is unseen
    from_hoop: Places  # (frames,) m along the floor, from the ball to the nearer hoop
    kicks: Kicks

    @property
    def frames(self) -> int:
        return len(self.ball)

    def hoop_of(self, player: int, frame: int) -> complex:
        """The one that he attacks."""
        return complex(self.tracking.way_of(self.teams[player], frame) * self.court.hoop_x)

    def inside_by(self, places: Points) -> Places:
        """How far inside the nearest boundary line; negative when out of bounds."""
        court = self.court
        return np.minimum(court.half_length - abs(places.real), court.half_width - abs(places.imag))


def floor_of(tracking: Tracking) -> Floor:
    court = court_for(tracking.rules or "nba")
    ball, places = _points(tracking.ball), _points(tracking.places)
    kicks, height = kicks_of(tracking, _IN_THE_AIR), tracking.ball[:, 2].astype(float)
    climb, lift = _derivatives(np.nan_to_num(height), kicks.span)
    return Floor(
        tracking=tracking,
        court=court,
        teams=tracking.teams,
        ball=ball,
        height=height,
        climb=climb,
        lift=lift,
        places=places,
        reach=np.nan_to_num(np.abs(places - ball[:, None]), nan=np.inf, posinf=np.inf),
        from_hoop=np.hypot(np.abs(ball.real) - court.hoop_x, ball.imag),
        kicks=kicks,
    )


def _points(places: Places) -> Points:
    return (places[..., 0] + 1j * places[..., 1]).astype(np.complex64)


def _derivatives(heights: Floats, span: int) -> tuple[Floats, Floats]:
    """Of the parabola that best fits `span` frames either side of each."""
    seconds = np.arange(-span, span + 1) / FRAME_RATE
    _, slope, curve = np.linalg.pinv(np.vander(seconds, 3, increasing=True))
    return convolve1d(heights, slope[::-1]), convolve1d(heights, 2 * curve[::-1])
