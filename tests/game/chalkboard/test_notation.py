"""Paths and passes in, strokes out."""

import subprocess
import sys

import numpy as np
import pytest

from game.chalkboard.diagram import Diagram, Leg, Pass, Route, Shot, Zone
from game.chalkboard.notation import Conventions, Sign, strokes_of
from sim_core.planning.playbook import PassKind

COURT, PITCH = Conventions(1.0, True, 1.7), Conventions(3.0, False, 0.0)
ACROSS = Route(0j, (Leg(0, 8 + 0j, 1.0, 3.0, 3.0),))


def drawn(sign, diagram, conventions=COURT):
    return [stroke for stroke in strokes_of(diagram, conventions) if stroke.sign == sign]


def screener(at=4 + 1j, until=3.0, screen_for=None):
    return Route(at + 3j, (Leg(0, at, 0.0, 1.0, until, screen_for),))


def test_a_run_is_a_straight_arrow_that_knows_when_it_gets_where():
    line, head = strokes_of(Diagram({0: ACROSS}), COURT)
    assert (line.sign, line.dashed) == (Sign.RUN, False)
    assert np.allclose(line.points.imag, 0)
    assert np.allclose(line.times, 1 + line.points.real / 4)
    assert head.points[1] == line.points[-1]
    assert (head.points[::2].real < head.points[1].real).all()


def test_the_waves_go_with_the_ball_from_one_run_to_the_other():
    beside = Route(5j, (Leg(0, 8 + 5j, 1.0, 3.0, 3.0),))
    throw = Pass(0, 0, 1, 3 + 0j, 5 + 5j, 1.75, 2.25)
    diagram = Diagram({0: ACROSS, 1: beside}, passes=(throw,), holder=0)
    before, after, _ = drawn(Sign.DRIBBLE, diagram)
    assert before.points[[0, -1]] == pytest.approx([0, 3], abs=0.15)
    assert after.points[[0, -1]] == pytest.approx([5 + 5j, 8 + 5j], abs=0.15)
    assert np.ptp(before.points.imag) > 0.2
    assert all(np.ptp(run.points.imag) < 1e-9 for run in drawn(Sign.RUN, diagram)[::2])


def test_a_hold_beside_a_cut_ends_in_a_bar_across_the_run():
    (bar,) = drawn(Sign.SCREEN, Diagram({0: ACROSS, 1: screener()}))
    assert sorted(bar.points, key=np.real) == pytest.approx([3.6 + 1j, 4.4 + 1j])


@pytest.mark.parametrize(
    ("route", "conventions", "screens"),
    [
        (screener(at=4 + 2j), COURT, 0),  # too far off
        (screener(until=1.2), COURT, 0),  # gone before he comes
        (screener(until=1.0), COURT, 0),  # never still
        (screener(at=4 + 2j, screen_for=0), COURT, 1),  # the coach says so
        (Route(4 + 1j, (Leg(0, 4 + 1j, 0, 0, 3),)), COURT, 1),  # from where he stands
        (screener(screen_for=0), PITCH, 0),
    ],
)
def test_what_counts_as_a_screen(route, conventions, screens):
    assert len(drawn(Sign.SCREEN, Diagram({0: ACROSS, 1: route}), conventions)) == screens


@pytest.mark.parametrize(
    ("metres", "kind", "conventions", "sign"),
    [
        (5, PassKind.ANY, COURT, Sign.PASS),
        (1.2, PassKind.ANY, COURT, Sign.HAND_OFF),
        (2.2, PassKind.HAND_OFF, COURT, Sign.HAND_OFF),
        (1.2, PassKind.BOUNCE, COURT, Sign.PASS),
        (1.2, PassKind.ANY, PITCH, Sign.PASS),
    ],
)
def test_a_pass_is_dashed_and_a_very_short_one_is_a_hash(metres, kind, conventions, sign):
    throw = Pass(0, 0, 1, 0j, complex(metres), 0.0, 0.3, kind)
    strokes = strokes_of(Diagram({}, passes=(throw,)), conventions)
    assert {stroke.sign for stroke in strokes} == {sign}
    assert [s.dashed for s in strokes] == ([True, False] if sign == Sign.PASS else [False] * 4)


def test_a_hash_stands_beside_the_run_that_would_hide_it():
    diagram = Diagram({0: ACROSS}, passes=(Pass(0, 0, 1, 4 + 0j, 5 + 0j, 2.0, 2.1),))
    points = np.concatenate([stroke.points for stroke in drawn(Sign.HAND_OFF, diagram)])
    assert abs(points.imag).min() > 0.2
    assert abs(points.mean() - 4.5) < 1


def test_a_shot_is_two_lines_to_a_ring():
    ring, *lines = strokes_of(Diagram({}, shot=Shot(0, 6 + 0j, 12 + 0j, 1.0)), COURT)
    assert np.ptp(np.abs(ring.points - 12)) < 1e-9
    assert [np.sign(line.points.imag).tolist() for line in lines] == [[-1, -1], [1, 1]]


def test_an_ellipse_lies_along_its_facing_and_points_that_way_if_it_matters():
    (outline,) = strokes_of(Diagram({}, zones=(Zone(0, 0j, 2, 1, np.pi / 2),)), COURT)
    assert (np.ptp(outline.points.real), np.ptp(outline.points.imag)) == pytest.approx((2, 4))
    _, pointer = strokes_of(Diagram({}, zones=(Zone(0, 0j, 2, 1, np.pi / 2, 0.5),)), COURT)
    assert pointer.points[1].imag > 2


def test_the_notation_needs_neither_the_picture_nor_a_recording():
    check = "import sys, game.chalkboard.notation; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", check], capture_output=True, text=True).stdout
    assert "game.chalkboard.notation" in loaded.split()
    assert not {"panda3d", "sim_core.recording.recording"} & set(loaded.split())
