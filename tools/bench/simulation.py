"""How fast the game runs, and where a tick's time goes."""

import time

import numba
import numpy as np
from numpy.typing import NDArray

from sim_core.basketball.match import warm_up
from sim_core.basketball.officiating import officiate
from sim_core.basketball.state import Model, Phase, State
from sim_core.basketball.step import act, decide, move
from sim_core.kernel import entry
from tools.fixtures import Fixture
from tools.season import play

STAGES = ("collective plan", "actions", "physics", "rules")


def measure_speed(fixture: Fixture, matches: int, frames: bool) -> float:
    """Simulated seconds per CPU second."""
    warm_up()
    results = [play(fixture.match(seed, frames)) for seed in range(1, matches + 1)]
    return sum(r.simulated_seconds for r in results) / sum(r.cpu_seconds for r in results)


def measure_stages(fixture: Fixture) -> dict[str, float]:
    """Microseconds a tick, over one game."""
    match = fixture.match(1, frames=False)
    spent = np.zeros(len(STAGES) + 1)
    _time_stages(match.model, match.state, spent)
    *stages, clock = spent / match.state.tick / 1000
    return {name: max(cost - clock, 0.0) for name, cost in zip(STAGES, stages, strict=True)}


@entry
def _time_stages(model: Model, state: State, spent: NDArray[np.float64]) -> None:
    """In nanoseconds. The last stage is empty, and so measures the clock itself."""
    before = 0
    while state.phase != Phase.GAME_OVER:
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
