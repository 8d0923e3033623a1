"""The wall once the free kick is taken: it jumps at a lifted ball, and then breaks up."""

from sim_core.kernel import kernel
from sim_core.physics.body import is_airborne, jump
from sim_core.recording.frames import NOBODY, Stance
from sim_core.soccer.lookups import outfield, rating_of
from sim_core.soccer.state import Model, State

LIFTED = 2.0  # m/s upward
FIRST_UP_S, NEXT_UP_S, BEATS = 0.08, 0.03, 3  # after the kick; neighbours are a little out of step
TOO_LATE_S = 0.3
LEAST_JUMP, HEADING_ADDS = 0.22, 0.16  # m, from a standstill and with no swing of the arms


@kernel
def hold_wall(model: Model, state: State) -> None:
    """Each tick of live play."""
    since = state.time - state.possession.touched_at
    coming = state.possession.restarter != NOBODY and state.ball.vz > LIFTED and since < TOO_LATE_S
    for who in outfield(1 - state.stoppage.team):
        player, body = state.players[who], state.bodies[who]
        if player.stance != Stance.WALL or is_airborne(body):
            continue
        if not coming:
            player.stance = Stance.FREE
        elif since >= FIRST_UP_S + NEXT_UP_S * (who % BEATS):
            jump(body, LEAST_JUMP + HEADING_ADDS * rating_of(model, state, who).heading)
