"""Where the three referees stand.

Two of them swap between lead (on the end line) and trail (behind the play) as it changes ends;
the third works the opposite sideline, level with the play.
"""

import math

from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.state import BODIES, PLAYERS, Model, State
from sim_core.geometry import clamp, length, ramp
from sim_core.kernel import kernel
from sim_core.physics.body import distance_to, turn_toward
from sim_core.running import go

TOSSER = PLAYERS
SLOT = PLAYERS + 2
OFF_COURT = 0.55  # m beyond the line
LEAD_Y = 4.6  # m from the middle of the end line
TRAIL_BEHIND = 3.0  # m
SLOT_FOLLOWS, LEAD_RUNS_ON = 1.3, 2.6  # m for each that the play moves
TURNS_CORNER = (4.4, 4.6)  # m past halfway, of the play
ROOM_TO_THROW = 3.0  # m that he leaves a thrower
STROLL, CLOSES, TOP_PACE = 0.6, 0.7, 5.0  # m/s; the second for each metre to go
WATCHES_BALL = 1.4  # m/s up to which he faces it
CONTENT_WITHIN, LONG_WAY = 1.0, 2.0  # m


@kernel
def station(model: Model, who: int, play_x: float) -> tuple[float, float]:
    """His place when the play is at `play_x`."""
    court = model.court
    side_y, depth = court.half_width + OFF_COURT, court.free_throw_x
    if who == SLOT:
        return clamp(SLOT_FOLLOWS * play_x, -depth, depth), -side_y
    leads_at = 1.0 if who == TOSSER else -1.0
    ahead = play_x * leads_at
    if ahead < 0.0:
        return leads_at * max(ahead + TRAIL_BEHIND, TRAIL_BEHIND - depth), side_y
    x = min(TRAIL_BEHIND + LEAD_RUNS_ON * ahead, court.half_length + OFF_COURT)
    return leads_at * x, side_y + (LEAD_Y - side_y) * ramp(ahead, *TURNS_CORNER)


@kernel
def position_referees(model: Model, state: State) -> None:
    play_x, end_x = _centre_of_play(state), model.court.half_length + OFF_COURT
    for who in range(PLAYERS, BODIES):
        body = state.bodies[who]
        x, y = station(model, who, play_x)
        if abs(body.x - x) > LONG_WAY and abs(body.x) < model.court.half_length:
            y = math.copysign(model.court.half_width + OFF_COURT, y)  # round the corner
        restart = state.restart
        if state.phase == Phase.THROW_IN and length(x - restart.x, y - restart.y) < ROOM_TO_THROW:
            x = restart.x + ROOM_TO_THROW * state.teams[state.possession.team].attacks
            x = clamp(x, -end_x, end_x)
        distance = distance_to(body, x, y)
        if distance > CONTENT_WITHIN and state.holder != who:
            go(state.players[who].legs, x, y, min(STROLL + CLOSES * distance, TOP_PACE))
        turn_toward(body, state.ball.x, state.ball.y, WATCHES_BALL)


@kernel
def _centre_of_play(state: State) -> float:
    if state.phase == Phase.FREE_THROW:
        return state.restart.x
    total, count = 0.0, 0
    for who in range(PLAYERS):
        if state.bodies[who].present:
            total, count = total + state.bodies[who].x, count + 1
    return total / count
