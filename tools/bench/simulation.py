"""How fast the game runs, and where a tick's time goes."""

import time
from collections.abc import Callable
from types import ModuleType
from typing import Any

import numba
import numpy as np
from numpy.typing import NDArray

from tools.fixtures import Fixture
from tools.season import play, speed_of

STAGES = ("collective plan", "actions", "physics", "rules")


def measure_speed(fixture: Fixture, matches: int, frames: bool) -> float:
    """Simulated seconds per CPU second."""
    fixture.warm_up()
    return speed_of([play(fixture.match(seed, frames)) for seed in range(1, matches + 1)])


def measure_stages(fixture: Fixture) -> dict[str, float]:
    """Microseconds a tick, over one game."""
    played, match = (fixture.match(1, frames=False) for _ in range(2))
    played.play_out()
    spent = np.zeros(len(STAGES) + 1)
    _stopwatch(fixture.sport.engine("step"))(match.model, match.state, played.state.tick, spent)
    *stages, clock = spent / match.state.tick / 1000
    return {name: max(cost - clock, 0.0) for name, cost in zip(STAGES, stages, strict=True)}


def _stopwatch(step: ModuleType) -> Callable[..., None]:
    """The sport's loop, compiled afresh with a look at the clock after each stage."""
    decide, act, move, officiate = step.decide, step.act, step.move, step.officiate

    def time_stages(model: Any, state: Any, ticks: int, spent: NDArray[np.float64]) -> None:
        """In nanoseconds. The last stage is empty, and so measures the clock itself."""
        before = 0
        for _ in range(ticks):
            for stage in range(len(spent)):
                if stage == 0:
                    decide(model, state)
                elif stage == 1:
                    act(model, state)
                elif stage == 2:
                    move(model, state)
                elif stage == 3:
                    officiate(model, state)
                with numba.objmode(now="int64"):
                    now = time.thread_time_ns()
                spent[stage] += now - before if before else 0
                before = now
            state.journal.count = 0

    return numba.njit(time_stages)
