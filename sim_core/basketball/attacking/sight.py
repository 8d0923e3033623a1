"""What an autonomous player sees, and where he remembers the rest to be."""

from sim_core.basketball.attacking.attack import Sighting
from sim_core.basketball.lookups import team_of
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.state import PLAYERS, Model, State
from sim_core.geometry import length
from sim_core.kernel import kernel

FELT_WITHIN = 1.0  # m: he knows of a body this near without looking


@kernel
def sees(model: Model, state: State, viewer: int, who: int) -> bool:
    """While the ball is dead he has time to look all round."""
    communication = model.coaching[team_of(viewer)].playbook.communication
    if not communication.autonomous or state.phase != Phase.LIVE:
        return True
    body, other = state.bodies[viewer], state.bodies[who]
    dx, dy = other.x - body.x, other.y - body.y
    away = length(dx, dy)
    ahead = dx * body.face_x + dy * body.face_y
    return away < FELT_WITHIN or ahead >= communication.blind_cosine * away


@kernel
def look_around(model: Model, state: State) -> None:
    for viewer in range(PLAYERS):
        if model.coaching[team_of(viewer)].playbook.communication.autonomous:
            for who in range(PLAYERS):
                sighting_of(model, state, viewer, who)


@kernel
def sighting_of(model: Model, state: State, viewer: int, who: int) -> Sighting:
    """Where he takes another to be: where he is, if he can see him, or else where he last was."""
    sighting, body = state.attack.pictures[viewer].sightings[who], state.bodies[who]
    if sees(model, state, viewer, who):
        sighting.x, sighting.y = body.x, body.y
        sighting.face_x, sighting.face_y = body.face_x, body.face_y
    return sighting
