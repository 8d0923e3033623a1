"""A sport's graph, with a user's motion capture in place of some of its clips."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any

from animation.actions import Action
from animation.circumstances import Circumstances
from animation.clips import Clip
from animation.gaits import Gait
from animation.graph import Graph, OneShot
from animation.guests.catalogue import NamedGait, NamedShot, catalogue_of, look_up
from animation.guests.gait import gait_from
from animation.guests.one_shot import one_shot_from, posture_from
from animation.guests.performance import Source, performance_of

_CHOSEN_AMONG = ("moves", "extras", "reflex", "flourishes")


@dataclass(frozen=True, eq=False)
class StandIns:
    """The last flourish. Those before it know our clips by sight, so they must see ours."""

    swaps: Mapping[int, Clip | Gait]  # by the `id` of what each replaces

    def __call__(self, actions: list[Action], _: Circumstances) -> list[Action]:
        return [action._replace(shot=self.shot(action.shot)) for action in actions]

    def shot(self, shot: OneShot) -> OneShot:
        changes = {name: self.swaps.get(id(getattr(shot, name))) for name in ("clip", "two_handed")}
        changed: dict[str, Any] = {name: clip for name, clip in changes.items() if clip}
        return replace(shot, **changed) if changed else shot


def with_clips(graph: Graph, sources: Mapping[str, Source]) -> Graph:
    catalogue, swaps, baked = catalogue_of(graph), dict[int, Clip | Gait](), {}
    for named, source in [(look_up(catalogue, name), each) for name, each in sources.items()]:
        performance = performance_of(source)
        if isinstance(named, NamedGait):
            swaps[id(named.gait)] = gait_from(performance, named)
        elif isinstance(named, NamedShot):
            clip = swaps[id(named.shot.clip)] = one_shot_from(performance, named, source.contact)
            baked[f"own {named.name}"] = OneShot(clip)
        else:
            swaps |= {id(clip): posture_from(performance, clip) for clip in named.clips}
    return replace(
        swapped(graph, swaps),
        extras={**graph.extras, **baked},
        flourishes=(*graph.flourishes, StandIns(swaps)),
    )


def swapped(graph: Graph, swaps: Mapping[int, Any]) -> Graph:
    """With the swaps made in all but the one-shots that flourishes choose among."""
    done = dict(swaps)
    names = [each.name for each in fields(graph) if each.name not in _CHOSEN_AMONG]
    return replace(graph, **{name: _rebuilt(getattr(graph, name), done) for name in names})


def _rebuilt(value: Any, done: dict[int, Any]) -> Any:
    """What was one object stays one, since transitions know their states by identity."""
    if id(value) in done:
        return done[id(value)]
    if isinstance(value, dict):
        new: Any = {key: _rebuilt(each, done) for key, each in value.items()}
    elif type(value) in (list, tuple):
        new = type(value)(_rebuilt(each, done) for each in value)
    elif is_dataclass(value) and not isinstance(value, type | Clip | Gait):
        new = replace(
            value, **{f.name: _rebuilt(getattr(value, f.name), done) for f in fields(value)}
        )
    else:
        return value
    return done.setdefault(id(value), new)
