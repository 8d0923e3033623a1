"""Where the outfield players stand: a block that slides with the ball.

Places are worked out in the team's own frame (attacking +x, with y as on the field) and on a full
pitch, and returned in the field's. The slopes were read from Bundesliga tracking.
"""

import math

from sim_core.geometry import clamp, ramp
from sim_core.kernel import kernel
from sim_core.physics.body import distance_to, turn_toward
from sim_core.recording.frames import Stance
from sim_core.running import go
from sim_core.soccer.lookups import on_pitch, tactics_of, team_of
from sim_core.soccer.pitch import HALF_WIDTH
from sim_core.soccer.state import TEAM_SIZE, Model, Phase, State

# With the ball, and without it.
BACK_WITH, BACK_WITHOUT = -13.0, -19.0  # the back line's x, when the ball is on halfway
BACK_LIMITS_WITH, BACK_LIMITS_WITHOUT = (-40.0, 8.0), (-46.5, -1.0)
LINE_HEIGHT_WITH, LINE_HEIGHT_WITHOUT = 14.0, 22.0  # m from the lowest line to the highest
FOLLOWS_BALL = 0.55  # m that a back line moves for each that the ball does
SLIDES_WITH, SLIDES_WITHOUT = 0.27, 0.4  # the same, sideways
WIDEST_WITH, WIDEST_WITHOUT = 31.5, 31.0  # m from the middle

# The attack.
FRONT, HIGHEST_FRONT = 21.0, 46.0  # the front line's x: with the ball on halfway, and at most
FRONT_FOLLOWS_BALL = 0.62
STEPS_UP_TO_LINE = 4.0  # m, to stand on the last defender
SHORTEST_ATTACK, SQUEEZED_ATTACK = 24.0, 18.0  # m from back to front; squeezed by the offside line
NARROWEST_ATTACK, WIDTH_ADDS = 17.5, 15.0  # m each side
NEARING_END_LINE = (18.0, 36.0)  # the ball's x
ON_HIS_FLANK = (4.0, 14.0)  # m that the ball is to his side
A_FORWARD = (0.3, 0.8)  # a slot's depth
# Shares, as they make for the box: of their width, of the way to the front, and of their slide.
BOXING_NARROWS, BOXING_ADVANCES, BOXING_ANCHORS = 0.68, 0.5, 0.7

# The defence.
FREE_TO_PUSH_UP, NEARING_OWN_BOX = (-45.0, -5.0), (-20.0, -32.0)  # the ball's x
CUSHION, CUSHION_GIVEN_UP = 5.0, 2.5  # m that the line keeps behind the ball; less near its box
LONGEST_BLOCK, COMPACT_SHORTENS = 35.0, 12.0  # m
WIDEST_BLOCK, COMPACT_NARROWS = 22.0, 7.0  # m each side
PINNED_BACK = (-10.0, -42.0)  # the ball's x
DEEP_SHORTENS, DEEP_NARROWS = 0.2, 0.33  # shares of the block, when it is pinned back
DEEP_DROPS, DEEP_ANCHORS = 0.45, 0.55  # and of the rear men's depth and slide

# Getting there.
STROLL, JOG, RUN = 0.75, 3.6, 5.2  # m/s
BREAKS_INTO_RUN = (8.0, 20.0)  # m from his place
CLOSES, URGENCY_CLOSES = 0.42, 0.6  # m/s for each metre from it
URGENT_EFFORT = 0.9  # of his top speed
DRIFT_SHUFFLE = 1.6  # m/s up to which he faces the ball
SWAY, SWAY_RATE = 1.7, 0.62  # m and rad/s: nobody stands still
URGENCY_STILLS = 0.65  # of the sway
INSIDE_LINES = 0.7  # m


@kernel
def _own_frame(model: Model, state: State, team: int, x: float, y: float) -> tuple[float, float]:
    return x * state.teams[team].attacks / model.scale, y * HALF_WIDTH / model.pitch.half_width


@kernel
def _field_frame(model: Model, state: State, team: int, x: float, y: float) -> tuple[float, float]:
    return x * state.teams[team].attacks * model.scale, y * model.pitch.half_width / HALF_WIDTH


@kernel
def attacking_place(model: Model, state: State, who: int) -> tuple[float, float]:
    team = team_of(who)
    tactics, attacks = tactics_of(model, state, team), state.teams[team].attacks
    slot = tactics.with_ball[who % TEAM_SIZE]
    ball_x, ball_y = _own_frame(model, state, team, state.focus_x, state.focus_y)
    back, front = _attacking_lines(model, state, team, ball_x)
    # As the ball nears the end line, the forwards leave the wings for the box.
    boxing_in = ramp(ball_x, *NEARING_END_LINE) * ramp(slot.depth, *A_FORWARD)
    own_flank = ramp(slot.side * attacks * ball_y, *ON_HIS_FLANK)
    half_width = NARROWEST_ATTACK + WIDTH_ADDS * tactics.width
    half_width *= 1.0 - BOXING_NARROWS * boxing_in * (1.0 - own_flank)
    x = back + (slot.depth + BOXING_ADVANCES * boxing_in * (1.0 - slot.depth)) * (front - back)
    y = slot.side * attacks * half_width + SLIDES_WITH * ball_y * (1.0 - BOXING_ANCHORS * boxing_in)
    return _field_frame(model, state, team, x, clamp(y, -WIDEST_WITH, WIDEST_WITH))


@kernel
def _attacking_lines(model: Model, state: State, team: int, ball_x: float) -> tuple[float, float]:
    """The x of the back line and of the front line."""
    pushed_up = LINE_HEIGHT_WITH * (tactics_of(model, state, team).line_height - 0.5)
    back = clamp(BACK_WITH + FOLLOWS_BALL * ball_x + pushed_up, *BACK_LIMITS_WITH)
    front = clamp(FRONT + FRONT_FOLLOWS_BALL * ball_x, back + SHORTEST_ATTACK, HIGHEST_FRONT)
    if model.laws.offside and state.phase == Phase.LIVE:
        offside_line = state.teams[team].offside_line / model.scale
        front = max(min(front + STEPS_UP_TO_LINE, offside_line), back + SQUEEZED_ATTACK)
    return back, front


@kernel
def defending_place(model: Model, state: State, who: int) -> tuple[float, float]:
    team = team_of(who)
    tactics = tactics_of(model, state, team)
    slot = tactics.without_ball[who % TEAM_SIZE]
    ball_x, ball_y = _own_frame(model, state, team, state.focus_x, state.focus_y)
    back = _defensive_line(ball_x, tactics.line_height)
    deep = ramp(ball_x, *PINNED_BACK)
    depth = (LONGEST_BLOCK - COMPACT_SHORTENS * tactics.compactness) * (1.0 - DEEP_SHORTENS * deep)
    half_width = WIDEST_BLOCK - COMPACT_NARROWS * tactics.compactness
    half_width *= 1.0 - DEEP_NARROWS * deep
    x = back + depth * slot.depth * (1.0 - DEEP_DROPS * deep * (1.0 - slot.depth))
    slide = SLIDES_WITHOUT * ball_y * (1.0 - DEEP_ANCHORS * deep * (1.0 - slot.depth))
    y = slot.side * state.teams[team].attacks * half_width + slide
    return _field_frame(model, state, team, x, clamp(y, -WIDEST_WITHOUT, WIDEST_WITHOUT))


@kernel
def _defensive_line(ball_x: float, line_height: float) -> float:
    pushed_up = LINE_HEIGHT_WITHOUT * (line_height - 0.5) * ramp(ball_x, *FREE_TO_PUSH_UP)
    back = BACK_WITHOUT + FOLLOWS_BALL * ball_x + pushed_up
    goal_side = ball_x - CUSHION + CUSHION_GIVEN_UP * ramp(ball_x, *NEARING_OWN_BOX)
    return clamp(min(back, goal_side), *BACK_LIMITS_WITHOUT)


@kernel
def drift_to(model: Model, state: State, who: int, x: float, y: float, urgency: float) -> None:
    """At a walk if he is nearly there and at a jog if not; at `urgency` 1, as fast as it takes."""
    body, player = state.bodies[who], state.players[who]
    angle = _sway_angle(who, state.time)
    sway = SWAY * (1.0 - URGENCY_STILLS * urgency) * model.scale
    x, y = on_pitch(model, x + sway * math.cos(angle), y + sway * math.sin(angle), INSIDE_LINES)
    away = distance_to(body, x, y)
    most = JOG + (RUN - JOG) * ramp(away, *BREAKS_INTO_RUN)
    most += urgency * (URGENT_EFFORT * body.top_speed - most)
    go(player.legs, x, y, min(STROLL + away * (CLOSES + URGENCY_CLOSES * urgency), most))
    turn_toward(body, state.ball.x, state.ball.y, DRIFT_SHUFFLE)
    player.stance = Stance.FREE


@kernel
def _sway_angle(who: int, time: float) -> float:
    """Each has his own rate, direction and phase, so that no two move in step."""
    return (SWAY_RATE + 0.02 * (who % 7)) * time * (1.0 if who % 2 else -1.0) + 2.4 * who
