"""Which hands are on a basketball while a man has it, and each bounce of his dribble."""

import cmath
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from sim_core.recording.events import Kind
from sim_core.recording.frames import FRAME_RATE, NOBODY, Hand, Move, Stance
from tools.detection.findings import Happening
from tools.importing.filming.acting import Act, Acting, first_frame_from
from tools.importing.filming.footage import Footage
from tools.importing.tracking import Floats, Wholes, frames_in

HAND_LEAVES, HIGHEST_LEAVE = 0.8, 0.95  # the share of the bounce's height, and m
LONGEST_FALL_S = 0.5
ONE_HANDED_S = 0.7  # a longer pause between two bounces is a hold
CHANGES_HANDS_AT = 0.15  # m across his middle
GATHER_S = 0.16  # from the last bounce's hand to both


class Bounce(NamedTuple):
    leaves: int  # frames
    returns: int
    pushed_by: Hand
    met_by: Hand


def handle_the_ball(
    footage: Footage, acting: Acting, touches: list[Happening], bounces: Wholes
) -> None:
    _hold_between_touches(acting, touches)
    edges = [0, *(np.flatnonzero(np.diff(acting.holder)) + 1).tolist(), footage.count]
    for first, stop in pairwise(edges):
        if (player := int(acting.holder[first])) == NOBODY:
            continue
        acting.grip[first:stop], acting.stance[player, first:stop] = Hand.BOTH, Stance.HOLD
        own = bounces[np.searchsorted(bounces, first + 1) : np.searchsorted(bounces, stop - 1)]
        dribble = _dribble(footage, player, [first, *own.tolist(), stop - 1])
        for bounce, following in pairwise([*dribble, None]):
            if bounce:
                _show(footage, acting, player, bounce, following, stop)
    acting.grip[~footage.seen] = Hand.NONE


def _hold_between_touches(acting: Acting, touches: list[Happening]) -> None:
    """The hands take the ball and let it go at just the times of the events."""
    for touch, after in pairwise(touches):
        span = slice(first_frame_from(touch.time), first_frame_from(after.time))
        if touch.kind == Kind.CATCH and after.player == touch.player:
            acting.holder[span] = touch.player
        elif touch.kind in (Kind.PASS, Kind.SHOT):
            acting.holder[span][acting.holder[span] == touch.player] = NOBODY


def _dribble(footage: Footage, player: int, frames: list[int]) -> list[Bounce]:
    """`frames` are his first, those of the bounces, and his last."""
    dribble: list[Bounce] = []
    hand, fall = Hand.RIGHT, frames_in(LONGEST_FALL_S)
    for before, floor, after in zip(frames, frames[1:], frames[2:], strict=False):
        leaves = floor - _frames_to_the_hand(
            footage.height[max(before, floor - fall) : floor][::-1]
        )
        returns = floor + _frames_to_the_hand(footage.height[floor + 1 : after + 1][:fall])
        if dribble:
            leaves = max(leaves, dribble[-1].returns + 1)
        if not dribble or leaves - dribble[-1].returns > frames_in(ONE_HANDED_S):
            hand = _hand_at(footage, player, leaves, hand)
        if leaves < returns:
            dribble.append(Bounce(leaves, returns, hand, _hand_at(footage, player, returns, hand)))
            hand = dribble[-1].met_by
    return dribble


def _frames_to_the_hand(heights: Floats) -> int:
    """`heights` lead away from the floor."""
    return 1 + int((heights >= min(HAND_LEAVES * heights.max(), HIGHEST_LEAVE)).argmax())


def _hand_at(footage: Footage, player: int, frame: int, so_far: Hand) -> Hand:
    facings = footage.tracking.facing
    facing = 0.0 if facings is None else float(facings[frame, player])
    to_the_left = (footage.to_ball(player, frame) * cmath.rect(1.0, -facing)).imag
    if abs(to_the_left) > CHANGES_HANDS_AT:
        return Hand.LEFT if to_the_left > 0.0 else Hand.RIGHT
    return so_far


def _show(
    footage: Footage,
    acting: Acting,
    player: int,
    bounce: Bounce,
    following: Bounce | None,
    stop: int,
) -> None:
    leaves, returns, team = bounce.leaves, bounce.returns, int(footage.teams[player])
    acting.happenings += [
        Happening(leaves / FRAME_RATE, Kind.DRIBBLE, team, player),
        Happening(returns / FRAME_RATE, Kind.COLLECT, team, player),
    ]
    flight = (returns - leaves) / FRAME_RATE
    acting.acts.append(Act(player, returns / FRAME_RATE, Move.DRIBBLE, bounce.met_by, flight))
    until = min(returns + frames_in(GATHER_S), stop)
    if following and following.leaves - returns <= frames_in(ONE_HANDED_S):
        until = following.leaves
    pushing = slice(max(leaves - frames_in(GATHER_S), 0), leaves)
    from_a_hold = (acting.grip[pushing] == Hand.BOTH) & (acting.holder[pushing] == player)
    acting.grip[pushing][from_a_hold] = bounce.pushed_by
    acting.grip[leaves:returns], acting.grip[returns:until] = Hand.NONE, bounce.met_by
    acting.stance[player, leaves:until] = Stance.DRIBBLE
