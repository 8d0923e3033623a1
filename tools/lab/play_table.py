"""A strategy's plays, tallied over any number of matches in any order."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from sim_core.recording.header import Side
from sim_core.recording.recording import Recording
from tools.lab.findings import Breakdown, Example, PlayRecord, Versus
from tools.lab.intervals import Sums
from tools.lab.uses import FATES, Use, uses_in

FEWEST_USES = 30  # of a play that may be named the best or the worst
_LEAD_IN_S = 3.0
_Ending = tuple[int, int]  # a Use's fate and `done`


class Billing(NamedTuple):
    """What it takes to play a match again."""

    seed: int
    home: str
    away: str


class _Moment(NamedTuple):
    billing: Billing
    time: float
    points: int

    def example(self) -> Example:
        time = max(int(self.time - _LEAD_IN_S), 0)
        return Example(**self.billing._asdict(), time=time, points=self.points)


@dataclass
class _Tally:
    points: Sums = field(default_factory=Sums)
    completions: int = 0

    def add(self, use: Use) -> None:
        self.points.add(use.points)
        self.completions += use.completed


@dataclass
class _Play:
    whole: _Tally = field(default_factory=_Tally)
    net: Sums = field(default_factory=Sums)
    shots: int = 0
    against: dict[str, _Tally] = field(default_factory=lambda: defaultdict(_Tally))
    breakdowns: Counter[_Ending] = field(default_factory=Counter)
    # For each way to end, with a score and without: how often, and the first time.
    outcomes: Counter[tuple[bool, _Ending]] = field(default_factory=Counter)
    firsts: dict[tuple[bool, _Ending], _Moment] = field(default_factory=dict)

    def add(self, use: Use, defence: str, billing: Billing) -> None:
        self.whole.add(use)
        self.against[defence].add(use)
        self.net.add(use.points - use.conceded)
        self.shots += use.shot
        ending = use.fate, min(use.done, len(use.steps) - 1)
        if not use.completed:
            self.breakdowns[ending] += 1
        outcome, moment = (use.points > 0, ending), _Moment(billing, use.time, use.points)
        self.outcomes[outcome] += 1
        self.firsts[outcome] = min(self.firsts.get(outcome, moment), moment)

    def typical(self, scored: bool) -> Example | None:
        """The first use that ended in the commonest way."""
        ways = [outcome for outcome in sorted(self.outcomes) if outcome[0] == scored]
        return self.firsts[max(ways, key=self.outcomes.__getitem__)].example() if ways else None


class PlayTable:
    def __init__(self, side: Side) -> None:
        self._side, self._titles = side, distinct_titles(side)
        self._plays: dict[tuple[int, ...], _Play] = defaultdict(_Play)

    def add(self, use: Use, defence: str, billing: Billing) -> None:
        self._plays[use.steps].add(use, defence, billing)

    def records(self) -> tuple[PlayRecord, ...]:
        """The most used first."""
        found = (self._record(steps, play) for steps, play in sorted(self._plays.items()))
        return tuple(sorted(found, key=lambda record: -record.uses))

    def _record(self, steps: tuple[int, ...], play: _Play) -> PlayRecord:
        side, drawn = self._side, self._side.drawings.transitions
        titles = tuple(self._titles[step] for step in steps)
        breakdowns = sorted(play.breakdowns.items(), key=lambda each: (-each[1], each[0]))
        return PlayRecord(
            start=side.maps[drawn[steps[0]].origin] if drawn else "an unknown map",
            steps=titles,
            uses=play.whole.points.count,
            completions=play.whole.completions,
            shots=play.shots,
            per_use=play.whole.points.figure(least=0.0),
            net_per_use=play.net.figure(),
            breakdowns=tuple(
                Breakdown(how=FATES[fate].value, step=titles[done], count=count)
                for (fate, done), count in breakdowns
            ),
            defences=tuple(_versus(name, play.against[name]) for name in sorted(play.against)),
            success=play.typical(scored=True),
            failure=play.typical(scored=False),
        )


def distinct_titles(side: Side) -> list[str]:
    """Of its transitions. Those that share one are told apart by their maps."""
    if not side.drawings.transitions:  # a recording need not have them
        return list(side.transitions)
    shared = Counter(side.transitions)
    return [
        f"{title} ({side.maps[step.origin]} to {side.maps[step.destination]})"
        if shared[title] > 1
        else title
        for title, step in zip(side.transitions, side.drawings.transitions, strict=True)
    ]


def _versus(defence: str, tally: _Tally) -> Versus:
    uses, per_use = tally.points.count, tally.points.figure(least=0.0)
    return Versus(defence=defence, uses=uses, completions=tally.completions, per_use=per_use)


def best_and_worst(plays: Iterable[PlayRecord]) -> tuple[PlayRecord | None, PlayRecord | None]:
    """By net points. Each is judged by the end of its interval that is nearer to the team's mean,
    and is named only if that is clear of the mean."""
    plays = list(plays)
    mean = sum(p.net_per_use.value * p.uses for p in plays) / max(sum(p.uses for p in plays), 1)
    told = [(p, ends) for p in plays if p.uses >= FEWEST_USES and (ends := p.net_per_use.interval)]
    best = max((each for each in told if each[1][0] > mean), key=lambda e: e[1][0], default=None)
    worst = min((each for each in told if each[1][1] < mean), key=lambda e: e[1][1], default=None)
    return best and best[0], worst and worst[0]


def plays_of(recording: Recording, team: int) -> list[PlayRecord]:
    """In one match. A defence is named by the opponents' strategy and its phase, and an example's
    `home` and `away` are the strategies' names."""
    header, tables = recording.header, dict[int, PlayTable]()
    billing = Billing(header.seed, header.home.strategy, header.away.strategy)
    for use in uses_in(recording):
        if use.team == team:
            ours, theirs = (recording.side_at(each, use.time) for each in (team, 1 - team))
            in_phase = 0 < use.defence < len(theirs.phases)
            defence = theirs.strategy + (f", {theirs.phases[use.defence]}" if in_phase else "")
            tables.setdefault(id(ours), PlayTable(ours)).add(use, defence, billing)
    return [record for table in tables.values() for record in table.records()]
