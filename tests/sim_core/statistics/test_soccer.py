from dataclasses import asdict

import pytest

from sim_core.recording.events import Card, Delivery, Kind
from sim_core.recording.frames import AWAY, HOME, NOBODY
from sim_core.statistics import box_score
from sim_core.statistics.incidents import bookings, goals
from sim_core.statistics.soccer import possession, shoot_out_kicks
from tests.game.soccer_matches import attack, cup_tie, event

TIE = cup_tie()


def counted(line):
    return {name: count for name, count in asdict(line).items() if count}


def test_each_figure_goes_to_the_right_team_and_a_shoot_out_adds_nothing():
    box = box_score(TIE)
    assert counted(box.home) == {
        "goals": 1, "shots": 2, "shots_on_target": 2, "passes": 2, "passes_completed": 2,
        "fouls": 1, "corners": 1, "goal_kicks": 1, "yellow_cards": 1, "red_cards": 1,
    }  # fmt: skip
    assert counted(box.away) == {"goals": 1, "shots": 1, "passes": 1, "offsides": 1, "penalties": 1}
    assert [shoot_out_kicks(TIE.events, team) for team in (HOME, AWAY)] == [[False], [True]]


def test_a_pass_in_the_air_is_not_yet_complete():
    assert counted(box_score(TIE, until=10.5).home) == {"passes": 2, "passes_completed": 1}


def test_possession_leaves_out_dead_time():
    assert possession(TIE.events) == pytest.approx((14 / 21, 7 / 21))
    assert possession(TIE.events[:0]) == (0.5, 0.5)


def test_goals_and_cards_have_their_players_and_minutes():
    assert goals(TIE) == [("2'", HOME, 8, 6, ""), ("45+2'", AWAY, 3, NOBODY, "og")]
    assert bookings(TIE) == [("47'", HOME, 3, Card.SECOND_YELLOW)]


def test_the_first_minute_begins_with_the_kick_off():
    events = [event(0, Kind.PERIOD_START), event(4, Kind.PASS, 9, value=Delivery.KICK_OFF)]
    events += [event(time, Kind.SCORE, 9) for time in (63, 65)]
    assert [goal.minute for goal in goals(attack(1, events))] == ["1'", "2'"]


@pytest.mark.parametrize(
    ("period", "played", "minute"),
    [(1, 0, "1'"), (1, 2699, "45'"), (2, 2700, "90+1'"), (3, 30, "91'"), (4, 965, "120+2'")],
)
def test_a_minute_is_counted_from_the_start_of_its_period(period, played, minute):
    events = [
        event(500, Kind.PERIOD_START, period=period),
        event(500 + played, Kind.SCORE, 1, period),
    ]
    assert goals(attack(1, events))[0].minute == minute
