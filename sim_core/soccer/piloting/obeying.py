"""The Pad's part in a tick."""

from sim_core.kernel import kernel
from sim_core.recording.frames import NOBODY
from sim_core.soccer.state import Model, State


@kernel
def read_pad(model: Model, state: State) -> None:
    """After the teams have thought, and before anybody acts."""
    state.pad.steering = NOBODY


@kernel
def follow_stick(model: Model, state: State) -> None:
    """After everybody has acted, so that the stick has the last word on where he runs."""


@kernel
def waits_for_pad(state: State) -> bool:
    """Whether a restart, or the keeper's release, is being left to the person for now."""
    return False
