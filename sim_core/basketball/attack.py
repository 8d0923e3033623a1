"""The record of what the team with the ball is trying to do."""

from enum import IntEnum

from sim_core.planning.plan import Fit, Play, Script
from sim_core.records import Record


class Mode(IntEnum):
    """How the team with the ball is attacking."""

    UNPLANNED = 0
    GATHER = 1  # bringing the ball up, toward a map that opens plays
    PLAY = 2
    FREELANCE = 3


class Attack(Record):
    mode: int  # Mode
    since: float
    setback: bool  # an action failed, so the plan no longer holds
    opening: Fit  # where the team gathers; its map is -1 if the strategy has none
    fit: Fit
    play: Play
    script: Script
    origin: float  # the match time of the script's zero, which slips when the play runs late
    step: int
    slack: float  # s for which this step may still wait for a late runner
    next_pass: int
    shot_ordered: bool
    calls: int  # plays called in the whole game, by both teams
