"""Changes to one map. The runs that end in it follow its roles.

Roles are numbered from 1. A place is x + iy, in metres.
"""

import math
from collections.abc import Iterator
from itertools import product
from typing import Any

from sim_core.errors import InputError
from sim_core.planning.limits import MAX_PATH_LEGS
from sim_core.recording.events import Restart
from strategies.parts import Map, Role
from strategies.problems import Place, quoted
from strategies.soccer.advice import nearest_restart
from strategies.sports import SOCCER, Sport
from strategies.values import MAX_METRES, word_for
from tools.designer.model import tree
from tools.designer.model.document import Document
from tools.designer.model.drawing import on_field

OPEN_PLAY = "none"
SMALLEST = 0.1  # m, of an ellipse's axis
VERGE = {"basketball": 0.9, "soccer": 2.0}  # m beyond the lines, in which a role is not yet free
_STEP = 0.5  # m: a thrower stands so far outside the line, and a corner's taker inside the flag
_RANGES = {"tolerance": (0.0, 360.0), "weight": (0.0, 100.0)}
_BESIDE_THE_BOARD = 1.5  # m from the middle of the baseline, at least, for a thrower


def readable(document: Document, name: str) -> Map:
    if drawn := document.maps.get(name):
        return drawn
    raise InputError(f"The map {quoted(name)} is missing, or cannot be read.")


def restart_of(drawn: Map) -> str:
    return word_for(drawn.restart)


def taker_of(drawn: Map) -> int | None:
    """The role who puts a dead ball into play."""
    return None if restart_of(drawn) in (OPEN_PLAY, "break") else drawn.ball


def standing_place(
    sport: Sport, drawn: Map, role: int, place: complex, opposing: bool = False
) -> complex | None:
    """Where he stands if he is dropped there, or None if that frees him. Only the man with the
    ball may stand outside the lines, to throw it in."""
    verge = VERGE[sport.name]
    is_off = on_field(place, sport, verge) != place
    if is_off and (opposing or role != taker_of(drawn)):
        return None
    return on_field(place, sport, verge if role == drawn.ball and not opposing else 0.0)


def move_role(
    document: Document, name: str, role: int, place: complex, opposing: bool = False
) -> None:
    """A free role is drawn in."""
    was_free = role not in _side(readable(document, name), opposing)
    _check_role(document, role)
    if not abs(place) <= MAX_METRES:
        raise InputError(f"That place is too far from the {document.sport.field}.")
    document.put((*_at(name, role, opposing), "at"), place)
    if not opposing:
        end_runs_at(document, name, role, was_free)


def end_runs_at(document: Document, name: str, role: int, was_free: bool = False) -> None:
    """Make the role's paths into the map end at his place in it."""
    for path, legs in _runs_into(document, name, role):
        if legs[-1].get("to") is None:
            continue
        if was_free and legs[-1].get("screen") and len(legs) < MAX_PATH_LEGS:
            document.put((*path, len(legs)), {})  # the screen stays where it was set
        else:
            document.put((*path, len(legs) - 1, "to"), None)


def free_role(document: Document, name: str, role: int, opposing: bool = False) -> None:
    """His paths into the map still end where he stood."""
    drawn = readable(document, name)
    if role not in _side(drawn, opposing):
        return
    if opposing:
        is_last = len(drawn.opponents) == 1
        document.put(("maps", name, "opponents") if is_last else _at(name, role, True), None)
        return
    if role == taker_of(drawn):
        raise InputError(f"Role {role} puts the ball into play. Give it to another first.")
    for path, legs in _runs_into(document, name, role):
        if legs[-1].get("to") is None:
            document.put((*path, len(legs) - 1, "to"), document.get(*_at(name, role), "at"))
    document.put(_at(name, role), None)


def shape_role(
    document: Document, name: str, role: int, opposing: bool = False, **keys: Any
) -> None:
    """`keys` are any of size, facing, tolerance, weight and colour. They are kept in range."""
    before = _side(readable(document, name), opposing).get(role)
    if before is None:
        raise InputError(f"Role {role} is free in {quoted(name)}. Draw him in first.")
    for key, wanted in keys.items():
        value = _in_range(key, wanted)
        if value != getattr(before, key):
            is_usual = value == Role.model_fields[key].default
            document.put((*_at(name, role, opposing), key), None if is_usual else value)


def give_ball(document: Document, name: str, role: int) -> None:
    """At a set piece he changes places with the taker."""
    drawn = readable(document, name)
    _check_role(document, role)
    if role == drawn.ball:
        return
    document.put(("maps", name, "ball"), role)
    if taker_of(drawn) and (spot := drawn.roles.get(drawn.ball)):
        move_role(document, name, role, complex(*spot.at))
        if his := drawn.roles.get(role):
            move_role(document, name, drawn.ball, complex(*his.at))
        else:
            free_role(document, name, drawn.ball)


def set_restart(document: Document, name: str, restart: str) -> None:
    """The man with the ball goes to where it is taken, or comes back inside the lines."""
    before, sport = readable(document, name), document.sport
    if restart == restart_of(before):
        return
    document.put(("maps", name, "restart"), None if restart == OPEN_PLAY else restart)
    drawn = readable(document, name)
    holder = drawn.roles.get(drawn.ball)
    place = complex(*holder.at) if holder else complex(sport.half_length / 2)
    if taker_of(drawn):
        move_role(document, name, drawn.ball, _taken_from(sport, drawn, place))
    elif place != on_field(place, sport):
        move_role(document, name, drawn.ball, on_field(place, sport, -_STEP))


def set_key(document: Document, name: str, key: str, value: float | bool) -> None:
    """`reward`, `mirror` or `opening`."""
    drawn = readable(document, name)
    value = min(max(value, 0.0), 1.0) if key == "reward" else value
    if value != getattr(drawn, key):
        is_usual = value == type(drawn).model_fields[key].default
        document.put(("maps", name, key), None if is_usual else value)


def paths_of(document: Document, index: int) -> Iterator[Place]:
    """Where a transition's paths are, by role: the team's, and each player's own."""
    yield "transitions", index, "paths"
    step, players = document.transitions[index], document.get("communication", "players")
    if step and isinstance(players, dict):
        for number, key in product(players, ("own paths", "own_paths")):
            yield "communication", "players", number, key, step.title


def _runs_into(document: Document, name: str, role: int) -> list[tuple[Place, list[tree.Tree]]]:
    paths = (
        (*place, role)
        for index, step in enumerate(document.transitions)
        if step and step.destination == name
        for place in paths_of(document, index)
    )
    found = ((path, document.get(*path)) for path in paths)
    return [
        (path, legs)
        for path, legs in found
        if isinstance(legs, list) and legs and isinstance(legs[-1], dict)
    ]


def _taken_from(sport: Sport, drawn: Map, near: complex) -> complex:
    near = on_field(near, sport)
    if sport is SOCCER:
        spot = complex(*nearest_restart(Restart(drawn.restart), (near.real, near.imag)))
        return on_field(spot, sport, -_STEP) if drawn.restart == Restart.CORNER else spot
    if sport.half_length - abs(near.real) < sport.half_width - abs(near.imag):
        beside_the_board = math.copysign(max(abs(near.imag), _BESIDE_THE_BOARD), near.imag)
        return complex(math.copysign(sport.half_length + _STEP, near.real), beside_the_board)
    return complex(near.real, math.copysign(sport.half_width + _STEP, near.imag))


def _in_range(key: str, value: Any) -> Any:
    if key == "size":
        return tuple(round(min(max(axis, SMALLEST), MAX_METRES), tree.DECIMALS) for axis in value)
    if key == "facing":
        return 180 - (180 - value) % 360
    if key in _RANGES:
        return min(max(value, _RANGES[key][0]), _RANGES[key][1])
    return value


def _check_role(document: Document, role: int) -> None:
    if not 1 <= role <= document.sport.roles:
        raise InputError(f"There is no role {role}: they go from 1 to {document.sport.roles}.")


def _side(drawn: Map, opposing: bool) -> dict[int, Role]:
    return drawn.opponents if opposing else drawn.roles


def _at(name: str, role: int, opposing: bool = False) -> Place:
    return "maps", name, "opponents" if opposing else "roles", role
