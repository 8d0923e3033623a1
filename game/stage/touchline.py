"""The poses of substitutes and coaches: they watch from the bench, and walk to and from it."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from animation.skeleton import NAMES, REST_HEIGHT
from game.stage.moods import TEMPERAMENTS
from game.stage.onlookers import Onlookers
from game.stage.team_sheet import NOTICE_S, Change, TeamSheet
from game.stage.walks import Walk
from models.athlete.poses import FEET_AHEAD
from models.mesh import Array
from models.venue.bearing import COACHES, FANS
from models.venue.bench import Bench
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.header import Person
from sim_core.recording.moment import Moment
from sim_core.recording.recording import Recording

COACH_PEOPLE = tuple(Person(team=team, number=0, name="", height=1.84) for team in (HOME, AWAY))

_KEENEST = 5 * TEMPERAMENTS // 8  # benches have the temperaments up to this, and coaches this one
_TO_FIELD = -math.pi / 2
_RISE_S, _SIT_S, _BLEND_S = 0.5, 0.9, 0.25
_WALKING = 1.5  # m/s
_FARTHEST = 13.0  # m from the seat. Further off, a change is made with no walk.
_LONGEST_S = _FARTHEST / _WALKING + 1 + _SIT_S
_PACING_S = (23.0, 29.0)  # from one of each coach's walks to the next
_PACE_S = 3.2
_ORDERS_S = 11.0  # from one of a coach's orders to the next


class Errand(NamedTuple):
    """What takes someone from his place."""

    rise: float  # 0 to 1
    walking: float  # 0 to 1: the walk's share in his pose
    pose: Array


class Touchline:
    """Its people are the cast and then the two coaches."""

    def __init__(self, recording: Recording, bench: Bench, sheet: TeamSheet) -> None:
        self._header, self._bench, self._sheet = recording.header, bench, sheet
        self._people = (*recording.header.cast, *COACH_PEOPLE)
        count = len(self._people)
        self._teams = np.array([person.team for person in self._people])
        self._scales = np.array([person.height / REST_HEIGHT for person in self._people])
        habits = [*(FANS[who % len(FANS)] for who in range(count - 2)), *COACHES]
        self._onlookers = Onlookers(habits, self._scales, np.full(count, _TO_FIELD))
        self._temperaments = np.append(np.arange(count - 2) * 11 % _KEENEST, [_KEENEST] * 2)
        self._walk = lru_cache(maxsize=24)(self._plan)

    def pose(self, moment: Moment, moods: Array) -> tuple[Array, Array]:
        """Everyone's skinning matrices, and whether he is to be drawn."""
        time, count = moment.time, len(self._people)
        seats, changes = self._sheet.at(time)
        on_field = moment.bodies["present"]
        chairs = {who: self._seat(who, seat) for who, seat in seats.items() if not on_field[who]}
        errands = self._comings_and_goings(changes, time)
        for who in (count - 2, count - 1):
            chairs[who], errands[who] = self._pacing(who, time)
        shown = np.array(list(chairs))
        own = moods[:, self._teams[shown], self._temperaments[shown]]
        own[1, -2:] = self._orders(time)
        for column, who in enumerate(chairs):
            if who in errands:
                own[0, column] = max(own[0, column], errands[who].rise)
        skinning = np.zeros((count, len(NAMES), 3, 4), np.float32)
        places = np.array(list(chairs.values()))
        skinning[shown] = self._onlookers.pose(shown, places, own, moment.ball, time)
        for who, errand in errands.items():
            if errand.walking > 0:
                skinning[who] += errand.walking * (errand.pose - skinning[who])
        return skinning, np.bincount(shown, minlength=count) > 0

    def _comings_and_goings(self, changes: list[Change], time: float) -> dict[int, Errand]:
        errands = {}
        for change in changes:
            age = time - change.time + 1e-6
            if age > _LONGEST_S or self._distance(change) > _FARTHEST:
                continue
            if age < 0:
                age += NOTICE_S - _RISE_S + _BLEND_S
                rise, walking = _ramp(age + _RISE_S - _BLEND_S, _RISE_S), _ramp(age, _BLEND_S)
                errands[change.on] = Errand(rise, walking, self._walk(change.on, change).pose(age))
            elif (left := self._seconds_back(change) - age) > -_SIT_S:
                pose = self._walk(change.off, change).pose(age)
                rise, walking = _ramp(left + _SIT_S, _SIT_S), _ramp(left + _BLEND_S, _BLEND_S)
                errands[change.off] = Errand(rise, walking, pose)
        return errands

    def _pacing(self, who: int, time: float) -> tuple[Array, Errand]:
        """Where the coach's chair would be if he had one, and his walk."""
        team = self._people[who].team
        lap, age = divmod(time + _PACE_S + 1 + 7 * team, _PACING_S[team])
        walking = _ramp(age, _BLEND_S) * _ramp(_PACE_S + 2 * _BLEND_S - age, 2 * _BLEND_S)
        end = (int(lap) + (age > _PACE_S / 2)) % 2
        chair = np.append(self._post(who, end) + (0, FEET_AHEAD * self._scales[who]), 0)
        pose = self._walk(who, int(lap) % 2).pose(age) if walking else np.empty(0)
        return chair, Errand(1.0, walking, pose)

    def _orders(self, time: float) -> list[float]:
        ages = [(time + 4 * team) % (_ORDERS_S + 2 * team) for team in (HOME, AWAY)]
        return [_ramp(age - 7, 0.5) * _ramp(9.2 - age, 0.7) for age in ages]

    def _plan(self, who: int, why: Change | int) -> Walk:
        """For a change, or for a coach from one of his two posts."""
        person = self._people[who]
        if not isinstance(why, Change):
            line = np.linspace(self._post(who, why), self._post(who, 1 - why), 4)
            return Walk(self._header, person, line, _PACE_S, (_TO_FIELD, _TO_FIELD))
        x, y, _ = self._seat(who, why.seat)
        feet, spot = np.array([x, y - FEET_AHEAD * self._scales[who]]), np.array(why.spot)
        aisle = np.array([x, self._bench.aisle_y])
        if who == why.on:
            way, facings = [feet, aisle, (aisle + 2 * spot) / 3, spot], (_TO_FIELD, why.facing)
            return Walk(self._header, person, way, NOTICE_S - _RISE_S + _BLEND_S, facings)
        way = [spot, spot + (0, 0.4 * why.speed), aisle, feet]
        facings = (why.facing if why.facing > 0 else -why.facing, _TO_FIELD)
        return Walk(self._header, person, way, self._seconds_back(why), facings, why.speed)

    def _seat(self, who: int, seat: int) -> Array:
        return np.array(self._bench.seat(self._sign(who), seat))

    def _post(self, who: int, end: int) -> Array:
        return np.array([self._sign(who) * self._bench.coach_xs[end], self._bench.coach_y])

    def _sign(self, who: int) -> int:
        return -1 if self._people[who].team == HOME else 1

    def _distance(self, change: Change) -> float:
        return math.dist(self._seat(change.on, change.seat)[:2], change.spot)

    def _seconds_back(self, change: Change) -> float:
        return self._distance(change) / _WALKING + 1


def _ramp(age: float, seconds: float) -> float:
    share = min(max(age / seconds, 0.0), 1.0)
    return share * share * (3 - 2 * share)
