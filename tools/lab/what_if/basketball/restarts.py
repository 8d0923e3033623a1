"""Going on from a dead ball: free throws, a jump ball or a throw-in."""

import math

import numpy as np

from sim_core.basketball.court import inside_by
from sim_core.basketball.lookups import team_of
from sim_core.basketball.officials.referees import TOSSER
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.officials.toss import jumper_of
from sim_core.basketball.officials.whistle import (
    award_free_throws,
    award_throw_in,
    restart_after_basket,
    stop_play,
)
from sim_core.basketball.state import PLAYERS, Model, State
from sim_core.recording.events import Kind, Violation
from sim_core.recording.frames import AWAY, HOME, NOBODY, Move
from tools.lab.what_if.basketball.ball import WITHIN_REACH
from tools.lab.what_if.scene import LONGEST_STOPPAGE_S, Scene
from tools.lab.what_if.squads import Bodies
from tools.trials.placing import place_of

_MOST_FREE_THROWS = 3


def is_throwing_in(model: Model, state: State, scene: Scene) -> bool:
    """Tracking has no whistle. A man who has the ball out of bounds would be called at once."""
    if not scene.header.origin or state.holder == NOBODY:
        return False
    body = state.bodies[state.holder]
    return inside_by(model.court, body.x, body.y) < 0.0


def throw_in_from_there(model: Model, state: State) -> None:
    thrower, restart = state.bodies[state.holder], state.restart
    award_throw_in(model, state, team_of(state.holder), thrower.x, thrower.y)
    restart.taker, restart.handed_over, restart.unreviewed = state.holder, True, False


def free_throws_to_come(scene: Scene) -> tuple[int, int]:
    """Their shooter, and how many. The referee has settled that, whether they drop or not."""
    ends = (Kind.SHOT, Kind.PASS, Kind.FOUL, Kind.VIOLATION, Kind.PERIOD_END)
    coming = scene.to_come[np.isin(scene.to_come["kind"], ends)][:_MOST_FREE_THROWS]
    throws = coming[
        np.cumprod((coming["kind"] == Kind.SHOT) & (coming["detail"] == Move.FREE_THROW)) > 0
    ]
    return (int(throws[0]["player"]) if len(throws) else NOBODY), len(throws)


def note_technical(model: Model, state: State, scene: Scene) -> None:
    whistle, technical = scene.last(Kind.FOUL, Kind.VIOLATION), state.table.technical
    if whistle is not None and whistle.kind == Kind.VIOLATION:
        technical.under_way = whistle.detail == Violation.DEFENSIVE_THREE_SECONDS
        technical.x, technical.y = whistle.x, math.copysign(model.court.half_width, whistle.y)
        technical.shot_clock = state.clocks.shot


def await_restart(model: Model, state: State, scene: Scene, bodies: Bodies) -> None:
    restart, holder = state.restart, state.holder
    shooter, throws = free_throws_to_come(scene)
    whistle = scene.last(Kind.HELD_BALL, Kind.PASS, Kind.SHOT, Kind.FOUL, Kind.TIP)
    tied_up = whistle is not None and whistle.kind == Kind.HELD_BALL
    if shooter in bodies:
        award_free_throws(model, state, bodies[shooter], throws)
        note_technical(model, state, scene)
    elif state.possession.team == NOBODY or (tied_up and not model.rules.alternating_possession):
        _gather_for_jump(model, state, scene)
    else:
        _award_throw_in(model, state, scene, bodies)
    restart.handed_over |= holder == restart.taker and state.phase != Phase.HELD_BALL and (
        abs(place_of(state.bodies[holder]) - complex(restart.x, restart.y)) < WITHIN_REACH
    )  # fmt: skip
    fouls = (state.table.fouls[player.person] for player in state.players[:PLAYERS])
    restart.unreviewed = max(fouls) >= model.rules.foul_limit


def _gather_for_jump(model: Model, state: State, scene: Scene) -> None:
    restart, circle = state.restart, model.court.free_throw_x
    stop_play(state, Phase.HELD_BALL)
    for team in (HOME, AWAY):
        restart.jumpers[team] = jumper_of(state, team)
    far = abs(scene.ball.real) > 0.5 * circle
    restart.x, restart.y = math.copysign(circle, scene.ball.real) if far else 0.0, 0.0
    restart.taker, restart.referee = restart.jumpers[HOME], TOSSER


def _award_throw_in(model: Model, state: State, scene: Scene, bodies: Bodies) -> None:
    team, spot, shot_clock = state.possession.team, scene.ball, state.clocks.shot
    thrown = scene.next(Kind.THROW_IN, Kind.PASS, within=LONGEST_STOPPAGE_S)
    thrower = NOBODY if thrown is None else bodies.get(thrown.player, NOBODY)
    if thrown is not None and inside_by(model.court, thrown.x, thrown.y) < WITHIN_REACH:
        team = thrown.team if thrown.team in (HOME, AWAY) else team
        spot = complex(thrown.x, thrown.y)
    stops = (Kind.FOUL, Kind.TIME_OUT, Kind.TURNOVER, Kind.PERIOD_START, Kind.PASS, Kind.SHOT)
    basket = scene.last(Kind.SCORE, Kind.SUBSTITUTION, Kind.OUT_OF_BOUNDS, *stops)
    if basket is not None and basket.kind == Kind.SCORE and basket.team != team:
        restart_after_basket(model, state, basket.team, basket.value == 1)
        state.restart.y = math.copysign(state.restart.y, spot.imag)
    else:
        award_throw_in(model, state, team, spot.real, spot.imag)
        state.clocks.shot = shot_clock or model.rules.shot_clock
    if thrower != NOBODY and team_of(thrower) == state.possession.team:
        state.restart.taker = thrower
