"""How one try went, read from its events."""

from enum import Enum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sim_core.recording.events import TOUCHES, Kind, PlayEnd
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.recording import Recording
from sim_core.records import Table

_CUT_OUT_WITHIN_S = 1.0  # an opponent's touch this near to a play's failure is its cause
SETTING_UP = "Setting up"


class Fate(Enum):
    """What became of the play."""

    COMPLETED = "ran to its end"
    READ = "left for something better"
    CUT_OUT = "the defence got to the ball"
    FAILED = "a pass or a run did not come off"
    CLOCK = "no time to finish it"
    WHISTLE = "the whistle went"
    NOT_BEGUN = "it never began"
    OPTION = "the defence opened an option"
    SWAP = "the strategy was swapped"


class Result(Enum):
    """What became of the attack, with or without the play."""

    SCORED = "Scored"
    FREE_THROWS = "Fouled while shooting"
    MISSED = "Shot, and missed"
    LOST = "Lost the ball"
    SET_PIECE = "Won a set piece"
    KEPT = "Kept the ball, no shot"


class Ending(NamedTuple):
    result: Result
    time: float
    shots: int
    points: int  # or goals


class Outcome(NamedTuple):
    seed: int
    fate: Fate
    step: str  # the transition in which the play ended, or SETTING_UP
    options: tuple[str, ...]  # the transitions that the defence opened, and that were taken
    ending: Ending

    def __str__(self) -> str:
        play = f"The play stopped in {self.step!r}: {self.fate.value}"
        if self.fate is Fate.COMPLETED:
            play = "The play ran to its end"
        elif self.fate is Fate.NOT_BEGUN:
            play = "The play never began"
        options = "".join(f" Option: {option}." for option in self.options)
        return f"{play}.{options} {self.ending.result.value}."


_FATES = {
    PlayEnd.COMPLETED: Fate.COMPLETED,
    PlayEnd.READ: Fate.READ,
    PlayEnd.CLOCK: Fate.CLOCK,
    PlayEnd.WHISTLE: Fate.WHISTLE,
    PlayEnd.OPTION: Fate.OPTION,
    PlayEnd.SWAP: Fate.SWAP,
}


def of_kind(events: Table, team: int, *kinds: Kind) -> Table:
    return events[np.isin(events["kind"], kinds) & (events["team"] == team)]


def outcome_of(recording: Recording, start: int, ending: Ending) -> Outcome:
    """The play is the recording's first call, if that is from the map `start`, and those that
    follow from it as options."""
    seed, calls, events = recording.header.seed, recording.calls, recording.events
    ours = len(calls) and calls[0]["team"] == HOME and calls[0]["map"] == start
    if not ours or calls[0]["time"] > ending.time:
        return Outcome(seed, Fate.NOT_BEGUN, SETTING_UP, (), ending)
    titles, ends = recording.header.home.transitions, of_kind(events, HOME, Kind.PLAY_END)
    last = int(np.cumprod(ends["detail"] == PlayEnd.OPTION).sum())
    options = tuple(titles[call["steps"][0]] for call in calls[1 : last + 1])
    steps = calls[last]["steps"][: calls[last]["step_count"]]
    if last == len(ends):
        return Outcome(seed, Fate.CLOCK, titles[steps[-1]], options, ending)
    end, step = ends[last], SETTING_UP
    if len(steps) and last in of_kind(events, HOME, Kind.PLAY_START)["cause"]:
        step = titles[steps[min(end["value"], len(steps) - 1)]]
    fate = fate_of(PlayEnd(end["detail"]), end["time"], of_kind(events, AWAY, *TOUCHES)["time"])
    return Outcome(seed, fate, step, options, ending)


def fate_of(why: PlayEnd, time: float, opponents_touches: NDArray[np.float64]) -> Fate:
    if why in _FATES:
        return _FATES[why]
    cut_out = (abs(opponents_touches - time) < _CUT_OUT_WITHIN_S).any()
    return Fate.CUT_OUT if cut_out else Fate.FAILED
