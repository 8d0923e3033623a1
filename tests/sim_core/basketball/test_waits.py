"""No wait at a dead ball goes on for ever, whoever or whatever is stuck."""

import pytest

from sim_core.basketball.bench.time_outs import call_time_out
from sim_core.basketball.court import BOARD_TOP
from sim_core.basketball.officials.held_ball import call_held_ball
from sim_core.basketball.officials.officiating import LODGED_AFTER_S
from sim_core.basketball.officials.referees import TOSSER
from sim_core.basketball.officials.restarts import OUT_OF_PATIENCE_S
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.officials.whistle import award_free_throws, award_throw_in
from sim_core.basketball.possession import let_go
from sim_core.basketball.state import Flight
from sim_core.physics.ball import launch
from sim_core.physics.body import distance_to, set_down
from sim_core.physics.constants import TICK_RATE
from sim_core.recording.events import Kind
from sim_core.recording.frames import HOME, NOBODY
from tests.sim_core.basketball.games import of_kind, play_until, scenario

HALF_COURT = {who: (8.0 + 1.5 * (who // 5), 2.5 * (who % 5) - 5) for who in range(10)}
FAR_CORNER = (-12.0, -6.0)
SOON_AFTER_S = 10.0


def throw_in(match):
    award_throw_in(match.model, match.state, HOME, 6.0, 8.0)
    return Kind.THROW_IN


def free_throw(match):
    award_free_throws(match.model, match.state, 0, 1)
    return Kind.SHOT


def jump_ball(match):
    call_held_ball(match.model, match.state, 5)
    return Kind.TIP


def time_out(match):
    throw_in(match)
    call_time_out(match.model, match.state, HOME)
    return Kind.THROW_IN


def time_of(match, kind, hindrance):
    """Of the first such event, with `hindrance` done to the state ten times a second till then."""
    state = match.state
    while not len(events := of_kind(match.recording, kind)):
        assert state.time < 2 * OUT_OF_PATIENCE_S
        hindrance(state)
        match.play_to_tick(state.tick + TICK_RATE // 10)
    return events[0].time


def lodge_ball(state):
    state.ball.x, state.ball.y, state.ball.z = 13.2, 0.0, BOARD_TOP + 0.5
    launch(state.ball, 0.0, 0.0, 0.0, 0.0)


@pytest.mark.parametrize("stop", [throw_in, free_throw, jump_ball, time_out])
def test_a_ball_that_cannot_be_fetched_is_replaced_by_a_spare(stop):
    match = scenario(HALF_COURT)
    kind = stop(match)
    let_go(match.state, Flight.LOOSE)
    while match.state.holder == NOBODY:
        assert match.state.time < OUT_OF_PATIENCE_S + 1
        lodge_ball(match.state)
        match.play_to_tick(match.state.tick + TICK_RATE // 10)
    assert play_until(match, kind, 2 * SOON_AFTER_S).time > OUT_OF_PATIENCE_S


@pytest.mark.parametrize("stop", [throw_in, free_throw])
def test_a_taker_who_never_gets_to_his_spot_is_put_there(stop):
    match = scenario(HALF_COURT)

    def keep_him_away(state):
        body = state.bodies[state.restart.taker]
        if distance_to(body, *FAR_CORNER) < 2 or state.time < OUT_OF_PATIENCE_S:
            set_down(body, *FAR_CORNER)

    taken = time_of(match, stop(match), keep_him_away)
    assert OUT_OF_PATIENCE_S < taken < OUT_OF_PATIENCE_S + SOON_AFTER_S


@pytest.mark.parametrize("stop", [throw_in, free_throw, jump_ball])
def test_play_goes_on_though_the_referee_never_comes(stop):
    match = scenario(HALF_COURT)

    def keep_him_away(state):
        body = state.bodies[TOSSER if stop is jump_ball else state.restart.referee]
        if distance_to(body, *FAR_CORNER) < 2 or state.time < OUT_OF_PATIENCE_S:
            set_down(body, *FAR_CORNER)

    assert time_of(match, stop(match), keep_him_away) < OUT_OF_PATIENCE_S + SOON_AFTER_S


def test_the_first_of_two_free_throws_has_missed_if_it_never_comes_down():
    match = scenario(HALF_COURT)
    award_free_throws(match.model, match.state, 0, 2)
    shot = play_until(match, Kind.SHOT)
    assert time_of(match, Kind.MISS, lodge_ball) - shot.time == pytest.approx(LODGED_AFTER_S, 0.01)
    assert match.state.phase == Phase.FREE_THROW
