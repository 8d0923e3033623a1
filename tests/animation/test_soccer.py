"""Soccer's moves: what meets the ball, what stays out of the ground, and what a fan would see."""

import numpy as np
import pytest

from animation import skeleton
from animation.drills.footballer import GROUND, dive, dribble, footballer, play
from animation.drills.scene import CONTACT
from animation.drills.soccer import DIVES, FALLS, HANDLING, KICKS, SOCCER_SCENES
from sim_core.recording.events import Kind
from sim_core.recording.frames import GROUNDED_S, Hand, Move, Stance
from tests.animation.measures import (
    SIDES,
    Take,
    flesh_gaps,
    instant,
    live_against_saved,
    loosest_grip,
    skinned,
    touches,
    widest_seam,
)
from tests.animation.soccer_scenes import at_full_stretch
from tests.animation.test_soundness import assert_unstretched

LEFT_FOOTER = {"height": 1.72, "left_handed": True}
EITHER_FOOT = pytest.mark.parametrize(
    ("who", "own", "other"), [({}, "R", "L"), (LEFT_FOOTER, "L", "R")], ids=["right", "left"]
)
PARTS = {
    **dict.fromkeys([*KICKS, "slide"], "boot"),
    **dict.fromkeys([*HANDLING, *DIVES], "palm"),
    "thigh": "thigh",
    "chest": "chest",
    **dict.fromkeys([name for name in SOCCER_SCENES if "header" in name] + ["flick-on"], "head"),
}


def at(take, after=0.0):
    return np.searchsorted(take.times, CONTACT + after)


def place(take, joint, after=0.0):
    return take.joint(joint)[at(take, after), 0]


def assert_above_ground(take):
    assert take.deepest_sole() < 0.002
    assert take.joints[..., 2].min() > 0.005
    for side in SIDES:
        assert skinned(take.matrices, "fingers", side, skeleton.FINGERTIP)[..., 2].min() > -0.01
        assert take.joint(f"shin.{side}")[..., 2].min() > 0.05


@EITHER_FOOT
@pytest.mark.parametrize("name", PARTS)
def test_the_right_part_is_on_the_ball_at_each_contact(name, who, own, other):
    played = SOCCER_SCENES[name](**who).recording()
    met = touches(played)
    assert met
    for part, gap in met:
        assert part.startswith(PARTS[name])
        assert part != f"boot.{other}"
        assert abs(gap) < 0.015
    if name not in ("punt", "throw"):  # in these a hand leaves the ball before the frames say so
        assert loosest_grip(played, 1.3, 3.7) < 0.02


@pytest.mark.parametrize("name", SOCCER_SCENES)
def test_nothing_sinks_skates_pops_or_bends_backwards(soccer, name):
    played = soccer(name)
    assert_above_ground(played)
    assert_unstretched(played)
    assert played.slides().max() < (0.05 if name in FALLS else 0.015)
    assert played.jolts().max() < 0.08
    for side in SIDES:
        assert 0 < played.knee(side).min() < played.knee(side).max() < 156
        assert 0 < played.elbow(side).min() < played.elbow(side).max() < 158


@pytest.mark.parametrize(
    ("move", "lowest", "highest"),
    [
        (Move.SIDE_FOOT, 0.06, 0.3),
        (Move.DRIVE, 0.06, 0.55),
        (Move.LOFT, 0.06, 0.3),
        (Move.TOUCH, 0.06, 0.2),
        (Move.TRAP, 0.06, 0.55),
        (Move.TACKLE, 0.06, 0.3),
        (Move.CHEST, 0.55, 0.85),
        (Move.HEADER, 0.6, 1.05),
        (Move.NONE, 0.06, 1.05),
        (Move.SLIDE, 0.06, 0.27),
        (Move.DIVE, 0.06, 1.15),
    ],
)
def test_he_gets_to_the_edge_of_the_simulations_reach(move, lowest, highest):
    for seed in range(3):
        reaching = Take(at_full_stretch(seed, move, lowest, highest).recording(), 1.7, 2.3)
        ((_, gap),) = touches(reaching.recording)
        assert -0.03 < gap < 0.015
        assert reaching.jolts().max() < 0.17
        assert_above_ground(reaching)


@pytest.mark.parametrize("name", ["pass", "running pass", "shot", "sprinting shot", "cross"])
def test_the_standing_foot_is_planted_by_the_ball_wherever_he_was_in_his_stride(name):
    kick = instant(SOCCER_SCENES[name]().recording(copies=8), CONTACT)
    assert kick.planted("L").all()
    toes = kick.joint("toes.L")[0, 0]
    assert np.linalg.norm((toes - kick.moments[0].ball)[:2]) < 0.5


@EITHER_FOOT
def test_a_shot_has_a_backswing_a_far_arm_and_a_follow_through(soccer, who, own, other):
    shot, foot = soccer("shot", **who), f"foot.{own}"
    back, through = (place(shot, foot, t) - place(shot, "pelvis", t) for t in (-0.16, 0.14))
    assert back[1] < -0.4
    assert through[1] > 0.55
    assert place(shot, foot, -0.16)[2] > 0.45
    assert abs((place(shot, f"hand.{other}", -0.16) - place(shot, "pelvis", -0.16))[0]) > 0.7


def test_a_pass_is_played_with_the_inside_of_the_foot_and_a_shot_with_the_laces(soccer):
    passing, shooting = (
        soccer(name).matrices[at(soccer(name)), 0, skeleton.INDEX["foot.R"], :, 1] / 0.91
        for name in ("pass", "shot")
    )
    assert passing[0] > 0.8
    assert shooting[2] < -0.6


def test_he_turns_to_the_way_that_he_plays_the_ball():
    def chest_faces(leaving):
        scene = play(footballer(), Move.SIDE_FOOT, (0.1, 0.5, GROUND), leaving)
        chest = instant(scene.recording(), CONTACT).matrices[0, 0]
        return chest[skeleton.INDEX["chest"], 0, 1]

    assert chest_faces((-9, 3, 0)) < -0.4 < 0.4 < chest_faces((9, 3, 0))


def test_a_pass_straight_after_a_trap_meets_the_ball_both_times():
    scene = play(footballer(2.0), Move.TRAP, (0.3, 0.6, GROUND), (0, 2, 0))
    play(scene, Move.SIDE_FOOT, (0.1, 0.5, GROUND), (-6, 9, 0), CONTACT + 0.36)
    quick = Take(scene.recording(), 1.5, 3.0)
    assert [round(gap, 2) for _, gap in touches(quick.recording)] == [0, 0]
    assert quick.jolts().max() < 0.08


def test_a_trap_that_becomes_a_pass_at_the_last_moment_is_played_as_the_pass(soccer):
    scene = SOCCER_SCENES["pass"]()
    scene.announce(Move.TRAP, Hand.LEFT, 1.7, CONTACT, (0.15, 0.5, GROUND), stop=2.0)
    changed = Take(scene.recording(), 1.3, 3.0)
    assert np.abs(changed.joints - soccer("pass").joints).max() < 1e-4


def test_a_tackle_that_misses_goes_for_the_ball_and_falls_short():
    point = (0.3, 0.8, GROUND)
    scene = footballer().announce(Move.TACKLE, Hand.RIGHT, 1.7, CONTACT, point)
    miss = instant(scene.recording(), CONTACT)
    assert 0.1 < flesh_gaps(miss.matrices[0, 0], point, GROUND)["boot.R"] < 0.4


@pytest.mark.parametrize("wide", [1.0, 1.4, 4.0])
def test_a_beaten_goalkeeper_dives_short_of_the_ball(wide):
    scene = dive((wide, 0.2, 0.6))
    scene.events.clear()
    beaten = instant(scene.recording(), CONTACT)
    assert min(flesh_gaps(beaten.matrices[0, 0], beaten.moments[0].ball, GROUND).values()) > 0.1
    assert abs(beaten.joint("pelvis")[0, 0, 0] - beaten.moments[0].bodies[0]["x"]) < 0.6


def test_a_punt_is_dropped_before_it_is_kicked():
    scene = footballer().hold(
        Hand.BOTH, {0: (0, 0.35, 1.15), 1.1: (0, 0.35, 1.15), CONTACT: (0, 0.55, 0.6)}
    )
    play(scene.event(0.0, Kind.CATCH, (0, 0.35, 1.15)), Move.LOFT, (0, 0.55, 0.6), (0, 20, 15))
    punt = instant(scene.recording(), CONTACT)
    gaps = flesh_gaps(punt.matrices[0, 0], punt.moments[0].ball, GROUND)
    assert abs(gaps["boot.R"]) < 0.015
    assert min(gaps["palm.R"], gaps["palm.L"]) > 0.3


@pytest.mark.parametrize("name", FALLS)
def test_he_goes_to_ground_and_is_on_his_feet_in_time(soccer, name):
    down = soccer(name)
    assert place(down, "pelvis", 0.55)[2] < 0.3
    assert place(down, "head", GROUNDED_S)[2] > 1.5
    assert any(down.planted(side)[at(down, GROUNDED_S), 0] for side in SIDES)


@EITHER_FOOT
@pytest.mark.parametrize("name", ["low dive", "dive", "high dive"])
def test_a_dive_is_full_length(name, who, own, other):
    diving = instant(SOCCER_SCENES[name](**who).recording(), CONTACT)
    span = place(diving, f"hand.{own}") - place(diving, f"foot.{own}")
    assert np.linalg.norm(span) > 1.7
    assert span[0] * (1 if own == "R" else -1) > 1.0


def test_a_throw_in_comes_from_behind_the_head_with_both_feet_down(soccer):
    throw = soccer("throw-in")
    assert place(throw, "hand.R", -0.25)[1] < place(throw, "head", -0.25)[1]
    assert throw.matrices[:, 0, skeleton.INDEX["chest"], 0, 0].min() > 0.85
    assert all(throw.planted(side)[at(throw), 0] for side in SIDES)


@pytest.mark.parametrize("name", ["card", "flag"])
def test_an_official_signals_with_his_right_arm_even_if_left_handed(name):
    recording = SOCCER_SCENES[name](**LEFT_FOOTER).recording()
    for after in (0.0, 1.0):
        signal = instant(recording, CONTACT + after)
        right, left, head = (signal.joint(joint)[0, 0, 2] for joint in ("hand.R", "hand.L", "head"))
        assert right > head + 0.35
        assert left < 1.0


def test_every_stance_has_its_own_look():
    stances = [stance for stance in Stance if stance != Stance.SCREEN]
    poses = [instant(footballer().stance(s).recording(), 2.0).joints for s in stances]
    for index, own in enumerate(poses):
        assert all(np.abs(own - other).max() > 0.1 for other in poses[:index])


def test_a_substitute_appears_standing_where_he_is_first_seen(soccer):
    scene = footballer()
    on = scene.during(2.0, 9.0)
    scene.body["present"], scene.body["x"] = on, np.where(on, 0.0, 50.0)
    arriving, waiting = (Take(s.recording(), 2.0, 2.5) for s in (scene, footballer()))
    assert np.abs(arriving.joints - waiting.joints).max() < 1e-5


def test_a_body_that_is_not_present_is_left_at_rest():
    scene = footballer(3.0)
    scene.body["present"] = 0
    assert (instant(scene.recording(), 2.0).matrices == np.eye(3, 4)).all()


@pytest.mark.parametrize("every", [0.47, 0.83, 1.21])
def test_a_dribble_crosses_from_one_stretch_to_the_next_without_a_seam(every):
    assert widest_seam(dribble(4.0, every, seconds=32.0).recording()) < 0.005


@pytest.mark.parametrize("name", ["shot", "dribble", "slide", "dive"])
def test_a_live_match_looks_like_the_saved_one(name):
    assert live_against_saved(SOCCER_SCENES[name]().recording()) < 0.01
