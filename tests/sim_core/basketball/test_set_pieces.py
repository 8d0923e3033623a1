"""Plays for throw-ins and for the break, and getting the ball up the court without them."""

import pytest

from sim_core.basketball.attacking.attack import SetPiece
from sim_core.basketball.attacking.plays import call_break
from sim_core.basketball.officials.whistle import award_throw_in
from sim_core.recording.events import Kind, PlayEnd
from tests.sim_core.basketball.drawings import pick_and_roll, with_set_pieces
from tests.sim_core.basketball.games import drawn, of_kind, place, play_until, scenario, team

HALF_COURT = {who: (8.0 + 1.5 * (who // 5), 2.5 * (who % 5) - 5) for who in range(10)}
REBOUND = {who: (-12.0 + 1.5 * (who // 5), 2.0 * (who % 5) - 4) for who in range(10)}


def coached():
    return drawn(**with_set_pieces(pick_and_roll(discipline=1)))


def throw_in_at(x, y, home, **more):
    match = scenario(HALF_COURT, home=home, **more)
    award_throw_in(match.model, match.state, 0, x, y)
    return match


def last_map(match):
    return match.recording.header.home.maps[match.recording.calls[-1].map]


@pytest.mark.parametrize("side", [1, -1])
@pytest.mark.parametrize(("x", "y", "name", "receiver"), [(15, 3, "Box", 3), (6, 8, "Side", 0)])
def test_a_throw_in_play_is_chosen_by_where_the_ball_is(x, y, name, receiver, side):
    match = throw_in_at(x, side * y, coached())
    match.model.unopposed = True
    for who in range(5, 10):
        place(match, who, -12.0, who - 7.0)
    start = play_until(match, Kind.PLAY_START)
    throw = play_until(match, Kind.PASS)
    assert last_map(match) == name
    assert (throw.player, throw.to_player) == (2, receiver)
    assert throw.time - start.time < 2
    assert match.state.bodies[receiver].y * side > 0


@pytest.mark.parametrize("y", [-7, 0, 3])
def test_a_called_baseline_play_starts_at_the_next_throw_in_from_that_end_line(y):
    match = throw_in_at(15, y, team("motion"))
    book, order = match.model.coaching[0].playbook, match.state.teams[0].order
    order.map, order.restart = match.recording.header.home.maps.index("Box"), SetPiece.THROW_IN
    order.steps[0], order.step_count = book.maps[order.map].first_transition, 1
    assert play_until(match, Kind.PLAY_START).value == 1 and last_map(match) == "Box"


def test_no_play_is_run_from_where_none_was_drawn():
    match = throw_in_at(-8, 8, coached())
    play_until(match, Kind.THROW_IN)
    assert len(match.recording.calls) == 0


def test_when_the_drawn_pass_is_shut_the_ball_goes_to_an_outlet():
    match = throw_in_at(15, 3, coached())
    start, bodies = play_until(match, Kind.PLAY_START), match.state.bodies
    while len(of_kind(match.recording, Kind.PLAY_END)) == 0:
        for who, share in ((5, 0.3), (6, 0.5), (7, 0.7)):  # a wall between thrower and receiver
            x = bodies[2].x + share * (bodies[3].x - bodies[2].x)
            place(match, who, x, bodies[2].y + share * (bodies[3].goal_y - bodies[2].y))
            match.state.ratings[who].height = 4.0
        match.play_to_tick(match.state.tick + 1)
    assert of_kind(match.recording, Kind.PLAY_END)[0].detail == PlayEnd.FAILED
    assert play_until(match, Kind.THROW_IN).time - start.time < 4


def test_the_break_is_called_only_with_a_chance_to_run():
    got_back = REBOUND | {who: (0.0, who - 7.0) for who in range(5, 10)}
    for places, runs in ((REBOUND, True), (got_back, False)):
        match = scenario(places, holder=4, home=coached())
        assert call_break(match.model, match.state) == runs


def test_a_break_starts_at_once_with_whoever_has_the_ball():
    match = scenario(REBOUND, holder=4, home=coached())
    assert play_until(match, Kind.PLAY_START).time < 0.3
    assert last_map(match) == "Run"
    assert match.recording.calls[-1].body_of[0] == 4


def test_without_a_break_play_they_fill_the_lanes():
    match = scenario(REBOUND, home=drawn(**pick_and_roll(discipline=1)))
    match.extend_to(4.5)
    across = sorted(body.y for body in match.state.bodies[:5])
    assert across[0] < -5 < 5 < across[-1]


def test_a_slow_team_still_gets_over_halfway_in_time():
    match = scenario(REBOUND, home=drawn(**pick_and_roll(discipline=1)), tempo=0.2)
    for who in range(5, 10):
        place(match, who, 10.0, who - 7.0)
    match.extend_to(7.9)
    assert match.state.possession.in_frontcourt
