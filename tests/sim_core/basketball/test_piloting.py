"""A basketball player who answers to the Pad."""

import numpy as np
import pytest

from sim_core.actions import Deed, doing
from sim_core.basketball.match import Match
from sim_core.basketball.officials.fouls import call_foul
from sim_core.basketball.officials.restarts import LEFT_TO_PAD_S
from sim_core.basketball.officials.whistle import award_side_throw_in
from sim_core.basketball.skills.shooting import order_shot
from sim_core.pad import Button
from sim_core.physics.constants import DT
from sim_core.piloting import PRESS_LASTS_S
from sim_core.recording.events import Foul, Kind, Turnover
from sim_core.recording.frames import AWAY, FRAME_RATE, HOME, Move
from tests.sim_core.basketball.drills import squad
from tests.sim_core.basketball.games import of_kind, scenario, team
from tests.sim_core.pads import mash, next_of, press, push, steered, take_hold, wait

ME, LEFT, RIGHT, RIVAL = 0, 1, 2, 5
THREE_OUT = {ME: (5.0, 0.0), LEFT: (5.0, 5.0), RIGHT: (5.0, -5.0)}
RELEASES = (Kind.PASS, Kind.SHOT)


def test_he_sets_off_on_the_next_tick_dribbles_and_keeps_the_ball_until_told():
    match = take_hold(scenario(THREE_OUT))
    push(match, 1, 0)
    wait(match, DT)
    assert match.state.bodies[ME].vx > 0
    wait(match, 1.5)
    assert match.state.bodies[ME].x > 8 and len(of_kind(match.recording, Kind.DRIBBLE)) > 0
    assert match.state.holder == ME and len(of_kind(match.recording, *RELEASES)) == 0


@pytest.mark.parametrize("way", [(0, 1), (-1, 0), (1, -1)])
def test_the_stick_does_not_take_the_ball_over_a_line(way):
    match = take_hold(scenario(THREE_OUT))
    wait(match, 0.2)
    push(match, *way, sprint=True)
    assert next_of(match, Kind.TURNOVER, Kind.OUT_OF_BOUNDS, within=4) is None


@pytest.mark.parametrize(("y", "mate", "button"), [(1, LEFT, Button.PASS), (-1, RIGHT, Button.LOB)])
def test_a_pass_goes_where_the_stick_points_and_the_hold_goes_with_it(y, mate, button):
    match = take_hold(scenario(THREE_OUT))
    wait(match, 0.1)
    push(match, 0, y)
    pressed = press(match, button)
    event = next_of(match, *RELEASES)
    assert event.to_player == mate and event.time < pressed + 0.5
    assert event.detail == Move.OVERHEAD_PASS or button == Button.PASS
    assert next_of(match, Kind.CATCH).player == mate
    assert steered(match) == [ME, mate] and next_of(match, *RELEASES, within=1) is None


@pytest.mark.parametrize(
    ("runs_for", "moves"), [(0, [Move.JUMP_SHOT]), (1.3, [Move.LAYUP, Move.DUNK])]
)
def test_a_shot_is_a_jump_shot_or_at_the_end_of_a_drive_a_finish(runs_for, moves):
    match = take_hold(scenario(THREE_OUT))
    push(match, runs_for, 0, sprint=True)
    wait(match, runs_for)
    press(match, Button.SHOOT)
    event = next_of(match, *RELEASES, within=1.5)
    assert event.kind == Kind.SHOT and event.detail in moves


def test_he_calls_for_it_and_shoots_off_the_catch():
    match = take_hold(scenario(THREE_OUT), LEFT)
    press(match, Button.PASS)
    assert next_of(match, *RELEASES).to_player == LEFT
    press(match, Button.SHOOT)
    caught = next_of(match, Kind.CATCH)
    assert next_of(match, Kind.SHOT).time < caught.time + 0.7


def test_a_shot_pressed_during_a_long_pass_waits_for_the_catch():
    match = take_hold(scenario({ME: (1.5, 6.5), LEFT: (12.0, -6.5)}), LEFT)
    press(match, Button.LOB)
    wait(match, 0.1)
    pressed = next_of(match, Kind.PASS).time
    press(match, Button.SHOOT)
    match.state.pad.pressed_at = pressed - 0.5  # in the wind-up
    caught = next_of(match, Kind.CATCH)
    assert caught.time > match.state.pad.pressed_at + PRESS_LASTS_S
    assert next_of(match, Kind.SHOT).time < caught.time + 1.0


def test_the_hold_passes_to_the_substitute_of_a_man_who_fouls_out():
    match = take_hold(Match(squad(), squad(), 1, frames=False), LEFT)
    wait(match, 8)
    match.state.table.fouls[LEFT] = 5
    call_foul(match.model, match.state, LEFT, RIVAL, Foul.PERSONAL)
    change = next_of(match, Kind.SUBSTITUTION, within=30)
    wait(match, 0.1)
    assert steered(match) == [LEFT, change.player]


@pytest.mark.parametrize("asked", [True, False])
def test_he_reaches_for_a_steal_only_when_asked(asked):
    match = scenario({ME: (5.0, 0.0), RIVAL: (5.9, 0.0)})
    wait(take_hold(match, RIVAL, AWAY), DT)
    match.model.tuning.swipe_rate = 1e3
    press(match, Button.TACKLE if asked else Button.NONE)
    wait(match, 0.12)
    assert (doing(match.state.players[RIVAL].hands) == Deed.STEAL) == asked


@pytest.mark.parametrize("asked", [True, False])
def test_he_goes_up_for_a_block_only_when_asked(asked):
    match = take_hold(scenario({ME: (8.0, 0.0), RIVAL: (9.2, 0.0)}), RIVAL, AWAY)
    order_shot(match.state, ME, 8.0, 0.0, 0.0)
    wait(match, 0.08)
    press(match, Button.TACKLE if asked else Button.NONE)
    wait(match, 0.56)
    assert (match.state.bodies[RIVAL].z > 0) == asked


@pytest.mark.parametrize("button", [Button.PASS, Button.NONE])
@pytest.mark.parametrize("free_throw", [True, False])
def test_a_restart_is_his_to_take_and_is_taken_for_him_if_he_does_not(button, free_throw):
    match = take_hold(scenario(THREE_OUT))
    if free_throw:
        match.state.teams[AWAY].fouls = 9
        call_foul(match.model, match.state, RIVAL, ME, Foul.PERSONAL)
    else:
        award_side_throw_in(match.model, match.state, HOME, 5.0, 7.0)
    wait(match, 0.5)
    press(match, button)
    while match.state.restart.ready_since < 0:
        wait(match, 0.2)
    ready = float(match.state.restart.ready_since)
    event = next_of(match, Kind.SHOT if free_throw else Kind.THROW_IN, within=5)
    assert (event.time - ready > LEFT_TO_PAD_S) == (button == Button.NONE)


def test_a_pad_that_is_not_held_changes_nothing():
    plain, touched = (Match(squad(), squad(), 1, minutes=0.25, frames=False) for _ in range(2))
    push(touched, 1, 0)
    press(touched, Button.SHOOT)
    assert plain.play_out().digest() == touched.play_out().digest()


def test_a_game_ends_with_the_stick_left_alone_and_his_team_calls_no_play():
    motion = team()
    recording = take_hold(Match(motion, motion, 1, minutes=1, frames=False)).play_out()
    assert set(of_kind(recording, Kind.PLAY_START)["team"]) == {AWAY}
    lost = of_kind(recording, Kind.TURNOVER)
    assert Turnover.EIGHT_SECONDS in lost["detail"][lost["team"] == HOME]


def test_a_mashed_pad_breaks_no_law_of_motion():
    recording = mash(Match(squad(), squad(), 1, minutes=0.3), seed=1)
    frames, bodies = recording.frames(0, recording.frame_count)
    steps = np.hypot(np.diff(bodies["x"], axis=0), np.diff(bodies["y"], axis=0))
    on = (bodies["present"][1:] > 0) & (bodies["present"][:-1] > 0)
    on &= (np.diff(frames["period"]) == 0)[:, None]
    assert steps[on].max() * FRAME_RATE < 10
    touches = of_kind(recording, *RELEASES, Kind.DRIBBLE, Kind.CATCH)
    by = bodies[np.round(touches["time"] * FRAME_RATE).astype(int), touches["player"]]
    assert np.hypot(by["x"] - touches["x"], by["y"] - touches["y"]).max() < 1.4
