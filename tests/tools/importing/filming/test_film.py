from dataclasses import replace

import numpy as np
import pytest

from sim_core.errors import InputError
from sim_core.kits import clashes
from sim_core.recording.events import Delivery, Kind
from sim_core.recording.frames import AWAY, HOME, Hand, Move, Stance
from tests.tools.importing.filming.takes import KEEPER, SEVEN, body_at, filmed, struck, tracked
from tools.detection.findings import Happening
from tools.importing.recorded import tracking_of
from tools.importing.tracking import Player, Team


def _kinds(recording):
    return [Kind(kind) for kind in recording.events["kind"]]


@pytest.mark.parametrize(
    ("kind", "ball", "move"),
    [
        (Kind.PASS, {}, Move.SIDE_FOOT),
        (Kind.PASS, {"speed": 28}, Move.DRIVE),
        (Kind.PASS, {"rise": 3}, Move.LOFT),
        (Kind.PASS, {"height": 2}, Move.HEADER),
        (Kind.SHOT, {"rise": 2}, Move.DRIVE),
        (Kind.CATCH, {}, Move.TRAP),
        (Kind.CATCH, {"height": 1.3}, Move.CHEST),
        (Kind.DRIBBLE, {"speed": 3}, Move.TOUCH),
        (Kind.TACKLE, {}, Move.TACKLE),
    ],
)
def test_a_touch_is_announced_as_the_move_that_suits_the_ball(kind, ball, move):
    recording = filmed(struck(**ball), Happening(3.0, kind, HOME, SEVEN))
    winding_up = body_at(recording, 2.8)
    assert (winding_up.move, winding_up.contact_time) == (move, pytest.approx(3.0))
    assert winding_up.contact_z == pytest.approx(ball.get("height", 0.11), abs=0.01)
    assert body_at(recording, 2.0).move == body_at(recording, 4.0).move == Move.NONE


def test_a_passer_is_turned_to_his_pass_and_nobody_is_moved():
    tracking = struck()
    thrown = Happening(1.0, Kind.PASS, HOME, SEVEN, value=Delivery.THROW_IN)
    recording = filmed(tracking, thrown, Happening(3.0, Kind.PASS, HOME, SEVEN))
    assert abs(body_at(recording, 3.0).facing) < np.radians(30)
    assert body_at(recording, 5.0).facing == pytest.approx(np.pi / 2, abs=0.01)
    again = tracking_of(recording)
    assert again.places == pytest.approx(tracking.places, abs=0.002)
    assert again.ball == pytest.approx(tracking.ball, abs=0.002)


def test_events_keep_their_causes_and_goals_add_to_the_opening_score():
    shot = Happening(3.0, Kind.SHOT, HOME, SEVEN)
    goal = Happening(4.0, Kind.SCORE, HOME, SEVEN, value=1, cause=shot)
    recording = filmed(replace(struck(), opening_score=(2, 1)), shot, goal)
    events, match = recording.events, recording.frames().match
    cause = events[events[events["kind"] == Kind.SCORE]["cause"][0]]
    assert (cause.kind, cause.detail, cause.vx) == (Kind.SHOT, Move.DRIVE, pytest.approx(12))
    assert match[["home_score", "away_score"]][[99, 100]].tolist() == [(2, 1), (3, 1)]


def test_only_a_period_that_is_seen_to_start_or_end_does():
    def clocked(period, start):
        tracking = struck()
        clock, periods = start + tracking.time, period * tracking.period
        return _kinds(filmed(replace(tracking, game_clock=clock, period=periods)))

    assert clocked(1, 0.0) == [Kind.PERIOD_START]
    assert clocked(2, 3000.0) == []
    assert clocked(2, 5399.0) == [Kind.PERIOD_END, Kind.GAME_END]


def test_a_goalkeeper_holds_an_opponents_ball_and_does_not_dribble_it():
    tracking = tracked([(1, 30, 0, 0.11), (2, 49.6, 0, 1.0)])
    touches = [(1.0, Kind.PASS, HOME, SEVEN), (2.0, Kind.CATCH, AWAY, KEEPER)]
    jitter = Happening(3.0, Kind.DRIBBLE, AWAY, KEEPER)
    recording = filmed(tracking, *(Happening(*touch) for touch in touches), jitter)
    assert body_at(recording, 2.0, KEEPER).move == Move.CATCH
    assert body_at(recording, 4.0, KEEPER).stance == Stance.HOLD
    assert Kind.DRIBBLE not in _kinds(recording)


def test_a_basketball_is_dribbled_with_the_hand_on_its_side():
    bouncing = [(step * 0.32, -0.4, 0.2, 0.12 if step % 2 else 1.0) for step in range(7)]
    tracking = tracked(bouncing, 3.0, places=((0, 0), (0, 1.5), (9, 0)), sport="basketball")
    recording = filmed(tracking, holder=SEVEN)
    assert _kinds(recording)[1:] == [Kind.DRIBBLE, Kind.BOUNCE, Kind.COLLECT] * 3
    grips = recording.frames().match["grip"]
    assert grips[[8, 16, -1]].tolist() == [Hand.NONE, Hand.LEFT, Hand.BOTH]
    guard = body_at(recording, 1.0, 1)
    assert (guard.stance, guard.marking) == (Stance.MARK, SEVEN)


def test_a_lost_ball_is_marked_and_put_among_the_players():
    tracking = tracked([(0, -40, -30, 0.11)])
    tracking.ball[10:] = np.nan
    match = filmed(tracking).frames().match
    assert match["ball_unseen"][[9, 10]].tolist() == [0, 1]
    assert match["ball_x"][[10, -1]] == pytest.approx([-40, (-1.3 + 20 + 50) / 3], abs=0.1)


def test_teams_are_told_apart_whatever_the_source_says():
    teams = {"home": Team("1. FC Köln", shirt="#ff0000"), "away": Team(shirt="#f00808")}
    header = filmed(replace(struck(), **teams)).header
    assert not clashes(header.home.shirt, header.away.shirt)
    assert (header.home.short_name, header.away.name) == ("KÖL", "Away")
    assert (header.cast[SEVEN].name, header.cast[SEVEN].height) == ("No. 7", 1.8)


def test_too_large_a_cast_is_refused():
    with pytest.raises(InputError, match="65 people"):
        filmed(replace(struck(), cast=[Player(HOME, number) for number in range(65)]))
