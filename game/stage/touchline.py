"""The poses of substitutes and coaches: they watch from the bench, and walk to and from it."""

from functools import cache, lru_cache

import numpy as np

from animation.skeleton import NAMES, REST_HEIGHT
from game.stage.changeovers import BLEND_S, Changeovers, Errand
from game.stage.moods import TEMPERAMENTS
from game.stage.onlookers import Onlookers
from game.stage.team_sheet import TeamSheet
from game.stage.walks import Walk, ramp, stroll
from models.athlete.poses import FEET_AHEAD
from models.mesh import Array
from models.venue.bearing import COACHES, FANS
from models.venue.bench import TO_FIELD, Bench, side_of
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.header import Person
from sim_core.recording.moment import Moment
from sim_core.recording.recording import Recording

COACH_PEOPLE = tuple(Person(team=team, number=0, name="", height=1.84) for team in (HOME, AWAY))

_KEENEST = 5 * TEMPERAMENTS // 8  # benches have the temperaments up to this, and coaches this one
_PACING_S = (23.0, 29.0)  # from one of each coach's walks to the next
_PACE_S = 3.2
_ORDERS_S = 11.0  # from one of a coach's orders to the next


class Touchline:
    """Its people are the cast and then the two coaches."""

    def __init__(self, recording: Recording, bench: Bench, sheet: TeamSheet) -> None:
        self._header, self._bench, self._sheet = recording.header, bench, sheet
        self._people = (*recording.header.cast, *COACH_PEOPLE)
        count = len(self._people)
        self._teams = np.array([person.team for person in self._people])
        self._scales = np.array([person.height / REST_HEIGHT for person in self._people])
        habits = [*(FANS[who % len(FANS)] for who in range(count - 2)), *COACHES]
        self._onlookers = Onlookers(habits, self._scales, np.full(count, TO_FIELD))
        self._temperaments = np.append(np.arange(count - 2) * 11 % _KEENEST, [_KEENEST] * 2)
        self._seat = cache(self._find_seat)
        self._changeovers = Changeovers(recording, bench)
        self._recording, self._errands = recording, lru_cache(maxsize=1)(self._find_errands)
        self._walk = lru_cache(maxsize=4)(self._plan_pacing)

    def errands_at(self, time: float) -> dict[int, Errand]:
        """Of the cast, to and from the benches."""
        return self._errands(time, self._recording.extent, self._recording.revision)

    def on_field(self, moment: Moment, skinning: Array) -> Array:
        """The cast's `skinning`, with those who are about to leave or have just come on eased
        into and out of their walks."""
        errands = self.errands_at(moment.time)
        return _on_errands(skinning.copy(), errands) if errands else skinning

    def pose(self, moment: Moment, moods: Array) -> tuple[Array, Array]:
        """Everyone's skinning matrices, and whether he is to be drawn."""
        time, count = moment.time, len(self._people)
        seats, on_field = self._sheet.at(time)[0], moment.bodies["present"].tolist()
        chairs = {who: self._seat(who, seat) for who, seat in seats.items() if not on_field[who]}
        errands = {who: each for who, each in self.errands_at(time).items() if not on_field[who]}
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
        drawn = np.bincount([*chairs, *errands], minlength=count) > 0
        return _on_errands(skinning, errands), drawn

    def _find_errands(self, time: float, *_basis: object) -> dict[int, Errand]:
        _, entrances, exits = self._sheet.at(time)
        return self._changeovers.errands(entrances, exits, time)

    def _pacing(self, who: int, time: float) -> tuple[Array, Errand]:
        """Where the coach's chair would be if he had one, and his walk."""
        team = self._people[who].team
        lap, age = divmod(time + _PACE_S + 1 + 7 * team, _PACING_S[team])
        walking = ramp(age, BLEND_S) * ramp(_PACE_S + 2 * BLEND_S - age, 2 * BLEND_S)
        end = (int(lap) + (age > _PACE_S / 2)) % 2
        x, y = self._post(who, end)
        chair = np.array([x, y + FEET_AHEAD * self._scales[who], 0.0])
        pose = self._walk(who, int(lap) % 2).pose(age) if walking else np.empty(0)
        return chair, Errand(1.0, walking, pose)

    def _orders(self, time: float) -> list[float]:
        ages = [(time + 4 * team) % (_ORDERS_S + 2 * team) for team in (HOME, AWAY)]
        return [ramp(age - 7, 0.5) * ramp(9.2 - age, 0.7) for age in ages]

    def _plan_pacing(self, who: int, end: int) -> Walk:
        """A coach's, from that one of his two posts."""
        line = np.linspace(self._post(who, end), self._post(who, 1 - end), 4)
        return Walk(self._header, self._people[who], stroll(line, _PACE_S, (TO_FIELD, TO_FIELD)))

    def _find_seat(self, who: int, seat: int) -> Array:
        return np.array(self._bench.seat(side_of(self._people[who].team), seat))

    def _post(self, who: int, end: int) -> Array:
        side = side_of(self._people[who].team)
        return np.array([side * self._bench.coach_xs[end], self._bench.coach_y])


def _on_errands(skinning: Array, errands: dict[int, Errand]) -> Array:
    for who, errand in errands.items():
        if errand.walking > 0:
            skinning[who] += errand.walking * (errand.pose - skinning[who])
    return skinning
