"""How a learned team fares against the built-in player, and what it costs in speed."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from sim_core.behaviour.building import learned, nothing_learned
from sim_core.behaviour.graph import Behaviour
from sim_core.recording.frames import HOME
from sim_core.soccer.match import Match
from sim_core.soccer.team_sheet import Taught
from strategies.bundled import BEHAVIOURS
from strategies.soccer.behaviour import read_behaviour
from tools.bench.rows import Row
from tools.estimates import mean
from tools.fixtures import Fixture
from tools.learning.likeness.playing import team_sheet
from tools.learning.observing import lessons_of
from tools.season import Result, play, play_season, speed_of
from tools.sports import SOCCER

STYLE = "bundesliga"
TEACHING_SEEDS = range(1001, 1005)  # none of them is played again
MOST_STYLE_GAMES = 20


def measure_learning(games: int) -> Iterator[Row]:
    style, few = read_behaviour(BEHAVIOURS.find(STYLE)), min(games, MOST_STYLE_GAMES)
    yield from measure_modes(style, few, "ifab")
    yield from measure_modes(style, few, "five")
    for teacher, behaviour in ((STYLE, style), ("simulated matches", simulated_style())):
        yield "Rewards, taught by", teacher
        yield from measure_rewards(behaviour, games)


def plain_fixture(taught: Taught | None, rules: str = "ifab") -> Fixture:
    """Both sides have the default tactics and no plays, so only the lessons set them apart."""
    sheet = team_sheet(None, rules)
    return Fixture(replace(sheet, taught=taught), sheet, SOCCER, rules, None, False)


def simulated_style() -> Behaviour:
    """Unlike the bundled style, it has seen goals."""
    behaviour, fixture = nothing_learned(), plain_fixture(None)
    for seed in TEACHING_SEEDS:
        behaviour = learned(lessons_of(fixture.match(seed).play_out(), off_ball=False), behaviour)
    return behaviour


def measure_modes(behaviour: Behaviour, games: int, rules: str) -> Iterator[Row]:
    built_in = speed_of(list(play_season(plain_fixture(None, rules), 1, games, jobs=1)))
    yield f"{rules}: built in, {games} games", f"{built_in:,.0f} simulated s per CPU s"
    for players, everyone in (("ball", False), ("all", True)):
        fixture, results, shares = plain_fixture(Taught(behaviour, everyone), rules), [], []
        for seed in range(1, games + 1):
            match = fixture.match(seed, frames=False)
            assert isinstance(match, Match)
            results.append(play(match))
            decisions = match.decisions(HOME)
            shares.append((decisions.on_ball.learned_share, decisions.off_ball.learned_share))
        on_ball, off_ball = np.mean(shares, axis=0)
        yield f"{rules}: `players: {players}`", f"{speed_of(results) / built_in:.2f} of that speed"
        yield "  decisions from the graph", f"{on_ball:.0%} on the ball, {off_ball:.0%} off it"
        for figure in ("goals", "shots", "passes"):
            yield f"  {figure}", _for_and_against(results, figure)


def measure_rewards(behaviour: Behaviour, games: int, jobs: int | None = None) -> Iterator[Row]:
    """The same seeds with and without, against the same opponent."""
    without, rewarded = (
        list(play_season(plain_fixture(Taught(behaviour, rewards=rewards)), 1, games, jobs))
        for rewards in (False, True)
    )
    for figure in ("goals", "shots"):
        gain = mean(_margins(rewarded, figure) - _margins(without, figure))
        yield f"{figure} without rewards, {games} games", _for_and_against(without, figure)
        yield "  with rewards", _for_and_against(rewarded, figure)
        yield "  gain in the margin", f"{gain.value:+.2f} ± {gain.margin:.2f}"


def _margins(results: list[Result], figure: str) -> np.ndarray:
    return np.array([getattr(r.home, figure) - getattr(r.away, figure) for r in results])


def _for_and_against(results: list[Result], figure: str) -> str:
    home, away = np.mean([[getattr(r.home, figure), getattr(r.away, figure)] for r in results], 0)
    return f"{home:.1f} for, {away:.1f} against"
