import math

import numpy as np
import pytest

from sim_core.behaviour import filters
from sim_core.behaviour.advice import Source
from sim_core.behaviour.advising import advise_all
from sim_core.behaviour.building import learned, nothing_learned
from sim_core.behaviour.graph import worth_at
from sim_core.behaviour.lessons import Does
from sim_core.behaviour.situations import Level
from tests.sim_core.behaviour.scenes import Pupil, at_random, chain, lesson, shown


def pupil_of(*chains, rewards=False):
    return Pupil(learned(shown(*chains)), rewards)


@pytest.mark.parametrize("on_ball", [True, False])
def test_with_nothing_learned_the_built_in_player_acts(on_ball):
    assert Pupil(nothing_learned()).ask(lesson((0, 0), on_ball=on_ball)) is None


def test_actions_are_chosen_as_often_as_they_were_seen():
    left, right = lesson((1, 0), to=(0, 1)), lesson((1, 0), to=(0, -1))
    actions = pupil_of(left, left, left, right).actions(left, 1000)
    assert np.mean(actions["y"] > 0) == pytest.approx(0.75, abs=0.04)


def test_a_strange_situation_is_generalized():
    pupil = pupil_of(lesson((1, 1), Does.PASS, (0, 15), mates=[(1, 16)]))
    same_zone = pupil.ask(lesson((-4, 1), mates=[(-4, 16)]))
    assert same_zone.source == Source.STATIC
    assert same_zone.level in (Level.R2, Level.R3)
    pupil = pupil_of(lesson((30, 1), Does.SHOT, (22.5, 0)))
    assert pupil.ask(lesson((20, 1))).source == Source.DYNAMIC


def test_the_way_he_was_going_is_kept():
    runs = [lesson((x, 0), going=(0, y), to=(0, y / 2)) for x in range(-40, 40, 4) for y in (-3, 3)]
    actions = pupil_of(*runs).actions(lesson((0, 10), going=(0, -3)), 300)
    assert np.mean(actions["y"] < 0) > 0.9


def test_a_sequence_is_followed_where_others_cross_it():
    start = lesson((-20, 1))
    ours = chain(start, lesson((1, 0), to=(0, 1), mates=[(40, 0)]))
    pupil = pupil_of(*[ours] * 20, *[lesson((1, 0), to=(0, -1))] * 20)
    crossing = lesson((1, 0))
    after_it = pupil.actions(chain(start, crossing), 300)[1::2]
    afresh = advise_all(pupil.behaviour, shown(*[crossing] * 300), 1)["action"]
    assert np.mean(after_it["y"] > 0) > 0.8
    assert np.mean(afresh["y"] > 0) < 0.15


def test_a_lost_player_runs_on_blindly_and_then_gives_up():
    pupil = pupil_of(*[chain(lesson((-40, 1), going=(3, 0)), lesson((-30, 1), to=(0, 1)))] * 30)
    pupil.ask(lesson((-40, 1), going=(3, 0)))
    far_off = lesson((30, 25))
    assert pupil.ask(far_off).source == Source.BLIND
    assert pupil.ask(far_off) is None


def test_a_lost_player_makes_for_a_place_he_knows_or_waits_but_not_under_pressure():
    taught = lesson((20, 1))
    jump = pupil_of(taught).ask(lesson((-1, 1)))
    assert (jump.source, jump.action.x > 0) == (Source.JUMP, True)
    assert pupil_of(taught).ask(lesson((-40, 1))).source == Source.WAIT
    assert pupil_of(taught).ask(lesson((-40, 1), opponents=[(-38, 1)])) is None


def test_a_pass_keeps_its_length_and_is_turned_to_the_mate():
    pupil = pupil_of(lesson((1, 1), Does.PASS, (0, 15), mates=[(1, 16)]))
    advice = pupil.ask(lesson((1, 1), mates=[(-20, 1), (6, 14)]))
    assert advice.receiver == 3
    assert math.hypot(advice.action.x, advice.action.y) == pytest.approx(15)
    assert advice.action.x / advice.action.y == pytest.approx(5 / 13)


def test_a_pass_needs_a_mate_and_a_lane_unless_it_is_lofted():
    taught = lesson((1, 1), Does.PASS, (0, 25), mates=[(1, 26)])
    blocked = lesson((1, 1), mates=[(1, 26)], opponents=[(1, 10)])
    assert pupil_of(taught).ask(lesson((1, 1))) is None
    assert pupil_of(taught).ask(blocked) is None
    taught["action"]["lofted"] = True
    assert pupil_of(taught).ask(blocked).action.lofted


def test_a_broadcast_may_hide_the_receiver():
    taught = lesson((1, 1), Does.PASS, (-30, 0))
    taught["saw"]["mates"]["present"][0, 0] = False
    assert pupil_of(taught).ask(taught).action.x == pytest.approx(-30)


def test_passes_denied_at_one_length_are_made_up():
    short, long = (lesson((1, 1), Does.PASS, (0, length)) for length in (6, 25))
    pupil = pupil_of(short, long)
    both, only_long = lesson((1, 1), mates=[(1, 26), (1, 7)]), lesson((1, 1), mates=[(1, 26)])
    passes = pupil.actions(chain(both, both, only_long), 300)  # a filter alone would leave a third
    assert np.mean(passes["y"] < 10) == pytest.approx(0.5, abs=0.05)


def test_he_keeps_the_ball_until_his_teachers_pass_is_on():
    forward, run = lesson((1, 1), Does.PASS, (20, 0)), lesson((1, 1))
    on, off = lesson((1, 1), mates=[(21, 1), (-19, 1)]), lesson((1, 1), mates=[(-19, 1)])
    actions = pupil_of(forward, run, run, run).actions(chain(on, off), 400)
    passes = actions[actions["does"] == Does.PASS]
    assert np.mean(passes["x"] > 0) > 0.97
    assert len(passes) / len(actions) == pytest.approx(0.25, abs=0.04)


def test_a_shot_is_aimed_between_the_posts_and_never_from_afar():
    pupil = pupil_of(lesson((20, 5), Does.SHOT, (32.5, -3)))
    shot = pupil.ask(lesson((25, 2))).action
    assert (25 + shot.x, 2 + shot.y) == pytest.approx((52.5, 2))
    assert pupil.ask(lesson((12, 5))) is None


def test_nobody_runs_off_the_pitch():
    pupil = pupil_of(lesson((1, 29), to=(0, 1)), lesson((1, 29), to=(1, 0)))
    assert not pupil.actions(lesson((1, 33.5)), 100)["y"].any()


def test_the_planner_marks_down_a_run_into_a_trap_that_is_still_closing():
    behaviour = learned(shown(lesson((1, 1)), lesson((1, 1), opponents=[(2, 1)])))
    view = lesson((-5, 1), opponents=[(3.5, 11)])[0].saw
    assert filters.carry_outlook(behaviour, view, 1.0, 0.0) == 1
    view.opponents[1].vy = -4
    assert filters.carry_outlook(behaviour, view, 1.0, 0.0) < 1


def test_a_player_out_of_position_goes_back_to_where_his_teacher_stood():
    pupil = pupil_of(lesson((-10, 10), to=(0, 0), on_ball=False))
    advice = pupil.ask(lesson((15, 10), on_ball=False))
    assert advice.source == Source.JUMP
    assert advice.action.x < -2


def test_one_goal_tilts_the_choice_in_situations_that_never_led_to_it():
    def attack(y, reward):
        shot = lesson((40, y), Does.SHOT, (12.5, -y), reward=reward)
        return chain(lesson((1, y), to=(1, 0)), shot)

    attacks = [attack(20, 1), *[attack(-3, 0)] * 30]
    retreats = [chain(lesson((1, -3), to=(-1, 0)), lesson((-30, -3)))] * 30
    for rewards, least, most in ((False, 0.3, 0.7), (True, 0.75, 1)):
        actions = pupil_of(*attacks, *retreats, rewards=rewards).actions(lesson((1, -3)), 500)
        assert least <= np.mean(actions["x"] > 0) <= most


def test_shots_tilt_the_choice_before_any_has_scored():
    attack = chain(lesson((1, 1), to=(1, 0)), lesson((42, 1), Does.SHOT, (10.5, -1)))
    retreat = chain(lesson((1, 1), to=(-1, 0)), lesson((-30, 1)))
    pupil = pupil_of(*[attack, retreat] * 20, rewards=True)
    assert np.mean(pupil.actions(lesson((1, 1)), 400)["x"] > 0) > 0.8


def test_a_goal_conceded_tilts_the_choice_away():
    def dribble(x, reward):
        return chain(lesson((-20, 1), to=(x, 0)), lesson((-20 + 20 * x, 1), reward=reward))

    pupil = pupil_of(*[dribble(-1, -1), dribble(1, 0)] * 20, rewards=True)
    assert np.mean(pupil.actions(lesson((-20, 1)), 400)["x"] > 0) > 0.8


def test_the_ball_is_worth_most_where_goals_came_from():
    def attack(y, reward):
        return chain(lesson((5, y)), lesson((30, y), Does.SHOT, (22, -y), reward=reward))

    behaviour = learned(shown(*[attack(3, 1), attack(30, 0)] * 30))
    middle, wing, own_half = (worth_at(behaviour, *at, 9) for at in ((30, 3), (30, 30), (-30, 3)))
    assert middle > 2 * wing
    assert worth_at(behaviour, 30, -3, 9) == pytest.approx(middle)
    assert middle > own_half
    assert worth_at(nothing_learned(), 30, 3, 9) == 0


def test_compiled_advice_equals_plain_advice():
    behaviour, lessons = learned(at_random(600, 4)), at_random(15, 5)
    lessons["chain"] = 0
    verdicts, pupil = advise_all(behaviour, lessons, 1, rewards=True), Pupil(behaviour, True)
    np.testing.assert_allclose(verdicts["directions"].sum(axis=1), 1)
    for row, verdict in enumerate(verdicts):
        advice = pupil.ask(lessons[row:])
        assert verdict.advised == (advice is not None)
        if advice is not None:
            assert verdict.action.item() == pytest.approx(advice.action.item())
