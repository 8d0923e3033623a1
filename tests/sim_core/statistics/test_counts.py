"""The panels' counts, on matches made by hand."""

import numpy as np
import pytest

from sim_core.recording.events import Kind, Miss
from sim_core.recording.frames import AWAY, FRAME_RATE, HOME
from sim_core.statistics.attacks import Flank, attacks_of
from sim_core.statistics.dribbles import dribbles_of
from sim_core.statistics.footballers import footballer_lines
from sim_core.statistics.formation import formations_of
from sim_core.statistics.heat import ball_heat, player_heat
from sim_core.statistics.passes import passes_of
from sim_core.statistics.possession import possession_of
from sim_core.statistics.runs import course_of
from sim_core.statistics.shapes import lines_of
from sim_core.statistics.shots import Outcome, Zone, shots_of
from sim_core.statistics.whereabouts import EVERY, distance_run, whereabouts_of
from tests.game.matches import fast_break, recorded
from tests.game.soccer_matches import attack, cup_tie, event, frames, header

FOUR_FOUR_TWO = [
    (-48, 0),
    *((x, y) for x in (-30, -18) for y in (-20, -7, 7, 20)),
    (-5, -5),
    (-5, 5),
]


def test_a_shot_is_in_the_air_until_its_verdict_and_one_that_is_fouled_is_struck_off():
    events = [
        {"time": 1, "kind": Kind.SHOT, "team": AWAY, "player": 5, "value": 3, "x": -5.0, "y": 1.0},
        {"time": 2, "kind": Kind.SCORE, "team": AWAY, "player": 5, "value": 3, "cause": 0},
        {"time": 3, "kind": Kind.SHOT, "team": HOME, "player": 0, "value": 2, "x": 12.0},
        {"time": 4, "kind": Kind.MISS, "team": HOME, "detail": Miss.FOULED, "cause": 2},
        {"time": 5, "kind": Kind.SHOT, "team": HOME, "player": 0, "value": 1},
    ]
    game = fast_break(6, events)
    three, lay_up = shots_of(game, 3.5)
    assert (three.x, three.y, three.zone, three.outcome) == (5, -1, Zone.THREE, Outcome.SCORED)
    assert (lay_up.zone, lay_up.outcome) == (Zone.AREA, Outcome.IN_THE_AIR)
    assert shots_of(game) == [three]


def test_a_pass_is_settled_by_what_comes_next():
    events = [
        event(1, Kind.PASS, 6),
        event(2, Kind.CATCH, 8, cause=0, x=30.0),
        event(3, Kind.PASS, 8),
        event(4, Kind.CATCH, 20),
    ]
    match = attack(5, events)
    assert passes_of(match, 3.5).of_team(HOME) == (1, 0, 1, 1)
    assert passes_of(match).of_team(HOME).accuracy == 0.5
    assert passes_of(match).of_team(AWAY).accuracy is None


def test_a_move_is_one_attack_from_its_first_touch_in_the_final_third():
    events = [
        event(1, Kind.PASS, 6, x=0.0),
        event(2, Kind.CATCH, 8, x=20.0, y=25.0),
        event(3, Kind.PASS, 8, x=10.0),
        event(4, Kind.SHOT, 9, x=40.0),
        event(5, Kind.CATCH, 16, x=50.0),
        event(6, Kind.CATCH, 20, x=-20.0, y=25.0),
    ]
    match = attack(7, events)
    assert attacks_of(match) == [(2, HOME, Flank.LEFT, True), (6, AWAY, Flank.RIGHT, False)]
    assert attacks_of(match, 3.5) == [(2, HOME, Flank.LEFT, False)]


@pytest.mark.parametrize(
    ("end", "metres", "counted"),
    [((Kind.PASS, 6), 8, [True]), ((Kind.TACKLE, 20), 8, [False]), ((Kind.PASS, 6), 4, [])],
)
def test_a_dribble_counts_when_it_is_over_if_it_went_somewhere(end, metres, counted):
    match = attack(
        4, [event(1, Kind.DRIBBLE, 6), event(2, Kind.DRIBBLE, 6), event(3, *end, x=metres)]
    )
    assert [dribble.kept for dribble in dribbles_of(match)] == counted
    assert dribbles_of(match, 2.9) == []


def test_leads_and_runs():
    baskets = [(HOME, 2), (AWAY, 2), (AWAY, 3), (AWAY, 1), (HOME, 3), (HOME, 2)]
    events = [
        {"time": time, "kind": Kind.SCORE, "team": team, "value": points}
        for time, (team, points) in enumerate(baskets)
    ]
    course = course_of(fast_break(6, events))
    assert [course.biggest_lead(team) for team in (HOME, AWAY)] == [2, 4]
    assert [course.best_run(team) for team in (HOME, AWAY)] == [5, 6]
    assert (course.lead_changes, course.ties) == (2, 1)


def test_a_stretch_of_possession_waits_until_it_has_had_some_play():
    touches = [event(0, Kind.PASS, 6), event(20, Kind.CATCH, 20), event(80, Kind.PASS, 20)]
    match = attack(1, touches)
    early, late = (possession_of(match, until) for until in (30, 90))
    assert (early.shares, early.home_shares[0]) == ((1, 0), None)
    assert (late.shares, late.home_shares[:2]) == ((0.25, 0.75), (0.25, None))


def test_heat_leaves_out_dead_time_and_turns_with_the_change_of_ends():
    match, bodies = frames(12)
    match["ball_x"], bodies["x"][:, 20] = 40.0, 40.0
    match["live"][:100], match["home_attacks"][150:] = 0, -1
    recording = recorded(match[:300], bodies[:300], cast=header())
    assert ball_heat(recording).thirds == pytest.approx((0.75, 0, 0.25))
    assert player_heat(recording, 20).thirds == pytest.approx((0.25, 0, 0.75))
    assert ball_heat(recording).smoothed().sum() == pytest.approx(8.0)


def test_whereabouts_are_those_of_the_frames():
    match, bodies = frames(22)
    bodies["x"][:, 5] = 2.0 * np.arange(len(match)) / FRAME_RATE
    recording = recorded(match, bodies, cast=header())
    sampled = recording.frames().bodies[::EVERY]
    places = whereabouts_of(recording).places(0, len(sampled))
    expected = np.where(sampled["present"], [sampled["x"], sampled["y"]], np.nan)
    np.testing.assert_allclose(np.moveaxis(places, 2, 0), expected, atol=1e-4)
    assert distance_run(recording, 5, 10.0) == pytest.approx(20.0, abs=0.01)


def test_a_formation_is_read_from_where_the_team_stands_without_the_ball():
    match, bodies = frames(20)
    bodies["x"][:, :11], bodies["y"][:, :11] = np.transpose(FOUR_FOUR_TWO)
    match["possession"] = AWAY
    recording = recorded(match, bodies, cast=header())
    assert [formation.name for formation in formations_of(recording, HOME)] == ["4-4-2"]
    assert formations_of(recording, HOME, 10.0) == formations_of(recording, AWAY) == []


@pytest.mark.parametrize("shape", [(4, 3, 3), (4, 2, 3, 1), (3, 5, 2), (1, 2, 1)])
def test_ragged_lines_are_still_lines(shape):
    luck = np.random.default_rng(1)
    places = [
        (10 * line + luck.uniform(-1, 1), y) for line, n in enumerate(shape) for y in range(n)
    ]
    assert tuple(map(len, lines_of(places))) == shape


def test_footballers_lines():
    lines = footballer_lines(cup_tie())
    assert (lines[8].goals, lines[8].shots, lines[6].assists, lines[16].saves) == (1, 2, 1, 1)
    assert (lines[3].own_goals, lines[3].yellow_cards, lines[3].red_cards) == (1, 1, 1)
    changed = footballer_lines(attack(18, [event(6, Kind.SUBSTITUTION, 12, to_player=8)]))
    assert [(line.minutes, line.replaced) for line in (changed[8], changed[12])] == [
        (0.1, True),
        (0.2, False),
    ]
