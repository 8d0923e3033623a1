"""The court as the planner is told of it: attacking +x, and mirrored if the play is."""

import math

from sim_core.basketball.lanes import PASS_SPEED
from sim_core.basketball.lookups import HALFWAY_MARGIN, LINE_MARGIN, member
from sim_core.basketball.state import TEAM_SIZE, Model, State
from sim_core.kernel import kernel
from sim_core.physics.body import Body
from sim_core.planning.plan import Stand, Start
from sim_core.planning.playbook import Playbook

SET_UP_SPEED = 3.8  # m/s


@kernel
def flip_of(state: State) -> tuple[float, float]:
    """The signs that turn the strategy's x and y into the court's, and back."""
    attacks = state.teams[state.possession.team].attacks
    return attacks, -attacks if state.attack.side < 0.0 else attacks


@kernel
def playbook_of(model: Model, state: State) -> Playbook:
    return model.coaching[state.possession.team].playbook


@kernel
def survey(model: Model, state: State, holder: int, set_piece: int) -> None:
    """Fill `state.situation`, on the attack's present side."""
    situation, team, flip = state.situation, state.possession.team, flip_of(state)
    situation.player_count = TEAM_SIZE
    situation.opponent_count = 0 if model.unopposed else TEAM_SIZE
    for place in range(TEAM_SIZE):
        _describe(situation.players[place], state.bodies[member(team, place)], flip)
        _describe(situation.opponents[place], state.bodies[member(1 - team, place)], flip)
    situation.holder, situation.restart, situation.start = holder % TEAM_SIZE, set_piece, Start.SET
    situation.holder_keeps_ball, situation.mirrored = False, state.attack.side < 0.0
    situation.no_way_back, situation.back_line = state.possession.in_frontcourt, HALFWAY_MARGIN
    situation.set_up_speed, situation.pass_speed = SET_UP_SPEED, PASS_SPEED
    situation.half_length = model.court.half_length - LINE_MARGIN
    situation.half_width = model.court.half_width - LINE_MARGIN


@kernel
def _describe(stand: Stand, body: Body, flip: tuple[float, float]) -> None:
    stand.x, stand.y = flip[0] * body.x, flip[1] * body.y
    stand.facing = math.atan2(flip[1] * body.face_y, flip[0] * body.face_x)
