"""What one frame of a Recording holds. Metres, seconds and radians, in the field's frame.

The numbers of the enums are stored in users' files: add to them, never renumber.
"""

from enum import IntEnum

from sim_core.records import Record

FRAME_RATE = 25
NOBODY = -1
HOME, AWAY, OFFICIALS = 0, 1, 2


class Stance(IntEnum):
    """How a body carries itself, for as long as the situation lasts."""

    FREE = 0
    MARK = 1  # guarding a man: low, arms out
    DRIBBLE = 2
    HOLD = 3  # the ball in both hands
    SCREEN = 4  # feet wide, arms in
    READY = 5  # knees bent, hands up: waiting for a pass, a rebound or the toss
    WALL = 6  # in a defensive wall


class Move(IntEnum):
    """An action with a wind-up, a moment of contact with the ball and a follow-through."""

    NONE = 0
    CHEST_PASS = 1
    BOUNCE_PASS = 2
    OVERHEAD_PASS = 3
    HAND_OFF = 4
    CATCH = 5  # at any height, down to picking the ball off the floor
    JUMP_SHOT = 6
    FREE_THROW = 7
    LAYUP = 8
    DUNK = 9
    REBOUND = 10
    BLOCK = 11  # also a contest that touches nothing
    STEAL = 12  # a swipe at a dribble or a pass
    TIP = 13  # the jumper's tap at the tip-off
    TOSS = 14  # the referee's throw at the tip-off
    DRIBBLE = 15  # contact is when the rising ball next meets the hand
    # Soccer. For a kick, `hand` is the foot. A goalkeeper also uses CATCH and OVERHEAD_PASS.
    SIDE_FOOT = 16  # a pass along the ground
    DRIVE = 17  # a shot or a hard kick, with the laces; a volley if the ball is in the air
    LOFT = 18  # a kick under the ball; a goalkeeper's punt if it is in the air
    TOUCH = 19  # a push of the ball in a dribble
    TRAP = 20  # a first touch with foot or thigh
    CHEST = 21
    HEADER = 22
    THROW_IN = 23
    TACKLE = 24  # a foot put in, at a dribble, a pass or a shot
    SLIDE = 25
    DIVE = 26  # the goalkeeper's; he may hold the ball at its end
    FALL = 27  # contact is when he is tripped
    SHOW_CARD = 28  # the referee's; contact is when his arm is up
    FLAG = 29  # an assistant's, likewise


class Hand(IntEnum):
    NONE = 0
    LEFT = 1
    RIGHT = 2
    BOTH = 3


FOLLOW_THROUGH_S = 0.45  # a move stays in the frames this long after contact, unless replaced
GROUNDED_S = 1.5  # or this long for signals, and for SLIDE, DIVE and FALL, until he is up


class BodyFrame(Record):
    """One person in one frame."""

    present: int  # 1 while on the field
    x: float
    y: float
    z: float  # the height of a jump
    facing: float  # of the trunk
    gaze: float  # the heading of the eyes, in the field's frame
    gaze_pitch: float  # up is positive
    stance: int  # Stance
    marking: int  # the body he guards, or NOBODY
    # A move is announced from the start of its wind-up. Until contact the time and the place
    # are a forecast, which may shift a little from frame to frame, and a move may be given up.
    move: int  # Move
    hand: int  # Hand
    move_start: float  # recording time
    contact_time: float  # recording time
    contact_x: float  # the ball's centre at contact
    contact_y: float
    contact_z: float


class Frame(Record):
    """The ball and the scoreboard in one frame."""

    period: int  # from 1; positions may jump only where it changes
    live: int  # 0 from a whistle, score or ball out until the restart's release
    game_clock: float  # basketball: left in the period; soccer: played, from 45:00 after half-time
    added_time: float  # soccer: what the referee has shown for this period, else 0
    shot_clock: float  # negative while switched off
    home_score: int
    away_score: int
    home_shoot_out: int  # soccer: penalties scored
    away_shoot_out: int
    home_fouls: int  # team fouls in this period
    away_fouls: int
    home_in_bonus: int  # 1 when any foul on it gives free throws
    away_in_bonus: int
    possession: int  # HOME, AWAY or NOBODY
    home_attacks: int  # +1 or -1: the sign of x at the end that home attacks
    holder: int  # the body in control of the ball, in a dribble too, or NOBODY
    grip: int  # Hand: which of the holder's hands are on the ball right now
    ball_x: float
    ball_y: float
    ball_z: float
    spin_x: float  # rad/s
    spin_y: float
    spin_z: float
    ball_unseen: int  # 1 while real tracking has lost the ball; its place is then only a guess
