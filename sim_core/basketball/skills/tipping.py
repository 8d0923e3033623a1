"""The tip at a jump ball."""

import math

from sim_core.actions import Action, Status
from sim_core.basketball.forecast import ball_at, refresh_forecast
from sim_core.basketball.lookups import members, nearest, stretch_for_ball, strong_hand, team_of
from sim_core.basketball.possession import knock_loose
from sim_core.basketball.skills.catching import FULL_STRETCH, HANDS_UP_S, leap_of
from sim_core.basketball.state import Flight, Model, State
from sim_core.kernel import kernel
from sim_core.luck import normal
from sim_core.physics.aiming import NO_SPIN, throw_to
from sim_core.physics.body import jump
from sim_core.physics.constants import DT
from sim_core.recording.announcing import announce, announce_touch
from sim_core.recording.events import Kind
from sim_core.recording.frames import Move

TAPS_BACK, TAPS_ASIDE = 3.0, 2.0  # m: he looks for a team-mate about there
TAP_ERROR, TAP_ARRIVES_AT = 0.4, 1.7  # m
TIP_FLIGHT_S = 0.75


@kernel
def tick_tip(model: Model, state: State, who: int, action: Action) -> Status:
    """The jumper leaves the floor at `action.start`, to tap the falling ball to a team-mate."""
    body, ball = state.bodies[who], state.ball
    if state.flight != Flight.JUMP_BALL:
        return Status.FAIL
    refresh_forecast(model, state)
    hand = strong_hand(state, who)
    if state.time > action.start - HANDS_UP_S:
        when = max(action.due, state.time + DT)
        announce(state, who, Move.TIP, hand, when, ball_at(state, when))
    if state.time >= action.start and not action.committed:
        action.committed = True
        jump(body, leap_of(state, who))
    if ball.vz > 0.0 or stretch_for_ball(model, state, who) > FULL_STRETCH:
        return Status.EXECUTING
    luck, back = state.players[who].luck, -state.teams[team_of(who)].attacks
    side = math.copysign(TAPS_ASIDE, normal(luck, 1.0))
    mate = state.bodies[nearest(state, members(team_of(who)), TAPS_BACK * back, side, who)]
    target = (mate.x + normal(luck, TAP_ERROR), mate.y + normal(luck, TAP_ERROR), TAP_ARRIVES_AT)
    throw_to(ball, state.trial_ball, model.ball_make, target, TIP_FLIGHT_S, NO_SPIN)
    announce_touch(state, who, Move.TIP, hand)
    knock_loose(state, who, Kind.TIP, (ball.vx, ball.vy, ball.vz))
    return Status.SUCCESS
