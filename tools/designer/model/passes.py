"""Changes to what becomes of the ball in one transition. A pass is known by its place in the file.

After each, every pass is made by whoever has the ball, and the last map gives it to the last holder
unless another transition needs it where it is. An edit returns a line for the user if it could not.
"""

import math

from sim_core.errors import InputError
from sim_core.planning.limits import MAX_PASSES, MAX_TRANSITION_PASSES
from strategies.problems import Place, quoted
from tools.designer.model.document import Document
from tools.designer.model.scene import Scene, Spot, holders_of, readable_step, scene_of

ANY = "any"
APART = 0.05  # s, at the least, between two plays of the ball
# Seconds from a catch to the next pass or shot, as first drawn. In soccer it is played first time.
_GATHER = {"basketball": 0.6, "soccer": 0.0}
_FIRST_TOUCH = 0.3  # s into a transition


def add_pass(document: Document, index: int, start: Spot, end: Spot) -> tuple[int, str | None]:
    """From one path to another. Returns which pass it is."""
    scene = scene_of(document, index)
    if start.role == end.role:
        raise InputError("Let go of a pass on a team-mate, or on his run.")
    _check_room(document, scene)
    turn, time = _release(scene, start, end)
    order = scene.step.passes_in_order()
    if turn < len(order) and order[turn][1].receiver == end.role:
        number = order[turn][0]  # he makes that pass already
        return number, retime_pass(document, index, number, time)
    number = order[turn][0] if turn < len(order) else len(order)
    written = list(document.get(*_passes(index)) or [])
    written.insert(number, {"time": time, "from": start.role, "to": end.role})
    document.put(_passes(index), written)
    said = _follow_through(document, index)
    _put_off_shot(document, index)
    return number, said


def retime_pass(document: Document, index: int, number: int, time: float) -> str | None:
    """It keeps its turn."""
    earliest, latest = window_of(_scene_with(document, index, number), number)
    document.put((*_passes(index), number, "time"), max(min(time, latest), earliest))
    return None


def redirect_pass(document: Document, index: int, number: int, receiver: int) -> str | None:
    scene = _scene_with(document, index, number)
    throws = [throw for _, throw in scene.step.passes_in_order()]
    turn = _turn_of(scene, number)
    if receiver == throws[turn].passer or not 1 <= receiver <= scene.sport.roles:
        raise InputError(f"Role {throws[turn].passer} can only pass to a team-mate.")
    if turn + 1 < len(throws) and throws[turn + 1].receiver == receiver:
        raise InputError(f"The next pass goes to role {receiver}. Delete one of the two.")
    document.put((*_passes(index), number, "to"), receiver)
    return _follow_through(document, index)


def aim_pass(document: Document, index: int, number: int, end: Spot) -> str | None:
    """At another receiver; or at another place on the same one's run, by being timed for it."""
    flight = (scene := _scene_with(document, index, number)).flight(number)
    if flight is None or end.role != flight.receiver + 1:
        return redirect_pass(document, index, number, end.role)
    time = end.earliest - abs(end.place - flight.start) / scene.ground.pass_speed
    return retime_pass(document, index, number, time) if scene.runs(end.role) else None


def set_kind(document: Document, index: int, number: int, kind: str) -> None:
    if kind not in _scene_with(document, index, number).sport.pass_kinds:
        raise InputError(f"There is no {quoted(kind)} pass in {document.sport.name}.")
    document.put((*_passes(index), number, "kind"), None if kind == ANY else kind)


def delete_pass(document: Document, index: int, number: int) -> str | None:
    _scene_with(document, index, number)
    document.put((*_passes(index), number), None)
    return _follow_through(document, index)


def add_shot(document: Document, index: int) -> None:
    """When the last holder has the ball, and has finished his run."""
    scene = scene_of(document, index)
    path = scene.paths.get(scene.holders[-1])
    ready = _ready(scene, len(scene.step.passes))
    retime_shot(document, index, _up(max(ready, path[-1].arrive if path else 0.0)))


def retime_shot(document: Document, index: int, time: float) -> None:
    earliest, latest = window_of(scene_of(document, index), None)
    document.put(("transitions", index, "shot"), max(min(time, latest), earliest))


def delete_shot(document: Document, index: int) -> None:
    readable_step(document, index)
    document.put(("transitions", index, "shot"), None)


def window_of(scene: Scene, number: int | None) -> tuple[float, float]:
    """The times that a pass can have and keep its turn; with None, the shot."""
    times = [throw.time for _, throw in scene.step.passes_in_order()]
    turn = len(times) if number is None else _turn_of(scene, number)
    earliest = times[turn - 1] + APART if turn else 0.0
    later = [] if number is None else [*times[turn + 1 :], scene.step.shot]
    latest = scene.sport.longest_transition if not later or later[0] is None else later[0] - APART
    return earliest, max(latest, earliest)


def _release(scene: Scene, start: Spot, end: Spot) -> tuple[int, float]:
    """Which of his turns on the ball it ends, and when. A passer who stands waits for the moment
    at which ball and receiver will meet where the pass was drawn to."""
    turns = [turn for turn, holder in enumerate(scene.holders) if holder == start.role]
    if not turns:
        mend = f"Start from role {scene.holders[-1]}, or from his run."
        raise InputError(f"Role {start.role} does not have the ball. {mend}")
    times = [-math.inf, *(throw.time for _, throw in scene.step.passes_in_order()), math.inf]
    turn = max((it for it in turns if times[it] <= start.latest), default=turns[0])
    meeting = end.earliest - abs(end.place - start.place) / scene.ground.pass_speed
    wanted = min(max(meeting, start.earliest, _ready(scene, turn)), start.latest)
    if turn and wanted < _ready(scene, turn):
        wanted = _ready(scene, turn)
    time = min(wanted, times[turn + 1] - APART, scene.sport.longest_transition)
    if time < max(times[turn] + APART / 2, 0.0):
        raise InputError(f"Role {start.role} has no time for another pass. Retime the others.")
    return turn, time


def _ready(scene: Scene, turn: int) -> float:
    """When the man who has the ball after so many passes can play it."""
    if not turn:
        return _FIRST_TOUCH
    number, throw = scene.step.passes_in_order()[turn - 1]
    flight = scene.flight(number)
    caught = max(flight.arrival if flight else 0.0, throw.time + APART)
    return caught + _GATHER[scene.sport.name]


def _put_off_shot(document: Document, index: int) -> None:
    scene = scene_of(document, index)
    ready = _ready(scene, len(scene.step.passes))
    if scene.step.shot is not None and scene.step.shot < ready:
        retime_shot(document, index, _up(ready))


def _follow_through(document: Document, index: int) -> str | None:
    scene = scene_of(document, index)
    holder, idle = scene.origin.ball, []
    for number, throw in scene.step.passes_in_order():
        if throw.receiver == holder:
            idle.append(number)
        elif throw.passer != holder:
            document.put((*_passes(index), number, "from"), holder)
        holder = throw.receiver
    for number in sorted(idle, reverse=True):
        document.put((*_passes(index), number), None)
    if document.get(*_passes(index)) == []:
        document.put(_passes(index), None)
    return hand_on(document, index)


def hand_on(document: Document, index: int) -> str | None:
    """Give the last holder the ball in the last map, and in those that follow with no pass."""
    scene = scene_of(document, index)
    holder, name, maps = scene.holders[-1], scene.step.destination, document.maps
    if holder == scene.destination.ball:
        return None
    steps = [step for step in document.transitions if step]
    reached = {name}
    kept = [step for step in steps if not step.passes and maps.get(step.destination)]
    while more := {step.destination for step in kept if step.origin in reached} - reached:
        reached |= more
    for step in steps:
        origin, throws = maps.get(step.origin), step.passes_in_order()
        if step.origin in reached:
            differs = bool(throws) and throws[0][1].passer != holder
        else:
            arrives = step.destination in reached and origin is not None
            differs = bool(arrives and origin and holders_of(step, origin)[-1] != holder)
        if differs:
            keeper = f"{quoted(name)} still gives the ball to role {scene.destination.ball}"
            return f"{keeper}: {quoted(step.title)} needs it so."
    for each in reached:
        document.put(("maps", each, "ball"), holder)
    return None


def _scene_with(document: Document, index: int, number: int) -> Scene:
    scene = scene_of(document, index)
    if not 0 <= number < len(scene.step.passes):
        raise InputError("There is no such pass.")
    return scene


def _turn_of(scene: Scene, number: int) -> int:
    return [at for at, _ in scene.step.passes_in_order()].index(number)


def _check_room(document: Document, scene: Scene) -> None:
    if len(scene.step.passes) >= MAX_TRANSITION_PASSES:
        raise InputError(f"A step can have {MAX_TRANSITION_PASSES} passes. Go on in the next.")
    if sum(len(step.passes) for step in document.transitions if step) >= MAX_PASSES:
        raise InputError(f"A strategy can have {MAX_PASSES:,} passes.")


def _passes(index: int) -> Place:
    return "transitions", index, "passes"


def _up(time: float) -> float:
    """To the next hundredth, as it will be written."""
    return math.ceil(time * 100 - 1e-6) / 100
