"""How a footballer suits his move to the ball, to his run and to those round him."""

import numpy as np
import pytest

from animation import skeleton
from animation.drills.footballer import GROUND, fall, footballer, play
from animation.drills.scene import CONTACT
from animation.drills.soccer import SOCCER_SCENES
from sim_core.recording.events import Kind
from sim_core.recording.frames import Hand, Move
from tests.animation.measures import SIDES, Take, flesh_gaps, instant, palm_gap, touches
from tests.animation.test_soccer import EITHER_FOOT, at, place


def from_ball(take, joint):
    return place(take, joint) - take.moments[at(take) - 1].ball


@pytest.mark.parametrize("move", [Move.SIDE_FOOT, Move.LOFT])
@pytest.mark.parametrize("degrees", [-70, 0, 50, 100])
def test_he_swings_along_the_line_of_the_kick_over_a_foot_planted_beside_it(move, degrees):
    line = np.array([-np.sin(np.radians(degrees)), np.cos(np.radians(degrees)), 0.0])
    scene = play(footballer(3.0), move, (0.05, 0.4, GROUND), 18 * line)
    kick = Take(scene.recording(), CONTACT - 0.08, CONTACT + 0.1)
    swing = place(kick, "toes.R", -0.005) - place(kick, "toes.R", -0.045)
    assert swing @ line > 0.85 * np.linalg.norm(swing)
    assert kick.planted("L").all()
    assert 0.2 < np.cross(line, from_ball(kick, "toes.L"))[2] < 0.5


def test_a_shot_snaps_the_knee_as_the_motion_capture_does(soccer):
    """In four CMU kicks it folds to 81-93 degrees, is at 48-72 on the ball and opens to 29-45."""
    shot = soccer("shot")
    knee = shot.knee("R")[:, 0]
    assert 80 < knee[at(shot, -0.12) : at(shot)].max() < 115
    assert 40 < knee[at(shot)] < 80
    assert knee[at(shot) : at(shot, 0.15)].min() < 45


@pytest.mark.parametrize(
    ("name", "joint", "axis", "way"),
    [
        ("inside cut", "toes.R", 0, 1),
        ("outside cut", "toes.R", 0, -1),
        ("drag-back", "toes.R", 2, 1),
        ("back-heel", "foot.R", 1, 1),
        ("flick-on", "head", 2, -1),
    ],
)
def test_he_meets_the_ball_on_the_side_that_sends_it_where_it_goes(name, joint, axis, way):
    touch = Take(SOCCER_SCENES[name]().recording(), CONTACT - 0.0001, CONTACT + 0.015)
    assert way * (touch.joint(joint)[0, 0] - touch.moments[0].ball)[axis] > 0.1


def test_he_takes_a_pass_on_the_half_turn_with_his_back_foot():
    scene = play(footballer(), Move.TRAP, (0.1, 0.4, GROUND), (-2, -2, 0), kind=Kind.CATCH)
    ((part, _),) = touches(scene.recording())
    assert part == "boot.L"


@EITHER_FOOT
def test_the_goalkeeper_throws_with_one_arm_over_the_other_leg(soccer, who, own, other):
    throw = soccer("throw", **who)
    for after in (-0.3, -0.15, -0.02):
        matrices, ball = throw.matrices[at(throw, after), 0], throw.moments[at(throw, after)].ball
        assert abs(palm_gap(matrices, own, ball, GROUND)) < 0.02
        assert palm_gap(matrices, other, ball, GROUND) > 0.3
    drawn_back = place(throw, f"upper_arm.{other}", -0.25) - place(throw, f"upper_arm.{own}", -0.25)
    assert drawn_back[1] > 0.2
    assert throw.planted(other)[at(throw), 0]
    assert place(throw, f"foot.{other}")[1] > place(throw, f"foot.{own}")[1] + 0.4


def test_a_throw_in_is_taken_with_one_foot_forward(soccer):
    assert abs((place(soccer("throw-in"), "foot.L") - place(soccer("throw-in"), "foot.R"))[1]) > 0.3


@pytest.mark.parametrize(
    ("name", "way"), [("fall", (0, 1)), ("sideways fall", (1, 0)), ("backward fall", (0, -1))]
)
def test_he_falls_the_way_that_he_was_going(soccer, name, way):
    spine = place(soccer(name), "head", 0.42) - place(soccer(name), "pelvis", 0.42)
    assert spine[:2] @ way > 0.4


def test_a_kick_that_he_is_tripped_out_of_does_not_hold_him_up():
    scene = fall().announce(
        Move.SIDE_FOOT, Hand.RIGHT, 1.7, CONTACT + 0.04, (0, 7, GROUND), CONTACT
    )
    tripped, plain = (Take(s.recording(), CONTACT + 0.3, CONTACT + 0.31) for s in (scene, fall()))
    assert np.abs(tripped.joint("head") - plain.joint("head")).max() < 0.02


@EITHER_FOOT
def test_a_dribbler_holds_off_a_man_with_the_nearer_arm(soccer, who, own, other):
    shielding = soccer("shield", **who)
    out = abs(shielding.joint(f"hand.{other}") - shielding.joint("pelvis"))[:, 0, 0]
    assert out.min() > 0.55
    assert abs(place(shielding, f"hand.{own}") - place(shielding, "pelvis"))[0] < 0.45


def test_the_wall_keeps_its_hands_down_in_a_jump_and_flinches_at_the_kick(soccer):
    jumping = soccer("jumping wall")
    for side in SIDES:
        assert np.linalg.norm(place(jumping, f"hand.{side}") - place(jumping, "pelvis")) < 0.35
    facing = soccer("shot at a free kick").matrices[:, 0, skeleton.INDEX["chest"], 0, 1]
    assert abs(facing[at(soccer("shot at a free kick"), 0.2)] - facing[0]) > 0.2


def test_a_low_ball_that_leaves_too_fast_for_a_chest_is_headed():
    def part_for(pace):
        scene = play(footballer(), Move.HEADER, (0.0, 0.4, 1.3), (0, pace, 0))
        touch = instant(scene.recording(), CONTACT)
        gaps = flesh_gaps(touch.matrices[0, 0], touch.moments[0].ball, GROUND)
        return min(gaps, key=gaps.get)

    assert (part_for(2), part_for(12)) == ("chest", "head")


def test_he_jumps_less_for_a_ball_that_is_below_the_top_of_his_recorded_jump():
    scene = play(footballer().jump(CONTACT, 0.5), Move.HEADER, (0.0, 0.3, 1.45), (0, 12, 0))
    header = instant(scene.recording(), CONTACT)
    assert (header.joint("pelvis") - header.joint("foot.L"))[0, 0, 2] > 0.7


def test_the_standing_foot_keeps_out_of_the_way_of_a_ball_that_rolls_across_him():
    scene = play(footballer(1.0), Move.SIDE_FOOT, (0.2, 0.45, GROUND), (0, 18, 0))
    scene.fly(0.0, CONTACT, CONTACT, scene.events[0][2], (4, 0.8, 0))
    kick = Take(scene.recording(), CONTACT - 0.15, CONTACT)
    for matrices, moment in zip(kick.matrices, kick.moments, strict=True):
        assert flesh_gaps(matrices[0], moment.ball, GROUND)["boot.L"] > -0.02
