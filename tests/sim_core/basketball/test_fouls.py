"""Who is at fault in a collision, and what each league makes a foul cost."""

import pytest

from sim_core.actions import Deed, push
from sim_core.basketball.officials.fouls import call_foul, fouls_of, is_in_penalty, rashness
from sim_core.basketball.officials.periods import end_period
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.possession import let_go
from sim_core.basketball.state import Flight
from sim_core.recording.events import Foul, Kind, Rebound, Turnover
from sim_core.recording.frames import AWAY, HOME, NOBODY
from sim_core.running import go
from tests.sim_core.basketball.drills import both_leagues, calls, drill, only, scene, set_game
from tests.sim_core.basketball.games import PERFECT, of_kind, play_until

STRICT = {"charge": 1000, "bump_foul": 1000, "illegal_screen": 1000}


def send(match, who, vx, vy):
    """He is already running that way."""
    body = match.state.bodies[who]
    body.vx, body.vy = vx, vy
    go(match.state.players[who].legs, body.x + vx, body.y + vy, max(abs(vx), abs(vy)))


def drive_at(x, rules="nba", sliding=0.0):
    match = scene({0: (x - 0.7, 0), 5: (x, -0.03 * sliding)}, rules, **STRICT)
    send(match, 0, 4.0, 0.0)
    send(match, 5, 0.0, sliding)
    match.state.teams[HOME].fouls = 4
    return match, drill(match, 0.3, Kind.FOUL)


@both_leagues
def test_running_into_a_man_who_has_his_position_is_a_charge(rules):
    match, events = drive_at(10.0, rules)
    state = match.state
    assert calls(events, Kind.FOUL) == [(Foul.CHARGE, 0)]
    assert calls(events, Kind.TURNOVER) == [(Turnover.OFFENSIVE_FOUL, 0)]
    assert (state.phase, state.possession.team) == (Phase.THROW_IN, AWAY)  # even in the bonus
    assert (fouls_of(state, 0), state.teams[HOME].fouls) == (1, {"nba": 4, "fiba": 5}[rules])


@pytest.mark.parametrize(("x", "sliding"), [(10.0, 2.5), (12.0, 0.0)], ids=["moving", "restricted"])
def test_without_it_he_is_blocking(x, sliding):
    match, events = drive_at(x, sliding=sliding)
    assert calls(events, Kind.FOUL) == [(Foul.BLOCKING, 5)]
    assert match.state.possession.team == HOME


@pytest.mark.parametrize("speed", [0.0, 3.0])
def test_a_screen_must_be_still(speed):
    match = scene({0: (3, 4), 4: (6, 0), 5: (6.7, 0)}, **STRICT)
    match.state.bodies[4].vx = speed
    screen = push(match.state.players[4].legs, Deed.SCREEN, 5.0)
    screen.x, screen.y = 6 + speed / 3, 0
    send(match, 5, -2.0, 0.0)
    events = drill(match, 0.3, Kind.FOUL)
    assert calls(events, Kind.FOUL) == [(Foul.ILLEGAL_SCREEN, 4)] * bool(speed)
    assert len(only(events, Kind.SCREEN)) == (not speed)


def test_a_loose_ball_foul_after_a_miss_brings_a_team_rebound_and_fourteen_seconds():
    match = scene({0: (11, 0)})
    state = match.state
    let_go(state, Flight.LOOSE)
    state.possession.in_control, state.clocks.rim_touched = False, True
    call_foul(match.model, state, 5, 0, Foul.LOOSE_BALL)
    assert calls(drill(match, 0.02), Kind.REBOUND) == [(Rebound.OFFENSIVE, NOBODY)]
    assert state.clocks.shot == 14


@both_leagues
def test_only_the_nba_has_a_penalty_for_the_last_two_minutes(rules):
    match = scene({0: (6, 0)}, rules)
    set_game(match, 2, 100)
    call_foul(match.model, match.state, 5, 0, Foul.PERSONAL)
    assert is_in_penalty(match.model, match.state, AWAY) == (rules == "nba")


@both_leagues
def test_fiba_plays_overtime_as_more_of_the_fourth_period(rules):
    match = scene({0: (6, 0)}, rules)
    set_game(match, 4, 0.0)
    state = match.state
    state.teams[AWAY].fouls, state.table.arrow = 4, AWAY
    end_period(state)
    play_until(match, Kind.PERIOD_START)
    assert is_in_penalty(match.model, state, AWAY) == (rules == "fiba")
    assert state.phase == {"nba": Phase.TIP_OFF, "fiba": Phase.THROW_IN}[rules]
    assert state.possession.team == {"nba": NOBODY, "fiba": AWAY}[rules]


@pytest.mark.parametrize(
    ("rules", "before", "out"), [("nba", 4, False), ("nba", 5, True), ("fiba", 4, True)]
)
def test_fouling_out(rules, before, out):
    match = scene({0: (6, 0), 5: (7, 0)}, rules)
    match.state.table.fouls[5] = before
    call_foul(match.model, match.state, 5, 0, Foul.PERSONAL)
    play_until(match, Kind.THROW_IN)
    assert list(of_kind(match.recording, Kind.FOULED_OUT)["player"]) == [5] * out
    assert list(of_kind(match.recording, Kind.SUBSTITUTION)["to_player"]) == [5] * out


@pytest.mark.parametrize(("team_fouls", "throws", "ball"), [(0, 1, HOME), (4, 3, AWAY)])
def test_with_no_substitute_he_stays_on_and_it_costs_a_free_throw(team_fouls, throws, ball):
    match = scene({0: (6, 0), 5: (7, 0)}, size=5, **PERFECT)
    match.state.table.fouls[5], match.state.teams[AWAY].fouls = 5, team_fouls
    call_foul(match.model, match.state, 5, 0, Foul.PERSONAL)
    assert play_until(match, Kind.THROW_IN, 90).team == ball
    assert match.state.teams[HOME].score == throws
    assert match.state.players[5].person == 5


def test_a_man_in_foul_trouble_takes_care():
    match = scene({})
    match.state.table.fouls[5] = 2
    assert rashness(match.model, match.state, 5) < rashness(match.model, match.state, 6)
