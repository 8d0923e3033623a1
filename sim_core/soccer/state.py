"""A match's two records: the Model, which only a coach changes, and the State, which moves.

Bodies 0 to 10 are the home team's places and 11 to 21 the away team's, each starting with the
goalkeeper; 22 is the referee and 23 and 24 his assistants. A place's `person` is the column of
the Recording that fills it, which changes with a substitution.
"""

from enum import IntEnum
from typing import Annotated

from sim_core.actions import Queue
from sim_core.luck import Luck
from sim_core.pad import Pad
from sim_core.physics.ball import Ball, BallMake
from sim_core.physics.body import Body
from sim_core.physics.holding import Hold
from sim_core.piloting import Pilot
from sim_core.planning.orders import Order
from sim_core.planning.phases import MAX_PHASES
from sim_core.planning.plan import Fit, Play, Script, Situation
from sim_core.planning.playbook import Playbook
from sim_core.planning.scratch import Scratch
from sim_core.recording.tape import Journal
from sim_core.recording.telling import Announcement, Gaze
from sim_core.records import Record
from sim_core.soccer.learned.records import Learning, Schooling
from sim_core.soccer.pitch import Pitch
from sim_core.soccer.team_sheet import SQUAD, Rating, Tactics
from sim_core.soccer.tuning import Tuning

TEAM_SIZE = 11
PLAYERS = 2 * TEAM_SIZE
REFEREE = PLAYERS
BODIES = PLAYERS + 3
PEOPLE = 2 * SQUAD + 3
FORECAST_SAMPLES = 64
SHOOT_OUT = 5  # the period


class Laws(Record):
    half_length: float  # s
    starters: int
    fewest_players: int  # with fewer, the match is abandoned
    offside: bool
    knockout: bool  # a draw goes to extra time and penalties


class Coaching(Record):
    playbook: Playbook
    tactics: Annotated[list[Tactics], MAX_PHASES]  # by the strategy's phase
    schooling: Schooling


class Model(Record):
    pitch: Pitch
    laws: Laws
    tuning: Tuning
    ball_make: BallMake
    scale: float  # the pitch's length, as a share of a full one's
    squad: int  # people in each team
    ratings: Annotated[list[Rating], PEOPLE]  # by person
    coaching: Annotated[list[Coaching], 2]


class Phase(IntEnum):
    LIVE = 0
    STOPPED = 1  # waiting for a restart
    PERIOD_OVER = 2
    MATCH_OVER = 3


class Task(IntEnum):
    """What a player is doing about the ball. With NONE, his legs follow their queue."""

    NONE = 0
    CHASE = 1  # going to play it, as the holder or to win it
    TACKLE = 2
    SLIDE = 3
    DIVE = 4
    DOWN = 5  # on the ground, or off balance


class Choice(IntEnum):
    UNDECIDED = 0
    CARRY = 1  # a first touch, a push in a dribble, a take-on or shielding
    PASS = 2
    SHOT = 3
    CLEAR = 4
    GATHER = 5  # the goalkeeper takes it in his hands


class Intent(Record):
    """What he means to do at his next contact with the ball."""

    choice: int  # Choice
    delivery: int  # Delivery
    receiver: int
    x: float  # where to
    y: float
    speed: float  # m/s at which he carries it
    seconds: float  # until a carried ball's next touch
    worth: float  # goals
    drawn: bool  # it is the play's next pass, or its shot
    ready: float  # when the wind-up allows the contact


class Contact(Record):
    """The touch that he is deciding on."""

    x: float
    y: float
    high: bool  # it has to be headed
    by_hand: bool  # a throw
    first_time: bool
    pace: float  # m/s at which the ball comes
    carry_worth: float  # of his best carry, and of a shot, for a play to be judged against
    shot_worth: float


class Leaving(IntEnum):
    STAYS = 0
    REPLACED = 1
    SENT_OFF = 2


class Player(Record):
    luck: Luck
    person: int
    legs: Queue
    task: int  # Task
    task_ends: float
    intent: Intent
    meets_at: float  # when he means to play the ball
    arrival: float  # the soonest that he could
    last_touch: float
    tried: int  # the touch after which he last stuck a foot out
    offside: bool  # at his team's last touch
    energy: float  # 1 when fresh
    cautioned: bool
    leaving: int  # Leaving
    substitute: int  # the person who will take his place
    offer_x: float  # from his place in the shape to where he shows for the ball
    offer_y: float
    offer_ends: float
    run_ends: float  # of a run in behind
    misjudges: float  # m by which he takes the offside line to be deeper than it is
    marking: int
    next_waypoint: int
    stance: int  # Stance
    announcement: Announcement
    gaze: Gaze


class Team(Record):
    luck: Luck
    attacks: float  # +1 or -1
    game_plan: int  # the phase of its strategy that it is in
    order: Order
    goals: int
    fouls: int
    yellow_cards: int
    red_cards: int
    penalties_taken: int  # in the shoot-out
    penalties_scored: int
    substitutes_used: int  # a bit for each member of the squad
    stoppages_used: int  # for substitutions
    changed_at: float  # when the last of them began
    offside_line: float  # m toward its target
    presser: int


class Forecast(Record):
    """The ball's path, worked out once for everybody."""

    made_at: float
    stale: bool
    in_play: int  # how many of the samples come before it leaves the pitch
    scores: bool
    x: Annotated[list[float], FORECAST_SAMPLES]
    y: Annotated[list[float], FORECAST_SAMPLES]
    z: Annotated[list[float], FORECAST_SAMPLES]


class Possession(Record):
    team: int  # the last to have had the ball under control
    since: float  # when it won the ball; long ago after a restart, which is no counter-attack
    spell_began: float  # the same, or the restart
    holder_since: float
    last_touch: int
    touched_at: float
    touches: int  # in the whole match
    receiver: int  # whom the ball is meant for
    pass_row: int
    delivery: int  # Delivery, of the last touch
    back_pass: bool  # kicked or thrown in on purpose by a team-mate
    indirect: bool  # no goal counts until a second player has touched it
    restarter: int  # who may not touch it again first


class Attempt(Record):
    pending: bool
    row: int
    shooter: int
    assist: int
    saved: bool
    blocked: bool


class Stoppage(Record):
    kind: int  # Restart
    team: int
    taker: int
    x: float
    y: float
    since: float
    ready_at: float  # the soonest that it is taken
    needs_spare: bool  # the ball has left the pitch
    planned: bool  # its substitutions and its set piece have been seen to
    placed: bool
    lined_up_at: float  # when the taker could begin; negative before
    map: int  # the set piece that the team lines up for, or -1
    scorer: int  # of the goal that it follows, or NOBODY
    cheered_side: float  # the sign of y at the corner that he runs to


class Advantage(Record):
    """A foul that the referee has let go for now."""

    ends: float
    team: int
    x: float
    y: float


class Attack(Record):
    """The play that is on, if any."""

    running: bool
    team: int
    since: float
    flip_y: float  # -1 when it is run on the other side
    fit: Fit
    trial: Fit
    play: Play
    ordered: bool  # the coach called it by name
    script: Script
    origin: float
    slack: float  # s for which it may still be held up
    next_pass: int
    calls: int
    rests_until: float


class Clock(Record):
    period: int
    kicked_off: bool
    began: float  # recording time
    lost: float  # s to be added on
    added: float  # as shown; 0 before


class State(Record):
    tick: int
    time: float
    phase: int  # Phase
    clock: Clock
    first_kick_off: int  # the team
    bodies: Annotated[list[Body], BODIES]
    players: Annotated[list[Player], BODIES]
    teams: Annotated[list[Team], 2]
    ball: Ball
    holder: int
    in_hands: bool
    hold: Hold
    focus_x: float  # where both teams take the play to be
    focus_y: float
    forecast: Forecast
    possession: Possession
    shot: Attempt
    stoppage: Stoppage
    advantage: Advantage
    attack: Attack
    pad: Pad
    pilot: Pilot
    learning: Learning
    journal: Journal
    # Working space.
    trial_ball: Ball
    contact: Contact
    situation: Situation
    scratch: Scratch
