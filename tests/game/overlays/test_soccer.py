import pytest

from game.overlays.soccer.score_bug import clock_of, score_bug
from sim_core.recording.events import Card, Delivery, Kind, Restart
from sim_core.recording.frames import AWAY, Frame
from sim_core.recording.moment import moment_at
from sim_core.records import filled
from tests.game.matches import recorded
from tests.game.overlays.test_captions import caption
from tests.game.soccer_matches import attack, event, frames, header

BEFORE = [event(1, Kind.SHOT, 8, value=Delivery.PENALTY), event(1, Kind.OWN_GOAL, 3)]


@pytest.mark.parametrize(
    ("happening", "expected"),
    [
        (event(2, Kind.SCORE, 8, to_player=6), "GOAL | #9 Player 8 1' · assist #7 Player 6"),
        (event(2, Kind.SCORE, 8, cause=0), "GOAL | #9 Player 8 1' · penalty"),
        (event(2, Kind.SCORE, team=AWAY), "OWN GOAL | #4 Player 3 1'"),
        (event(2, Kind.SAVE, 16, cause=0), "SAVE | #1 Player 16"),
        (event(2, Kind.WOODWORK, z=2.5), "OFF THE BAR | "),
        (event(2, Kind.FOUL, 3, to_player=20), "FOUL | #4 Player 3 on #5 Player 20"),
        (event(2, Kind.ADVANTAGE, team=AWAY), "ADVANTAGE | Mesa Town"),
        (event(2, Kind.CARD, 20, detail=Card.RED), "RED CARD | #5 Player 20 1' · Mesa Town"),
        (event(2, Kind.OFFSIDE, 8), "OFFSIDE | #9 Player 8"),
        (event(2, Kind.RESTART, team=AWAY, detail=Restart.CORNER), "CORNER | Mesa Town"),
        (event(2, Kind.RESTART, team=AWAY, detail=Restart.PENALTY), "PENALTY | Mesa Town"),
        (event(2, Kind.RESTART, period=5, detail=Restart.PENALTY), None),
        (event(2, Kind.RESTART, detail=Restart.THROW_IN), None),
        (
            event(2, Kind.SUBSTITUTION, 12, to_player=8),
            "SUBSTITUTION | #13 Player 12 · on for #9 Player 8",
        ),
        (event(2, Kind.SHOOT_OUT_KICK, 8, 5), "MISSED | #9 Player 8"),
        (event(2, Kind.PERIOD_END), "HALF-TIME | HAR 0 – 0 MES"),
    ],
)
def test_a_caption_comes_with_its_event_and_goes_again(happening, expected):
    recording = attack(7, [*BEFORE, happening])
    assert [caption(recording, time) for time in (1.99, 2.5, 7)] == [None, expected, None]


def test_a_caption_that_has_gone_does_not_return_when_the_ball_goes_out():
    match, bodies = frames(9)
    match["live"][175:] = 0
    recording = recorded(match, bodies, [event(2, Kind.ADVANTAGE, team=AWAY)], header())
    assert caption(recording, 8) is None


@pytest.mark.parametrize(
    ("period", "seconds", "added", "shown"),
    [
        (1, 59.96, 0, ("00:59", "", "")),
        (1, 2772, 180, ("45:00", "1:12", "+3")),
        (2, 2699.9999, 0, ("45:00", "", "")),
        (2, 5400, 0, ("90:00", "0:00", "")),
        (4, 6400, 0, ("106:40", "ET", "")),
        (5, 7200, 0, ("PENS", "", "")),
    ],
)
def test_the_clock_counts_up_and_stops_for_added_time(period, seconds, added, shown):
    frame = filled(Frame, period=period, game_clock=seconds, added_time=added)
    assert clock_of(header(), frame) == shown


def test_red_cards_and_kicks_are_shown_from_when_they_happen():
    match, bodies = frames(6)
    match["period"][100:] = 5
    cards = [event(1, Kind.CARD, 3), event(2, Kind.CARD, 20, detail=Card.SECOND_YELLOW)]
    kick = event(5, Kind.SHOOT_OUT_KICK, 8, 5, value=1)
    recording = recorded(match, bodies, [*cards, kick], header())
    bugs = [score_bug(recording, moment_at(recording, time)) for time in (1.5, 4.5, 5)]
    assert [[team.red_cards for team in bug.teams] for bug in bugs] == [[0, 0], [0, 1], [0, 1]]
    assert [bug.teams[0].kicks for bug in bugs] == [(), (), (True,)]
