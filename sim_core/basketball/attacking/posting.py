"""The post-up: a bigger man backs his defender down, and shoots over him."""

import math

from sim_core.actions import Deed, doing
from sim_core.basketball.defending.posts import marker_of, toward
from sim_core.basketball.lookups import target_of, time_to_shoot
from sim_core.basketball.skills.shooting import order_shot
from sim_core.basketball.state import Model, State
from sim_core.geometry import clamp
from sim_core.kernel import kernel
from sim_core.physics.body import distance_to, speed_of, turn_toward
from sim_core.running import go

POSTS_FROM = (2.3, 5.2)  # m from the hoop
SHOOTS_FROM, OFF_THE_BASELINE = 1.8, 0.5  # m
KEEPS_AT_IT_S = 0.5  # past the time that it should have taken
BACKS_DOWN_AT = 1.3  # m/s
SIZE_EDGE = 0.05  # m of height over his defender that make it worth trying
FOR_HEIGHT, FOR_SKILL = 4.0, 1.5  # the edge of a metre, and of the whole range of skill
EDGES, EDGE_ADDS = (-2.0, 1.0), 0.3  # the range that counts, and the share of its worth for each
NEEDS_S = 5.0  # on the shot clock


@kernel
def post_edge(state: State, who: int) -> float:
    """Positive if he has the better of his defender inside; about 1 for a centre on a guard."""
    mine, his = state.ratings[who], state.ratings[marker_of(state, who)]
    return FOR_HEIGHT * (mine.height - his.height - SIZE_EDGE) + FOR_SKILL * (mine.inside - 0.5)


@kernel
def post_value(model: Model, state: State, who: int) -> float:
    """In expected points, if he had the ball where he stands."""
    body, hoop_x = state.bodies[who], target_of(model, state, who)
    in_place = POSTS_FROM[0] < distance_to(body, hoop_x, 0.0) < POSTS_FROM[1]
    if not in_place or speed_of(body) > 2.0 * BACKS_DOWN_AT or time_to_shoot(state) < NEEDS_S:
        return 0.0
    return model.tuning.worth_of_post * (1.0 + EDGE_ADDS * clamp(post_edge(state, who), *EDGES))


@kernel
def back_down(model: Model, state: State, who: int) -> None:
    body, hoop_x = state.bodies[who], target_of(model, state, who)
    from_x = hoop_x - math.copysign(abs(hoop_x - body.x) + OFF_THE_BASELINE, hoop_x)
    x, y = toward(hoop_x, 0.0, from_x, body.y, SHOOTS_FROM)
    go(state.players[who].legs, x, y, BACKS_DOWN_AT)
    due = state.time + distance_to(body, x, y) / BACKS_DOWN_AT
    order_shot(state, who, x, y, due)
    state.players[who].posts_until = due + KEEPS_AT_IT_S


@kernel
def keep_backing_down(model: Model, state: State, who: int) -> bool:
    """Returns whether he is at it. When he can get no nearer, he turns and shoots."""
    body, player = state.bodies[who], state.players[who]
    if doing(player.hands) != Deed.SHOOT or player.posts_until < state.carry.since:
        return False
    if state.time < player.posts_until:
        hoop_x = target_of(model, state, who)
        turn_toward(body, 2.0 * body.x - hoop_x, 2.0 * body.y, 2.0 * BACKS_DOWN_AT)
    else:
        order_shot(state, who, body.x, body.y, state.time)
        player.posts_until = 0.0
    return True
