import numpy as np
import pytest

from models.arena.floor import floor_mesh
from models.arena.markings import FOOT, court_lines
from models.colours import WHITE, Livery
from sim_core.basketball.court import APRON, LINE_WIDTH, beyond_arc, fiba_court, nba_court

COURT = nba_court()
NUDGE = 0.008  # m


def is_on_a_line(x, y, court=COURT, rules="nba"):
    paths = [line.path[:, :2] for line in court_lines(court, rules)]
    start = np.concatenate([path[:-1] for path in paths])
    span = np.concatenate([np.diff(path, axis=0) for path in paths])
    share = np.clip(np.sum(((x, y) - start) * span, axis=1) / np.sum(span * span, axis=1), 0, 1)
    return np.linalg.norm(start + share[:, None] * span - (x, y), axis=1).min() <= LINE_WIDTH / 2


@pytest.mark.parametrize("end", [1, -1])
@pytest.mark.parametrize(
    ("edge", "into_line"),
    [
        ((COURT.half_length, 5), (1, 0)),
        ((3, COURT.half_width), (0, 1)),
        ((COURT.free_throw_x, 1), (1, 0)),
        ((9.2, COURT.lane_half_width), (0, -1)),
        ((COURT.hoop_x - COURT.three_radius, 0), (1, 0)),
        ((13, -COURT.three_corner_y), (0, 1)),
        ((COURT.hoop_x - COURT.restricted_radius, 0), (-1, 0)),
        ((COURT.circle_radius, 0), (-1, 0)),
        ((COURT.half_length - 7 * FOOT, COURT.lane_half_width + 0.1), (-1, 0)),
    ],
)
def test_each_line_has_its_edge_where_the_court_says(end, edge, into_line):
    step = NUDGE * np.array(into_line)
    assert is_on_a_line(*(end * (edge + step)))
    assert not is_on_a_line(*(end * (edge - step)))


def test_fibas_court_has_its_own_marks():
    court = fiba_court()
    arc, neutral_zone, throw_in_line = (12.425 - 6.73, 0), (14 - 2.85, 2.5), (14 - 8.3, -7.65)
    assert all(is_on_a_line(*spot, court, "fiba") for spot in (arc, neutral_zone, throw_in_line))
    dash = (court.free_throw_x + 1.8 * np.cos(0.24), 1.775 * np.sin(0.24))
    assert is_on_a_line(*dash, court, "nba") and not is_on_a_line(*dash, court, "fiba")


def test_the_painted_arc_is_the_one_that_the_referees_use():
    longest = max(court_lines(COURT), key=lambda line: len(line.path))
    for x, y, _ in longest.path:
        assert beyond_arc(COURT, abs(x), y) == pytest.approx(-LINE_WIDTH / 2, abs=1e-3)


def test_paint_fills_the_lanes_the_circle_and_the_apron():
    mesh = floor_mesh(COURT, Livery((0.0, 0.0, 0.5), WHITE))
    a, b, c = mesh.points[mesh.triangles.T]
    areas = np.cross(b - a, c - a)[:, 2] / 2
    x, y, half = COURT.half_length, COURT.half_width, LINE_WIDTH / 2
    whole = 4 * (x + APRON) * (y + APRON)
    lanes = 4 * (x - COURT.free_throw_x) * (COURT.lane_half_width - half)
    painted = (
        whole - 4 * (x + half) * (y + half) + lanes + np.pi * (COURT.circle_radius - half) ** 2
    )
    assert areas.min() >= 0
    assert areas.sum() == pytest.approx(whole)
    assert areas @ mesh["paint"][mesh.triangles[:, 0], 3] == pytest.approx(painted, abs=0.15)
