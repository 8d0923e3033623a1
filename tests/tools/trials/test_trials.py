from functools import cache

import numpy as np
import pytest

from sim_core.errors import InputError
from sim_core.recording.events import Event, Kind, PlayEnd
from sim_core.recording.intents import Call
from sim_core.recording.recording import Recording
from sim_core.records import filled
from strategies.load import load_strategy
from strategies.schema import Strategy
from tools.trials.outcome import SETTING_UP, Ending, Fate, Outcome, Result, outcome_of
from tools.trials.tally import Tally
from tools.trials.trial import Trial

bundled = cache(load_strategy)


@cache
def trial(name, play, *defence):
    strategy = bundled(name)
    step = next((step for step in strategy.transitions if step.title == play), None)
    return Trial(strategy, step or play, *defence)


def titles_called(tried):
    call, titles = tried.recording.calls[0], tried.recording.header.home.transitions
    return [titles[step] for step in call["steps"][: call["step_count"]]]


@pytest.mark.parametrize(
    ("name", "start"),
    [
        *(("horns", start) for start in ("Horns", "Box", "Outlet")),
        *(("direct", start) for start in ("Keeper on the ball", "Corner", "Free kick")),
        *(("direct", start) for start in ("Throw-in", "Goal kick", "Kick-off")),
    ],
)
def test_every_kind_of_play_begins_at_once_from_its_map(name, start):
    outcome, recording = trial(name, start).run(1)
    call = recording.calls[0]
    assert recording.header.home.maps[call["map"]] == start
    assert call["time"] < 3 and call["distance"] < 1.5
    assert outcome.fate is not Fate.NOT_BEGUN and outcome.ending.time < 40


def test_a_transition_is_reached_by_the_way_to_it():
    assert titles_called(trial("horns", "Horns flare").run(1)) == ["Elbow entry", "Horns flare"]


def test_an_option_is_left_to_the_defence():
    def pull_ups(defence):
        tries = [trial("horns", "Pull up", defence).run(seed) for seed in range(6)]
        assert {titles_called(each)[0] for each in tries} == {"Horns ball screen"}
        return len(Tally([each.outcome for each in tries]).options.get("Pull up", ()))

    assert pull_ups("Man, under screens") > pull_ups("Man, switch screens") + 2


@pytest.mark.parametrize("play", [("horns", "Horns"), ("direct", "Corner")])
def test_a_seed_is_the_same_try_when_it_is_watched(play):
    unseen, other, seen = (trial(*play).run(*how) for how in ((3,), (4,), (3, True)))
    assert seen.outcome == unseen.outcome
    assert seen.recording.duration > seen.outcome.ending.time
    assert other.recording.digest() != unseen.recording.digest()


@pytest.mark.parametrize("play", [("horns", "Box"), ("direct", "Corner")])
def test_points_are_those_on_the_scoreboard_for_the_first_chance(play):
    tries = [trial(*play).run(seed) for seed in range(8)]
    for outcome, recording in tries:
        events = recording.events
        scores = events[(events["kind"] == Kind.SCORE) & (events["team"] == 0)]
        if outcome.ending.result is Result.MISSED:
            assert not (scores["time"] <= outcome.ending.time).any()
        else:
            assert outcome.ending.points == np.maximum(scores["value"], 1).sum()
    assert any(each.outcome.ending.points for each in tries)


def read(*events, calls=1):
    """Each is (kind, team, other fields), soon after the last; the play has two steps."""
    recording = Recording(trial("horns", "Horns").match(1).recording.header)
    rows = [
        filled(Event, time=0.6 * at, kind=kind, team=team, **fields)
        for at, (kind, team, fields) in enumerate(events)
    ]
    recording.event_log.add(np.array(rows))
    for number in range(calls):
        call = filled(Call, step_count=2)
        call.steps[:2] = [2 * number, 2 * number + 1]
        recording.call_log.add(np.array([call]))
    outcome = outcome_of(recording, 0, Ending(Result.LOST, 9.0, 0, 0))
    steps = (*recording.header.home.transitions, SETTING_UP)
    return outcome.fate, steps.index(outcome.step), len(outcome.options)


def test_a_breakdown_is_put_down_to_its_step_and_its_cause():
    start = (Kind.PLAY_START, 0, {})
    failure = (Kind.PLAY_END, 0, {"detail": PlayEnd.FAILED, "value": 1})
    option = (Kind.PLAY_END, 0, {"detail": PlayEnd.OPTION})
    assert read(start, failure) == (Fate.FAILED, 1, 0)
    assert read(start, (Kind.DEFLECTION, 1, {}), failure) == (Fate.CUT_OUT, 1, 0)
    again = (Kind.PLAY_START, 0, {"cause": 1})
    assert read(start, option, again, failure, calls=2) == (Fate.FAILED, 3, 1)
    assert read(failure)[1] == len(bundled("horns").transitions)  # while setting up
    assert read(start, calls=0)[0] is Fate.NOT_BEGUN


def rate(points):
    endings = (Ending(Result.SCORED, 0.0, 1, each) for each in points)
    return Tally([Outcome(0, Fate.COMPLETED, "", (), each) for each in endings]).points_per_try


def test_intervals():
    assert rate([0, 2] * 100) == pytest.approx((1, 0.861, 1.139), abs=1e-3)
    assert rate([0] * 200) == pytest.approx((0, 0, 0.0188), abs=1e-4)
    assert rate([1] * 10 + [0] * 90) == pytest.approx((0.1, 0.0552, 0.1744), abs=1e-4)


@pytest.mark.parametrize(
    ("sport", "first", "why"),
    [
        ("basketball", {"restart": "break", "roles": {2: {"at": [5, 0]}}}, "own half"),
        ("soccer", {"restart": "corner", "roles": {2: {"at": [5, 0]}}}, "too far"),
        ("soccer", {"roles": {3: {"at": [5, 0]}}}, "not on the pitch"),
    ],
)
def test_what_cannot_be_staged_says_why(sport, first, why):
    maps = {"A": {"reward": 0, "ball": 2, **first}, "B": {"reward": 1, "ball": 2, "roles": {}}}
    keys = {"maps": maps, "transitions": [{"from": "A", "to": "B", "risk": 0}]}
    strategy = Strategy.model_validate({"format": 1, "sport": sport, "name": "T", **keys})
    with pytest.raises(InputError, match=why):
        Trial(strategy, "A")
