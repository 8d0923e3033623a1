"""The Recording's events: what was found, with the ball's state, its bounces and the periods."""

from bisect import bisect_left

import numpy as np

from sim_core.recording.events import TOUCHES, Event, Kind
from sim_core.recording.frames import FRAME_RATE, NOBODY
from sim_core.records import Table, dtype_of
from tools.detection.findings import Happening, time_of
from tools.importing.filming.acting import Acting
from tools.importing.filming.footage import Footage
from tools.importing.filming.scoreboard import game_clock
from tools.importing.tracking import Wholes

_BOUNCES_BELOW = 0.3  # m of air under it: tracking rounds the corner off
_LEAST_DROP = 0.08  # m, in the frames either side
_BOUNCE_FRAMES = 3
_CLOCK_SLACK_S = 2.0
_PLAYED_AS = (Kind.PASS, Kind.SHOT)  # their `detail` is a Move
_OF_THE_CLOCK = (Kind.PERIOD_START, Kind.PERIOD_END, Kind.GAME_END)


def events_of(footage: Footage, acting: Acting) -> Table:
    starts, ends = _periods(footage)
    found = [h for h in acting.happenings if h.kind not in _OF_THE_CLOCK]
    story = sorted([*starts, *found, *_bounces(footage, found), *ends], key=time_of)
    rows = {happening: row for row, happening in enumerate(story)}
    spots = _restart_spots(story)
    events = []
    for row, happening in enumerate(story):
        frame, detail = footage.frame_at(happening.time), happening.detail
        if happening.kind in _PLAYED_AS and not detail:
            detail = acting.moves.get(happening, 0)
        cause = rows.get(happening.cause, NOBODY) if happening.cause else NOBODY
        going, rising = footage.going(frame)
        events.append((
            happening.time, footage.tracking.period[frame], happening.kind, detail,
            happening.team, happening.player, happening.to_player,
            cause if cause < row else NOBODY, happening.value,
            *footage.ball_at(spots.get(happening, happening.time)),
            going.real, going.imag, rising, 0.0, 0.0, 0.0,
        ))  # fmt: skip
    return np.array(events, dtype_of(Event))


def bounce_frames(footage: Footage) -> Wholes:
    z, wide = footage.height, _BOUNCE_FRAMES
    at = np.arange(wide, footage.count - wide)
    lowest = (z[at] < z[at - 1]) & (z[at] <= z[at + 1]) & (z[at] < footage.radius + _BOUNCES_BELOW)
    sharp = np.minimum(z[at - wide], z[at + wide]) - z[at] > _LEAST_DROP
    return at[lowest & sharp & footage.seen[at]]


def _bounces(footage: Footage, found: list[Happening]) -> list[Happening]:
    """But for those where it was played."""
    known = [h.time * FRAME_RATE for h in found if h.kind in TOUCHES or h.kind == Kind.BOUNCE]
    return [
        Happening(frame / FRAME_RATE, Kind.BOUNCE)
        for frame in bounce_frames(footage).tolist()
        if bisect_left(known, frame - 1.5) == bisect_left(known, frame + 1.5)
    ]


def _periods(footage: Footage) -> tuple[list[Happening], list[Happening]]:
    """A file may begin and stop in mid-period, and then says nothing of a start or an end."""
    header, clock, last = footage.header, game_clock(footage), footage.count - 1
    starts = [Happening(p.start / FRAME_RATE, Kind.PERIOD_START) for p in footage.periods]
    ends = [Happening((p.stop - 1) / FRAME_RATE, Kind.PERIOD_END) for p in footage.periods]
    first_period, last_period = (int(footage.tracking.period[frame]) for frame in (0, last))
    if header.sport == "basketball":
        played, left = header.period_length - clock[0], clock[last]
    else:
        played = clock[0] - (first_period - 1) * header.period_length
        left = min(last_period, header.periods) * header.period_length - clock[last]
    if played > _CLOCK_SLACK_S:
        del starts[0]
    if left > _CLOCK_SLACK_S:
        del ends[-1]
    elif last_period >= header.periods:
        ends.append(Happening(last / FRAME_RATE, Kind.GAME_END))
    return starts, ends


def _restart_spots(story: list[Happening]) -> dict[Happening, float]:
    """For each restart, the time at which the ball lies where it is taken."""
    spots, awarded = {}, None
    for happening in story:
        if happening.kind in (Kind.RESTART, Kind.PERIOD_END):
            awarded = happening if happening.kind == Kind.RESTART else None
        elif awarded and happening.kind in _PLAYED_AS:
            spots[awarded], awarded = happening.time, None
    return spots
