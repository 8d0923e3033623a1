"""What the man with the ball makes of what the defence gives him, and of the score."""

import numpy as np
import pytest

from sim_core.actions import Deed, doing, nth
from sim_core.basketball.attacking.attack import Mode
from sim_core.basketball.attacking.chances import drive_value
from sim_core.basketball.attacking.reads import make_read
from sim_core.recording.events import Kind
from tests.sim_core.basketball.drills import set_game
from tests.sim_core.basketball.games import of_kind, play_until, scenario, team
from tests.sim_core.basketball.test_defending import FIVE_OUT, guarded

GONE = (-5.0, 0.0)


def read(match):
    """His next action, with no quirk of judgement."""
    state = match.state
    state.attack.mode, state.players[0].appetite = Mode.FREELANCE, 0.0
    tuning = match.model.tuning
    tuning.fancy, tuning.short_liking, tuning.three_liking = 0.0, 1.0, 1.0
    make_read(match.model, state, 0)
    return doing(state.players[0].hands), nth(state.players[0].hands, 0)


def test_he_takes_the_open_three_and_turns_down_the_guarded_one():
    deed, shot = read(guarded(FIVE_OUT, {5: (8.5, 0)}))
    assert deed == Deed.SHOOT and shot.x < 5.5
    assert read(guarded(FIVE_OUT))[0] == Deed.NONE


def test_a_close_out_invites_the_drive():
    def worth(closing):
        match = guarded(FIVE_OUT, {5: (6.2, 0.4)})
        match.state.bodies[5].vx = -closing
        return drive_value(match.model, match.state, 0)

    assert worth(4.5) > worth(0.0) + 0.15


def test_he_kicks_out_to_the_man_whom_the_help_has_left():
    deed, throw = read(guarded(FIVE_OUT | {0: (9.5, 0)}, {5: (10.1, -0.4), 6: (10.8, 0.1)}))
    assert (deed, throw.other) == (Deed.PASS, 1)


def test_he_hits_the_roller():
    match = guarded(FIVE_OUT | {0: (6, -3), 4: (10.3, 0.5)}, {9: (6.2, 1.5)})
    match.state.bodies[4].vx = 3.0
    deed, throw = read(match)
    assert (deed, throw.other) == (Deed.PASS, 4)


@pytest.mark.parametrize("taller", [0.25, -0.1])
def test_he_backs_down_a_smaller_man_only(taller):
    match = guarded(FIVE_OUT | {0: (12, 3.5)})
    match.state.ratings[0].height = match.state.ratings[5].height + taller
    match.state.ratings[0].inside, match.state.ratings[0].mid_range = 0.7, 0.2
    read(match)
    assert (match.state.players[0].posts_until > 0) == (taller > 0)


def test_he_runs_an_open_break_to_the_rim():
    match = guarded(FIVE_OUT | {0: (0.5, 1)}, dict.fromkeys(range(5, 10), GONE))
    for mate in range(1, 5):
        match.state.bodies[mate].x = -8.0
    assert play_until(match, Kind.SHOT, 5).x > 11


def test_a_period_ends_with_the_last_shot():
    match = guarded(FIVE_OUT)
    set_game(match, 1, 22.0)
    shot = play_until(match, Kind.SHOT, 22)
    assert shot.time > 14


def test_a_team_that_has_won_dribbles_out_the_clock():
    match = guarded(FIVE_OUT)
    set_game(match, 4, 15.0, lead=12)
    play_until(match, Kind.PERIOD_END, 16)
    assert not len(of_kind(match.recording, Kind.SHOT))


@pytest.mark.parametrize("x", [4.9, 6.5, 8.0])
def test_three_down_with_seconds_left_he_hunts_the_three(x):
    match = guarded(FIVE_OUT | {0: (x, 0)})
    set_game(match, 4, 8.0, lead=-3)
    assert play_until(match, Kind.SHOT, 8).value == 3


def test_nobody_camps_in_the_lane():
    match = guarded(FIVE_OUT | {4: (12, 0.5)})
    set_game(match, 1, 22.0)
    match.extend_to(10)
    assert not np.isin(match.recording.events["kind"], [Kind.TURNOVER, Kind.VIOLATION]).any()


def test_a_team_that_has_won_takes_no_heave():
    match = guarded(FIVE_OUT | {0: (-8, 0)})
    set_game(match, 4, 2.0, lead=12)
    play_until(match, Kind.PERIOD_END, 3)
    assert not len(of_kind(match.recording, Kind.SHOT))


@pytest.mark.parametrize("seed", range(3))
def test_a_team_that_is_chasing_does_not_dawdle(seed):
    match = scenario(FIVE_OUT | {who: (9, who - 7) for who in range(5, 10)}, home=team(), seed=seed)
    set_game(match, 4, 35.0, lead=-4)
    match.extend_to(11)
    assert len(of_kind(match.recording, Kind.SHOT, Kind.TURNOVER))
