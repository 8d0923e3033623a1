"""A footballer who answers to the Pad."""

import numpy as np
import pytest

from sim_core.pad import Button
from sim_core.physics.body import distance_to, speed_of
from sim_core.physics.constants import DT
from sim_core.piloting import PRESS_LASTS_S
from sim_core.recording.events import Delivery, Kind, Restart
from sim_core.recording.frames import AWAY, FRAME_RATE, HOME, NOBODY
from sim_core.soccer.kicking import take_in_hands
from sim_core.soccer.match import Match
from sim_core.soccer.piloting.dead_balls import LEFT_TO_HIM_S
from sim_core.soccer.possession import claim
from sim_core.soccer.state import SHOOT_OUT, Leaving, Phase, Task
from sim_core.soccer.stoppages import award
from tests.sim_core.basketball.games import of_kind
from tests.sim_core.pads import mash, next_of, press, push, steered, take_hold, wait
from tests.sim_core.soccer.matches import HOME_KEEPER, freeze, kick, scenario, team
from tools.fixtures import arrange

ME, LEFT, RIGHT, RIVAL = 9, 7, 8, 15
KICKS = (Kind.PASS, Kind.SHOT, Kind.CLEARANCE)


def on_the_ball(x=-20.0, holder=ME, places=None, **how):
    places = {ME: (x, 10.0), LEFT: (x, 25.0), RIGHT: (x, -5.0)} | (places or {})
    match = scenario(places, **how)
    body = match.state.bodies[holder]
    body.face_x, body.face_y = 1.0, 0.0
    kick(match, holder, (body.x + 0.45, body.y, 0.11), (0.0, 0.0, 0.0))
    claim(match.state, holder)
    freeze(match, *(who for who in range(12, 22) if who != holder))
    return match


def test_he_sets_off_on_the_next_tick_and_sprints_faster_than_he_runs():
    match = take_hold(on_the_ball(holder=RIGHT), ME)
    body = match.state.bodies[ME]
    push(match, -1, 0)
    wait(match, DT)
    assert body.vx < 0
    wait(match, 2)
    running = speed_of(body)
    push(match, -1, 0, sprint=True)
    wait(match, 2)
    assert speed_of(body) > running + 2 > 6
    push(match, 0, 0)
    wait(match, 1.5)
    assert speed_of(body) < 0.3


def test_he_dribbles_by_touches_round_a_square_and_never_kicks_it_away_himself():
    match = take_hold(on_the_ball())
    state, body = match.state, match.state.bodies[ME]
    for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        push(match, x, y)
        for _ in range(14):
            wait(match, 0.1)
            assert state.holder == ME and distance_to(body, state.ball.x, state.ball.y) < 1.5
        assert body.vx * x + body.vy * y > 3
    assert len(of_kind(match.recording, Kind.DRIBBLE)) > 8
    assert len(of_kind(match.recording, *KICKS)) == 0


@pytest.mark.parametrize(("y", "mate"), [(1, LEFT), (-1, RIGHT)])
@pytest.mark.parametrize(
    ("button", "delivery"), [(Button.PASS, Delivery.OPEN_PLAY), (Button.LOB, Delivery.LOFTED)]
)
def test_a_pass_goes_where_the_stick_points_and_the_hold_goes_with_it(y, mate, button, delivery):
    match = take_hold(on_the_ball())
    wait(match, 0.3)
    push(match, 0, y)
    pressed = press(match, button)
    event = next_of(match, *KICKS)
    assert (event.kind, event.to_player, event.value) == (Kind.PASS, mate, delivery)
    assert event.time < pressed + 0.25
    assert next_of(match, Kind.CATCH).player == mate  # though the stick points past him
    assert steered(match) == [ME, mate] and next_of(match, *KICKS, within=1) is None


@pytest.mark.parametrize("side", [1, -1])
def test_the_stick_picks_the_side_of_a_shot(side):
    match = take_hold(on_the_ball(places={ME: (38.0, 0.0)}, shot_spread=0.001))
    push(match, 1, side)
    press(match, Button.SHOOT)
    event = next_of(match, *KICKS)
    assert event.kind == Kind.SHOT and event.vy * side > 0


@pytest.mark.parametrize(("presses_after", "first_time"), [(0.0, False), (1.6, True)])
def test_a_press_just_before_the_ball_comes_plays_it_first_time(presses_after, first_time):
    match = take_hold(on_the_ball(places={LEFT: (-20.0, 32.0)}), ME)
    match.state.holder = NOBODY
    kick(match, LEFT, (-20.0, 31.0, 0.11), (0.0, -15.0, 0.0))
    match.state.possession.receiver = ME
    wait(match, presses_after)
    push(match, 0, -1)
    press(match, Button.PASS)
    met = next_of(match, Kind.CATCH)
    wait(match, 0.5)
    assert met.player == ME
    assert list(of_kind(match.recording, Kind.PASS)["time"]) == [met.time] * first_time


def test_a_shot_pressed_during_a_long_pass_waits_for_it():
    match = take_hold(on_the_ball(places={ME: (35.0, 10.0), LEFT: (35.0, 32.0)}), ME)
    match.state.holder = NOBODY
    kick(match, LEFT, (35.0, 31.0, 0.11), (0.0, -15.0, 0.0))
    match.state.possession.receiver = ME
    pressed = press(match, Button.SHOOT)
    event = next_of(match, *KICKS)
    assert (event.kind, event.player) == (Kind.SHOT, ME) and event.time > pressed + PRESS_LASTS_S


def test_without_the_ball_the_pass_button_calls_for_it():
    match = take_hold(on_the_ball(holder=RIGHT), ME)
    press(match, Button.PASS)
    event = next_of(match, *KICKS, within=0.5)
    assert (event.player, event.to_player) == (RIGHT, ME)


@pytest.mark.parametrize("asked", [True, False])
def test_he_tackles_only_when_asked(asked):
    match = on_the_ball(holder=RIVAL, places={RIVAL: (-19.0, 10.0)}, tackle_rate=1e3)
    take_hold(match, ME)
    match.state.ball.x = -19.4
    press(match, Button.TACKLE if asked else Button.NONE)
    wait(match, 0.12)
    assert (match.state.players[ME].task == Task.TACKLE) == asked


def test_the_keeper_does_not_tackle():
    match = take_hold(on_the_ball(holder=RIVAL, places={RIVAL: (-49.0, 0.0)}), HOME_KEEPER)
    match.state.ball.x = -49.4
    press(match, Button.TACKLE)
    wait(match, 0.12)
    assert match.state.players[HOME_KEEPER].task != Task.TACKLE


@pytest.mark.parametrize("side", [1, -1])
def test_against_a_penalty_he_is_the_keeper_and_the_stick_picks_the_dive(side):
    match = take_hold(scenario())
    award(match.model, match.state, Restart.PENALTY, AWAY, 0, 0)
    push(match, 0, side)
    next_of(match, Kind.SHOT, within=90)
    wait(match, 0.1)
    assert steered(match)[0] == HOME_KEEPER and match.state.bodies[HOME_KEEPER].vy * side > 1


def test_in_a_five_a_side_shoot_out_he_is_each_taker_and_the_keeper_in_turn():
    match = arrange("soccer", rules="five", knockout=True).match(1, frames=False)
    wait(match, 0.1)
    match.state.clock.period, match.state.phase = SHOOT_OUT - 1, Phase.PERIOD_OVER
    wait(match, 5)
    recording = take_hold(match).play_out()
    changes, kicks = of_kind(recording, Kind.TAKE_OVER), of_kind(recording, Kind.SHOT)
    held = changes["player"][np.searchsorted(changes["time"], kicks["time"]) - 1]
    assert len(kicks) >= 6
    assert list(held) == list(np.where(kicks["team"] == HOME, kicks["player"], HOME_KEEPER))


def test_the_keeper_throws_it_out_when_asked():
    match = take_hold(on_the_ball(holder=HOME_KEEPER, places={LEFT: (-42.0, 15.0)}))
    take_in_hands(match.model, match.state, HOME_KEEPER)
    push(match, 0.5, 1)
    press(match, Button.PASS)
    event = next_of(match, Kind.PASS, within=1.1)
    assert (event.player, event.to_player) == (HOME_KEEPER, LEFT)


@pytest.mark.parametrize("kind", [Restart.THROW_IN, Restart.FREE_KICK, Restart.PENALTY])
def test_a_restart_is_his_to_take_and_is_taken_for_him_if_he_does_not(kind):
    waits = []
    for button in (Button.PASS, Button.NONE):
        match = take_hold(scenario())
        match.state.ball.y = 35.0
        award(match.model, match.state, kind, HOME, 0, 5)
        wait(match, 1)
        press(match, button)
        wait(match, 25 if button else 75)
        event = of_kind(match.recording, *KICKS)[0]
        assert event.value == kind and event.player == steered(match)[0]
        waits.append(event.time)
    assert waits[1] - waits[0] > LEFT_TO_HIM_S - 0.5


def test_the_hold_passes_to_a_substitute_and_is_let_go_in_the_recording():
    match = take_hold(Match(team(), team(), 1), ME)
    player = match.state.players[ME]
    wait(match, 0.1)
    player.leaving, player.substitute = Leaving.REPLACED, 12
    next_of(match, Kind.SUBSTITUTION, within=30)
    wait(match, 0.1)
    assert match.state.pad.steering == 12
    match.state.pad.held = False
    wait(match, 0.1)
    assert steered(match) == [ME, 12, NOBODY] and match.state.pad.steering == NOBODY


def test_a_pad_that_is_not_held_changes_nothing():
    plain, touched = (Match(team(), team(), 1, minutes=1, frames=False) for _ in range(2))
    push(touched, 1, 0)
    press(touched, Button.SHOOT)
    assert plain.play_out().digest() == touched.play_out().digest()


def test_a_match_ends_with_the_stick_left_alone_and_the_hold_never_flickers():
    match = take_hold(Match(team(), team(), 1, minutes=3, frames=False))
    changes = of_kind(match.play_out(), Kind.TAKE_OVER)
    back_again = changes["player"][2:] == changes["player"][:-2]
    assert back_again.any() and (changes["time"][2:] - changes["time"][:-2])[back_again].min() > 0.5


def test_a_mashed_pad_breaks_no_law_of_motion():
    recording = mash(Match(team(), team(), 1, minutes=1), seed=1)
    frames, bodies = recording.frames(0, recording.frame_count)
    steps = np.hypot(np.diff(bodies["x"], axis=0), np.diff(bodies["y"], axis=0))
    on = (bodies["present"][1:] > 0) & (bodies["present"][:-1] > 0)
    on &= (np.diff(frames["period"]) == 0)[:, None]
    assert steps[on].max() * FRAME_RATE < 11
    kicks = of_kind(recording, *KICKS, Kind.DRIBBLE)
    kickers = bodies[np.round(kicks["time"] * FRAME_RATE).astype(int), kicks["player"]]
    assert np.hypot(kickers["x"] - kicks["x"], kickers["y"] - kicks["y"]).max() < 1.3
