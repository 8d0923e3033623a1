"""A court or a pitch, as far as the counting needs it. Places are of a team that attacks +x."""

from functools import cache
from typing import NamedTuple

import numpy as np

from sim_core.basketball.court import court_for
from sim_core.recording.header import Lines
from sim_core.recording.recording import Recording
from sim_core.soccer.markings import marked_pitch
from sim_core.statistics.seen import Numbers


class Ground(NamedTuple):
    half_length: float  # m
    half_width: float
    target_x: float  # of the hoop or the goal line
    reach: float  # basketball: the three-point arc's radius; soccer: a third of the pitch
    area_depth: float  # the lane or the penalty area, from the end line
    area_half_width: float
    has_hoops: bool

    def range_of(self, x: Numbers, y: Numbers) -> Numbers:
        """Metres from the hoop, or from the middle of the goal."""
        return np.hypot(self.target_x - x, y)

    def in_attack(self, x: Numbers, y: Numbers) -> Numbers:
        """Within the arc's distance of the hoop, or in the final third."""
        return (self.range_of(x, y) if self.has_hoops else self.target_x - x) <= self.reach

    def in_area(self, x: Numbers, y: Numbers) -> Numbers:
        return (x >= self.half_length - self.area_depth) & (np.abs(y) <= self.area_half_width)


@cache
def ground_for(rules: str, lines: Lines | None = None) -> Ground:
    if rules in ("nba", "fiba"):
        court = court_for(rules)
        lane = court.half_length - court.free_throw_x, court.lane_half_width
        sizes = (court.half_length, court.half_width, court.hoop_x, court.three_radius, *lane)
        return Ground._make((*map(float, sizes), True))
    pitch = marked_pitch(rules, lines)
    end, box = pitch.half_length, (pitch.box_depth, pitch.box_half_width)
    return Ground._make((*map(float, (end, pitch.half_width, end, 2 * end / 3, *box)), False))


def ground_of(recording: Recording) -> Ground:
    return ground_for(recording.header.rules, recording.header.lines)
