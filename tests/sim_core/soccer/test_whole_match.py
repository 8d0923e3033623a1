"""What must hold from the kick-off to the final whistle, and what a coach's choices must do."""

import numpy as np
import pytest

from sim_core.recording.events import TOUCHES, Delivery, Kind, PlayEnd, Restart
from sim_core.recording.frames import FRAME_RATE, HOME, Hand, Move
from sim_core.recording.moment import moment_at
from sim_core.soccer.match import Match
from sim_core.soccer.reach import outfield_reach, reach_of
from sim_core.soccer.stoppages import award
from sim_core.statistics import box_score
from tests.sim_core.basketball.games import of_kind, play_until
from tests.sim_core.soccer.matches import drawn, scenario, team, whole_match

BETWEEN_FRAMES = 0.03  # m by which a position read between two frames may be off


@pytest.fixture(scope="module")
def frames():
    return whole_match().frames()


def test_every_touch_is_within_reach():
    recording, worst = whole_match(), 0.0
    touches = of_kind(recording, *TOUCHES)
    for event in touches:
        body = moment_at(recording, event.time).bodies[event.player]
        after = moment_at(recording, event.time + 1 / FRAME_RATE).bodies[event.player]
        height, z = recording.header.cast[event.player].height, event.z - body.z
        move = Move.CATCH if event.kind == Kind.TOSS else after.move
        zs = (z - BETWEEN_FRAMES, z + BETWEEN_FRAMES)
        reach = max(max(reach_of(move, height, z), outfield_reach(height, z)) for z in zs)
        worst = max(worst, np.hypot(event.x - body.x, event.y - body.y) - reach)
    assert len(touches) > 2000
    assert worst < BETWEEN_FRAMES


def test_nobody_jumps_and_only_a_dead_ball_does(frames):
    match, bodies = frames
    same_period = np.diff(match["period"]) == 0
    stayed = (bodies["present"][1:] & bodies["present"][:-1] > 0) & same_period[:, None]
    strides = np.hypot(np.diff(bodies["x"], axis=0), np.diff(bodies["y"], axis=0))[stayed]
    ball = np.linalg.norm([np.diff(match[f"ball_{axis}"]) for axis in "xyz"], axis=0)
    assert strides.max() * FRAME_RATE < 11
    assert ball[(match["live"][1:] & match["live"][:-1]) > 0].max() * FRAME_RATE < 36
    jumped = np.flatnonzero((ball > 2) & same_period)
    assert ((np.abs(match["ball_x"][jumped]) > 52.5) | (np.abs(match["ball_y"][jumped]) > 34)).all()


def test_the_ball_is_never_glued_to_a_foot(frames):
    recording, (match, bodies) = whole_match(), frames
    live = (match["live"] == 1) & (match["holder"] >= 0)
    held = set(match["holder"][live & (match["grip"] != Hand.NONE)])
    assert all(recording.header.cast[who].goalkeeper for who in held)
    holder = bodies[np.flatnonzero(live), match["holder"][live]]
    gap = np.hypot(holder["x"] - match["ball_x"][live], holder["y"] - match["ball_y"][live])
    assert np.percentile(gap, 90) - np.percentile(gap, 10) > 0.5


def test_every_shot_has_one_ending_and_the_score_adds_up():
    recording = whole_match()
    causes = of_kind(recording, Kind.SCORE, Kind.MISS)["cause"]
    last, box = recording.frames(recording.frame_count - 1).match[0], box_score(recording)
    assert list(causes[causes >= 0]) == list(np.flatnonzero(recording.events["kind"] == Kind.SHOT))
    assert (box.home.goals, box.away.goals) == (last.home_score, last.away_score)
    assert (np.diff(recording.events["time"]) >= 0).all()


def test_the_digest_does_not_depend_on_how_the_match_is_stepped():
    in_pieces = Match(team("possession"), team("direct"), 1, frames=False)
    for time in np.arange(0, 200, 0.37):
        in_pieces.extend_to(time)
    assert in_pieces.play_out().digest() == whole_match().digest()


@pytest.mark.parametrize(("home", "away"), [("possession", "press"), ("counter", "direct")])
def test_bundled_strategies_run_their_plays(home, away):
    recording = Match(team(home), team(away), 2, frames=False).play_out()
    ends = of_kind(recording, Kind.PLAY_END)
    for side in (0, 1):
        ours = ends[ends["team"] == side]
        assert len(ours) >= 20
        assert np.mean(ours["detail"] == PlayEnd.COMPLETED) > 1 / 4  # a third, over many matches


def measures(seed, **tactics):
    """Of the home team in a first half: its line, its width, its pressure and its passes' gain."""
    match = Match(drawn(tactics=tactics), drawn(), seed, minutes=15)
    match.extend_to(900)
    recording = match.recording
    match, bodies = recording.frames(0, 900 * FRAME_RATE)
    ours, live = bodies[:, 1:11], match["live"] == 1
    defending = live & (match["possession"] != HOME)
    to_ball = np.hypot(ours["x"].T - match["ball_x"], ours["y"].T - match["ball_y"]).min(axis=0)
    # Near its own goal every team closes down, so a press shows in the other half.
    building_up = defending & (match["holder"] >= 0) & (match["ball_x"] > 0)
    passes = of_kind(recording, Kind.PASS)
    passes = passes[(passes["team"] == HOME) & (passes["period"] == 1)]
    return {
        "line": (ours["x"].min(axis=1) - 0.55 * match["ball_x"])[defending].mean(),
        "width": np.ptp(ours["y"], axis=1)[live & ~defending].mean(),
        "pressing": -to_ball[building_up].mean(),
        "directness": passes["vx"].mean(),
    }


@pytest.mark.parametrize(
    ("dial", "gain"), [("line", 6), ("width", 5), ("pressing", 1), ("directness", 2)]
)
def test_a_tactic_moves_the_measure_that_it_names(dial, gain):
    """One dial at a time."""
    low, high = ([measures(seed, **{dial: x})[dial] for seed in range(3)] for x in (0.1, 0.9))
    assert np.mean(high) > np.mean(low) + gain, (low, high)


def test_a_drawn_corner_routine_is_what_gets_played():
    def roles(x, y):
        return {7: {"at": [52, 33.5]}, 9: {"at": [x, y]}}

    routine = drawn(
        planner={"discipline": 1},
        maps={
            "waiting": {"reward": 0.3, "ball": 7, "restart": "corner", "roles": roles(38, -8)},
            "near post": {"reward": 0.6, "ball": 9, "roles": roles(47, 4)},
        },
        transitions=[
            {
                "from": "waiting",
                "to": "near post",
                "risk": 0.5,
                "paths": {9: [{"speed": 5}]},
                "passes": [{"time": 1.8, "from": 7, "to": 9, "kind": "cross"}],
            }
        ],
    )
    for side in (1, -1):
        match = scenario(home=routine)
        match.state.ball.x = 53.0
        award(match.model, match.state, Restart.CORNER, HOME, 53.0, 20.0 * side)
        play_until(match, Kind.PLAY_START, 90)
        runner = match.state.bodies[match.recording.calls[-1].body_of[8]]
        assert np.hypot(runner.x - 38, runner.y + 8 * side) < 1.5
        cross = play_until(match, Kind.PASS, 4)
        match.extend_to(match.state.time + 1.5)
        assert (cross.value, cross.detail) == (Delivery.CORNER, Move.LOFT)
        assert np.hypot(runner.x - 47, runner.y - 4 * side) < 5


def test_a_throw_in_is_seldom_too_high_to_bring_down():
    events = of_kind(whole_match(), Kind.PASS, Kind.CATCH)
    throws = (events["kind"] == Kind.PASS) & (events["value"] == Delivery.THROW_IN)
    met = events[1:][throws[:-1]]
    assert len(met) > 20 and np.mean(met["z"] > 1.5) < 0.3


def test_five_a_side_shoots_mostly_from_the_last_quarter_of_the_pitch():
    side = team(rules="five")
    games = (Match(side, side, seed, rules="five", frames=False).play_out() for seed in (1, 2))
    shots = np.concatenate([of_kind(game, Kind.SHOT) for game in games])
    assert len(shots) > 40 and np.median(21 - shots["x"] * np.sign(shots["vx"])) < 10.5
