"""What one body does during a stretch of the recording. Times count from the stretch's start."""

from typing import Annotated

from animation.pose import CHANNEL_COUNT
from sim_core.records import Record

MAX_CUES = 64
MAX_JUMPS = 24
MAX_TOUCHES = 48
MAX_STEPS = 96
MAX_SWITCHES = 96
MAX_DODGES = 48
NO_CUE = -1
NEVER = 1e9
BOTH_FEET = -1
NUDGED = (
    *("hips_x", "hips_y", "hips_z", "lean", "bank"),
    *(f"{side}.ankle_{axis}" for side in ("right", "left") for axis in "xyz"),
)
NO_NUDGE = (0.0,) * len(NUDGED)


class Cue(Record):
    """One playing of a one-shot."""

    curves: int
    begin: float
    contact: float
    end: float
    given_up: float  # or NEVER
    fade_in: float
    fade_out: float
    strength: float
    aim: float  # the chest's turn to the left
    nudge: Annotated[list[float], len(NUDGED)]  # added to those channels at the contact


class Switch(Record):
    """A change of state or a given-up one-shot, and the gap that it opens in the channels."""

    time: float
    frame: int  # of the track, for a change of state
    cue: int  # the one that is given up, or NO_CUE
    seconds: float  # for the gap to close
    offset: Annotated[list[float], CHANNEL_COUNT]
    velocity: Annotated[list[float], CHANNEL_COUNT]


class Jump(Record):
    take_off: float
    landing: float
    driven_knee: int  # the side that swings up in a jump off one foot, or BOTH_FEET


class Spot(Record):
    """Where a touch starts or ends: the ball's centre and velocity in the field's frame."""

    time: float
    fade: float  # s for the hand to come or to go
    x: float
    y: float
    z: float
    vx: float
    vy: float
    vz: float


class Touch(Record):
    """A hand on the ball, or for an instant where it hopes to find it."""

    first: Spot
    last: Spot


class Touches(Record):
    count: int
    touches: Annotated[list[Touch], MAX_TOUCHES]


class Step(Record):
    """A foot's way through the air, and the print that it then stands on, in the field's frame."""

    lift: float
    land: float
    settle: float  # s from landing to mid-stance
    jump: bool
    x: float  # of the ball of the foot
    y: float
    heading: float


class Steps(Record):
    count: int
    steps: Annotated[list[Step], MAX_STEPS]


class Dodge(Record):
    """A foot taken out of the ball's way. If it stands meanwhile, its print is moved."""

    side: int
    begin: float
    first: float  # from this time to the next, it is off its way by the whole offset
    last: float
    end: float
    x: float  # the offset, in the field's frame
    y: float
    z: float


class Script(Record):
    scale: float  # his height over the skeleton's
    quirk: float  # 0 to 1, his own: it keeps two players from moving alike
    cue_count: int
    cues: Annotated[list[Cue], MAX_CUES]  # later ones are laid over earlier ones
    switch_count: int
    switches: Annotated[list[Switch], MAX_SWITCHES]
    jump_count: int
    jumps: Annotated[list[Jump], MAX_JUMPS]
    hands: Annotated[list[Touches], 2]
    feet: Annotated[list[Steps], 2]
    dodge_count: int
    dodges: Annotated[list[Dodge], MAX_DODGES]
