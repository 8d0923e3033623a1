"""How soon called plays are run, and what called defences do."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from statistics import median
from typing import NamedTuple

import numpy as np

from sim_core.recording.events import Kind, PlayEnd
from sim_core.recording.frames import AWAY, FRAME_RATE, HOME
from sim_core.recording.recording import Recording
from strategies.load import bundled_names
from strategies.named_plays import NamedPlay
from tools.bench.rows import Row
from tools.coaching import Coach
from tools.fixtures import Fixture, arrange
from tools.sports import Sport

PATIENCE_S = {"basketball": 600.0, "soccer": 1800.0}
FIRST_CALL_S, NEXT_CALL_S = (60.0, 47.0)  # so that calls fall in every part of a possession
TRIES = 2  # of each play
LOOK_S = 10.0
DEFENDING_MINUTES = {"basketball": 6.0, "soccer": 20.0}  # a period


class Outcome(NamedTuple):
    play: NamedPlay
    wait: float | None  # s until it began; None if it did not
    end: PlayEnd | None = None
    done: bool = False  # as far as the transition that it is named after


def call_once(fixture: Fixture, seed: int, name: str, time: float) -> Outcome:
    match = fixture.match(seed, frames=False)
    coach = Coach(fixture, match)
    coach.call_play(HOME, name, time)
    play = coach.play_list(HOME)[coach.plays(HOME).index(name)]
    for now in np.arange(time, time + PATIENCE_S[fixture.sport.name], LOOK_S):
        match.extend_to(now)
        if coach.status(HOME, now).play is None:
            match.extend_to(now + 3 * LOOK_S)
            return outcome_of(match.recording, play, time)
    return Outcome(play, None)


def outcome_of(recording: Recording, play: NamedPlay, called_at: float) -> Outcome:
    events = recording.events
    start = events[(events["kind"] == Kind.PLAY_START) & (events["value"] == 1)][0]
    end = events[(events["kind"] == Kind.PLAY_END) & (events["cause"] == start["cause"])][0]
    done = end["value"] >= len(play.steps)
    return Outcome(play, float(start["time"] - called_at), PlayEnd(end["detail"]), bool(done))


def call_everything(sport: str, rules: str) -> Iterator[Outcome]:
    seeds = count(1)
    for strategy in bundled_names(sport):
        fixture = arrange(sport, strategy, rules=rules)
        for name in Coach(fixture, fixture.match(0)).plays(HOME):
            for turn in range(TRIES):
                yield call_once(fixture, next(seeds), name, FIRST_CALL_S + turn * NEXT_CALL_S)


class Look(NamedTuple):
    """Of the home team without the ball, in live play. Metres."""

    depth: float  # the x of its mean outfield player, where it attacks +x
    ball_gap: float  # from the ball to the nearest of them
    man_gap: float  # from each opponent to the nearest of them


def look_of(recording: Recording, since: float = 0.0) -> Look:
    match, bodies = (table[int(since * FRAME_RATE) :: 10] for table in recording.frames())
    defending = (match["live"] > 0) & (match["possession"] == AWAY)
    match, bodies = match[defending], bodies[defending]
    places = np.where(bodies["present"] > 0, bodies["x"] + 1j * bodies["y"], np.nan)
    cast = recording.header.cast
    ours, theirs = (
        places[:, [person.team == team and not person.goalkeeper for person in cast]]
        for team in (HOME, AWAY)
    )
    ball = match["ball_x"] + 1j * match["ball_y"]
    gaps = np.fmin.reduce(np.abs(theirs[:, :, None] - ours[:, None, :]), axis=2)
    return Look(
        float(np.nanmean(ours.real * match["home_attacks"][:, None])),
        float(np.nanmin(np.abs(ours - ball[:, None]), axis=1).mean()),
        float(np.nanmean(gaps)),
    )


def defend(fixture: Fixture, seed: int, defence: str) -> Look:
    match = fixture.match(seed)
    Coach(fixture, match).call_defence(HOME, defence, 0.0)
    return look_of(match.play_out())


def measure_calls(sport: Sport) -> Iterator[Row]:
    for rules in sport.rules:
        yield from _plays(sport.name, rules)
    yield from _defences(sport.name)


def _plays(sport: str, rules: str) -> Iterator[Row]:
    by_chance = defaultdict(list)
    for outcome in call_everything(sport, rules):
        by_chance[outcome.play.waits_for].append(outcome)
    for chance, outcomes in by_chance.items():
        waits = [each.wait for each in outcomes if each.wait is not None]
        told = f"{len(waits)} of {len(outcomes)} begun"
        if waits:
            done = sum(each.done for each in outcomes) / len(waits)
            told += f", after a median of {median(waits):.0f} s; {done:.0%} of those done"
        yield f"{rules}, waiting for {chance}", told


def _defences(sport: str) -> Iterator[Row]:
    fixture = arrange(sport, minutes=DEFENDING_MINUTES[sport])
    for defence in Coach(fixture, fixture.match(0)).defences(HOME):
        depth, ball, man = defend(fixture, 1, defence)
        yield defence, f"at x = {depth:5.1f}, {ball:.1f} m from the ball, {man:.1f} m from a man"
