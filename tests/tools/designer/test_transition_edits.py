import random
from contextlib import suppress

import pytest

from sim_core.errors import InputError
from sim_core.planning.limits import MAX_PATH_LEGS
from strategies.advice import advise
from tests.tools.designer.coach import bundled
from tests.tools.designer.edits_transition import EDITS
from tests.tools.designer.sketches import FIVE_OUT, corner, picture, sketch
from tools.designer.model import passes, paths
from tools.designer.model.cautions import findings_of
from tools.designer.model.flight import ball_at, running_time
from tools.designer.model.playable import playable
from tools.designer.model.scene import scene_of

WITHOUT_5 = {role: at for role, at in FIVE_OUT.items() if role != 5}


def legs(document, role):
    return document.get("transitions", 0, "paths", role)


def throws(document):
    return [
        (it.time, it.passer, it.receiver) for _, it in document.transitions[0].passes_in_order()
    ]


def throw(document, passer, receiver, start=0j, end=0j):
    scene = scene_of(document, 0)
    return passes.add_pass(document, 0, scene.nearest(passer, start), scene.nearest(receiver, end))


def test_a_straight_run_is_only_a_place_in_the_last_map():
    document = sketch()
    paths.move_waypoint(document, 0, 5, 1, 12 + 1j)
    assert document.maps["B"].roles[5].at == (12, 1)
    assert document.get("transitions", 0) == sketch().get("transitions", 0)
    paths.clear_run(document, 0, 5)
    assert not document.is_changed


def test_a_point_that_is_added_and_deleted_leaves_the_wait_at_the_start():
    document = sketch()
    paths.move_waypoint(document, 0, 5, 1, 12 + 1j)
    paths.time_leg(document, 0, 5, 1, wait=1.5, speed=4)
    paths.add_waypoint(document, 0, 5, 1, 6 + 1j)
    assert legs(document, 5) == [{"wait": "1.5", "to": ["6", "1"], "speed": "4"}, {"speed": "4"}]
    paths.delete_waypoint(document, 0, 5, 1)
    assert legs(document, 5) == [{"wait": "1.5", "speed": "4"}]


def test_a_run_is_made_longer_and_shorter_at_its_end():
    document = sketch()
    paths.move_waypoint(document, 0, 5, 1, 6 + 1j)
    paths.name_screen(document, 0, 5, 1, 1)
    before = document.data
    paths.add_waypoint(document, 0, 5, 2, 12 + 1j)
    assert legs(document, 5) == [{"to": ["6", "1"], "hold": "1.2", "screen": "1"}, {}]
    assert document.maps["B"].roles[5].at == (12, 1)
    paths.delete_waypoint(document, 0, 5, 2)
    assert document.data == before
    paths.time_leg(document, 0, 5, 1, hold=0)
    assert legs(document, 5) is None


def test_a_run_has_only_so_many_points():
    document = sketch()
    for count in range(1, MAX_PATH_LEGS):
        paths.add_waypoint(document, 0, 5, 1, count / 4)
    with pytest.raises(InputError, match="32 points"):
        paths.add_waypoint(document, 0, 5, 1, 0j)


def test_free_roles_stay_free():
    document = sketch(B=picture(WITHOUT_5))
    paths.move_waypoint(document, 0, 5, 1, 99 + 1j)
    assert legs(document, 5) == [{"to": ["14.32", "1"]}] and 5 not in document.maps["B"].roles
    document = sketch(A=picture(WITHOUT_5))
    paths.move_waypoint(document, 0, 5, 1, 12 + 1j)
    throw(document, 1, 5)
    assert 5 not in document.maps["A"].roles and scene_of(document, 0).flight(0).end == 12 + 1j


def test_a_shared_map_is_told_of():
    document = sketch("AB", "BC")
    assert "'B to C'" in paths.side_effect(document, 0, 5, 1)
    assert paths.side_effect(document, 0, 5, 0) is None


def test_a_cutter_can_be_made_to_wait_for_his_screen():
    document = sketch()
    paths.move_waypoint(document, 0, 1, 1, 5 + 5j)
    paths.move_waypoint(document, 0, 5, 1, 6 + 2j)
    paths.name_screen(document, 0, 5, 1, 1)
    paths.wait_for_screen(document, 0, 5, 1)
    assert legs(document, 1) == [{"wait": "0.7"}]  # set at 1 s, and reached at 1.4
    paths.name_screen(document, 0, 5, 1, None)
    assert scene_of(document, 0).screened(5, 1) == 1


def test_a_pass_leaves_when_the_passer_gets_to_its_start():
    document = sketch()
    paths.move_waypoint(document, 0, 1, 1, 11 + 0j)
    throw(document, 1, 4, start=9.5 + 1j)
    assert throws(document) == [(1.5, 1, 4)] and document.maps["B"].ball == 4


def test_a_passer_who_stands_waits_for_the_runner_who_then_shoots_first_time():
    document = corner()
    paths.move_waypoint(document, 0, 9, 1, 49 + 0j)
    throw(document, 11, 9, end=49 + 0j)
    passes.add_shot(document, 0)
    diagram = scene_of(document, 0).diagram
    assert diagram.passes[0].arrival == pytest.approx(3, abs=0.02)
    assert diagram.shot.release == pytest.approx(3, abs=0.02)
    assert findings_of(document, 0) == []


def test_the_ball_flies_along_its_pass_and_then_to_the_hoop():
    document = sketch()
    throw(document, 1, 2)
    passes.add_shot(document, 0)
    diagram = scene_of(document, 0).diagram
    flight = diagram.passes[0]
    times = 0, (flight.release + flight.arrival) / 2, flight.arrival, running_time(diagram)
    places, held = zip(*(ball_at(diagram, time) for time in times), strict=True)
    assert places == pytest.approx((5, 6 - 2.5j, 7 - 5j, document.sport.target_x))
    assert held == (True, False, True, False)


def test_passes_stay_a_chain_that_ends_before_the_shot():
    document = sketch()
    throw(document, 1, 2)
    passes.add_shot(document, 0)
    with pytest.raises(InputError, match="Role 3 does not have the ball"):
        throw(document, 3, 4)
    throw(document, 2, 3)
    passes.retime_pass(document, 0, 0, 9)
    first, second = throws(document)
    assert first[0] < second[0] < document.transitions[0].shot
    passes.delete_pass(document, 0, 0)
    assert throws(document) == [(second[0], 1, 3)] and document.faults_of(0) == []
    passes.delete_pass(document, 0, 0)
    passes.delete_shot(document, 0)
    assert not document.is_changed


def test_the_ball_follows_into_later_steps_unless_another_transition_disagrees():
    document = sketch("AB", "BC")
    assert throw(document, 1, 2) == (0, None)
    assert [drawn.ball for drawn in document.maps.values()] == [1, 2, 2]
    document = sketch("AB", "CB")
    assert "'C to B' needs it so" in throw(document, 1, 2)[1]
    assert document.maps["B"].ball == 1 and not findings_of(document, 0)[0].warning


def test_the_warnings_are_those_of_the_check():
    document = sketch("AB", "BC")
    paths.move_waypoint(document, 0, 1, 1, -3 + 0j)
    passes.add_shot(document, 0)
    ours = [it for it in advise(playable(document)) if it.place[:2] == ("transitions", 0)]
    assert len(ours) == 2 and findings_of(document, 0) == ours


@pytest.mark.parametrize("start", [sketch, corner, lambda: bundled("horns")])
def test_no_edit_breaks_a_rule_but_over_who_has_the_ball_in_a_shared_map(start):
    document, rng = start(), random.Random(1)
    for _ in range(120):
        with suppress(InputError):
            rng.choice(EDITS)(document, rng)
    assert document.is_changed and all(document.transitions) and all(document.maps.values())
    faults = [it for at in range(len(document.transitions)) for it in document.faults_of(at)]
    is_shared = len(document.transitions) > 1
    assert all(is_shared and "on the ball, but" in fault.message for fault in faults), faults
