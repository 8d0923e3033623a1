"""One frame of a Recording, with what its neighbours and the events tell of it."""

import math

import numpy as np
from numpy.typing import NDArray

from sim_core.errors import InputError
from sim_core.geometry import capped
from sim_core.physics.ball import Ball
from sim_core.physics.body import Body, head_for, turn_toward
from sim_core.physics.constants import TICK_RATE
from sim_core.recording.events import Event, Kind
from sim_core.recording.frames import AWAY, FRAME_RATE, HOME, NOBODY, Frame
from sim_core.recording.in_hands import frames_as_shown
from sim_core.recording.recording import Recording
from sim_core.recording.telling import Announcement, Gaze
from sim_core.records import Table

LONGEST_STOPPAGE_S = 180.0
_WAITS_FRAMES = 10  # at most, for one in which nothing strikes the ball
_JITTER_FRAMES = 2  # a tracked ball's velocity is read over so many either side
_FASTEST_RUN, _FASTEST_BALL = 10.0, 40.0  # m/s: anything more is a fault of the tracking
_RUNS_ON_S = 0.4  # until the team's first thought tells him where to go
_HAIR_S = 1e-6
_LOOKS_AHEAD = 5.0  # m
_ROLLS_BELOW, _ROLLS_WITHIN = 1.1, 0.5  # radii high, and m/s up or down


class Scene:
    """The first frame from `time` on that is clear of any event, so that it is plain what has
    happened by then and how fast the ball is going."""

    def __init__(self, recording: Recording, time: float) -> None:
        self.recording, self.header = recording, recording.header
        self._reach = _JITTER_FRAMES if self.header.origin else 1
        self.index = self._clear_frame(math.ceil(time * FRAME_RATE - _HAIR_S))
        self.time, self.tick = self.index / FRAME_RATE, self.index * (TICK_RATE // FRAME_RATE)
        first = max(self.index - self._reach, 0)
        self._near = frames_as_shown(recording, first, self.index + self._reach + 1)
        self._at = self.index - first
        self.frame: Frame = self._near.match[self._at]
        self.bodies: Table = self._near.bodies[self._at]
        self.past = recording.events_between(-1.0, self.time + _HAIR_S)
        self.to_come = recording.events[len(self.past) :]
        if not self.bodies["present"].any():
            raise InputError(f"Nobody is tracked at {time:g} s. Choose another moment.")
        if self.last(Kind.GAME_END) is not None:
            raise InputError(f"The match is over by {time:g} s. Choose an earlier moment.")

    @property
    def ball(self) -> complex:
        return complex(self.frame.ball_x, self.frame.ball_y)

    @property
    def team_in_possession(self) -> int:
        """Where the frame does not say, the last to have been seen with the ball."""
        if self.frame.possession in (HOME, AWAY):
            return int(self.frame.possession)
        touch = self.last(Kind.CATCH, Kind.PASS, Kind.SHOT)
        return AWAY if touch is not None and touch.team == AWAY else HOME

    @property
    def period_ended(self) -> Event | None:
        """The whistle or the buzzer, if the next period has yet to begin."""
        end = self.last(Kind.PERIOD_END)
        return end if end is not None and end.period == self.frame.period else None

    def so_far(self, *kinds: int) -> Table:
        return self.past[np.isin(self.past["kind"], kinds)]

    def last(self, *kinds: int) -> Event | None:
        return events[-1] if len(events := self.so_far(*kinds)) else None

    def last_row(self, *kinds: int) -> int:
        rows = np.flatnonzero(np.isin(self.past["kind"], kinds))
        return int(rows[-1]) if len(rows) else NOBODY

    def next(self, *kinds: int, within: float) -> Event | None:
        """For what has been decided already, such as whose throw-in it is."""
        soon = self.recording.events_between(self.time + _HAIR_S, self.time + within)
        soon = soon[np.isin(soon["kind"], kinds) & (soon["period"] == self.frame.period)]
        return soon[0] if len(soon) else None

    def undecided_shot(self, within: float) -> int:
        """The row of one that is still on its way, or NOBODY."""
        ends = (Kind.SCORE, Kind.MISS, Kind.SHOOT_OUT_KICK, Kind.CATCH, Kind.PASS)
        row = self.last_row(Kind.SHOT)
        recent = row != NOBODY and self.past[row]["time"] > self.time - within
        return row if recent and row > self.last_row(*ends) and self.frame.holder < 0 else NOBODY

    def place_of(self, column: int) -> complex:
        return complex(self.bodies[column]["x"], self.bodies[column]["y"])

    def set_body(self, body: Body, gaze: Gaze, column: int) -> None:
        """As he is in the frame, and running on."""
        seen, track = self.bodies[column], self._near.bodies[:, column]
        body.x, body.y, body.z = seen["x"], seen["y"], seen["z"]
        vx, vy, vz = self._velocity(track, ("x", "y", "z"), track["present"] > 0)
        body.vx, body.vy = capped(vx, vy, _FASTEST_RUN)
        body.vz = vz if body.z > 0.0 else 0.0
        body.face_x, body.face_y = math.cos(seen["facing"]), math.sin(seen["facing"])
        speed = math.hypot(body.vx, body.vy)
        head_for(body, body.x + _RUNS_ON_S * body.vx, body.y + _RUNS_ON_S * body.vy, speed, speed)
        ahead = body.x + _LOOKS_AHEAD * body.face_x, body.y + _LOOKS_AHEAD * body.face_y
        turn_toward(body, *ahead, speed + 1.0)
        gaze.turn = math.remainder(seen["gaze"] - seen["facing"], math.tau)
        gaze.tilt = seen["gaze_pitch"]

    def set_move(self, told: Announcement, column: int) -> None:
        seen = self.bodies[column]
        told.move, told.hand, told.start = seen["move"], seen["hand"], seen["move_start"]
        told.contact_time = seen["contact_time"]
        told.x, told.y, told.z = seen["contact_x"], seen["contact_y"], seen["contact_z"]

    def set_ball(self, ball: Ball, radius: float) -> None:
        frame, track = self.frame, self._near.match
        ball.x, ball.y, ball.z = frame.ball_x, frame.ball_y, max(frame.ball_z, radius)
        axes = ("ball_x", "ball_y", "ball_z")
        vx, vy, ball.vz = self._velocity(track, axes, track["ball_unseen"] == 0)
        ball.vx, ball.vy = capped(vx, vy, _FASTEST_BALL)
        ball.spin_x, ball.spin_y, ball.spin_z = frame.spin_x, frame.spin_y, frame.spin_z
        if ball.z < _ROLLS_BELOW * radius and abs(ball.vz) < _ROLLS_WITHIN:
            ball.z, ball.vz = radius, 0.0
        ball.in_net = ball.scored = False

    def _velocity(
        self, track: Table, axes: tuple[str, str, str], seen: NDArray[np.bool_]
    ) -> tuple[float, float, float]:
        usable = np.flatnonzero(seen & (self._near.match["period"] == self.frame.period))
        if not seen[self._at] or len(usable) < 2:
            return 0.0, 0.0, 0.0
        first, last = usable[0], usable[-1]
        x, y, z = ((track[a][last] - track[a][first]) * FRAME_RATE / (last - first) for a in axes)
        return x, y, z

    def _clear_frame(self, first: int) -> int:
        recording, last = self.recording, self.recording.frame_count - 1
        first = min(first, last)
        candidates = [
            index
            for index in range(first, min(first + _WAITS_FRAMES, last) + 1)
            if recording.frames(index, index + 1).bodies["present"].any()
        ]
        for index in candidates:
            start, stop = ((index + way * self._reach) / FRAME_RATE for way in (-1, 1))
            if not len(recording.events_between(start - _HAIR_S, stop - _HAIR_S)):
                return index
        return candidates[0] if candidates else first
