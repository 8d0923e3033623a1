"""What the ball does between one holder and the next."""

import math
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from sim_core.basketball.court import RIM_HEIGHT
from sim_core.recording.frames import FRAME_RATE, NOBODY, OFFICIALS
from tools.detection.basketball.floor import Floor
from tools.detection.basketball.holds import Hold
from tools.importing.tracking import Flags, Places

_AT_HOOP_M, _UP_TO_M = 0.75, RIM_HEIGHT - 0.15  # along the floor, and high
_AIR_BALL_M, _ARC_M = 1.6, RIM_HEIGHT + 0.35
_THROUGH_M = (RIM_HEIGHT - 0.45, RIM_HEIGHT - 0.05)  # heights at which a made ball is in the net
_MAYBE_M = 0.4  # from the hoop's centre, at those heights
_NETTED = 3.5  # m/s along the floor
_RELEASED_M, _LIFTED_M = 2.45, 0.4  # a shot leaves the hand so high, having been raised so far
_BLOCKED_WITHIN_M, _BLOCKED_BY = 9.0, 4  # of the hoop, and frames after the release
_GAIN, _PAUSE = 0.5, 2  # m/s, and the frames for which it may wait before gaining
_UNCHECKED, _STRAIGHT = 0.65, 0.97  # of its first pace, and of the length of its path
_FINGERTIPS_M, _HIGHEST_M = 1.1, 3.5
_CLEAR_OF_HOOP_M, _FLOOR_M = 0.65, 0.25
_WIND_UP, _FOLLOW = 12, 5  # frames that a throw takes before a hold ends, and after
_ARM_M = 0.95


class Touch(NamedTuple):
    frame: int
    player: int


@dataclass
class Flight:
    hold: Hold  # that it leaves
    release: int  # frames
    end: int
    catcher: Hold | None
    at_hoop: int | None = None  # when it gets to the hoop that he attacks
    through: int | None = None  # when it drops through, if it does or may
    off_centre: float = math.inf  # m from the hoop's centre as it does
    blocker: Touch | None = None
    touches: list[Touch] = field(default_factory=list)  # without control

    @property
    def is_shot(self) -> bool:
        return self.at_hoop is not None or self.blocker is not None


def flights_of(floor: Floor, holds: list[Hold]) -> list[Flight]:
    """One for each hold."""
    period = floor.tracking.period
    flights: list[Flight] = []
    for hold, following in pairwise([*holds, None]):
        assert hold is not None
        catcher = following if following and period[following.start] == period[hold.stop] else None
        last = int(np.searchsorted(period, period[hold.stop], side="right")) - 1
        flight = Flight(hold, hold.stop, catcher.start if catcher else last, catcher)
        if floor.teams[hold.player] != OFFICIALS and flight.end > flight.release:
            flight.hold = _with_the_right_shooter(floor, flight)
            flight.release = _release(floor, flight)
            flight.touches = _touches(floor, flight)
            _follow_to_hoop(floor, flight)
            flight.blocker = _blocker(floor, flight)
        if flight.at_hoop is not None:
            flight.release = _within_his_height(floor, flight)
        if flights and flights[-1].catcher:
            flights[-1].catcher = flight.hold
        flights.append(flight)
    return flights


def _with_the_right_shooter(floor: Floor, flight: Flight) -> Hold:
    """Nobody shoots at his own hoop: a defender has been taken for the man whom he guards."""
    hold, span = flight.hold, slice(flight.release, flight.end + 1)
    own_hoop = -floor.hoop_of(hold.player, hold.stop)
    if not (
        (abs(floor.ball[span] - own_hoop) < _MAYBE_M) & (floor.height[span] > RIM_HEIGHT)
    ).any():
        return hold
    reach = np.where(floor.teams == 1 - floor.teams[hold.player], floor.reach[hold.stop], np.inf)
    return hold._replace(player=int(reach.argmin())) if reach.min() < _ARM_M else hold


def _release(floor: Floor, flight: Flight) -> int:
    """A hold ends a little early, as the throw begins: the ball is his while it gains speed."""
    frames = np.arange(flight.release, min(flight.release + _FOLLOW + 1, flight.end))
    span = floor.kicks.span
    later, earlier = np.minimum(frames + span, floor.frames - 1), np.maximum(frames - span, 0)
    ball = floor.tracking.ball
    after, before = (np.linalg.norm(ball[f] - ball[frames], axis=1) for f in (later, earlier))
    gaining = (after - before) * FRAME_RATE / span > _GAIN
    thrown = gaining & (floor.reach[frames, flight.hold.player] < _ARM_M)
    unbroken = np.logical_and.accumulate(gaining | (frames < frames[0] + _PAUSE))
    thrown &= unbroken & ~(floor.height[frames] < _FLOOR_M)
    return int(frames[thrown][-1]) if thrown.any() else flight.release


def _within_his_height(floor: Floor, flight: Flight) -> int:
    """A shot that goes straight up stays near him after it has left his hand."""
    frames = np.arange(max(flight.release - _FOLLOW, flight.hold.start), flight.release + 1)
    in_hand = ~(floor.height[frames] > RIM_HEIGHT) | (floor.from_hoop[frames] < _CLEAR_OF_HOOP_M)
    return int(frames[in_hand][-1]) if in_hand.any() else flight.release


def _follow_to_hoop(floor: Floor, flight: Flight) -> None:
    span = slice(flight.release, flight.end + 1)
    metres = np.abs(floor.ball[span] - floor.hoop_of(flight.hold.player, flight.release))
    height = floor.height[span]
    there = (metres < _AT_HOOP_M) & (height > _UP_TO_M)
    if not there.any() and (height > _ARC_M).any():
        there = (metres < _AIR_BALL_M) & (height > _UP_TO_M) & (floor.climb[span] < 0)
    if not floor.tracking.measured_height:
        there = _lingers(metres)
    if not there.any() or _is_lob(floor, flight, metres):
        return
    flight.at_hoop = flight.release + int(there.argmax())
    if floor.tracking.measured_height:
        _follow_through(floor, flight, metres)
    else:
        flight.through = flight.release + int(np.nanargmin(metres))


def _follow_through(floor: Floor, flight: Flight, metres: Places) -> None:
    """A made ball comes down under the ring, and the net takes its pace off."""
    (low, high), height = _THROUGH_M, floor.height[flight.release : flight.end + 1]
    above = np.flatnonzero((height[:-1] > high) & (metres[:-1] < _AT_HOOP_M))
    if not len(above):
        return
    falling = int(np.argmax(np.append(height[above[-1] + 1 :], 0) < low))
    first = flight.release + int(above[-1]) + 1
    path = floor.ball[first - 1 : min(first + max(falling, 1), flight.end) + 1]
    off_centre = abs(path[1:].mean() - floor.hoop_of(flight.hold.player, first))
    pace = abs(path[-1] - path[0]) * FRAME_RATE / (len(path) - 1)
    if off_centre < _MAYBE_M and pace < _NETTED:
        flight.through, flight.off_centre = first + falling // 3, float(off_centre)


def _is_lob(floor: Floor, flight: Flight, metres: Places) -> bool:
    """It went by the hoop, untouched by it, straight to a team-mate."""
    catcher, teams = flight.catcher, floor.teams
    if catcher is None or catcher.player == flight.hold.player:
        return False
    height = floor.height[flight.release : flight.end + 1]
    path = floor.ball[flight.release : flight.end + 1]
    steps = np.abs(np.diff(path))
    third = max(len(steps) // 3, 1)
    unchecked = abs(path[-1] - path[-1 - third]) > _UNCHECKED * abs(path[third] - path[0])
    straight = abs(path[-1] - path[0]) > _STRAIGHT * steps.sum()
    one_arc = (np.diff(np.sign(floor.climb[flight.release + 1 : flight.end - 1])) > 0).sum() == 0
    wide = not (metres[height > _UP_TO_M] < _MAYBE_M).any()
    low = height[0] < _RELEASED_M or wide
    mate = teams[catcher.player] == teams[flight.hold.player]
    return bool(mate and unchecked and straight and one_arc and low)


def _lingers(metres: Places) -> Flags:
    """Without heights: a pass under the hoop is soon gone, but the ring or net holds a shot up."""
    near = metres < _AT_HOOP_M
    return near & (near.sum() >= _FOLLOW) & (metres < _MAYBE_M).any()


def _touches(floor: Floor, flight: Flight) -> list[Touch]:
    """Changes of course near a player, that neither the hoop nor the floor explains."""
    kicks, touches = floor.kicks, []
    first, last = np.searchsorted(kicks.frame, (flight.release + 1, flight.end - kicks.span))
    for kick in range(first, last):
        frame = int(kicks.frame[kick])
        height = floor.height[frame]
        at_hoop = floor.from_hoop[frame] < _CLEAR_OF_HOOP_M and height > _RELEASED_M
        reach = np.where(floor.teams == OFFICIALS, np.inf, floor.reach[frame])
        if frame - flight.release <= _FOLLOW:
            if np.hypot(*kicks.after[kick]) > np.hypot(*kicks.before[kick]):
                continue  # his own throw
            reach[flight.hold.player] = np.inf
        catcher = flight.catcher if flight.end - frame <= _FOLLOW else None
        if catcher and reach[catcher.player] < _FINGERTIPS_M:
            continue  # the catch itself
        if reach.min() < _FINGERTIPS_M and _FLOOR_M < height < _HIGHEST_M and not at_hoop:
            touches.append(Touch(frame, int(reach.argmin())))
    return touches


def _blocker(floor: Floor, flight: Flight) -> Touch | None:
    """He lifted it above his head within range, beside an opponent, and it got nowhere."""
    player, frame = flight.hold.player, flight.release
    span = slice(frame, min(frame + _BLOCKED_BY, flight.end) + 1)
    hoop = floor.hoop_of(player, frame)
    if flight.at_hoop is not None or abs(floor.ball[frame] - hoop) > _BLOCKED_WITHIN_M:
        return None
    wind_up = floor.height[max(frame - _WIND_UP, flight.hold.start) : frame + 1]
    high = (floor.height[span] > _RELEASED_M) & (floor.reach[span, player] < _ARM_M)
    if not high.any() or not wind_up.min() < floor.height[span].max() - _LIFTED_M:
        return None
    reach = np.where(floor.teams == 1 - floor.teams[player], floor.reach[span], np.inf)
    reach[~(floor.height[span] > _RELEASED_M)] = np.inf
    when, who = np.unravel_index(reach.argmin(), reach.shape)
    return Touch(frame + max(int(when), 1), int(who)) if reach.min() < _FINGERTIPS_M else None


def thrown_to(floor: Floor, flight: Flight) -> int:
    """The team-mate who stood nearest to the line of a pass that failed."""
    passer, frame = flight.hold.player, flight.release
    stop = flight.touches[0].frame if flight.touches else flight.end
    heading = floor.ball[min(stop, frame + _FOLLOW)] - floor.ball[frame]
    angles = np.abs(np.angle((floor.places[frame] - floor.ball[frame]) * np.conj(heading)))
    mates = (floor.teams == floor.teams[passer]) & np.isfinite(angles)
    mates[passer] = False
    return int(np.where(mates, angles, np.inf).argmin()) if mates.any() else NOBODY
