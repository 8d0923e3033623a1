"""How well `analyze` finds the plays of simulated matches, once their intents are removed."""

import time
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.recording import Recording
from strategies.load import bundled_names, load_strategy
from tools.bench.rows import Row
from tools.fixtures import arrange
from tools.lab.analysis.deviation import deviation_of
from tools.lab.analysis.movement import INTENTS, Movement
from tools.lab.analysis.plays import Run, runs_in, search_for
from tools.lab.analysis.steps import Drawn, drawn_for
from tools.lab.uses import FATES, uses_in
from tools.sports import Sport
from tools.trials.outcome import Fate

FIRST_SEED = 3001  # no tolerance was set on these
WITHIN_S = 2.0  # of its true start, for a play to be found at the right time
_COLUMNS = ("true", "recall", "precision", "no call", "broken", "deviation", "another's")


class Called(NamedTuple):
    """A play as it was truly run, with any options that it went on by."""

    start: float
    done: tuple[int, ...]  # transitions
    first: int  # the transition that it began with, done or not
    completed: bool


def without_intents(recording: Recording) -> Recording:
    bare = Recording(recording.header)
    bare.chunks, bare.frame_count = recording.all_chunks(), recording.frame_count
    events, kept = recording.events.copy(), ~np.isin(recording.events["kind"], INTENTS)
    events["cause"] = np.where(events["cause"] < 0, -1, np.cumsum(kept)[events["cause"]] - 1)
    bare.event_log.add(events[kept])
    bare.finished = True
    return bare


def called_by(recording: Recording, team: int) -> list[Called]:
    plays: list[Called] = []
    goes_on = False
    for use in (use for use in uses_in(recording) if use.team == team):
        before = plays.pop() if goes_on else Called(use.time, (), use.steps[0], False)
        done = before.done + use.steps[: use.done]
        plays.append(before._replace(done=done, completed=use.completed))
        goes_on = FATES[use.fate] is Fate.OPTION
    return plays


def score(runs: list[Run], called: list[Called], drawn: Drawn) -> Counter[str]:
    """Transitions that are drawn alike count as one."""
    step_of = {each: index for index, step in enumerate(drawn.steps) for each in step.transitions}
    counts = Counter(found=sum(run.completed for run in runs))
    for play in called:
        near = [run for run in runs if abs(run.start - play.start) <= WITHIN_S]
        if play.completed:
            steps = tuple(step_of[each] for each in play.done)
            counts["true"] += 1
            counts["right"] += any(run.completed and run.steps == steps for run in near)
        else:
            origin = drawn.steps[step_of[play.first]].origin
            counts["broken"] += 1
            counts["broken seen"] += any(drawn.steps[run.steps[0]].origin == origin for run in near)
    starts = np.array([play.start for play in called])
    for run in (run for run in runs if run.completed):
        counts["uncalled"] += not ((starts > run.start - WITHIN_S) & (starts < run.stop)).any()
    return counts


def measure_analysis(sport: Sport) -> Iterator[Row]:
    """Each playbook plays the next, at home and away; then once under the other rules."""
    names = [name for name in bundled_names(sport.name) if load_strategy(name).transitions]
    pairs = list(zip(names, names[1:] + names[:1], strict=True))
    seed = FIRST_SEED
    for rules, games in zip(sport.rules, (pairs, pairs[::2]), strict=True):
        tallies = {name: Counter[str]() for name in names}
        for pair in games:
            recording = arrange(sport.name, *pair, rules).match(seed).play_out()
            _tally(recording, pair, tallies)
            seed += 1
        yield f"{rules}, {len(games)} games", "".join(f"{name:>11}" for name in _COLUMNS)
        whole = sum(tallies.values(), Counter[str]())
        yield from (_row(name, counts) for name, counts in (*tallies.items(), ("all", whole)))
        yield "  CPU s a team", f"{whole['cpu ms'] / whole['teams'] / 1000:11.1f}"


def _tally(recording: Recording, pair: tuple[str, str], tallies: dict[str, Counter[str]]) -> None:
    began = time.process_time()
    movement = Movement(without_intents(recording))
    reading_s = time.process_time() - began
    books = [drawn_for(load_strategy(name), recording.header.rules) for name in pair]
    for team in (HOME, AWAY):
        counts = tallies[pair[team]]
        for whose, drawn in (("own", books[team]), ("other", books[1 - team])):
            began, search = time.process_time(), search_for(movement, team, drawn)
            runs = runs_in(search)
            if deviation := deviation_of(search, runs):
                counts[whose] += round(deviation.share.value * deviation.seconds)
            if deviation and whose == "own":
                cost_ms = round(1000 * (time.process_time() - began + reading_s))
                counts.update({"seconds": round(deviation.seconds), "cpu ms": cost_ms, "teams": 1})
                counts.update(score(runs, called_by(recording, team), drawn))


def _row(name: str, counts: Counter[str]) -> Row:
    shares = (
        ("right", "true"), ("right", "found"), ("uncalled", "found"), ("broken seen", "broken"),
        ("own", "seconds"), ("other", "seconds"),
    )  # fmt: skip
    cells = (f"{counts[top] / max(counts[bottom], 1):11.0%}" for top, bottom in shares)
    return f"  {name}", f"{counts['true']:11}{''.join(cells)}"
