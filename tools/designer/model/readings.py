"""A tree's maps and transitions as the schema reads them. Only what an edit touched is read
again, which is what keeps a large playbook fluid."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

from pydantic import ValidationError

from strategies.load import sound_part
from strategies.mistakes import explain
from strategies.parts import Map, Transition
from strategies.problems import Finding
from strategies.rules import check_transition
from strategies.schema import schema_for
from strategies.soccer.parts import SoccerMap
from strategies.sports import SOCCER, Sport
from tools.designer.model.tree import Tree

T = TypeVar("T")


class Memo(Generic[T]):
    """The results of one function, for as long as its arguments are the very same objects."""

    def __init__(self, work: Callable[..., T]) -> None:
        self._work = work
        # The arguments are kept, so that no other object can take their ids.
        self._known: dict[tuple[int, ...], tuple[tuple[Any, ...], T]] = {}

    def __call__(self, *arguments: Any) -> T:
        return self.each([arguments])[0]

    def each(self, calls: Iterable[tuple[Any, ...]]) -> list[T]:
        """It then remembers these and no others."""
        known, results = {}, []
        for arguments in calls:
            key = tuple(map(id, arguments))
            known[key] = self._known.get(key) or (arguments, self._work(*arguments))
            results.append(known[key][1])
        self._known = known
        return results


class Readings:
    def __init__(self, sport: Sport) -> None:
        self._sport = sport
        kind = SoccerMap if sport is SOCCER else Map
        self._map: Memo[Map | None] = Memo(lambda raw: sound_part(kind, raw, sport))
        self._transition = Memo(lambda raw: sound_part(Transition, raw, sport))
        self._fault = Memo(self._check)
        self._all_maps, self._all_transitions = Memo(self._maps), Memo(self._transitions)
        self.faults = Memo(self._faults)

    def maps(self, data: Tree) -> dict[str, Map | None]:
        return self._all_maps(_of_type(data, "maps", dict))

    def transitions(self, data: Tree) -> list[Transition | None]:
        return self._all_transitions(_of_type(data, "transitions", list))

    def _maps(self, drawn: Tree) -> dict[str, Map | None]:
        return dict(zip(drawn, self._map.each((raw,) for raw in drawn.values()), strict=True))

    def _transitions(self, steps: list[Any]) -> list[Transition | None]:
        return self._transition.each((raw,) for raw in steps)

    def _faults(self, data: Tree) -> list[list[Finding]]:
        maps, steps = self.maps(data), self.transitions(data)
        return self._fault.each(
            (raw, step, step and maps.get(step.origin), step and maps.get(step.destination))
            for raw, step in zip(_of_type(data, "transitions", list), steps, strict=True)
        )

    def _check(
        self, raw: Any, step: Transition | None, origin: Map | None, destination: Map | None
    ) -> list[Finding]:
        if step is None:
            return mistakes_in(self._sport, "transitions", [raw])
        ends = {step.origin: origin, step.destination: destination}
        if lost := [name for name, end in ends.items() if end is None]:
            message = f"the map {lost[0]!r} is missing, or cannot be read"
            return [Finding((), message, "Mend that map, or delete this transition.")]
        return list(check_transition(0, step, ends))


def mistakes_in(sport: Sport, key: str, part: Any) -> list[Finding]:
    """Why the schema cannot read `part`, as the value of a top-level key."""
    schema = schema_for(sport.name)
    alone = {"format": "1", "sport": sport.name, "name": "-", key: part}
    try:
        schema.model_validate(alone, context=sport)
    except ValidationError as error:
        return list(explain(error, schema))
    return []


def _of_type(data: Tree, key: str, kind: type) -> Any:
    return data[key] if isinstance(data.get(key), kind) else kind()
