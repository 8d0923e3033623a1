"""A game's two records: the Model, which only a coach changes, and the State, which moves.

Bodies 0 to 4 are the home team, 5 to 9 the away team and 10 to 12 the referees. A body's
`person` is the column of the Recording that fills it. The starters and the referees have their
bodies' numbers, and the two benches follow.
"""

from enum import IntEnum
from typing import Annotated

from sim_core.actions import Queue
from sim_core.basketball.attacking.attack import Attack
from sim_core.basketball.court import Court
from sim_core.basketball.defending.defence_plan import DefencePlan
from sim_core.basketball.officials.rulebook import Rulebook
from sim_core.basketball.officials.scorers_table import Clocks, Restart, ScorersTable
from sim_core.basketball.rating import Rating
from sim_core.basketball.team_sheet import SQUAD
from sim_core.basketball.tuning import Tuning
from sim_core.luck import Luck
from sim_core.pad import Pad
from sim_core.physics.ball import Ball, BallMake
from sim_core.physics.body import Body
from sim_core.physics.constants import DT
from sim_core.physics.holding import Hold
from sim_core.piloting import Pilot
from sim_core.planning.orders import Order
from sim_core.planning.plan import Situation
from sim_core.planning.playbook import MAX_PHASES, Playbook
from sim_core.planning.scratch import Scratch
from sim_core.recording.tape import Journal
from sim_core.recording.telling import Announcement, Gaze
from sim_core.records import Record

TEAM_SIZE = 5
PLAYERS = 2 * TEAM_SIZE
BODIES = PLAYERS + 3
PEOPLE = 2 * SQUAD + 3
THINK_TICKS = 5
THINK_S = THINK_TICKS * DT
FORECAST_SAMPLES = 75


class Coaching(Record):
    playbook: Playbook
    defences: Annotated[list[DefencePlan], MAX_PHASES]


class Model(Record):
    court: Court
    rules: Rulebook
    tuning: Tuning
    ball_make: BallMake
    people_count: int
    people: Annotated[list[Rating], PEOPLE]  # by person, when fresh
    team_of_person: Annotated[list[int], PEOPLE]
    coaching: Annotated[list[Coaching], 2]
    unopposed: bool  # a practice: the away team stays off, and every restart is the home team's


class Flight(IntEnum):
    """What the ball is doing."""

    CARRIED = 0  # held or dribbled
    PASS = 1
    SHOT = 2
    LOOSE = 3
    JUMP_BALL = 4


class Post(Record):
    """Where the defence wants him."""

    x: float
    y: float
    urgency: float  # m/s for each metre from there
    look_x: float
    look_y: float


class Player(Record):
    luck: Luck
    person: int
    energy: float  # 1 when fresh
    lane_time: float  # s toward a three-second call, in attack or in defence
    forgets_count: bool
    legs: Queue
    hands: Queue
    announcement: Announcement
    stance: int  # Stance
    marking: int  # the attacker he guards, or NOBODY
    post: Post
    hung_until: float  # on a screen
    walls_until: float  # with his feet set against a drive
    switched_at: float  # time
    seen_vx: float  # his own velocity, as the defence has read it so far
    seen_vy: float
    appetite: float  # points by which he overrates his chances on this touch
    fancy: float  # what he adds to his liking for an in-between shot, on this touch
    first_step: float  # from 0 to 1: how sharp it will be, if he drives on this touch
    fancied_at: float  # when that touch began
    cuts_until: float  # time
    posts_until: float
    next_waypoint: int  # of his run in the play
    last_touch: float  # time
    last_bump: float  # time
    gaze: Gaze


class Team(Record):
    luck: Luck
    attacks: float  # +1 or -1: the sign of x at its target
    game_plan: int  # the phase of its strategy that it is in
    order: Order
    helper: int  # the defender who has left his man, or NOBODY
    rematch_at: float  # until when a switch holds
    score: int
    fouls: int  # in this period
    late_fouls: int  # in its closing minutes


class Carry(Hold):
    """In a dribble, `arrival` is when the ball is back at the hand."""

    grip: int  # Hand; NONE while the dribbled ball is away
    dribbling: bool
    dribble_hand: int  # Hand
    meet_x: float  # where he means to be when the dribbled ball comes back
    meet_y: float
    since: float  # when he got the ball
    fed_by: int  # who passed it to him, or NOBODY


class Forecast(Record):
    """The free ball's path, worked out once for everybody."""

    made_at: float
    stale: bool
    drops_in: bool
    x: Annotated[list[float], FORECAST_SAMPLES]
    y: Annotated[list[float], FORECAST_SAMPLES]
    z: Annotated[list[float], FORECAST_SAMPLES]


class Attempt(Record):
    """The last shot."""

    pending: bool
    row: int  # its event
    shooter: int
    points: int
    assist: int
    fouled: bool
    blocked: bool
    struck: bool  # it has hit rim or board, so it may be rebounded
    released: float


class Possession(Record):
    team: int  # who attacks, until the others get the ball; NOBODY before the tip is won
    in_control: bool  # false from a shot until its rebound
    in_frontcourt: bool
    handler: int  # the last of its players to have had the ball
    disturber: int  # the opponent who has knocked it loose since, or NOBODY
    passed: bool  # whether the handler let it go as a pass
    pass_row: int  # that pass's event, until it is caught or touched
    receiver: int  # whom the ball in the air is meant for
    last_touch: int


class State(Record):
    tick: int
    time: float
    phase: int  # Phase
    phase_since: float
    clocks: Clocks
    table: ScorersTable
    bodies: Annotated[list[Body], BODIES]
    players: Annotated[list[Player], BODIES]
    ratings: Annotated[list[Rating], BODIES]  # of whoever is in each body, as tiredness leaves him
    teams: Annotated[list[Team], 2]
    ball: Ball
    flight: int  # Flight
    holder: int
    carry: Carry
    forecast: Forecast
    shot: Attempt
    possession: Possession
    attack: Attack
    restart: Restart
    pad: Pad
    pilot: Pilot
    journal: Journal
    # Working space.
    trial_ball: Ball
    situation: Situation
    scratch: Scratch
