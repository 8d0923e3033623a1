"""Games and small scenarios for the basketball tests."""

import math
import os
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from sim_core.basketball.match import Match
from sim_core.basketball.officials.refereeing import Refereeing
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.officials.whistle import set_phase
from sim_core.basketball.possession import award_possession, give_ball
from sim_core.basketball.state import PLAYERS
from sim_core.basketball.tuning import Tuning
from sim_core.physics.body import head_for
from sim_core.physics.constants import TICK_RATE
from sim_core.recording.events import Kind
from sim_core.records import filled
from strategies.compile import compile_team
from strategies.load import load_strategy
from strategies.schema import Strategy

NO_LUCK = dict.fromkeys(
    (
        *(name for name in vars(Refereeing) if name.endswith("_foul")),
        *("charge", "illegal_screen", "held_ball", "travelling", "loses_count", "wild_pass"),
        *("goaltending", "leans_in", "interference", "swipe_rate", "block", "forgets_count"),
    ),
    0,
)
PERFECT = {
    f"spread_{name}": 1e-4
    for name in ("at_rim", "close", "short", "mid", "long", "three", "free_throw", "dunk")
}


def team(name="motion", **planner):
    strategy = load_strategy(name)
    changed = strategy.planner.model_validate(strategy.planner.model_dump() | planner)
    return compile_team(strategy.model_copy(update={"planner": changed}))


def drawn(**keys):
    """A team from the keys of a strategy file."""
    minimal = {"format": 1, "sport": "basketball", "name": "Test"}
    return compile_team(Strategy.model_validate(minimal | keys))


def shared_file(*parts):
    if "SIDELINE_TEST_DATA" not in os.environ:
        pytest.skip("needs SIDELINE_TEST_DATA")
    return Path(os.environ["SIDELINE_TEST_DATA"]).parent.joinpath(*parts)


@cache
def whole_game():
    match = Match(team("motion"), team("horns"), 1)
    match.play_out()
    return match


def of_kind(recording, *kinds):
    return recording.events[np.isin(recording.events["kind"], kinds)]


def scenario(places, holder=0, home=None, seed=1, **tuning):
    """Live play with `holder` on the ball. Home attacks +x; players not placed are far away."""
    home = home or drawn()
    match = Match(home, drawn(), seed, tuning=filled(Tuning, **(NO_LUCK | tuning)))
    model, state = match.model, match.state
    for who in range(PLAYERS):
        place(match, who, *places.get(who, (-12.0, who - 4.5)))
    set_phase(state, Phase.LIVE)
    award_possession(model, state, holder // 5)
    body, ball = state.bodies[holder], state.ball
    ball.x, ball.y, ball.z = body.x + 0.3, body.y, 1.2
    give_ball(model, state, holder)
    state.possession.handler = state.possession.last_touch = holder
    state.clocks.game_runs = state.clocks.shot_runs = True
    return match


def place(match, who, x, y):
    body = match.state.bodies[who]
    body.x, body.y, body.face_x, body.face_y = x, y, 1.0, 0.0
    head_for(body, x, y, 1.0, 0.0)


def play_until(match, kind, within=40.0):
    """Play on to the tick of the next event of that kind, and return it."""
    # Going tick by tick from Python is slow, so a rehearsal finds out when to begin.
    rehearsal, deadline = match.rehearsal(), match.state.time + within
    while not len(coming := of_kind(rehearsal.recording, kind)):
        if rehearsal.state.time >= deadline or rehearsal.recording.finished:
            raise AssertionError(f"no {Kind(kind).name} within {within} s")
        left = math.ceil((deadline - rehearsal.state.time) * TICK_RATE)
        rehearsal.play_to_tick(rehearsal.state.tick + min(left, 2 * TICK_RATE))
    seen = len(of_kind(match.recording, kind))
    match.play_to_tick(int(coming[0].time * TICK_RATE) - 1)
    while len(found := of_kind(match.recording, kind)) == seen:
        match.play_to_tick(match.state.tick + 1)
    return found[seen]
