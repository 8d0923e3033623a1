"""Learning a strategy's risks and rewards from matches, and checking the gain on others."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from sim_core.errors import InputError
from sim_core.recording.frames import AWAY, HOME
from strategies.compile import playable_transitions
from strategies.parts import Part
from strategies.schema import Strategy
from tools.fixtures import check_seed, sport_named
from tools.lab.comparing import Schedule
from tools.lab.contestants import Contestant, Terms
from tools.lab.estimating import Evidence
from tools.lab.findings import Figure
from tools.lab.intervals import Sums, paired_mean
from tools.lab.play_table import distinct_titles
from tools.lab.runner import Runner, Series, check_matches
from tools.lab.tuned_file import TunedFile
from tools.lab.wording import verdict_on_tuning

P = TypeVar("P", bound=Part)
_DIGITS = 2  # of a risk or a reward in the file


@dataclass(frozen=True)
class Change:
    name: str  # of a transition or a map
    old: float
    new: float
    samples: int  # tries of the transition, or visits to the map
    seen: float | None  # the share of the tries that failed, or the net points after a visit


@dataclass(frozen=True)
class Tuned:
    path: Path
    sport: str
    opponent: str
    matches: int  # learned from, and played by each version in the check
    risks: tuple[Change, ...]
    rewards: tuple[Change, ...]
    before: Figure  # the margin against the opponent, on fresh seeds
    after: Figure
    gain: Figure
    verdict: str


def tune(
    team: Contestant,
    opponent: Contestant,
    terms: Terms,
    schedule: Schedule,
    file: TunedFile,
    runner: Runner,
) -> Tuned:
    if not playable_transitions(team.strategy):
        raise InputError(f"{team.source}: has no transitions, so there is nothing to tune.")
    side = sport_named(terms.sport).team_sheet(team.strategy, terms.rules).side
    evidence, lab = Evidence(side.drawings), _Lab(team, opponent, terms, runner)
    exploring, refining, fresh = _rounds(schedule)
    even = _with_values(team.strategy, [0.0] * len(side.transitions), [1.0] * len(side.maps))
    lab.watch("Trying every play", even, exploring, evidence)
    tuned = _with_values(team.strategy, evidence.risks(), evidence.rewards())
    lab.watch("Trying the better plays", tuned, refining, evidence)
    tuned = _with_values(team.strategy, evidence.risks(), evidence.rewards())
    before, after = lab.margins("Checking on fresh seeds", (team.strategy, tuned), fresh)
    file.write(tuned)
    gain = paired_mean((after - before).tolist())
    old, new = ([step.risk for step in playable_transitions(s)] for s in (team.strategy, tuned))
    risks = map(_change, distinct_titles(side), old, new, evidence.failures)
    old, new = ([each.reward for each in s.maps.values()] for s in (team.strategy, tuned))
    return Tuned(
        path=file.path,
        sport=terms.sport,
        opponent=opponent.strategy.name,
        matches=schedule.matches,
        risks=tuple(risks),
        rewards=tuple(map(_change, side.maps, old, new, evidence.points)),
        before=paired_mean(before.tolist()),
        after=paired_mean(after.tolist()),
        gain=gain,
        verdict=verdict_on_tuning(gain, schedule.matches, terms.sport),
    )


def _rounds(schedule: Schedule) -> tuple[Schedule, Schedule, Schedule]:
    """No seed is in two of them."""
    matches, seed = schedule.matches, schedule.seed
    if matches < 2:
        raise InputError("Tuning takes 2 matches or more. Give more.")
    check_matches(2 * matches)
    check_seed(seed + 2 * matches)
    half = matches // 2
    return (
        Schedule(half, seed, independent=True),
        Schedule(matches - half, seed + half, independent=True),
        Schedule(matches, seed + matches),
    )


@dataclass(frozen=True)
class _Lab:
    team: Contestant
    opponent: Contestant
    terms: Terms
    runner: Runner

    def watch(self, stage: str, version: Strategy, schedule: Schedule, evidence: Evidence) -> None:
        for leg, played in self.runner.play(stage, self._series(version, schedule)):
            for use in played.uses:
                if use.team == (AWAY if leg else HOME):
                    evidence.add(use)

    def margins(
        self, stage: str, versions: Sequence[Strategy], schedule: Schedule
    ) -> NDArray[np.int64]:
        """A row for each version, on the same seeds."""
        margins = np.zeros((len(versions), schedule.matches), np.int64)
        series = [each for version in versions for each in self._series(version, schedule)]
        for place, played in self.runner.play(stage, series):
            version, leg = divmod(place, 2)
            margin = played.scores[HOME] - played.scores[AWAY]
            margins[version, schedule.number(leg, played.seed)] = -margin if leg else margin
        return margins

    def _series(self, version: Strategy, schedule: Schedule) -> list[Series]:
        return schedule.series(replace(self.team, strategy=version), self.opponent, self.terms)


def _with_values(
    strategy: Strategy, risks: Sequence[float | None], rewards: Sequence[float | None]
) -> Strategy:
    """In the playbook's order. None keeps the coach's."""
    risk_of = dict(zip(map(id, playable_transitions(strategy)), risks, strict=True))
    transitions = [_with(step, "risk", risk_of.get(id(step))) for step in strategy.transitions]
    named = zip(strategy.maps.items(), rewards, strict=True)
    maps = {name: _with(drawing, "reward", reward) for (name, drawing), reward in named}
    return strategy.model_copy(update={"transitions": transitions, "maps": maps})


def _with(part: P, key: str, value: float | None) -> P:
    return part if value is None else part.model_copy(update={key: round(value, _DIGITS)})


def _change(name: str, old: float, new: float, seen: Sums) -> Change:
    return Change(name, old, new, seen.count, seen.mean if seen.count else None)
