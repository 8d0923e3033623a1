"""Who has the ball: the likeliest sequence of holders, by Viterbi's method.

The nearest player is often a defender, and a ball in flight passes close to many. So each frame
charges every player for how unlike holding it looks, and every change of hands has a price.
"""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from sim_core.basketball.court import RIM_HEIGHT
from sim_core.physics.constants import GRAVITY
from sim_core.recording.frames import AWAY, FRAME_RATE, HOME, NOBODY, OFFICIALS
from tools.detection.basketball.floor import Floor
from tools.importing.tracking import Places, Wholes

_LOOSE = 1.0  # what a frame costs with the ball nobody's: the unit of the other costs
_CHANGE = 1.6  # to take the ball, and again to let it go
_TURNOVER = 3.0  # and for it to pass to the other team
_ARM_M, _FOR_EACH_M = 0.6, 2.5  # beyond his arm
_BODY_M, _CROWDED = 0.3, 1.0  # a ball so near to a man's middle is more likely going past him
_KEEPS_UP, _FOR_EACH_SPEED = 1.5, 0.35  # m/s between him and the ball, and the cost beyond
_SLIP_SPAN = 3  # frames over which that is taken, before or after, whichever is the less
_WAIST_M, _FLYING = 1.15, 1.5  # above a dribble, a ball that falls freely is nobody's
_FALLS_WITHIN = 0.45 * GRAVITY
_KNEE_M, _CARRIED = 0.5, 0.5  # and one that hangs in the air is somebody's
_OVERHEAD_M, _FOR_EACH_M_UP = 2.7, 2.0
_NET_M, _NET_FROM_M, _IN_THE_NET = 0.4, 2.5, 2.0
_OFFICIAL = 0.3
_WORST = 6.0  # so that one wild frame does not end a hold
_BLOCK, _OVERLAP = 500, 100  # frames; blocks are solved side by side


class Hold(NamedTuple):
    player: int
    start: int  # frames
    stop: int  # the last in which he has it


def holds_of(floor: Floor) -> list[Hold]:
    states = _cheapest_path(_costs(floor), _prices(floor.teams))
    holder = np.where(states >= len(floor.teams), NOBODY, states)
    changes = (np.diff(holder) != 0) | (np.diff(floor.tracking.period) != 0)
    edges = [0, *(np.flatnonzero(changes) + 1).tolist(), floor.frames]
    return [Hold(int(holder[a]), a, b - 1) for a, b in pairwise(edges) if holder[a] != NOBODY]


def _costs(floor: Floor) -> Places:
    """(frames, cast + 2): the last two are for a ball that home or away has let go."""
    offsets, span = floor.places - floor.ball[:, None], _SLIP_SPAN
    slips = np.abs(offsets[span:] - offsets[:-span]) * (FRAME_RATE / span)
    slip = np.zeros(offsets.shape, np.float32)
    slip[span:-span] = np.fmin(slips[span:], slips[:-span])
    costs = _FOR_EACH_M * np.maximum(floor.reach - _ARM_M, 0)
    costs += _CROWDED * np.maximum(_BODY_M - floor.reach, 0)
    costs += _FOR_EACH_SPEED * np.fmax(slip - _KEEPS_UP, 0)
    costs += _OFFICIAL * (floor.teams == OFFICIALS)
    costs += _out_of_hand(floor)[:, None]
    costs = np.minimum(costs, _WORST)
    costs[np.isnan(floor.ball)[:, None] & ~np.isnan(floor.places)] = _LOOSE
    return np.column_stack([costs, np.full((floor.frames, 2), _LOOSE, np.float32)])


def _prices(teams: Wholes) -> Places:
    """From each state to each other."""
    sides = np.append(teams, (HOME, AWAY))
    held = np.arange(len(sides)) < len(teams)
    prices = _CHANGE * np.add.outer(held, held, dtype=np.float32)
    prices += _TURNOVER * (sides[:, None] != sides)
    np.fill_diagonal(prices, 0)
    return prices.astype(np.float32)


def _out_of_hand(floor: Floor) -> Places:
    """What the ball's own motion says against its being held by anyone."""
    height = np.nan_to_num(floor.height)
    if not floor.tracking.measured_height:
        return np.zeros(floor.frames, np.float32)
    flying = (height > _WAIST_M) & (np.abs(floor.lift + GRAVITY) < _FALLS_WITHIN)
    in_net = (floor.from_hoop < _NET_M) & (height > _NET_FROM_M) & (floor.climb < 0)
    in_net |= (floor.from_hoop < _NET_M) & (height > RIM_HEIGHT)
    overhead = _FOR_EACH_M_UP * np.maximum(height - _OVERHEAD_M, 0)
    carried = (height > _KNEE_M) & (floor.lift > _FALLS_WITHIN - GRAVITY) & ~in_net
    costs = _FLYING * flying - _CARRIED * carried + _IN_THE_NET * in_net + overhead
    return costs.astype(np.float32)


def _cheapest_path(costs: Places, prices: Places) -> Wholes:
    frames, states = costs.shape
    starts = np.arange(0, frames, _BLOCK)
    rows = np.clip(np.arange(-_OVERLAP, _BLOCK + _OVERLAP)[:, None] + starts, 0, frames - 1)
    totals, blocks = np.zeros((len(starts), states), np.float32), np.arange(len(starts))
    came_from = np.empty((*rows.shape, states), np.int8)
    for step, row in enumerate(rows):
        ways = totals[:, None, :] + prices
        came_from[step] = best = ways.argmin(axis=2)
        totals = np.take_along_axis(ways, best[..., None], axis=2)[..., 0] + costs[row]
    path, state = np.empty(rows.shape, np.int64), totals.argmin(axis=1)
    for step in reversed(range(len(rows))):
        path[step], state = state, came_from[step, blocks, state]
    return path[_OVERLAP:-_OVERLAP].T.ravel()[:frames]
