"""What the teams meant to do: each play that was called, and the paths realized for it."""

from typing import Annotated

from sim_core.planning.limits import MAX_ROLES
from sim_core.planning.plan import MAX_STEPS
from sim_core.records import Record


class Call(Record):
    time: float  # recording time
    team: int
    map: int  # the matched map: an index into the team's `maps` in the header
    distance: float  # m from the situation to that map
    body_of: Annotated[list[int], MAX_ROLES]  # by role
    step_count: int
    steps: Annotated[list[int], MAX_STEPS]  # indices into the team's `transitions` in the header
    score: float
    probability: float


class PathPoint(Record):
    """A realized waypoint, in the field's frame."""

    call: int  # a row of the Recording's calls
    body: int
    step: int  # which of the play's transitions, or -1 on the way to its start
    x: float
    y: float
    arrive: float  # s after the play's PLAY_START event, as drawn; negative before it
    until: float
