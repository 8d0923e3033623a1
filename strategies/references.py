"""Whether the names and numbers in phases and in players' own playbooks mean anything."""

from collections.abc import Collection, Iterable, Iterator

from sim_core.planning.phases import MAX_TESTS, TEAM_GAUGES
from strategies.basketball.line_up import line_up
from strategies.phases import DEFAULT, BasketballPhase, Phase, When
from strategies.problems import Finding, Place, quoted, suggestion, warning
from strategies.schema import BasketballStrategy, SoccerStrategy, Strategy, narrowed
from strategies.soccer.squad import squad
from strategies.subgraph import Graph

_FIXED_DEFENCE = ("table", "match_ups")


def check_references(strategy: Strategy) -> Iterator[Finding]:
    titles = dict.fromkeys(step.title for step in strategy.transitions)
    drawn = dict.fromkeys([*strategy.maps, *titles])
    for name, phase in strategy.phases.items():
        place = ("phases", name)
        yield from _check_phase(place, name, phase)
        yield from _check_names(
            (*place, "from"), phase.follows, "phase", [DEFAULT, *strategy.phases]
        )
        for key, names in (("plays", phase.plays or ()), ("without", phase.without)):
            yield from _check_names((*place, key), names, "map or transition", drawn)
    if isinstance(strategy, BasketballStrategy) and strategy.communication:
        for number, agent in strategy.communication.players.items():
            at = ("communication", "players", number)
            for key, names in (
                ("knows", agent.knows or ()),
                ("does not know", agent.does_not_know),
            ):
                yield from _check_names((*at, key), names, "map or transition", drawn)
            yield from _check_names((*at, "own paths"), agent.own_paths, "transition", titles)


def _check_names(
    place: Place, names: Iterable[str], kind: str, known: Collection[str]
) -> Iterator[Finding]:
    for index, name in enumerate(names):
        if name not in known:
            mend = suggestion(name, known) if known else "Draw it first."
            yield Finding((*place, index), f"there is no {kind} called {quoted(name)}", mend)


def _check_phase(place: Place, name: str, phase: Phase) -> Iterator[Finding]:
    if name == DEFAULT:
        message = f"{quoted(name)} is the name for being in no phase"
        yield Finding(place, message, "Call this one something else.")
    for key, when in _conditions(phase):
        if (count := len(list(when.tests()))) > MAX_TESTS:
            yield Finding((*place, key), f"`{key}` has {count} tests", f"Keep to {MAX_TESTS}.")
        elif key == "until" and not count:
            yield Finding((*place, key), "`until` is empty", "Give a condition, or delete it.")
    if isinstance(phase, BasketballPhase):
        for key in sorted(phase.defence.model_fields_set.intersection(_FIXED_DEFENCE)):
            mend = "Move it to the strategy's own `defence`."
            yield Finding((*place, "defence", key), f"a phase cannot change `{key}`", mend)


def _conditions(phase: Phase) -> list[tuple[str, When]]:
    return [("when", phase.when), *([("until", phase.until)] if phase.until else [])]


def advise_on_references(strategy: Strategy) -> Iterator[Finding]:
    graph, shirts = Graph(strategy, strategy.transitions), list[tuple[Place, int]]()
    for name, phase in strategy.phases.items():
        if strategy.transitions and not graph.part(phase.plays, phase.without):
            mend = "The players will find their own shots; or name more under `plays`."
            yield warning(("phases", name), f"{quoted(name)} leaves no play to call", mend)
        for key, when in _conditions(phase):
            tests = (test for test in when.tests() if test[0] >= TEAM_GAUGES)
            shirts += [(("phases", name, key), test[1]) for test in tests]
    if isinstance(strategy, BasketballStrategy) and strategy.communication:
        shirts += [(("communication", "players", n), n) for n in strategy.communication.players]
    worn = _numbers(strategy) if shirts else []
    for place, number in shirts:
        if number not in worn:
            mend = f"Use one of: {', '.join(map(str, worn))}."
            yield warning(place, f"nobody in the team wears {number}", mend)


def _numbers(strategy: Strategy) -> list[int]:
    if isinstance(strategy, SoccerStrategy):
        return sorted(person.number for person in squad(strategy, five=False)[0])
    people, _ = line_up(narrowed(strategy, BasketballStrategy), "nba")
    return sorted(person.number for person in people)
