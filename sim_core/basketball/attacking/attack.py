"""The record of what the team with the ball is trying to do."""

from enum import IntEnum
from typing import Annotated

from sim_core.planning.plan import Fit, Play, Run, Script
from sim_core.records import Record

ROLES = 5


class Mode(IntEnum):
    """How the team with the ball is attacking."""

    UNPLANNED = 0
    GATHER = 1  # bringing the ball up, toward a map that opens plays
    PLAY = 2
    FREELANCE = 3


class SetPiece(IntEnum):
    """What a map's `restart` may be."""

    NONE = 0
    THROW_IN = 1
    BREAK = 2


class Watch(Record):
    """What one attacker's defender has done since the step began."""

    guard: int  # who marked him then, or NOBODY
    cushion: float  # m between them then
    screened: bool  # a screen has been set for him
    screen_x: float
    screen_y: float
    went_under: bool
    switched: bool
    helped_for: float  # s
    denied_at: float  # time


class Agent(Record):
    """How the call stands with one attacker."""

    listening: bool  # it has not reached him yet
    hears_at: float
    mistaken: bool
    corrected_at: float  # on the script's clock
    lost_at: int  # the first step that he does not know, or MAX_STEPS


class Sighting(Record):
    x: float
    y: float
    face_x: float
    face_y: float


class Picture(Record):
    """Where one player last saw each of the ten."""

    sightings: Annotated[list[Sighting], 2 * ROLES]


class Attack(Record):
    mode: int  # Mode
    since: float
    setback: bool  # an action failed, so the plan no longer holds
    opening: Fit  # where the team gathers; its map is -1 if the strategy has none
    side: float  # +1 as drawn, -1 mirrored
    fit: Fit
    play: Play
    ordered: int  # how many of its steps the coach called for by name
    script: Script
    runs: Annotated[list[Run], ROLES]  # what each player takes his part to be
    true_runs: Annotated[list[Run], ROLES]  # and what he will, once he has been put right
    agents: Annotated[list[Agent], ROLES]
    pictures: Annotated[list[Picture], 2 * ROLES]  # by body
    watches: Annotated[list[Watch], ROLES]
    origin: float  # the match time of the script's zero, which slips when the play runs late
    step: int
    slack: float  # s for which this step may still wait for a late runner
    screen_slack: float  # and for a screen to be set
    next_pass: int
    shot_ordered: bool
    calls: int  # plays called in the whole game, by both teams
    # Working space.
    mirror_fit: Fit
    misheard: Play
    own_script: Script
