"""Short soccer recordings, written by hand. Columns 0 to 10 are home's, and 11 to 21 away's."""

import numpy as np

from sim_core.recording.events import Event, Kind
from sim_core.recording.frames import FRAME_RATE, NOBODY, BodyFrame, Frame
from sim_core.recording.header import Header, Person, Side
from sim_core.recording.recording import Recording
from sim_core.records import table


class Script:
    """Everyone stands still, home attacks +x, and the ball is live but nobody's."""

    def __init__(self, seconds=10.0, rules="ifab", sport="soccer"):
        self.rules, self.sport, self.rows = rules, sport, []
        self.times = np.arange(round(seconds * FRAME_RATE) + 1) / FRAME_RATE
        self.match = table(Frame, len(self.times))
        self.match[["period", "live", "home_attacks", "holder"]] = 1, 1, 1, NOBODY
        self.bodies = table(BodyFrame, (len(self.times), 22))
        place = np.arange(11)
        x, y = -20.0 + 2 * place, np.where(place % 2, 1.0, -1.0) * place
        self.bodies["present"], self.bodies["x"], self.bodies["y"] = 1, [*x, *-x - 1], [*y, *y]

    def during(self, begin, end=np.inf):
        return (begin <= self.times) & (self.times <= end)

    def runs(self, who, begin, end, vx, vy=0.0):
        seconds = np.clip(self.times, begin, end) - begin
        self.bodies["x"][:, who] += vx * seconds
        self.bodies["y"][:, who] += vy * seconds

    def holds(self, who, begin, end):
        held = self.during(begin, end)
        self.match["holder"][held], self.match["possession"][self.during(begin)] = who, who // 11
        for axis in "xy":
            self.match[f"ball_{axis}"][held] = self.bodies[axis][held, who]

    def event(self, time, kind, who, to=NOBODY, cause=NOBODY, **more):
        row, body = table(Event, 1), self.bodies[round(time * FRAME_RATE), who]
        values = {
            "time": time,
            "kind": kind,
            "player": who,
            "team": who // 11,
            "to_player": to,
            "cause": cause,
        }
        for name, value in (values | {"x": body["x"], "y": body["y"]} | more).items():
            row[name] = value
        self.match[["ball_x", "ball_y"]][round(time * FRAME_RATE)] = body["x"], body["y"]
        self.rows.append(row)
        return len(self.rows) - 1

    def passes(self, who, to, time, arrives, **more):
        self.event(arrives, Kind.CATCH, to, cause=self.event(time, Kind.PASS, who, to, **more))

    def recording(self, until=np.inf):
        home, away = (
            Side(name=name, short_name=name[:3], shirt="#ffffff", trim="#000000")
            for name in ("Red Rovers", "Blue Rovers")
        )
        cast = [
            Person(
                team=i // 11, number=i % 11 + 1, name=f"P{i}", height=1.8, goalkeeper=i % 11 == 0
            )
            for i in range(22)
        ]
        recording = Recording(
            Header(
                sport=self.sport,
                rules=self.rules,
                seed=1,
                periods=2,
                home=home,
                away=away,
                cast=cast,
            )
        )
        recording.add_frames(self.match[self.times <= until], self.bodies[self.times <= until])
        for row in self.rows:
            recording.event_log.add(row[row["time"] <= until])
        return recording


def move(**options):
    """5 carries it and passes to 7, who lays it off first time to 10, who shoots and scores."""
    script = Script(**options)
    script.runs(5, 1.0, 2.2, 4.0)
    script.holds(5, 1.0, 2.2)
    script.passes(5, 7, 2.2, 3.0)
    script.passes(7, 10, 3.0, 4.0)
    script.holds(10, 4.0, 4.6)
    script.event(4.6, Kind.SHOT, 10, vx=21.0, vy=4.4)
    script.event(7.0, Kind.SCORE, 10)
    script.match["live"][script.during(7.0)] = 0
    return script
