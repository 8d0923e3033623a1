"""Players' lines, counted from events made by hand."""

import pytest
from rich.console import Console

from sim_core.recording.events import AWARDED, Kind, Rebound, Violation
from sim_core.recording.frames import AWAY, HOME, Move
from sim_core.statistics import box_score
from sim_core.statistics.basketball import player_lines
from tests.game.matches import fast_break, frames, recorded, with_benches
from tools.scoresheet import game_sheet
from tools.tables import events_table

SIXTH_MAN = 13


def headless(events, cast=None):
    match, bodies = frames(0)
    timed = [{"time": index + 1} | event for index, event in enumerate(events)]
    return recorded(match[:0], bodies[:0], timed, cast or with_benches())


def change(on, off, period, seconds_left):
    who = {"player": on, "to_player": off}
    return {"kind": Kind.SUBSTITUTION, "period": period, "value": 10 * seconds_left, **who}


def basket(team, player, points):
    return {"kind": Kind.SCORE, "team": team, "player": player, "value": points}


def test_minutes_and_plus_minus_follow_the_substitutions_into_overtime():
    events = [
        basket(HOME, 0, 3),
        change(SIXTH_MAN, 0, period=1, seconds_left=120),
        basket(AWAY, 5, 2),
        change(0, SIXTH_MAN, period=5, seconds_left=60),
        {"kind": Kind.GAME_END, "period": 5},
    ]
    lines = player_lines(headless(events))
    seen = [(line.started, line.played, line.minutes, line.plus_minus) for line in lines]
    assert seen[:2] == [(True, True, 11, 3), (True, True, 53, 1)]
    assert seen[5:7] == [(False, True, 42, -2), (False, False, 0, 0)]
    assert [line.team for line in lines] == ["home"] * 15 + ["away"] * 15
    assert sum(line.minutes for line in lines) == 10 * 53


def test_a_free_throw_counts_for_those_who_were_on_at_the_foul():
    foul = {"kind": Kind.FOUL, "team": HOME, "player": 0, "to_player": 5}
    lines = player_lines(headless([foul, change(SIXTH_MAN, 0, 1, 600), basket(AWAY, 5, 1)]))
    assert (lines[0].plus_minus, lines[5].plus_minus) == (-1, 0)


def test_a_line_stops_at_the_playhead():
    events = [{"time": 6} | change(SIXTH_MAN, 0, 1, 714), {"time": 10} | basket(HOME, SIXTH_MAN, 2)]
    recording = fast_break(events=events, cast=with_benches())
    before, after = (player_lines(recording, until) for until in (3, 12))
    assert (before[0].minutes, before[5].played) == (0.05, False)
    assert (after[0].minutes, after[5].minutes, after[5].points) == (0.1, 0.1, 2)


@pytest.mark.parametrize(("rules", "counted", "row"), [("nba", 1, "(0)(1)(1)"), ("fiba", 2, "011")])
def test_only_fibas_totals_hold_the_teams_own_rebounds_and_turnovers(rules, counted, row):
    events = [
        {"kind": kind, "detail": Rebound.DEFENSIVE, "team": HOME, "player": player}
        for kind in (Kind.REBOUND, Kind.TURNOVER)
        for player in (0, -1)
    ]
    recording = headless(events, with_benches(rules))
    home = box_score(recording).home
    assert (home.dreb, home.turnovers) == (counted, counted)
    console = Console(width=80)
    with console.capture() as printed:
        console.print(game_sheet(recording))
    rows = printed.get().replace(" ", "").splitlines()
    assert f"Team{row}" in rows and "20Substitute0DNP" in rows


def test_the_events_table_has_words_for_the_rarer_calls():
    cast = with_benches()
    home = cast.home.model_copy(update={"phases": ("", 'Need a "three", now')})
    events = [
        {"kind": Kind.SHOT, "detail": Move.LAYUP, "player": 0, "value": 2},
        {"kind": Kind.VIOLATION, "detail": Violation.GOALTENDING, "team": AWAY, "player": 9},
        basket(HOME, 0, 2) | {"detail": AWARDED, "cause": 0},
        {"kind": Kind.TIME_OUT, "team": AWAY, "value": 6},
        change(SIXTH_MAN, 0, 1, 600),
        {"kind": Kind.PHASE, "team": HOME, "value": 1},
    ]
    rows = events_table(headless(events, cast.model_copy(update={"home": home}))).to_pylist()
    assert [(row["type"], row["detail"], row["player"], row["outcome"]) for row in rows] == [
        ("shot", "goaltending", 1, "scored"),
        ("violation", "goaltending", 10, None),
        ("time_out", None, None, None),
        ("substitution", None, 20, None),
        ("phase", "need_a_three_now", None, None),
    ]
