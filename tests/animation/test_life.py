"""Gestures: when they are made, what they leave alone, and that they are seamless."""

import math
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from animation import skeleton
from animation.animator import GRAPHS, LIVES, Animator
from animation.drills.basketball import SCENES
from animation.drills.catalogue import DRILLS
from animation.drills.life import BEGINS, COURT_GESTURES, HE, PITCH_GESTURES, Cameo, Cause
from animation.drills.soccer import SOCCER_SCENES
from animation.stretch import setting_of
from sim_core.recording.events import Foul, Kind, Restart
from sim_core.recording.frames import AWAY, FRAME_RATE, HOME, OFFICIALS
from tests.animation.measures import LIVE_STEP, SIDES, Take, live_against_saved, posed, widest_seam

OWN_DRILLS = {"basketball": COURT_GESTURES, "soccer": PITCH_GESTURES}
EVERY_DRILL = COURT_GESTURES | PITCH_GESTURES
GOAL = ({"kind": Kind.SCORE, "player": HE, "value": 1},)


def recorded(sport, cause, time=1.0, seed=0, seconds=6.0):
    return Cameo("", cause, sport, seconds).recorded(seed, time)


def shown(recording, stretch=0):
    return LIVES[recording.header.sport].showings(setting_of(recording, stretch, 1), HE)


def names(recording):
    return [showing.gesture.name for showing in shown(recording)]


def joints(recording, time):
    rest = np.append(skeleton.REST, np.ones((len(skeleton.REST), 1)), axis=1)
    places = np.einsum("jrc,jc->jr", posed(recording, time)[HE], rest)
    return dict(zip(skeleton.NAMES, places, strict=True))


@cache
def lifeless(sport):
    return replace(GRAPHS[sport], flourishes=GRAPHS[sport].flourishes[:-1])


def difference(recording, time):
    """What life adds to his pose."""
    plain = Animator(recording, lifeless(recording.header.sport))
    return np.abs(posed(recording, time) - posed(recording, time, plain)).max()


@pytest.mark.parametrize("sport", LIVES)
def test_every_gesture_has_a_drill_of_its_own_name(sport):
    for gesture in LIVES[sport].gestures:
        assert DRILLS[sport][gesture.name] is OWN_DRILLS[sport][gesture.name]
    assert not set(OWN_DRILLS[sport]) & {*SCENES, *SOCCER_SCENES}


@pytest.mark.parametrize("name", EVERY_DRILL)
def test_a_gesture_neither_pops_nor_slides_nor_sinks(name):
    recording = EVERY_DRILL[name]().recording()
    showing = next(each for each in shown(recording) if each.gesture.name == name)
    take = Take(recording, showing.begin - 0.05, showing.begin + showing.gesture.lasts + 0.05)
    assert take.jolts()[:, HE].max() < 0.05
    assert take.slides().max() < 0.015
    assert take.joints[:, HE, :, 2].min() > 0.0
    assert all(take.elbow(side)[:, HE].min() > 0 for side in SIDES)


@pytest.mark.parametrize(
    ("name", "time", "landmark", "within"),
    [
        ("hands on head", 2.5, "head", 0.29),
        ("hands on hips", 3.5, "thigh.R", 0.24),
        ("hands on knees", 7.5, "shin.R", 0.22),
        ("whistle", 2.1, "head", 0.27),
    ],
)
def test_the_wrist_is_where_the_name_says(name, time, landmark, within):
    recording = EVERY_DRILL[name]().recording()
    at = joints(recording, time)
    assert math.dist(at["hand.R"], at[landmark]) < within


@pytest.mark.parametrize("bearing", [-120, -60, 0, 45, 100, 135])
def test_the_referee_points_at_the_penalty_spot_whichever_way_he_faces(bearing):
    way = math.radians(90 + bearing)
    spot = {"x": 15 * math.cos(way), "y": 15 * math.sin(way)}
    penalty = Cause(({"kind": Kind.RESTART, "detail": Restart.PENALTY, **spot},), OFFICIALS)
    recording = recorded("soccer", penalty)
    at, side = joints(recording, 3.5), "L" if bearing > 0 else "R"
    x, y, _ = at[f"hand.{side}"] - at[f"upper_arm.{side}"]
    assert math.hypot(x, y) > 0.45
    assert abs(math.remainder(math.atan2(y, x) - way, math.tau)) < math.radians(12)


def test_nothing_shows_before_its_event():
    recording = recorded("soccer", Cause(GOAL, live=True), time=2.0)
    assert difference(recording, 2.0) == 0.0
    assert difference(recording, 3.0) > 0.3


def test_a_gesture_is_over_before_the_ball_comes():
    scene = COURT_GESTURES["three made"]()
    scene.match["holder"][scene.during(BEGINS + 1.2, 9.0)] = HE
    recording = scene.recording()
    assert difference(recording, BEGINS + 0.6) > 0.3
    assert difference(recording, BEGINS + 0.95) == 0.0


def test_a_man_with_the_ball_makes_no_gesture():
    scene = Cameo("", Cause(GOAL), "soccer")
    scene.match["holder"] = HE
    assert not names(scene.recorded(0, 1.0))


def test_celebrations_vary():
    first = {names(recorded("soccer", Cause(GOAL, live=True), seed=seed))[0] for seed in range(24)}
    assert len(first) >= 3


def test_only_a_defender_who_stays_put_goes_down_under_a_charge():
    charge = Cause(({"kind": Kind.FOUL, "detail": Foul.CHARGE, "to_player": HE},), live=True)
    assert names(recorded("basketball", charge)) == ["take a charge"]
    assert names(recorded("basketball", charge._replace(speeds={0.0: 2.0}))) == ["reel"]


def test_nobody_celebrates_a_draw():
    assert not names(recorded("soccer", Cause(({"kind": Kind.PERIOD_END},), live=True)))


def test_only_hard_running_leaves_a_man_blown():
    for speed, blown in ((2.0, False), (7.0, True)):
        cause = Cause(speeds={0.0: speed, 5.0: speed, 6.0: 0.0}, whistle=5.2)
        assert ("heaving chest" in names(recorded("soccer", cause))) == blown


def test_the_indirect_arm_stays_up_until_the_second_touch():
    award = {"kind": Kind.RESTART, "detail": Restart.INDIRECT_FREE_KICK}
    events = (award, {"kind": Kind.PASS, "time": 33.0}, {"kind": Kind.CATCH, "time": 35.0})
    (arm,) = shown(recorded("soccer", Cause(events, OFFICIALS), seconds=40.0), stretch=3)
    assert arm.begin < 30.0 < 35.0 < arm.end < 36.0


@pytest.mark.parametrize(
    ("whistle", "team"), [(6.0, HOME), (9.7, AWAY), (8.5, OFFICIALS), (14.6, HOME), (15.2, AWAY)]
)
def test_stretches_agree_where_they_meet(whistle, team):
    speeds = {0.0: 7.0, whistle - 0.5: 7.0, whistle + 0.5: 0.0}
    cause = Cause(GOAL if whistle < 13 else (), team, speeds=speeds, whistle=whistle)
    recording = recorded("soccer", cause, whistle, seed=team, seconds=32.0 - whistle)
    assert widest_seam(recording) < 0.002


@pytest.mark.parametrize("name", ["charging", "take a charge", "hands on hips"])
def test_a_live_match_one_second_ahead_looks_like_the_saved_one(name):
    scene = COURT_GESTURES[name]()
    scene.match["holder"][scene.during(2.9, 3.2)] = HE
    frames = range(FRAME_RATE, 3 * FRAME_RATE, LIVE_STEP)
    assert live_against_saved(scene.recording(), frames) < 0.002
