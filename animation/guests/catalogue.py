"""Every clip of a graph, by the name that a user calls it."""

import difflib
import math
import re
import sys
from collections.abc import Iterator, Mapping
from dataclasses import fields, replace
from itertools import count
from typing import Literal, NamedTuple

from animation.clips import Clip
from animation.gaits import Gait
from animation.graph import NOTHING, BlendSpace2D, Graph, OneShot, State
from sim_core.errors import InputError

Timing = Literal["contact", "take-off", "landing"]


class NamedGait(NamedTuple):
    name: str
    gait: Gait
    space: BlendSpace2D
    direction: str  # the field of the space that holds it
    slower: float  # m/s of its neighbours
    faster: float


class NamedShot(NamedTuple):
    name: str
    shot: OneShot
    timing: Timing = "contact"  # what happens at the clip's time 0


class NamedLoop(NamedTuple):
    name: str
    clips: tuple[Clip, ...]
    state: State


Named = NamedGait | NamedShot | NamedLoop


def catalogue_of(graph: Graph) -> dict[str, Named]:
    constants, found = _constants(), {}
    every: list[Named] = [*_gaits(graph, constants), *_shots(graph, constants)]
    every += _loops(graph, constants)
    for each in every:
        names = (each.name if n == 1 else f"{each.name}-{n}" for n in count(1))
        name = next(name for name in names if name not in found)
        found[name] = each._replace(name=name)
    return found


def look_up(catalogue: Mapping[str, Named], name: str) -> Named:
    if (found := catalogue.get(spelt(name))) is not None:
        return found
    guess = "".join(f" Did you mean {g!r}?" for g in difflib.get_close_matches(name, catalogue, 1))
    raise InputError(
        f"There is no clip {name!r} in this sport.{guess} "
        "`sideline animate SPORT --list-clips` names them."
    )


def spelt(name: str) -> str:
    return re.sub(r"[\s_-]+", "-", name.lower()).strip("-")


def described(named: Named) -> str:
    if isinstance(named, NamedGait):
        way = {"right": "sideways", "idle": "standing"}.get(named.direction, named.direction)
        return f"gait, {way}" + (f" at {named.gait.speed:.1f} m/s" if named.gait.speed else "")
    if isinstance(named, NamedShot):
        before, after = named.shot.wind_up, named.shot.follow_through
        return f"move, from {before:.2g} s before its {named.timing} to {after:.2g} s after"
    return "posture"


def _constants() -> dict[int, str]:
    """A clip that the graph does not name is called after the constant that holds it."""
    own = re.compile(r"animation\.(?!guests|drills)")
    return {
        id(value): spelt(name)
        for module in sorted(filter(own.match, list(sys.modules)), reverse=True)
        for name, value in reversed(vars(sys.modules[module]).items())
        if name.isupper() and isinstance(value, Clip | Gait | OneShot | BlendSpace2D | dict)
    }


def _gaits(graph: Graph, constants: Mapping[int, str]) -> list[NamedGait]:
    found: dict[int, NamedGait] = {}
    for space in (state.base for state in graph.states):
        for direction in ("idle", "forward", "right", "back"):
            line = [space.idle] if direction == "idle" else getattr(space, direction)
            speeds = [0.0, *(gait.speed for gait in line), math.inf]
            for gait, slower, faster in zip(line, speeds, speeds[2:], strict=False):
                name = constants.get(id(gait), f"{constants.get(id(space), 'gait')}-{direction}")
                known = found.get(id(gait), NamedGait(name, gait, space, direction, slower, faster))
                found[id(gait)] = known._replace(
                    slower=max(slower, known.slower), faster=min(faster, known.faster)
                )
    return list(found.values())


def _shots(graph: Graph, constants: Mapping[int, str]) -> list[NamedShot]:
    """A clip that several moves share is listed once."""
    direct = [NamedShot(spelt(move.name), shot) for move, shot in graph.moves.items()]
    direct += [NamedShot(spelt(name), shot) for name, shot in graph.extras.items()]
    for name in (each.name for each in fields(graph)):
        if isinstance(shot := getattr(graph, name), OneShot):
            timing: Timing = "take-off" if "take_off" in name else "contact"
            direct.append(NamedShot(spelt(name), shot, "landing" if name == "landing" else timing))
    found = {named.shot.clip: named for named in reversed(direct)}
    found |= {n.shot.clip: n for n in direct if constants.get(id(n.shot.clip)) == n.name}
    for named in direct:
        for other in _variants(named.shot):
            name = constants.get(id(other.clip)) or constants.get(id(other), named.name)
            found.setdefault(other.clip, NamedShot(name, other))
    return sorted(found.values(), key=lambda named: named.name)


def _variants(shot: OneShot) -> Iterator[OneShot]:
    if shot.two_handed:
        yield replace(shot, clip=shot.two_handed, two_handed=None)
    for other in shot.above.values():
        yield from (other, *_variants(other))


def _loops(graph: Graph, constants: Mapping[int, str]) -> list[NamedLoop]:
    found = {id(graph.fidget): NamedLoop("fidget", (graph.fidget,), graph.states[0])}
    for state in graph.states:
        if clips := tuple(clip for clip in state.arms.values() if clip is not NOTHING):
            name = constants.get(id(state.arms), "other") + "-stance"
            found.setdefault(id(state.arms), NamedLoop(name, clips, state))
    return list(found.values())
