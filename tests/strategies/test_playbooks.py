"""The bundled playbooks are basketball that bodies can play."""

import math
from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from sim_core.basketball.court import beyond_arc, inside_by, nba_court
from sim_core.basketball.marking import CONTACT
from sim_core.planning.plan import Fit, Play, Script
from sim_core.planning.plays import next_play, read_play, start_listing
from sim_core.planning.realization import realize
from sim_core.planning.runs import spot_at
from sim_core.planning.scratch import Scratch
from sim_core.planning.selection import total_score
from sim_core.records import blank, filled
from strategies.compile import compile_playbook
from strategies.load import bundled_names, load_strategy, strategy_warnings
from tests.sim_core.planning.drawings import situation

COURT = nba_court()
MARGIN = 0.35  # m from a line


@pytest.fixture(scope="module", params=bundled_names("basketball"))
def plays(request):
    """Each play from each opening: its chance, and its script as drawn."""
    book, scratch, found = compile_playbook(load_strategy(request.param)), blank(Scratch), []
    for opening in book.openings[: book.opening_count]:
        drawing = book.maps[opening]
        scene = situation(*drawing.roles[:5][["x", "y"]].tolist(), holder=drawing.ball)
        total = total_score(book, opening, scratch)
        start_listing(book, opening, scratch)
        while next_play(book, scratch):
            play, script = blank(Play), blank(Script)
            read_play(book, scratch, total, play)
            realize(book, scene, filled(Fit, map=opening, player_of=range(11)), play, script)
            found.append((play.probability / book.opening_count, scene, script))
    return found


def waypoints(script):
    return [point for run in script.runs[:5] for point in run.waypoints[: run.count]]


def test_motion_is_the_default():
    assert bundled_names("basketball") == ["motion", "horns"]


@pytest.mark.parametrize("name", bundled_names("basketball"))
def test_a_playbook_is_full_and_draws_no_warning(name):
    strategy = load_strategy(name)
    skills = [list(player.skills.model_dump().values()) for player in strategy.players.values()]
    assert len(strategy.maps) >= 15
    assert np.mean(skills) == pytest.approx(0.5, abs=0.02)
    assert strategy_warnings(name) == []


def test_every_play_ends_in_a_shot_in_good_time(plays):
    assert all(script.shooter >= 0 and 5 <= script.shot <= 11 for _, _, script in plays)


def test_the_shot_mix_is_modern_and_no_toe_is_on_the_line(plays):
    mix = Counter()
    for chance, scene, script in plays:
        x, y = spot_at(scene, script, script.shooter, script.shot)
        assert abs(beyond_arc(COURT, x, y)) >= MARGIN
        at_the_rim = math.hypot(x - COURT.hoop_x, y) < 1.3
        mix["three" if beyond_arc(COURT, x, y) > 0 else "rim" if at_the_rim else "mid"] += chance
    assert 0.35 <= mix["three"] <= 0.45
    assert 0.35 <= mix["rim"] <= 0.45


def test_nobody_nears_a_boundary_or_runs_into_a_team_mate(plays):
    for _, scene, script in plays:
        assert all(inside_by(COURT, point.x, point.y) >= MARGIN for point in waypoints(script))
        for time in np.arange(0, script.shot, 0.15):
            spots = [spot_at(scene, script, player, time) for player in range(5)]
            assert min(math.dist(*pair) for pair in combinations(spots, 2)) > CONTACT


def test_every_hold_is_a_screen(plays):
    holds = [
        point for *_, script in plays for point in waypoints(script) if point.until > point.arrive
    ]
    assert len(holds) >= 15
    assert all(point.screen_for >= 0 for point in holds)
