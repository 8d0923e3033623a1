"""The bundled playbooks are basketball that bodies can play."""

import math
from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from sim_core.basketball.attacking.attack import SetPiece
from sim_core.basketball.court import beyond_arc, inside_by, nba_court
from sim_core.basketball.defending.defence_plan import Coverage, Scheme
from sim_core.basketball.defending.marking import CONTACT
from sim_core.planning.plan import Fit, Play, Script
from sim_core.planning.plays import next_play, read_play, start_listing
from sim_core.planning.realization import realize
from sim_core.planning.runs import spot_at
from sim_core.planning.scratch import Scratch
from sim_core.planning.selection import total_score
from sim_core.records import blank, filled
from strategies.basketball.parts import Skills
from strategies.compile import compile_playbook, compile_team
from strategies.load import bundled_names, load_strategy, strategy_warnings
from tests.sim_core.planning.drawings import situation
from tools.bench.tallies import tally_games
from tools.estimates import per_hundred

COURT = nba_court()
MARGIN = 0.35  # m from a line
NAMES = bundled_names("basketball")
STRATEGIES = {name: load_strategy(name) for name in NAMES}


def plays_of(name):
    """Each half-court play from each opening: its chance, and its script as drawn."""
    book, scratch, found = compile_playbook(STRATEGIES[name]), blank(Scratch), []
    openings = [at for at in book.openings[: book.opening_count] if not book.maps[at].restart]
    for opening in openings:
        drawing = book.maps[opening]
        scene = situation(*drawing.roles[:5][["x", "y"]].tolist(), holder=drawing.ball)
        total = total_score(book, opening, scratch)
        start_listing(book, opening, scratch)
        while next_play(book, scratch):
            play, script = blank(Play), blank(Script)
            read_play(book, scratch, total, play)
            realize(book, scene, filled(Fit, map=opening, player_of=range(11)), play, script)
            found.append((play.probability / len(openings), scene, script))
    return found


@pytest.fixture(scope="module", params=NAMES)
def plays(request):
    return plays_of(request.param)


def test_there_are_six_and_motion_is_the_default():
    assert NAMES[0] == "motion"
    assert set(NAMES[1:]) == {"horns", "pick-and-roll", "flex", "triangle", "princeton"}


@pytest.mark.parametrize("name", NAMES)
def test_a_playbook_is_whole_and_draws_no_warning(name):
    strategy = STRATEGIES[name]
    maps, steps = strategy.maps.values(), strategy.transitions
    throwers = [each.roles[each.ball].at for each in maps if each.restart is SetPiece.THROW_IN]
    assert {x > COURT.half_length for x, _ in throwers} == {True, False}
    assert any(each.restart is SetPiece.BREAK for each in maps)
    assert len({step.when.cue for step in steps if step.when}) >= 3
    assert strategy.phases
    assert strategy_warnings(name) == []


@pytest.mark.parametrize("name", NAMES)
def test_a_team_is_about_average_over_the_minutes_that_it_plays(name):
    ratings = compile_team(STRATEGIES[name]).ratings
    skills = [np.mean([rating[skill] for skill in Skills.model_fields]) for rating in ratings]
    minutes = [rating.minutes for rating in ratings]
    assert np.average(skills, weights=minutes) == pytest.approx(0.5, abs=0.03)


def test_every_defence_is_shown():
    parts = [part for each in STRATEGIES.values() for part in (each, *each.phases.values())]
    assert {part.defence.scheme for part in parts} == set(Scheme)
    assert {part.defence.screens for part in parts} == set(Coverage)
    assert any(part.defence.double for part in parts)


def test_every_play_ends_in_a_shot_in_good_time_with_no_toe_on_the_line(plays):
    for _, scene, script in plays:
        assert script.shooter >= 0
        assert 3 <= script.shot <= 14
        assert abs(beyond_arc(COURT, *spot_at(scene, script, script.shooter, script.shot))) > MARGIN


def test_the_defaults_shot_mix_is_modern():
    mix = Counter()
    for chance, scene, script in plays_of("motion"):
        x, y = spot_at(scene, script, script.shooter, script.shot)
        at_the_rim = math.hypot(x - COURT.hoop_x, y) < 1.3
        mix["three" if beyond_arc(COURT, x, y) > 0 else "rim" if at_the_rim else "mid"] += chance
    assert 0.25 <= mix["three"] <= 0.5  # options and reads bring more
    assert 0.25 <= mix["rim"] <= 0.45


def test_nobody_nears_a_boundary_or_runs_into_a_team_mate(plays):
    for _, scene, script in plays:
        runs = [run.waypoints[: run.count] for run in script.runs[:5]]
        assert all(inside_by(COURT, point.x, point.y) >= MARGIN for run in runs for point in run)
        for time in np.arange(0, script.shot, 0.3):
            drawn = [who for who, run in enumerate(runs) if time <= run[-1].until]
            spots = [spot_at(scene, script, who, time) for who in drawn]
            assert all(math.dist(*pair) > CONTACT for pair in combinations(spots, 2))


@pytest.mark.parametrize("name", NAMES)
def test_a_playbooks_plays_bring_shots_against_a_defence(name):
    ours, _ = tally_games(STRATEGIES[name], STRATEGIES["motion"], 2, "nba", jobs=1)
    # Two games can only show a playbook that is broken: `sideline bench games` measures it.
    assert per_hundred(ours["from plays"], ours["half-court"]).value > 40
    assert per_hundred(ours["points"], ours["possessions"]).value > 80
