"""Where a transition's drawing puts each role, and when."""

import math
from itertools import pairwise

from strategies.parts import Pass, Transition
from strategies.schema import Strategy

Spot = tuple[float, float]
Track = list[tuple[float, Spot]]  # times and places
_MARKS_A_LEG = 3  # in a track: he sets off, arrives, and ends his hold


class Rehearsal:
    """A transition run from the centres of its first map."""

    def __init__(self, transition: Transition, strategy: Strategy) -> None:
        self.transition = transition
        self.origin = strategy.maps[transition.origin]
        self.destination = strategy.maps[transition.destination]
        self._tracks: dict[int, Track] = {}

    def track(self, role: int) -> Track:
        """The times and places between which a role moves straight; none if he starts free."""
        if role not in self._tracks:
            self._tracks[role] = self._traced(role)
        return self._tracks[role]

    def _traced(self, role: int) -> Track:
        if role not in self.origin.roles:
            return []
        time, spot = 0.0, self.origin.roles[role].at
        track = [(time, spot)]
        for leg, end in self.transition.legs(role, self.destination):
            arrival = time + leg.wait + math.dist(spot, end) / leg.speed
            track += [(time + leg.wait, spot), (arrival, end), (arrival + leg.hold, end)]
            time, spot = arrival + leg.hold, end
        return track

    def spot(self, role: int, time: float) -> Spot | None:
        if not (track := self.track(role)):
            return None
        for (start, (x, y)), (end, (to_x, to_y)) in pairwise(track):
            if start <= time < end:
                share = (time - start) / (end - start)
                return x + share * (to_x - x), y + share * (to_y - y)
        return track[-1][1]

    def length(self, throw: Pass) -> float:
        """In metres, as it is released; 0 if either of the two starts free."""
        here, there = self.spot(throw.passer, throw.time), self.spot(throw.receiver, throw.time)
        return math.dist(here, there) if here and there else 0.0

    def carries(self, role: int, leg: int) -> bool:
        """Whether a role has the ball from the start of one of his legs to its end."""
        if not (track := self.track(role)):
            return False
        (start, _), (end, _), *_ = track[1 + _MARKS_A_LEG * leg :]
        holder = self.origin.ball
        for _, throw in self.transition.passes_in_order():
            if start < throw.time < end:
                return False
            if throw.time <= start:
                holder = throw.receiver
        return holder == role
