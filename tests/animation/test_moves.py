import math

import numpy as np
import pytest

from animation import skeleton
from animation.drills.scene import CONTACT, Scene, receive, steady
from sim_core.basketball.court import BALL_RADIUS
from sim_core.recording.frames import Hand, Move
from tests.animation.measures import Take, instant, palm_gap, palm_misses, skinned


def at(take, time):
    return np.searchsorted(take.times, time)


def test_a_jump_shot_loads_the_legs_leaves_the_floor_and_holds_the_follow_through(take):
    shot = take("jump shot")
    assert shot.knee("R")[: at(shot, CONTACT - 0.3)].max() > 70
    release, after = at(shot, CONTACT), at(shot, CONTACT + 0.22)
    assert shot.knee("R")[release] < 35
    assert shot.sole("R")[release, ..., 2].min() > 0.25
    assert shot.elbow("R")[after] < 20
    wrist = shot.joint("hand.R")[after, 0]
    assert wrist[2] > shot.joint("head")[after, 0, 2] + 0.3
    assert skinned(shot.matrices[after, 0], "fingers", "R", skeleton.FINGERTIP)[2] < wrist[2]


@pytest.mark.parametrize(("left_handed", "up", "down"), [(False, "R", "L"), (True, "L", "R")])
def test_a_lay_up_drives_up_the_knee_under_the_ball(take, left_handed, up, down):
    lay_up = take("lay-up", left_handed=left_handed)
    raised, other = (lay_up.joint(f"shin.{side}")[at(lay_up, CONTACT), 0, 2] for side in (up, down))
    assert raised > other + 0.3


@pytest.mark.parametrize("name", ["lay-up", "dunk", "pick-up", "rebound"])
def test_no_knee_comes_near_the_floor(take, name):
    assert min(take(name).joint(f"shin.{side}")[..., 2].min() for side in "RL") > 0.25


def test_a_dribbling_hand_pumps_and_stays_over_the_ball(take):
    dribble = take("dribble")
    hand = dribble.joint("hand.R")[:, 0]
    ball = np.array([moment.ball for moment in dribble.moments])
    assert np.ptp(hand[:, 2]) > 0.2
    assert np.linalg.norm((hand - ball)[:, :2], axis=1).max() < 0.2
    assert palm_gap(dribble.matrices[:, 0], "R", ball).min() > -0.02


def test_he_draws_back_from_a_ball_held_against_his_face():
    offsets = {0.0: (0.0, 0.35, 1.24), 1.5: (0.0, 0.16, 1.85), 9.0: (0.0, 0.16, 1.85)}
    holding = instant(Scene().hold(Hand.BOTH, offsets).recording(), 2.0)
    skull = holding.matrices[0, 0, skeleton.INDEX["head"]] @ (0.0, 0.02, 1.88, 1.0)
    assert np.linalg.norm(skull - holding.moments[0].ball) > BALL_RADIUS + 0.1


def test_no_knee_hits_the_floor_in_a_pick_up_on_the_run():
    scene = receive(steady(0.0, 2.0), Move.CATCH, Hand.BOTH, (0.1, 0.6, 0.12), (0, 0, 0))
    running = Take(scene.recording(copies=8), 1.4, 2.6)
    assert min(running.joint(f"shin.{side}")[..., 2].min() for side in "RL") > 0.15
    assert palm_misses(running.recording)[0] < 0.03


@pytest.mark.parametrize("keeps", [True, False])
def test_a_touch_with_no_warning_is_met_without_a_pop(keeps):
    scene = receive(Scene(), Move.CATCH, Hand.BOTH, (-0.3, 0.6, 1.5), warning=0, keeps=keeps)
    surprised = Take(scene.recording())
    assert palm_misses(surprised.recording)[0] < 0.02
    assert surprised.jolts().max() < 0.04


def test_a_swipe_that_misses_goes_where_the_ball_was_expected():
    point = (0.3, 0.8, 1.0)
    miss = Take(Scene().announce(Move.STEAL, Hand.RIGHT, 1.7, 2.0, point).recording())
    assert abs(palm_gap(miss.matrices[at(miss, 2.0), 0], "R", point)) < 0.02


def test_a_move_that_is_given_up_fades_away(take):
    scene = Scene().announce(Move.BLOCK, Hand.RIGHT, 1.5, 2.0, (0.2, 0.3, 2.4), stop=1.75)
    feint = Take(scene.recording(), 0.1, 3.6)
    apart = np.abs(feint.joints - take("idle").joints).max(axis=(1, 2, 3))
    assert apart[at(feint, 1.75)] > 0.3
    assert apart[at(feint, 2.05) :].max() < 1e-4
    assert feint.jolts().max() < 0.04


@pytest.mark.parametrize(("turn", "pitch"), [(50, 0), (-70, 20), (0, -30)])
def test_the_head_follows_the_gaze(turn, pitch):
    scene = Scene()
    scene.body["gaze"], scene.body["gaze_pitch"] = math.radians(90 + turn), math.radians(pitch)
    nose = instant(scene.recording(), 2.0).matrices[0, 0, skeleton.INDEX["head"], :, 1]
    assert math.degrees(math.atan2(-nose[0], nose[1])) == pytest.approx(turn, abs=3)
    assert math.degrees(math.asin(nose[2])) == pytest.approx(0.75 * pitch, abs=3)
