"""The start of a possession: up the court, toward one of the maps that open the playbook."""

import math

from sim_core.basketball.attack import Mode
from sim_core.basketball.lanes import PASS_SPEED
from sim_core.basketball.lookups import LINE_MARGIN, in_bounds, member
from sim_core.basketball.modes import set_mode
from sim_core.basketball.spacing import keep_spaced
from sim_core.basketball.state import TEAM_SIZE, Model, State
from sim_core.geometry import clamp
from sim_core.kernel import kernel
from sim_core.luck import uniform
from sim_core.physics.body import Body, distance_to, turn_toward
from sim_core.planning.matching import fit_map
from sim_core.planning.plan import Stand
from sim_core.recording.frames import NOBODY, Stance
from sim_core.running import go

SET_UP_SPEED = 3.8  # m/s
FILLS_LANE_BEYOND, WIDER, OUTSIDE_LANE = 7.0, 1.4, 6.2  # m, a factor, m
TOP_OF_KEY = 8.4  # m short of the hoop: where the ball goes if no map says otherwise


@kernel
def survey(model: Model, state: State, holder: int) -> None:
    """Describe the court to the planner, turned so that the attack runs toward +x."""
    situation, team = state.situation, state.possession.team
    attacks = state.teams[team].attacks
    situation.player_count = TEAM_SIZE
    situation.opponent_count = 0 if model.unopposed else TEAM_SIZE
    for place in range(TEAM_SIZE):
        _describe(situation.players[place], state.bodies[member(team, place)], attacks)
        _describe(situation.opponents[place], state.bodies[member(1 - team, place)], attacks)
    situation.holder = holder % TEAM_SIZE
    situation.set_up_speed, situation.pass_speed = SET_UP_SPEED, PASS_SPEED
    situation.half_length = model.court.half_length - LINE_MARGIN
    situation.half_width = model.court.half_width - LINE_MARGIN


@kernel
def _describe(stand: Stand, body: Body, attacks: float) -> None:
    stand.x, stand.y = attacks * body.x, attacks * body.y
    stand.facing = math.atan2(attacks * body.face_y, attacks * body.face_x)


@kernel
def choose_opening(model: Model, state: State, holder: int) -> None:
    """Any opening, each as likely as the next: the choice of play comes once the team is there."""
    team, opening = state.possession.team, state.attack.opening
    book = model.coaching[team].playbook
    set_mode(state, Mode.GATHER)
    opening.map = -1
    if book.opening_count > 0:
        survey(model, state, holder)
        drawn = int(uniform(state.teams[team].luck) * book.opening_count)
        fit_map(book, book.openings[drawn], state.situation, state.scratch, opening)


@kernel
def opening_handler(model: Model, state: State) -> int:
    """Who should have the ball in the opening, or NOBODY."""
    team, opening = state.possession.team, state.attack.opening
    if opening.map < 0:
        return NOBODY
    role = model.coaching[team].playbook.maps[opening.map].ball
    return member(team, opening.player_of[role])


@kernel
def ball_spot(model: Model, state: State, holder: int) -> tuple[float, float]:
    """Where the holder should bring the ball."""
    team, opening = state.possession.team, state.attack.opening
    attacks = state.teams[team].attacks
    if holder == opening_handler(model, state):
        drawing = model.coaching[team].playbook.maps[opening.map]
        role = drawing.roles[drawing.ball]
        if role.drawn and (role.x > 1.0 or not state.possession.in_frontcourt):
            return in_bounds(model, attacks * role.x, attacks * role.y)
    return attacks * (model.court.hoop_x - TOP_OF_KEY - 0.6), math.copysign(
        2.2, state.bodies[holder].y
    )


@kernel
def run_to_opening(model: Model, state: State, pace: float) -> float:
    """Send everyone without the ball to his place. Returns how far the farthest has to go."""
    team, opening = state.possession.team, state.attack.opening
    attacks, farthest = state.teams[team].attacks, 0.0
    drawing = model.coaching[team].playbook.maps[max(opening.map, 0)]
    for number in range(TEAM_SIZE):
        who = member(team, opening.player_of[number] if opening.map >= 0 else number)
        body, role = state.bodies[who], drawing.roles[number]
        state.players[who].stance = Stance.FREE
        if who == state.holder:
            continue
        turn_toward(body, state.ball.x, state.ball.y, 0.8)
        if opening.map >= 0 and role.drawn:
            x, y = in_bounds(model, attacks * role.x, attacks * role.y)
            away = distance_to(body, x, y)
            if abs(x - body.x) > FILLS_LANE_BEYOND:  # wide first, to spread the floor
                x = body.x + math.copysign(FILLS_LANE_BEYOND, x - body.x)
                y = clamp(WIDER * y, -OUTSIDE_LANE, OUTSIDE_LANE)
            # Those with far to go run, and nobody sprints the last steps.
            go(state.players[who].legs, x, y, min(pace * (0.8 + 0.02 * away), 1.6 + 0.6 * away))
            farthest = max(farthest, away)
        else:
            keep_spaced(model, state, who)
    return farthest
