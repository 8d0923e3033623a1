"""What goes into the planner and what comes out of it, in the strategy's frame (attacking +x).

Players are numbered within their team, from 0. Times count from the moment of planning.
"""

from enum import IntEnum
from typing import Annotated

from sim_core.planning.limits import MAX_ROLES, MAX_STEPS
from sim_core.records import Record

MAX_WAYPOINTS = 64  # of one player in one play
MAX_PLAY_PASSES = 48
SET_UP = -1  # the step of whatever comes before the play's first transition


class Start(IntEnum):
    """How a play begins."""

    SET = 0  # with a set-up, as the strategy's realization says
    CARRY_ON = 1  # at once: the team has just reached the map
    ON_THE_RUN = 2  # at once, from wherever they are, closing on the drawing as it goes


class Stand(Record):
    x: float
    y: float
    facing: float


class Situation(Record):
    player_count: int  # no fewer than the playbook has roles
    players: Annotated[list[Stand], MAX_ROLES]
    opponent_count: int
    opponents: Annotated[list[Stand], MAX_ROLES]
    holder: int  # or -1
    holder_keeps_ball: bool  # only fits that give him the ball's role count
    fixed_first: bool  # player 0, a goalkeeper, takes role 0 and no other
    restart: int  # only maps of this set piece count; 0 in open play
    mirrored: bool  # y has been flipped, so only mirrored maps count
    no_way_back: bool  # only maps with the ball beyond `back_line` count
    back_line: float
    start: int  # Start
    agent: int  # the bit of the player whose own versions of the paths apply, or 0
    set_up_speed: float  # m/s of the player who has farthest to go to the play's start
    pass_speed: float  # m/s, to allow time for a pass to arrive
    half_length: float  # realized waypoints stay within these
    half_width: float


class Fit(Record):
    """The map that best describes a situation."""

    map: int
    distance: float  # m, by the strategy's metric
    total_gap: float  # m, of all drawn roles: it settles ties, which a maximum often leaves
    player_of: Annotated[list[int], MAX_ROLES]  # by role; free roles get the players left over


class Play(Record):
    step_count: int
    steps: Annotated[list[int], MAX_STEPS]  # transitions
    score: float
    probability: float


class Waypoint(Record):
    """Leave the previous waypoint at `depart`, be here at `arrive`, and stay until `until`."""

    x: float
    y: float
    depart: float
    arrive: float
    until: float
    stretch: float  # s by which the leg to here lasts longer than it was drawn
    step: int  # which of the play's transitions it belongs to, or SET_UP
    screen_for: int  # the team-mate who runs past while he stands here, or -1
    named: bool  # the coach has said so, and it was not merely found in the geometry


class Run(Record):
    count: int  # 0: the play leaves this player free throughout
    waypoints: Annotated[list[Waypoint], MAX_WAYPOINTS]


class TimedPass(Record):
    time: float
    passer: int  # players
    receiver: int
    kind: int  # PassKind
    step: int  # SET_UP for the entry pass


class Script(Record):
    """A play fitted to the players: who is where and when."""

    start: float  # when everyone is in place and the first transition begins
    step_ends: Annotated[list[float], MAX_STEPS]
    runs: Annotated[list[Run], MAX_ROLES]  # by player
    pass_count: int
    passes: Annotated[list[TimedPass], MAX_PLAY_PASSES]
    shooter: int  # or -1
    shot: float
