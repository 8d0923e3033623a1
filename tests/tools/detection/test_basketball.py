import os
from pathlib import Path

import numpy as np
import pytest

from sim_core.recording.events import Kind, Miss, Rebound, Turnover
from sim_core.recording.frames import AWAY, HOME, NOBODY
from tests.tools.detection.stage import fly, only, path, staged, told
from tools.detection.basketball import detect
from tools.importing.pipeline import cleaned_match
from tools.importing.tracking import Player

GUARD, WING, STOPPER = range(3)
CAST = [Player(HOME, 1), Player(HOME, 2), Player(AWAY, 3)]
HOOP = 12.725
TO_THE_WING = ((1, 0.5, 0, 1.3), (1.6, 5.5, 0, 1.3))


def played(ball, *places, dead=()):
    return detect(staged("basketball", ball, dict(zip(CAST, places, strict=True)), dead))


def shot_from(x, y, *after):
    """Released at 2 s, and at the ring at 3.2 s."""
    stops = ((1.6, x, y, 1.3), (2, x, y, 2.6), (3.2, HOOP, 0, 3.1))
    return fly(path(6, *stops, *after), 2, 3.2)


def swish(x, y):
    return shot_from(x, y, (3.4, HOOP, 0, 2.5), (4, HOOP, 0, 0.12))


def test_a_pass_past_a_defender_is_complete():
    found = played(fly(path(3, *TO_THE_WING), 1, 1.6), (0, 0), (6, 0), (3, 0.3))
    assert told(found.happenings) == [(Kind.CATCH, GUARD), (Kind.PASS, GUARD), (Kind.CATCH, WING)]
    _, sent, catch = found.happenings
    assert (catch.cause, sent.to_player) == (sent, WING)
    assert (sent.time, catch.time) == pytest.approx((1, 1.6), abs=0.1)
    assert found.holder[[10, 32, 60]].tolist() == [GUARD, NOBODY, WING]


def test_an_intercepted_pass_is_a_turnover_and_a_steal():
    found = played(fly(path(3, *TO_THE_WING), 1, 1.6), (0, 0), (9, 0), (6, 0))
    story = found.happenings
    assert only(story, Kind.PASS).to_player == WING
    assert told(story)[-2:] == [(Kind.TURNOVER, GUARD), (Kind.STEAL, STOPPER)]
    assert only(story, Kind.TURNOVER).detail == Turnover.BAD_PASS
    assert found.possession[[10, 60]].tolist() == [HOME, AWAY]


@pytest.mark.parametrize(("x", "y", "points"), [(7.5, 3, 2), (5, 2, 3), (12.5, 7, 3)])
def test_a_basket_is_worth_what_his_place_makes_it(x, y, points):
    story = played(swish(x, y), (x - 0.4, y), (0, 5), (0, -5)).happenings
    basket = only(story, Kind.SCORE)
    assert (basket.value, basket.cause) == (points, only(story, Kind.SHOT))


@pytest.mark.parametrize(("dead", "points"), [([(0, 2)], 1), ([], 2)])
def test_a_shot_from_the_line_is_a_free_throw_only_if_the_ball_was_dead(dead, points):
    story = played(swish(8.6, 0), (8.2, 0), (10, 2.6), (11, -2.6), dead=dead).happenings
    assert only(story, Kind.SCORE).value == points


@pytest.mark.parametrize(("who", "side"), [(WING, Rebound.OFFENSIVE), (STOPPER, Rebound.DEFENSIVE)])
def test_a_miss_is_followed_by_its_rebound(who, side):
    ball = fly(shot_from(7.5, 3, (4, 11, -2, 2.4), (4.3, 11, -2, 1.3)), 3.2, 4)
    places = {GUARD: (7.1, 3), WING: (0, 5), STOPPER: (0, -5)} | {who: (10.6, -2)}
    story = played(ball, *places.values()).happenings
    assert told(story)[-2:] == [(Kind.MISS, GUARD), (Kind.REBOUND, who)]
    assert story[-1].detail == side


def test_a_shot_that_gets_nowhere_beside_a_defender_is_blocked():
    ball = path(5, (1.6, 8, 0, 1.3), (2, 8, 0, 2.7), (2.08, 8.3, 0, 2.9), (2.9, 5, 3, 1.3))
    story = played(fly(ball, 2.08, 2.9), (7.6, 0), (4.6, 3), (8.9, 0)).happenings
    assert only(story, Kind.BLOCK).player == STOPPER
    assert only(story, Kind.MISS).detail == Miss.BLOCKED


@pytest.mark.parametrize("seed", range(12))
def test_any_positions_give_an_orderly_story(seed):
    luck = np.random.default_rng(seed)
    frames = [1, 3, 9, 400][seed % 4]
    walks = np.cumsum(luck.normal(0, 0.15, (4, frames, 3)), axis=1) + np.array((12, 0, 2.5))
    walks[luck.random(walks.shape[:2]) < seed / 11] = np.nan
    ball, *places = walks.astype(np.float32)
    tracking = staged("basketball", ball, dict(zip(CAST, places, strict=True)))
    tracking.live, tracking.measured_height = None if seed % 3 else tracking.live, seed < 7
    story = detect(tracking).happenings
    assert [h.time for h in story] == sorted(h.time for h in story)
    assert all(story.index(h.cause) < row for row, h in enumerate(story) if h.cause)


def test_a_real_put_back():
    data = Path(os.environ.get("SIDELINE_TEST_DATA", "missing"))
    file = data / "basketball" / "sportvu_0021400001_single_event.json.xz"
    if not file.exists():
        pytest.skip("needs the real data")
    story = detect(cleaned_match([file])).happenings
    assert [h.kind.name for h in story if h.kind != Kind.CATCH] == [
        "PASS", "SHOT", "MISS", "REBOUND", "SHOT", "SCORE", "THROW_IN", "PASS",
    ]  # fmt: skip
