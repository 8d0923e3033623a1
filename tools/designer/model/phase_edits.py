"""Changes to the list of phases, and to what a phase calls and changes."""

from itertools import count
from typing import Any

from sim_core.errors import InputError
from sim_core.planning.phases import MAX_PHASES
from strategies.load import sound_part
from strategies.phases import DEFAULT, BasketballPhase, Phase, SoccerPhase
from strategies.problems import quoted
from strategies.schema import Strategy
from strategies.sports import SOCCER, Sport
from strategies.subgraph import Graph
from strategies.values import one_line
from tools.designer.model import tree
from tools.designer.model.document import Document
from tools.designer.model.readings import mistakes_in

_FIRST_CONDITION = {"basketball": {"period": ">= 4"}, "soccer": {"minute": ">= 75"}}
_LONGEST_NAME = 60


def phases_of(document: Document) -> tree.Tree:
    phases = document.get("phases")
    return phases if isinstance(phases, dict) else {}


def read_phase(sport: Sport, written: Any) -> Phase | None:
    return sound_part(SoccerPhase if sport is SOCCER else BasketballPhase, written, sport)


def add_phase(document: Document) -> str:
    """Returns its name."""
    phases = phases_of(document)
    if len(phases) >= MAX_PHASES - 1:
        raise InputError(f"A strategy has room for {MAX_PHASES - 1} phases. Delete one first.")
    name = next(name for number in count(1) if (name := f"Phase {number}") not in phases)
    document.put(("phases", name), {"when": _FIRST_CONDITION[document.sport.name]})
    return name


def rename_phase(document: Document, old: str, typed: str) -> str:
    """Returns the name as it is kept."""
    new, phases = one_line(typed), phases_of(document)
    if not new or len(new) > _LONGEST_NAME:
        raise InputError(f"Give it a name of up to {_LONGEST_NAME} letters.")
    if new == DEFAULT:
        raise InputError(f"{quoted(DEFAULT)} stands for being in no phase. Choose another name.")
    if new != old and new in phases:
        raise InputError(f"There is a phase called {quoted(new)} already.")
    document.put(("phases",), tree.renamed(phases, old, new))
    _replace_in_from(document, old, [new])
    return new


def move_phase(document: Document, name: str, by: int) -> None:
    """Of two whose conditions hold, the team enters the earlier."""
    phases = phases_of(document)
    order = [other for other in phases if other != name]
    order.insert(max(list(phases).index(name) + by, 0), name)
    document.replace(document.data | {"phases": {each: phases[each] for each in order}})


def delete_phase(document: Document, name: str) -> None:
    others = {other: phase for other, phase in phases_of(document).items() if other != name}
    document.put(("phases",), others or None)
    _replace_in_from(document, name, [])


def names_in(document: Document, phase: str, key: str) -> list[str]:
    """`key` is "from", "plays" or "without"."""
    named = document.get("phases", phase, key)
    return [] if named is None else list(map(str, named if isinstance(named, list) else [named]))


def set_names(document: Document, phase: str, key: str, names: list[str]) -> None:
    if names != names_in(document, phase, key):
        document.put(("phases", phase, key), list(dict.fromkeys(names)) or None)


def section_of(sport: Sport) -> str:
    """The key of what a phase changes, besides the plays."""
    return "tactics" if sport is SOCCER else "defence"


def set_change(document: Document, phase: str, key: str, value: Any) -> None:
    """None leaves it as the strategy has it. A default is written too, since it is a change."""
    section = section_of(document.sport)
    alone = {"-": {"when": {}, section: {key: tree.as_read(value)}}}
    for fault in mistakes_in(document.sport, "phases", alone):
        raise InputError(fault.mend)
    document.put(("phases", phase, section, key), value)
    if document.get("phases", phase, section) == {}:
        document.put(("phases", phase, section), None)


def transitions_kept(document: Document, phase: Phase) -> int:
    maps = {name: drawn for name, drawn in document.maps.items() if drawn}
    steps = [step for step in document.transitions if step]
    graph = Graph(Strategy.model_construct(maps=maps), steps)
    return len(graph.part(phase.plays, phase.without))


def _replace_in_from(document: Document, old: str, new: list[str]) -> None:
    for phase in phases_of(document):
        names = names_in(document, phase, "from")
        mended = [each for name in names for each in (new if name == old else [name])]
        set_names(document, phase, "from", mended)
