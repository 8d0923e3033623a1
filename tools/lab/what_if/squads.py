"""Who is playing in a Scene, and who is on the bench, as columns of its Recording."""

from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sim_core.basketball.court import court_for
from sim_core.recording.events import Card, Kind
from sim_core.recording.frames import AWAY, FRAME_RATE, HOME, NOBODY, OFFICIALS
from sim_core.recording.header import Person
from sim_core.recording.nameless import plain_name
from sim_core.records import Table
from sim_core.soccer.pitch import pitch_for
from sim_core.statistics.line_ups import A_SIDE, successions
from tools.importing.tracking import MOST_PEOPLE
from tools.lab.what_if.scene import Scene

_LOOKS_S = 30.0  # either way, for those who are out of the cameras' sight
_GUESSES_WITHIN_S = 5.0  # of a sighting, he is taken to be about there
_MOST_MISSING = 2  # from a team that is always in sight: then it is really short of them
_STAND_IN_HEIGHTS = {"basketball": 2.0, "soccer": 1.82}

Bodies = dict[int, int]  # the engine's body for each column that is on the field


class Squad(NamedTuple):
    people: list[int]  # the starters, and then the bench
    places: list[int]  # who fills each starter's place now, or NOBODY
    last_seen: dict[int, complex]  # m, of those out of sight who were in it lately


class Casting:
    """`cast` is the Recording's, and then a stand-in for each who is needed and not in it."""

    def __init__(self, scene: Scene) -> None:
        self._scene, self._size = scene, A_SIDE[scene.header.rules]
        self.cast = list(scene.header.cast)
        squad_of = self._tracked if scene.header.origin else self._simulated
        self.squads = [squad_of(team) for team in (HOME, AWAY)]

    def officials(self, needed: tuple[Person, ...]) -> list[int]:
        own = self._columns(OFFICIALS)
        return [*own, *(self._add(person) for person in needed[len(own) :])]

    def _columns(self, team: int) -> list[int]:
        return [column for column, person in enumerate(self.cast) if person.team == team]

    def _add(self, person: Person) -> int:
        if len(self.cast) == MOST_PEOPLE:
            return NOBODY
        self.cast.append(person)
        return len(self.cast) - 1

    def _simulated(self, team: int) -> Squad:
        scene = self._scene
        latest = [place[-1] for place in successions(scene.recording, team, scene.time)]
        places = [column if scene.bodies["present"][column] else NOBODY for column in latest]
        return Squad(self._columns(team), places, {})

    def _tracked(self, team: int) -> Squad:
        """Those who are playing now count as the starters, and a goalkeeper comes first."""
        scene, span = self._scene, round(_LOOKS_S * FRAME_RATE)
        first = max(scene.index - span, 0)
        match, bodies = scene.recording.frames(first, scene.index + span)
        seconds = np.abs(np.arange(len(match)) + first - scene.index) / FRAME_RATE
        seen = (bodies["present"] > 0) & (match["period"] == scene.frame.period)[:, None]
        away_for = np.where(seen, seconds[:, None], np.inf)
        unseen_s, nearest = away_for.min(axis=0), away_for.argmin(axis=0)

        own, (gone, waiting, sent_off) = self._columns(team), self._off_the_field(team)
        able = [c for c in own if unseen_s[c] == 0 or c not in gone | waiting]
        able.sort(key=lambda column: unseen_s[column])
        in_sight = seen[seen.any(axis=1)][:, own].sum(axis=1)
        wanted = max(self._size - sent_off, min(int((unseen_s[own] == 0).sum()), self._size))
        if np.ptp(in_sight) == 0 and self._size - _MOST_MISSING <= in_sight[0] < wanted:
            wanted = self._size if scene.header.sport == "basketball" else int(in_sight[0])
        places = self._pick(team, able, wanted)
        if scene.header.sport == "basketball":
            places.sort(key=lambda column: -_range_of(bodies, seen, column))
        bench = [c for c in own if c not in places and c not in gone]
        last_seen = {
            c: complex(bodies[nearest[c], c]["x"], bodies[nearest[c], c]["y"])
            for c in own
            if unseen_s[c] <= _GUESSES_WITHIN_S
        }
        if scene.header.sport == "soccer":
            bench = [c for c in bench if c in waiting and not self.cast[c].goalkeeper]
        return Squad([*places, *bench], places, last_seen)

    def _off_the_field(self, team: int) -> tuple[set[int], set[int], int]:
        """Soccer: who have left for good, who have yet to come on, and how many were sent off."""
        scene = self._scene
        if scene.header.sport != "soccer":
            return set(), set(), 0
        cards = scene.so_far(Kind.CARD)
        reds = cards[(cards["detail"] != Card.YELLOW) & (cards["team"] == team)]["player"].tolist()
        replaced = scene.so_far(Kind.SUBSTITUTION)["to_player"].tolist()
        later = scene.to_come[scene.to_come["kind"] == Kind.SUBSTITUTION]["player"].tolist()
        return {*reds, *replaced}, set(later), len(reds)

    def _pick(self, team: int, able: list[int], wanted: int) -> list[int]:
        places = []
        if self._scene.header.sport == "soccer":
            places = [self._keeper(team, able)]
        others = [c for c in able if c not in places and not self.cast[c].goalkeeper]
        places += others[: wanted - len(places)]
        places += [self._stand_in(team, False) for _ in range(wanted - len(places))]
        return places + [NOBODY] * (self._size - len(places))

    def _keeper(self, team: int, able: list[int]) -> int:
        """Where the source names none, it is the deepest man, if he is near his goal."""
        scene = self._scene
        if named := [column for column in able if self.cast[column].goalkeeper]:
            return named[0]
        way = scene.frame.home_attacks * (1 if team == HOME else -1)
        depths = {c: way * scene.place_of(c).real for c in able if scene.bodies["present"][c]}
        pitch = pitch_for(scene.header.rules, scene.header.lines)
        deep = min(depths.values(), default=0.0) < 1.5 * pitch.box_depth - pitch.half_length
        if deep or len(depths) >= self._size:
            return min(depths, key=depths.__getitem__)
        return self._stand_in(team, True)

    def _stand_in(self, team: int, goalkeeper: bool) -> int:
        worn = {self.cast[column].number for column in self._columns(team)}
        number = next(number for number in count(1) if number not in worn)
        height, name = _STAND_IN_HEIGHTS[self._scene.header.sport], plain_name(number)
        return self._add(
            Person(team=team, number=number, name=name, height=height, goalkeeper=goalkeeper)
        )


def _range_of(bodies: Table, seen: NDArray[np.bool_], column: int) -> float:
    """Mean metres from the nearer hoop, which puts the guards before the centre."""
    if not 0 <= column < seen.shape[1] or not seen[:, column].any():
        return 0.0
    track = bodies[seen[:, column], column]
    return float(np.hypot(np.abs(track["x"]) - court_for("nba").hoop_x, track["y"]).mean())
