"""The frequency of plays, and the risks and rewards that a match showed."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from tools.estimates import wilson
from tools.lab.analysis.findings import Frequency, Reward, Risk
from tools.lab.analysis.plays import Run
from tools.lab.analysis.steps import Drawn
from tools.lab.analysis.timing import Outcome
from tools.lab.findings import Figure
from tools.lab.intervals import Sums

Earned = list[tuple[Run, int]]  # each use of a play, with its points or goals


def frequencies_of(earned: Earned, drawn: Drawn) -> Iterator[Frequency]:
    by_play: dict[tuple[int, ...], Earned] = defaultdict(list)
    for run, points in earned:
        by_play[run.steps].append((run, points))
    for steps, uses in sorted(by_play.items(), key=lambda item: -len(item[1])):
        yield Frequency(
            start=drawn.maps[drawn.steps[steps[0]].origin].name,
            steps=tuple(drawn.steps[step].name for step in steps),
            uses=len(uses),
            completions=sum(run.completed for run, _ in uses),
            mirrored=sum(run.sightings[0].mirrored for run, _ in uses),
            per_use=_per_use([points for _, points in uses]),
            times=tuple(round(max(run.start, 0.0), 1) for run, _ in uses),
        )


def risks_of(earned: Earned, drawn: Drawn) -> Iterator[Risk]:
    """A step that was left or stopped has neither failed nor come off."""
    outcomes: dict[int, Counter[int]] = defaultdict(Counter)
    for seen in (seen for run, _ in earned for seen in run.sightings):
        outcomes[seen.step][seen.outcome] += 1
    for index, counts in sorted(outcomes.items(), key=lambda item: -item[1].total()):
        step, done, lost = drawn.steps[index], counts[Outcome.DONE], counts[Outcome.LOST]
        yield Risk(
            step=step.name, start=drawn.maps[step.origin].name, done=done, lost=lost,
            left=counts[Outcome.LEFT], stopped=counts[Outcome.STOPPED], drawn=step.risk,
            seen=_share(lost, done + lost) if done + lost else None,
        )  # fmt: skip


def rewards_of(earned: Earned, drawn: Drawn) -> Iterator[Reward]:
    after: dict[int, list[int]] = defaultdict(list)
    for run, points in earned:
        done = (drawn.steps[seen.step] for seen in run.sightings if seen.outcome == Outcome.DONE)
        for visited in (drawn.steps[run.steps[0]].origin, *(step.destination for step in done)):
            after[visited].append(points)
    for index, visits in sorted(after.items(), key=lambda item: -len(item[1])):
        picture, scores = drawn.maps[index], sum(points > 0 for points in visits)
        yield Reward(
            map=picture.name, visits=len(visits), scores=scores, drawn=picture.reward,
            seen=_share(scores, len(visits)), per_visit=_per_use(visits),
        )  # fmt: skip


def _share(count: int, tries: int) -> Figure:
    return Figure(value=count / tries, interval=wilson(count / tries, tries))


def _per_use(points: list[int]) -> Figure:
    return Sums(len(points), sum(points), sum(each * each for each in points)).figure(least=0.0)
