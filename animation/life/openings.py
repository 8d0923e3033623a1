"""Who calls for the ball: the team-mate with most room, as another man gets it."""

from dataclasses import dataclass

import numpy as np

from animation.life.occasion import Occasion, dice, opponents, team_mates


@dataclass(frozen=True)
class Unmarked:
    """A role. Lengths are in metres."""

    room: float  # from him to the nearest opponent, at least
    reach: tuple[float, float]  # from him to the ball
    behind: float  # the furthest that he may be behind the ball
    odds: float

    def __call__(self, occasion: Occasion) -> list[int]:
        header = occasion.setting.recording.header
        if dice(header.seed, occasion.row)[0] >= self.odds or not occasion.match["live"]:
            return []
        mates = [body for body in team_mates(occasion) if not header.cast[body].goalkeeper]
        places = occasion.bodies["x"] + 1j * occasion.bodies["y"]
        to_him = places[mates] - complex(occasion.x, occasion.y)
        gaps = np.abs(places[mates][:, None] - places[opponents(occasion)])
        room = gaps.min(axis=1, initial=2.0 * self.room)
        room *= (self.reach[0] < np.abs(to_him)) & (np.abs(to_him) < self.reach[1])
        room *= to_him.real * occasion.attacks(occasion.team) > -self.behind
        return [mates[int(room.argmax())]] if room.max(initial=0.0) >= self.room else []
