"""No wait at a dead ball goes on for ever, whoever or whatever is stuck."""

import math

import pytest

from sim_core.physics.ball import launch
from sim_core.physics.body import set_down
from sim_core.physics.constants import TICK_RATE
from sim_core.recording.events import Kind, Restart
from sim_core.recording.frames import HOME
from sim_core.soccer.bench import GONE_AFTER_S
from sim_core.soccer.restarts import KEPT_FROM_BALL_S, RUN_UP_S
from sim_core.soccer.state import Leaving, Phase
from sim_core.soccer.stoppages import OUT_OF_PATIENCE_S, WAITS_AT_MOST_S, award
from tests.sim_core.basketball.games import of_kind
from tests.sim_core.soccer.matches import scenario
from tools.bench.invariants import LONGEST_WAIT_S

FAR_CORNER = (-45.0, -30.0)
LEAVER = 3


def stoppage(kind, ball=(20.0, 35.0)):
    match = scenario()
    match.state.ball.x, match.state.ball.y = ball
    award(match.model, match.state, kind, HOME, 20.0, 10.0)
    return match


def taken_despite(match, hindrance):
    """The kick or throw, with `hindrance` done to the state ten times a second until then."""
    state = match.state
    while state.phase != Phase.LIVE:
        assert state.time < LONGEST_WAIT_S
        hindrance(state)
        match.play_to_tick(state.tick + TICK_RATE // 10)
    event = of_kind(match.recording, Kind.PASS, Kind.SHOT)[0]
    assert event.value == state.stoppage.kind
    assert math.dist((event.x, event.y), (state.stoppage.x, state.stoppage.y)) < 1.5
    return event


@pytest.mark.parametrize("leaving", [Leaving.SENT_OFF, Leaving.REPLACED])
def test_a_man_who_never_gets_to_the_touchline_goes_from_where_he_is(leaving):
    match = stoppage(Restart.FREE_KICK)
    player, body = match.state.players[LEAVER], match.state.bodies[LEAVER]
    player.leaving, player.substitute = leaving, 12

    def keep_him_on(state):
        if body.present and player.leaving:
            set_down(body, *FAR_CORNER)

    assert taken_despite(match, keep_him_on).time > GONE_AFTER_S
    assert player.person == 12 if leaving == Leaving.REPLACED else not body.present


def test_a_ball_that_cannot_be_fetched_is_replaced_by_a_spare():
    match = stoppage(Restart.FREE_KICK, ball=(0.0, 0.0))

    def keep_it_up(state):
        if not state.stoppage.placed:
            state.ball.z = 5.0
            launch(state.ball, 0.0, 0.0, 0.0, 0.0)

    late = taken_despite(match, keep_it_up).time - match.state.stoppage.ready_at
    assert WAITS_AT_MOST_S < late < OUT_OF_PATIENCE_S


@pytest.mark.parametrize("kind", [kind for kind in Restart if kind != Restart.NONE])
def test_a_taker_who_never_gets_to_the_ball_is_put_there(kind):
    match = stoppage(kind)

    def keep_him_away(state):
        if state.stoppage.lined_up_at < 0:
            set_down(state.bodies[state.stoppage.taker], *FAR_CORNER)

    late = taken_despite(match, keep_him_away).time - match.state.stoppage.ready_at
    assert OUT_OF_PATIENCE_S < late < OUT_OF_PATIENCE_S + 2


def test_a_taker_who_never_brings_the_ball_back_is_given_another():
    match = stoppage(Restart.FREE_KICK, ball=(10.0, 0.0))

    def keep_him_holding_it(state):
        if state.in_hands:
            set_down(state.bodies[state.holder], 10.0, 0.0)

    late = taken_despite(match, keep_him_holding_it).time - match.state.stoppage.ready_at
    assert late > OUT_OF_PATIENCE_S


def test_a_run_up_that_is_blocked_still_ends_in_the_kick():
    match = stoppage(Restart.PENALTY)

    def block_him(state):
        if state.stoppage.lined_up_at >= 0:
            set_down(state.bodies[state.stoppage.taker], state.stoppage.x - 2.0, 0.0)

    late = taken_despite(match, block_him).time - match.state.stoppage.lined_up_at
    assert late == pytest.approx(RUN_UP_S + KEPT_FROM_BALL_S, abs=0.2)
