import pytest

from game.overlays.feed import Commentator
from game.overlays.incident import Incident
from game.overlays.sports import PACKAGES
from sim_core.recording.events import Delivery, Foul, Kind, Miss, Rebound, Turnover
from sim_core.recording.frames import AWAY, Move
from sim_core.recording.recording import Extent
from tests.game.matches import fast_break
from tests.game.soccer_matches import attack, cup_tie, event


@pytest.fixture(autouse=True)
def first_phrase(monkeypatch):
    monkeypatch.setattr(Incident, "one_of", lambda _, *phrases: phrases[0])


def commentator(recording):
    return Commentator(recording, PACKAGES[recording.header.sport].commentary)


def said(recording, time):
    feed = commentator(recording).feed_at(time)
    return [remark.text for remark in feed.remarks] if feed else []


def by_ada(kind, time=2, **fields):
    return {"time": time, "kind": kind, "player": 0, **fields}


def shot(move, x, y=0.0):
    return by_ada(Kind.SHOT, 1, detail=move, x=x, y=y)


@pytest.mark.parametrize(
    ("events", "expected"),
    [
        (
            [shot(Move.JUMP_SHOT, 13, 7), by_ada(Kind.SCORE, cause=0, value=3, to_player=1)],
            "Okafor hits a three from the corner, set up by Player 1. "
            "Harbour Herons go ahead, 3–0.",
        ),
        (
            [shot(Move.JUMP_SHOT, 8), by_ada(Kind.MISS, cause=0, value=2)],
            "Okafor misses a jumper from 16 feet.",
        ),
        (
            [shot(Move.JUMP_SHOT, -9), by_ada(Kind.MISS, cause=0, value=3)],
            "Okafor misses a three from 71 feet.",
        ),
        (
            [
                shot(Move.DUNK, 12),
                by_ada(Kind.BLOCK, player=6, cause=0),
                by_ada(Kind.MISS, cause=0, detail=Miss.BLOCKED),
            ],
            "Okafor is blocked by Player 6.",
        ),
        ([by_ada(Kind.REBOUND, detail=Rebound.OFFENSIVE)], "Offensive rebound, Okafor."),
        ([by_ada(Kind.FOUL, detail=Foul.CHARGE, to_player=6)], "Charge on Okafor."),
        (
            [by_ada(Kind.FOUL, to_player=6, value=2)],
            "Okafor fouls Player 6. Player 6 goes to the line.",
        ),
        (
            [{"time": 2, "kind": Kind.TURNOVER, "team": AWAY, "detail": Turnover.SHOT_CLOCK}],
            "Shot-clock violation: a turnover by Mesa Foxes.",
        ),
        ([{"time": 2, "kind": Kind.PERIOD_END, "period": 4}], "End of the 4th. Tied at 0–0."),
    ],
)
def test_basketball_is_told_once_and_not_before_it_happens(events, expected):
    recording = fast_break(3, events)
    assert (said(recording, 1.99), said(recording, 2)) == ([], [expected])


@pytest.mark.parametrize(
    ("ball", "expected"),
    [
        ({"x": 52.7, "y": 4.2, "z": 1}, "Player 8 shoots just wide from 25 metres."),
        ({"x": 52.7, "y": 1, "z": 5}, "Player 8 shoots over from 25 metres."),
        ({"x": 45}, "Player 8 shoots from 25 metres, but it comes to nothing."),
    ],
)
def test_a_miss_is_told_by_where_the_ball_went(ball, expected):
    events = [event(1, Kind.SHOT, 8, x=27.5), event(2, Kind.MISS, 8, cause=0, **ball)]
    assert said(attack(3, events), 2) == [expected]


def test_a_wing_is_named_as_the_attacker_sees_it():
    crosses = [event(1, Kind.PASS, body, value=Delivery.CROSS, y=30) for body in (6, 20)]
    assert said(attack(2, crosses), 2) == [
        "Player 20 crosses from the right.",
        "Player 6 crosses from the left.",
    ]


@pytest.mark.parametrize(
    ("time", "expected"),
    [
        (12, "Player 16 saves Player 8's header."),
        (2770, "Own goal! Player 3 turns it into his own net. Level at 1–1."),
        (2800, "Half-time. Level at 1–1."),
        (2905, "A second yellow! Player 3 is sent off."),
        (7500, "It goes to penalties."),
        (7545, "Mesa Town win 1–0 on penalties."),
    ],
)
def test_a_cup_tie_is_told_to_its_end(time, expected):
    assert expected in said(cup_tie(), time)[:2]


def test_what_a_live_match_takes_back_is_unsaid():
    recording = fast_break(3, [by_ada(Kind.REBOUND)])
    speaker = commentator(recording)
    assert speaker.feed_at(3).remarks[0].text == "Rebound, Okafor."
    recording.cut_back(Extent(recording.frame_count, 0, 0, 0))
    recording.event_log.add(fast_break(3, [by_ada(Kind.FOULED_OUT)]).events)
    assert speaker.feed_at(3).remarks[0].text == "Okafor has fouled out."
