"""Matches and small scenarios for the soccer tests."""

from functools import cache

from sim_core.physics.ball import launch
from sim_core.physics.body import head_for
from sim_core.records import filled
from sim_core.soccer.match import Match
from sim_core.soccer.possession import register_touch
from sim_core.soccer.state import PLAYERS, Phase, Task
from sim_core.soccer.tuning import Tuning
from strategies.compile import compile_soccer_team
from strategies.load import load_strategy
from strategies.schema import Strategy

HOME_KEEPER, AWAY_KEEPER = 0, 11
NO_FOULS = {"foul": 0}


@cache
def team(name="possession", rules="ifab"):
    return compile_soccer_team(load_strategy(name), rules)


def drawn(**keys):
    """A team from the keys of a strategy file."""
    minimal = {"format": 1, "sport": "soccer", "name": "Test"}
    return compile_soccer_team(Strategy.model_validate(minimal | keys), "ifab")


@cache
def whole_match():
    return Match(team("possession"), team("direct"), 1).play_out()


def scenario(places=None, home=None, seed=1, knockout=False, **tuning):
    """Live play, with home attacking +x. Outfield players not placed stand by the halfway line."""
    tuning = filled(Tuning, **(NO_FOULS | tuning))
    match = Match(home or drawn(), drawn(), seed, knockout=knockout, tuning=tuning)
    match.play_to_tick(1)
    keepers = {HOME_KEEPER: (-50.0, 0.0), AWAY_KEEPER: (50.0, 0.0)}
    for who in range(PLAYERS):
        x, y = (keepers | (places or {})).get(who, (-3.0 if who < 11 else 3.0, who % 11 - 31.0))
        body = match.state.bodies[who]
        body.x, body.y, match.state.players[who].legs.count = x, y, 0
        head_for(body, x, y, 1.0, 0.0)
    match.state.phase = Phase.LIVE
    return match


def kick(match, who, at, velocity):
    """As if `who` had just played the ball from `at`."""
    state, ball = match.state, match.state.ball
    ball.x, ball.y, ball.z = at
    launch(ball, *velocity, 0.0)
    state.possession.team = who // 11
    register_touch(match.model, state, who, True)


def freeze(match, *players):
    for who in players:
        match.state.players[who].task, match.state.players[who].task_ends = Task.DOWN, 6.0
