"""The walks of those who come on and go off.

The frames put a substitute just where the other man leaves. Here he waits beside that spot, and
joins his recorded path a few steps on.
"""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from animation.skeleton import REST_HEIGHT
from game.stage.team_sheet import NOTICE_S, Entrance, Exit, Spot
from game.stage.walks import MARGIN_S, Route, Walk, joining, length_of, ramp, stroll
from models.athlete.poses import FEET_AHEAD
from models.mesh import Array
from models.venue.bench import TO_FIELD, Bench, side_of
from sim_core.recording.frames import FRAME_RATE
from sim_core.recording.recording import Recording

BLEND_S = 0.25  # from one way of posing him to another
_RISE_S, _SIT_S, _SETTLE_S = 0.5, 0.9, 0.6
_GETS_UP_S = NOTICE_S - 0.2  # before the change
_WALKING, _BRISK = 1.4, 1.8  # m/s
_FARTHEST = 15.0  # m from the seat, or from the benches' middle. Further off, there is no walk.
_LONGEST_S = 30.0  # of any walk off
_ELBOW_ROOM = 0.85  # m from where he waits to where anyone else passes or waits
_ALONG_THE_LINE = np.arange(-4.5, 4.6, 0.3).tolist()  # m from his spot, where he may wait
_OFF_THE_MARK_S, _JOINS_S = 0.2, 1.5  # before and after the change
_TAKES_OVER_S = 0.45  # before the frames lose him
_HANGS_HIS_HEAD = -0.6  # rad


class Errand(NamedTuple):
    """What takes someone from his place, on the bench or in the frames."""

    rise: float  # from his seat, 0 to 1
    walking: float  # 0 to 1: the walk's share in his pose
    pose: Array


class Changeovers:
    def __init__(self, recording: Recording, bench: Bench) -> None:
        self._recording, self._bench, self._cast = recording, bench, recording.header.cast
        self._walk_on = lru_cache(maxsize=12)(self._plan_walk_on)
        self._walk_up = lru_cache(maxsize=12)(self._plan_walk_up)
        self._walk_off = lru_cache(maxsize=12)(self._plan_walk_off)

    def errands(
        self, entrances: list[Entrance], exits: list[Exit], time: float
    ) -> dict[int, Errand]:
        time += 1e-6
        going = {
            each.who: self._going(each, time - each.time)
            for each in exits
            if -_TAKES_OVER_S < time - each.time < _LONGEST_S and self._is_near(each)
        }
        coming = {
            each.who: self._coming(each, post, time - each.time)
            for each, post in self._posts(entrances, time)
        }
        return {who: errand for who, errand in (*going.items(), *coming.items()) if errand}

    def _is_near(self, leg: Entrance | Exit) -> bool:
        seat = (0.0, self._bench.y) if leg.seat is None else self._feet(leg.who, leg.seat)
        return math.dist(seat, leg.spot) < _FARTHEST

    def _feet(self, who: int, seat: int) -> Array:
        x, y, _ = self._bench.seat(side_of(self._cast[who].team), seat)
        return np.array([x, y - FEET_AHEAD * self._cast[who].height / REST_HEIGHT])

    def _posts(self, entrances: list[Entrance], time: float) -> list[tuple[Entrance, Spot]]:
        """Where each waits who is now on his way."""
        if not any(_is_under_way(time - each.time) for each in entrances):
            return []
        posts: list[tuple[Entrance, Spot]] = []
        for entrance in filter(self._is_near, entrances):
            company = [each for each in posts if entrance.time - each[0].time < NOTICE_S]
            taken = tuple(spot for other, post in company for spot in (other.spot, post))
            side = side_of(self._cast[entrance.who].team)
            posts.append(
                (entrance, _free_post(entrance.spot[0], self._bench.waiting_y, side, taken))
            )
        return [(each, post) for each, post in posts if _is_under_way(time - each.time)]

    def _coming(self, entrance: Entrance, post: Spot, since: float) -> Errand:
        age = since + _GETS_UP_S - _RISE_S + BLEND_S
        rise = ramp(since + _GETS_UP_S, _RISE_S)
        onward = since + _head_start(entrance, post)
        share = ramp(onward + _SETTLE_S, _SETTLE_S)
        pose = self._walk_up(entrance, post).pose(age) if share < 1 else np.zeros(1)
        if share > 0:
            walk = self._walk_on(entrance, post, self._recording.revision)
            pose = pose + share * (walk.pose(onward) - pose)
        return Errand(rise, ramp(age, BLEND_S) * ramp(_JOINS_S + BLEND_S - since, BLEND_S), pose)

    def _going(self, leaving: Exit, since: float) -> Errand | None:
        left = self._seconds_off(leaving) - since
        if left < (0.0 if leaving.seat is None else -_SIT_S):
            return None
        walking = ramp(since + _TAKES_OVER_S, BLEND_S) * ramp(left + BLEND_S, BLEND_S)
        pose = self._walk_off(leaving).pose(since)
        return Errand(ramp(left + _SIT_S, _SIT_S), walking, pose)

    def _plan_walk_up(self, entrance: Entrance, post: Spot) -> Walk:
        feet, line = self._feet(entrance.who, entrance.seat), np.array(post)
        aisle = np.array([feet[0], self._bench.aisle_y])
        way = np.array([feet, aisle, ((aisle[0] + 2 * line[0]) / 3, aisle[1]), line])
        spare = _GETS_UP_S - _RISE_S - _SETTLE_S - _head_start(entrance, post)
        seconds = min(length_of(way) / _BRISK + 0.6, spare)
        route = stroll(way, seconds, (TO_FIELD, TO_FIELD), stands=_GETS_UP_S - seconds)
        return Walk(self._recording.header, self._cast[entrance.who], route)

    def _plan_walk_on(self, entrance: Entrance, post: Spot, revision: int) -> Walk:
        """Of the frames in that `revision`, since a coach's change may rewrite them."""
        early, first = _head_start(entrance, post), round(entrance.time * FRAME_RATE)
        after = round((_JOINS_S + BLEND_S + MARGIN_S) * FRAME_RATE)
        match, bodies = self._recording.frames(first, first + after)
        his = bodies[:, entrance.who]
        seen = np.logical_and.accumulate(
            (his["present"] > 0) & (match["period"] == match["period"][0])
        )
        frames = np.arange(-round((early + MARGIN_S) * FRAME_RATE), after)
        his = his[np.clip(frames, 0, seen.sum() - 1)]
        route = joining(Route(his["x"], his["y"], his["facing"]), post, TO_FIELD, early + _JOINS_S)
        return Walk(self._recording.header, self._cast[entrance.who], route)

    def _plan_walk_off(self, leaving: Exit) -> Walk:
        sent_off, speed = leaving.seat is None, math.hypot(*leaving.velocity)
        facings = (leaving.facing, -TO_FIELD if sent_off else TO_FIELD)
        route = stroll(self._way_off(leaving), self._seconds_off(leaving), facings, speed)
        person, pitch = self._cast[leaving.who], _HANGS_HIS_HEAD if sent_off else 0.0
        return Walk(self._recording.header, person, route, pitch)

    def _way_off(self, leaving: Exit) -> Array:
        spot = np.array(leaving.spot)
        onward = spot + 0.5 * np.array(leaving.velocity)
        if leaving.seat is None:
            (x, y), aisle = self._bench.way_out, self._bench.aisle_y
            behind_coach = [((spot[0] + x) / 2, aisle)] * 2
            return np.array([spot, onward, *behind_coach, *[(x, aisle - 0.5)] * 4, (x, y)])
        feet = self._feet(leaving.who, leaving.seat)
        return np.array([spot, onward, (feet[0], self._bench.aisle_y), feet])

    def _seconds_off(self, leaving: Exit) -> float:
        return length_of(self._way_off(leaving)) / _WALKING + 0.5


@lru_cache(maxsize=256)
def _free_post(x: float, y: float, side: int, taken: tuple[Spot, ...]) -> Spot:
    """Beside `x` and in his own half, if it can be. The other man will pass on the bench's side."""

    def drawbacks(post: Spot) -> tuple[bool, bool, float]:
        crowded = any(math.dist(post, other) < _ELBOW_ROOM for other in ((x, y), *taken))
        return crowded, side * post[0] < 0, abs(post[0] - x + side * _ELBOW_ROOM / 2)

    return min(((x + along, y) for along in _ALONG_THE_LINE), key=drawbacks)


def _is_under_way(since: float) -> bool:
    return -_GETS_UP_S < since < _JOINS_S + BLEND_S


def _head_start(entrance: Entrance, post: Spot) -> float:
    """Seconds by which he leaves the line before the change, in whole frames. After a time-out
    he has further to go."""
    further = max(math.dist(post, entrance.spot) - 2.5, 0.0)
    return round((_OFF_THE_MARK_S + min(further / _BRISK, 3.0)) * FRAME_RATE) / FRAME_RATE
