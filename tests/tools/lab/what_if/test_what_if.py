import json
from functools import cache

import numpy as np
import pytest
from typer.testing import CliRunner

import sideline
from sideline.cli import app
from sim_core.errors import InputError
from sim_core.recording.branch import what_if_of
from sim_core.recording.events import Kind, Restart
from sim_core.recording.file import load_recording, save_recording
from sim_core.recording.frames import AWAY, FRAME_RATE, HOME, OFFICIALS, Move
from sim_core.recording.header import Lines
from sim_core.recording.recording import Recording
from sim_core.recording.source import Saved
from tools.coaching import Coach
from tools.fixtures import arrange
from tools.lab.what_if.branching import Branch
from tools.lab.what_if.chances import chances

SPORT_OF = {"nba": "basketball", "fiba": "basketball", "ifab": "soccer", "five": "soccer"}
BOARD = ["period", "live", "home_score", "away_score", "home_attacks", "home_fouls", "holder"]


@cache
def played(rules):
    fixture = arrange(SPORT_OF[rules], rules=rules, minutes=1.5)
    match = fixture.match(2)
    match.play_out()
    return match, Coach(fixture, match)


def first(recording, kind, **fields):
    events = recording.events[recording.events["kind"] == kind]
    for name, value in fields.items():
        events = events[events[name] == value]
    return events[0]


def tracked(recording, until, hidden=(), **header):
    """As a real match's: no officials or benches, the columns in another order, and no events."""
    match, bodies = (part.copy() for part in recording.frames(0, until * FRAME_RATE))
    cast = recording.header.cast
    kept = [c for c in np.flatnonzero(bodies["present"][0]) if cast[c].team != OFFICIALS]
    kept = [c for c in reversed(kept) if c not in hidden]
    people = tuple(cast[c] for c in kept)
    real = Recording(
        recording.header.model_copy(update={"origin": "a test", "cast": people, **header})
    )
    match["holder"] = [kept.index(c) if c in kept else -1 for c in match["holder"]]
    bodies["marking"] = -1
    real.add_frames(match, bodies[:, kept])
    real.finish()
    return real


def carries_on(original, branch, seconds=20.0):
    """Returns the events from the branch on, having checked that nothing jumps there."""
    match = branch.play_on(1).match
    match.extend_to(branch.time + seconds)
    index, people = round(branch.time * FRAME_RATE), len(original.header.cast)
    was, now = original.frames(index - 1, index + 2), match.recording.frames(index - 1, index + 2)
    assert now.match[BOARD][:2].tolist() == was.match[BOARD][:2].tolist()
    for field in ("ball_x", "ball_y", "ball_z", "game_clock"):
        assert now.match[field] == pytest.approx(was.match[field], abs=0.12)
    seen = was.bodies["present"] > 0
    for field in ("present", "x", "y"):
        assert now.bodies[:, :people][field][seen] == pytest.approx(
            was.bodies[field][seen], abs=0.06
        )
    events = match.recording.events
    assert np.isfinite(events["x"]).all() and (np.diff(events["time"]) >= 0).all()
    return match.recording, events[events["time"] > branch.time]


@pytest.mark.parametrize("rules", SPORT_OF)
def test_a_state_built_from_a_pass_in_flight_carries_on_without_a_jump(rules):
    saved = played(rules)[0].recording
    catches = saved.events[(saved.events["kind"] == Kind.CATCH) & (saved.events["cause"] >= 0)]
    release = saved.events[catches["cause"][2]]
    branch = Branch(Saved(saved), release["time"] + 0.1, from_frames=True)
    _, events = carries_on(saved, branch)
    assert not branch.is_exact
    catch = events[events["kind"] == Kind.CATCH][0]
    assert saved.events[catch["cause"]] == release and catch["player"] == release["to_player"]


def test_free_throws_that_were_awarded_are_taken():
    saved = played("nba")[0].recording
    throw = first(saved, Kind.SHOT, detail=Move.FREE_THROW)
    _, events = carries_on(saved, Branch(Saved(saved), throw["time"] - 4.0, from_frames=True))
    shot = events[events["kind"] == Kind.SHOT][0]
    assert (shot["detail"], shot["player"]) == (Move.FREE_THROW, throw["player"])


def test_a_restart_that_was_awarded_is_taken_by_that_team():
    saved = played("five")[0].recording
    restarts = saved.events[saved.events["kind"] == Kind.RESTART]
    awarded = restarts[restarts["detail"] != Restart.KICK_OFF][0]
    _, events = carries_on(saved, Branch(Saved(saved), awarded["time"] + 1.0, from_frames=True))
    kick = events[np.isin(events["kind"], (Kind.PASS, Kind.SHOT))][0]
    assert (kick["team"], kick["value"]) == (awarded["team"], awarded["detail"])


def test_a_live_match_is_left_alone_and_its_saved_copy_gives_the_same_continuation():
    match, coach = played("nba")
    digest = match.recording.digest()
    live = Branch(match, 40.0, ("horns", None), coach)
    saved = Branch(Saved(match.recording), 40.0, ("horns", None))
    one, same, other = (b.play_on(seed) for b, seed in ((live, 5), (saved, 5), (live, 6)))
    for each in (one, same, other):
        each.match.extend_to(80.0)
    assert live.is_exact and saved.is_exact and match.recording.digest() == digest
    digests = [each.match.recording.digest() for each in (one, same, other)]
    assert digests[0] == digests[1] != digests[2]
    assert one.coach.status(HOME, 50.0).strategy == "Horns" != coach.status(HOME, 50.0).strategy
    one.coach.call_defence(AWAY, one.coach.defences(AWAY)[1], 10.0)
    assert one.match.changes[-1].time == pytest.approx(40.0)


def test_the_chance_rises_under_the_basket_and_agrees_with_the_exact_one():
    match, coach = played("nba")
    layup = first(match.recording, Kind.SHOT, detail=Move.LAYUP)
    team, time = layup["team"], layup["time"] - 0.3
    rebuilt = Branch(Saved(match.recording), time, from_frames=True)
    branches = (rebuilt, Branch(match, rebuilt.time, coach=coach), Branch(match, 1.0, coach=coach))
    near, exact, far = (
        (found.home, found.away)[team] for found in (chances(b, 30, 4.0) for b in branches)
    )
    assert near.interval[0] > far.interval[1]
    assert exact.interval[0] <= near.chance <= exact.interval[1]
    watched = rebuilt.play_on(near.seed).match
    watched.extend_to(time + 40.0)
    later = watched.recording.events_between(time, time + 40.0)
    assert later[later["kind"] == Kind.SCORE][0]["team"] == team


def test_a_real_match_gets_its_unseen_players_and_keeps_its_pitch(tmp_path):
    lines = Lines(length=112, width=72)
    real = tracked(played("ifab")[0].recording, 14, hidden=(0, 2, 3, 20), lines=lines)
    branch = Branch(Saved(real), 12.0)
    recording, events = carries_on(real, branch, 15.0)
    teams = np.array([person.team for person in recording.header.cast])
    present = recording.frames(recording.frame_count - 1).bodies["present"][0] > 0
    assert np.bincount(teams[present]).tolist() == [11, 10]  # one man short all along is no gap
    passes = events[events["kind"] == Kind.PASS]
    assert len(passes) and (teams[passes["player"]] == passes["team"]).all()
    assert branch.rehearse(1).model.pitch.half_length == 56
    save_recording(recording, tmp_path / "a.sideline")
    loaded = load_recording(tmp_path / "a.sideline")
    assert what_if_of(loaded.header).at == branch.time
    assert not loaded.frames(0, 1).bodies["present"][0, len(real.header.cast) :].any()


def test_a_person_steers_the_man_that_he_picked_in_a_real_match():
    match = Branch(Saved(tracked(played("nba")[0].recording, 14)), 12.0).play_on(1).match
    match.steer(held=True, team=HOME, person=7)
    match.extend_to(13.0)
    assert first(match.recording, Kind.TAKE_OVER)["player"] == 7
    assert match.column_of(int(match.state.pad.steering)) == 7


def test_a_frame_with_nobody_in_it_is_refused():
    match, bodies = played("five")[0].recording.frames(0, 30)
    empty = Recording(played("five")[0].recording.header.model_copy(update={"origin": "a test"}))
    empty.add_frames(match, np.zeros_like(bodies))
    with pytest.raises(InputError, match="Nobody is tracked"):
        Branch(Saved(empty), 0.2)


def test_the_command_and_the_api_agree(tmp_path):
    path, out = tmp_path / "game.sideline", tmp_path / "other.sideline"
    save_recording(played("five")[0].recording, path)
    options = ["--at", "150", "--away", "direct", "--runs", "4", "--json", "--out", str(out)]
    result = CliRunner().invoke(app, ["whatif", str(path), *options], catch_exceptions=False)
    game, said = sideline.load(path), json.loads(result.stdout)
    assert (said["runs"], said["away"]["strategy"]) == (4, "Direct")
    assert said["home"]["interval"] == list(game.chances(150, away="direct", runs=4).home.interval)
    assert sideline.load(out).digest == game.what_if(150, away="direct").digest != game.digest
    for at in (-1.0, float("nan"), game.duration + 1):
        with pytest.raises(InputError, match="no moment"):
            game.chances(at)
