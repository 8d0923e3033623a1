"""The moves that frames announce, as they turned out. Times count from the first frame given."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from animation.ball import SAME_TOUCH_S, Ball, Contact, touches_near
from animation.frames import ROUNDING_S, frame_at
from animation.graph import Bearings, Graph, Meeting, OneShot
from animation.impacts import Impact, impact_of
from animation.pose import LEFT_SIDE, RIGHT_SIDE
from animation.script import NEVER
from animation.skeleton import REST_HEIGHT
from animation.vectors import ZERO, Vector
from sim_core.geometry import capped, clamp
from sim_core.recording.events import Kind
from sim_core.recording.frames import FRAME_RATE, Hand
from sim_core.recording.header import Person
from sim_core.records import Table

MAX_WIND_UP_S = 0.85
MIN_WIND_UP_S = 0.14  # when one touch follows hard on another
# A move that ends sooner than this before its contact was given up. It lies between two ticks, so
# that rounding cannot make neighbouring stretches disagree.
LATE_S = 1.25 / FRAME_RATE
HASTE = ((1.5, 5.0, 9.0), (1.0, 0.78, 0.62))  # by speed: a runner's foot is soon needed again
MISSED_BY, HIGHEST_TRY = 0.35, 2.0  # m


class Action(NamedTuple):
    shot: OneShot
    hand: int  # Hand
    side: int  # the hand or foot that leads
    begin: float
    contact: float
    given_up: float
    point: Vector
    bearing: float  # of the point, to the left of his facing at the contact
    turn: float = 0.0  # of the whole body, to the left
    touched: bool = False  # whether a Meeting found the ball
    impact: Impact | None = None  # known for the moves of a body that has a Meeting or a turn

    @property
    def sign(self) -> float:
        return 1.0 if self.side == RIGHT_SIDE else -1.0

    @property
    def end(self) -> float:
        return self.contact + self.shot.follow_through

    def is_down_between(self, start: float, stop: float) -> bool:
        return self.shot.grounded and self.begin < stop and start < self.end


def unannounced(shot: OneShot, side: int, contact: float, begin: float | None = None) -> Action:
    """One that meets no ball. By default it has its whole wind-up."""
    begin = contact - shot.wind_up if begin is None else begin
    return Action(shot, Hand.NONE, side, begin, contact, NEVER, ZERO, 0.0)


def side_towards(bearing: float) -> int:
    """`bearing` is to his left."""
    return LEFT_SIDE if bearing > 0.0 else RIGHT_SIDE


def actions_of(
    graph: Graph, frames: Table, origin: float, person: Person, ball: Ball, body: int
) -> list[Action]:
    """`frames` are the body's own, the first of them at recording time `origin`."""
    played = ball.played.get(body, [])
    actions = _announced(graph, frames, origin, person)
    for contact in played:
        if graph.reflex and _is_a_surprise(contact, actions, ball, body):
            actions.append(_reflex(graph.reflex, contact, frames, person))
    if not any(action.shot.meeting or action.shot.turn for action in actions):
        return actions
    replaced = {index for index, pair in enumerate(pairwise(actions)) if _is_replaced(*pair)}
    actions = [
        _as_played(a, played, frames, ball) for i, a in enumerate(actions) if i not in replaced
    ]
    return in_turn(sorted(actions, key=lambda action: min(action.contact, action.given_up)))


def _announced(graph: Graph, body: Table, origin: float, person: Person) -> list[Action]:
    moves, starts = body["move"], body["move_start"]
    if not moves.any():
        return []
    changes = np.flatnonzero((np.diff(moves) != 0) | (np.diff(starts) != 0)) + 1
    edges = [0, *changes.tolist(), len(body)]
    past = np.arange(len(body)) / FRAME_RATE >= body["contact_time"] - origin - ROUNDING_S
    actions = []
    for first, stop in pairwise(edges):
        if shot := graph.moves.get(moves[first]):
            # The first frame after the contact has the last word on its time and place.
            contacts = body["contact_time"][first:stop]
            settled = past[first:stop] & (contacts == contacts[-1])  # a forecast may slip
            final = first + int(settled.argmax()) if settled.any() else stop - 1
            ended = stop / FRAME_RATE if stop < len(body) else NEVER
            actions.append(_action(shot, body[final], origin, ended, person))
    return actions


def _action(shot: OneShot, frame: Any, origin: float, stop: float, person: Person) -> Action:
    contact, hand = frame["contact_time"] - origin, int(frame["hand"])
    point = (frame["contact_x"], frame["contact_y"], frame["contact_z"])
    shot, bearing = _suited(shot, point, frame, person)
    warning = frame["contact_time"] - frame["move_start"]
    in_stride = shot.meeting and shot.meeting.stride
    wind_up = shot.wind_up if in_stride else min(max(warning, shot.wind_up), MAX_WIND_UP_S)
    left = {
        "hand": hand == Hand.LEFT or (hand != Hand.RIGHT and person.left_handed),
        "ball": bearing > 0.0,
        "right": False,
    }[shot.leads]
    side, given_up = LEFT_SIDE if left else RIGHT_SIDE, stop if stop < contact - LATE_S else NEVER
    return Action(shot, hand, side, contact - wind_up, contact, given_up, point, bearing)


def _suited(shot: OneShot, point: Vector, frame: Any, person: Person) -> tuple[OneShot, float]:
    """The one-shot for a ball at that height, and the ball's bearing."""
    height = (point[2] - frame["z"]) * REST_HEIGHT / person.height
    return shot.for_height(height), bearing_of(point, frame)


def bearing_of(point: Sequence[float], frame: Any) -> float:
    """Radians to the left of his facing in that frame."""
    x, y = point[0] - frame["x"], point[1] - frame["y"]
    return math.remainder(math.atan2(y, x) - frame["facing"], math.tau)


def _is_a_surprise(contact: Contact, actions: list[Action], ball: Ball, body: int) -> bool:
    by_hand = contact.kind == Kind.SAVE or ball.is_gripped(body, contact.time)
    return not by_hand and not any(
        abs(action.contact - contact.time) < SAME_TOUCH_S
        or action.is_down_between(contact.time, contact.time)
        for action in actions
        if action.given_up == NEVER
    )


def _reflex(shot: OneShot, contact: Contact, frames: Table, person: Person) -> Action:
    shot, bearing = _suited(shot, contact.ball, frames[frame_at(frames, contact.time)], person)
    side, begin = side_towards(bearing), contact.time - shot.wind_up
    return Action(shot, Hand.NONE, side, begin, contact.time, NEVER, contact.ball, bearing)


def _is_replaced(action: Action, later: Action) -> bool:
    """At the last moment he plays the same ball in another way."""
    plays = later.given_up == NEVER and (later.shot.meeting is not None or later.shot.reaches)
    return plays and abs(later.contact - action.contact) < SAME_TOUCH_S


def _as_played(action: Action, played: list[Contact], frames: Table, ball: Ball) -> Action:
    """With the time and place of the touch that it ended in, and the turn that suits it."""
    if action.given_up != NEVER:
        return action
    touch, meeting = Contact(action.contact, None, action.point, ZERO), action.shot.meeting
    near = touches_near(played, action.contact)
    if near and meeting:
        # A first-time pass is a catch and a pass at one time, and the last says where it goes.
        touch = min(reversed(near), key=lambda contact: abs(contact.time - action.contact))
        begin = action.begin + touch.time - action.contact
        action = action._replace(begin=begin, contact=touch.time, point=touch.ball, touched=True)
    elif meeting:
        frame = frames[frame_at(frames, action.contact)]
        action = action._replace(point=_short_of(action.point, frame, meeting))
    impact = impact_of(touch, frames, frame_at(frames, touch.time), ball)
    return played_as(action._replace(impact=impact), action.shot)


def played_as(action: Action, shot: OneShot, side: int | None = None) -> Action:
    """The same touch with that one-shot, and perhaps with the other foot."""
    begin = min(action.begin, action.contact - shot.wind_up)
    action = action._replace(shot=shot, begin=begin, side=action.side if side is None else side)
    if not (impact := action.impact):
        return action
    if shot.meeting and shot.meeting.stride:
        haste = float(np.interp(impact.speed, *HASTE))
        action = action._replace(shot=replace(shot, follow_through=haste * shot.follow_through))
    bearings = Bearings(*(action.sign * way for way in (impact.ball, impact.push, impact.travel)))
    return action._replace(turn=action.sign * shot.turn(bearings) if shot.turn else 0.0)


def _short_of(point: Vector, frame: Any, meeting: Meeting) -> Vector:
    """Where he gets to when he misses: the ball must not be seen to pass through him."""
    x, y = point[0] - frame["x"], point[1] - frame["y"]
    reach = math.hypot(*meeting.ball)
    x, y = capped(x, y, clamp(math.hypot(x, y) - MISSED_BY, 0.5 * reach, reach))
    return (frame["x"] + x, frame["y"] + y, min(point[2], frame["z"] + HIGHEST_TRY))


def in_turn(actions: list[Action]) -> list[Action]:
    """No wind-up starts until the touch before it is over."""
    last, spaced = -NEVER, []
    for action in actions:
        begin = max(action.begin, min(last, action.contact - MIN_WIND_UP_S))
        spaced.append(action._replace(begin=begin))
        last = action.contact if action.touched else last
    return spaced
