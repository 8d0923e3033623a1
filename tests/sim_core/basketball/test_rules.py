"""One small scenario for each rule."""

import numpy as np
import pytest

from sim_core.basketball.match import Match
from sim_core.basketball.officials.fouls import call_foul
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.officials.whistle import award_free_throws
from sim_core.basketball.possession import knock_loose, let_go
from sim_core.basketball.skills.shooting import order_shot
from sim_core.basketball.state import PLAYERS, Flight
from sim_core.errors import SidelineError
from sim_core.physics.ball import launch
from sim_core.recording.events import Foul, Kind, Miss, Rebound, Turnover
from sim_core.recording.frames import AWAY, HOME, NOBODY, OFFICIALS, Move
from sim_core.recording.moment import moment_at
from sim_core.statistics import box_score
from tests.sim_core.basketball.games import (
    PERFECT,
    drawn,
    of_kind,
    play_until,
    scenario,
    team,
    whole_game,
)

WILD = dict.fromkeys(PERFECT, 0.8)  # nearly always an air ball


def shoot_from(x, y, defenders=None, **tuning):
    match = scenario({0: (x, y), **(defenders or {})}, **(PERFECT | tuning))
    order_shot(match.state, 0, x, y, 0.0)
    match.state.players[0].appetite = 0.0
    match.model.coaching[HOME].playbook.discipline = 1.0
    return match


def loose(match, x, y, vx, vy):
    ball = match.state.ball
    ball.x, ball.y, ball.z = x, y, 0.5
    launch(ball, vx, vy, 0.0, 0.0)
    let_go(match.state, Flight.LOOSE)


def test_a_referee_tosses_and_a_jumper_tips():
    match = Match(team("motion"), team("horns"), 1)
    toss, tip = play_until(match, Kind.TOSS), play_until(match, Kind.TIP)
    assert toss.team == OFFICIALS
    assert tip.player in (4, 9) and tip.z > 2.9
    assert moment_at(match.recording, toss.time + 0.2).match.game_clock == 720


@pytest.mark.parametrize(
    ("x", "y", "points"),
    [(5.0, 0.0, 3), (5.45, 0.0, 2), (13.0, 7.1, 3), (13.0, -6.6, 2), (9.0, 1.0, 2), (11.9, 0.5, 2)],
)
def test_a_basket_counts_by_where_he_left_the_floor(x, y, points):
    match = shoot_from(x, y)
    assert play_until(match, Kind.SCORE, 4).value == match.state.teams[HOME].score == points


def test_after_a_basket_the_others_throw_in_from_that_end_while_the_clock_runs():
    match = shoot_from(9.0, 1.0)
    score, throw = play_until(match, Kind.SCORE), play_until(match, Kind.THROW_IN)
    assert throw.team == AWAY
    assert match.state.bodies[throw.player].x > 14.325
    assert 720 - match.state.clocks.game == pytest.approx(throw.time, abs=0.1)
    assert moment_at(match.recording, score.time + 0.5).match.live == 0


@pytest.mark.parametrize(
    ("period", "clock", "stops"), [(1, 50, True), (1, 100, False), (4, 100, True)]
)
def test_a_late_basket_stops_the_clock(period, clock, stops):
    match = shoot_from(9.0, 1.0)
    match.state.clocks.period, match.state.clocks.game = period, clock
    play_until(match, Kind.SCORE)
    assert match.state.clocks.game_runs != stops


@pytest.mark.parametrize(("x", "y", "vx", "vy"), [(3.0, 7.0, 0, 6), (13.5, 5.0, 6, 0)])
def test_a_ball_out_of_bounds_goes_to_the_others_where_it_left(x, y, vx, vy):
    match = scenario({0: (3.0, 0.0)})
    loose(match, x, y, vx, vy)
    assert play_until(match, Kind.TURNOVER).detail == Turnover.OUT_OF_BOUNDS
    throw = play_until(match, Kind.THROW_IN)
    thrower = match.state.bodies[throw.player]
    assert throw.team == AWAY
    assert thrower.y > 7.62 if vy else thrower.x > 14.325
    assert np.hypot(thrower.x - x, thrower.y - y) < 1.8
    handed = of_kind(match.recording, Kind.TOSS)[-1]
    assert (handed.team, handed.to_player) == (OFFICIALS, throw.player)


def test_a_ball_knocked_out_stays_with_the_attack_and_its_shot_clock():
    match = scenario({0: (6.0, 7.0), 5: (6.7, 7.0)})
    match.state.clocks.shot = 9.0
    knock_loose(match.state, 5, Kind.DEFLECTION, (0.0, 8.0, -2.0))
    assert play_until(match, Kind.THROW_IN).team == HOME
    assert 8.5 < match.state.clocks.shot < 9.0
    assert not len(of_kind(match.recording, Kind.TURNOVER))


def test_taking_the_ball_back_over_halfway_is_a_turnover():
    retreat = drawn(
        planner={"discipline": 1},
        maps={
            "top": {"reward": 1, "ball": 1, "roles": {1: {"at": [3, 0]}}},
            "back": {"reward": 1, "ball": 1, "roles": {1: {"at": [-3, 0]}}},
        },
        transitions=[{"from": "top", "to": "back", "risk": 0}],
    )
    match = scenario({0: (3.0, 0.0)}, home=retreat)
    assert play_until(match, Kind.TURNOVER).detail == Turnover.BACKCOURT
    assert play_until(match, Kind.THROW_IN).team == AWAY


def test_an_air_ball_does_not_save_the_shot_clock():
    match = shoot_from(5.0, 0.0, **WILD)
    match.state.clocks.shot = 1.0
    turnover = play_until(match, Kind.TURNOVER)
    assert (turnover.detail, turnover.team, turnover.player) == (Turnover.SHOT_CLOCK, HOME, NOBODY)
    assert turnover.time > 1.7  # not while the ball was in the air
    assert match.state.clocks.shot == 24


def test_a_shot_in_the_air_beats_either_clock():
    for clock in ("shot", "game"):
        match = shoot_from(5.0, 0.0)
        match.state.clocks[clock] = 1.0
        assert play_until(match, Kind.SCORE).time > 1.5
        assert not len(of_kind(match.recording, Kind.TURNOVER))
    assert match.state.phase == Phase.PERIOD_OVER


def test_rebounds_set_the_shot_clock():
    recording = whole_game().recording
    seen = set()
    for rebound in of_kind(recording, Kind.REBOUND):
        shot = of_kind(recording, Kind.SHOT)
        since = recording.events_between(
            shot["time"][shot["time"] < rebound.time][-1], rebound.time
        )
        shown = moment_at(recording, rebound.time + 0.05).match.shot_clock
        fouls = since[since["kind"] == Kind.FOUL]
        if Kind.RIM in since["kind"] and shown > 0 and not fouls["value"].any():  # no free throws
            assert shown == pytest.approx(
                14 if rebound.detail == Rebound.OFFENSIVE else 24, abs=0.1
            )
            seen.add(rebound.detail)
    assert seen == set(Rebound)


@pytest.mark.parametrize(
    ("x", "spread", "throws"), [(9.0, WILD, 2), (5.0, WILD, 3), (9.0, PERFECT, 1)]
)
def test_a_shooting_foul_gives_free_throws(x, spread, throws):
    sure = spread | {"spread_free_throw": 1e-4, "shooting_foul": 1000}
    match = shoot_from(x, 0.0, {5: (x + 0.62, 0.0)}, **sure)
    foul = play_until(match, Kind.FOUL)
    play_until(match, Kind.THROW_IN, 90)
    line = box_score(match.recording).home
    assert (foul.detail, foul.player, foul.to_player) == (Foul.SHOOTING, 5, 0)
    assert (line.fta, line.ftm) == (throws, throws)
    assert line.fga == (throws == 1)  # a fouled miss is no attempt
    assert list(of_kind(match.recording, Kind.MISS)["detail"]) == [Miss.FOULED] * (throws > 1)


def test_the_lane_is_lined_up_for_a_free_throw():
    match = scenario({0: (9.0, 0.0)}, **PERFECT)
    award_free_throws(match.model, match.state, 0, 2)
    shot = play_until(match, Kind.SHOT)
    bodies = match.state.bodies[:PLAYERS]
    lane = [who for who in range(1, PLAYERS) if bodies[who].x > 8.6]
    by_depth = sorted(lane, key=lambda who: -bodies[who].x)
    assert shot.detail == Move.FREE_THROW
    assert 7.8 < bodies[0].x < 8.534 - 0.1
    assert [who // 5 for who in by_depth] == [AWAY, AWAY, HOME, HOME, AWAY]
    assert all(2.438 < abs(bodies[who].y) < 3.3 for who in lane)
    others = set(range(1, PLAYERS)) - set(lane)
    assert all(np.hypot(bodies[who].x - 12.725, bodies[who].y) > 7.24 for who in others)
    assert match.state.clocks.game == 720


def test_the_shooter_stays_behind_the_line_until_his_free_throw_arrives():
    match = scenario({0: (9.0, 0.0)}, **PERFECT)
    award_free_throws(match.model, match.state, 0, 1)
    play_until(match, Kind.SCORE)
    assert match.state.bodies[0].x < 8.534 - 0.1


@pytest.mark.parametrize(
    ("period", "fouls", "late_fouls", "phase"),
    [
        (1, 3, 0, Phase.THROW_IN),
        (1, 4, 0, Phase.FREE_THROW),
        (1, 1, 1, Phase.FREE_THROW),
        (5, 2, 0, Phase.THROW_IN),
        (5, 3, 0, Phase.FREE_THROW),
    ],
)
def test_the_bonus(period, fouls, late_fouls, phase):
    match = scenario({0: (6.0, 0.0)})
    state = match.state
    state.clocks.period = period
    state.teams[AWAY].fouls, state.teams[AWAY].late_fouls = fouls, late_fouls
    call_foul(match.model, state, 5, 0, Foul.PERSONAL)
    assert state.phase == phase
    assert state.teams[AWAY].fouls == fouls + 1


@pytest.mark.parametrize(("x", "before", "after"), [(6, 5, 14), (6, 20, 20), (-6, 20, 24)])
def test_a_foul_tops_up_the_shot_clock(x, before, after):
    match = scenario({0: (x, 0.0)})
    match.state.clocks.shot = before
    call_foul(match.model, match.state, 5, 0, Foul.PERSONAL)
    assert match.state.clocks.shot == after


def test_four_quarters_with_a_change_of_ends_and_the_ball_by_turns():
    recording = whole_game().recording
    starts = of_kind(recording, Kind.PERIOD_START)[:4]
    opening = [moment_at(recording, start.time + 0.1).match for start in starts]
    tip_winner = of_kind(recording, Kind.CATCH)[0].team
    assert [frame.home_attacks for frame in opening] == [1, 1, -1, -1]
    assert [frame.game_clock for frame in opening] == [720] * 4
    assert [frame.home_fouls + frame.away_fouls for frame in opening] == [0] * 4
    assert [f.possession for f in opening[1:]] == [1 - tip_winner, 1 - tip_winner, tip_winner]


@pytest.mark.parametrize(("lead", "next_kind"), [(0, Kind.PERIOD_START), (1, Kind.GAME_END)])
def test_a_tie_goes_to_overtime(lead, next_kind):
    match = scenario({})
    state = match.state
    state.clocks.period, state.clocks.game, state.teams[HOME].score = 4, 0.1, lead
    play_until(match, Kind.PERIOD_END)
    play_until(match, next_kind, 10)
    if not lead:
        assert (state.clocks.period, state.clocks.game, state.phase) == (5, 300, Phase.TIP_OFF)


def test_a_game_that_cannot_go_on_is_an_error_and_not_a_hang():
    match = scenario({0: (9.0, 0.0)})
    award_free_throws(match.model, match.state, 0, 1)
    match.state.bodies[0].present = False
    with pytest.raises(SidelineError, match="seed 1 got stuck"):
        match.play_out()


def test_a_foul_on_the_loose_opening_tip_settles_who_starts_the_other_periods():
    match = Match(team("motion"), team("horns"), 1)
    play_until(match, Kind.TIP)
    call_foul(match.model, match.state, 0, 5, Foul.LOOSE_BALL)
    assert (match.state.table.tip_winner, match.state.table.arrow) == (1, 0)
