"""A shot at goal: the corner that he picks, and how hard and how truly he hits it."""

import math

from sim_core.geometry import clamp, length, ramp
from sim_core.kernel import kernel
from sim_core.luck import between, normal
from sim_core.physics.aiming import throw_to
from sim_core.piloting import is_steered
from sim_core.recording.announcing import last_row
from sim_core.recording.events import Kind, PlayEnd, Restart
from sim_core.recording.frames import NOBODY, Move
from sim_core.soccer.journal import note
from sim_core.soccer.kicking import CURL, HEADER_SPEED, hardest, hurry_of, spoil
from sim_core.soccer.lookups import keeper_of, rating_of, team_of, way_of
from sim_core.soccer.possession import end_play, let_go, register_touch
from sim_core.soccer.state import Model, State

AIMS_WIDE, AIMS_HIGH = (0.45, 0.85), (0.12, 0.7)  # of the way to the post, and to the bar
MISREADS_KEEPER, PLAINLY_COVERED = 0.8, 2.0  # m along the goal line
PLACED_SHOT, DRIVEN_SHOT, POWER_ADDS = 18.0, 24.0, 3.0  # m/s
RANGE_ADDS = 0.25  # m/s for each metre
FREE_KICK_SPEED, FREE_KICK_HIGH = 19.5, 0.75  # m/s, and of the way to the bar
WILDEST, SKILL_STEADIES = 1.4, 0.8
HEADED_SHOT_SPREAD = 1.9  # times a kick's
IN_A_CROWD = 1.6  # a factor on the error of a shot that meets a corner
CLOSE_IN, SNATCHING_ADDS = (16.0, 5.0), 0.45  # m from goal, and the share that his error grows by


@kernel
def strike_shot(model: Model, state: State, who: int, move: int, restart: int) -> None:
    ball, player, rating = state.ball, state.players[who], rating_of(model, state, who)
    pitch, luck, tuning = model.pitch, player.luck, model.tuning
    goal_x = way_of(state, who) * pitch.half_length
    distance = length(goal_x - ball.x, ball.y)
    side = _pick_side(state, who, goal_x)
    target = (
        goal_x,
        side * pitch.goal_half_width * between(luck, *AIMS_WIDE),
        pitch.goal_height * between(luck, *AIMS_HIGH),
    )
    speed = min(PLACED_SHOT + RANGE_ADDS * distance, DRIVEN_SHOT) + POWER_ADDS * rating.shooting
    spread, curl = tuning.shot_spread * _wildness(rating.shooting), 0.0
    if move == Move.HEADER:
        speed = HEADER_SPEED
        spread = HEADED_SHOT_SPREAD * tuning.shot_spread * _wildness(rating.heading)
    elif restart == Restart.PENALTY:
        spread = tuning.penalty_spread * _wildness(rating.shooting)
    elif restart:  # up over the wall and down again
        speed, curl = FREE_KICK_SPEED, CURL * side
        target = (goal_x, target[1], FREE_KICK_HIGH * pitch.goal_height)
    spread *= (1.0 + SNATCHING_ADDS * ramp(distance, *CLOSE_IN)) if restart == Restart.NONE else 1.0
    spread *= IN_A_CROWD if state.possession.delivery == Restart.CORNER else 1.0
    throw_to(ball, state.trial_ball, model.ball_make, target, 0.02 + distance / speed, (0.0, curl))
    hurry = hurry_of(model, state, who, state.possession.holder_since == state.time)
    spoil(state, who, spread * hurry, tuning.weight_spread, hardest(move))

    drawn, shot = player.intent.drawn, state.shot
    event = note(state, Kind.SHOT, who)
    event.detail, event.value = move, restart
    shot.pending, shot.row, shot.shooter = True, last_row(state), who
    shot.saved = shot.blocked = False
    shot.assist = NOBODY if restart else shot.assist
    register_touch(model, state, who, True)
    let_go(state)
    attack = state.attack
    finished = drawn or attack.next_pass == attack.script.pass_count
    end_play(state, PlayEnd.COMPLETED.value if finished else PlayEnd.READ.value)


@kernel
def _pick_side(state: State, who: int, goal_x: float) -> float:
    """Mostly the one where the keeper has left more room, unless the stick has chosen."""
    if is_steered(state.pilot, who) and state.players[who].intent.y != 0.0:
        return math.copysign(1.0, state.players[who].intent.y)
    ball, keeper = state.ball, state.bodies[keeper_of(1 - team_of(who))]
    covered = ball.y + (keeper.y - ball.y) * (goal_x - ball.x) / (keeper.x - ball.x + 0.01)
    hunch = normal(state.players[who].luck, MISREADS_KEEPER)
    return math.copysign(1.0, hunch - clamp(covered, -PLAINLY_COVERED, PLAINLY_COVERED))


@kernel
def _wildness(skill: float) -> float:
    """A factor on a shot's error: 1 for an average player."""
    return WILDEST - SKILL_STEADIES * skill
