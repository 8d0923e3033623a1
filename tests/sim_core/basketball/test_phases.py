"""Phases in a game: each kind of condition, and what a phase changes."""

import pytest

from sim_core.basketball.bench.game_plans import follow_phases
from sim_core.basketball.defending.defence_plan import Coverage, Scheme
from sim_core.basketball.lookups import defence_of
from sim_core.basketball.match import Match
from sim_core.recording.events import Kind
from tests.sim_core.basketball.drawings import pick_and_roll
from tests.sim_core.basketball.games import drawn, of_kind, scenario

PLAYERS = {1: {"number": 71}, 6: {"number": 76}}


def bring_on_the_sixth_man(match):
    people = match.model.people[: match.model.people_count]
    match.state.players[0].person = [rating.number for rating in people].index(76)


def setting(part, field, value):
    return lambda match: part(match.state).__setitem__(field, value)


def clocks(state):
    return state.clocks


def ours(state):
    return state.teams[0]


def theirs(state):
    return state.teams[1]


@pytest.mark.parametrize(
    ("when", "happens"),
    [
        ({"period": ">= 4"}, setting(clocks, "period", 5)),
        ({"clock": "< 2:00"}, setting(clocks, "game", 119.9)),
        ({"shot clock": "<= 8"}, setting(clocks, "shot", 8)),
        ({"margin": "-3 to -1"}, setting(theirs, "score", 3)),
        ({"score": "> 99"}, setting(ours, "score", 100)),
        ({"their score": 50}, setting(theirs, "score", 50)),
        ({"team fouls": ">= 3"}, setting(ours, "fouls", 3)),
        ({"their team fouls": 2}, setting(theirs, "fouls", 2)),
        ({"bonus": True}, setting(theirs, "fouls", 4)),
        ({"their bonus": True}, setting(ours, "fouls", 4)),
        ({"fouls": {71: ">= 4"}}, setting(lambda state: state.table.fouls, 0, 4)),
        ({"on court": 76}, bring_on_the_sixth_man),
        ({"off court": [71]}, bring_on_the_sixth_man),
    ],
    ids=lambda value: next(iter(value)) if isinstance(value, dict) else "",
)
def test_each_kind_of_condition_starts_its_phase(when, happens):
    match = scenario({}, home=drawn(players=PLAYERS, phases={"It": {"when": when}}))
    follow_phases(match.model, match.state)
    assert match.state.teams[0].game_plan == 0
    happens(match)
    follow_phases(match.model, match.state)
    assert [team.game_plan for team in match.state.teams] == [1, 0]


def test_a_phase_changes_only_the_defence_that_it_names():
    phases = {"Zone": {"when": {"period": 1}, "defence": {"scheme": "zone"}}}
    match = scenario({}, home=drawn(defence={"screens": "switch"}, phases=phases))
    assert defence_of(match.model, match.state, 0).scheme == Scheme.MAN
    follow_phases(match.model, match.state)
    plan = defence_of(match.model, match.state, 0)
    assert (plan.scheme, plan.coverage) == (Scheme.ZONE, Coverage.SWITCH)


def test_a_game_is_played_by_its_phases():
    phases = {
        "Drive": {"when": {"period": 2}, "plays": ["Drive"]},
        "No drive": {"when": {"period": 3}, "without": ["Drive"]},
    }
    recording = Match(drawn(phases=phases, **pick_and_roll(discipline=1)), None, 1, minutes=3)
    recording = recording.play_out()
    side, ends = recording.header.home, {period: set() for period in range(1, 5)}
    for start in of_kind(recording, Kind.PLAY_START):
        call = recording.calls[start.cause]
        ends[start.period].add(side.transitions[call.steps[call.step_count - 1]])
    entered = [(event.period, side.phases[event.value]) for event in of_kind(recording, Kind.PHASE)]
    assert entered == [(2, "Drive"), (3, "No drive"), (4, "default")]
    assert (ends[2], ends[3], ends[1] | ends[4]) == ({"Drive"}, {"Roll"}, {"Drive", "Roll"})
