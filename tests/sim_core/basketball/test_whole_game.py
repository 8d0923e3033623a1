"""What must hold from the tip-off to the final buzzer."""

from collections import Counter
from itertools import chain

import numpy as np
import pytest

from sim_core.anatomy import reach_at
from sim_core.basketball.court import BALL_RADIUS, nba_court
from sim_core.basketball.flight import basketball
from sim_core.basketball.match import Match
from sim_core.physics.ball import Ball
from sim_core.recording.events import TOUCHES, Kind
from sim_core.recording.frames import FRAME_RATE, Hand, Move
from sim_core.recording.moment import moment_at
from sim_core.records import filled
from sim_core.statistics import box_score
from tests.sim_core.basketball.compiled import fly_until_decided
from tests.sim_core.basketball.games import of_kind, team, whole_game

BETWEEN_FRAMES = 0.03  # m by which a position read between two frames may be off


@pytest.fixture(scope="module")
def recording():
    return whole_game().recording


@pytest.fixture(scope="module")
def frames(recording):
    return recording.frames()


@pytest.fixture(scope="module")
def season():
    """Ten games with motion at home, and ten with horns."""
    motion, horns, halves = team("motion"), team("horns"), ([], [])
    for seed in range(1, 21):
        match = Match(*((motion, horns) if seed <= 10 else (horns, motion)), seed, frames=False)
        match.extend_to(6000)
        halves[seed > 10].append(match.recording)
    return halves


def overreach(recording, who, body, x, y, z):
    height = recording.header.cast[who].height
    lifts = (z - body.z - BETWEEN_FRAMES, z - body.z + BETWEEN_FRAMES)
    return np.hypot(x - body.x, y - body.y) - max(reach_at(height, z, BALL_RADIUS) for z in lifts)


def test_every_touch_is_within_reach(recording):
    touches = of_kind(recording, *TOUCHES)
    beyond = [
        overreach(recording, e.player, moment_at(recording, e.time).bodies[e.player], e.x, e.y, e.z)
        for e in touches
    ]
    assert len(touches) > 3000
    assert max(beyond) < BETWEEN_FRAMES


def test_a_gripped_ball_is_within_reach(recording, frames):
    held = np.flatnonzero(frames.match["grip"] != Hand.NONE)[::3]
    beyond = [
        overreach(recording, m.holder, bodies[m.holder], m.ball_x, m.ball_y, m.ball_z)
        for m, bodies in zip(frames.match[held], frames.bodies[held], strict=True)
    ]
    assert max(beyond) < 0.005


def drops_in(shot, seconds):
    names = ("x", "y", "z", "vx", "vy", "vz", "spin_x", "spin_y", "spin_z")
    ball, court, make = (
        filled(Ball, **{name: shot[name] for name in names}),
        nba_court(),
        basketball(),
    )
    fly_until_decided(court, make, ball, round(50 * seconds))
    return bool(ball.scored)


def test_an_untouched_shot_replays_to_the_same_result(recording):
    events, replayed = recording.events, 0
    for ending in of_kind(recording, Kind.SCORE, Kind.MISS):
        shot = events[ending.cause]
        since = recording.events_between(shot.time, ending.time)
        if not np.isin(since["kind"], [Kind.BLOCK, Kind.DEFLECTION]).any():
            assert drops_in(shot, 8.0) == (ending.kind == Kind.SCORE), shot
            replayed += 1
    assert replayed > 150


def test_nothing_jumps_within_a_period(frames):
    match, bodies = frames
    same_period = np.diff(match["period"]) == 0
    stayed = (bodies["present"][1:] & bodies["present"][:-1] > 0) & same_period[:, None]
    strides = np.hypot(np.diff(bodies["x"], axis=0), np.diff(bodies["y"], axis=0))[stayed]
    ball = np.linalg.norm([np.diff(match[f"ball_{axis}"]) for axis in "xyz"], axis=0)[same_period]
    assert strides.max() * FRAME_RATE < 9.5
    assert ball.max() * FRAME_RATE < 20


def test_bodies_do_not_pass_through_each_other(frames):
    bodies = frames.bodies[::5]
    on_court = bodies[bodies["present"] == 1].reshape(len(bodies), 13)
    x, y = on_court["x"], on_court["y"]
    gaps = np.hypot(x[:, :, None] - x[:, None], y[:, :, None] - y[:, None]) + 9 * np.eye(13)
    assert gaps.min() > 0.45


def test_the_dribble_bounces_once_between_touches(recording):
    kinds = of_kind(recording, Kind.BOUNCE, *TOUCHES)["kind"]
    collects = np.flatnonzero(kinds == Kind.COLLECT)
    assert len(collects) > 1000
    assert (kinds[collects - 1] == Kind.BOUNCE).all()
    assert (kinds[collects - 2] == Kind.DRIBBLE).all()


def test_nobody_runs_with_the_ball_in_his_hands(frames):
    match, bodies = frames
    holder = bodies[np.arange(len(match)), match["holder"]]
    carried = (match["grip"] == Hand.BOTH) & (match["live"] == 1)
    strides = np.hypot(np.diff(holder["x"]), np.diff(holder["y"]))
    strides[~(carried[1:] & carried[:-1]) | (np.diff(match["holder"]) != 0)] = 0
    spells = np.add.reduceat(strides, np.flatnonzero(strides == 0))
    assert spells.max() < 5.0  # a gather and two steps at full speed, with a glide


def test_passes_and_shots_are_announced_before_their_release(recording):
    for event in of_kind(recording, Kind.PASS, Kind.SHOT):
        body = moment_at(recording, event.time - 0.15).bodies[event.player]
        assert body.move == event.detail or (body.move, event.detail) == (Move.DUNK, Move.LAYUP)
        assert body.contact_time == pytest.approx(event.time, abs=0.021)


def test_the_box_score_adds_up_to_the_scoreboard(recording, frames):
    box, last = box_score(recording), frames.match[-1]
    for line, shown in ((box.home, last.home_score), (box.away, last.away_score)):
        assert line.points == shown == 2 * line.fgm + line.fg3m + line.ftm
    assert box.home.steals <= box.away.turnovers
    assert box.home.oreb + box.away.dreb <= box.home.fga - box.home.fgm + box.home.fta


def test_events_are_in_order_and_every_shot_has_one_ending(recording):
    assert (np.diff(recording.events["time"]) >= 0).all()
    causes = of_kind(recording, Kind.SCORE, Kind.MISS)["cause"]
    assert list(causes[causes >= 0]) == list(np.flatnonzero(recording.events["kind"] == Kind.SHOT))


def test_every_kind_of_action_is_seen(recording, frames):
    assert set(frames.bodies["move"].ravel()) == {move for move in Move if move <= Move.DRIBBLE}


def test_the_digest_does_not_depend_on_how_the_game_is_stepped(recording):
    in_pieces = Match(team("motion"), team("horns"), 1, frames=False)
    for time in np.arange(0, 200, 0.37):
        in_pieces.extend_to(time)
    assert in_pieces.play_out().digest() == recording.digest()


def test_another_seed_plays_another_game(recording, season):
    assert [game.digest() == recording.digest() for game in season[0][:2]] == [True, False]


def test_many_games_end_with_believable_totals(season):
    for game in chain(*season):
        assert game.finished, game.header.seed
        assert np.diff(game.events["time"]).max() < 35, game.header.seed  # a time-out
    first, second = ([box_score(game) for game in half] for half in season)
    motion = [box.home for box in first] + [box.away for box in second]
    horns = [box.away for box in first] + [box.home for box in second]
    for side in (motion, horns):
        assert 90 < np.mean([line.points for line in side]) < 130
        assert 0.40 < sum(line.fgm for line in side) / sum(line.fga for line in side) < 0.52
        assert np.mean([line.turnovers for line in side]) < 20


def test_neither_end_of_the_list_of_bodies_has_an_edge(season):
    """Each strategy is at home for half the games, so its own edge cancels out."""
    boxes = [[box_score(game) for game in half] for half in season]
    for name in ("points", "fg3a", "turnovers"):
        margins = np.array(
            [[getattr(box.home, name) - getattr(box.away, name) for box in half] for half in boxes]
        )
        error = np.sqrt(margins.var(axis=1, ddof=1).mean() / margins.size)
        assert abs(margins.mean()) < 3 * error, name


def test_a_three_peaks_near_the_real_height(recording, frames):
    threes = [shot for shot in of_kind(recording, Kind.SHOT) if shot.value == 3]
    starts = [int(shot.time * FRAME_RATE) for shot in threes]
    apexes = [frames.match["ball_z"][start : start + FRAME_RATE].max() for start in starts]
    assert np.median(apexes) == pytest.approx(4.8, abs=0.2)


def test_shots_swish_rattle_and_bank(recording):
    ways = Counter()
    for basket in of_kind(recording, Kind.SCORE):
        since = recording.events[basket.cause :]
        struck = since["kind"][since["time"] <= basket.time]
        struck = struck[np.isin(struck, [Kind.RIM, Kind.BOARD])]
        ways["swish" if not len(struck) else "bank" if struck[0] == Kind.BOARD else "rattle"] += 1
    assert min(ways[way] for way in ("swish", "rattle", "bank")) >= 5, ways


def test_a_long_miss_rebounds_long(recording):
    events, out = recording.events, {2: [], 3: []}
    for rebound in of_kind(recording, Kind.REBOUND):
        shots = events[(events["kind"] == Kind.SHOT) & (events["time"] < rebound.time)]
        since = recording.events_between(shots[-1].time, rebound.time)["kind"]
        untouched = not np.isin(since, [Kind.BLOCK, Kind.DEFLECTION]).any()
        if shots[-1].value > 1 and rebound.player >= 0 and untouched:
            out[shots[-1].value].append(np.hypot(abs(rebound.x) - nba_court().hoop_x, rebound.y))
    assert np.median(out[3]) > np.median(out[2]) + 0.2


def test_either_of_two_equal_jumpers_wins_the_tip():
    side, winners = team("motion"), []
    for seed in range(60):
        match = Match(side, side, seed, frames=False)
        match.extend_to(5)
        winners.append(of_kind(match.recording, Kind.TIP)[0].team)
    assert 0.3 < np.mean(winners) < 0.7


def test_the_starters_finish_a_close_game(season):
    boxes = {game: box_score(game) for game in chain(*season)}
    close = [game for game, box in boxes.items() if abs(box.home.points - box.away.points) < 5]
    assert close
    for game in close:
        fouled_out = of_kind(game, Kind.FOULED_OUT)["player"]
        for change in of_kind(game, Kind.SUBSTITUTION):
            if change.period == game.events[-1].period and change.value < 300:
                assert change.to_player >= 10 or change.to_player in fouled_out
