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
    """Each table is by the `id` of the clip or gait of ours that is replaced."""

    loops: Mapping[int, Clip | Gait]
    one_shots: Mapping[int, Clip]

    def put_into(self, graph: Graph) -> Graph:
        """Flourishes know our one-shots by sight, so those are swapped only by a last flourish."""
        done = {**self.loops, **self.one_shots}
        names = [each.name for each in fields(graph) if each.name not in _CHOSEN_AMONG]
        own = {f"own {index}": OneShot(clip) for index, clip in enumerate(self.one_shots.values())}
        return replace(
            graph,
            extras={**graph.extras, **own},
            flourishes=(*graph.flourishes, self._swap),
            **{name: _rebuilt(getattr(graph, name), done) for name in names},
        )

    def _swap(self, actions: list[Action], _: Circumstances) -> list[Action]:
        return [action._replace(shot=self._swapped(action.shot)) for action in actions]

    def _swapped(self, shot: OneShot) -> OneShot:
        clip, both = self.one_shots.get(id(shot.clip)), self.one_shots.get(id(shot.two_handed))
        if not (clip or both):
            return shot
        return replace(shot, clip=clip or shot.clip, two_handed=both or shot.two_handed)


def stand_ins_for(graph: Graph, sources: Mapping[str, Source]) -> StandIns:
    catalogue = catalogue_of(graph)
    loops: dict[int, Clip | Gait] = {}
    one_shots: dict[int, Clip] = {}
    for named, source in [(look_up(catalogue, name), each) for name, each in sources.items()]:
        performance = performance_of(source)
        if isinstance(named, NamedShot):
            one_shots[id(named.shot.clip)] = one_shot_from(performance, named, source.contact)
        elif source.contact is not None:
            raise performance.error(f"`{named.name}` is a loop", "Leave out `contact`.")
        elif isinstance(named, NamedGait):
            loops[id(named.gait)] = gait_from(performance, named)
        else:
            loops |= {id(clip): posture_from(performance, clip) for clip in named.clips}
    return StandIns(loops, one_shots)


def _rebuilt(value: Any, done: dict[int, Any]) -> Any:
    """What was one object stays one, since gaits and states are known by identity."""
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
