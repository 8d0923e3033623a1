"""A run that is dragged out in time, and the few legs that it comes to."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from sim_core.planning.limits import MAX_PATH_LEGS
from strategies.parts import Leg
from strategies.sports import Sport
from tools.designer.model.drawing import ground_for
from tools.designer.model.paths import SLOWEST, on_the_field

SHORTEST_STAND = 0.4  # s; less is a hand changing direction
# Metres on a basketball court; they grow with the field, as its signs do.
_TREMOR = 0.12  # within which he is standing still
_STRAY = 0.25  # by which a leg may miss the way that was dragged
_LAG = 4.0  # times that, by which he may be ahead or behind: no hand keeps an even pace
_COARSER = 1.5


class Sample(NamedTuple):
    time: float  # s
    place: complex


class Recorder:
    """Feed it each time and place, and then ask for the `legs`."""

    def __init__(self, start: complex, sport: Sport, has_ball: bool = False) -> None:
        self._sport, self._scale = sport, ground_for(sport).conventions.scale
        self._fastest = sport.top_speed_with_ball if has_ball else sport.top_speed
        self.samples = [Sample(0.0, start)]
        self._stops = [(0, 0)]  # the first and last sample of each stay on one spot

    @property
    def is_full(self) -> bool:
        return self.samples[-1].time >= self._sport.longest_transition

    @property
    def standing(self) -> float:
        """Seconds for which he has now stood still, once that is long enough to be kept."""
        stood = self._length(self._stops[-1])
        return stood if stood >= SHORTEST_STAND else 0.0

    @property
    def stands(self) -> list[complex]:
        kept = (stop for stop in self._stops if self._length(stop) >= SHORTEST_STAND)
        return [self.samples[first].place for first, _ in kept]

    def feed(self, time: float, place: complex) -> None:
        if self.is_full or time <= self.samples[-1].time:
            return
        start, (first, _), number = self.samples[0].place, self._stops[-1], len(self.samples)
        place = place if place == start else on_the_field(self._sport, place)
        self.samples.append(Sample(min(time, self._sport.longest_transition), place))
        if abs(place - self.samples[first].place) <= _TREMOR * self._scale:
            self._stops[-1] = first, number
        else:
            self._stops.append((number, number))

    def legs(self) -> list[Leg]:
        """None at all if he never left his place."""
        coarseness = 1.0
        while len(legs := self._legs(coarseness)) > MAX_PATH_LEGS:
            coarseness *= _COARSER
        return legs

    def _legs(self, coarseness: float) -> list[Leg]:
        if len(self._stops) == 1:
            return []
        shortest, last = SHORTEST_STAND * coarseness, self._stops[-1]
        between = [stop for stop in self._stops[1:-1] if self._length(stop) >= shortest]
        stands = [self._stops[0], *between, last]
        clock, here, legs = 0.0, self.samples[0].place, list[Leg]()
        for (_, leaves), stand in pairwise(stands):
            # A body that could not keep up with the hand makes up the time where it stands.
            left = self.samples[leaves].time
            wait = 0.0 if legs or left < SHORTEST_STAND else round(left, 1)
            clock += wait
            run = self.samples[leaves : stand[0] + 1]
            run[-1] = run[-1]._replace(place=self.samples[stand[1]].place)
            corners = [run[at] for at in _corners(run, _STRAY * self._scale * coarseness)]
            for before, corner in pairwise(corners):
                metres, to = abs(corner.place - here), corner.place
                speed = round(metres / (corner.time - before.time), 1)
                speed = min(max(speed, SLOWEST), self._fastest)
                legs.append(Leg(wait=wait, to=(to.real, to.imag), speed=speed))
                clock, here, wait = clock + metres / speed, to, 0.0
            if self._length(stand) >= SHORTEST_STAND:
                hold = round(max(self.samples[stand[1]].time - clock, SHORTEST_STAND), 1)
                legs[-1], clock = legs[-1].model_copy(update={"hold": hold}), clock + hold
        return legs

    def _length(self, stop: tuple[int, int]) -> float:
        return self.samples[stop[1]].time - self.samples[stop[0]].time


def _corners(run: list[Sample], stray: float) -> list[int]:
    """The samples to keep, by Douglas and Peucker's halving, with an eye on the time as well."""
    times, places = np.array([it.time for it in run]), np.array([it.place for it in run])
    kept, spans = {0, len(run) - 1}, [(0, len(run) - 1)]
    while spans:
        first, last = spans.pop()
        offsets, way = places[first : last + 1] - places[first], places[last] - places[first]
        beside = np.clip((offsets / way).real, 0.0, 1.0) if way else 0.0
        due = (times[first : last + 1] - times[first]) / (times[last] - times[first])
        misses = np.maximum(np.abs(offsets - beside * way), np.abs(offsets - due * way) / _LAG)
        if misses.max() > stray:
            corner = first + int(misses.argmax())
            kept.add(corner)
            spans += [(first, corner), (corner, last)]
    return sorted(kept)
