"""Soccer's shots, from a chain of touches that knows only passes."""

import pytest

from sim_core.recording.events import Kind, Miss
from sim_core.recording.frames import AWAY, HOME, NOBODY
from tests.tools.detection.stage import fly, only, path, staged, told
from tools.detection.estimator import Estimator
from tools.detection.findings import Happening
from tools.detection.soccer.shots import with_shots
from tools.importing.tracking import Player

STRIKER, MATE, KEEPER, BACK = range(4)
CAST = [Player(HOME, 9), Player(HOME, 10), Player(AWAY, 1, goalkeeper=True), Player(AWAY, 4)]
LOW = 0.11
AT_HIS_FEET = ((0, 35, 0, LOW), (1, 35, 0, LOW))


def judged(ball, *touches, places=(), kick_off=False, dead=(), struck=True):
    spots = dict(enumerate([(34.5, 0), (20, 20), (52, -2), (20, -20)])) | dict(places)
    if kick_off:
        for who, (x, y) in spots.items():
            spots[who] = path(8, (3, x, y), (5, -5 if who < KEEPER else 12, 5 * who))
    tracking = staged("soccer", ball, dict(zip(CAST, spots.values(), strict=True)), dead)
    touches = [(1.0, Kind.PASS, STRIKER), *touches] if struck else touches
    story = [Happening(time, kind, CAST[who].team, who) for time, kind, who in touches]
    return with_shots(tracking, story, tracking.live, Estimator(-0.3))


def test_a_ball_in_the_net_and_then_a_kick_off_is_a_goal():
    ball = path(8, *AT_HIS_FEET, (1.8, 54, 2.2, LOW), (3, 54, 2.2, LOW), (6, 0, 0, LOW))
    story = judged(ball, kick_off=True, dead=[(1.8, 7.5)])
    shot, goal = only(story, Kind.SHOT), only(story, Kind.SCORE)
    assert (goal.cause, goal.player, goal.value) == (shot, STRIKER, 1)
    assert shot.target == pytest.approx(2.0, abs=0.1)


def test_without_a_kick_off_it_is_no_goal_and_a_wide_shot_was_meant_for_the_post():
    story = judged(path(8, *AT_HIS_FEET, (1.8, 54, 5, LOW)), dead=[(1.8, 4)])
    assert told(story) == [(Kind.SHOT, STRIKER), (Kind.MISS, STRIKER)]
    assert story[0].target == pytest.approx(3.66)


def test_a_goal_from_a_corner_is_not_given_to_the_shot_that_went_wide():
    wide = ((1.8, 54, 5, LOW), (2.4, 52, 33, LOW), (2.6, 52, 33, LOW), (3.9, 50, 1, LOW))
    ball = path(8, *AT_HIS_FEET, *wide, (4.1, 54, 1, LOW), (6, 0, 0, LOW))
    story = judged(ball, kick_off=True, dead=[(1.8, 2.6), (4.04, 7.5)])
    assert only(story, Kind.SCORE).time == pytest.approx(4.04, abs=0.05)


def test_a_shot_that_goes_in_off_the_keeper_is_the_shooters_goal():
    inside = ((1.7, 51.5, -2, LOW), (2, 54, -3, LOW), (3, 54, -3, LOW), (6, 0, 0, LOW))
    parry = (1.7, Kind.CATCH, KEEPER), (1.7, Kind.CLEARANCE, KEEPER)
    story = judged(path(8, *AT_HIS_FEET, *inside), *parry, kick_off=True, dead=[(1.9, 7.5)])
    assert told(story) == [(Kind.SHOT, STRIKER), (Kind.SAVE, KEEPER), (Kind.SCORE, STRIKER)]
    assert not story[1].value


def test_a_defender_who_puts_it_in_scores_an_own_goal():
    ball = path(8, (1, 45, 0, LOW), (2, 54, 1, LOW), (3, 54, 1, LOW), (6, 0, 0, LOW))
    touch, places = (1.0, Kind.PASS, BACK), {BACK: (44.5, 0)}
    story = judged(ball, touch, places=places, kick_off=True, dead=[(2, 7.5)], struck=False)
    assert told(story)[1:] == [(Kind.OWN_GOAL, BACK), (Kind.SCORE, NOBODY)]
    assert story[-1].team == HOME


@pytest.mark.parametrize(("y", "verdict"), [(-2, Miss.SAVED), (-5, Miss.MISSED)])
def test_the_keeper_saves_only_what_is_on_target(y, verdict):
    ball = path(6, *AT_HIS_FEET, (1.72, 51.5, y, LOW))
    story = judged(ball, (1.72, Kind.CATCH, KEEPER), places={KEEPER: (52, y)})
    assert only(story, Kind.SAVE).value == 1
    assert only(story, Kind.MISS).detail == verdict


def test_a_shot_blocked_at_once_is_found_though_the_chain_has_no_touch():
    ball = path(6, *AT_HIS_FEET, (1.12, 38, 0, LOW), (2, 33, 6, LOW))
    story = judged(ball, places={BACK: (38.4, 0)}, struck=False)
    assert told(story) == [(Kind.SHOT, STRIKER), (Kind.BLOCK, BACK), (Kind.MISS, STRIKER)]
    assert story[-1].detail == Miss.BLOCKED


def test_a_shot_off_the_post_has_missed_whoever_gathers_it():
    ball = path(6, *AT_HIS_FEET, (1.72, 52.4, 3.7, LOW), (3, 42, 9, LOW))
    story = judged(ball, (3.0, Kind.CATCH, BACK), places={BACK: (42, 9.4)})
    assert [h.kind for h in story] == [Kind.SHOT, Kind.WOODWORK, Kind.CATCH, Kind.MISS]
    assert story[-1].detail == Miss.MISSED


def test_a_hard_ball_that_finds_a_team_mate_is_a_pass():
    ball = path(6, *AT_HIS_FEET, (1.6, 47, 1, LOW))
    story = judged(ball, (1.6, Kind.CATCH, MATE), places={MATE: (47.4, 1)})
    assert told(story) == [(Kind.PASS, STRIKER), (Kind.CATCH, MATE)]


def test_a_cross_that_the_keeper_catches_is_no_shot():
    ball = fly(path(6, (1, 44, 28, LOW), (2.4, 51, 0, 2)), 1, 2.4)
    places = {STRIKER: (44, 28.4), MATE: (48, 1), KEEPER: (51.4, 0)}
    assert not told(judged(ball, (2.4, Kind.CATCH, KEEPER), places=places), Kind.SHOT, Kind.SAVE)
