"""A learned Action as a run off the ball.

A lesson is half a second's movement, and small errors in thousands of them would scatter the
team. So a run fits only while it keeps him within a leash of the place that the tactics give him.
"""

from sim_core.actions import nth
from sim_core.behaviour.lessons import STEP_S, Action, Does
from sim_core.geometry import capped, length, ramp
from sim_core.kernel import kernel
from sim_core.physics.body import distance_to
from sim_core.piloting import is_steered
from sim_core.recording.frames import NOBODY, Stance
from sim_core.running import go
from sim_core.soccer.conducting import has_part
from sim_core.soccer.learned.viewing import on_the_field
from sim_core.soccer.lookups import is_playing, man_on_ball, on_pitch, own_goal_of, team_of, way_of
from sim_core.soccer.marking import DANGER
from sim_core.soccer.shape import INSIDE_LINES, URGENT_EFFORT
from sim_core.soccer.state import Model, State, Task

DANGER_SHORTENS = 0.6  # the share of a defender's leash, with the ball near his goal
COMES_BACK_TO = 0.5  # of the leash, once he has strayed, so that he does not dither at its end
KEEPS_UP = 0.6  # of the speed at which the built-in player would get back
AIMS_AHEAD_S = 1.5  # far enough that he does not slow down to arrive
JUDGED_AHEAD_S = 1.0


@kernel
def is_free_to_run(state: State, who: int) -> bool:
    """Going for the ball, pressing, covering, a wall and a drawn run are not for lessons."""
    player, man = state.players[who], man_on_ball(state)
    busy = player.task != Task.NONE or player.stance == Stance.WALL or has_part(state, who)
    on_it = man != NOBODY and (who == man or player.marking == man)
    return is_playing(state, who) and not (busy or on_it or is_steered(state.pilot, who))


@kernel
def note_place(state: State, who: int) -> None:
    """Call when the tactics have just sent him somewhere."""
    learner, sent = state.learning.learners[who], nth(state.players[who].legs, 0)
    learner.place_x, learner.place_y, learner.place_speed = sent.x, sent.y, sent.speed
    learner.placed_at = state.time


@kernel
def run_as_taught(model: Model, state: State, who: int, action: Action) -> bool:
    """Returns whether it fits."""
    learner, body = state.learning.learners[who], state.bodies[who]
    dx, dy = on_the_field(model, state, who, action) if action.does == Does.MOVE else (0.0, 0.0)
    vx, vy = capped(dx / STEP_S, dy / STEP_S, URGENT_EFFORT * body.top_speed)
    x, y = body.x + JUDGED_AHEAD_S * vx, body.y + JUDGED_AHEAD_S * vy
    if _strays(model, state, who, x, y) or _lingers_offside(model, state, who, x):
        return False
    # Each step is drawn from another lesson, so taken whole they would make him twitch.
    learner.run_vx = body.vx + model.tuning.taught_swerve * (vx - body.vx)
    learner.run_vy = body.vy + model.tuning.taught_swerve * (vy - body.vy)
    return True


@kernel
def _strays(model: Model, state: State, who: int, x: float, y: float) -> bool:
    """Whether (x, y) is beyond his leash, and not well on the way back."""
    learner = state.learning.learners[who]
    now = distance_to(state.bodies[who], learner.place_x, learner.place_y)
    then = length(x - learner.place_x, y - learner.place_y)
    leash = _leash(model, state, who) * (1.0 if learner.running else COMES_BACK_TO)
    return then > leash and now - then < KEEPS_UP * learner.place_speed * JUDGED_AHEAD_S


@kernel
def _leash(model: Model, state: State, who: int) -> float:
    if state.possession.team == team_of(who):
        return model.tuning.leash_with_ball * model.scale
    goal_x = own_goal_of(model, state, who)
    danger = ramp(length(state.focus_x - goal_x, state.focus_y) / model.scale, *DANGER)
    return model.tuning.leash_without_ball * (1.0 - DANGER_SHORTENS * danger) * model.scale


@kernel
def _lingers_offside(model: Model, state: State, who: int, x: float) -> bool:
    """He may run through the line, but once beyond it he comes back unless a pass is on its way."""
    team, way = team_of(who), way_of(state, who)
    waiting = state.possession.team == team and state.possession.receiver == NOBODY
    beyond = min(state.bodies[who].x * way, x * way) > state.teams[team].offside_line
    return model.laws.offside and waiting and beyond


@kernel
def keep_running(model: Model, state: State, who: int) -> None:
    """Set his legs going on the learned run, or if he has none, back to his place."""
    learner, body, legs = state.learning.learners[who], state.bodies[who], state.players[who].legs
    if not learner.running:
        go(legs, learner.place_x, learner.place_y, learner.place_speed)
        return
    x, y = body.x + AIMS_AHEAD_S * learner.run_vx, body.y + AIMS_AHEAD_S * learner.run_vy
    x, y = on_pitch(model, x, y, INSIDE_LINES)
    go(legs, x, y, length(learner.run_vx, learner.run_vy))
