"""A team that plays from a Behaviour."""

import pickle
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from sim_core.behaviour.advice import Advice
from sim_core.behaviour.building import learned, nothing_learned
from sim_core.behaviour.graph import Behaviour
from sim_core.behaviour.lessons import Action, Does
from sim_core.recording.events import Delivery
from sim_core.recording.frames import AWAY, HOME
from sim_core.records import filled
from sim_core.soccer.deciding import decide_on_ball
from sim_core.soccer.learned.off_ball import is_free_to_run, run_as_taught
from sim_core.soccer.learned.on_ball import play_as_taught
from sim_core.soccer.learned.promise import NO_PROMISE
from sim_core.soccer.learned.viewing import look_as, on_the_field, survey
from sim_core.soccer.match import Match
from sim_core.soccer.possession import update_offside_line
from sim_core.soccer.state import Choice
from sim_core.soccer.step import advance
from sim_core.soccer.team_sheet import Taught
from tests.sim_core.soccer.matches import drawn, scenario, team
from tools.learning.observing import lessons_of

HOLDER, MATE, FOE = 6, 9, 15


@cache
def style():
    return learned(lessons_of(Match(drawn(), drawn(), 1, minutes=2).play_out()))


def taught(sheet=None, behaviour=None, **how):
    return replace(sheet or drawn(), taught=Taught(behaviour or style(), **how))


def played(home, away=None, **options):
    match = Match(home, away or drawn(), 2, minutes=2, frames=False, **options)
    match.play_out()
    return match


def on_the_ball(places):
    match = scenario(places)
    model, state = match.model, match.state
    state.ball.x, state.ball.y = places[HOLDER]
    state.forecast.x[:], state.forecast.y[:], state.forecast.z[:] = *places[HOLDER], 0.1
    state.holder, state.possession.team, state.possession.holder_since = HOLDER, HOME, state.time
    update_offside_line(state, HOME)
    decide_on_ball(model, state, HOLDER, state.time)
    return model, state


def advised(places, does, x, y, lofted=False):
    """Whether it fits the holder, and what he then means to do."""
    model, state = on_the_ball(places)
    action = filled(Action, does=does, x=x, y=y, lofted=lofted)
    advice = filled(Advice, action=action, receiver=MATE)
    fits = play_as_taught(model, state, HOLDER, nothing_learned(), advice)
    return fits, state.players[HOLDER].intent


@pytest.mark.parametrize("lofted", [False, True])
def test_a_learned_pass_keeps_its_length_and_its_loft(lofted):
    fits, intent = advised({HOLDER: (-20, 4), MATE: (-20, 30)}, Does.PASS, 0, 25, lofted)
    assert fits and (intent.choice, intent.receiver) == (Choice.PASS, MATE)
    assert (intent.x, intent.y) == pytest.approx((-20, 29))
    assert intent.delivery == (Delivery.LOFTED if lofted else Delivery.OPEN_PLAY)


@pytest.mark.parametrize(
    ("places", "action"),
    [
        ({HOLDER: (-20, 10), MATE: (-20, 30), FOE: (-20, 20)}, (Does.PASS, 0, 20)),
        ({HOLDER: (-5, 10), MATE: (20, 10)}, (Does.PASS, 25, 0)),
        ({HOLDER: (-20, 33)}, (Does.MOVE, 0, 2)),
        ({HOLDER: (-20, 0)}, (Does.SHOT, 72, 0)),
        ({HOLDER: (44, 0)}, (Does.MOVE, -2, 0)),
    ],
    ids=["into a defender", "offside", "into touch", "from his own half", "away from an open goal"],
)
def test_a_lesson_that_makes_no_sense_here_does_not_fit(places, action):
    assert not advised(places, *action)[0]


def test_a_learned_carry_goes_its_way():
    fits, intent = advised({HOLDER: (-20, 10)}, Does.MOVE, 0, 1)
    assert fits and intent.choice == Choice.CARRY and intent.y > 10
    assert (intent.x, intent.speed) == pytest.approx((-20, 2))


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("pays", [1, -1], ids=["left", "right"])
def test_with_rewards_he_takes_the_advice_that_leads_to_goals(pays, order):
    model, state = on_the_ball({HOLDER: (-20, 0)})
    behaviour, pupils = nothing_learned(), state.learning.teams[HOME]
    behaviour.worth[:] = 0.01 + 0.001 * pays * np.arange(behaviour.worth.shape[1])[:, None]
    pupils.memory.rewards, pupils.promise = True, NO_PROMISE
    for y in (order, -order):
        play_as_taught(model, state, HOLDER, behaviour, filled(Advice, action=filled(Action, y=y)))
    assert np.sign(state.players[HOLDER].intent.y) == pays


def test_the_visitors_on_a_small_pitch_see_a_full_one_and_attack_its_far_end():
    match = Match(team(rules="five"), team(rules="five"), 1, rules="five")
    model, state, view = match.model, match.state, match.state.learning.seen
    state.bodies[12].x, state.bodies[12].y = -21.0, 13.0
    survey(model, state, AWAY)
    look_as(model, state, 12)
    assert (view.mates[view.me].x, view.mates[view.me].y) == pytest.approx((52.5, -34))
    assert view.mates["present"].sum() == view.opponents["present"].sum() == 5
    assert on_the_field(model, state, 12, filled(Action, x=5.0)) == pytest.approx((-2, 0))


def test_a_run_may_not_take_him_farther_beyond_his_leash():
    match = scenario({MATE: (-20, 20)})
    learner = match.state.learning.learners[MATE]
    learner.place_x, learner.place_y, learner.place_speed, learner.running = -20, 5, 3.0, True
    away, back = (filled(Action, y=y) for y in (2.0, -2.0))
    assert not run_as_taught(match.model, match.state, MATE, away)
    assert run_as_taught(match.model, match.state, MATE, back) and learner.run_vy < 0


def test_a_steered_player_takes_no_lessons():
    state = scenario().state
    assert is_free_to_run(state, MATE)
    state.pilot.on, state.pilot.who = True, MATE
    assert not is_free_to_run(state, MATE)


@pytest.mark.parametrize("rules", ["ifab", "five"])
@pytest.mark.parametrize("everyone", [False, True])
def test_most_decisions_come_from_the_graph(rules, everyone):
    sheet = team("direct", rules)
    match = played(sheet, taught(sheet, all_players=everyone), rules=rules)
    decisions = match.decisions(AWAY)
    assert decisions.on_ball.learned_share > 0.4 and match.decisions(HOME).on_ball.total == 0
    assert (decisions.off_ball.learned_share > 0.3) == everyone


def test_a_team_that_has_learned_nothing_leaves_it_all_to_the_built_in_player():
    decisions = played(taught(behaviour=nothing_learned(), all_players=True)).decisions(HOME)
    for counts in (decisions.on_ball, decisions.off_ball):
        assert counts.unknown == counts.total > 0


def test_a_worker_plays_the_same_match_from_read_only_arrays_without_compiling():
    sent = Behaviour(*pickle.loads(pickle.dumps(tuple(style()))))
    for array in sent:
        array.flags.writeable = False
    here = played(taught(all_players=True)).recording.digest()
    assert played(taught(behaviour=sent, all_players=True)).recording.digest() == here
    assert len(advance.stats().cache_hits | advance.stats().cache_misses) == 1
