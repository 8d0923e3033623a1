"""The state as a Recording's frames and intents. Nothing here affects the game."""

import math

from sim_core.actions import Deed, doing
from sim_core.basketball.court import RIM_HEIGHT
from sim_core.basketball.fouls import is_in_penalty
from sim_core.basketball.lookups import member, target_of
from sim_core.basketball.state import BODIES, PLAYERS, TEAM_SIZE, Model, Phase, State
from sim_core.geometry import clamp, length, wrapped
from sim_core.kernel import kernel
from sim_core.recording.frames import (
    AWAY,
    FOLLOW_THROUGH_S,
    FRAME_RATE,
    HOME,
    NOBODY,
    BodyFrame,
    Frame,
    Move,
    Stance,
)
from sim_core.recording.tape import Tape

EYE_HEIGHT = 0.93  # of his height
NECK_TURN, NECK_TILT = 1.4, 0.9  # radians
GAZE_FOLLOWS = 1.0 - 0.5 ** (1.0 / FRAME_RATE / 0.07)  # a half-life of 0.07 s
LEVEL_HEIGHT = 1.4  # m: a player watches the man with the ball, not each bounce of it


@kernel
def film(model: Model, state: State, tape: Tape) -> None:
    _film_match(model, state, tape.frames[tape.frame_count])
    for who in range(BODIES):
        frame = tape.bodies[tape.frame_count * BODIES + who]
        _turn_head(model, state, who)
        _film_body(state, who, frame)
        _film_move(state, who, frame)
    tape.frame_count += 1


@kernel
def _film_match(model: Model, state: State, frame: Frame) -> None:
    clocks, ball, home, away = state.clocks, state.ball, state.teams[HOME], state.teams[AWAY]
    in_flight = state.phase == Phase.LAST_FLIGHT and not state.shot.fouled
    frame.period, frame.live = clocks.period, state.phase == Phase.LIVE or in_flight
    frame.game_clock = clocks.game
    frame.shot_clock = clocks.shot if clocks.shot <= clocks.game else -1.0
    frame.home_score, frame.away_score = home.score, away.score
    frame.home_fouls, frame.away_fouls = home.fouls, away.fouls
    frame.home_in_bonus = is_in_penalty(model, state, AWAY)
    frame.away_in_bonus = is_in_penalty(model, state, HOME)
    frame.possession, frame.home_attacks = state.possession.team, int(home.attacks)
    frame.holder, frame.grip = state.holder, state.carry.grip
    frame.ball_x, frame.ball_y, frame.ball_z = ball.x, ball.y, ball.z
    frame.spin_x, frame.spin_y, frame.spin_z = ball.spin_x, ball.spin_y, ball.spin_z


@kernel
def _film_body(state: State, who: int, frame: BodyFrame) -> None:
    body, player = state.bodies[who], state.players[who]
    frame.present, frame.x, frame.y, frame.z = body.present, body.x, body.y, body.z
    frame.facing = math.atan2(body.face_y, body.face_x)
    frame.gaze, frame.gaze_pitch = wrapped(frame.facing + player.gaze), player.gaze_pitch
    frame.marking, frame.stance = player.marking, player.stance
    if who == state.holder:
        frame.stance = Stance.DRIBBLE if state.carry.dribbling else Stance.HOLD
    elif doing(player.legs) == Deed.SCREEN:
        frame.stance = Stance.SCREEN
    elif state.phase == Phase.PERIOD_OVER or state.phase == Phase.GAME_OVER:
        frame.stance = Stance.FREE


@kernel
def _film_move(state: State, who: int, frame: BodyFrame) -> None:
    told = state.players[who].announcement
    over = state.time > told.contact_time + FOLLOW_THROUGH_S
    frame.move, frame.hand = Move.NONE.value if over else told.move, told.hand
    frame.move_start, frame.contact_time = told.start, told.contact_time
    frame.contact_x, frame.contact_y, frame.contact_z = told.x, told.y, told.z


@kernel
def _turn_head(model: Model, state: State, who: int) -> None:
    """`player.gaze` is relative to the trunk."""
    body, player = state.bodies[who], state.players[who]
    x, y, z = _watched(model, state, who)
    dx, dy = x - body.x, y - body.y
    turn = math.atan2(dy * body.face_x - dx * body.face_y, dx * body.face_x + dy * body.face_y)
    tilt = math.atan2(z - body.z - EYE_HEIGHT * model.ratings[who].height, length(dx, dy) + 0.3)
    if abs(turn) > 2.5:
        turn = 0.0  # straight behind him, where no neck goes
    player.gaze += GAZE_FOLLOWS * (clamp(turn, -NECK_TURN, NECK_TURN) - player.gaze)
    player.gaze_pitch += GAZE_FOLLOWS * (clamp(tilt, -NECK_TILT, NECK_TILT) - player.gaze_pitch)


@kernel
def _watched(model: Model, state: State, who: int) -> tuple[float, float, float]:
    body, player, ball = state.bodies[who], state.players[who], state.ball
    if who == state.holder and who < PLAYERS and doing(player.hands) == Deed.SHOOT:
        return target_of(model, state, who), 0.0, RIM_HEIGHT
    if who == state.holder or (player.stance == Stance.MARK and state.holder != NOBODY):
        return body.look_x, body.look_y, LEVEL_HEIGHT
    return ball.x, ball.y, ball.z if state.holder == NOBODY else LEVEL_HEIGHT


@kernel
def film_call(state: State, tape: Tape) -> None:
    """The play that has just been called, with its realized paths."""
    attack, team = state.attack, state.possession.team
    call, attacks, first = tape.calls[tape.call_count], state.teams[team].attacks, member(team, 0)
    tape.call_count += 1
    call.time, call.team = attack.since, team
    call.map, call.distance = attack.fit.map, attack.fit.distance
    call.score, call.probability = attack.play.score, attack.play.probability
    call.step_count = attack.play.step_count
    for step in range(len(call.steps)):
        call.steps[step] = attack.play.steps[step] if step < call.step_count else NOBODY
    for role in range(len(call.body_of)):
        call.body_of[role] = first + attack.fit.player_of[role] if role < TEAM_SIZE else NOBODY
    for player in range(TEAM_SIZE):
        run = attack.script.runs[player]
        for index in range(run.count):
            waypoint, point = run.waypoints[index], tape.points[tape.point_count]
            tape.point_count += 1
            point.call, point.body, point.step = attack.calls - 1, first + player, waypoint.step
            point.x, point.y = attacks * waypoint.x, attacks * waypoint.y
            point.arrive = waypoint.arrive - attack.script.start
            point.until = waypoint.until - attack.script.start
