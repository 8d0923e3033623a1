"""Autonomous agents: calls that are late or misheard, playbooks that differ, and limited sight."""

import numpy as np
import pytest

from sim_core.basketball.attacking.agents import hear_calls
from sim_core.basketball.attacking.attack import SetPiece
from sim_core.basketball.attacking.plays import call_play, is_free
from sim_core.basketball.attacking.sight import look_around
from sim_core.basketball.attacking.surveying import survey
from sim_core.basketball.match import Match
from sim_core.recording.events import Kind
from sim_core.statistics import box_score
from tests.sim_core.basketball.drawings import pick_and_roll, with_set_pieces
from tests.sim_core.basketball.games import drawn, of_kind, place, scenario
from tests.sim_core.basketball.test_options import ATTACK, DEFENCE, option_taken, under_way

GUARD, CENTRE = 71, 75
PLAYERS = {1: {"number": GUARD}, 5: {"number": CENTRE}}


def talking(communication, *options):
    return drawn(players=PLAYERS, communication=communication, **pick_and_roll(*options))


def called(communication, seed=1):
    match = scenario(ATTACK | DEFENCE, home=talking(communication), seed=seed)
    assert call_play(match.model, match.state)
    return match


def last_step(match):
    play = match.state.attack.play
    return match.recording.header.home.transitions[play.steps[play.step_count - 1]]


def spots(run):
    return [(point.x, point.y) for point in run.waypoints[: run.count]]


def wait(match, seconds):
    match.state.time += seconds
    hear_calls(match.state)


def test_with_perfect_communication_the_match_is_the_collective_one():
    keys = with_set_pieces(pick_and_roll({"open": 4}, mirror=True, realization="incremental"))
    collective, agents = drawn(**keys), drawn(communication={}, **keys)
    assert agents.playbook.communication.autonomous
    assert not collective.playbook.communication.autonomous
    one, other = (Match(side, side, 3, minutes=4, frames=False) for side in (collective, agents))
    assert one.play_out().digest() == other.play_out().digest()


def test_a_call_reaches_the_others_late():
    match = called({"delay": 1})
    wait(match, 0.4)
    assert [agent.listening for agent in match.state.attack.agents] == [False] + [True] * 4
    wait(match, 1.2)
    assert not any(agent.listening for agent in match.state.attack.agents)


def test_a_player_who_mishears_runs_another_play_until_he_is_corrected():
    matches = [called({"mishear": 1, "corrected after": 1}, seed) for seed in range(1, 4)]
    match = next(match for match in matches if match.state.attack.agents[4].mistaken)
    attack, journal = match.state.attack, match.state.journal
    assert (Kind.MISHEARD, 4) in [(e.kind, e.player) for e in journal.events[: journal.count]]
    wait(match, attack.script.step_ends[0] + 0.9)
    assert spots(attack.runs[4]) != spots(attack.script.runs[4])
    wait(match, 0.2)
    assert spots(attack.runs[4]) == spots(attack.script.runs[4])


@pytest.mark.parametrize("agent", [{"knows": "Roll"}, {"does not know": ["Drive"]}])
def test_nobody_calls_a_play_that_he_does_not_know(agent):
    calls = {last_step(called({"players": {GUARD: agent}}, seed)) for seed in range(5)}
    assert calls == {"Roll"}


def test_a_player_who_does_not_know_the_play_is_left_to_keep_his_spacing():
    state = called({"players": {CENTRE: {"knows": []}}}).state
    assert [is_free(state, who) for who in range(5)] == [False] * 4 + [True]


def test_a_player_runs_his_own_version():
    own = {"Off the screen": {5: [{"to": [7, 3]}, {}]}}
    attack = called({"players": {CENTRE: {"own paths": own}}}).state.attack
    assert (7, 3) in spots(attack.runs[4])
    assert (7, 3) not in spots(attack.script.runs[4])
    assert spots(attack.runs[0]) == spots(attack.script.runs[0])


@pytest.mark.parametrize(("sight", "thought"), [(360, (1.0, 3.0)), (180, ATTACK[3])])
def test_the_caller_takes_a_man_behind_him_to_be_where_he_last_saw_him(sight, thought):
    match = scenario(ATTACK | DEFENCE, home=talking({"sight": sight}))
    look_around(match.model, match.state)
    place(match, 3, 1.0, 3.0)
    survey(match.model, match.state, 0, SetPiece.NONE)
    stand = match.state.situation.players[3]
    assert (stand.x, stand.y) == thought


@pytest.mark.parametrize(("sight", "taken"), [(360, True), (60, False)])
def test_an_option_that_he_cannot_see_is_not_taken(sight, taken):
    match = under_way(home=talking({"sight": sight}, {"open": 4}))
    assert (option_taken(match, {8: (11, 0)}) >= 0) == taken


def test_bad_communication_costs_points():
    def efficiency(**keys):
        home = drawn(communication=keys, **pick_and_roll(discipline=1))
        games = [Match(home, drawn(), seed, frames=False).play_out() for seed in range(3)]
        lines = [box_score(game).home for game in games]
        trips = np.sum([x.fga + 0.44 * x.fta + x.turnovers - x.oreb for x in lines])
        misheard = sum(len(of_kind(game, Kind.MISHEARD)) for game in games)
        return sum(line.points for line in lines) / trips, misheard

    perfect, bad = efficiency(), efficiency(delay=10, mishear=1, corrected_after=10, sight=60)
    assert bad[0] < perfect[0]
    assert bad[1] > perfect[1] == 0
