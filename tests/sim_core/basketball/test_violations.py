"""The counts, travelling, held balls, goaltending and the shot clock's resets."""

import numpy as np
import pytest

from sim_core.anatomy import reach_at
from sim_core.basketball.court import BALL_RADIUS, RIM_HEIGHT
from sim_core.basketball.officials.goaltending import swat
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.officials.violations import call_violation
from sim_core.basketball.officials.whistle import award_throw_in
from sim_core.basketball.possession import let_go
from sim_core.basketball.skills.shooting import order_shot
from sim_core.basketball.state import Flight
from sim_core.physics.ball import launch
from sim_core.recording.events import AWARDED, Kind, Rebound, Turnover, Violation
from sim_core.recording.frames import AWAY, HOME, NOBODY, Move
from sim_core.running import go
from tests.sim_core.basketball.drills import both_leagues, calls, drill, only, scene
from tests.sim_core.basketball.games import PERFECT, of_kind, play_until


@both_leagues
def test_eight_seconds_to_cross_halfway(rules):
    match = scene({0: (-5, 0)}, rules)
    events = drill(match, 9, Kind.TURNOVER, frozen=True)
    assert calls(events, Kind.TURNOVER) == [(Turnover.EIGHT_SECONDS, NOBODY)]
    assert match.state.time == pytest.approx(8, abs=0.15)
    assert match.state.possession.team == AWAY
    assert match.state.clocks.shot == {"nba": 24, "fiba": 14}[rules]  # in their frontcourt


def test_five_seconds_to_throw_in():
    match = scene({0: (3, 8)})
    award_throw_in(match.model, match.state, HOME, 3, 8)
    match.state.restart.ready_since = 0.0
    events = drill(match, 6, Kind.TURNOVER, frozen=True)
    assert calls(events, Kind.TURNOVER) == [(Turnover.FIVE_SECONDS, NOBODY)]
    assert match.state.time == pytest.approx(5, abs=0.15)
    assert (match.state.possession.team, match.state.phase) == (AWAY, Phase.THROW_IN)


@pytest.mark.parametrize(
    ("ball_x", "y", "called"), [(5, 1, True), (5, 3, False), (-3, 1, False)], ids=str
)
def test_three_seconds_in_the_lane_with_the_ball_in_the_frontcourt(ball_x, y, called):
    events = drill(scene({0: (ball_x, 0), 4: (11, y)}), 4, frozen=True)
    assert calls(events, Kind.TURNOVER) == [(Turnover.THREE_SECONDS, 4)] * called
    assert all(event.time > 3 for event in only(events, Kind.TURNOVER))


@pytest.mark.parametrize(
    ("rules", "man_y", "called"), [("nba", 6, True), ("nba", 3, False), ("fiba", 6, False)]
)
def test_defensive_three_seconds_unless_he_is_guarding_someone(rules, man_y, called):
    events = drill(scene({0: (5, 0), 4: (11, man_y), 9: (11, 2)}, rules), 4, frozen=True)
    assert calls(events, Kind.VIOLATION) == [(Violation.DEFENSIVE_THREE_SECONDS, 9)] * called


@pytest.mark.parametrize("spread", [1e-4, 0.8])
def test_it_costs_a_free_throw_that_nobody_rebounds_and_the_ball_goes_back(spread):
    match = scene({0: (5, 0), 9: (11, 2)}, spread_free_throw=spread)
    match.state.clocks.shot = 9.0
    drill(match, 4, Kind.VIOLATION, frozen=True)
    throw = play_until(match, Kind.THROW_IN, 60)
    assert list(of_kind(match.recording, Kind.SHOT)["detail"]) == [Move.FREE_THROW]
    assert not len(of_kind(match.recording, Kind.REBOUND, Kind.FOUL))
    assert (throw.team, match.state.clocks.shot) == (HOME, 14)


@pytest.mark.parametrize("lapse", [0, 1000])
def test_running_without_a_dribble_is_travelling(lapse):
    match = scene({0: (2, 0)}, travelling=lapse)
    go(match.state.players[0].legs, 8, 0, 4)
    events = drill(match, 1.6, Kind.TURNOVER)
    assert calls(events, Kind.TURNOVER) == [(Turnover.TRAVELLING, 0)] * bool(lapse)
    assert bool(only(events, Kind.DRIBBLE)) != bool(lapse)
    assert match.state.bodies[0].x > 4.4


def tied_up(rules, x):
    match = scene({0: (x, 1), 6: (x + 0.75, 1)}, rules, held_ball=1e6)
    match.state.clocks.shot = 12.0
    return match


@pytest.mark.parametrize(("x", "circle"), [(10, 8.534), (2, 0)])
def test_a_held_ball_is_jumped_by_those_two_at_the_nearest_circle(x, circle):
    match = tied_up("nba", x)
    (held,) = only(drill(match, 0.2, Kind.HELD_BALL), Kind.HELD_BALL)
    match.model.tuning.held_ball = 0
    tip = play_until(match, Kind.TIP)
    assert (held.player, held.to_player) == (0, 6)
    assert tip.player in (0, 6) and np.hypot(tip.x - circle, tip.y) < 0.4
    assert play_until(match, Kind.CATCH, 6).team in (HOME, AWAY)


@pytest.mark.parametrize("arrow", [HOME, AWAY])
def test_under_fiba_a_held_ball_goes_by_the_arrow(arrow):
    match = tied_up("fiba", 6)
    state = match.state
    state.table.arrow = arrow
    events = drill(match, 0.2, Kind.HELD_BALL)
    assert (state.phase, state.possession.team) == (Phase.THROW_IN, arrow)
    assert state.table.arrow == 1 - arrow
    assert len(only(events, Kind.TURNOVER)) == (arrow == AWAY)
    assert state.clocks.shot == pytest.approx(12 if arrow == HOME else 24, abs=0.2)


@both_leagues
def test_a_falling_shot_that_is_swatted_counts(rules):
    hoop_x = {"nba": 12.725, "fiba": 12.425}[rules]
    match = scene({0: (hoop_x - 4.5, 0), 9: (hoop_x - 0.7, 0.3)}, rules, goaltending=1, **PERFECT)
    order_shot(match.state, 0, hoop_x - 4.5, 0, 0.0)
    events = drill(match, 3, Kind.VIOLATION)
    (touch,), body = only(events, Kind.DEFLECTION), match.state.bodies[9]
    reach = reach_at(match.state.ratings[9].height, touch.z - body.z, BALL_RADIUS)
    assert touch.z > RIM_HEIGHT and np.hypot(touch.x - body.x, touch.y - body.y) < reach
    assert calls(events, Kind.VIOLATION) == [(Violation.GOALTENDING, 9)]
    assert calls(drill(match, 2, Kind.SCORE), Kind.SCORE) == [(AWARDED, 0)]
    assert (match.state.teams[HOME].score, match.state.possession.team) == (2, AWAY)
    assert not match.state.clocks.game_runs


def missed(rules, x, y, z):
    """A shot by 0 has come off the ring, and is at (x, y, z), where x is from the hoop."""
    match = scene({0: (6, 0)}, rules)
    state = match.state
    state.ball.x, state.ball.y, state.ball.z = match.model.court.hoop_x + x, y, z
    launch(state.ball, 0.0, 0.0, 0.0, 0.0)
    let_go(state, Flight.SHOT)
    state.shot.pending, state.shot.struck, state.shot.points = True, True, 2
    state.possession.in_control, state.clocks.rim_touched = False, True
    return match


@pytest.mark.parametrize(
    ("rules", "who", "points", "turnovers"),
    [("nba", 9, 2, 0), ("nba", 4, 0, 1), ("fiba", 9, 0, 0), ("fiba", 4, 0, 0)],
)
def test_a_ball_over_the_ring_may_be_played_only_under_fiba(rules, who, points, turnovers):
    match = missed(rules, -0.2, 0.1, 3.3)
    swat(match.model, match.state, who)
    events = drill(match, 0.8)
    assert match.state.teams[HOME].score == points
    assert calls(events, Kind.TURNOVER) == [(Turnover.BASKET_INTERFERENCE, 4)] * turnovers


@pytest.mark.parametrize(
    ("last_touch", "team", "kind", "clock"),
    [(0, AWAY, Rebound.DEFENSIVE, 24), (9, HOME, Rebound.OFFENSIVE, 14)],
)
def test_a_miss_that_goes_out_is_a_team_rebound(last_touch, team, kind, clock):
    match = missed("nba", 2.0, 4.0, 0.3)
    match.state.possession.last_touch = last_touch
    events = drill(match, 1, Kind.OUT_OF_BOUNDS)
    assert [(e.team, e.player, e.detail) for e in only(events, Kind.REBOUND)] == [
        (team, NOBODY, kind)
    ]
    assert match.state.clocks.shot == clock
    assert not only(events, Kind.TURNOVER)


@both_leagues
def test_only_fiba_throws_in_from_the_end_line_after_a_violation(rules):
    match = scene({0: (12.5, 1)}, rules)
    call_violation(match.model, match.state, Turnover.TRAVELLING, 0)
    restart, court = match.state.restart, match.model.court
    assert (restart.x > court.half_length) == (rules == "fiba")
    assert (restart.y > court.half_width) == (rules == "nba")
