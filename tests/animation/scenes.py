"""Small scripted recordings of one man, who starts at the origin facing +y."""

import math

import numpy as np
from scipy.interpolate import PchipInterpolator

from animation.animator import GRAPHS
from sim_core.anatomy import reach_at, standing_reach
from sim_core.basketball.court import BALL_RADIUS
from sim_core.recording.events import Event, Kind
from sim_core.recording.frames import (
    FOLLOW_THROUGH_S,
    FRAME_RATE,
    NOBODY,
    BodyFrame,
    Frame,
    Hand,
    Move,
    Stance,
)
from sim_core.recording.header import Header, Person, Side
from sim_core.recording.recording import Recording
from sim_core.records import table

GRAVITY = 9.81
CONTACT = 2.013  # when the scenes' moves meet the ball: between two frames
SIDE = Side(name="Herons", short_name="HER", shirt="#2050c0", trim="#ffffff")


class Scene:
    def __init__(self, seconds=4.0, height=2.0, left_handed=False, sport="basketball"):
        self.times = np.arange(int(seconds * FRAME_RATE) + 1) / FRAME_RATE
        self.height, self.left_handed, self.sport = height, left_handed, sport
        self.match, self.body = table(Frame, len(self.times)), table(BodyFrame, len(self.times))
        self.match["period"], self.match["live"], self.match["holder"] = 1, 1, NOBODY
        self.match["ball_y"], self.match["ball_z"] = -9.0, BALL_RADIUS
        self.body["present"], self.body["marking"] = 1, NOBODY
        self.body["facing"] = self.body["gaze"] = math.pi / 2
        self.events = []

    def during(self, start, stop):
        return (self.times >= start) & (self.times < stop)

    def travel(self, velocities):
        """`velocities` is {time: (right, ahead)}, straight between."""
        for name, speeds in zip("xy", zip(*velocities.values(), strict=True), strict=True):
            speed = np.interp(self.times, list(velocities), speeds)
            self.body[name] = np.cumsum(speed) / FRAME_RATE
        return self

    def turn(self, headings):
        """`headings` is {time: degrees to the left}."""
        turn = np.radians(np.interp(self.times, list(headings), list(headings.values())))
        self.body["facing"] = self.body["gaze"] = (turn + 1.5 * math.pi) % math.tau - math.pi
        return self

    def stance(self, stance, start=0.0, stop=math.inf):
        self.body["stance"][self.during(start, stop)] = stance
        return self

    def jump(self, apex, rise):
        self.body["z"] += np.maximum(rise - GRAVITY / 2 * (self.times - apex) ** 2, 0.0)
        return self

    def at(self, time, offset):
        """The point `offset` from his soles."""
        return np.array([np.interp(time, self.times, self.body[a]) for a in "xyz"]) + offset

    def announce(self, move, hand, start, contact, point, stop=None):
        frames = self.during(start, contact + FOLLOW_THROUGH_S if stop is None else stop)
        values = (move, hand, start, contact, *point)
        for name, value in zip(_MOVE, values, strict=True):
            self.body[name][frames] = value
        return self

    def ball(self, frames, points):
        for axis, values in zip("xyz", np.transpose(points), strict=True):
            self.match[f"ball_{axis}"][frames] = values

    def event(self, time, kind, point, velocity=(0, 0, 0)):
        self.events.append((time, kind, point, velocity))
        return self

    def hold(self, hand, offsets):
        """Carry the ball through {time: offset from his soles}."""
        frames = self.during(min(offsets), max(offsets))
        path = PchipInterpolator(list(offsets), list(offsets.values()))
        self.ball(frames, [self.at(time, path(time)) for time in self.times[frames]])
        self.match["holder"][frames], self.match["grip"][frames] = 0, hand
        return self

    def fly(self, start, stop, time, point, velocity):
        """The ball is at `point` at `time`."""
        frames = self.during(start, stop)
        since = self.times[frames, None] - time
        points = point + since * velocity - since**2 * (0, 0, GRAVITY / 2)
        self.ball(frames, np.maximum(points, (-np.inf, -np.inf, GRAPHS[self.sport].ball_radius)))
        return self

    def recording(self, copies=1):
        person = Person(
            team=0, number=7, name="A", height=self.height, left_handed=self.left_handed
        )
        cast = (person,) * copies
        rules = "nba" if self.sport == "basketball" else "ifab"
        recording = Recording(
            Header(
                sport=self.sport, rules=rules, seed=0, periods=4, home=SIDE, away=SIDE, cast=cast
            )
        )
        recording.add_frames(self.match, np.repeat(self.body[:, None], copies, axis=1))
        events = table(Event, len(self.events))
        for row, (time, kind, point, velocity) in zip(
            events, sorted(self.events, key=lambda e: e[0]), strict=True
        ):
            row.time, row.kind, row.period, (row.x, row.y, row.z) = time, kind, 1, point
            row.vx, row.vy, row.vz = velocity
        recording.event_log.add(events)
        return recording


_MOVE = ("move", "hand", "move_start", "contact_time", "contact_x", "contact_y", "contact_z")


def steady(right, ahead, stance=Stance.FREE, seconds=4.0, **who):
    return Scene(seconds, **who).travel({0.0: (0, 0), 1.0: (right, ahead)}).stance(stance)


def dribble(speed=0.0, hands=(Hand.RIGHT,), seconds=4.0, **who):
    scene = steady(0.0, speed, Stance.DRIBBLE, seconds, **who)
    high, free, held = 0.47 * scene.height, 0.4, 0.25
    starts = np.arange(0.013, seconds, free + held)
    sides = [hands[index % len(hands)] for index in range(len(starts) + 1)]
    spots = [
        np.array([0.36 if h == Hand.RIGHT else -0.36, 0.36 + 0.04 * speed, high]) for h in sides
    ]
    for index, meet in enumerate(starts):
        spot, leave, again = spots[index], meet + held, meet + held + free
        low = spot - (0, 0, 0.1)
        scene.hold(sides[index], {meet: spot, meet + 0.11: spot + (0, 0, 0.11), leave: low})
        first, last = scene.at(leave, low), scene.at(again, spots[index + 1])
        floor = (*(0.55 * first + 0.45 * last)[:2], BALL_RADIUS)
        knots, frames = (leave, leave + 0.45 * free, again), scene.during(leave, again)
        path = [
            np.interp(scene.times[frames], knots, a) for a in zip(first, floor, last, strict=True)
        ]
        scene.ball(frames, np.transpose(path))
        scene.match["holder"][frames] = 0
        scene.event(meet, Kind.COLLECT, scene.at(meet, spot)).event(leave, Kind.DRIBBLE, first)
        scene.event(knots[1], Kind.BOUNCE, floor)
        scene.announce(Move.DRIBBLE, sides[index + 1], leave, again, last)
    return scene


def throw(scene, move, hand, kind, offsets, velocity):
    """From the chest through {seconds before the release: offset, for a man of 2 m}."""
    sign = -1 if scene.left_handed else 1
    size = np.array([sign, 1, 1]) * scene.height / 2
    chest, start = size * (0.0, 0.35, 1.24), CONTACT - max(offsets) - 0.22
    path = {CONTACT - before: size * offset for before, offset in offsets.items()}
    scene.stance(Stance.HOLD, 0.0, CONTACT).hold(Hand.BOTH, {0.0: chest, start: chest, **path})
    if hand != Hand.BOTH:
        hand = Hand.LEFT if scene.left_handed else Hand.RIGHT
        scene.match["grip"][scene.during(CONTACT - 0.16, CONTACT)] = hand
    point = scene.at(CONTACT, path[CONTACT])
    scene.fly(CONTACT, math.inf, CONTACT, point, velocity).event(CONTACT, kind, point)
    return scene.announce(move, hand, start, CONTACT, point)


def receive(scene, move, hand, offset, velocity=(0, -7, -1), warning=0.35, keeps=True):
    point = scene.at(CONTACT, offset)
    scene.fly(0.0, math.inf, CONTACT, point, velocity)
    if warning:
        scene.announce(move, hand, CONTACT - warning, CONTACT, point)
    if not keeps:
        scene.fly(CONTACT, math.inf, CONTACT, point, (1, 4, 1))
        return scene.event(CONTACT, Kind.DEFLECTION, point)
    chest = (0.0, 0.35, 0.62 * scene.height)
    scene.hold(hand, {CONTACT: offset, CONTACT + 0.5: chest, 9.0: chest})
    return scene.stance(Stance.HOLD, CONTACT).event(CONTACT, Kind.CATCH, point)


def jump_shot(move=Move.JUMP_SHOT, rise=0.35, **who):
    offsets = {0.42: (0.06, 0.35, 1.2), 0.14: (0.13, 0.24, 2.08), 0.0: (0.13, 0.36, 2.34)}
    scene = Scene(**who).jump(CONTACT + 0.03, rise)
    return throw(scene, move, Hand.RIGHT, Kind.SHOT, offsets, (0, 4.5, 6))


def drive(move, rise, **who):
    scene = Scene(**who).travel(
        {0: (0, 0), 1: (0, 4), 1.5: (0, 4), 1.7: (0, 2), 2.4: (0, 2), 3: (0, 0)}
    )
    offsets = {0.4: (0.15, 0.35, 1.35), 0.15: (0.2, 0.27, 2.2), 0.0: (0.15, 0.4, 2.42)}
    return throw(scene.jump(CONTACT, rise), move, Hand.RIGHT, Kind.SHOT, offsets, (0, 2, 2.5))


def two_handed(move, back, out, velocity, kind=Kind.PASS, **who):
    return throw(Scene(**who), move, Hand.BOTH, kind, {0.14: back, 0.0: out}, velocity)


def leap(move, hand, offset, keeps=False, **who):
    scene = Scene(**who).stance(Stance.READY).jump(CONTACT, 0.55)
    return receive(scene, move, hand, offset, (0, -2, -2), warning=0.5, keeps=keeps)


def pressure(**who):
    scene = Scene(**who).stance(Stance.MARK)
    scene.body["marking"] = scene.match["holder"] = 1
    return scene


def cuts(stance=Stance.FREE, **who):
    speeds = {0.5: (0, 0), 1.2: (0, 4.5), 1.6: (0, 4.5), 2.4: (3.5, 0), 2.7: (3.5, 0), 3.3: (0, 0)}
    return Scene(**who).travel(speeds).turn({1.6: 0, 2.4: -90}).stance(stance)


def slides(**who):
    speeds = {0.5: (0, 0), 1.0: (2.2, 0), 1.5: (2.2, -0.5), 2.3: (-2.2, -0.8), 3.2: (0, 0)}
    return Scene(**who).travel(speeds).stance(Stance.MARK)


GAITS = {
    "idle": lambda **who: steady(0, 0, **who),
    "walk": lambda **who: steady(0, 1.4, **who),
    "jog": lambda **who: steady(0, 2.9, **who),
    "run": lambda **who: steady(0, 4.2, **who),
    "sprint": lambda **who: steady(0, 7.5, **who),
    "back step": lambda **who: steady(0, -1.0, **who),
    "backpedal": lambda **who: steady(0, -3.0, **who),
    "side step": lambda **who: steady(0.9, 0, **who),
    "side run": lambda **who: steady(-3.5, 0, **who),
    "guard": lambda **who: steady(0, 0, Stance.MARK, **who),
    "shuffle": lambda **who: steady(2.0, 0, Stance.MARK, **who),
    "retreat": lambda **who: steady(-1.0, -1.5, Stance.MARK, **who),
    "screen": lambda **who: Scene(**who).stance(Stance.SCREEN, 1.5),
    "ready": lambda **who: Scene(**who).stance(Stance.READY, 1.5),
    "pivot": lambda **who: Scene(**who).turn({1.5: 0, 2.1: 180}),
    "pressure": pressure,
    "cuts": cuts,
    "slides": slides,
}
MOVES = {
    "dribble": dribble,
    "running dribble": lambda **who: dribble(4.0, **who),
    "crossover": lambda **who: dribble(1.0, (Hand.RIGHT, Hand.LEFT), **who),
    "chest pass": lambda **who: two_handed(
        Move.CHEST_PASS, (0, 0.3, 1.36), (0, 0.68, 1.42), (0, 10, 1), **who
    ),
    "bounce pass": lambda **who: two_handed(
        Move.BOUNCE_PASS, (0, 0.33, 1.25), (0, 0.68, 1.05), (0, 9, -3), **who
    ),
    "overhead pass": lambda **who: two_handed(
        Move.OVERHEAD_PASS, (0, 0.2, 2.1), (0, 0.42, 2.15), (0, 10, 2), **who
    ),
    "hand-off": lambda **who: two_handed(
        Move.HAND_OFF, (0.1, 0.42, 1.2), (0.3, 0.6, 1.15), (1, 2, 1), **who
    ),
    "toss": lambda **who: two_handed(
        Move.TOSS, (0, 0.42, 1.3), (0, 0.45, 1.85), (0, 0, 6), Kind.TOSS, **who
    ),
    "jump shot": jump_shot,
    "free throw": lambda **who: jump_shot(Move.FREE_THROW, 0.0, **who),
    "lay-up": lambda **who: drive(Move.LAYUP, 0.6, **who),
    "dunk": lambda **who: drive(Move.DUNK, 0.85, **who),
    "catch": lambda **who: receive(Scene(**who), Move.CATCH, Hand.BOTH, (0.1, 0.65, 1.45)),
    "wide catch": lambda **who: receive(Scene(**who), Move.CATCH, Hand.BOTH, (0.85, 0.3, 1.3)),
    "pick-up": lambda **who: receive(
        Scene(**who), Move.CATCH, Hand.BOTH, (0.1, 0.6, 0.12), (0, -1, 0)
    ),
    "rebound": lambda **who: leap(Move.REBOUND, Hand.BOTH, (0.05, 0.3, 2.35), keeps=True, **who),
    "block": lambda **who: leap(Move.BLOCK, Hand.RIGHT, (0.2, 0.4, 2.4), **who),
    "tip": lambda **who: leap(Move.TIP, Hand.RIGHT, (0.1, 0.2, 2.5), **who),
    "steal": lambda **who: receive(
        Scene(**who).stance(Stance.MARK), Move.STEAL, Hand.RIGHT, (0.2, 0.95, 0.9), keeps=False
    ),
}
SCENES = GAITS | MOVES


def wander(seed, seconds=30.0):
    """Starts, stops, turns and changes of stance at random, within a player's limits."""
    luck = np.random.default_rng(seed)
    scene = Scene(seconds, height=luck.uniform(1.8, 2.2))
    times = np.arange(0.0, seconds, 0.9)
    velocity, heading, speeds, headings = np.zeros(2), 0.0, {}, {}
    for time in times:
        wanted = luck.normal(size=2) * luck.choice([0.0, 0.0, 1.0, 3.5])
        change = wanted - velocity
        velocity = velocity + change * min(1.0, 4.5 / (np.linalg.norm(change) + 1e-9))
        ahead = math.degrees(math.atan2(-velocity[0], velocity[1]))
        turn = math.remainder(ahead - heading, 360) if np.linalg.norm(velocity) > 3 else None
        heading += luck.normal() * luck.choice([0, 70]) if turn is None else turn
        speeds[time], headings[time] = velocity, heading
        scene.stance(luck.choice([Stance.FREE, Stance.FREE, Stance.MARK, Stance.READY]), time)
    return scene.travel(speeds).turn(headings)


def within_reach(seed, hand, widest):
    """A ball at the edge of the simulation's reach, up to `widest` degrees from straight ahead."""
    luck = np.random.default_rng(seed)
    scene = Scene(3.0, height=luck.uniform(1.8, 2.2))
    scene.stance(luck.choice([Stance.FREE, Stance.MARK, Stance.READY]))
    z = luck.uniform(BALL_RADIUS, standing_reach(scene.height, BALL_RADIUS))
    out, bearing = (
        reach_at(scene.height, z, BALL_RADIUS),
        math.radians(luck.uniform(-1, 1) * widest),
    )
    offset = (out * math.sin(bearing), out * math.cos(bearing), z)
    if hand == Hand.BOTH:
        return receive(scene, Move.CATCH, hand, offset)
    hand = Hand.RIGHT if bearing > 0 else Hand.LEFT
    return receive(scene, Move.STEAL if z < 1.8 else Move.BLOCK, hand, offset, keeps=False)
