"""Putting bodies on their marks. The team that is tried attacks +x, so a map's frame is the
field's. A place is x + iy, in metres."""

from collections.abc import Sequence
from random import Random

from sim_core.geometry import clamp, unit
from sim_core.physics.body import Body, head_for, turn_toward
from sim_core.planning.playbook import Role


def place_of(thing: Body | Role) -> complex:
    return complex(thing.x, thing.y)


def stand(body: Body, place: complex, looks_at: complex) -> None:
    body.x, body.y, body.vx, body.vy = place.real, place.imag, 0.0, 0.0
    way = looks_at - place or 1 + 0j
    body.face_x, body.face_y = unit(way.real, way.imag)
    head_for(body, body.x, body.y, 1.0, 0.0)
    turn_toward(body, looks_at.real, looks_at.imag, 1.0)


def nudge(body: Body, deviation: float, luck: Random, limits: tuple[float, float]) -> complex:
    """Somewhere near, within the half length and half width. Returns by how much he was moved."""
    before = place_of(body)
    place = within(before + complex(luck.gauss(0, deviation), luck.gauss(0, deviation)), *limits)
    body.x, body.y = body.goal_x, body.goal_y = place.real, place.imag
    return place - before


def within(place: complex, half_length: float, half_width: float) -> complex:
    return complex(
        clamp(place.real, -half_length, half_length), clamp(place.imag, -half_width, half_width)
    )


def take_drawn_places(defenders: Sequence[Body], roles: Sequence[Role], ball: complex) -> None:
    """Where a map draws opponents, the nearest defender goes to each."""
    free = list(defenders)
    for place in (place_of(role) for role in roles if role.drawn):
        if free:
            gaps = [abs(place_of(body) - place) for body in free]
            stand(free.pop(gaps.index(min(gaps))), place, ball)
