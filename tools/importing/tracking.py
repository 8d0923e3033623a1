"""A match as positions: what every reader gives, and what cleaning gives back."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sim_core.recording.frames import FRAME_RATE, HOME
from sim_core.recording.header import Lines

Sport = Literal["basketball", "soccer"]
Floats = NDArray[np.float64]
Places = NDArray[np.float32]  # m; NaN where nothing is known
Wholes = NDArray[np.int64]
Flags = NDArray[np.bool_]

PERIOD_S = {"nba": 720.0, "fiba": 600.0, "ifab": 2700.0, "five": 1200.0}  # by rule set
MOST_PEOPLE = 64  # in a Recording's cast
SHIRTS = range(100)  # the numbers that they can wear
SWITCHED_OFF = -1.0  # a shot clock
FOOT = 0.3048  # m


class Player(NamedTuple):
    team: int  # HOME, AWAY or OFFICIALS
    number: int  # on his shirt, 0 to 99; no two of a team share one
    name: str = ""
    goalkeeper: bool | None = None  # None: cleaning tells by where he stands
    height: float | None = None  # m


class Team(NamedTuple):
    name: str = ""
    short_name: str = ""
    shirt: str | None = None  # as "#rrggbb"


class Report(NamedTuple):
    """An event as a source tells it: a row of the events table, in that table's words."""

    time: float  # s, on the clock of the Tracking's `time`; a provider's may be seconds out
    type: str
    detail: str | None = None
    team: int | None = None  # HOME or AWAY
    player: int | None = None  # a shirt number
    to_player: int | None = None
    outcome: str | None = None
    points: int | None = None  # basketball: at stake in a shot, or scored


@dataclass
class Tracking:
    """Metres, seconds and radians, from the centre spot, with y to the left of +x and z up.

    As read, the frames come at any rate and with gaps, either team may attack either end, and
    whatever the source lacks is None. Once cleaned they are a Recording's: FRAME_RATE a second
    from time 0, with no time between periods, and with nothing None but what is marked so.
    """

    time: Floats  # (frames,) rising through the whole match
    period: Wholes  # (frames,) from 1
    ball: Places  # (frames, 3), its centre; z is NaN throughout where the source has no height
    places: Places  # (frames, cast, 3); z is the height of a jump; x is NaN while he is absent
    cast: list[Player]
    origin: str  # the format, in words
    sport: Sport | None = None
    rules: str | None = None
    lines: Lines | None = None  # soccer; stays None for the rule set's own pitch
    scale: float = 1.0  # robots: the factor that makes them men. Cleaning applies it.
    home: Team = field(default_factory=Team)
    away: Team = field(default_factory=Team)
    period_length: float | None = None  # s
    live: Flags | None = None  # (frames,); stays None where the source has no such flag
    home_attacks: Wholes | None = None  # (frames,) +1 or -1. A reader gives it only if certain.
    facing: Places | None = None  # (frames, cast)
    game_clock: Floats | None = None  # (frames,) as in a Frame
    shot_clock: Floats | None = None  # (frames,) as in a Frame; may stay None
    opening_score: tuple[int, int] = (0, 0)  # at the first frame
    result: tuple[int, int] | None = None  # of the whole match, if the source gives it
    reports: list[Report] = field(default_factory=list)
    exact_reports: bool = False  # their times are those of the frames, as in a server's own log
    clock_shifts: dict[int, float] = field(default_factory=dict)  # s added to a table's periods
    measured_height: bool = True  # set by cleaning: False if the ball's z is only inferred
    measured_rate: float = 0.0  # set by cleaning: the source's frames a second
    player_noise: float = 0.0  # set by cleaning: m on each axis, in the source
    ball_noise: float = 0.0  # likewise
    warnings: list[str] = field(default_factory=list)  # whole sentences, for the user

    @property
    def teams(self) -> Wholes:
        """(cast,)"""
        return np.array([player.team for player in self.cast], np.int64)

    def way_of(self, team: int, frame: int) -> int:
        """+1 or -1: the sign of x at the end that the team attacks. It must be cleaned."""
        assert self.home_attacks is not None
        return int(self.home_attacks[frame]) * (1 if team == HOME else -1)


def frames_in(seconds: float) -> int:
    """Of a cleaned Tracking. One at least."""
    return max(1, round(seconds * FRAME_RATE))
