"""A source's events, laid over what was detected."""

import numpy as np

from sim_core.recording.events import Card, Delivery, Kind, Miss, Restart
from sim_core.recording.frames import AWAY, HOME, NOBODY
from tests.tools.detection.stage import only, path, staged, told
from tools.detection.findings import Findings, Happening
from tools.detection.reports import reconciled
from tools.importing.tracking import Player, Report

CAST = [Player(HOME, 7), Player(HOME, 9), Player(AWAY, 4)]
SEVEN, NINE, FOUR = range(3)


def touch(time, kind, who, **fields):
    return Happening(time, kind, CAST[who].team, who, **fields)


def merged(story, *reports, sport="soccer"):
    places = dict(zip(CAST, [(0, 0), (9, 0), (0, 9)], strict=True))
    tracking = staged(sport, path(40, (0, 0, 0)), places)
    tracking.reports, nobody = list(reports), np.full(len(tracking.time), NOBODY)
    findings = Findings(story, nobody, ~tracking.live, nobody, tracking.live)
    return reconciled(tracking, findings).happenings


def goal_by_nine():
    shot = touch(10, Kind.SHOT, NINE)
    return [shot, touch(11, Kind.SCORE, NINE, value=1, cause=shot)]


def test_late_reports_take_the_time_of_the_players_own_touches_in_order():
    times = [2, 4, 6, 8, 10, 12]
    story = [touch(time, Kind.PASS, time // 2 % 2) for time in times]
    late = [1.4, 2.2, 1.0, 3.5, 1.6, 1.2]
    reports = [
        Report(h.time + lag, "pass", "cross" if h.time == 8 else None, HOME, CAST[h.player].number)
        for h, lag in zip(story, late, strict=True)
    ]
    passes = merged(story, *reports)
    assert [(h.time, h.kind) for h in passes] == [(time, Kind.PASS) for time in times]
    assert [h.time for h in passes if h.value == Delivery.CROSS] == [8]
    assert not any(h.value for h in story)


def test_the_report_decides_whether_a_pass_arrived():
    first, second = touch(2, Kind.PASS, SEVEN), touch(10, Kind.PASS, NINE)
    story = [first, touch(3, Kind.CATCH, NINE, cause=first), second, touch(11, Kind.PASS, SEVEN)]
    story = merged(
        story,
        Report(3, "pass", None, HOME, 7, outcome="incomplete"),
        Report(11, "pass", None, HOME, 9, 7, "complete"),
    )
    assert [(h.time, h.cause and h.cause.time) for h in story if h.kind == Kind.CATCH] == [
        (3, None),
        (11, 10),
    ]
    assert story[-1].kind == Kind.DEFLECTION


def test_a_reported_shot_replaces_a_detected_pass_and_an_unlisted_goal_goes():
    story = [touch(2, Kind.PASS, SEVEN), *goal_by_nine()]
    story = merged(story, Report(3, "shot", None, HOME, 7, outcome="saved"))
    assert told(story) == [(Kind.SHOT, SEVEN), (Kind.MISS, SEVEN), (Kind.DEFLECTION, NINE)]
    assert (story[0].time, story[1].detail, story[1].cause) == (2, Miss.SAVED, story[0])


def test_a_goal_told_twice_and_detected_counts_once():
    reports = Report(11, "shot", None, HOME, 9, outcome="scored"), Report(13, "score", None, HOME)
    assert told(merged(goal_by_nine(), *reports)) == [(Kind.SHOT, NINE), (Kind.SCORE, NINE)]


def test_a_log_of_play_modes_leaves_passes_and_shots_as_detected():
    restart = Happening(11.1, Kind.RESTART, HOME, detail=Restart.GOAL_KICK)
    story = merged(
        [touch(2, Kind.PASS, SEVEN), *goal_by_nine(), restart],
        Report(11, "score", None, HOME),
        Report(11, "restart", "kick_off", AWAY),
        Report(20, "foul", None, AWAY, 4, 9),
        Report(21, "card", "red", AWAY, 4),
    )
    assert told(story)[:3] == [(Kind.PASS, SEVEN), (Kind.SHOT, NINE), (Kind.SCORE, NINE)]
    assert only(story, Kind.SCORE).cause is story[1]
    assert only(story, Kind.RESTART).detail == Restart.KICK_OFF
    assert (only(story, Kind.FOUL).to_player, only(story, Kind.CARD).detail) == (NINE, Card.RED)


def test_an_own_goal_brings_its_goal():
    story = merged([], Report(5, "own_goal", None, AWAY, 4))
    assert [(h.kind, h.team) for h in story] == [(Kind.OWN_GOAL, AWAY), (Kind.SCORE, HOME)]


def test_a_kick_that_takes_a_restart_tells_of_the_restart():
    story = merged([touch(5, Kind.PASS, SEVEN)], Report(6, "pass", "corner", HOME, 7))
    assert [(h.kind, h.detail, h.value) for h in story] == [
        (Kind.RESTART, Restart.CORNER, 0),
        (Kind.PASS, 0, Delivery.CORNER),
    ]


def test_basketball_takes_the_reported_points_and_keeps_the_assist():
    sent, shot = touch(2, Kind.PASS, SEVEN), touch(4, Kind.SHOT, NINE, value=2)
    story = [sent, touch(3, Kind.CATCH, NINE, cause=sent), shot]
    story.append(touch(6, Kind.MISS, NINE, value=2, cause=shot))
    report = Report(4, "shot", "jump_shot", HOME, 9, outcome="scored", points=3)
    basket = merged(story, report, sport="basketball")[-1]
    assert (basket.kind, basket.value, basket.to_player) == (Kind.SCORE, 3, SEVEN)


def test_reports_of_strangers_and_of_unknown_types_are_passed_over():
    reports = Report(3, "substitution", None, HOME, 77, 7), Report(4, "streaker", None, HOME, 7)
    assert told(merged([touch(2, Kind.PASS, SEVEN)], *reports)) == [(Kind.PASS, SEVEN)]
