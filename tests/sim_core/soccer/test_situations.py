"""Situations in which a fan knows what should happen."""

import numpy as np
import pytest

from sim_core.physics.aiming import throw_to
from sim_core.physics.body import head_for
from sim_core.recording.events import Kind, Restart
from sim_core.recording.frames import HOME
from sim_core.soccer.carries import offer_carries
from sim_core.soccer.kicking import take_in_hands
from sim_core.soccer.match import Match
from sim_core.soccer.restarts import RUN_UP
from sim_core.soccer.state import PLAYERS, Choice, Phase
from sim_core.soccer.stoppages import award
from sim_core.statistics.soccer import possession
from tests.sim_core.basketball.games import of_kind, play_until
from tests.sim_core.soccer.matches import AWAY_KEEPER, HOME_KEEPER, drawn, kick, scenario, team
from tests.sim_core.soccer.test_laws import MATE, NO_CARDS, away_from, foul_at, take


def restart(kind, x, y, **how):
    match = scenario(**how)
    match.state.ball.y = 35.0  # so that a spare is put on the spot
    award(match.model, match.state, kind, HOME, x, y)
    return match


def test_a_central_free_kick_in_range_is_often_a_shot():
    kinds = [take(restart(Restart.FREE_KICK, 30, 2, seed=seed))[0].kind for seed in range(6)]
    assert kinds.count(Kind.SHOT) >= 3


def test_at_a_free_kick_by_the_goal_defenders_stand_on_the_line_or_ten_yards_off():
    event, places = take(restart(Restart.INDIRECT_FREE_KICK, 47, 2))
    defenders, off = places[11:], away_from(event, places)[11:]
    assert (defenders[:, 0] < 53).all() and ((off > 8.5) | (defenders[:, 0] > 51)).all()


def test_a_kick_off_play_waits_in_its_own_half():
    def stands(x):
        return {9: {"at": [0, 0]}, 10: {"at": [x, 15]}}

    home = drawn(
        maps={
            "set": {"reward": 0.3, "ball": 9, "restart": "kick-off", "roles": stands(-1)},
            "away": {"reward": 0.6, "ball": 10, "roles": stands(20)},
        },
        transitions=[
            {"from": "set", "to": "away", "risk": 0, "passes": [{"time": 3, "from": 9, "to": 10}]}
        ],
    )
    match = restart(Restart.KICK_OFF, 0, 0, home=home)
    _, places = take(match)
    assert len(of_kind(match.recording, Kind.PLAY_START)) == 1 and places[:11, 0].max() < 0.6


def test_a_keeper_who_is_drawn_in_a_corner_comes_up_for_it():
    def stands(ball, x):
        return {"reward": 0.5, "ball": ball, "roles": {7: {"at": [52, 33.5]}, 1: {"at": [x, 0]}}}

    home = drawn(
        maps={"up": stands(7, 42) | {"restart": "corner"}, "in": stands(1, 46)},
        transitions=[
            {"from": "up", "to": "in", "risk": 0, "passes": [{"time": 1, "from": 7, "to": 1}]}
        ],
    )
    assert take(restart(Restart.CORNER, 53, 20, home=home))[1][HOME_KEEPER, 0] > 38


@pytest.mark.parametrize("seed", range(3))
def test_while_a_corner_is_in_the_air_markers_stay_with_their_men(seed):
    match = restart(Restart.CORNER, 53, 20, seed=seed)
    take(match)
    match.extend_to(match.state.time + 1.0)
    places = np.column_stack([match.state.bodies[axis][:22] for axis in "xy"])
    in_the_box = [place for place in places[1:11] if place[0] > 40 and abs(place[1]) < 10]
    room = [np.linalg.norm(places[12:] - place, axis=1).min() for place in in_the_box]
    assert len(room) >= 3 and np.median(room) < 1.5


def test_a_five_a_side_throw_in_is_given_the_room_of_a_free_kick():
    match = Match(team(rules="five"), team(rules="five"), 1, rules="five")
    match.play_to_tick(1)
    match.state.ball.y = 14.0
    award(match.model, match.state, Restart.THROW_IN, HOME, 5, 13)
    event, places = take(match)
    present = match.state.bodies["present"][11:22].astype(bool)
    assert away_from(event, places)[11:][present].min() > match.model.pitch.circle_radius - 0.5


def test_a_scorer_runs_to_the_corner_and_is_joined_there_before_the_kick_off():
    match = scenario({9: (45, 5), 8: (40, 0), 10: (38, -6), AWAY_KEEPER: (40, -20)})
    kick(match, 9, (50, 1, 0.5), (15, 0, 0))
    match.extend_to(12.0)
    places = np.column_stack([match.state.bodies[axis][8:11] for axis in "xy"])
    assert (np.linalg.norm(places - (45.5, 25), axis=1) < 2.5).all()
    assert take(match)[1][:11, 0].max() < 0.6


def test_a_corner_won_as_time_runs_out_is_taken():
    match = restart(Restart.CORNER, 53, 20)
    match.state.clock.kicked_off, match.state.clock.began = True, -2700.0 - 55.0
    take(match)
    assert not len(of_kind(match.recording, Kind.PERIOD_END))
    match.extend_to(match.state.time + 50)
    assert len(of_kind(match.recording, Kind.PERIOD_END)) == 1


def test_there_is_no_advantage_when_the_fouler_is_nearest_to_the_ball():
    match = foul_at(15.0, 10.0, {MATE: (17.0, 13.5)}, **NO_CARDS)
    assert match.state.phase == Phase.STOPPED


def test_a_keeper_on_his_line_does_not_hold_the_ball_over_it():
    match = scenario({AWAY_KEEPER: (52.45, 0)})
    kick(match, AWAY_KEEPER, (52.4, 0, 1.0), (0, 0, 0))
    match.state.bodies[AWAY_KEEPER].face_x = 1.0
    take_in_hands(match.model, match.state, AWAY_KEEPER)
    match.extend_to(1.0)
    assert match.state.phase == Phase.LIVE


@pytest.mark.parametrize("y", [0.0, 1.5, -2.5])
def test_a_keeper_backs_to_his_line_for_a_shot_that_would_dip_over_him(y):
    match = scenario({AWAY_KEEPER: (50.6, 0)}, keeper_beaten=0)
    kick(match, MATE, (22.5, 0, 0.11), (1, 0, 0))
    state = match.state
    throw_to(state.ball, state.trial_ball, match.model.ball_make, (52.5, y, 2.0), 1.45, (0.0, 0.0))
    match.extend_to(2.5)
    assert len(of_kind(match.recording, Kind.SAVE)) == 1
    assert len(of_kind(match.recording, Kind.SCORE)) == 0


def test_nobody_is_left_to_keep_the_ball_at_the_back_for_minutes():
    stallers = drawn(tactics={"line": 0, "directness": 0, "tempo": 0})
    events = Match(stallers, drawn(), 1, minutes=15, frames=False).play_out().events
    breaks = events[(events["team"] != HOME) & (events["player"] >= 0)]["time"]
    assert np.diff(breaks).max() < 240


@pytest.mark.parametrize("seed", range(3))
def test_a_stoppage_has_one_round_of_changes_and_extra_time_is_played(seed):
    events = Match(drawn(), drawn(), seed, minutes=1, knockout=True, frames=False).play_out().events
    passes = events[events["kind"] == Kind.PASS]
    assert set(passes["period"]) >= set(events["period"]) - {5}


def test_a_dead_ball_is_nobodys_possession():
    told = [
        (0, Kind.PASS, 0), (10, Kind.RESTART, 1), (12, Kind.CATCH, 1), (40, Kind.PASS, 1),
        (50, Kind.PERIOD_END, -1),
    ]  # fmt: skip
    layout = [(name, int) for name in ("time", "kind", "team", "period", "value")]
    assert possession(np.array([(*row, 1, 0) for row in told], layout)) == (0.5, 0.5)


def test_a_goalkeeper_does_not_dribble_up_the_field():
    match = scenario({HOME_KEEPER: (-28, 0)})
    model, state = match.model, match.state
    state.contact.x, state.contact.y = -28.0, 0.0
    intent = state.players[HOME_KEEPER].intent
    intent.worth = -1.0
    offer_carries(model, state, HOME_KEEPER)
    assert intent.choice == Choice.CARRY and intent.x < -27


def test_a_goalkeeper_who_catches_it_forgets_the_pass_that_he_had_in_mind():
    match = scenario()
    intent = match.state.players[HOME_KEEPER].intent
    intent.choice = Choice.PASS
    take_in_hands(match.model, match.state, HOME_KEEPER)
    assert intent.choice == Choice.UNDECIDED


def free_kick_drawn_for(ball, passes):
    taker = {7: {"at": [0, 10]}}
    maps = {
        "set": {"reward": 0.3, "ball": 7, "restart": "free-kick", "roles": taker},
        "after": {"reward": 0.6, "ball": ball, "roles": {ball: {"at": [12, 10]}}},
    }
    steps = [{"from": "set", "to": "after", "risk": 0.1, "passes": passes}]
    home = drawn(planner={"discipline": 1, "allocation": "fixed"}, maps=maps, transitions=steps)
    return restart(Restart.FREE_KICK, 0.0, 10.0, home=home)


def test_a_free_kick_that_is_drawn_as_a_dribble_is_passed():
    match = free_kick_drawn_for(7, [])
    play_until(match, Kind.PLAY_START, 90)
    assert play_until(match, Kind.PASS, 10).value == Restart.FREE_KICK
    assert not len(of_kind(match.recording, Kind.CLEARANCE))


def test_a_drawn_pass_is_not_played_to_a_man_who_has_left_the_field():
    whole, short = (free_kick_drawn_for(9, [{"time": 1, "from": 7, "to": 9}]) for _ in range(2))
    meant = play_until(whole, Kind.PASS, 90).to_player
    short.extend_to(whole.recording.calls[-1].time - 0.2)
    short.state.bodies[meant].present = False
    assert play_until(short, Kind.PASS, 90).to_player != meant
    assert short.state.attack.script.passes[0].receiver == meant


def test_a_free_kick_is_taken_though_the_referee_stands_on_the_takers_mark():
    match = restart(Restart.FREE_KICK, -20.0, 0.0)
    state, referee = match.state, match.state.bodies[PLAYERS]
    while state.stoppage.lined_up_at < 0 and state.time < 90:
        referee.x, referee.y, referee.vx, referee.vy = -20.0 - RUN_UP, 0.0, 0.0, 0.0
        head_for(referee, referee.x, referee.y, 1.0, 0.0)
        state.players[PLAYERS].legs.count = 0
        match.play_to_tick(state.tick + 1)
    assert state.time < 90
    assert play_until(match, Kind.PASS, 5).value == Restart.FREE_KICK
