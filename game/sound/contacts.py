"""The sound of each thing that the ball meets, and how hard it meets it."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.facts import cause_of
from game.sound.cues import Cue, Place
from game.sound.samples import Clip, decibels
from sim_core.recording.events import AWARDED, Event, Kind
from sim_core.recording.frames import FRAME_RATE, Move
from sim_core.recording.recording import Recording


class Blow(NamedTuple):
    clip: Clip
    hard: float  # m/s: the change in the ball's velocity, in about the hardest of these
    level: float  # dB: the peak of one so hard


_HANDS = Blow(Clip.SLAP, 13.0, -12.0)
_BOOT = Blow(Clip.KICK, 33.0, -6.0)
_BROW = Blow(Clip.HEADER, 30.0, -10.0)
_BODY = Blow(Clip.THUD, 20.0, -13.0)
_BLOWS = {
    "basketball": {
        Kind.BOUNCE: Blow(Clip.BOUNCE, 13.0, -8.0),
        Kind.RIM: Blow(Clip.RIM, 9.0, -8.0),
        Kind.BOARD: Blow(Clip.BOARD, 8.0, -8.0),
        Kind.CATCH: _HANDS,
        Kind.COLLECT: Blow(Clip.SLAP, 13.0, -20.0),
        Kind.DEFLECTION: _HANDS,
        Kind.TIP: _HANDS,
        Kind.BLOCK: Blow(Clip.SLAP, 10.0, -7.0),
    },
    "soccer": {
        Kind.BOUNCE: Blow(Clip.BOUNCE, 22.0, -16.0),
        Kind.WOODWORK: Blow(Clip.WOODWORK, 35.0, -5.0),
        Kind.NET: Blow(Clip.NET, 24.0, -9.0),
        Kind.PASS: _BOOT,
        Kind.SHOT: _BOOT,
        Kind.CLEARANCE: _BOOT,
        Kind.DRIBBLE: Blow(Clip.KICK, 33.0, -10.0),
        Kind.TACKLE: Blow(Clip.KICK, 20.0, -9.0),
        Kind.CATCH: Blow(Clip.THUD, 20.0, -19.0),
        Kind.DEFLECTION: _BODY,
        Kind.BLOCK: Blow(Clip.THUD, 25.0, -8.0),
        Kind.SAVE: Blow(Clip.SLAP, 25.0, -8.0),
    },
}
KINDS = tuple(sorted({Kind.SCORE, *(kind for blows in _BLOWS.values() for kind in blows)}))
_RELEASES = (Kind.PASS, Kind.SHOT, Kind.CLEARANCE)
_BY_HAND = (Move.THROW_IN, Move.OVERHEAD_PASS)
_GENTLEST = 0.7  # m/s: below this the ball only rolls
_OFF_THE_GROUND = 0.2  # m: a bounce any higher is off a seat, a hoarding or the stanchion
_SWISH_SPEED, _SWISH_DB, _DUNK_DB = 4.5, -13.0, -5.0


def contact_cues(recording: Recording, event: Event) -> list[Cue]:
    if event.kind == Kind.SCORE:
        return _basket(recording, event) if recording.header.sport == "basketball" else []
    blow = _blow(recording, event)
    if blow is None or (speed := _change_of_velocity(recording, event)) < _GENTLEST:
        return []
    force = min(speed / blow.hard, 1.0)
    # The pressure of an impact goes as its speed; a broadcast's compressor takes a little off.
    return [Cue(event.time, blow.clip, decibels(blow.level) * force**0.8, force, place_of(event))]


def place_of(event: Event) -> Place:
    return float(event.x), float(event.y), float(event.z)


def is_dunk(recording: Recording, score: Event) -> bool:
    shot = cause_of(recording, score)
    return shot is not None and shot.detail == Move.DUNK


def _blow(recording: Recording, event: Event) -> Blow | None:
    blow = _BLOWS[recording.header.sport].get(Kind(event.kind))
    if blow and event.kind in _RELEASES:
        return None if event.detail in _BY_HAND else _BROW if event.detail == Move.HEADER else blow
    return _BODY if event.kind == Kind.BOUNCE and event.z > _OFF_THE_GROUND else blow


def _basket(recording: Recording, score: Event) -> list[Cue]:
    if score.detail == AWARDED:
        return []
    force = min(max(math.hypot(score.vx, score.vy, score.vz) / _SWISH_SPEED, 0.3), 1.0)
    cues = [Cue(score.time, Clip.NET, decibels(_SWISH_DB) * force, force, place_of(score))]
    if is_dunk(recording, score):
        cues.append(Cue(score.time, Clip.DUNK, decibels(_DUNK_DB), force, place_of(score)))
    return cues


def _change_of_velocity(recording: Recording, event: Event) -> float:
    frame = math.ceil(event.time * FRAME_RATE - 1e-6)
    before = _ball_velocity(recording, frame - 2)
    if event.kind == Kind.CATCH or (event.kind == Kind.SAVE and event.value):
        return float(np.linalg.norm(before))
    after = np.array([event.vx, event.vy, event.vz])
    if not after.any():  # a match from elsewhere may not give it
        after = _ball_velocity(recording, frame)
    return float(np.linalg.norm(after - before))


def _ball_velocity(recording: Recording, frame: int) -> NDArray[np.float64]:
    """From that frame to the next."""
    pair = recording.frames(frame, frame + 2).match[["ball_x", "ball_y", "ball_z"]].tolist()
    return FRAME_RATE * np.subtract(pair[1], pair[0]) if len(pair) == 2 else np.zeros(3)
