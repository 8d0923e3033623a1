"""Phases in a soccer match: each kind of condition, and what a phase changes."""

import pytest

from sim_core.recording.events import Card, Kind
from sim_core.soccer.discipline import call_foul, show_card
from sim_core.soccer.game_plans import follow_phases
from sim_core.soccer.lookups import tactics_of
from sim_core.soccer.match import Match
from strategies.compile import compile_soccer_team
from strategies.load import load_strategy
from strategies.phases import SoccerPhase
from tests.sim_core.soccer.matches import drawn, team

OUR_FOUR, THEIR_FOUR = 3, 14


def card(who, colour):
    return lambda match: show_card(match.state, who, colour)


def later(match):
    match.state.time, match.state.clock.kicked_off = 1900.0, True


def concede(match):
    match.state.teams[1].goals += 1


def half_time(match):
    match.state.clock.period = 2


@pytest.mark.parametrize(
    ("when", "happens"),
    [
        ({"period": 2}, half_time),
        ({"minute": ">= 30"}, later),
        ({"clock": "< 15:00"}, later),
        ({"margin": "< 0"}, concede),
        ({"their score": 1}, concede),
        ({"team fouls": 1}, lambda m: call_foul(m.model, m.state, OUR_FOUR, THEIR_FOUR, 0.0)),
        ({"yellow cards": 1}, card(OUR_FOUR, Card.YELLOW)),
        ({"their yellow cards": 1}, card(THEIR_FOUR, Card.YELLOW)),
        ({"booked": 4}, card(OUR_FOUR, Card.YELLOW)),
        ({"men short": "> 0"}, card(OUR_FOUR, Card.RED)),
        ({"their men short": 1}, card(THEIR_FOUR, Card.SECOND_YELLOW)),
        ({"on pitch": 5, "off pitch": 4}, card(OUR_FOUR, Card.RED)),
    ],
    ids=lambda value: next(iter(value)) if isinstance(value, dict) else "",
)
def test_each_kind_of_condition_starts_its_phase(when, happens):
    match = Match(drawn(phases={"It": {"when": when}}), drawn(), 1)
    follow_phases(match.model, match.state)
    assert match.state.teams[0].game_plan == 0
    happens(match)
    follow_phases(match.model, match.state)
    assert [side.game_plan for side in match.state.teams] == [1, 0]


def test_a_phase_changes_the_tactics_and_the_plays():
    keys = {"when": {"period": 2}, "plays": [], "tactics": {"line": "very high"}}
    phases = {"All out": SoccerPhase.model_validate(keys)}
    home = compile_soccer_team(load_strategy("direct").model_copy(update={"phases": phases}))
    match = Match(home, team(), 1, minutes=15, frames=False)
    events = match.play_out().events
    ours = events[events["team"] == 0]
    (entered,) = ours[ours["kind"] == Kind.PHASE]
    assert (entered.period, match.recording.header.home.phases[entered.value]) == (2, "All out")
    assert set(ours["period"][ours["kind"] == Kind.PLAY_START]) == {1}
    tactics = tactics_of(match.model, match.state, 0)
    assert (tactics.line_height, tactics.directness) == (0.95, home.tactics.directness)
