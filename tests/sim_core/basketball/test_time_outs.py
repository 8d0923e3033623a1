"""When a coach may take a time-out, when he wants one, and what follows."""

import numpy as np
import pytest

from sim_core.basketball.bench.time_outs import follow_run, renew_time_outs, time_outs_left
from sim_core.basketball.officials.fouls import call_foul
from sim_core.basketball.officials.whistle import restart_after_basket
from sim_core.recording.events import Foul, Kind
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.moment import moment_at
from tests.sim_core.basketball.drills import both_leagues, drill, only, scene, set_game
from tests.sim_core.basketball.games import play_until


def concede(match):
    """Away has just scored."""
    restart_after_basket(match.model, match.state, AWAY, False)


def callers(match):
    return [event.team for event in only(drill(match, 0.04, frozen=True), Kind.TIME_OUT)]


@both_leagues
def test_a_run_is_stopped_and_the_teams_huddle_at_their_benches(rules):
    match = scene({0: (-11, 0)}, rules)
    for points in (3, 3, 3):
        follow_run(match.state, AWAY, points)
    concede(match)
    call, throw = play_until(match, Kind.TIME_OUT, 1), play_until(match, Kind.THROW_IN)
    before, during = (moment_at(match.recording, call.time + after) for after in (0.1, 12))
    x, y = during.bodies["x"][:10], during.bodies["y"][:10]
    assert (call.team, call.value) == (HOME, {"nba": 6, "fiba": 1}[rules])
    assert (y > 5).all() and np.ptp(x[:5]) < 3 and x[:5].max() < 0 < x[5:].min()
    assert during.match.game_clock == before.match.game_clock
    assert throw.team == HOME and 15 < throw.time - call.time < 30


def test_an_answered_run_needs_none():
    match = scene({})
    for team, points in ((AWAY, 3), (AWAY, 3), (HOME, 2), (AWAY, 3)):
        follow_run(match.state, team, points)
    concede(match)
    assert callers(match) == []


@pytest.mark.parametrize(
    ("rules", "clock", "taken"), [("nba", 500, 0), ("nba", 400, 1), ("fiba", 100, 0)]
)
def test_the_nba_has_mandatory_ones(rules, clock, taken):
    match = scene({0: (6, 0)}, rules)
    set_game(match, 1, clock)
    call_foul(match.model, match.state, 5, 0, Foul.PERSONAL)
    assert len(callers(match)) == taken


@both_leagues
def test_a_late_one_advances_the_ball(rules):
    match = scene({0: (-11, 0)}, rules)
    set_game(match, 4, 20.0, lead=-2)
    concede(match)
    assert play_until(match, Kind.TIME_OUT, 1).team == HOME
    assert match.state.clocks.shot == {"nba": 24, "fiba": 14}[rules]
    throw = play_until(match, Kind.THROW_IN)
    assert throw.x == pytest.approx(5.7, abs=1) and abs(throw.y) > 7
    assert match.state.clocks.game == 20


def test_with_none_left_the_ball_stays_under_the_basket():
    match = scene({0: (-11, 0)})
    set_game(match, 4, 20.0, lead=-2)
    match.state.table.time_outs.left[HOME] = 0
    concede(match)
    assert callers(match) == [] and match.state.restart.x < -14


@both_leagues
def test_only_in_the_nba_may_a_rebounder_call_one(rules):
    match = scene({0: (-11, 0)}, rules)
    set_game(match, 4, 8.0, lead=-1)
    match.state.carry.fed_by = -1
    assert callers(match) == [HOME] * (rules == "nba")


@pytest.mark.parametrize(
    ("rules", "by_period"), [("nba", [7, 7, 7, 4, 2]), ("fiba", [2, 2, 3, 3, 1])]
)
def test_the_allowance(rules, by_period):
    match = scene({}, rules)
    for period, left in enumerate(by_period, 1):
        set_game(match, period, 300)
        renew_time_outs(match.model, match.state)
        assert time_outs_left(match.model, match.state, HOME) == left
        if period == 4:
            set_game(match, period, 100)
            assert time_outs_left(match.model, match.state, HOME) == 2
