"""A match's positions, gathered in whatever order its files give them, and made a Tracking."""

import re
from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from sim_core.errors import InputError
from sim_core.recording.frames import OFFICIALS
from sim_core.recording.header import Lines
from tools.importing.inputs import Input
from tools.importing.readers.providers.strays import identified
from tools.importing.tracking import (
    MOST_PEOPLE,
    PERIOD_S,
    SHIRTS,
    Flags,
    Floats,
    Places,
    Player,
    Report,
    Team,
    Tracking,
    Wholes,
)

USUAL_PITCH = (105.0, 68.0)  # m
HALF = PERIOD_S["ifab"]
KICK_OFFS = (0.0, HALF, 2 * HALF, 7 / 3 * HALF, 8 / 3 * HALF)  # s on the scoreboard, by period
NO_NUMBER = -1
UNDERGROUND = -1.0  # m: a ball below this is a missing one, which some write as z = -10
OFF_THE_GROUND = 1000.0  # m from the centre spot: no position, but a mark for none
MATCH_OFFICIALS = tuple(
    Player(OFFICIALS, number, name, False)
    for number, name in enumerate(("Referee", "First Assistant", "Second Assistant"))
)
# A frame's stamp is its period and its time in that period, as one rising whole number.
_TICKS_A_SECOND = 1000
_PERIOD_SECONDS = 10**6
_LEAD_SECONDS = 10**4  # frames may come before the kick-off
_BREAK = 10.0  # s that the Tracking's clock leaves between periods


@dataclass
class Sheet:
    """Times are seconds from the period's kick-off, and places are a Tracking's."""

    pitch: tuple[float, float] = USUAL_PITCH
    teams: list[Team] = field(default_factory=lambda: [Team(), Team()])
    people: dict[Hashable, Player] = field(default_factory=dict)  # by the provider's own key
    strays: dict[Hashable, int] = field(default_factory=dict)  # tracks of which a team is known
    reports: list[tuple[int, Report]] = field(default_factory=list)  # with their periods
    result: tuple[int, int] | None = None
    warnings: list[str] = field(default_factory=list)
    _balls: list[tuple[Wholes, Places]] = field(default_factory=list)
    _lives: list[tuple[Wholes, Flags]] = field(default_factory=list)
    _tracks: defaultdict[Hashable, list[tuple[Wholes, Places]]] = field(
        default_factory=lambda: defaultdict(list)
    )

    def add_ball(self, period: ArrayLike, time: ArrayLike, places: ArrayLike) -> None:
        self._balls.append((_stamps(period, time), _places(places, 3)))

    def add_live(self, period: ArrayLike, time: ArrayLike, live: ArrayLike) -> None:
        """Each flag holds until the next."""
        self._lives.append((_stamps(period, time), np.asarray(live, bool)))

    def add_track(self, who: Hashable, period: ArrayLike, time: ArrayLike, xy: ArrayLike) -> None:
        stamps, places = _stamps(period, time), _places(xy, 2)
        seen = np.isfinite(places).all(axis=1)
        if seen.any():
            self._tracks[who].append((stamps[seen], places[seen]))

    def tracking(self, origin: str, source: Input) -> Tracking:
        """`source` is the file to name if there are no positions."""
        known = [who for who in self.people if who in self._tracks]
        if all(self.people[who].team == OFFICIALS for who in known):
            cause = "is cut off before" if source.cut_short else "has none of"
            raise InputError(
                f"{source}: {cause} the players' positions in any period of this {origin} match. "
                "Check that the file is whole, and that the others are of the same match."
            )
        parts = [*self._balls, *(part for who in known for part in self._tracks[who])]
        stamps = _distinct([stamps for stamps, _ in parts])
        period, seconds = _unstamped(stamps)
        starts = _kick_offs_on_one_clock(period, seconds)
        known = self._within_the_limit(known)
        cast = self._numbered([self.people[who] for who in known])
        places = self._places(known, stamps)
        self._name_strays(places, cast, stamps)
        return Tracking(
            time=starts[period] + seconds,
            period=period,
            ball=self._ball(stamps),
            places=places,
            cast=cast,
            origin=origin,
            sport="soccer",
            lines=self._lines(),
            home=_tidied(self.teams[0]),
            away=_tidied(self.teams[1]),
            period_length=HALF,
            live=self._live(stamps),
            game_clock=np.take(KICK_OFFS, period - 1) + np.maximum(seconds, 0.0),
            reports=self._reports(starts),
            result=self.result,
            warnings=self.warnings,
        )

    def _within_the_limit(self, known: list[Hashable]) -> list[Hashable]:
        if len(known) > MOST_PEOPLE:
            self.warnings.append(
                f"Of {len(known)} people tracked, the {MOST_PEOPLE} who are seen most are shown."
            )
        most_seen = sorted(known, key=lambda who: -sum(len(at) for at, _ in self._tracks[who]))
        return sorted(most_seen[:MOST_PEOPLE], key=lambda who: self.people[who][:2])

    def _numbered(self, cast: list[Player]) -> list[Player]:
        """With a free number for whoever has none, or a team-mate's, or one too long."""
        taken = {player[:2] for player in cast}
        for column, player in enumerate(cast):
            if player.number in SHIRTS and player[:2] not in (it[:2] for it in cast[:column]):
                continue
            number = next(free for free in SHIRTS[1:] if (player.team, free) not in taken)
            taken.add((player.team, number))
            cast[column] = player._replace(number=number)
            if player.number != NO_NUMBER:
                self.warnings.append(
                    f"{player.name or 'A player'} wears {number}: his own number, "
                    f"{player.number}, is a team-mate's or is not from 0 to 99."
                )
        return cast

    def _places(self, known: list[Hashable], stamps: Wholes) -> Places:
        places = np.full((len(stamps), len(known), 3), np.nan, np.float32)
        for column, who in enumerate(known):
            for at, xy in self._tracks.pop(who):
                rows = np.searchsorted(stamps, at)
                places[rows, column, :2], places[rows, column, 2] = xy, 0.0
        return places

    def _name_strays(self, places: Places, cast: list[Player], stamps: Wholes) -> None:
        tracks = [
            (team, np.searchsorted(stamps, at), xy)
            for who, team in self.strays.items()
            if who in self._tracks
            for at, xy in [_joined(self._tracks[who])]
        ]
        if tracks:
            named = identified(tracks, places, cast, stamps / _TICKS_A_SECOND)
            self.warnings.append(
                f"The source does not say whose {len(tracks)} short tracks are: {named} are given "
                "to the unseen team-mate who was nearest, and the rest are left out."
            )

    def _ball(self, stamps: Wholes) -> Places:
        ball = np.full((len(stamps), 3), np.nan, np.float32)
        for at, places in self._balls:
            ball[np.searchsorted(stamps, at)] = places
        ball[(ball[:, 2] < UNDERGROUND) | np.isnan(ball[:, :2]).any(axis=1)] = np.nan
        if not (ball[:, 2] > 0).any():  # a height of 0 throughout was never measured
            ball[:, 2] = np.nan
        return ball

    def _live(self, stamps: Wholes) -> Flags | None:
        if not any(len(at) for at, _ in self._lives):
            return None
        at, live = _joined(self._lives)
        order = np.argsort(at, kind="stable")
        return live[order][np.maximum(np.searchsorted(at[order], stamps, "right") - 1, 0)]

    def _lines(self) -> Lines | None:
        try:
            return Lines(length=self.pitch[0], width=self.pitch[1])
        except ValueError:
            self.warnings.append(
                f"No pitch is {self.pitch[0]:g} by {self.pitch[1]:g} m: the usual one is shown."
            )
            return None

    def _reports(self, starts: Floats) -> list[Report]:
        reports = [
            report._replace(time=float(starts[period]) + report.time)
            for period, report in self.reports
            if 0 < period < len(starts) and np.isfinite(starts[period] + report.time)
        ]
        return sorted(reports, key=lambda report: report.time)


def _stamps(period: ArrayLike, time: ArrayLike) -> Wholes:
    period, time = np.asarray(period, np.int64), np.asarray(time, np.float64)
    if ((period < 1) | (period > len(KICK_OFFS))).any():
        raise ValueError(f"a period is not from 1 to {len(KICK_OFFS)}")
    if not ((time > -_LEAD_SECONDS) & (time < _PERIOD_SECONDS - _LEAD_SECONDS)).all():
        raise ValueError("a frame's time is far outside its period")
    seconds = period * _PERIOD_SECONDS + _LEAD_SECONDS + time
    return np.rint(seconds * _TICKS_A_SECOND).astype(np.int64)


def _unstamped(stamps: Wholes) -> tuple[Wholes, Floats]:
    period, ticks = np.divmod(stamps, _PERIOD_SECONDS * _TICKS_A_SECOND)
    return period, (ticks - _LEAD_SECONDS * _TICKS_A_SECOND) / _TICKS_A_SECOND


def _distinct(stamps: list[Wholes]) -> Wholes:
    every = np.sort(np.concatenate(stamps))
    return every[np.diff(every, prepend=0) > 0]


def _places(places: ArrayLike, axes: int) -> Places:
    table = np.array(places, np.float64).reshape(-1, axes)
    table[np.abs(table) > OFF_THE_GROUND] = np.nan
    return table.astype(np.float32)


def _joined(parts: list[tuple[Wholes, np.ndarray]]) -> tuple[Wholes, np.ndarray]:
    return np.concatenate([at for at, _ in parts]), np.concatenate([it for _, it in parts])


def _kick_offs_on_one_clock(period: Wholes, seconds: Floats) -> Floats:
    """By period, and NaN for one without frames. No event of one falls in another's time."""
    starts, free = np.full(len(KICK_OFFS) + 1, np.nan), 0.0
    for number in np.unique(period):
        own = seconds[period == number]
        starts[number] = free - min(own[0], 0.0)
        free = starts[number] + max(own[-1], 2 * HALF) + _BREAK
    return starts


def _tidied(team: Team) -> Team:
    """Without the names that only stand for a side, and with a colour only if it is one."""
    name = str(team.name or "").strip()
    colour = re.fullmatch(r"#?([0-9a-fA-F]{6})", str(team.shirt))
    short_name = str(team.short_name or "")
    return Team(
        "" if name.lower() in ("home", "away") else name,
        short_name if re.fullmatch(r"\w{2,4}", short_name) else "",
        f"#{colour[1].lower()}" if colour else None,
    )
