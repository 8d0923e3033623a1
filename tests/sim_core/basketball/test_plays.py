"""The user's strategy is what gets played."""

from collections import Counter

import numpy as np
import pytest

from sim_core.basketball.match import Match
from sim_core.basketball.possession import knock_loose
from sim_core.recording.events import Kind, PlayEnd, Turnover
from sim_core.recording.frames import FOLLOW_THROUGH_S, FRAME_RATE, HOME
from sim_core.statistics import box_score
from strategies.compile import compile_team
from strategies.explain import explain_plays
from strategies.load import load_strategy
from tests.sim_core.basketball.games import (
    drawn,
    of_kind,
    play_until,
    scenario,
    shared_file,
    team,
    whole_game,
)

APPROACHES = (
    "double",
    "single",
    "incremental",
    "relative",
    "matched-incremental",
    "matched-relative",
)


def names_of(recording, call):
    return tuple(recording.header.home.transitions[step] for step in call.steps[: call.step_count])


def spot(x, y, ball=1, **more):
    return {"reward": 0.5, "ball": ball, "roles": {ball: {"at": [x, y]}}, **more}


def practise(name, approach):
    """How each play ended, and the metres by which each waypoint was missed."""
    home = team(name, discipline=1, realization=approach)
    recording = Match(home, None, 1, minutes=2).play_out()
    bodies = recording.frames().bodies
    starts = {e.cause: e.time for e in of_kind(recording, Kind.PLAY_START)}
    ends = {e.cause: e for e in of_kind(recording, Kind.PLAY_END)}
    misses = []
    for point in recording.paths:
        end = ends[point.call]
        # The buzzer or a dropped pass cuts a play short, and a shot ends it whoever is on his way.
        if end.detail != PlayEnd.COMPLETED or starts[point.call] + point.arrive > end.time:
            continue
        first, last = recording.calls[point.call].time, end.time + FOLLOW_THROUGH_S
        span = bodies[int(first * FRAME_RATE) : int(last * FRAME_RATE), :5]
        gaps = np.hypot(span["x"] - point.x, span["y"] - point.y)
        nearest = gaps[gaps[:, point.body].argmin()]
        if nearest.argmin() == point.body:  # or a team-mate was standing on the spot
            misses.append(nearest[point.body])
    return [end.detail for end in ends.values()], misses


@pytest.mark.parametrize("approach", APPROACHES)
def test_unopposed_players_pass_through_their_waypoints(approach):
    practices = [practise(name, approach) for name in ("motion", "horns")]
    endings, misses = map(np.concatenate, zip(*practices, strict=True))
    assert np.mean(endings == PlayEnd.FAILED) < 0.03
    assert len(misses) > 500
    assert max(misses) < 0.5


@pytest.mark.parametrize("name", ["motion", "horns"])
def test_plays_are_called_as_often_as_the_planner_says(name):
    strategy = load_strategy(name)
    planner = strategy.planner.model_copy(update={"discipline": 1})
    strategy = strategy.model_copy(update={"planner": planner, "phases": {}})
    home, started = compile_team(strategy), {}
    for seed in range(1, 9):
        recording = Match(home, None, seed, frames=False).play_out()
        ends = of_kind(recording, Kind.PLAY_END)
        sequels = ends["cause"][ends["detail"] == PlayEnd.OPTION] + 1
        for call in np.delete(recording.calls, sequels).view(np.recarray):
            start = recording.header.home.maps[call.map]
            started.setdefault(start, Counter())[names_of(recording, call)] += 1
    assert sum(counts.total() for counts in started.values()) > 800
    for start, counts in started.items():
        for play in explain_plays(strategy, start)[0].plays:
            expected = play.probability * counts.total()
            deviation = np.sqrt(expected * (1 - play.probability))
            assert abs(counts[play.transitions] - expected) <= 4 * deviation + 1


def test_all_three_plays_of_the_worked_example_run_against_a_defence():
    example = team(shared_file("examples", "worked-example.yaml"))
    recording = Match(example, example, 1, frames=False).play_out()
    ends = of_kind(recording, Kind.PLAY_END)
    finished = recording.calls[ends["cause"][ends["detail"] == PlayEnd.COMPLETED]]
    from_s0 = finished[finished["map"] == recording.header.home.maps.index("S0")]
    assert len({names_of(recording, call) for call in from_s0}) == 3


def test_the_wrong_man_with_the_ball_makes_an_entry_pass():
    both = {1: {"at": [5, 0]}, 2: {"at": [7, 5]}}
    home = drawn(
        planner={"discipline": 1, "allocation": "fixed"},
        maps={"wing": {"reward": 1, "ball": 2, "roles": both}, "rim": spot(11.8, 0.6, ball=2)},
        transitions=[{"from": "wing", "to": "rim", "risk": 0, "shot": 2.5}],
    )
    match = scenario({0: (4.0, 1.0), 1: (7.0, 5.0)}, home=home)
    play_until(match, Kind.PLAY_START)
    assert [(e.player, e.to_player) for e in of_kind(match.recording, Kind.PASS)] == [(0, 1)]
    assert match.state.holder == 1


def test_a_play_that_runs_dry_is_followed_by_another():
    home = drawn(
        planner={"discipline": 1},
        maps={"left": spot(5, 3), "right": spot(5, -3)},
        transitions=[
            {"from": "left", "to": "right", "risk": 0},
            {"from": "right", "to": "left", "risk": 0},
        ],
    )
    match = scenario({0: (5.0, 3.0)}, home=home, worth_of_possession=3)
    assert play_until(match, Kind.PLAY_END).detail == PlayEnd.COMPLETED
    assert play_until(match, Kind.PLAY_START, 3).cause == 1


def test_a_broken_play_is_planned_again():
    places = {who: (5.0, 3.0 * who - 6) for who in range(5)}
    match = scenario(places, home=team(discipline=1), worth_of_possession=3)
    play_until(match, Kind.PLAY_START)
    knock_loose(match.state, match.state.holder, Kind.DEFLECTION, (0.5, 0.0, 1.0))
    assert play_until(match, Kind.PLAY_END, 1).detail == PlayEnd.FAILED
    assert play_until(match, Kind.PLAY_START, 8).team == HOME


AWKWARD = {
    "no maps": {},
    "no transitions": {"maps": {"a": spot(5, 0)}},
    "cycles with no shot": {
        "maps": {"a": spot(5, 3), "b": spot(5, -3)},
        "transitions": [{"from": "a", "to": "b", "risk": 0}, {"from": "b", "to": "a", "risk": 1}],
    },
    "a shot that comes too late": {
        "maps": {"a": spot(5, 3), "b": spot(5, -3)},
        "transitions": [{"from": "a", "to": "b", "risk": 0, "shot": 40}],
    },
    "everyone on one spot": {
        "maps": {
            name: {"reward": 0, "ball": 1, "roles": {n: {"at": [x, 0]} for n in range(1, 6)}}
            for name, x in (("a", 6), ("b", 9))
        },
        "transitions": [{"from": "a", "to": "b", "risk": 0.5}],
    },
    "roles off the court": {
        "maps": {"a": spot(16, 9), "b": spot(16, -9)},
        "transitions": [{"from": "a", "to": "b", "risk": 0}],
    },
    "a play that stays in the backcourt": {
        "maps": {"a": spot(-10, 3), "b": spot(-10, -3)},
        "transitions": [{"from": "a", "to": "b", "risk": 0}, {"from": "b", "to": "a", "risk": 0}],
    },
}


@pytest.mark.parametrize("discipline", [0, 1])
@pytest.mark.parametrize("keys", AWKWARD.values(), ids=AWKWARD)
def test_any_strategy_plays_to_the_end_and_shoots_before_the_shot_clock(keys, discipline):
    home = drawn(planner={"discipline": discipline}, **keys)
    match = Match(home, team(), 1, minutes=6, frames=False)
    match.extend_to(4000)
    recording = match.recording
    assert recording.finished
    line = box_score(recording).home
    shots = line.fga + line.fta / 2
    assert shots > 20 and shots + line.turnovers > 35  # a man sent along the line is bumped over it
    for turnover in of_kind(recording, Kind.TURNOVER):
        if (turnover.team, turnover.detail) == (HOME, Turnover.SHOT_CLOCK):
            # Only after a miss or a loose ball: never with the ball simply held.
            kinds = recording.events_between(turnover.time - 3.5, turnover.time)["kind"]
            assert np.isin(kinds, [Kind.SHOT, Kind.DEFLECTION, Kind.THROW_IN]).any()


def test_discipline_decides_how_often_a_play_is_left():
    def reads(discipline):
        home = team(discipline=discipline)
        ends = of_kind(Match(home, team(), 1, frames=False).play_out(), Kind.PLAY_END)
        return np.sum((ends["team"] == HOME) & (ends["detail"] == PlayEnd.READ))

    assert reads(0) > reads(0.6) > reads(1) == 0


def test_the_recording_keeps_what_was_meant():
    recording = whole_game().recording
    call = recording.calls[0]
    points = recording.paths[recording.paths["call"] == 0]
    assert 0 < call.probability <= 1
    assert sorted(call.body_of[:5]) == list(range(5 * call.team, 5 * call.team + 5))
    assert set(points["body"]) <= set(call.body_of)
    assert len(of_kind(recording, Kind.PLAY_END)) == len(recording.calls)
