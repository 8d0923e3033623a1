"""How far a play has got, from what has happened so far.

The engines stop a play's clock while it waits for a runner, a screen or the ball, and do not
record that. So it is set anew at the play's start and at each pass, and waits for the next.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

from game.chalkboard.diagram import Diagram
from sim_core.planning.plan import SET_UP
from sim_core.recording.events import Kind

_TURNOVER_S = 0.3  # in which one step gives way to the next


class Happening(NamedTuple):
    time: float  # the recording's
    kind: int  # PLAY_START or PASS


class Progress(NamedTuple):
    clock: float  # the play's own
    stage: float  # the step being run, or SET_UP; between two as one gives way to the next

    @property
    def step(self) -> int:
        return math.floor(self.stage + 0.5)


def progress_of(
    diagram: Diagram, called: float, happenings: Iterable[Happening], time: float
) -> Progress:
    since, reading, started = called, -diagram.set_up, False
    passes = iter(diagram.passes)
    due = next(passes, None)
    for when, kind in happenings:
        if kind == Kind.PLAY_START:
            started = True
            if when > called:  # soccer announces a play before its set-up
                since, reading = when, 0.0
        elif due:
            if due.step != SET_UP:
                since, reading, started = when, due.release, True
            due = next(passes, None)
    limit = min(due.release if due else math.inf, math.inf if started else 0.0)
    clock = min(reading + time - since, limit)
    return Progress(clock, _stage(diagram, clock) if started else SET_UP)


def _stage(diagram: Diagram, clock: float) -> float:
    """A step is fully on when it starts, since the clock may wait there for its first pass."""
    shares = ((clock - start) / _TURNOVER_S + 1.0 for start in diagram.step_starts)
    return SET_UP + sum(min(max(share, 0.0), 1.0) for share in shares)
