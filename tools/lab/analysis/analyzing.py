"""The whole analysis, of a strategy and of the teams that may have played it."""

import numpy as np

from sim_core.errors import InputError
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.header import Header
from sim_core.recording.recording import Recording
from strategies.problems import quoted
from strategies.schema import Strategy
from tools.lab.analysis.application import application_of
from tools.lab.analysis.counting import frequencies_of, rewards_of, risks_of
from tools.lab.analysis.deviation import deviation_of, samples_of
from tools.lab.analysis.findings import Analysis, TeamAnalysis
from tools.lab.analysis.movement import Movement
from tools.lab.analysis.odds import Odds
from tools.lab.analysis.plays import runs_in, search_for
from tools.lab.analysis.sightings import Search
from tools.lab.analysis.steps import drawn_for
from tools.lab.analysis.structure import structure_of
from tools.lab.uses import points_from
from tools.learning.choosing import team_called
from tools.sports import SPORTS


def analyze(recording: Recording | None, strategy: Strategy, team: str | None = None) -> Analysis:
    """Its errors name no file."""
    if recording is not None and recording.header.sport != strategy.sport:
        raise InputError(
            f"is {recording.header.sport}, and {quoted(strategy.name)} is a strategy for "
            f"{strategy.sport}. Give a strategy and a match of the same sport."
        )
    rules = SPORTS[strategy.sport].rules[0] if recording is None else recording.header.rules
    drawn = drawn_for(strategy, rules)
    odds, searches = Odds(drawn), []
    if recording is not None:
        teams, movement = _teams(recording.header, strategy, team), Movement(recording)
        searches = [search_for(movement, each, drawn) for each in teams]
    return Analysis.model_validate({
        "sport": strategy.sport, "rules": rules, "strategy": strategy.name,
        "structure": structure_of(drawn, odds),
        "teams": [_team_analysis(search, odds) for search in searches],
    })  # fmt: skip


def _teams(header: Header, strategy: Strategy, word: str | None) -> list[int]:
    """By default, whoever is billed as playing the strategy, or else both."""
    if word is not None:
        return [team_called(header, word)]
    sides = {HOME: header.home, AWAY: header.away}
    return [team for team, side in sides.items() if side.strategy == strategy.name] or list(sides)


def _team_analysis(search: Search, odds: Odds) -> TeamAnalysis:
    header, drawn, runs = search.movement.header, search.drawn, runs_in(search)
    spans = [(run.start, run.stop) for run in runs]
    points = points_from(search.movement.events, header.sport, search.team, spans)
    earned = list(zip(runs, points, strict=True))
    return TeamAnalysis(
        team="home" if search.team == HOME else "away",
        name=(header.home if search.team == HOME else header.away).name,
        in_sight=_in_sight(search),
        plays=tuple(frequencies_of(earned, drawn)),
        risks=tuple(risks_of(earned, drawn)),
        rewards=tuple(rewards_of(earned, drawn)),
        deviation=deviation_of(search, runs),
        application=application_of(runs, drawn, odds),
    )


def _in_sight(search: Search) -> float:
    hold, times = samples_of(search)
    places = search.movement.places(search.team, times[:, None], search.holds.line_up[hold])
    return float(np.isfinite(places).mean()) if len(times) else 1.0
