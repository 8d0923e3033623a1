"""Action filters: what the graph cannot know, because it sees the pitch only in cells.

Each gives a factor on an action's weight, from 0 (ruled out) to 1.
"""

import math

from sim_core.behaviour import dangers, situations
from sim_core.behaviour.graph import Behaviour, key_of, stretch
from sim_core.behaviour.lessons import A_SIDE, DIRECTIONS, HALF_LENGTH, HALF_WIDTH, View
from sim_core.behaviour.situations import Level, off_station, place_code
from sim_core.kernel import kernel
from sim_core.recording.frames import NOBODY

HORIZON_S = 2.5  # how far the planner looks ahead
STRAYED_M = 12.0  # from where his teachers stood, beyond which he goes no farther
_STRIDE_M = 1.5  # a move that is off the pitch after this is ruled out
_SHOT_RANGE_M = 35.0
_CARRY_SPEED = 3.0  # m/s
_HEMMED_M = 3.0
_UNFAVOURABLE = 0.5
_LEAD_S = 0.7  # a pass is meant for where the mate will be after this
_NEAR_M, _NEAR_SHARE = 3.0, 0.12  # a mate is near a pass's end within this, and this of its length
_LANES = (1.0, 1.0, 1.0, 0.7, 0.3, 0.0)  # by the danger of the pass
_LOFTED_DANGER = 3  # a lofted ball clears the lane, and is only as risky as this
_UNSEEN_MATE = 0.2  # of a pass to a part of the pitch that the camera does not show
_AGAINST_THE_SHAPE = 0.02


@kernel
def in_range(view: View) -> bool:
    me = view.mates[view.me]
    return math.hypot(HALF_LENGTH - me.x, me.y) <= _SHOT_RANGE_M


@kernel
def unit(direction: int) -> tuple[float, float]:
    angle = direction * math.tau / DIRECTIONS
    return math.cos(angle), math.sin(angle)


@kernel
def stays_on_pitch(view: View, along_x: float, along_y: float) -> float:
    me = view.mates[view.me]
    after = _outside(me.x + _STRIDE_M * along_x, me.y + _STRIDE_M * along_y)
    return 1.0 if after <= _outside(me.x, me.y) else 0.0


@kernel
def way_to_post(behaviour: Behaviour, view: View, code: int) -> tuple[bool, float, float]:
    """Whether his teachers have been seen with the ball there, and the way to where they stood."""
    post = (code & situations.POST) >> situations.POST_SHIFT
    ahead, aside = off_station(view)
    posts = behaviour.posts
    return posts[post, 0] > 0.0, posts[post, 1] - ahead, posts[post, 2] - aside


@kernel
def keeps_shape(to_x: float, to_y: float, along_x: float, along_y: float) -> float:
    """Of a move without the ball, by a player whose post is (to_x, to_y) away."""
    strayed = to_x * to_x + to_y * to_y > STRAYED_M * STRAYED_M
    return _AGAINST_THE_SHAPE if strayed and to_x * along_x + to_y * along_y <= 0.0 else 1.0


@kernel
def carry_outlook(behaviour: Behaviour, view: View, along_x: float, along_y: float) -> float:
    me, reach = view.mates[view.me], _CARRY_SPEED * HORIZON_S
    return outlook(behaviour, view, view.me, me.x + reach * along_x, me.y + reach * along_y)


@kernel
def outlook(behaviour: Behaviour, view: View, holder: int, x: float, y: float) -> float:
    """The planner filter, for an action that leaves `holder` with the ball at (x, y).

    It carries everybody else on for HORIZON_S. The situation then is unfavourable if the graph has
    no action for it, or if the filters would allow none: no room to run, no lane and no shot.
    """
    code = place_code(x, y, dangers.danger_ahead(view, x, y, HORIZON_S))
    first, stop = stretch(behaviour, key_of(Level.R2, code))
    if first == stop:
        return _UNFAVOURABLE
    has_room = dangers.nearest_opponent(view, x, y, HORIZON_S)[0] > _HEMMED_M
    if has_room or math.hypot(HALF_LENGTH - x, y) < _SHOT_RANGE_M / 2.0:
        return 1.0
    safest = dangers.safest_passes(view, holder, x, y, HORIZON_S)[0]
    return max(_LANES[safest], _UNFAVOURABLE)


@kernel
def fitted_pass(
    behaviour: Behaviour, view: View, x: float, y: float, lofted: bool
) -> tuple[float, int, float, float]:
    """A teacher's pass of (x, y), turned toward the mate whom it suits best, at its own length.

    Returns the factor, the mate, and the pass as turned. The factor is low if it had to turn far.
    """
    me, length = view.mates[view.me], math.hypot(x, y)
    near = _NEAR_M + _NEAR_SHARE * length
    best = _UNSEEN_MATE if _out_of_sight(view, me.x + x, me.y + y) else 0.0
    receiver, best_x, best_y = NOBODY, x, y
    for place in range(A_SIDE):
        mate = view.mates[place]
        dx, dy = mate.x + mate.vx * _LEAD_S - me.x, mate.y + mate.vy * _LEAD_S - me.y
        gap = math.hypot(dx, dy)
        if not mate.present or place == view.me or gap == 0.0 or abs(gap - length) > near:
            continue
        to_x, to_y = me.x + dx * length / gap, me.y + dy * length / gap
        fit = 1.0 / (1.0 + (math.hypot(dx - x, dy - y) / near) ** 4)
        if fit > best and on_pitch(to_x, to_y):
            danger = dangers.pass_danger(view, me.x, me.y, to_x, to_y, 0.0)
            fit *= _LANES[min(danger, _LOFTED_DANGER) if lofted else danger]
            fit *= outlook(behaviour, view, place, to_x, to_y)
            if fit > best:
                best, receiver, best_x, best_y = fit, place, to_x - me.x, to_y - me.y
    return best, receiver, best_x, best_y


@kernel
def _out_of_sight(view: View, x: float, y: float) -> bool:
    """Tracking from a broadcast, which never shows both goalkeepers, may hide a mate there."""
    if (view.mates[0].present and view.opponents[0].present) or not on_pitch(x, y):
        return False
    me = view.mates[view.me]
    dx, dy = x - me.x, y - me.y
    for place in range(A_SIDE):
        for other in (view.mates[place], view.opponents[place]):
            if other.present and (other.x - x) * dx + (other.y - y) * dy > 0.0:
                return False  # somebody is seen beyond the spot
    return True


@kernel
def _outside(x: float, y: float) -> float:
    return max(abs(x) - HALF_LENGTH, 0.0) + max(abs(y) - HALF_WIDTH, 0.0)


@kernel
def on_pitch(x: float, y: float) -> bool:
    return _outside(x, y) == 0.0
