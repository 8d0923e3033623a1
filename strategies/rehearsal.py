"""Where a transition's drawing puts each role, and when."""

import math
from itertools import pairwise

from strategies.parts import Transition
from strategies.schema import Strategy

Spot = tuple[float, float]


class Rehearsal:
    """A transition run from the centres of its first map."""

    def __init__(self, transition: Transition, strategy: Strategy) -> None:
        self.transition = transition
        self.origin = strategy.maps[transition.origin]
        self.destination = strategy.maps[transition.destination]

    def track(self, role: int) -> list[tuple[float, Spot]]:
        """The times and places between which a role moves straight; none if he starts free."""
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

    def carries(self, role: int, leg: int) -> bool:
        """Whether a role has the ball from the start of one of his legs to its end."""
        if not (track := self.track(role)):
            return False
        (start, _), (end, _) = track[3 * leg + 1 : 3 * leg + 3]
        holder = self.origin.ball
        for _, throw in self.transition.passes_in_order():
            if start < throw.time < end:
                return False
            if throw.time <= start:
                holder = throw.receiver
        return holder == role
