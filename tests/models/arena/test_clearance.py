"""The building leaves room for the players and for the cameras."""

import numpy as np
import pytest

from animation.skeleton import REST_HEIGHT
from models.arena.bowl import lower_stand, sections, upper_stand
from models.arena.hoop import hoop_mesh, net, rim
from models.arena.seating import Seating
from models.arena.signs import board_cases, courtside_boards, ribbon, score_strips
from models.athlete.figure import figure, skinned
from models.athlete.looks import Hair, Outfit
from models.colours import livery_of
from models.venue.fans import Picture, pictured
from models.venue.spectators import one_by_one
from sim_core.basketball.court import APRON, NET_DEPTH, RIM_HEIGHT, RIM_RADIUS, nba_court
from tests.models.headers import header

COURT = nba_court()
LIVERY = livery_of(header().home)
ARMS_UP = 1.25 * REST_HEIGHT


def out_of_court(points):
    return np.max(np.abs(points[:, :2]) - (COURT.half_length, COURT.half_width), axis=1)


@pytest.fixture(scope="module")
def fans():
    seating = Seating(header(), COURT)
    stands = [fan for section in sections(COURT) for fan in one_by_one(seating.in_stands(section))]
    return seating.courtside(0) + seating.courtside(1) + stands


@pytest.fixture(scope="module")
def building(fans):
    stands = sections(COURT)
    meshes = [
        tier(each, LIVERY, stepped=True) for tier in (lower_stand, upper_stand) for each in stands
    ]
    meshes += [board_cases(COURT), courtside_boards(COURT), score_strips(COURT), ribbon(stands)]
    hands = [np.add(fan.place, (0, 0, ARMS_UP * fan.scale)) for fan in fans]
    return np.vstack([*(mesh.points for mesh in meshes), hands])


def test_the_apron_is_clear(building):
    assert out_of_court(building).min() >= APRON - 1e-6


def test_the_front_row_keeps_off_the_apron_whatever_it_feels():
    person = figure(Outfit.SHIRT_AND_TROUSERS, Hair.SHAVED, 0)
    poses = np.array([pictured(picture) for picture in Picture])
    reach = [
        max(skinned(person, pose).points[:, 1].max() for pose in kind)
        for kind in zip(*poses, strict=True)
    ]
    for fan in Seating(header(), COURT).courtside(0):
        assert out_of_court(np.array([fan.place]))[0] - fan.scale * reach[fan.kind] >= APRON


def test_the_air_is_clear_for_cameras(building):
    out = out_of_court(building)
    within = out <= 11
    assert np.all(building[within, 2] < 0.6 * out[within] + 1.5)


def test_nothing_of_the_stanchion_is_in_the_players_way():
    points = hoop_mesh(COURT, LIVERY).points
    assert points[points[:, 2] < 2.8, 0].min() > COURT.half_length + 1.2


def test_rim_and_net_are_where_the_ball_meets_them():
    points = rim(COURT).points - (COURT.hoop_x, 0, RIM_HEIGHT)
    front = points[points[:, 0] < 0]
    assert np.hypot(np.hypot(*front[:, :2].T) - RIM_RADIUS, front[:, 2]).max() < 0.011
    assert net().points[:, 2].min() == pytest.approx(-NET_DEPTH, abs=0.01)
