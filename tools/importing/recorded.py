"""A Recording's positions as a cleaned Tracking, for the tools that work from positions alone."""

import numpy as np

from sim_core.recording.frames import FRAME_RATE
from sim_core.recording.recording import CHUNK_FRAMES, Recording
from sim_core.records import Table
from tools.importing.tracking import Places, Player, Team, Tracking


def tracking_of(recording: Recording, frames: int | None = None) -> Tracking:
    """Of its first `frames`, or of all. The columns are the recording's, and it has no reports."""
    header, count = recording.header, min(frames or recording.frame_count, recording.frame_count)
    places = np.empty((count, len(header.cast), 3), np.float32)
    facing, parts = np.empty(places.shape[:2], np.float32), []
    for start in range(0, count, CHUNK_FRAMES):
        span = slice(start, min(start + CHUNK_FRAMES, count))
        match, bodies = recording.frames(span.start, span.stop)
        places[span] = _places(bodies, ("x", "y", "z"), bodies["present"] > 0)
        facing[span] = bodies["facing"]
        parts.append(match)
    match = np.concatenate(parts)
    return Tracking(
        time=np.arange(count) / FRAME_RATE,
        period=match["period"].copy(),
        ball=_places(match, ("ball_x", "ball_y", "ball_z"), match["ball_unseen"] == 0),
        places=places,
        cast=[Player(p.team, p.number, p.name, p.goalkeeper, p.height) for p in header.cast],
        origin=header.origin,
        sport=header.sport,
        rules=header.rules,
        lines=header.lines,
        scale=header.scale,
        home=Team(header.home.name, header.home.short_name, header.home.shirt),
        away=Team(header.away.name, header.away.short_name, header.away.shirt),
        period_length=header.period_length,
        live=match["live"] > 0,
        home_attacks=match["home_attacks"].copy(),
        facing=facing,
        game_clock=match["game_clock"].copy(),
        shot_clock=match["shot_clock"].copy(),
        opening_score=(int(match["home_score"][0]), int(match["away_score"][0])),
        measured_rate=FRAME_RATE,
    )


def _places(rows: Table, axes: tuple[str, ...], seen: Table) -> Places:
    places = np.stack([rows[axis] for axis in axes], axis=-1).astype(np.float32)
    places[~seen] = np.nan
    return places
