"""The court as the planner is told of it: attacking +x, and mirrored if the play is."""

import math

from sim_core.basketball.attacking.attack import SetPiece, Sighting
from sim_core.basketball.attacking.sight import sighting_of
from sim_core.basketball.lookups import HALFWAY_MARGIN, LINE_MARGIN, member, team_of
from sim_core.basketball.skills.lanes import PASS_SPEED
from sim_core.basketball.state import TEAM_SIZE, Model, State
from sim_core.kernel import kernel
from sim_core.planning.communication import agent_bit
from sim_core.planning.plan import Stand, Start
from sim_core.planning.playbook import Playbook

SET_UP_SPEED = 3.8  # m/s
END_LINE_MARGIN = 0.8  # m: any nearer, and a bump puts a dribbler out


@kernel
def flip_of(state: State) -> tuple[float, float]:
    """The signs that turn the strategy's x and y into the court's, and back."""
    attacks = state.teams[state.possession.team].attacks
    return attacks, -attacks if state.attack.side < 0.0 else attacks


@kernel
def playbook_of(model: Model, state: State) -> Playbook:
    return model.coaching[state.possession.team].playbook


@kernel
def bars_of(model: Model, state: State, who: int) -> int:
    """What keeps a transition from him: his team's phase, and his own ignorance."""
    team = team_of(who)
    own = agent_bit(model.coaching[team].playbook.communication, state.ratings[who].number)
    return own | (1 << state.teams[team].game_plan)


@kernel
def survey(model: Model, state: State, holder: int, set_piece: int) -> None:
    """Fill `state.situation`, as the holder sees it, on the attack's present side."""
    situation, team, flip = state.situation, state.possession.team, flip_of(state)
    situation.player_count = TEAM_SIZE
    situation.opponent_count = 0 if model.unopposed else TEAM_SIZE
    state.scratch.bars = bars_of(model, state, holder)
    for place in range(TEAM_SIZE):
        mate = sighting_of(model, state, holder, member(team, place))
        opponent = sighting_of(model, state, holder, member(1 - team, place))
        _describe(situation.players[place], mate, flip)
        _describe(situation.opponents[place], opponent, flip)
    situation.holder, situation.holder_keeps_ball = holder % TEAM_SIZE, set_piece != SetPiece.NONE
    situation.restart, situation.mirrored = set_piece, state.attack.side < 0.0
    situation.start = Start.ON_THE_RUN.value if set_piece == SetPiece.BREAK else Start.SET.value
    situation.no_way_back, situation.back_line = state.possession.in_frontcourt, HALFWAY_MARGIN
    situation.set_up_speed, situation.pass_speed = SET_UP_SPEED, PASS_SPEED
    situation.half_length = model.court.half_length - END_LINE_MARGIN
    situation.half_width = model.court.half_width - LINE_MARGIN


@kernel
def _describe(stand: Stand, seen: Sighting, flip: tuple[float, float]) -> None:
    stand.x, stand.y = flip[0] * seen.x, flip[1] * seen.y
    stand.facing = math.atan2(flip[1] * seen.face_y, flip[0] * seen.face_x)
