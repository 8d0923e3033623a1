"""A basketball's height from its path over the floor: carried, dribbled, passed or shot."""

import numpy as np
from scipy.ndimage import binary_closing, binary_opening, gaussian_filter1d

from sim_core.basketball.court import BALL_RADIUS, NET_DEPTH, RIM_HEIGHT
from sim_core.recording.frames import FRAME_RATE
from tools.importing.cleaning.arcs import arc, dropped
from tools.importing.cleaning.arrays import Reals, lengths, ramp, spans_of
from tools.importing.cleaning.grounds import ground_of
from tools.importing.cleaning.legs import nearest_players
from tools.importing.tracking import Flags, Floats, Tracking

IN_HAND = 0.95  # m from a player
WITH_HIM = 2.5  # m/s, relative to him
STEADY_FRAMES = 5
AT_THE_RIM = 0.45  # m from the hoop's centre
UNDER_THE_NET = 0.25
CARRIED, CHEST, WAIST, RELEASE, REBOUND = 1.15, 1.35, 1.0, 2.5, 2.3  # m
OVER_THE_RIM = RIM_HEIGHT + BALL_RADIUS
DRIBBLES_ABOVE = 1.0  # m/s
DRIBBLE_S = 0.6
LONGEST_PASS_S, LONGEST_SHOT_S, LONGEST_REBOUND_S = 1.5, 2.0, 1.3
THROUGH_THE_NET_S = 0.5
OUT_OF_THE_NET, OFF_THE_RIM = -1.5, 2.0  # m/s upward
RAISING_FRAMES = 9  # between the carry and a release or a catch


def heights_of(tracking: Tracking) -> Floats:
    ball, goal_x = tracking.ball, ground_of(tracking).goal_x
    from_hoop = np.hypot(abs(ball[:, 0]) - goal_x, ball[:, 1])
    held, pace = _holding(tracking)
    held &= ~_scoring(tracking, from_hoop)
    for span in spans_of(held):  # a lay-up or a ball on the rim goes along with those under it
        if span.stop - span.start < THROUGH_THE_NET_S * FRAME_RATE:
            held[span] = from_hoop[span].min() > IN_HAND
    dribbling = held & (pace > DRIBBLES_ABOVE)
    heights = _in_hand(dribbling if tracking.live is None else dribbling & tracking.live)
    for span in spans_of(~held & np.isfinite(from_hoop)):
        heights[span] = _loose(from_hoop[span])
        _ease(heights[: span.start][::-1], held[: span.start][::-1], heights[span.start])
        _ease(heights[span.stop :], held[span.stop :], heights[span.stop - 1])
    return heights


def _holding(tracking: Tracking) -> tuple[Flags, Reals]:
    """Whether the ball goes along with the nearest player, and his speed."""
    who, distance = nearest_players(tracking)
    frames = np.arange(len(who))
    before, after = (np.clip(frames + step, 0, len(who) - 1) for step in (-2, 2))
    his = (tracking.places[after, who, :2] - tracking.places[before, who, :2]) * FRAME_RATE / 4
    its = (tracking.ball[after, :2] - tracking.ball[before, :2]) * FRAME_RATE / 4
    steady = np.ones(STEADY_FRAMES, bool)
    held = binary_opening((distance < IN_HAND) & (lengths(its - his) < WITH_HIM), steady)
    held |= binary_closing(held, np.ones(2 * STEADY_FRAMES)) & (distance < IN_HAND)
    return held, gaussian_filter1d(np.nan_to_num(lengths(his)), STEADY_FRAMES)


def _scoring(tracking: Tracking, from_hoop: Reals) -> Flags:
    """A ball that lingers under the hoop is in the net, however near somebody stands."""
    scoring = np.zeros(len(from_hoop), bool)
    for span in spans_of(from_hoop < AT_THE_RIM):
        lingers = (from_hoop[span] < UNDER_THE_NET).sum() > THROUGH_THE_NET_S * FRAME_RATE / 2
        if lingers and (tracking.live is None or tracking.live[span.start]):
            falls = int(2 * THROUGH_THE_NET_S * FRAME_RATE)
            scoring[max(span.start - RAISING_FRAMES, 0) : min(span.stop, span.start + falls)] = True
    return scoring


def _in_hand(dribbling: Flags) -> Floats:
    heights = np.full(len(dribbling), CARRIED)
    for span in spans_of(dribbling):
        frames = span.stop - span.start
        bounces = int(frames / FRAME_RATE / DRIBBLE_S)
        phase = np.linspace(0, np.pi * bounces, frames)
        if bounces:
            heights[span] = BALL_RADIUS + (WAIST - BALL_RADIUS) * abs(np.cos(phase))
            heights[span] += (CARRIED - WAIST) * ramp(np.minimum(phase, phase[::-1]), np.pi / 2, 0)
    return heights


def _loose(from_hoop: Reals) -> Floats:
    """From one player's hands to the next's."""
    frames = len(from_hoop)
    at_rim = np.flatnonzero(from_hoop[: int(LONGEST_SHOT_S * FRAME_RATE)] < AT_THE_RIM)
    if len(at_rim) and _stays(from_hoop[at_rim[0] :]):
        arrives = int(at_rim[0])
        shot = arc(arrives + 1, RELEASE, OVER_THE_RIM)[:-1] if arrives else np.zeros(0)
        return np.concatenate([shot, _from_the_rim(from_hoop[arrives:])])
    if frames < LONGEST_PASS_S * FRAME_RATE:
        return arc(frames, CHEST, CHEST)
    return dropped(frames, CHEST, 0.0, BALL_RADIUS)


def _stays(from_hoop: Reals) -> bool:
    """A pass crosses under the hoop in a frame or two."""
    return bool((from_hoop[: 2 * STEADY_FRAMES] < AT_THE_RIM).sum() > STEADY_FRAMES / 2)


def _from_the_rim(from_hoop: Reals) -> Floats:
    frames = len(from_hoop)
    if from_hoop[: int(THROUGH_THE_NET_S * FRAME_RATE)][-1] < AT_THE_RIM:
        netted = min(frames, int(THROUGH_THE_NET_S * FRAME_RATE / 2))
        below = OVER_THE_RIM - NET_DEPTH
        falling = dropped(frames - netted + 1, below, OUT_OF_THE_NET, BALL_RADIUS)[1:]
        return np.concatenate([np.linspace(OVER_THE_RIM, below, netted), falling])
    if frames < LONGEST_REBOUND_S * FRAME_RATE:
        return arc(frames, OVER_THE_RIM, REBOUND)
    return dropped(frames, OVER_THE_RIM, OFF_THE_RIM, BALL_RADIUS)


def _ease(heights: Floats, held: Flags, first: float) -> None:
    """In place: the frames in hand that lead away from a flight start at its height."""
    count = int(np.argmin(np.append(held[:RAISING_FRAMES], False)))
    share = (1 + np.cos(np.pi * np.arange(1, count + 1) / (count + 1))) / 2
    heights[:count] += share * (first - heights[:count])
