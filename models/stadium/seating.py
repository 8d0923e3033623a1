"""Who sits where: the home crowd, the away end, the benches and the stewards."""

import math

import numpy as np

from models.colours import rgb
from models.mesh import Array
from models.stadium.bowl import Bowl
from models.stadium.dugout import bench_for
from models.stadium.markings import dugout_span
from models.venue.bench import side_of
from models.venue.spectators import Fan, Fans, Spectators, gathered
from models.venue.stands import Section
from sim_core.recording.frames import NOBODY
from sim_core.recording.header import Header
from sim_core.soccer.pitch import Pitch

_IN_COLOURS = 0.55
_AWAY_END = 0.6  # of the half length: the away side's fans sit beyond it, at +x
_HOME_IN_THE_AWAY_END, _HOME_ELSEWHERE = 0.03, 0.95  # shares of the crowd
_HIGH_VISIBILITY = rgb("#ff8a1c")
_STAFF = 5  # on each bench, if there is room
_TRACKSUIT = rgb("#343946")


class Seating(Spectators):
    def __init__(self, header: Header, pitch: Pitch, bowl: Bowl) -> None:
        super().__init__(header, bowl.tiers, _IN_COLOURS)
        self._pitch, self._bowl = pitch, bowl

    def staff(self, team: int, substitutes: int) -> list[Fan]:
        """In the dugout, beyond the substitutes."""
        bench, sign = bench_for(self._pitch), side_of(team)
        seats = [bench.seat(sign, substitutes + place) for place in range(_STAFF)]
        return [
            self._one_of_the_staff(seat, kind, team, _TRACKSUIT)
            for kind, seat in enumerate(seats)
            if abs(seat[0]) < dugout_span(self._pitch)[1] - bench.spacing / 2
        ]

    def with_steward(self, section: Section) -> Fans:
        return np.append(self.in_stands(section), gathered([self.steward(section)]))

    def steward(self, section: Section) -> Fan:
        """At the foot of the section's aisle."""
        x, y, z = section.ends(self._bowl.tiers[0].front - 0.9, 0)[0].tolist()
        heading = math.atan2(*-section.outwards[0, 1::-1])
        return self._fan((x, y, z), heading, 0)._replace(shirt=_HIGH_VISIBILITY, team=NOBODY)

    def _home_share(self, places: Array) -> Array:
        in_away_end = (places[:, 0] > _AWAY_END * self._pitch.half_length) & (places[:, 1] > 0)
        return np.where(in_away_end, _HOME_IN_THE_AWAY_END, _HOME_ELSEWHERE)
