"""Tiredness, the coach's changes, and whole games with a bench under both sets of rules."""

from functools import cache

import numpy as np
import pytest

from sim_core.basketball.bench.fatigue import rest, tire
from sim_core.basketball.bench.rotation import choose_changes
from sim_core.basketball.bench.substitutions import make_changes
from sim_core.basketball.match import Match
from sim_core.basketball.officials.whistle import award_free_throws, restart_after_basket
from sim_core.errors import SidelineError
from sim_core.recording.events import Kind
from sim_core.recording.frames import AWAY, HOME, NOBODY
from sim_core.recording.moment import moment_at
from tests.sim_core.basketball.drills import (
    both_leagues,
    drill,
    scene,
    set_game,
    squad,
    without_luck,
)
from tests.sim_core.basketball.games import PERFECT, of_kind, play_until

STARTERS = [0, 1, 2, 3, 4]


def on_schedule(rules="nba", elapsed=900.0, **tuning):
    """Everyone has played just his share so far."""
    match = scene({0: (6, 0)}, rules, **tuning)
    bench = match.state.table.bench
    bench.elapsed, bench.played = elapsed, elapsed * match.model.people["minutes"]
    match.model.rules.mandatory_time_outs = False
    return match


def after_changes(match):
    choose_changes(match.model, match.state, HOME, False)
    make_changes(match.model, match.state)
    return list(match.state.players["person"][:5])


def test_running_costs_speed_and_skill_and_rest_brings_them_back():
    match = scene({})
    model, state = match.model, match.state
    state.ratings[0].stamina, state.ratings[1].stamina, state.ratings[2].stamina = 0.1, 0.9, 0.9
    state.bodies[0].vx = state.bodies[1].vx = 5.0
    speed, three = state.bodies[0].top_speed, state.ratings[0].three
    for _ in range(300):
        tire(model, state)
    unfit, fit, idle = state.players["energy"][:3]
    assert unfit < fit < idle < 1
    assert state.bodies[0].top_speed < 0.99 * speed and state.ratings[0].three < 0.99 * three
    rest(model, state, 1e5)
    assert (state.bodies[0].top_speed, state.ratings[0].three) == pytest.approx((speed, three))


def test_a_team_on_schedule_is_left_alone():
    assert after_changes(on_schedule()) == STARTERS


@pytest.mark.parametrize("why", ["tired", "fouls"])
@pytest.mark.parametrize("who", [0, 4])
def test_a_man_who_needs_a_rest_gives_way_to_one_of_his_size(why, who):
    match = on_schedule()
    if why == "tired":
        match.state.players[who].energy = 0.2
    else:
        match.state.table.fouls[who] = 2
    five, heights = after_changes(match), match.model.people["height"]
    assert five[who] != who
    assert abs(heights[five[who]] - heights[who]) < 0.1


def test_the_bench_finishes_a_rout_and_the_starters_a_close_game():
    match = on_schedule(elapsed=2600.0)
    set_game(match, 4, 280, lead=30)
    assert not set(after_changes(match)) & set(STARTERS)
    match.state.table.bench.elapsed += 100
    set_game(match, 4, 180, lead=4)
    assert sorted(after_changes(match)) == STARTERS


@pytest.mark.parametrize(
    ("rules", "period", "allowed"), [("nba", 4, False), ("fiba", 3, False), ("fiba", 4, True)]
)
def test_only_fiba_allows_a_change_after_a_basket_and_only_late(rules, period, allowed):
    match = on_schedule(rules)
    set_game(match, period, 100, lead=14)
    match.state.players[2].energy = 0.2
    restart_after_basket(match.model, match.state, AWAY, False)
    drill(match, 0.02, frozen=True)
    assert (match.state.table.bench.coming_on[2] != NOBODY) == allowed


def test_he_walks_to_the_table_before_the_first_free_throw_and_the_shooter_stays():
    match = on_schedule(**PERFECT)
    match.state.players[0].energy = match.state.players[2].energy = 0.2
    award_free_throws(match.model, match.state, 0, 2)
    shot = play_until(match, Kind.SHOT)
    (change,) = of_kind(match.recording, Kind.SUBSTITUTION)
    before, after = (moment_at(match.recording, change.time + s).bodies for s in (-0.2, 0.2))
    assert (shot.player, change.to_player, change.value) == (0, 2, 7200)
    assert before[2].present and before[2].y > 7 and not before[change.player].present
    assert after[change.player].present and not after[2].present
    assert shot.time < 25


@cache
def season(rules, size):
    matches = [Match(squad(size), squad(size), seed, rules=rules, frames=False) for seed in (1, 2)]
    for match in matches:
        match.extend_to(7000)
    return matches


@both_leagues
@pytest.mark.parametrize("size", [5, 12])
def test_games_end_with_no_stall(rules, size):
    for match in season(rules, size):
        header = match.recording.header
        assert match.recording.finished
        assert np.diff(match.recording.events["time"]).max() < 35
        assert (header.rules, header.period_length) == (rules, {"nba": 720, "fiba": 600}[rules])


@both_leagues
def test_only_those_on_the_court_appear_in_events(rules):
    for match in season(rules, 12):
        on_court, out = {NOBODY, *range(13)}, set()
        for kind, player, other in match.recording.events[["kind", "player", "to_player"]].tolist():
            if kind == Kind.SUBSTITUTION:
                assert player not in on_court | out
                on_court = on_court - {other} | {player}
            elif kind == Kind.FOULED_OUT:
                out.add(player)
            assert player in on_court and len(on_court) == 14


def test_minutes_follow_the_rotation():
    """Over three quarters, before the score has a say, and with nobody in foul trouble."""
    match = Match(squad(), squad(), 1, frames=False, tuning=without_luck())
    while match.state.clocks.period < 4:
        match.extend_to(match.state.time + 20)
    bench, wanted = match.state.table.bench, match.model.people["minutes"]
    assert np.abs(bench.played / bench.elapsed - wanted)[wanted > 0].mean() < 0.1
    assert not bench.played[wanted == 0].any()


def test_unknown_rules_are_refused():
    with pytest.raises(SidelineError, match="nba or fiba"):
        Match(squad(), squad(), 1, rules="ncaa")
