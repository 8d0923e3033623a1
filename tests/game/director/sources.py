"""Small made-up matches, and a source that gives away no more than it is asked for."""

import numpy as np

from game.cameras.venue import venue_for
from game.director.camera import DirectorCamera
from sim_core.recording.events import Kind, Restart
from sim_core.recording.frames import AWAY, FRAME_RATE, HOME, OFFICIALS, BodyFrame, Frame
from sim_core.recording.header import Person
from sim_core.records import table
from tests.game.matches import Live, header, recorded

SCORER, BOOKED, REFEREE = 1, 3, 4


class Unfolding(Live):
    """With its events."""

    def extend_to(self, time):
        super().extend_to(min(time, self._whole.duration))
        known = np.inf if self.recording.finished else self.recording.duration
        self.recording.event_log.add(
            self._whole.events_between(-1.0, known)[len(self.recording.events) :]
        )


def director_of(recording, direction=None):
    return DirectorCamera(
        venue_for(recording.header.sport, recording.header.rules, recording.header.lines), direction
    )


def soccer(seconds, ball, dead=(), events=(), half_time=None):
    """`ball` has rows of time, x and y. Four players and a referee keep near it, home attacks +x
    with it, and `dead` has the spans in which it is not in play."""
    time = np.arange(round(seconds * FRAME_RATE) + 1) / FRAME_RATE
    match, bodies = table(Frame, len(time)), table(BodyFrame, (len(time), 5))
    when, xs, ys = np.transpose(ball)
    x, y = np.interp(time, when, xs), np.interp(time, when, ys)
    match["ball_x"], match["ball_y"], match["ball_z"], match["home_attacks"] = x, y, 0.11, 1
    match["period"] = 1 + (time >= (half_time or np.inf))
    match["live"] = ~np.any([time < 0, *((a <= time) & (time < b) for a, b in dead)], axis=0)
    bodies["x"], bodies["y"] = (
        0.8 * x[:, None] + [-6, -2, 2, 6, 0],
        0.8 * y[:, None] + [3, -3, 3, -3, 9],
    )
    bodies["present"] = 1
    teams = (HOME, HOME, AWAY, AWAY, OFFICIALS)
    cast = tuple(Person(team=team, number=n, name="A", height=1.8) for n, team in enumerate(teams))
    played = {"sport": "soccer", "rules": "ifab", "periods": 2, "period_length": 60, "cast": cast}
    return recorded(match, bodies, events, header().model_copy(update=played))


def award(time, restart, x=0.0, y=0.0, team=HOME):
    return {"time": time, "kind": Kind.RESTART, "detail": restart, "team": team, "x": x, "y": y}


def goal(time, row, x=38.0, y=0.0):
    """A shot, which is to be that row of the events, and a second later the goal."""
    shot = {"time": time - 1, "kind": Kind.SHOT, "player": SCORER, "x": x, "y": y, "vx": 20.0}
    score = {"time": time, "kind": Kind.SCORE, "player": SCORER, "cause": row, "value": 1}
    return [shot, score, award(time, Restart.KICK_OFF, team=AWAY)]


def two_goals():
    """At 20 s and at 130 s. Play goes on from 60 s, and half-time is at 90 s."""
    ball = [(0, 0, 0), (19, 38, 0), (20, 53, 0), (30, 53, 0), (45, 0, 0), (100, 0, 0)]
    ball += [(129, 38, 0), (130, 53, 0), (140, 53, 0), (150, 0, 0)]
    dead = [(20, 60), (86, 94), (130, 160)]
    return soccer(180, ball, dead, [*goal(20, 0), *goal(130, 3)], half_time=90)
