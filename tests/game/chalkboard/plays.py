"""A pick and roll recorded by hand: 1 dribbles off 5's screen and finds him rolling."""

import math

import numpy as np

from game.chalkboard.following import on_show
from sim_core.recording.drawings import Drawings
from sim_core.recording.events import Kind
from sim_core.recording.frames import HOME, NOBODY
from sim_core.recording.intents import Call, PathPoint
from sim_core.recording.moment import moment_at
from sim_core.records import table
from tests.game.matches import frames, header, recorded

CALLED, STARTED, PASSED, ENDED = 10.0, 11.0, 14.5, 16.0
GUARD, BIG = 0, 4  # roles, and bodies too
COURSE = (
    {"time": STARTED, "kind": Kind.PLAY_START, "cause": 0},
    {"time": PASSED, "kind": Kind.PASS},
    {"time": ENDED, "kind": Kind.PLAY_END, "cause": 0},
)
WAYPOINTS = (  # body, step, x, y, arrive, until
    (GUARD, -1, 5, 0, 0, 0),
    (GUARD, 0, 5.5, -4, 2, 2),
    (BIG, -1, 8, -3, 0, 0),
    (BIG, 0, 6, -1.5, 1, 2),
    (BIG, 1, 12, -1, 4, 4),
)


def drawings():
    def drawn(ball, places):
        oval = {"half_width": 1, "half_height": 0.5, "facing": 0, "tolerance": math.pi}
        roles = [{"role": role, "x": x, "y": y, **oval} for role, (x, y) in places.items()]
        return {"ball": ball, "roles": roles}

    def path(role, x, y, speed, wait=0):
        return {"role": role, "legs": [{"x": x, "y": y, "speed": speed, "wait": wait}]}

    maps = [drawn(GUARD, {GUARD: (5, 0), BIG: (8, -3)}), drawn(GUARD, {}), drawn(BIG, {})]
    screen = {"paths": [path(GUARD, 5.5, -4, 4, wait=1), path(BIG, 6, -1.5, 2.5)]}
    pocket_pass = {"time": 1, "passer": GUARD, "receiver": BIG}
    roll = {"paths": [path(BIG, 12, -1, 3)], "passes": [pocket_pass], "shot": 2}
    steps = [{"origin": 0, "destination": 1, **screen}, {"origin": 1, "destination": 2, **roll}]
    return Drawings(maps=maps, transitions=steps)


def pick_and_roll(events=COURSE, attacks=1, mirror=1, dead_until=0.0):
    cast = header()
    names = {"maps": ("Horns", "", ""), "transitions": ("Ball screen", "Roll")}
    home = cast.home.model_copy(update={"drawings": drawings(), **names})
    match, bodies = frames(20)
    match["holder"], match["home_attacks"] = GUARD, attacks
    match["live"] = np.arange(len(match)) >= 25 * dead_until
    bodies["marking"][:, 5:10] = range(5)
    bodies["x"] *= attacks
    recording = recorded(match, bodies, events, cast.model_copy(update={"home": home}))
    call_it(recording, attacks, attacks * mirror)
    return recording


def call_it(recording, flip_x=1, flip_y=1):
    call, points = table(Call, 1), table(PathPoint, len(WAYPOINTS))
    call["time"], call["team"], call["step_count"], call["probability"] = CALLED, HOME, 2, 0.372
    call["steps"][0, :2], call["body_of"] = (0, 1), NOBODY
    call["body_of"][0, :5] = range(5)
    for name, column in zip(
        ("body", "step", "x", "y", "arrive", "until"), np.transpose(WAYPOINTS), strict=True
    ):
        points[name] = column
    points["x"] *= flip_x
    points["y"] *= flip_y
    recording.call_log.add(call)
    recording.path_log.add(points)


def shown_at(recording, time):
    return on_show(recording, moment_at(recording, time))
