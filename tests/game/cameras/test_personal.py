"""The cameras on one player, the one behind the basket, and free flight."""

import numpy as np
import pytest

from game.cameras.crew import Crew
from game.cameras.framing import in_picture
from game.cameras.picking import player_at
from sim_core.errors import InputError
from sim_core.recording.events import Kind
from sim_core.recording.moment import moment_at
from tests.game.matches import fast_break, frames, recorded

MATCH = fast_break(events=[{"kind": Kind.CATCH, "time": 10.0, "player": 7}])
WIDE, SIZE = 16 / 9, (1280, 720)


def view(name, time, match=MATCH):
    return Crew(match.header, name).on_air.view(match, time, WIDE)


def place(body, time, height=0.0):
    frame = moment_at(MATCH, time).bodies[body]
    return np.array([frame["x"], frame["y"], height])


@pytest.mark.parametrize("time", [1, 6, 12])
def test_follow_keeps_its_player_whole_in_the_picture(time):
    ends = np.array([place(1, time), place(1, time, 2.0)])
    assert np.abs(in_picture(view("follow:home2", time), ends, WIDE)).max() < 0.8


def test_with_nobody_chosen_it_is_on_the_man_who_last_had_the_ball():
    assert view("follow", 12).target[:2] == pytest.approx(place(7, 12)[:2])


def test_a_chosen_player_who_leaves_gives_way_to_the_man_on_the_ball():
    match, bodies = frames(14)
    bodies["present"][250:, 1] = 0
    short_handed = recorded(match, bodies, [{"kind": Kind.CATCH, "time": 10.0, "player": 7}])
    assert view("follow:home2", 12, short_handed).target[:2] == pytest.approx(place(7, 12)[:2])


def test_first_person_looks_from_his_eyes_along_his_gaze():
    match, bodies = frames(3)
    bodies["gaze"] = np.pi / 2
    seen = view("first-person:home2", 1, recorded(match, bodies))
    assert seen.eye == pytest.approx(place(1, 1, 1.8))
    assert (seen.target - seen.eye)[:2] == pytest.approx((0, 1), abs=0.01)


@pytest.mark.parametrize(("name", "mend"), [("follow:9", "home9"), ("follow:away1", "6, 7, 8")])
def test_a_player_who_is_not_there_is_refused_with_the_mend(name, mend):
    with pytest.raises(InputError, match=mend):
        Crew(MATCH.header, name)


def test_the_camera_behind_changes_ends_with_the_play():
    assert view("behind", 1).eye[0] < -14 < 14 < view("behind", 12).eye[0]


def test_free_flight_starts_from_the_picture_that_it_replaces_and_flies_where_it_looks():
    crew, before = Crew(MATCH.header, "orbit"), view("orbit", 1)
    crew.cut_to("free", before)
    assert crew.on_air.view(MATCH, 1, WIDE).eye == pytest.approx(before.eye)
    crew.on_air.travel(0, 0, 0.5)
    flown = crew.on_air.view(MATCH, 1, WIDE).eye - before.eye
    assert np.cross(flown, before.target - before.eye) == pytest.approx(0, abs=1e-6)
    assert flown @ (before.target - before.eye) > 0


def test_a_click_finds_each_player_and_never_a_referee_or_the_bare_floor():
    seen, bodies = view("tactical", 12), moment_at(MATCH, 12).bodies

    def clicked(point):
        x, y = in_picture(seen, point[None], WIDE)[0]
        return player_at(((1 + x) * 640, (1 - y) * 360), SIZE, seen, MATCH.header, bodies)

    assert [clicked(place(body, 12, 1.0)) for body in range(11)] == [*range(10), None]
    assert clicked(np.array([-10.0, 0, 0])) is None
