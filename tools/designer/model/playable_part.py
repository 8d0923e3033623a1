"""As much of an unfinished document as can be played, and the play that is selected in it."""

from typing import NamedTuple

from sim_core.errors import InputError
from strategies.parts import Transition
from strategies.problems import BrokenFileError, quoted
from strategies.schema import FORMAT, Strategy
from tools.designer.model.document import Document
from tools.designer.model.playable import playable, playable_with
from tools.designer.model.tree import Tree
from tools.words import capitalised, counted


class PlayablePart(NamedTuple):
    strategy: Strategy
    left_out: tuple[str, ...] = ()  # as in "2 transitions"

    @property
    def caveat(self) -> str:
        return f"Left out, for faults: {', '.join(self.left_out)}." if self.left_out else ""


def playable_part(document: Document) -> PlayablePart:
    """Raises an InputError only if the sound maps and transitions cannot be played together."""
    try:
        return PlayablePart(playable(document))
    except BrokenFileError:
        pass
    plays, faulty = sound_plays(document)
    data: Tree = {"format": str(FORMAT), "sport": document.sport.name, "name": "Untitled", **plays}
    try:
        strategy = playable_with(document, data)
    except BrokenFileError as error:
        problem = error.problems[0]
        raise InputError(f"{capitalised(problem.message)}. {problem.mend}") from None
    waiting = [key for key in document.data if key not in data or key == "name"]
    for key in waiting * 2:  # one part may need another that comes after it
        if key in waiting:
            try:
                strategy = playable_with(document, data | {key: document.data[key]})
            except BrokenFileError:
                continue
            data[key] = document.data[key]
            waiting.remove(key)
    lost = (counted(count, noun) for noun, count in faulty.items() if count)
    return PlayablePart(strategy, (*lost, *(f"the {key}" for key in waiting)))


def sound_plays(document: Document) -> tuple[Tree, dict[str, int]]:
    """The maps and transitions that have no fault, as written; and how many of each have one."""
    maps = {name: document.get("maps", name) for name, drawn in document.maps.items() if drawn}
    count = len(document.transitions)
    steps = [document.get("transitions", i) for i in range(count) if not document.faults_of(i)]
    faulty = {"map": len(document.maps) - len(maps), "transition": count - len(steps)}
    return {"maps": maps, "transitions": steps}, faulty


def selected_play(document: Document, map: str | None, transition: int | None) -> str | Transition:
    """What to try: a transition, or the name of a map to start from. A map where plays end stands
    for a way to it, and with nothing selected it is the first play. Raises an InputError that says
    why it cannot be played."""
    if transition is not None:
        return _sound(document, transition)
    if map is not None and document.maps.get(map) is None:
        raise InputError(f"The map {quoted(map)} cannot be read. Mend it, or draw it again.")
    steps = range(len(document.transitions))
    if not steps:
        raise InputError("There is no play to try yet. Connect two maps with a transition.")
    leaving = [i for i in steps if map is None or document.get("transitions", i, "from") == map]
    arriving = [i for i in steps if document.get("transitions", i, "to") == map]
    if not (ways := leaving or arriving):
        raise InputError(f"No transition leaves or reaches {quoted(map)}. Connect it to a map.")
    step = _sound(document, next((i for i in ways if not document.faults_of(i)), ways[0]))
    return step.origin if leaving else step


def _sound(document: Document, index: int) -> Transition:
    step, faults = document.transitions[index], document.faults_of(index)
    if step and not faults:
        return step
    title = quoted(step.title) if step else "This transition"
    why = f": {faults[0].message}. {faults[0].mend}" if faults else "."
    raise InputError(f"{title} cannot be played{why}")
