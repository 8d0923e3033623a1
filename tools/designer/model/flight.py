"""Where the ball is at each moment of a Diagram."""

from typing import NamedTuple

from game.chalkboard.diagram import Diagram
from tools.designer.model.drawing import length_of

SHOT_FLIGHT = 0.7  # s, as it is shown


class Ball(NamedTuple):
    place: complex
    is_held: bool


def running_time(diagram: Diagram) -> float:
    """Seconds until all is still: a shot has to land."""
    return max(length_of(diagram), diagram.shot.release + SHOT_FLIGHT if diagram.shot else 0.0)


def ball_at(diagram: Diagram, time: float) -> Ball | None:
    """None while it is with somebody who is not drawn."""
    shot = diagram.shot
    if shot and time > shot.release:
        return _flying(shot.start, shot.target, (time - shot.release) / SHOT_FLIGHT)
    thrown = [throw for throw in diagram.passes if throw.release < time]
    if thrown and time < (last := thrown[-1]).arrival:
        return _flying(last.start, last.end, (time - last.release) / (last.arrival - last.release))
    holder = thrown[-1].receiver if thrown else diagram.holder
    if holder is None:  # a dead ball lies where it will be played from
        starts = [throw.start for throw in diagram.passes] + ([shot.start] if shot else [])
        return Ball(starts[0], True) if starts else None
    route = diagram.routes.get(holder)
    return Ball(complex(route.at(time)), True) if route else None


def _flying(start: complex, end: complex, share: float) -> Ball:
    return Ball(start + (end - start) * min(share, 1.0), False)
