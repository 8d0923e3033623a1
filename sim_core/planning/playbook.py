"""A strategy's maps and transitions as the planner reads them: one fixed-size record.

Metres, seconds and radians, attacking +x. Roles are numbered from 0 (role 1 of a file).
"""

from enum import IntEnum
from typing import Annotated

from sim_core.planning.communication import Communication
from sim_core.planning.limits import (
    MAX_LEGS,
    MAX_MAPS,
    MAX_PASSES,
    MAX_ROLES,
    MAX_STEPS,
    MAX_TRANSITIONS,
)
from sim_core.planning.phases import MAX_PHASES as MAX_PHASES
from sim_core.planning.phases import Phases
from sim_core.records import Record

NO_SHOT = -1.0


class Allocation(IntEnum):
    FIXED = 0
    GREEDY = 1
    MINIMAL = 2


class Metric(IntEnum):
    TEMPORAL = 0
    SPATIAL = 1


class Realization(IntEnum):
    DOUBLE = 0
    SINGLE = 1
    INCREMENTAL = 2
    RELATIVE = 3
    MATCHED_INCREMENTAL = 4
    MATCHED_RELATIVE = 5


class PassKind(IntEnum):
    ANY = 0  # the passer chooses
    CHEST = 1
    BOUNCE = 2
    LOB = 3
    HAND_OFF = 4
    GROUND = 5  # soccer's, with LOB
    THROUGH = 6
    CROSS = 7


class Cue(IntEnum):
    """What must have happened for an option to be taken."""

    NONE = 0  # it is no option, and may be called
    GOES_UNDER = 1  # the role's defender
    SWITCHES = 2
    HELPS = 3
    DENIES = 4
    OPEN = 5  # the role himself


class Role(Record):
    """An ellipse that a player should stand in."""

    drawn: bool  # False: the map leaves this role free
    x: float
    y: float
    half_width: float  # along `facing`
    half_height: float
    facing: float
    tolerance: float  # how far a player may be turned from `facing`; pi allows any way
    weight: float


class Map(Record):
    reward: float
    ball: int  # the role that holds it
    restart: int  # the sport's number for the set piece that it shows; 0 in open play
    mirrored: bool  # whether its plays may also be run on the other side
    opening: bool  # whether a team gathers here for a fresh start
    roles: Annotated[list[Role], MAX_ROLES]
    opponents: Annotated[list[Role], MAX_ROLES]
    first_transition: int  # transitions are sorted by the map they leave
    transition_count: int
    # By the number of steps taken to get here: an estimate of the total score of the ways
    # on. It guides the search of a graph that has too many plays to list.
    prospect: Annotated[list[float], MAX_STEPS + 1]


class Leg(Record):
    wait: float
    x: float
    y: float
    speed: float
    hold: float
    screens: bool  # whether the hold is a screen
    screen_for: int  # and for which role


class DrawnPass(Record):
    time: float  # from the start of the transition
    passer: int  # roles
    receiver: int
    kind: int  # PassKind


class Transition(Record):
    origin: int
    destination: int
    risk: float
    score: float  # its factor in a play's score
    cue: int  # Cue
    cue_role: int
    bars: int  # a bit for each phase that leaves it out, and each player who does not know it
    first_leg: Annotated[list[int], MAX_ROLES]
    leg_count: Annotated[list[int], MAX_ROLES]
    first_pass: int
    pass_count: int
    shot: float  # from the start of the transition, or NO_SHOT


class Playbook(Record):
    allocation: int  # Allocation
    metric: int  # Metric
    realization: int  # Realization
    experience: float
    discipline: float
    near: float  # m: in a sport that flows, a play starts only from a map this near
    phases: Phases
    communication: Communication
    map_count: int
    maps: Annotated[list[Map], MAX_MAPS]
    opening_count: int
    openings: Annotated[list[int], MAX_MAPS]  # the maps in which to gather a team for a fresh start
    transitions: Annotated[list[Transition], MAX_TRANSITIONS]
    legs: Annotated[list[Leg], MAX_LEGS]
    passes: Annotated[list[DrawnPass], MAX_PASSES]
