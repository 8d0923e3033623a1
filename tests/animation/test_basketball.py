"""What is read from the ball and the other men, beyond the frames' own stances and moves."""

import numpy as np
import pytest

from animation import skeleton
from animation.basketball.situations import Situation, state_of
from animation.drills.basketball import SCENES, drive, pressure
from animation.drills.duel import Duel
from animation.drills.scene import CONTACT, Scene, receive
from sim_core.basketball.court import BALL_RADIUS
from sim_core.recording.events import Kind
from sim_core.recording.frames import Hand, Move, Stance
from tests.animation.measures import Take, instant, loosest_grip
from tools.bench.motion.body import carried


def at(take, time):
    return np.searchsorted(take.times, time)


def place(take, joint, time=CONTACT, body=0):
    return take.joint(joint)[at(take, time), body]


def states(scene):
    recording = scene.recording()
    return state_of(recording.frames(0, recording.frame_count))[55].tolist()


@pytest.mark.parametrize(
    ("drill", "expected"),
    [
        ("dribble", [Stance.DRIBBLE]),
        ("protect", [Situation.PROTECT, Situation.PRESSURE]),
        ("shield", [Situation.SHIELD, Situation.CROWD]),
        ("pressure", [Situation.PRESSURE, Situation.GUARDED]),
        ("screen", [Stance.SCREEN, Situation.IN_TRAFFIC]),
        ("box-out", [Situation.BOX_OUT, Situation.CRASH]),
    ],
)
def test_the_situation_is_read_from_the_frames(drill, expected):
    assert states(SCENES[drill]()) == expected


def test_nobody_boxes_out_a_team_mate_or_a_man_in_front_or_under_a_low_ball():
    mates, in_front, low = (SCENES["box-out"]() for _ in range(3))
    mates.rival["marking"] = 0
    in_front.rival["y"] *= -1
    low.match["ball_z"] = 1.0
    for scene in (mates, in_front, low):
        assert states(scene) == [Stance.READY] * 2


def test_a_defender_on_the_edge_of_close_does_not_make_him_flicker():
    scene = SCENES["protect"]()
    scene.rival["x"], scene.rival["y"] = 0.0, np.where(np.arange(len(scene.times)) % 4, 1.45, 1.55)
    recording = scene.recording()
    assert set(state_of(recording.frames(0, 100))[10:90, 0]) == {Situation.PROTECT}


def test_he_protects_the_ball_low_with_a_forearm_nearer_to_his_man_than_it_is(take):
    protects, rival = take("protect"), np.array([-0.35, 1.05])
    ball = np.array([moment.ball[:2] for moment in protects.moments])
    for joint in ("forearm.L", "hand.L"):
        gap = np.linalg.norm(protects.joint(joint)[:, 0, :2] - rival, axis=1)
        assert (gap < np.linalg.norm(ball - rival, axis=1) - 0.2).all()
    assert place(protects, "pelvis")[2] < place(take("dribble"), "pelvis")[2] - 0.05


def test_a_crossover_clears_his_legs_whichever_foot_he_is_on():
    crosses = Take(SCENES["crossover"]().recording(copies=6), 1.0, 2.4)
    ball = np.array([moment.ball for moment in crosses.moments])[:, None]
    for side in "RL":
        hip, knee, ankle = (crosses.joint(f"{name}.{side}") for name in ("thigh", "shin", "foot"))
        for point in ((hip + knee) / 2, knee, (knee + ankle) / 2, ankle):
            assert np.linalg.norm(point - ball, axis=-1).min() > BALL_RADIUS + 0.07


def test_a_box_out_is_low_and_wide_with_the_hands_up(take):
    boxes, ready = take("box-out"), take("ready")
    assert place(boxes, "pelvis", 3.0)[2] < place(ready, "pelvis", 3.0)[2] - 0.08
    assert place(boxes, "forearm.R", 3.0)[0] - place(boxes, "forearm.L", 3.0)[0] > 1.0
    assert place(boxes, "hand.R", 3.0)[2] > place(boxes, "upper_arm.R", 3.0)[2]


def test_he_closes_out_with_a_hand_high_and_keeps_it_up(take):
    closes = take("close-out")
    above = closes.joint("hand.R")[:, 0, 2] - closes.joint("head")[:, 0, 2]
    assert above[at(closes, 0.5)] < 0.0
    assert above[at(closes, 1.9) :].min() > 0.1


@pytest.mark.parametrize(("right", "low", "high"), [(0.36, "R", "L"), (-0.36, "L", "R")])
def test_the_hand_on_the_side_of_a_dribble_digs_at_it(right, low, high):
    scene = pressure()
    scene.match["grip"], scene.match["ball_x"] = Hand.NONE, right
    digs = instant(scene.recording(), CONTACT)
    assert place(digs, f"hand.{low}")[2] < place(digs, f"hand.{high}")[2] - 0.4


def test_a_screen_knocks_both_men_out_of_their_stances(take):
    missed = SCENES["screen"]()
    missed.events.clear()
    unmoved = Take(missed.recording(), 2.2, 2.205)
    for body in range(2):
        moved = place(take("screen"), "head", 2.2, body) - place(unmoved, "head", 2.2, body)
        assert np.linalg.norm(moved) > 0.05


def test_a_jump_shot_goes_up_beside_his_face(take):
    shot = take("jump shot")
    ball = np.array([moment.ball for moment in shot.moments])[: at(shot, CONTACT)]
    eyes = carried(shot.matrices[: len(ball), 0], "head", np.multiply(skeleton.EYE, (0, 1, 1)))
    level = np.abs(ball - eyes)[:, 2].argmin()
    assert ball[level, 0] - eyes[level, 0] > BALL_RADIUS


@pytest.mark.parametrize(("drill", "ahead"), [("finger roll", True), ("lay-up", False)])
def test_the_fingers_point_at_the_ring_only_in_a_finger_roll(take, drill, ahead):
    finish = take(drill)
    assert (place(finish, "fingers.R")[1] > place(finish, "hand.R")[1]) == ahead


@pytest.mark.parametrize("drill", ["power lay-up", "power dunk"])
def test_a_man_with_no_run_up_goes_off_both_feet(take, drill):
    assert abs(place(take(drill), "shin.R")[2] - place(take(drill), "shin.L")[2]) < 0.12


def test_a_dunk_that_leaves_the_hand_upwards_is_not_slammed(take):
    laid_in = Take(drive(Move.DUNK, 2.6, (0, 1.0, 3.5)).recording(), 2.3, 2.305)
    assert place(laid_in, "hand.R", 2.3)[2] > place(take("dunk"), "hand.R", 2.3)[2] + 0.1


def test_the_arms_stay_on_a_pass_while_he_turns_away():
    scene = SCENES["chest pass"]().turn({CONTACT: 0, CONTACT + 0.3: 70})
    passes = instant(scene.recording(), 2.25)
    x, y, _ = place(passes, "hand.R", 2.25) + place(passes, "hand.L", 2.25)
    assert abs(np.degrees(np.arctan2(x, y))) < 25


@pytest.mark.parametrize("offset", [(0.75, -0.1, 0.3), (-0.5, -0.75, 1.2), (0.2, -0.7, 0.4)])
def test_both_hands_get_to_a_ball_that_is_behind_him_or_low_and_wide(offset):
    catches = receive(Scene(), Move.CATCH, Hand.BOTH, offset).recording()
    assert 0 < loosest_grip(catches, 1.9, 2.15, every=0.01) < 0.03


def test_he_does_not_reach_on_for_a_ball_that_another_has_caught():
    def reach(beaten):
        duel = Duel(Scene().announce(Move.CATCH, Hand.BOTH, 1.6, 2.0, (0, 0.8, 1.4)), {0: (0, 2)})
        recording = duel.event(1.75, Kind.CATCH if beaten else Kind.BOUNCE, (0, 2, 1)).recording()
        recording.events["player"] = 1
        return place(instant(recording, 2.0), "hand.R", 2.0)[1]

    assert reach(beaten=True) < reach(beaten=False) - 0.3


def test_a_pass_to_a_man_at_arms_length_has_no_follow_through(take):
    duel = Duel(SCENES["chest pass"](), {0: (0, 1.3)})
    recording = duel.event(CONTACT + 0.1, Kind.CATCH, (0, 1.0, 1.3)).recording()
    recording.events["player"][-1] = 1
    flipped = place(instant(recording, 2.3), "hand.R", 2.3)
    assert flipped[1] < place(take("chest pass"), "hand.R", 2.3)[1] - 0.2


def test_the_hands_round_the_corner_when_a_held_ball_is_jerked_back():
    scene = Scene().stance(Stance.HOLD).hold(Hand.BOTH, {0.0: (0, 0.4, 1.2), 9.0: (0, 0.4, 1.2)})
    scene.match["ball_z"] = np.interp(
        scene.times, (1.6, 1.8, 1.88, 2.0, 2.2), (2, 2, 1.8, 1.15, 1.65)
    )
    jerked = Take(scene.recording(), 1.93, 2.1)
    assert jerked.jolts().max() < 0.06
    assert 0 < loosest_grip(jerked.recording, 1.93, 2.1, every=0.01) < 0.03
