"""How dangerous a run or a pass looks, from 0 to WORST: the estimates behind Khaustov's attributes.

Each takes `after`, the seconds for which everybody else is first carried on at his velocity.
"""

import math

from sim_core.behaviour.lessons import A_SIDE, View
from sim_core.kernel import kernel

WORST = 5
_FAR_M = 200.0
_AHEAD_GRADE_M = 3.0  # each such stretch of free grass ahead is one grade less
_AHEAD_SPREAD_M = 1.0  # the forward quarter is this much wider on each side
_LANE_GRADE = 0.08  # each such angle (radians) between the pass and an opponent is one grade less
_PAST_M = 2.0  # an opponent this far beyond the receiver still contests the ball
_SHORTEST_M, _LONGEST_M = 3.0, 40.0  # of the passes that count as options


@kernel
def nearest_opponent(view: View, x: float, y: float, after: float) -> tuple[float, float, float]:
    """His distance from (x, y), and the way to him."""
    gap, to_x, to_y = _FAR_M, 1.0, 0.0
    for place in range(A_SIDE):
        other = view.opponents[place]
        dx, dy = other.x + other.vx * after - x, other.y + other.vy * after - y
        if other.present and dx * dx + dy * dy < gap * gap:
            gap, to_x, to_y = math.hypot(dx, dy), dx, dy
    return gap, to_x, to_y


@kernel
def danger_ahead(view: View, x: float, y: float, after: float) -> int:
    gap = _FAR_M
    for place in range(A_SIDE):
        other = view.opponents[place]
        dx, dy = other.x + other.vx * after - x, other.y + other.vy * after - y
        if other.present and dx > 0.0 and abs(dy) < dx + _AHEAD_SPREAD_M:
            gap = min(gap, math.hypot(dx, dy))
    return max(0, WORST - int(gap / _AHEAD_GRADE_M))


@kernel
def pass_danger(view: View, x: float, y: float, to_x: float, to_y: float, after: float) -> int:
    """Of a pass along the ground, by the opponent who stands at the least angle to it."""
    length = max(math.hypot(to_x - x, to_y - y), _SHORTEST_M)
    along_x, along_y = (to_x - x) / length, (to_y - y) / length
    least = 1.0
    for place in range(A_SIDE):
        other = view.opponents[place]
        dx, dy = other.x + other.vx * after - x, other.y + other.vy * after - y
        along = dx * along_x + dy * along_y
        if other.present and 0.0 < along < length + _PAST_M:
            least = min(least, abs(dx * along_y - dy * along_x) / max(along, _SHORTEST_M))
    return max(0, WORST - int(least / _LANE_GRADE))


@kernel
def safest_passes(view: View, passer: int, x: float, y: float, after: float) -> tuple[int, int]:
    """The danger of the safest pass from (x, y), and of the safest that goes forward."""
    safest = forward = WORST
    for place in range(A_SIDE):
        mate = view.mates[place]
        to_x, to_y = mate.x + mate.vx * after, mate.y + mate.vy * after
        in_range = _SHORTEST_M < math.hypot(to_x - x, to_y - y) < _LONGEST_M
        if mate.present and place != passer and in_range:
            danger = pass_danger(view, x, y, to_x, to_y, after)
            safest = min(safest, danger)
            if to_x > x:
                forward = min(forward, danger)
    return safest, forward
