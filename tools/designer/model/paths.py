"""Changes to the runs of one transition. Waypoints are numbered as in `scene`."""

import math
from collections.abc import Sequence
from typing import Any

from sim_core.errors import InputError
from sim_core.planning.limits import MAX_LEGS, MAX_PATH_LEGS
from strategies.parts import Leg
from strategies.problems import Place, quoted
from strategies.sports import Sport
from tools.designer.model import tree
from tools.designer.model.document import Document
from tools.designer.model.map_edits import VERGE, move_role, taker_of
from tools.designer.model.scene import Scene, scene_of
from tools.designer.model.tree import Tree

SLOWEST = 0.3  # m/s
SCREEN_HOLD = 1.2  # s, for a screen that had no hold
_SETTLING = 0.4  # s for which a screen should be set before the cutter gets to it
_KEY_ORDER = tuple(Leg.model_fields)


def on_the_field(sport: Sport, place: complex, beyond: float = 0.0) -> complex:
    x, y = (
        math.floor(100 * (half + beyond)) / 100 for half in (sport.half_length, sport.half_width)
    )
    return complex(min(max(place.real, -x), x), min(max(place.imag, -y), y))


def move_waypoint(document: Document, index: int, role: int, number: int, place: complex) -> None:
    """The first and the last are his places in the two maps, which move with them."""
    scene = scene_of(document, index)
    if number == 0:
        _move_start(document, index, scene, role, place)
        return
    legs = _legs(document, index, scene, role, number)
    legs[number - 1]["to"] = on_the_field(scene.sport, place)
    _write(document, index, scene, role, legs)


def add_waypoint(document: Document, index: int, role: int, number: int, place: complex) -> None:
    """It becomes waypoint `number`. Just past the last one, it makes the run longer."""
    scene = scene_of(document, index)
    legs = _legs(document, index, scene, role, max(number - 1, 1) if number > 0 else 0)
    like = legs[min(number, len(legs)) - 1]
    new = {"to": on_the_field(scene.sport, place), "speed": like.get("speed")}
    if number <= len(legs):
        new["wait"] = like.pop("wait", None)
    legs.insert(number - 1, new)
    _write(document, index, scene, role, legs)


def delete_waypoint(document: Document, index: int, role: int, number: int) -> None:
    """Without the last one, the run ends at the one before."""
    scene = scene_of(document, index)
    legs = _legs(document, index, scene, role, number)
    if len(legs) == 1:
        clear_run(document, index, role)
        return
    gone = legs.pop(number - 1)
    if number <= len(legs):
        legs[number - 1]["wait"] = gone.get("wait")
    _write(document, index, scene, role, legs)


def clear_run(document: Document, index: int, role: int) -> None:
    """He stays where he starts."""
    scene = scene_of(document, index)
    start = scene.path(role)[0].place
    if role in scene.origin.roles and role in scene.destination.roles:
        move_role(document, scene.step.destination, role, start)
    _put_path(document, index, role, None)


def time_leg(document: Document, index: int, role: int, number: int, **keys: float) -> None:
    """The `wait`, `speed` or `hold` of the leg that ends at a waypoint."""
    scene = scene_of(document, index)
    legs, sport = _legs(document, index, scene, role, number), scene.sport
    for key, value in keys.items():
        low, high = (SLOWEST, sport.top_speed) if key == "speed" else (0, sport.longest_transition)
        legs[number - 1][key] = _unless_usual(key, min(max(value, low), high))
    if "hold" in keys and legs[number - 1]["hold"] is None:
        legs[number - 1]["screen"] = None
    _write(document, index, scene, role, legs)


def name_screen(document: Document, index: int, role: int, number: int, cutter: int | None) -> None:
    scene = scene_of(document, index)
    legs = _legs(document, index, scene, role, number)
    if not scene.ground.conventions.has_screens:
        raise InputError("Only basketball has screens.")
    if cutter is not None and (cutter == role or not 1 <= cutter <= scene.sport.roles):
        raise InputError(f"Role {role} can only screen for a team-mate.")
    if cutter and not scene.path(role)[number].leg.hold:
        legs[number - 1]["hold"] = SCREEN_HOLD
    legs[number - 1]["screen"] = cutter
    _write(document, index, scene, role, legs)


def haste_of_cutter(scene: Scene, role: int, number: int) -> float:
    """Seconds by which the man whom a screen is for gets to it too soon."""
    screen, cutter = scene.path(role)[number], scene.screened(role, number)
    if cutter is None or cutter not in scene.paths or cutter == role or not scene.runs(cutter):
        return 0.0
    passing = scene.nearest(cutter, screen.place)
    there = passing.earliest if math.isinf(passing.latest) else passing.latest
    return max(round(screen.arrive + min(_SETTLING, screen.leg.hold) - there, 1), 0.0)


def wait_for_screen(document: Document, index: int, role: int, number: int) -> None:
    """The cutter sets off late enough to find it set."""
    scene = scene_of(document, index)
    if (cutter := scene.screened(role, number)) and (haste := haste_of_cutter(scene, role, number)):
        time_leg(document, index, cutter, 1, wait=scene.path(cutter)[1].leg.wait + haste)


def replace_run(document: Document, index: int, role: int, legs: Sequence[Leg]) -> None:
    """Each of `legs` has its `to`."""
    scene = scene_of(document, index)
    scene.path(role)
    if not legs:
        raise InputError(f"Nothing was recorded. Hold role {role}, and drag him along his run.")
    written = [{key: _unless_usual(key, value) for key, value in leg} for leg in legs]
    for leg in written:
        leg["to"] = on_the_field(scene.sport, complex(*leg["to"]))
    _write(document, index, scene, role, written)


def side_effect(document: Document, index: int, role: int, number: int) -> str | None:
    """What else moves with a waypoint, in words, if it is his place in a map that is shared."""
    scene = scene_of(document, index)
    is_end = number == len(scene.path(role)) - 1 and role in scene.destination.roles
    if number and not is_end:
        return None
    name = scene.step.destination if is_end else scene.step.origin
    others = [
        step.title
        for at, step in enumerate(document.transitions)
        if step and at != index and name in (step.origin, step.destination)
    ]
    if not others:
        return None
    more = f" and {len(others) - 1} more" if len(others) > 1 else ""
    return f"This is {role}'s place in {quoted(name)}: it moves in {quoted(others[0])}{more} too."


def _move_start(document: Document, index: int, scene: Scene, role: int, place: complex) -> None:
    """One who has no run stays without one."""
    beyond = VERGE[scene.sport.name] if role == taker_of(scene.origin) else 0.0
    place = on_the_field(scene.sport, place, beyond)
    move_role(document, scene.step.origin, role, place)
    if role not in scene.origin.roles or scene.runs(role):
        return
    if role in scene.destination.roles or role in scene.step.paths:
        scene = scene_of(document, index)
        legs = [{**leg, "to": place} for leg in _legs(document, index, scene, role, 1)]
        _write(document, index, scene, role, legs)


def _legs(document: Document, index: int, scene: Scene, role: int, number: int) -> list[Tree]:
    """Copies of his legs as they are written, each with a `to`. `number` must be one's end."""
    ends = scene.path(role)[1:]
    if not 1 <= number <= len(ends):
        raise InputError(f"Role {role}'s run has no such point.")
    is_drawn = role in scene.destination.roles
    written = document.get("transitions", index, "paths", role) or []
    legs = [leg for leg in written if is_drawn or leg.get("to")] or [{}]
    return [{**leg, "to": leg.get("to") or end.place} for leg, end in zip(legs, ends, strict=True)]


def _write(document: Document, index: int, scene: Scene, role: int, legs: list[Tree]) -> None:
    """Every leg has a `to`. The last one's goes to the destination, if that map draws him."""
    _check_room(document, len(legs), len(scene.path(role)) - 1)
    if goal := scene.destination.roles.get(role):
        end = legs[-1]["to"]
        end = end if isinstance(end, complex) else complex(*map(float, end))
        if tree.as_read(end) != tree.as_read(goal.at):
            move_role(document, scene.step.destination, role, end)
        legs[-1]["to"] = None
    old = document.get("transitions", index, "paths", role) or []
    tidy = [_tidy(leg, old[at] if at < len(old) else {}) for at, leg in enumerate(legs)]
    _put_path(document, index, role, None if tidy == [{}] else tidy)


def _tidy(leg: Tree, before: Tree) -> Tree:
    """Without what is empty, and in the order of the running, unless its writer had his own."""
    keys = [key for key in _KEY_ORDER if leg.get(key) is not None]
    return {key: leg[key] for key in (before if set(before) == set(keys) else keys)}


def _put_path(document: Document, index: int, role: int, legs: list[Tree] | None) -> None:
    paths: Place = ("transitions", index, "paths")
    document.put((*paths, role), legs)
    if document.get(*paths) == {}:
        document.put(paths, None)


def _unless_usual(key: str, value: Any) -> Any:
    return None if tree.as_read(value) == tree.as_read(Leg.model_fields[key].default) else value


def _check_room(document: Document, count: int, before: int) -> None:
    if count > MAX_PATH_LEGS:
        raise InputError(f"A run can have {MAX_PATH_LEGS} points. Go on with it in the next step.")
    if count > before:
        roles = range(1, document.sport.roles + 1)
        steps = filter(None, document.transitions)
        total = sum(len(step.paths.get(role) or [None]) for step in steps for role in roles)
        if total + count - before > MAX_LEGS:
            raise InputError(f"A strategy can have {MAX_LEGS:,} points in all its runs.")
