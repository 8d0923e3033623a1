"""What a strategy file may say in each sport, and what the bodies of that sport can do."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from sim_core.basketball.court import nba_court
from sim_core.planning.limits import MAX_ROLES
from sim_core.planning.playbook import PassKind
from sim_core.soccer.pitch import Pitch
from strategies.bundled import PLAYBOOKS


@dataclass(frozen=True)
class Sport:
    name: str
    bundled: tuple[str, ...]  # its strategies, the default first
    roles: int
    pass_kinds: Mapping[str, PassKind]
    field: str  # what it is called
    half_length: float  # m
    half_width: float
    target: str
    target_x: float
    top_speed: float  # m/s, of a fast player
    top_speed_with_ball: float
    brisk_run: str
    fast_pass: float  # m/s
    shooting_range: float  # m
    longest_transition: float  # s
    too_long: str


def _bundled(sport: str, *first: str) -> tuple[str, ...]:
    """Those named, and then the rest of the sport's files."""
    line = re.compile(rf"^sport: {sport}\b", re.MULTILINE)
    names = (name for name in PLAYBOOKS.names() if name not in first)
    return *first, *(name for name in names if line.search(PLAYBOOKS.find(name).read_text("utf-8")))


_COURT = nba_court()

BASKETBALL = Sport(
    name="basketball",
    bundled=_bundled("basketball", "motion", "horns"),
    roles=5,
    pass_kinds={
        "any": PassKind.ANY,
        "chest": PassKind.CHEST,
        "bounce": PassKind.BOUNCE,
        "lob": PassKind.LOB,
        "hand-off": PassKind.HAND_OFF,
    },
    field="court",
    half_length=_COURT.half_length,
    half_width=_COURT.half_width,
    target="hoop",
    target_x=_COURT.hoop_x,
    top_speed=8.0,
    top_speed_with_ball=8.0,
    brisk_run="a hard cut is about 5",
    fast_pass=15.0,
    shooting_range=11.0,
    longest_transition=24.0,
    too_long="over the shot clock",
)

SOCCER = Sport(
    name="soccer",
    bundled=_bundled("soccer", "possession", "direct", "press", "counter"),
    roles=MAX_ROLES,
    pass_kinds={
        "any": PassKind.ANY,
        "ground": PassKind.GROUND,
        "through": PassKind.THROUGH,
        "lofted": PassKind.LOB,
        "lob": PassKind.LOB,
        "cross": PassKind.CROSS,
    },
    field="pitch",
    half_length=Pitch.half_length,
    half_width=Pitch.half_width,
    target="goal",
    target_x=Pitch.half_length,
    top_speed=8.5,
    top_speed_with_ball=7.0,
    brisk_run="a hard run is about 6",
    fast_pass=25.0,
    shooting_range=35.0,
    longest_transition=20.0,
    too_long="longer than opponents will wait",
)

SPORTS = {sport.name: sport for sport in (BASKETBALL, SOCCER)}
