"""Between the match and a Behaviour's frame: a full pitch, on which the team attacks +x."""

from sim_core.behaviour.lessons import HALF_LENGTH, HALF_WIDTH, Action, Seen
from sim_core.kernel import kernel
from sim_core.physics.body import Body
from sim_core.recording.frames import NOBODY
from sim_core.soccer.lookups import is_playing, keeper_of, man_on_ball, tactics_of, team_of
from sim_core.soccer.state import TEAM_SIZE, Model, State


@kernel
def _stretch(model: Model, state: State, team: int) -> tuple[float, float]:
    """Factors from the field's x and y to the View's."""
    attacks, pitch = state.teams[team].attacks, model.pitch
    return attacks * HALF_LENGTH / pitch.half_length, attacks * HALF_WIDTH / pitch.half_width


@kernel
def survey(model: Model, state: State, team: int) -> None:
    """Fill in what all of the team's players see alike."""
    view, ball, stretch = state.learning.seen, state.ball, _stretch(model, state, team)
    for place in range(TEAM_SIZE):
        mate, opponent = keeper_of(team) + place, keeper_of(1 - team) + place
        _see(view.mates[place], state.bodies[mate], is_playing(state, mate), stretch)
        _see(view.opponents[place], state.bodies[opponent], is_playing(state, opponent), stretch)
    view.ball.present = True
    view.ball.x, view.ball.y = ball.x * stretch[0], ball.y * stretch[1]
    view.ball.vx, view.ball.vy = ball.vx * stretch[0], ball.vy * stretch[1]
    man = man_on_ball(state)
    view.holder = man % TEAM_SIZE if man != NOBODY and team_of(man) == team else NOBODY
    view.attacking = state.possession.team == team


@kernel
def _see(seen: Seen, body: Body, present: bool, stretch: tuple[float, float]) -> None:
    seen.present = present
    seen.x, seen.y = body.x * stretch[0], body.y * stretch[1]
    seen.vx, seen.vy = body.vx * stretch[0], body.vy * stretch[1]


@kernel
def look_as(model: Model, state: State, who: int) -> None:
    """Make the surveyed View his own."""
    view, tactics = state.learning.seen, tactics_of(model, state, team_of(who))
    view.me = who % TEAM_SIZE
    with_ball, without = tactics.with_ball[view.me], tactics.without_ball[view.me]
    view.role_x = with_ball.depth + without.depth - 1.0
    view.role_y = 0.5 * (with_ball.side + without.side)


@kernel
def look_from_contact(model: Model, state: State, who: int) -> None:
    """He decides before the ball is at his feet, so he pictures the moment when it will be."""
    survey(model, state, team_of(who))
    look_as(model, state, who)
    view, stretch = state.learning.seen, _stretch(model, state, team_of(who))
    me = view.mates[view.me]
    view.holder, view.attacking = view.me, True
    me.x = view.ball.x = state.contact.x * stretch[0]
    me.y = view.ball.y = state.contact.y * stretch[1]
    view.ball.vx, view.ball.vy = me.vx, me.vy


@kernel
def on_the_field(model: Model, state: State, who: int, action: Action) -> tuple[float, float]:
    """His action's way and length, in the field's metres."""
    along, across = _stretch(model, state, team_of(who))
    return action.x / along, action.y / across


@kernel
def in_view(model: Model, state: State, who: int, x: float, y: float) -> tuple[float, float]:
    """The reverse."""
    along, across = _stretch(model, state, team_of(who))
    return x * along, y * across
