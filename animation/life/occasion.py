"""An event as those on the field see it: who had what part in it, and where things were."""

import hashlib
import math
import struct
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from animation.circumstances import Setting
from sim_core.recording.events import Kind
from sim_core.recording.frames import HOME, OFFICIALS
from sim_core.records import Table

Spot = tuple[float, float]
_FAR = 1000.0  # m: a direction, as a spot
_ONE_CHANGE_S = 4.0  # substitutions within so long get one signal


class Occasion(NamedTuple):
    setting: Setting
    row: int  # of the recording's events
    time: float
    kind: int
    detail: int
    team: int
    player: int
    to_player: int
    value: int
    x: float
    y: float
    z: float

    @property
    def match(self) -> Any:
        """The Frame just after it, which has the score that it leaves."""
        return self.setting.frames.match[self._frame]

    @property
    def bodies(self) -> Table:
        return self.setting.frames.bodies[self._frame]

    @property
    def _frame(self) -> int:
        return min(self.setting.frame_at(self.time) + 1, len(self.setting.frames.match) - 1)

    def attacks(self, team: int) -> float:
        """The sign of x at the end that the team attacks."""
        return math.copysign(1.0, self.match["home_attacks"]) * (1.0 if team == HOME else -1.0)

    def members(self, team: int) -> list[int]:
        """Those of the team who are on the field."""
        cast, present = self.setting.recording.header.cast, np.flatnonzero(self.bodies["present"])
        return [body for body in present.tolist() if cast[body].team == team]

    def nearest(self, among: Sequence[int]) -> list[int]:
        """In order of their distance from it."""
        bodies = self.bodies
        distances = np.hypot(bodies["x"] - self.x, bodies["y"] - self.y).tolist()
        return sorted(among, key=distances.__getitem__)

    def earlier(self, kind: Kind, seconds: float) -> Table:
        """The events of that kind which were written before it, at most so long before."""
        first, events = self.setting.events_since(self.time - seconds)
        events = events[: self.row - first]
        return events[events["kind"] == kind]


def occasions_of(setting: Setting, kinds: Sequence[Kind], since: float) -> list[Occasion]:
    """The events of those kinds and of the setting's period, from `since` to its last frame."""
    first, events = setting.events_since(since)
    rows = np.flatnonzero(np.isin(events["kind"], kinds) & (events["period"] == setting.period))
    values = events[rows][list(Occasion._fields[2:])].tolist()
    return [
        Occasion(setting, first + row, *own) for row, own in zip(rows.tolist(), values, strict=True)
    ]


@lru_cache(maxsize=1024)  # neighbouring stretches throw the same ones
def dice(*of: int) -> tuple[float, ...]:
    """Four numbers from 0 to 1, which are always the same for the same arguments."""
    digest = hashlib.blake2b(repr(of).encode(), digest_size=8).digest()
    return tuple(roll / 65536 for roll in struct.unpack("<4H", digest))


def is_the_first_change(substitution: Occasion) -> bool:
    return not len(substitution.earlier(Kind.SUBSTITUTION, _ONE_CHANGE_S))


# Who reacts. A role may name somebody who is not on the field, or NOBODY.
Role = Callable[[Occasion], Sequence[int]]


def the_player(occasion: Occasion) -> list[int]:
    return [occasion.player]


def the_other_man(occasion: Occasion) -> list[int]:
    """Who was fouled, or who gave the assist."""
    return [occasion.to_player]


def team_mates(occasion: Occasion) -> list[int]:
    return [body for body in occasion.members(occasion.team) if body != occasion.player]


def opponents(occasion: Occasion) -> list[int]:
    return occasion.members(1 - occasion.team)


def nearest_of_each_side(occasion: Occasion) -> list[int]:
    return [body for team in (0, 1) for body in occasion.nearest(occasion.members(team))[:1]]


def nearest_official(occasion: Occasion) -> list[int]:
    return occasion.nearest(occasion.members(OFFICIALS))[:1]


# What is pointed at.
Target = Callable[[Occasion], Spot]


def the_spot(occasion: Occasion) -> Spot:
    return occasion.x, occasion.y


def their_way(occasion: Occasion) -> Spot:
    """The way that the event's team attacks."""
    return _FAR * occasion.attacks(occasion.team), 0.0


def the_other_way(occasion: Occasion) -> Spot:
    return -_FAR * occasion.attacks(occasion.team), 0.0
