"""A SportVU game as a Tracking."""

import re

import numpy as np

from sim_core.errors import InputError
from sim_core.recording.frames import AWAY, HOME
from tools.importing.inputs import Input
from tools.importing.readers.salvage import Salvage
from tools.importing.readers.sportvu.records import ENTRY, MOMENT, OPENING, Listed, Records
from tools.importing.tracking import (
    FOOT,
    PERIOD_S,
    SHIRTS,
    SWITCHED_OFF,
    Flags,
    Floats,
    Places,
    Player,
    Tracking,
    Wholes,
)

_HOLE_S = 4.0  # an unrecorded stoppage is shortened to this, which cleaning still cuts out
_RUN_GAP_MS = 1000
_CENTRE = (47.0, 25.0)  # ft from the corner at which the court's drawing has its top left
_FARTHEST = 200.0  # ft; a greater figure is damage
_BALL = -1
_QUARTER_S, _SHOT_CLOCK_S = PERIOD_S["nba"], 24.0
_FEWEST_MOMENTS = 3  # in a run, or of a player on no roster; fewer are a damaged figure
_CLOCK_STUTTER_S = 0.3  # a running clock may show one figure for this long
_MOST_PLAYERS = 30  # of a team
_SIGNS = (rb'"(gameid|eventId)"\s*:', rb'"(visitor|moments|gamedate)"\s*:')


def recognises(file: Input) -> bool:
    return all(re.search(sign, file.head) for sign in _SIGNS)


def read(files: list[Input]) -> Tracking:
    """Several files are events of one game."""
    records, salvages = Records(), [Salvage(file) for file in files]
    for salvage in salvages:
        salvage.values(OPENING, records.take)
        _refuse_another_game(salvage.file, files[0])
    moments, frames, entries = _sound_parts(records)
    warnings = [warning for salvage in salvages for warning in salvage.warnings()]
    players = _players(records, entries)
    if not players:
        raise salvages[0].nothing_found("moments with players")
    period, stamp, game_clock, shot_clock, _ = moments.T
    time = np.concatenate([[0.0], np.cumsum(np.clip(np.diff(stamp) / 1000, 0.001, _HOLE_S))])
    if period[0] > 1 or game_clock[0] < _QUARTER_S - _SHOT_CLOCK_S:
        warnings.append("SportVU holds no score, so it is counted from 0-0 at the first moment.")
    places = _places(frames, entries, [_BALL, *players], len(moments))
    return Tracking(
        time=time,
        period=period.astype(np.int64),
        ball=places[:, 0],
        places=places[:, 1:],
        cast=_cast(list(players.values()), warnings),
        origin="SportVU",
        sport="basketball",
        rules="nba",
        home=records.teams[HOME],
        away=records.teams[AWAY],
        period_length=_QUARTER_S,
        live=_clock_runs(time, game_clock),
        game_clock=game_clock,
        shot_clock=np.where(abs(shot_clock) <= _SHOT_CLOCK_S, shot_clock, SWITCHED_OFF),
        warnings=warnings,
    )


def _refuse_another_game(file: Input, first: Input) -> None:
    games = [re.search(rb'"gameid"\s*:\s*"?(\w+)', each.head) for each in (file, first)]
    if games[0] and games[1] and games[0][1] != games[1][1]:
        raise InputError(f"{file} is of another game than {first}. Give one game at a time.")


def _sound_parts(records: Records) -> tuple[Floats, Wholes, Floats]:
    """The moments in their order; and the undamaged entries in them, each with its moment."""
    moments = np.frombuffer(records.moments).reshape(-1, MOMENT)
    kept = _in_order(moments)
    frame_of = np.full(len(moments), -1)
    frame_of[kept] = np.arange(len(kept))
    frames = np.repeat(frame_of, moments[:, -1].astype(np.int64))
    entries = np.frombuffer(records.entries).reshape(-1, ENTRY)
    sound = (frames >= 0) & np.isfinite(entries).all(1) & (abs(entries[:, 2:]) < _FARTHEST).all(1)
    return moments[kept], frames[sound], entries[sound]


def _in_order(moments: Floats) -> Wholes:
    """The rows by period and time, without strays, which have no neighbour in time."""
    period, stamp, game_clock = moments[:, :3].T
    rows = np.lexsort((stamp, period))
    rows = rows[(period[rows] >= 1) & (game_clock[rows] >= 0) & (game_clock[rows] <= _QUARTER_S)]
    if not len(rows):
        return rows
    parted = (np.diff(period[rows]) != 0) | (np.diff(stamp[rows]) > _RUN_GAP_MS)
    run = np.concatenate([[0], np.cumsum(parted)])
    return rows[np.bincount(run)[run] >= _FEWEST_MOMENTS]


def _players(records: Records, entries: Floats) -> dict[int, Listed]:
    """Those who play, by id, home's first. One who is on no roster has only his team."""
    ids, firsts, counts = np.unique(entries[:, 1], return_index=True, return_counts=True)
    teams = dict(records.team_ids)
    squads: dict[int, dict[int, Listed]] = {HOME: {}, AWAY: {}}
    for index in np.argsort(-counts, kind="stable"):
        player, club = int(ids[index]), int(entries[firsts[index], 0])
        listed = records.listed.get(player)
        if not listed and player != _BALL and counts[index] >= _FEWEST_MOMENTS:
            unclaimed = [team for team in squads if team not in teams.values()]
            if club not in teams and unclaimed:
                teams[club] = unclaimed[0]
            listed = Listed(teams[club], "", "") if club in teams else None
        if listed and len(squads[listed.team]) < _MOST_PLAYERS:
            squads[listed.team][player] = listed
    return dict(sorted(squads[HOME].items()) + sorted(squads[AWAY].items()))


def _cast(players: list[Listed], warnings: list[str]) -> list[Player]:
    """A team may have both a 0 and a 00, which a recording cannot tell apart."""
    numbers: dict[int, int] = {}
    taken: set[tuple[int, int]] = set()
    for index in sorted(range(len(players)), key=lambda index: len(players[index].jersey)):
        team, _, jersey = players[index]
        if re.fullmatch(r"[0-9]{1,2}", jersey) and (team, int(jersey)) not in taken:
            numbers[index] = int(jersey)
            taken.add((team, int(jersey)))
    for index, (team, name, jersey) in enumerate(players):
        if index not in numbers:
            numbers[index] = next(n for n in reversed(SHIRTS) if (team, n) not in taken)
            taken.add((team, numbers[index]))
            if name and jersey:
                warnings.append(f"{name} wears {numbers[index]} here, in place of his {jersey!r}.")
    return [Player(p.team, numbers[index], p.name, False) for index, p in enumerate(players)]


def _places(frames: Wholes, entries: Floats, ids: list[int], count: int) -> Places:
    """(count, ids, 3). SportVU's y runs down the court's drawing."""
    metres = ((entries[:, 2:] - (*_CENTRE, 0.0)) * (FOOT, -FOOT, FOOT)).astype(np.float32)
    places = np.full((count, len(ids), 3), np.nan, np.float32)
    for column, wanted in enumerate(ids):
        his = entries[:, 1] == wanted
        places[frames[his], column] = metres[his]
    return places


def _clock_runs(time: Floats, game_clock: Floats) -> Flags:
    """The frames that lie between two ticks of the clock, with no hole or long wait between."""
    ticked = (np.diff(game_clock) < 0) & (np.diff(time) < _CLOCK_STUTTER_S)
    if not ticked.any():
        return np.zeros(len(time), bool)
    starts, ends = time[:-1][ticked], time[1:][ticked]
    last = np.searchsorted(starts, time, side="right") - 1
    next_start = np.append(starts, np.inf)[last + 1]
    return (last >= 0) & ((time <= ends[last]) | (next_start - ends[last] < _CLOCK_STUTTER_S))
