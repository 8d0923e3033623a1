"""What each team did in each of many basketball games."""

from collections.abc import Mapping

import numpy as np
from joblib import Parallel, delayed
from numpy.typing import NDArray

from sim_core.basketball.court import court_for
from sim_core.recording.events import Kind
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.recording import Recording
from sim_core.statistics.basketball import team_line
from strategies.schema import Strategy
from tools.bench.possessions import possessions
from tools.fixtures import Fixture
from tools.season import BATCH
from tools.sports import BASKETBALL

Tallies = Mapping[str, NDArray[np.float64]]  # a value for each game
TRIPS_A_FREE_THROW = 0.44  # the share of free throws that end a possession


def tally_games(
    home: Strategy, away: Strategy, games: int, rules: str, jobs: int
) -> tuple[Tallies, Tallies]:
    """For home and away, over seeds 1 to `games`."""
    sheets = BASKETBALL.team_sheets(home, away, rules)
    fixture, seeds = Fixture(*sheets, BASKETBALL, rules, None, False), range(1, games + 1)
    fixture.warm_up()  # here first, or every worker would compile the game for itself
    batches = (delayed(_play)(fixture, seeds[at : at + BATCH]) for at in range(0, games, BATCH))
    played = [game for batch in Parallel(jobs)(batches) for game in batch]
    hosts, visitors = (
        {name: np.array([game[name] for game in side]) for name in side[0]}
        for side in zip(*played, strict=True)
    )
    return hosts, visitors


def _play(fixture: Fixture, seeds: range) -> list[list[dict[str, float]]]:
    recordings = (fixture.match(seed, frames=False).play_out() for seed in seeds)
    return [[_tally(recording, team) for team in (HOME, AWAY)] for recording in recordings]


def _tally(recording: Recording, team: int) -> dict[str, float]:
    events, rules = recording.events, recording.header.rules
    line, court = team_line(events, team, rules), court_for(rules)
    half_court = [each for each in possessions(events) if each.team == team and not each.is_break]
    twos = events[(events["kind"] == Kind.SHOT) & (events["team"] == team) & (events["value"] == 2)]
    at_rim = np.hypot(abs(twos["x"]) - court.hoop_x, twos["y"]) < court.restricted_radius
    return {
        "points": line.points,
        "possessions": line.fga + TRIPS_A_FREE_THROW * line.fta - line.oreb + line.turnovers,
        "half-court": len(half_court),
        "from plays": sum(each.from_play for each in half_court),
        "threes": line.fg3a,
        "shots at the rim": int(at_rim.sum()),
        "rebounds": line.oreb + line.dreb,
    }
