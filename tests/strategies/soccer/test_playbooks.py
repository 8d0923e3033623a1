"""The bundled soccer strategies are whole, and unlike each other."""

from collections import Counter
from functools import cache
from itertools import combinations

import numpy as np
import pytest

from sim_core.behaviour.building import lessons_in
from sim_core.behaviour.file import load_style
from sim_core.recording.events import Restart
from strategies.advice import advise
from strategies.bundled import BEHAVIOURS, PLAYBOOKS
from strategies.compile import compile_soccer_team
from strategies.load import bundled_names, default_strategy, load_strategy

NAMES = bundled_names("soccer")
DRAWN = [name for name in NAMES if name != "bundesliga"]  # which plays what it has learned
SET_PIECES = (Restart.FREE_KICK, Restart.THROW_IN, Restart.GOAL_KICK, Restart.KICK_OFF)
DIALS = ("line", "width", "compactness", "pressing", "marking", "tempo", "directness")
bundled = cache(load_strategy)


def dials(name):
    return np.array([getattr(bundled(name).tactics, dial) for dial in DIALS])


def test_every_bundled_file_has_a_name_and_the_default_is_moderate():
    assert sorted(bundled_names()) == PLAYBOOKS.names()
    assert default_strategy("soccer") == "possession"
    assert all(0.35 <= level <= 0.65 for level in dials("possession"))


@pytest.mark.parametrize("name", DRAWN)
def test_a_playbook_is_full_and_draws_no_warning(name):
    strategy = bundled(name)
    leaving = Counter(strategy.maps[step.origin].restart for step in strategy.transitions)
    assert leaving[Restart.NONE] >= 12
    assert leaving[Restart.CORNER] >= 2
    assert all(leaving[restart] for restart in SET_PIECES)
    assert list(advise(strategy)) == []


@pytest.mark.parametrize("name", NAMES)
def test_a_squad_is_average_with_a_star(name):
    skills = [list(each.skills.model_dump().values()) for each in bundled(name).players.values()]
    assert len(skills) == 16
    assert np.mean(skills) == pytest.approx(0.5, abs=0.01)
    assert np.max(skills) >= 0.85


@pytest.mark.parametrize("name", DRAWN)
def test_most_plays_survive_in_five_a_side(name):
    sheet = compile_soccer_team(bundled(name), "five")
    assert len(sheet.side.transitions) >= 12
    assert not sheet.playbook.maps["roles"]["drawn"][:, 5:].any()
    assert not sheet.playbook.transitions["leg_count"][:, 5:].any()


def test_the_learned_one_opens_with_its_credits_and_draws_no_warning():
    strategy = bundled("bundesliga")
    assert list(advise(strategy)) == []
    path = BEHAVIOURS.find(strategy.behaviour.file)
    behaviour, sources = load_style(path)
    assert path.stat().st_size < 1.5e6
    assert lessons_in(behaviour)[0] == sum(source.with_ball for source in sources) > 3000
    assert {source.credit.split()[0] for source in sources} == {"DFL;", "SkillCorner"}


def test_no_two_are_alike():
    for one, other in combinations(DRAWN, 2):
        assert bundled(one).tactics.formation != bundled(other).tactics.formation
        assert np.abs(dials(one) - dials(other)).max() >= 0.3
