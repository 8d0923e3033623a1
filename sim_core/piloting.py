"""What both sports share in obeying a Pad: the stick, the buttons and who is being steered."""

import math

from sim_core.actions import Queue
from sim_core.geometry import clamp, length, unit
from sim_core.kernel import kernel
from sim_core.pad import Button, Pad
from sim_core.physics.body import GRIP, RESPONSE_S, Body, speed_of
from sim_core.recording.events import Event
from sim_core.recording.frames import NOBODY
from sim_core.records import Record
from sim_core.running import go

DEAD_ZONE = 0.15  # of the stick's travel
PRESS_LASTS_S = 1.0
JOG = 0.6  # of his top speed, at full tilt without the sprint button
HEADS_AHEAD_S = 1.5  # so that he never brakes for the place that he is sent to
LEAST_AHEAD = 0.25  # the share of that which is left when he runs at a line
POINTS_AWAY = 0.0  # the cosine, between the stick and the way to the ball
PICKS_A_SIDE = 0.3  # the stick's share across the pitch
KEEPS_HIM_S = 0.7  # the least time between two changes that the ball does not force
SOONER_BY_S = 0.4  # that a team-mate must be at the ball, for such a change


class Pilot(Record):
    """The simulation's own side of the Pad: a part of each State, called `pilot`."""

    on: bool
    team: int
    who: int  # the body that is steered
    person: int  # who fills it
    since: float
    follows: bool  # he is the one that was asked for, or has come on for him
    asked_for: int  # the Pad's person
    leaves_it: bool  # he is being steered away from a ball that he might have gone for
    heard_at: float  # the `pressed_at` of the press that the aim belongs to
    aim_x: float  # a unit vector, or zero if the stick has not said
    aim_y: float
    carry_vx: float  # what the stick asked of a soccer dribbler's last touch
    carry_vy: float
    contested_at: float  # when a basketball defender last went up for a block


@kernel
def is_steered(pilot: Pilot, who: int) -> bool:
    return pilot.on and pilot.who == who


@kernel
def has_pilot(pilot: Pilot, team: int) -> bool:
    return pilot.on and pilot.team == team


@kernel
def is_in_use(pad: Pad) -> bool:
    return pad.held and 0 <= pad.team <= 1


@kernel
def keeps_place(pad: Pad, pilot: Pilot) -> bool:
    """Whether the place being steered is that of the man who was asked for."""
    return has_pilot(pilot, pad.team) and pilot.follows and pilot.asked_for == pad.person


@kernel
def is_change(pilot: Pilot, person: int) -> bool:
    return person != (pilot.person if pilot.on else NOBODY)


@kernel
def hand_over(pad: Pad, pilot: Pilot, who: int, person: int, event: Event) -> None:
    """To that body, or to NOBODY. `event` is the TAKE_OVER that tells of it."""
    event.player, event.to_player = person, pilot.person if pilot.on else NOBODY
    pilot.on, pilot.who, pilot.person, pilot.since = who != NOBODY, who, person, event.time
    pilot.team = event.team = pad.team if pilot.on else pilot.team
    pilot.leaves_it, pad.steering = False, person
    if not pilot.on:
        pad.button = Button.NONE


@kernel
def stick_of(pad: Pad) -> tuple[float, float, float]:
    """Its direction and its tilt, up to 1; all zero when it is let alone."""
    tilt = length(pad.x, pad.y)
    if not DEAD_ZONE < tilt < math.inf:
        return 0.0, 0.0, 0.0
    return pad.x / tilt, pad.y / tilt, min(tilt, 1.0)


@kernel
def pace_of(pad: Pad, body: Body) -> float:
    tilt = stick_of(pad)[2]
    return body.top_speed * (1.0 if pad.sprint and tilt > 0.0 else JOG * tilt)


@kernel
def points_away(pad: Pad, body: Body, x: float, y: float) -> bool:
    way_x, way_y, tilt = stick_of(pad)
    to_x, to_y = unit(x - body.x, y - body.y)
    return tilt > 0.0 and way_x * to_x + way_y * to_y < POINTS_AWAY


@kernel
def run_with_stick(
    pad: Pad, legs: Queue, body: Body, pace: float, bounds: tuple[float, float, float]
) -> None:
    """`bounds` are the least x, the greatest x and the greatest |y| that he may head for."""
    way_x, way_y, tilt = stick_of(pad)
    if tilt == 0.0:
        stops_in = RESPONSE_S + 0.5 * speed_of(body) / GRIP
        go(legs, body.x + stops_in * body.vx, body.y + stops_in * body.vy, 0.0)
        return
    ahead = HEADS_AHEAD_S * pace
    x, y = body.x + ahead * way_x, body.y + ahead * way_y
    # Shortened before it is clamped, or a line that is still far off would bend his run.
    share = min(
        _share_inside(body.x, x, bounds[0], bounds[1]),
        _share_inside(body.y, y, -bounds[2], bounds[2]),
    )
    ahead *= max(share, LEAST_AHEAD)
    x, y = body.x + ahead * way_x, body.y + ahead * way_y
    go(legs, clamp(x, bounds[0], bounds[1]), clamp(y, -bounds[2], bounds[2]), pace)


@kernel
def _share_inside(start: float, end: float, low: float, high: float) -> float:
    return 1.0 if end == start else (clamp(end, low, high) - start) / (end - start)


@kernel
def hear_press(pad: Pad, pilot: Pilot, now: float, keeps: bool) -> None:
    """A press is aimed where the stick was then, or first goes after. It lapses unless it `keeps`
    for a restart or a coming pass, until which it may be aimed afresh."""
    if now > pad.pressed_at + PRESS_LASTS_S and not keeps:
        pad.button = Button.NONE
    way_x, way_y, tilt = stick_of(pad)
    unaimed = pilot.aim_x == 0.0 and pilot.aim_y == 0.0
    if pad.button == Button.NONE:
        pilot.aim_x = pilot.aim_y = 0.0
    elif pad.pressed_at != pilot.heard_at or unaimed or (keeps and tilt > 0.0):
        pilot.heard_at, pilot.aim_x, pilot.aim_y = pad.pressed_at, way_x, way_y


@kernel
def wants_pass(pad: Pad) -> bool:
    return pad.button == Button.PASS or pad.button == Button.LOB


@kernel
def aim_of(pilot: Pilot, body: Body) -> tuple[float, float]:
    """The way he faces, unless the stick has said."""
    if pilot.aim_x == 0.0 and pilot.aim_y == 0.0:
        return body.face_x, body.face_y
    return pilot.aim_x, pilot.aim_y


@kernel
def off_aim(pilot: Pilot, body: Body, mate: Body) -> float:
    """Radians between where he aims and a team-mate."""
    aim_x, aim_y = aim_of(pilot, body)
    to_x, to_y = unit(mate.x - body.x, mate.y - body.y)
    return math.acos(clamp(aim_x * to_x + aim_y * to_y, -1.0, 1.0))
