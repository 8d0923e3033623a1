"""What the ball does between one holder and the next."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from sim_core.basketball.court import RIM_HEIGHT
from sim_core.recording.frames import FRAME_RATE, NOBODY, OFFICIALS
from tools.detection.basketball.floor import Floor
from tools.detection.basketball.holds import Hold

_AT_HOOP_M, _UP_TO_M = 0.75, RIM_HEIGHT - 0.15  # along the floor, and high
_AIR_BALL_M, _ARC_M = 1.6, RIM_HEIGHT + 0.35
_THROUGH_M = (RIM_HEIGHT - 0.35, RIM_HEIGHT - 0.05)  # heights at which a made ball is in the net
_SWISH_M, _MAYBE_M = 0.17, 0.4  # from the hoop's centre, at those heights
_RELEASED_M, _LIFTED_M = 2.45, 0.4  # a shot leaves the hand so high, having been raised so far
_BLOCKED_WITHIN_M, _BLOCKED_BY = 9.0, 4  # of the hoop, and frames after the release
_GAIN = 0.5  # m/s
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
    surely_through: bool = False
    blocker: Touch | None = None
    touches: list[Touch] = field(default_factory=list)  # without control

    @property
    def is_shot(self) -> bool:
        return self.at_hoop is not None or self.blocker is not None


def flights_of(floor: Floor, holds: list[Hold]) -> list[Flight]:
    """One for each hold."""
    period, flights = floor.tracking.period, []
    for hold, following in pairwise([*holds, None]):
        assert hold is not None
        catcher = following if following and period[following.start] == period[hold.stop] else None
        last = int(np.searchsorted(period, period[hold.stop], side="right")) - 1
        flight = Flight(hold, hold.stop, catcher.start if catcher else last, catcher)
        if floor.teams[hold.player] != OFFICIALS and flight.end > flight.release:
            flight.release = _release(floor, flight)
            flight.touches = _touches(floor, flight)
            _follow_to_hoop(floor, flight)
            flight.blocker = _blocker(floor, flight)
        flights.append(flight)
    return flights


def _release(floor: Floor, flight: Flight) -> int:
    """A hold ends a little early, as the throw begins: the ball is his while it gains speed."""
    frames = np.arange(flight.release, min(flight.release + _FOLLOW + 1, flight.end))
    span = floor.kicks.span
    later, earlier = np.minimum(frames + span, floor.frames - 1), np.maximum(frames - span, 0)
    ball = floor.tracking.ball
    after, before = (np.linalg.norm(ball[f] - ball[frames], axis=1) for f in (later, earlier))
    gaining = (after - before) * FRAME_RATE / span > _GAIN
    thrown = gaining & (floor.reach[frames, flight.hold.player] < _ARM_M)
    thrown &= ~(floor.height[frames] < _FLOOR_M) & np.logical_and.accumulate(gaining | (frames < frames[0] + 2))
    return int(frames[thrown][-1]) if thrown.any() else flight.release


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
    low, high = _THROUGH_M
    above = np.flatnonzero((height > high) & (metres < _AT_HOOP_M))
    if not floor.tracking.measured_height:
        flight.through = flight.release + int(np.nanargmin(metres))
    elif len(above):
        falling = np.arange(above[-1] + 1, len(height))
        in_net = falling[: max(int(np.argmax(np.append(height[falling] < low, True))), 1)]
        off_centre = float(np.median(metres[in_net])) if len(in_net) else np.inf
        if off_centre < _MAYBE_M:
            flight.through = flight.release + int(in_net[len(in_net) // 2])
            flight.surely_through = off_centre < _SWISH_M


def _is_lob(floor: Floor, flight: Flight, metres: np.ndarray) -> bool:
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


def _lingers(metres: np.ndarray) -> np.ndarray:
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
        if flight.catcher and flight.end - frame <= _FOLLOW:
            if reach[flight.catcher.player] < _FINGERTIPS_M:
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
