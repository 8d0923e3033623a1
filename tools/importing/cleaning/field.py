"""Which game this is, and its positions in metres from the centre spot."""

from dataclasses import replace
from itertools import product
from typing import NamedTuple

import numpy as np

from sim_core.basketball.court import NET_DEPTH, RIM_HEIGHT, RIM_RADIUS
from sim_core.errors import InputError
from sim_core.recording.frames import AWAY, HOME
from tools.importing.cleaning.arrays import head_count, lengths
from tools.importing.cleaning.grounds import Ground, ground_for
from tools.importing.tracking import FOOT, Floats, Sport, Tracking

UNITS = {"metres": 1.0, "feet": FOOT, "centimetres": 0.01, "millimetres": 0.001}
SAMPLED_FRAMES = 2000
STRAYS = 0.5  # per cent of the positions, at each edge, that may lie anywhere
SMALL_SIDE = 6  # more than this in a team, and it is a full pitch
A_TEAM = 4  # fewer than this say too little to question the units by
BRISK = 9.0  # m/s; nine tenths of all running is far slower
CARRIED = 0.5  # m; a basketball is mostly above this, and a football below
OUT_OF_REACH = 2.8  # m; a ball that is mostly above this is not measured in metres
COVERED = 0.4  # of the field's width, by players whose positions have been mended rightly
NEAR_ZERO = 0.08  # of the positions' spread: how far behind a corner they may begin
FRACTIONS = 1.5  # no team stands within a square this wide
_MEND = "Give x and y in metres from the centre spot, with x along the field."


class _Spread(NamedTuple):
    """Of the players, in the source's units."""

    low: Floats  # x and y
    high: Floats
    side: int  # players in the larger team
    pace: float  # a second, which nine tenths of the running stays under
    ball_height: float  # its median; NaN where there is none


class _Reading(NamedTuple):
    unit: str
    ground: Ground
    cornered: bool

    @property
    def centre(self) -> Floats:
        return np.array([self.ground.half_length, self.ground.half_width]) * self.cornered

    @property
    def mends(self) -> bool:
        return self.cornered or self.unit != "metres"


def on_its_field(raw: Tracking, sport: Sport | None) -> Tracking:
    """With its sport and rules, and with `scale` applied."""
    if not np.isfinite(raw.places[:, :, 0]).any():
        raise InputError("No player has a position in it. Give a file with tracking data.")
    tracking = _scaled(raw)
    if sport and raw.sport and sport != raw.sport:
        raise InputError(f"It holds {raw.sport}, not {sport}. Leave the sport out.")
    if raw.rules:
        return replace(tracking, sport=ground_for(raw.rules, tracking).sport)
    spread = _spread_of(tracking)
    grounds = _grounds_for(tracking, sport or raw.sport, spread)
    if raw.sport:  # its reader knows the format's units
        readings = (_Reading("metres", ground, False) for ground in grounds)
        ground = next((each.ground for each in readings if _fits(each, spread)), grounds[-1])
    else:
        reading = _reading_of(spread, grounds)
        tracking, ground = _mended(tracking, reading), reading.ground
    rules = _court_rules(tracking) if ground.sport == "basketball" else ground.rules
    return replace(tracking, sport=ground.sport, rules=rules)


def _scaled(raw: Tracking) -> Tracking:
    """Its `lines` are already as shown."""
    if raw.scale == 1:
        return raw
    scale = np.float32(raw.scale)
    return replace(raw, ball=raw.ball * scale, places=raw.places * scale)


def _spread_of(tracking: Tracking) -> _Spread:
    counts = np.maximum(head_count(tracking, HOME), head_count(tracking, AWAY))
    frames = np.flatnonzero(np.isfinite(tracking.places[:, :, 0]).any(axis=1))
    frames = frames[:: max(len(frames) // SAMPLED_FRAMES, 1)]
    places = tracking.places[frames, :, :2]
    low, high = np.nanpercentile(places.reshape(-1, 2), [STRAYS, 100 - STRAYS], axis=0)
    later = np.searchsorted(tracking.time, tracking.time[frames] + 1).clip(max=len(counts) - 1)
    taken = np.maximum(tracking.time[later] - tracking.time[frames], 1)
    speeds = lengths(tracking.places[later, :, :2] - places) / taken[:, None]
    speeds, heights = speeds[np.isfinite(speeds)], tracking.ball[:, 2]
    heights = heights[np.isfinite(heights)]
    return _Spread(
        low,
        high,
        side=int(np.percentile(counts[frames], 90)),
        pace=float(np.percentile(speeds, 90)) if len(speeds) else 0.0,
        ball_height=float(np.median(heights)) if heights.any() else np.nan,
    )


def _grounds_for(tracking: Tracking, sport: Sport | None, spread: _Spread) -> list[Ground]:
    """Those that a team of this size might play on, smallest first."""
    if sport == "basketball":
        names = ["nba"]
    elif spread.side > SMALL_SIDE or (tracking.lines and spread.side < A_TEAM):
        names = ["ifab"]
    elif tracking.lines:
        five = ground_for("five", replace(tracking, lines=None))
        names = ["five" if tracking.lines.length < 3 * five.half_length else "ifab"]
    else:
        names = ["five", "ifab"] if sport else ["nba", "five", "ifab"]
    return [ground_for(name, tracking) for name in names]


def _reading_of(spread: _Spread, grounds: list[Ground]) -> _Reading:
    size, team = spread.high - spread.low, spread.side >= A_TEAM
    if team and size.max() < FRACTIONS:
        raise InputError(f"{_extent(spread)}, which looks like fractions of the field. {_MEND}")
    origins = [False, True] if team and (spread.low > -NEAR_ZERO * size).all() else [False]
    readings = [_Reading(*choice) for choice in product(UNITS, grounds, origins)]
    fitting = [reading for reading in readings if _fits(reading, spread)]
    if not fitting:
        field = "court" if grounds[-1].sport == "basketball" else "pitch"
        raise InputError(f"{_extent(spread)}, which fits no {field}. {_MEND}")
    return next((each for each in fitting if _suits_the_ball(each, spread)), fitting[0])


def _fits(reading: _Reading, spread: _Spread) -> bool:
    ground, metres = reading.ground, UNITS[reading.unit]
    edges = np.array([spread.low, spread.high]) * metres - reading.centre
    room = np.array([ground.half_length, ground.half_width]) + ground.surround
    if reading.mends and np.ptp(edges[:, 1]) < COVERED * 2 * ground.half_width:
        return False
    return bool((abs(edges) <= room).all()) and (
        spread.side < A_TEAM or spread.pace * metres < BRISK
    )


def _suits_the_ball(reading: _Reading, spread: _Spread) -> bool:
    if np.isnan(spread.ball_height):
        return True
    as_given = not reading.mends and (spread.low < 0).all() and spread.ball_height < OUT_OF_REACH
    if as_given and spread.side >= A_TEAM:
        return True  # a football too is held, and a basketball lies still, in a short excerpt
    carried = spread.ball_height * UNITS[reading.unit] > CARRIED
    return carried == (reading.ground.sport == "basketball")


def _extent(spread: _Spread) -> str:
    (left, bottom), (right, top) = spread.low, spread.high
    return (
        f"The players' x runs from {left:.4g} to {right:.4g} and y from {bottom:.4g} to {top:.4g}"
    )


def _mended(tracking: Tracking, reading: _Reading) -> Tracking:
    if not reading.mends:
        return tracking
    metres, centre = np.float32(UNITS[reading.unit]), np.array([*reading.centre, 0], np.float32)
    length, width = 2 * reading.ground.half_length, 2 * reading.ground.half_width
    origin = f"a corner of a field of {length:g} by {width:g} m" if reading.cornered else None
    warning = (
        f"The positions look like {reading.unit} from {origin or 'the centre spot'}, "
        "and were read so."
    )
    return replace(
        tracking,
        ball=tracking.ball * metres - centre,
        places=tracking.places * metres - centre,
        warnings=[*tracking.warnings, warning],
    )


def _court_rules(tracking: Tracking) -> str:
    """The two courts' hoops are 30 cm apart, and a ball in the net is held under its hoop."""
    x, y, z = abs(tracking.ball).T
    nba, fiba = (ground_for(rules, tracking).goal_x for rules in ("nba", "fiba"))
    in_net = (z < RIM_HEIGHT - NET_DEPTH / 2) & (z > RIM_HEIGHT - NET_DEPTH) & (y < RIM_RADIUS / 2)
    in_net &= (x > fiba - RIM_RADIUS / 2) & (x < nba + RIM_RADIUS / 2)
    return "fiba" if in_net.any() and np.median(x[in_net]) < (nba + fiba) / 2 else "nba"
