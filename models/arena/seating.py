"""Who sits where: the stands, the courtside rows, the benches and the scorer's table."""

import numpy as np

from models.arena.bowl import LOWER, UPPER
from models.colours import BLACK, WHITE, rgb
from models.venue.bench import Bench, side_of
from models.venue.fans import KINDS
from models.venue.spectators import Fan, Spectators
from sim_core.basketball.court import APRON, Court
from sim_core.recording.frames import AWAY, HOME, NOBODY
from sim_core.recording.header import Header

TABLE_HALF_LENGTH = 5.0  # m
_FRONT_ROW = APRON + 0.95  # m out: the feet stay off the apron
_SECOND_ROW = _FRONT_ROW + 1.2
_BENCH = (5.8, 13.4)  # m from the half-way line
_BENCH_SEAT = 0.7  # m
_BASKET_GAP = 1.3  # m on each side of the stanchion
_IN_COLOURS = 0.4
_NAVY, _STAFF = rgb("#1f2a44"), rgb("#2b2e36")


def bench_for(court: Court) -> Bench:
    y = court.half_width
    # The coach keeps beyond the substitutes' way to the table.
    seats = (_BENCH[0], _BENCH_SEAT, y + _FRONT_ROW + 0.1)
    return Bench(*seats, y + 0.7, (10.8, 13.0), y + 1.25, y + 1.5)


class Seating(Spectators):
    def __init__(self, header: Header, court: Court, substitutes: tuple[int, ...] = (0, 0)) -> None:
        """`substitutes` is how many seats each side's need."""
        super().__init__(header, (LOWER, UPPER), _IN_COLOURS)
        self._court, self._substitutes = court, substitutes

    def courtside(self, row: int) -> list[Fan]:
        """Row 0 or 1. The benches and the scorer's table are on the side at +y."""
        x, y = self._court.half_length, self._court.half_width
        out = (_FRONT_ROW, _SECOND_ROW)[row]
        runs = [((x + 1, -y - out), (-x - 1, -y - out))]
        for end in (1, -1):
            for start, stop in ((y + 1.5, _BASKET_GAP), (-_BASKET_GAP, -y - 1.5)):
                runs.append(((end * (x + out), end * start), (end * (x + out), end * stop)))
        if row:
            runs.append(((-x - 1, y + out), (x + 1, y + out)))
        fans = [fan for a, b in runs for fan in self._row(np.append(a, 0), np.append(b, 0), 0)]
        return fans if row else fans + self._staff(y + out + 0.1) + self._scorers(y + out + 0.3)

    def _staff(self, y: float) -> list[Fan]:
        """At the far end of each bench."""
        people = []
        for team in (HOME, AWAY):
            first = _BENCH[0] + _BENCH_SEAT * self._substitutes[team]
            for x in np.arange(first, _BENCH[1], _BENCH_SEAT).tolist():
                place, kind = (side_of(team) * x, y, 0), int(self._luck.integers(len(KINDS)))
                people.append(self._one_of_the_staff(place, kind, team, _STAFF))
        return people

    def _scorers(self, y: float) -> list[Fan]:
        end = np.array([TABLE_HALF_LENGTH, 0, 0])
        row = self._row((0, y, 0) - end, (0, y, 0) + end, 0.2, seat=0.9)
        dress = (BLACK, WHITE, _NAVY)
        picks = self._luck.integers(len(dress), size=len(row))
        return [
            fan._replace(shirt=dress[n], team=NOBODY) for fan, n in zip(row, picks, strict=True)
        ]
