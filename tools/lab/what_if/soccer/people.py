"""Everyone in his place, and those who are out of sight where they probably are."""

import numpy as np
from scipy.optimize import linear_sum_assignment

from sim_core.recording.events import Kind
from sim_core.recording.frames import GROUNDED_S, NOBODY, Move
from sim_core.recording.telling import retract
from sim_core.soccer.bench import ABSENT_Y
from sim_core.soccer.lookups import keeper_of, members, outfield
from sim_core.soccer.shape import attacking_place, defending_place
from sim_core.soccer.state import Model, State, Task
from tools.lab.what_if.scene import Scene
from tools.lab.what_if.squads import Bodies, Squad
from tools.trials.placing import stand

_SPENT_A_SECOND = 7e-5  # of an outfield player's energy, on average
_OFF_HIS_LINE, _BEYOND_SIGHT = 4.0, 4.0  # m
_GROUNDED = (Move.SLIDE, Move.DIVE, Move.FALL)


def field_team(
    model: Model, state: State, scene: Scene, team: int, squad: Squad, columns: list[int]
) -> Bodies:
    shape = _shape(model, state, team)[: len(squad.places)]
    places = _in_roles(squad, shape) if scene.header.origin else squad.places
    came_on = dict(scene.so_far(Kind.SUBSTITUTION)[["player", "time"]].tolist())
    bodies, way = {}, state.teams[team].attacks
    for who, column, spot in zip(members(team), places, shape, strict=False):
        body, player = state.bodies[who], state.players[who]
        player.legs.count, body.present = 0, column != NOBODY
        if column == NOBODY:
            body.y = body.goal_y = ABSENT_Y
            continue
        bodies[column], player.person = who, columns.index(column)
        if column < len(scene.bodies) and scene.bodies["present"][column]:
            pose(state, scene, who, column)
        else:
            spot = spot if who == keeper_of(team) else _out_of_sight(model, scene, spot, way)
            stand(body, squad.last_seen.get(column, spot), scene.ball)
        if who != keeper_of(team):
            played = min(scene.frame.game_clock, scene.time - came_on.get(column, -np.inf))
            player.energy = max(1.0 - _SPENT_A_SECOND * played, 0.0)
    if scene.header.origin:
        _rate_by_role(model, state, team, list(bodies.values()))
    return bodies


def _shape(model: Model, state: State, team: int) -> list[complex]:
    """Where the team's own plan would have each role."""
    place = attacking_place if team == state.possession.team else defending_place
    goal = state.teams[team].attacks * (_OFF_HIS_LINE * model.scale - model.pitch.half_length)
    return [complex(goal), *(complex(*place(model, state, who)) for who in outfield(team))]


def _out_of_sight(model: Model, scene: Scene, spot: complex, attacks: float) -> complex:
    """A camera sees a stretch of the pitch's length, so he is beyond the nearer end of that, if
    there is room between it and the penalty area."""
    depths = attacks * scene.bodies["x"][scene.bodies["present"] > 0]
    back, front = depths.min() - _BEYOND_SIGHT, depths.max() + _BEYOND_SIGHT
    depth, pitch = attacks * spot.real, model.pitch
    if not back < depth < front:
        return spot
    room = pitch.half_length - pitch.box_depth
    ends = [end for end, fits in ((back, back > -room), (front, front < room)) if fits]
    return complex(attacks * min(ends, key=lambda end: abs(end - depth), default=depth), spot.imag)


def _in_roles(squad: Squad, shape: list[complex]) -> list[int]:
    """So that the fewest have far to go. Whoever is out of sight takes what is left."""
    keeper, *others = squad.places
    seen = squad.last_seen
    costs = [[abs(seen[c] - at) ** 2 if c in seen else 0.0 for c in others] for at in shape[1:]]
    return [keeper, *(others[choice] for choice in linear_sum_assignment(costs)[1])]


def _rate_by_role(model: Model, state: State, team: int, playing: list[int]) -> None:
    first = team * model.squad
    roles = np.array(model.ratings[first : first + model.laws.starters])
    for who in playing:
        person, role = state.players[who].person, roles[who - keeper_of(team)]
        role["height"], role["number"] = model.ratings[person].height, model.ratings[person].number
        model.ratings[person] = role


def pose(state: State, scene: Scene, who: int, column: int) -> None:
    player, told = state.players[who], state.players[who].announcement
    if not scene.bodies["present"][column]:
        return
    scene.set_body(state.bodies[who], player.gaze, column)
    scene.set_move(told, column)
    player.stance = scene.bodies[column]["stance"] if column != scene.frame.holder else 0
    retract(told, state.time)
    if told.move in _GROUNDED:
        player.task, player.task_ends = Task.DOWN, told.contact_time + GROUNDED_S
