"""Plays and defences called from the bench."""

import pytest

from sim_core.errors import InputError
from sim_core.recording.events import Kind
from sim_core.recording.frames import AWAY, HOME
from strategies.named_plays import THE_BALL, named_plays
from tests.tools.coaching.benches import called_plays, coached, course, either_sport, fixture_of
from tools.bench.calls import call_once, look_of
from tools.coaching import OWN_DEFENCE

pytestmark = pytest.mark.usefixtures("uncompressed")


def steps_of(recording, start):
    call = recording.calls[start["cause"]]
    return tuple(call["steps"][: call["step_count"]])


@pytest.mark.parametrize(
    ("sport", "team", "chance"),
    [
        ("basketball", HOME, THE_BALL),
        ("basketball", AWAY, THE_BALL),
        ("basketball", HOME, "a sideline throw-in"),
        ("basketball", HOME, "a break"),
        ("soccer", HOME, THE_BALL),
        ("soccer", AWAY, THE_BALL),
        ("soccer", HOME, "a corner"),
        ("soccer", HOME, "a goal kick"),
    ],
)
def test_a_called_play_is_run_once_at_its_chance(sport, team, chance):
    match, coach = coached(sport)
    play = next(play for play in coach.play_list(team) if play.waits_for == chance)
    coach.call_play(team, play.name, 30.0)
    while not len(called_plays(match.recording)) and not match.recording.finished:
        match.extend_to(match.state.time + 60.0)
    match.extend_to(match.state.time + 120.0)
    (start,) = called_plays(match.recording)
    assert start["team"] == team
    assert steps_of(match.recording, start)[: len(play.steps)] == play.steps
    moments = (29.0, start["time"] - 0.1, start["time"] + 0.1)
    told = [coach.status(team, time)[-2:] for time in moments]
    assert told == [(None, None), (play.name, chance), (None, None)]


def test_a_half_court_play_begins_within_a_few_possessions():
    plays = [p.name for p in coached("basketball")[1].play_list(HOME) if p.waits_for == THE_BALL]
    waits = [call_once(fixture_of("basketball"), 2, name, 40.0).wait for name in plays[::3]]
    assert len(waits) > 3 and all(wait is not None and wait < 150.0 for wait in waits)


@either_sport
def test_a_play_that_is_withdrawn_is_not_run(sport):
    match, coach = coached(sport)
    coach.call_play(HOME, coach.plays(HOME)[0], 0.0)
    coach.withdraw(HOME, 0.5)
    match.extend_to(400.0)
    assert not len(called_plays(match.recording))
    assert coach.status(HOME, 1.0).play is None


def test_a_call_replaces_one_that_is_being_set_up():
    match, coach = coached("basketball")
    first, *_, second = (play for play in coach.play_list(HOME) if play.waits_for == THE_BALL)
    coach.call_play(HOME, first.name, 0.0)
    match.extend_to(150.0)
    just_before = float(called_plays(match.recording)["time"][0]) - 0.02
    coach.call_play(HOME, second.name, just_before)
    match.extend_to(300.0)
    (start,) = called_plays(match.recording)
    assert steps_of(match.recording, start)[: len(second.steps)] == second.steps


def test_plays_that_share_a_title_are_told_apart():
    sheet = fixture_of("basketball").home
    side = sheet.side.model_copy(update={"transitions": ("Cut",) * len(sheet.side.transitions)})
    plays = named_plays("basketball", "nba", sheet.playbook, side)
    assert len({play.name for play in plays}) == len(plays) > 3
    assert all(play.name.startswith(f"Cut ({play.start})") for play in plays)


def looks(sport, defences, seconds):
    for defence in defences:
        match, coach = coached(sport, frames=True)
        coach.call_defence(HOME, defence, 0.0)
        match.extend_to(seconds)
        yield look_of(match.recording)


def test_a_high_press_stands_further_up_than_a_low_block():
    high, low = looks("soccer", ("High press", "Low block"), 900.0)
    assert high.depth > low.depth + 5.0


def test_a_zone_stands_off_its_men_and_a_press_meets_the_ball():
    man, zone, press = looks("basketball", ("Man-to-man", "2-3 zone", "Full-court press"), 400.0)
    assert zone.man_gap > man.man_gap + 0.3
    assert press.ball_gap < man.ball_gap - 0.3


@either_sport
def test_calling_the_strategys_own_defence_brings_it_back(sport):
    (plain, _), (match, coach) = coached(sport), coached(sport)
    for defence in (*coach.defences(HOME), OWN_DEFENCE):
        coach.call_defence(HOME, defence, 10.0)
        assert coach.status(HOME, 10.0).defence == defence
    assert course(match, 200.0) == course(plain, 200.0)


def test_a_slip_is_told_with_its_mend():
    match, coach = coached("soccer")
    name = coach.plays(HOME)[0]
    with pytest.raises(InputError, match=f"Did you mean '{name}'"):
        coach.call_play(HOME, f"{name}x", 0.0)
    with pytest.raises(InputError, match="Did you mean 'Low block'"):
        coach.call_defence(HOME, "Low bloc", 0.0)
    with pytest.raises(InputError, match="no team"):
        coach.withdraw(2, 0.0)
    assert not match.changes and Kind.PLAY_START not in match.recording.events["kind"]
