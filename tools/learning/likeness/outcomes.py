"""Mozgovoy and Umarov's three indicators: goals, intercepted passes and possession."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sim_core.recording.events import Kind
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.recording import Recording
from sim_core.records import Table
from sim_core.statistics.seen import THE_END, seen
from sim_core.statistics.soccer import OPEN_PLAY, POSSESSION_KINDS, holdings
from tools.estimates import Estimate, jackknifed_ratio

_HOUR_S = 3600.0
_TAKING = (Kind.CATCH, Kind.PASS, Kind.SHOT, Kind.CLEARANCE, Kind.SAVE)
_ENDING = (Kind.OUT_OF_BOUNDS, Kind.OFFSIDE, Kind.RESTART, Kind.SCORE, Kind.PERIOD_END)


class Tally(NamedTuple):
    """A team's counts over a stretch of a match. Of both teams, their mean."""

    goals: float
    intercepted: float
    held_s: float
    in_play_s: float  # held by either team


class Outcomes(NamedTuple):
    """Rates are by the hour with the ball in play, since real tracking omits many stoppages."""

    goals: Estimate
    intercepted: Estimate  # its passes of open play that an opponent was the next to play
    possession: Estimate  # a share


def tally_of(recording: Recording, team: int | None, start: float, stop: float) -> Tally:
    """From `start` to `stop`, in seconds of the recording."""
    teams = (HOME, AWAY) if team is None else (team,)

    def within(events: Table) -> Table:
        return (events["time"] >= start) & (events["time"] < stop)

    def own(events: Table) -> Table:
        return (within(events) & np.isin(events["team"], teams)) / len(teams)

    began, seconds = holdings(seen(recording, THE_END, *POSSESSION_KINDS).events)
    return Tally(
        goals=float(own(seen(recording, THE_END, Kind.SCORE).events).sum()),
        intercepted=float(own(_intercepted(recording)).sum()),
        held_s=float(own(began) @ seconds),
        in_play_s=float(within(began) @ seconds),
    )


def outcomes_of(tallies: Sequence[Tally]) -> Outcomes:
    goals, intercepted, held, in_play = np.array(tallies).T
    hours = in_play / _HOUR_S
    return Outcomes(
        jackknifed_ratio(goals, hours),
        jackknifed_ratio(intercepted, hours),
        jackknifed_ratio(held, in_play),
    )


def _intercepted(recording: Recording) -> Table:
    events = seen(recording, THE_END, *_TAKING, *_ENDING).events
    this, then = events[:-1], events[1:]
    passes = (this["kind"] == Kind.PASS) & np.isin(this["value"], OPEN_PLAY)
    return this[passes & np.isin(then["kind"], _TAKING) & (then["team"] != this["team"])]
