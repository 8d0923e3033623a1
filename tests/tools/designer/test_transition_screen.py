from itertools import count

import pytest

from game.widgets.events import DOWN, UP
from tests.tools.designer.sketches import corner, sketch
from tools.designer.studio import GRAPH, TRANSITION


def pixel(coach, place):
    """Of a place on the court, by where two players stand in the sketch."""
    one, four = (complex(*coach.ui.places[f"player {role}"].middle).conjugate() for role in (3, 4))
    at = one + (four - one) * (place - (7 + 5j)) / (6 - 12j)
    return at.real, -at.imag


def test_a_pick_and_roll_is_drawn_point_by_point(coach):
    coach.works_on(sketch(), TRANSITION, transition=0)
    coach.drag("player 1", pixel(coach, 5.5 + 4j))
    coach.drag("player 5", pixel(coach, 12 + 1j))
    coach.drag("point 5.0", "point 5.1", coach.ui.places["point 5.0"].middle)  # over its end
    assert coach.document.maps["B"].roles[5].at == pytest.approx((12, 1), abs=0.1)
    coach.drag("leg 5.1", pixel(coach, 6 + 1.5j))
    coach.click("Screen for: 1")
    coach.press("w")
    coach.press("a")
    coach.click("player 3")
    assert coach.sees("Start a pass from role 1")
    coach.drag("point 1.1", "point 5.2")
    coach.click("Kind", "Kind: Bounce")
    coach.press("s")
    step = coach.document.transitions[0]
    assert step.paths[5][0].screen == 1 and step.paths[1][0].wait > 0
    assert step.paths[5][0].to == pytest.approx((6, 1.5), abs=0.1)
    assert step.passes[0].kind.name == "BOUNCE" and step.shot > step.passes[0].time
    assert coach.sees("SHOT BY 5") and coach.document.faults_of(0) == []

    coach.drag("pass 1", "pass 1")
    coach.drag("pass 1 start", pixel(coach, 5.2 + 2j))
    assert coach.document.transitions[0].passes[0].time < step.passes[0].time - 0.5
    coach.drag("pass 1 head", "player 4")
    assert coach.document.maps["B"].ball == 4
    coach.press("delete")
    assert coach.document.maps["B"].ball == 1
    for _ in range(11):
        coach.press("control", "z")
    assert not coach.document.is_changed and not coach.document.can_undo
    coach.press("escape")
    assert coach.studio.tab == GRAPH


def test_a_run_is_recorded_at_half_speed_while_the_others_move(coach):
    coach.works_on(sketch(), TRANSITION, transition=0)
    coach.drag("player 2", pixel(coach, 12 - 2j))
    coach.press("r")
    coach.click("Recording speed: Half")
    now, waiting = 0.0, coach.ui.places["player 2"]
    coach.studio.clock = lambda: now
    coach.point_at("player 5")
    coach.send(DOWN, "mouse1")
    for now, place in ((1, 7.5 + 2j), (2, 6 + 2j), (4, 6 + 2j)):  # noqa: B007 (the clock reads it)
        coach.at = pixel(coach, place)
        coach.wait()
    assert coach.sees("waiting 1.0 s") and coach.ui.places["player 2"] != waiting
    now, coach.at = 6, pixel(coach, 11 + 2j)
    coach.wait()
    coach.send(UP, "mouse1")
    up, away = coach.document.transitions[0].paths[5]
    assert (up.speed, up.hold, away.speed) == pytest.approx((3, 1, 5), abs=0.11)
    assert coach.document.maps["B"].roles[5].at == pytest.approx((11, 2), abs=0.1)


def test_the_right_button_passes_escape_drops_a_drag_and_the_play_goes_on(coach):
    coach.works_on(corner(), TRANSITION, transition=0)
    coach.press("z")
    coach.point_at("player 9")
    coach.send(DOWN, "mouse1")
    coach.point_at("player 11")
    coach.wait()
    assert coach.document.is_changed
    coach.press("escape")
    coach.send(UP, "mouse1")
    assert not coach.document.is_changed and coach.sees("Nobody takes the corner")

    coach.send(DOWN, "mouse3")
    coach.point_at("player 4")
    coach.send(UP, "mouse3")
    coach.wait(1)
    assert coach.document.maps["B"].ball == 4 and not coach.sees("Nobody takes")
    x, y = coach.ui.places["board"].middle
    coach.drag("free 8", (x, y))
    coach.drag("player 8", (x - 60, y))
    coach.drag("run on", (x - 90, y + 30), (x - 90, y + 60))
    assert 8 in coach.document.maps["A"].roles and len(coach.document.transitions[0].paths[8]) == 2
    coach.studio.clock = count(step=0.5).__next__
    coach.press("p")
    coach.waits_for("Play")
    assert coach.sees(" of ") and not coach.sees("0.0 of")
    coach.press("n")
    assert coach.document.transitions[coach.studio.transition].origin == "B"


@pytest.mark.parametrize(
    ("place", "value", "said"),
    [
        (("transitions", 0, "risk"), "much", "CANNOT BE DRAWN"),
        (("maps", "B"), None, "'B' is missing"),
        (("maps", "A", "roles"), {}, "FREE"),
        (("transitions", 0, "paths"), {5: [{}, {"screen": 5}]}, "has no end"),
    ],
)
def test_a_broken_transition_says_what_is_wrong(coach, place, value, said):
    document = sketch()
    document.put(place, value)
    before = document.data
    coach.works_on(document, TRANSITION, transition=0)
    assert coach.sees(said) and document.data is before


def test_a_quick_ctrl_s_in_a_slow_frame_is_no_shot(coach):
    coach.works_on(sketch(), TRANSITION, transition=0)
    coach.send(DOWN, "control")
    for event, key in ((DOWN, "s"), (UP, "control"), (UP, "s")):
        coach.base.messenger.send(event, [key])
    coach.wait(3)
    assert coach.document.transitions[0].shot is None and coach.studio.dialog
