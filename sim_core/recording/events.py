"""What happened, and when. Events are only ever added: how a pass or a shot turned out is a
later event that names it as its `cause`, so nothing up to a given time tells the future.

The numbers of the enums are stored in users' files: add to them, never renumber.
"""

from enum import IntEnum

from sim_core.records import Record


class Kind(IntEnum):
    # The ball changes course: (x, y, z) is its centre at that exact time.
    PASS = 1  # at release; detail: Move; in soccer, value: Delivery
    SHOT = 2  # at release; detail: Move; value: the points at stake, or in soccer the Delivery
    CATCH = 3  # cause: the pass that it completes, if any
    DRIBBLE = 4  # the ball leaves the hand
    COLLECT = 5  # the dribbled ball meets the hand again
    DEFLECTION = 6  # a touch without control
    BLOCK = 7  # cause: the shot
    TIP = 8
    TOSS = 9  # by a referee, or to one: any throw of a dead ball
    BOUNCE = 10
    RIM = 11
    BOARD = 12
    TACKLE = 13  # to_player: who had the ball
    SAVE = 14  # cause: the shot, if it was going in; value: 1 if he holds it
    WOODWORK = 15
    NET = 16
    CLEARANCE = 17  # a kick or header meant for nobody
    # What the scorer's table writes down.
    SCORE = 20  # as the ball drops through; cause: the shot; value: points; to_player: assist
    MISS = 21  # cause: the shot; detail: Miss; value: the points at stake
    REBOUND = 22  # detail: Rebound; player is NOBODY when it is the team's
    STEAL = 23  # to_player: who lost the ball
    TURNOVER = 24  # detail: Turnover; player is NOBODY when it is the team's
    FOUL = 25  # detail: Foul; to_player: who was fouled; value: the free throws at stake
    OUT_OF_BOUNDS = 26  # by the player who touched it last
    THROW_IN = 27  # the release of one; a PASS is written too
    PERIOD_START = 28
    PERIOD_END = 29
    GAME_END = 30
    CARD = 31  # detail: Card
    OFFSIDE = 32
    RESTART = 33  # when it is awarded, to `team`, at (x, y); detail: Restart
    SUBSTITUTION = 34  # `player` comes on for `to_player`; basketball: value: the clock, in 0.1 s
    ADVANTAGE = 35  # to `team`, after a FOUL
    BACK_PASS = 36  # the goalkeeper has handled one
    OWN_GOAL = 37  # by `player`, of `team`; a SCORE for the other team follows
    SHOOT_OUT_KICK = 38  # when it is decided; value: 1 if scored. It is no SCORE or MISS.
    TIME_OUT = 39  # by `team`; value: how many it has left
    HELD_BALL = 43  # between `player` and `to_player`
    VIOLATION = 44  # one that is no turnover; detail: Violation
    FOULED_OUT = 45
    CONTEST = 48  # `player` is the nearest opponent to a field goal (cause); value: cm from him
    # What the team meant to do; `cause` is the row of the Recording's calls.
    PLAY_START = 40  # everyone is in place and the first transition begins; value: 1 if ordered
    PLAY_END = 41  # detail: PlayEnd; value: the transitions completed
    SCREEN = 42  # a defender (to_player) runs into a screen; no cause
    PHASE = 46  # `team` has entered the phase of its strategy numbered `value`; no cause
    MISHEARD = 47  # `player` has begun to run something other than the call
    # A person steers `player` from now on, in place of `to_player`; either may be NOBODY.
    TAKE_OVER = 49


LAST_CONTACT = Kind.CLEARANCE
TOUCHES = (*(kind for kind in Kind if kind <= Kind.TOSS), Kind.TACKLE, Kind.SAVE, Kind.CLEARANCE)


class Miss(IntEnum):
    MISSED = 0
    BLOCKED = 1
    FOULED = 2  # not an attempt in the box score
    SAVED = 3


class Restart(IntEnum):
    NONE = 0
    KICK_OFF = 1
    THROW_IN = 2
    GOAL_KICK = 3
    CORNER = 4
    FREE_KICK = 5
    INDIRECT_FREE_KICK = 6
    PENALTY = 7


class Delivery(IntEnum):
    """What sort of pass or shot it is. One that takes a restart has that Restart's number."""

    OPEN_PLAY = 0  # to feet, or a shot
    KICK_OFF = 1
    THROW_IN = 2
    GOAL_KICK = 3
    CORNER = 4
    FREE_KICK = 5
    INDIRECT_FREE_KICK = 6
    PENALTY = 7
    THROUGH = 10  # into space
    LOFTED = 11
    CROSS = 12


class Card(IntEnum):
    YELLOW = 0
    SECOND_YELLOW = 1  # counts as a yellow and a red
    RED = 2


class Rebound(IntEnum):
    DEFENSIVE = 0
    OFFENSIVE = 1


class Turnover(IntEnum):
    BAD_PASS = 0
    LOST_BALL = 1
    OUT_OF_BOUNDS = 2
    SHOT_CLOCK = 3
    BACKCOURT = 4
    EIGHT_SECONDS = 5
    FIVE_SECONDS = 6
    THREE_SECONDS = 7
    TRAVELLING = 8
    OFFENSIVE_FOUL = 9
    BASKET_INTERFERENCE = 10


class Violation(IntEnum):
    GOALTENDING = 0  # a SCORE follows, with `detail` AWARDED
    DEFENSIVE_THREE_SECONDS = 1


AWARDED = 1  # as a SCORE's detail: the basket counts though the ball did not go in


class Foul(IntEnum):
    PERSONAL = 0
    SHOOTING = 1
    LOOSE_BALL = 2
    CHARGE = 3
    BLOCKING = 4
    ILLEGAL_SCREEN = 5
    ON_PURPOSE = 6  # to stop the clock


class PlayEnd(IntEnum):
    COMPLETED = 0  # run as far as it was drawn
    READ = 1  # left for something better, as the strategy's discipline allows
    FAILED = 2  # an action failed, or the ball was lost
    CLOCK = 3  # no time to finish it
    WHISTLE = 4
    OPTION = 5  # it goes on as the next call, by an option that the defence has opened
    SWAP = 6  # the team has changed its strategy


class Event(Record):
    time: float  # recording time
    period: int
    kind: int  # Kind
    detail: int
    team: int  # HOME, AWAY, OFFICIALS or NOBODY
    player: int  # a column of the frames, or NOBODY
    to_player: int
    cause: int  # the row of an earlier event, or NOBODY
    value: int
    x: float  # the ball's state just after the event: enough to replay its flight
    y: float
    z: float
    vx: float
    vy: float
    vz: float
    spin_x: float
    spin_y: float
    spin_z: float
