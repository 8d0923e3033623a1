"""The ground is true to the pitch, and leaves room for the cameras and the sun."""

import numpy as np
import pytest

from game.stage.goals import pocket_depth
from models.colours import livery_of
from models.stadium.bowl import bowl_for, is_roofed, section_mesh, sections
from models.stadium.dugout import dugout, tunnel
from models.stadium.floodlights import mast_heads, masts
from models.stadium.goal import back_of_net, frame, net
from models.stadium.grass import turf
from models.stadium.markings import pitch_lines
from models.stadium.seating import Seating
from models.stadium.surrounds import board_cases, boards, trees
from sim_core.recording.frames import AWAY, HOME
from sim_core.soccer.pitch import BALL_RADIUS, LINE_WIDTH, pitch_for
from tests.models.headers import soccer_header

HEADER = soccer_header()
ARMS_UP = 2.4


@pytest.fixture(scope="module", params=["ifab", "five"])
def pitch(request):
    return pitch_for(request.param)


def out_of_pitch(pitch, points):
    return np.max(np.abs(points[:, :2]) - (pitch.half_length, pitch.half_width), axis=1)


def is_painted(pitch, x, y):
    paths = [line.path[:, :2] for line in pitch_lines(pitch)]
    start, stop = np.vstack([p[:-1] for p in paths]), np.vstack([p[1:] for p in paths])
    span = stop - start
    share = np.sum(((x, y) - start) * span, axis=1) / np.sum(span * span, axis=1)
    gap = np.linalg.norm(start + share.clip(0, 1)[:, None] * span - (x, y), axis=1)
    return gap.min() < LINE_WIDTH / 2


def test_lines_lie_inside_the_areas_that_they_bound(pitch):
    x, spot = pitch.half_length, pitch.half_length - pitch.penalty_distance
    edges = [  # a point on an outer edge, and the way out
        ((x, 1), (1, 0)),
        ((3, -pitch.half_width), (0, -1)),
        ((x - pitch.box_depth, 1), (-1, 0)),
        ((x - 1, pitch.box_half_width), (0, 1)),
        ((x - pitch.goal_area_depth, 1), (-1, 0)),
        ((x - 1, pitch.goal_area_half_width), (0, 1)),
        ((pitch.circle_radius, 0), (1, 0)),
        ((spot - pitch.circle_radius, 0), (-1, 0)),
    ]
    for edge, out in np.array(edges):
        for end in (1, -1):
            assert is_painted(pitch, *end * (edge - 0.01 * out)), edge
            assert not is_painted(pitch, *end * (edge + 0.01 * out)), edge
    assert is_painted(pitch, spot, 0)


def test_the_goal_has_the_mouth_and_the_depth_that_the_ball_meets(pitch):
    bar, _, post = frame(pitch)
    assert bar.start[2] - bar.radius == pytest.approx(pitch.goal_height)
    assert post.start[1] - post.radius == pytest.approx(pitch.goal_half_width)
    cords = net(pitch)
    assert cords.points[:, 0].max() == pytest.approx(back_of_net(pitch), abs=0.1)
    back = pitch.half_length + pitch.goal_depth
    pocket = pocket_depth(pitch, np.array([back - BALL_RADIUS, 0, 1]))
    assert pocket > 0.15
    assert back_of_net(pitch) + pocket == pytest.approx(back)
    assert pocket_depth(pitch, np.array([back - BALL_RADIUS, pitch.goal_half_width + 1, 1])) == 0
    tied = cords.points[:, 0] < pitch.half_length - 0.05
    assert not cords["slack"][tied].any()


def test_the_turf_runs_to_the_boards(pitch):
    assert out_of_pitch(pitch, turf(pitch).points).max() == pytest.approx(pitch.run_off)
    np.testing.assert_allclose(out_of_pitch(pitch, boards(pitch).points), pitch.run_off)


def test_the_run_off_and_the_air_for_cameras_are_clear(pitch):
    bowl, livery = bowl_for(pitch), livery_of(HEADER.home)
    parts = [section_mesh(section, bowl, livery, stepped=False) for section in sections(pitch)]
    parts += [board_cases(pitch), dugout(pitch, livery.main), masts(mast_heads(pitch, bowl))]
    parts += [tunnel(pitch, livery.main)]
    parts += [] if bowl.roofed_ends else [trees(pitch, bowl)]
    rows = [tier.row(row) for tier in bowl.tiers for row in range(tier.rows)]
    hands = [side.ends(out + 0.55, z + ARMS_UP) for side in sections(pitch) for out, z in rows]
    points = np.vstack([*(part.points for part in parts), *hands])
    out = out_of_pitch(pitch, points)
    assert out.min() >= pitch.run_off
    beside = np.abs(points[:, 0]) - pitch.half_length <= 30
    within = beside & (abs(points[:, 1] + 7.5) <= pitch.half_width + 37.5)
    assert np.all(points[within, 2] < 0.5 * out[within] + 2)


def test_the_side_of_the_sun_and_the_cameras_has_no_roof(pitch):
    roofed = [side for side in sections(pitch) if is_roofed(side, bowl_for(pitch))]
    assert roofed
    assert not any(side.outwards.sum(axis=0).tolist() == [0, -2, 0] for side in roofed)


def test_each_side_has_its_own_end_and_its_own_bench(pitch):
    seating, stands = Seating(HEADER, pitch, bowl_for(pitch)), sections(pitch)
    home_end, *_, away_end = (
        side for side in stands if not side.outwards[:, 0].any() and side.roots[0, 1] > 0
    )
    for side, team, sign in ((home_end, HOME, -1), (away_end, AWAY, 1)):
        assert np.mean(seating.in_stands(side)["team"] == team) > 0.5
        assert all(sign * fan.place[0] > 0 for fan in seating.staff(team, 0))
