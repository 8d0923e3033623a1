"""Ten seconds of a recording, made ready to be posed at any instant.

A stretch is built from its own frames and those of the stretch before, never from earlier ones,
and neighbours agree where they meet. So a seek costs the same wherever it goes.
"""

import math
from typing import NamedTuple

import numpy as np

from animation.clips import Clip, Floats
from animation.cues import actions_of, write_cues
from animation.evaluate import find_beats, plan_feet
from animation.footsteps import Blender
from animation.graph import Graph
from animation.motion import PHASE, RATE, SMOOTHING_FRAMES, tracks_of
from animation.script import Script
from animation.skeleton import REST_HEIGHT
from animation.touches import Ball, write_touches
from sim_core.recording.frames import FRAME_RATE
from sim_core.recording.recording import Frames, Recording
from sim_core.records import Table, table

STRETCH_FRAMES = 250
LOOK_AHEAD_FRAMES = FRAME_RATE
_MARGIN = SMOOTHING_FRAMES + 4
_BEFORE = STRETCH_FRAMES + _MARGIN  # frames in the tracks before the stretch's own
_LENGTH = _BEFORE + STRETCH_FRAMES + LOOK_AHEAD_FRAMES + _MARGIN
_SEAMS = _MARGIN + STRETCH_FRAMES * np.arange(3)  # where the last, this and the next stretch begin
_RETIME_FRAMES = 150  # after a seam, in which the gait drifts into the new stretch's phase
_RUN_UP_FRAMES = STRETCH_FRAMES - _RETIME_FRAMES - 5  # scripts start this long before the stretch
_AFRESH = _SEAMS[1:, None] / FRAME_RATE + np.array([-3.0, -1.2])  # see `plan_steps`
_GOLDEN = (math.sqrt(5) - 1) / 2  # its multiples spread evenly round a cycle


class Stretch(NamedTuple):
    origin: float  # the recording time at which tracks and scripts start
    tracks: Floats
    scripts: Table
    frame_count: int  # of the recording, when this was built


def stretch_of(
    recording: Recording,
    index: int,
    period: int,
    graph: Graph,
    blender: Blender,
    rows: dict[Clip, int],
) -> Stretch:
    first = index * STRETCH_FRAMES - _BEFORE
    frames = _frames_of_period(recording, first, period)
    cast = recording.header.cast
    left_handed = np.array([person.left_handed for person in cast])
    tracks = tracks_of(frames.bodies.T, graph.state_of(frames).T, len(graph.states), left_handed)
    scripts = table(Script, len(cast))
    scripts["scale"] = [person.height / REST_HEIGHT for person in cast]
    scripts["quirk"] = np.arange(len(cast)) * _GOLDEN % 1.0
    find_beats(blender.states, scripts, tracks, blender.mix)
    tracks[..., PHASE] = _phases(tracks[..., RATE], index)

    skipped = _BEFORE - _RUN_UP_FRAMES
    start, origin = skipped / FRAME_RATE, (first + skipped) / FRAME_RATE
    events = recording.events_between(origin, (first + _LENGTH - 1) / FRAME_RATE)
    ball = Ball(frames.match[skipped:], events[events["period"] == period], origin)
    for body, script in enumerate(scripts):
        own = frames.bodies[skipped:, body]
        actions = actions_of(graph, own, origin, cast[body].left_handed)
        write_cues(script, graph, rows, actions, own, start)
        write_touches(script, graph, ball, body, own, actions, start)
    plan_feet(blender, scripts, tracks, start, _AFRESH)
    return Stretch(first / FRAME_RATE, tracks, scripts, recording.frame_count)


def _frames_of_period(recording: Recording, first: int, period: int) -> Frames:
    """A track's worth of frames. Beyond the period, its first or last frame stands in."""
    match, bodies = recording.frames(first, first + _LENGTH)
    own = np.flatnonzero(match["period"] == period)
    if len(own) == _LENGTH:
        return Frames(match, bodies)
    picks = np.clip(np.arange(_LENGTH) + min(first, 0), own[0], own[-1])
    return Frames(match.take(picks, axis=0), bodies.take(picks, axis=0))


def _phases(rates: Floats, index: int) -> Floats:
    """The running sum of the gait's rate, without summing from the start of the match.

    Each stretch has a phase of its own, fixed at its seam, and the gait drifts into it.
    """
    cycles = np.cumsum(rates, axis=1) / FRAME_RATE
    offsets = [
        np.arange(len(rates)) * _GOLDEN * (index + number + 2) % 1.0 - cycles[:, seam]
        for number, seam in enumerate(_SEAMS)
    ]
    phases = cycles + offsets[0][:, None]
    for seam, before, after in zip(_SEAMS[1:], offsets, offsets[1:], strict=False):
        drift = np.clip((np.arange(_LENGTH) - seam) / _RETIME_FRAMES, 0.0, 1.0)
        phases += ((after - before + 0.5) % 1.0 - 0.5)[:, None] * drift
    return phases
