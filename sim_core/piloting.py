"""What both sports share in obeying a Pad."""

from sim_core.kernel import kernel
from sim_core.records import Record


class Pilot(Record):
    """The simulation's own side of the Pad: a part of each State, called `pilot`."""

    on: bool
    team: int
    who: int  # the body that is steered
    since: float
    leaves_it: bool  # he is being steered away from a ball that he might have gone for


@kernel
def is_steered(pilot: Pilot, who: int) -> bool:
    return pilot.on and pilot.who == who


@kernel
def has_pilot(pilot: Pilot, team: int) -> bool:
    return pilot.on and pilot.team == team
