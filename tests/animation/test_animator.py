"""A pose depends on the recording and the time, and on nothing else."""

import numpy as np
import pytest

from animation import skeleton
from animation.animator import GRAPHS, Animator, warm_up
from animation.drills.basketball import SCENES, dribble
from animation.drills.scene import Scene, steady
from sim_core.kernel_cache import is_compiled
from sim_core.recording.frames import FRAME_RATE, Hand, Move
from sim_core.recording.moment import moment_at
from tests.animation.measures import Take, live_against_saved, posed, widest_seam
from tests.animation.scenes import wander


@pytest.mark.parametrize("seconds", [0.0, 0.04, 10.0])
def test_even_the_shortest_recording_is_posed_from_end_to_end(seconds):
    recording = Scene(seconds).recording(copies=3)
    for time in (0.0, seconds):
        matrices = posed(recording, time)
        assert matrices.shape == (3, len(skeleton.JOINTS), 3, 4)
        assert matrices.dtype == np.float32
        assert np.isfinite(matrices).all()


def test_a_body_stands_at_its_place_facing_its_way_at_its_height():
    scene = Scene(height=2.2).turn({0.0: -90})
    scene.body["x"], scene.body["y"] = 5.0, -3.0
    head = posed(scene.recording(), 2.0)[0, skeleton.INDEX["head"]]
    assert head @ (0, 0, skeleton.REST_HEIGHT, 1) == pytest.approx((5.0, -3.0, 2.2), abs=0.05)
    assert head[:, 1] == pytest.approx((1.1, 0.0, 0.0), abs=0.02)


def test_seeking_and_reverse_play_give_the_poses_of_playing_through():
    recording = wander(5, seconds=60.0).recording()
    times, playing, reversing = np.arange(0.0, 60.0, 0.77), Animator(recording), Animator(recording)
    forwards = [posed(recording, time, playing) for time in times]
    backwards = [posed(recording, time, reversing) for time in times[::-1]]
    assert np.array_equal(forwards, backwards[::-1])
    assert np.array_equal(forwards[60], posed(recording, times[60]))


def hopping():
    scene = steady(0.0, 1.5, seconds=62.0)
    for seam in range(10, 61, 10):
        scene.jump(seam - 0.8 - seam / 250, 0.4)
    return scene


def turning_about():
    """Just before each seam, so that his gait is still settling there."""
    speeds = {}
    for seam in range(10, 61, 10):
        speeds |= {seam - 1.6: (0, 6), seam - 0.9: (0, -3), seam - 0.5: (0, 1), seam + 3: (0, 6)}
    return Scene(62.0).travel(speeds)


def fumbling():
    """A catch that is announced, frame after frame, for that very frame."""
    scene = Scene(62.0)
    for seam in range(10, 61, 10):
        for frame in range(4, 8):
            now = seam + frame / FRAME_RATE
            scene.announce(Move.CATCH, Hand.BOTH, now - 0.001, now, (0.1 * frame, 0.5, 1.3))
        scene.body["move_start"][scene.during(seam, seam + 2)] = seam + 0.14
    return scene


@pytest.mark.parametrize(
    "scene", [wander(6, 62.0), hopping(), dribble(4.3, seconds=62.0), turning_about(), fumbling()]
)
def test_stretches_meet_without_a_seam(scene):
    assert widest_seam(scene.recording(copies=5)) < 0.002


@pytest.mark.parametrize("scene", [wander(8, 14.0), SCENES["lay-up"](), SCENES["crossover"]()])
def test_a_live_match_one_second_ahead_looks_like_the_saved_one(scene):
    assert live_against_saved(scene.recording()) < 0.002


def test_the_jump_in_position_between_periods_is_no_sprint():
    scene = Scene(seconds=6.0)
    later = scene.during(3.0, 9.0)
    scene.match["period"][later], scene.body["x"][later] = 2, 8.0
    recording = scene.recording()
    for start, stop in ((2.5, 2.995), (3.0, 3.5)):
        assert np.ptp(Take(recording, start, stop).sole("R"), axis=0).max() < 1e-4


@pytest.mark.parametrize("sport", GRAPHS)
@pytest.mark.parametrize("seed", range(4))
def test_frames_that_make_no_sense_still_give_finite_poses(seed, sport):
    luck, scene = np.random.default_rng(seed), Scene(seconds=12.0, sport=sport)
    for rows in (scene.body, scene.match):
        for name in set(rows.dtype.names) - {"period"}:
            values = luck.uniform(-2, 32 if name == "move" else 6, len(rows))
            rows[name] = np.repeat(values, 1 + 2 * seed)[: len(rows)]
    scene.match["holder"] = 0
    recording = scene.recording()
    animator = Animator(recording)
    for time in np.arange(0.0, 12.0, 0.19):
        assert np.isfinite(posed(recording, time, animator)).all()


def test_a_seek_reads_only_the_frames_round_it(monkeypatch):
    recording = steady(0.0, 0.0, seconds=300.0).recording()
    moment, asked, frames = moment_at(recording, 295.0), [], recording.frames
    monkeypatch.setattr(recording, "frames", lambda *span: asked.append(span) or frames(*span))
    Animator(recording).pose(moment)
    assert min(start for start, _ in asked) > 275 * FRAME_RATE


@pytest.mark.parametrize("sport", GRAPHS)
def test_an_empty_field_is_posed(sport):
    scene = Scene(sport=sport)
    scene.body["present"] = 0
    assert np.isfinite(posed(scene.recording(), 1.0)).all()


def test_a_first_start_compiles_every_entry_point():
    warm_up()
    assert is_compiled("animation.evaluate")
