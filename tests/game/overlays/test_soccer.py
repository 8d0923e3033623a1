from itertools import combinations

import pytest

from game.overlays.control_bar import ControlBar
from game.overlays.graphic import placed, scale_for
from game.overlays.help_panel import HelpPanel
from game.overlays.notice import Notice
from game.overlays.soccer.score_bug import clock_of, score_bug
from game.overlays.soccer.straps import LowCaption, LowPlayLine
from game.overlays.sports import final_panel, graphics_at
from game.overlays.theme import GOLD
from sim_core.recording.events import Card, Delivery, Kind, Restart
from sim_core.recording.frames import AWAY, Frame
from sim_core.recording.moment import moment_at
from sim_core.records import filled
from tests.game.matches import LONG_NAME, recorded
from tests.game.overlays.test_captions import called, caption
from tests.game.overlays.test_layout import WORDY, overlap
from tests.game.soccer_matches import attack, cup_tie, event, frames, header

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
            "SUBSTITUTION | #13 Player 12 on for #9 Player 8",
        ),
        (event(2, Kind.SHOOT_OUT_KICK, 8, 5), "MISSED | #9 Player 8"),
        (event(2, Kind.PERIOD_END), "HALF-TIME | Harbour Rovers 0 – 0 Mesa Town"),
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


def test_a_caption_takes_the_place_of_the_plays_name():
    cast = header()
    cast = cast.model_copy(update={"home": cast.home.model_copy(update={"maps": ("Overlap",)})})
    match = called(recorded(*frames(6), [event(4, Kind.ADVANTAGE, team=AWAY)], cast))
    straps = [graphics_at(match, moment_at(match, time))[1:] for time in (3, 5)]
    assert [[type(strap) for strap in shown] for shown in straps] == [[LowPlayLine], [LowCaption]]


def test_a_scorer_of_many_has_them_counted():
    goals = [event(60 * minute, Kind.SCORE, 8) for minute in range(5)]
    assert final_panel(attack(1, goals)).rows[0] == ("Goals", "Player 8 · 5 goals", "")


def test_the_final_panel_names_the_scorers_and_how_the_match_was_settled():
    panel = final_panel(cup_tie())
    assert (panel.title, panel.points) == ("0 – 1 ON PENALTIES", (1, 1))
    assert panel.rows[0] == ("Goals", "Player 8 2'", "Player 3 45+2' og")
    assert final_panel(attack(2)).title == "END OF THE RECORDING · 00:02"
    assert final_panel(attack(2, [event(2, Kind.GAME_END)])).title == "FULL TIME"


@pytest.mark.parametrize("size", [(64, 64), (800, 600), (1280, 720), (600, 900)])
@pytest.mark.parametrize("at_end", [False, True])
def test_graphics_fit_the_picture_and_keep_clear_of_each_other(size, at_end):
    graphics = [ControlBar("Sideline", 0.25, True, None), Notice("SAVED", GOLD, WORDY)]
    if at_end:
        graphics.append(final_panel(attack(1, [event(1, Kind.SCORE, n) for n in range(11)])))
    else:
        tie = cup_tie(LONG_NAME)
        graphics += [score_bug(tie, moment_at(tie, 0)), HelpPanel(), LowCaption(WORDY, GOLD, WORDY)]
    rects = [placed(graphic.paint(scale_for(size)), graphic.PLACE, size) for graphic in graphics]
    assert all(0 <= x <= size[0] - wide and 0 <= y <= size[1] - high for x, y, wide, high in rects)
    assert not any(overlap(*pair) for pair in combinations(rects, 2))
