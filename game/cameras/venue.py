"""What the cameras need to know of a court or a pitch: its size, and where one may stand."""

import math
from dataclasses import dataclass
from itertools import product

import numpy as np

from game.cameras.camera import Points
from sim_core.basketball.court import BOARD_BEHIND_HOOP, BOARD_HALF_WIDTH, BOARD_TOP, court_for
from sim_core.recording.header import Lines
from sim_core.soccer.markings import marked_pitch
from sim_core.soccer.pitch import Pitch

Triple = tuple[float, float, float]


@dataclass(frozen=True)
class Stands:
    """The air is clear above a slope that rises from the boundary lines."""

    lowest: float  # m above a line
    rise: float  # m of height for each metre beyond it: the spectators' heads are below
    near_side: float  # m: the farthest that one may stand beyond the line at -y
    other_sides: float

    def lowest_eye(self, beyond_line: float) -> float:
        return self.lowest + self.rise * max(beyond_line, 0.0)


@dataclass(frozen=True)
class Tripods:
    """Each place is metres beyond the end line, beyond the side line, and above the ground."""

    side: Triple
    corner: Triple
    end: Triple
    end_y: float  # m: how far off the middle those at the ends stand
    room: float  # m of ground on show each way from the middle of the play


@dataclass(frozen=True)
class Venue:
    sport: str
    half_length: float
    half_width: float
    stands: Stands
    tripods: Tripods
    target: tuple[Triple, ...]  # the outline of the basket, or of the goal and its approach, at +x
    target_shown: tuple[float, float]  # between these x of the play, it is let into the picture
    ball_room: float  # m left round the ball, which a hard kick takes ahead of a smooth camera
    overhead: Triple  # the tactical camera: to the near side, so that players are more than heads
    behind: Triple  # m beyond the end line, off the middle and above the ground
    orbit: Triple  # m from the ball: the nearest, the first and the farthest

    @property
    def lines(self) -> Points:
        return np.array([self.half_length, self.half_width])

    @property
    def goal(self) -> Points:
        """The corners of soccer's at +x, with its net."""
        return np.array([corner for corner in self.target if corner[0] >= self.half_length])

    def clear_of_stands(self, eye: Points) -> Points:
        """`eye`, pulled in and lifted as far as it takes to be in the open."""
        stands = self.stands
        low = -self.lines - [stands.other_sides, stands.near_side]
        ground = np.clip(eye[:2], low, self.lines + stands.other_sides)
        beyond = float(np.linalg.norm(np.maximum(np.abs(ground) - self.lines, 0.0)))
        return np.array([*ground, max(eye[2], stands.lowest_eye(beyond))])


def venue_for(sport: str, rules: str, lines: Lines | None = None) -> Venue:
    return _stadium(marked_pitch(rules, lines)) if sport == "soccer" else _arena(rules)


def pitch_scale(half_length: float) -> float:
    """Cameras close in on a small pitch, but less than it shrinks: its players are no smaller."""
    return math.sqrt(half_length / Pitch.half_length)


def _arena(rules: str) -> Venue:
    court = court_for(rules)
    x, y = court.hoop_x + BOARD_BEHIND_HOOP, BOARD_HALF_WIDTH
    return Venue(
        sport="basketball",
        half_length=court.half_length,
        half_width=court.half_width,
        stands=Stands(lowest=1.5, rise=0.6, near_side=11.0, other_sides=11.0),
        # The ends look over the board, and past the stanchion, whose arm would hide the rim.
        tripods=Tripods((0.0, 8.0, 6.5), (5.0, 5.0, 6.5), (3.0, 0.0, 12.0), end_y=-3.0, room=3.6),
        target=((x, -y, BOARD_TOP), (x, y, BOARD_TOP), (x, 0.0, 0.0)),
        target_shown=(1.0, 5.0),
        ball_room=0.0,
        overhead=(0.0, -11.0, 24.0),
        behind=(5.5, -4.0, 6.6),
        orbit=(3.0, 8.5, 16.0),
    )


def _stadium(pitch: Pitch) -> Venue:
    scale = pitch_scale(pitch.half_length)
    x, y = pitch.half_length, pitch.goal_half_width
    goal = product((x, x + pitch.goal_depth), (-y, y), (0.0, pitch.goal_height))
    runs = min(2 * y, pitch.goal_area_half_width)  # m from the middle, at a cross
    box_edge = product([x - pitch.box_depth], (-runs, runs), [0.0])
    side, corner, end = (
        (scale * out_x, scale * out_y, scale * height)
        for out_x, out_y, height in ((0, 16, 13), (11, 11, 13), (20, 0, 16))
    )
    return Venue(
        sport="soccer",
        half_length=pitch.half_length,
        half_width=pitch.half_width,
        stands=Stands(lowest=2.0, rise=0.5, near_side=45.0, other_sides=30.0),
        tripods=Tripods(side, corner, end, end_y=0.0, room=9.0 * scale),
        target=(*goal, *box_edge),
        target_shown=(x - 40.0 * scale**2, x - 24.0 * scale**2),
        ball_room=4.0 * scale,
        overhead=(0.0, -2.25 * pitch.half_width, 1.9 * pitch.half_width),
        behind=(14.0 * scale, 0.0, 2.0 + 7.0 * scale),
        orbit=(4.0, 18.0 * scale, 45.0 * scale),
    )
