"""Ten seconds of a recording, made ready to be posed at any instant.

A stretch is built from its own frames and those of the stretch before, never from earlier ones,
and neighbours agree where they meet. So a seek costs the same wherever it goes.
"""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from animation.actions import Action, actions_of
from animation.approach import bend_track
from animation.arrays import Floats, runs
from animation.ball import Ball
from animation.circumstances import Circumstances, Setting
from animation.cues import write_cues
from animation.evaluate import find_beats, plan_feet
from animation.graph import Graph
from animation.motion import PHASE, PUSH_AHEAD, PUSH_RIGHT, RATE, SMOOTHING_FRAMES, tracks_of
from animation.poser import Poser
from animation.real.staging import staged_events, staged_frames
from animation.real.takes import WHOLE
from animation.script import Script
from animation.skeleton import REST_HEIGHT
from animation.touches import write_touches
from sim_core.recording.frames import FRAME_RATE
from sim_core.recording.recording import Frames, Recording
from sim_core.records import Table, table

STRETCH_FRAMES = 250
LOOK_AHEAD_FRAMES = FRAME_RATE
_MARGIN = SMOOTHING_FRAMES + 4
_LEAD_IN = _MARGIN + FRAME_RATE  # a gait and a change of state take up to a second to settle
_BEFORE = STRETCH_FRAMES + _LEAD_IN  # frames in the tracks before the stretch's own
_LENGTH = _BEFORE + STRETCH_FRAMES + LOOK_AHEAD_FRAMES + _MARGIN
SPANNED_FRAMES = _LENGTH - _BEFORE  # that a stretch reads, from its own first on
_SEAMS = _LEAD_IN + STRETCH_FRAMES * np.arange(3)  # where the last stretch, this and the next begin
_RETIME_FRAMES = 150  # after a seam, in which the gait drifts into the new stretch's phase
_RETIME_HASTE = ((0.8, 2.0), (1.0, 2.5))  # by his acceleration in m/s²
_RUN_UP_FRAMES = STRETCH_FRAMES - _RETIME_FRAMES - 5  # scripts start this long before the stretch
_SKIPPED = _BEFORE - _RUN_UP_FRAMES
START = _SKIPPED / FRAME_RATE  # in a script: from here count the times of the actions and the ball
_AFRESH = _SEAMS[1:, None] / FRAME_RATE + np.array([-3.0, -1.2])  # see `plan_steps`
_GOLDEN = (math.sqrt(5) - 1) / 2  # its multiples spread evenly round a cycle


class Stretch(NamedTuple):
    origin: float  # the recording time at which tracks and scripts start
    bodies: NDArray[np.intp]  # those who are present in it: only they have a track and a script
    tracks: Floats
    scripts: Table
    frame_count: int  # of the recording, when this was built
    spans: NDArray[np.intp]  # (rows, 2): the frames from and before which each row is the one shown
    actions: list[list[Action]]  # by row
    ball: Ball


class Groundwork(NamedTuple):
    """What the rows of a stretch have in common."""

    number: int  # of the stretch
    setting: Setting
    everyone: Table  # (frames, cast) of BodyFrame
    bodies: NDArray[np.intp]  # a row each, as in a Stretch
    spans: NDArray[np.intp]
    frames: Frames  # with a column for each row
    states: NDArray[np.int64]  # (frames, rows)
    ball: Ball
    frame_count: int  # of the recording

    @property
    def first(self) -> int:
        return self.setting.first

    @property
    def known_until(self) -> int:
        """The first frame of the recording that it cannot pose."""
        return min(self.frame_count, self.first + _LENGTH - _MARGIN)


def stretch_of(
    recording: Recording, index: int, period: int, poser: Poser, take: range = WHOLE
) -> Stretch:
    """Ready for `animation.finishing`."""
    groundwork = groundwork_of(recording, index, period, poser.graph, take)
    return stretch_on(groundwork, poser, slice(None))


def groundwork_of(
    recording: Recording, index: int, period: int, graph: Graph, take: range = WHOLE
) -> Groundwork:
    setting = setting_of(recording, index, period, take)
    first, (match, everyone) = setting.first, setting.frames
    bodies, spans = _appearances(everyone["present"] > 0, bool(recording.header.origin))
    frames = Frames(match, _while_present(everyone.take(bodies, axis=1), spans))
    origin = (first + _SKIPPED) / FRAME_RATE
    events = recording.events_between(origin, (first + _LENGTH - 1) / FRAME_RATE)
    events = events[_within(np.rint(events["time"] * FRAME_RATE), take)]
    events = staged_events(recording, events, match[_SKIPPED:], origin)
    ball = Ball(match[_SKIPPED:], events[events["period"] == period], origin)
    states, count = graph.state_of(frames), recording.frame_count
    return Groundwork(index, setting, everyone, bodies, spans, frames, states, ball, count)


def stretch_on(groundwork: Groundwork, poser: Poser, rows: slice | NDArray[np.intp]) -> Stretch:
    """With only those of its rows."""
    frames = groundwork.frames.bodies[:, rows]
    stretch = _on_the_beat(groundwork, poser, rows, frames)
    for row in range(len(stretch.bodies)):
        stretch.actions.append(_act(groundwork, poser, stretch, row, frames[_SKIPPED:, row]))
    plan_feet(poser.blender, stretch.scripts, stretch.tracks, START, _AFRESH)
    return stretch


def setting_of(recording: Recording, index: int, period: int, take: range = WHOLE) -> Setting:
    first = index * STRETCH_FRAMES - _BEFORE
    frames = _frames_of_period(recording, first, period, take)
    return Setting(recording, period, first, frames, STRETCH_FRAMES)


def _on_the_beat(
    groundwork: Groundwork, poser: Poser, rows: slice | NDArray[np.intp], frames: Table
) -> Stretch:
    """With each body's motion and the phase of his gait, and nothing yet in his script."""
    first, bodies, states = groundwork.first, groundwork.bodies[rows], groundwork.states[:, rows]
    cast = [groundwork.setting.recording.header.cast[body] for body in bodies]
    left_handed = np.array([person.left_handed for person in cast], bool)
    tracks = tracks_of(frames.T, states.T, len(poser.graph.states), left_handed)
    scripts = table(Script, len(cast))
    scripts["scale"] = [person.height / REST_HEIGHT for person in cast]
    scripts["quirk"] = bodies * _GOLDEN % 1.0
    find_beats(poser.blender.states, scripts, tracks, poser.blender.mix)
    tracks[..., PHASE] = _phases(tracks, bodies, groundwork.number)
    spans, count = first + groundwork.spans[rows], groundwork.frame_count
    return Stretch(first / FRAME_RATE, bodies, tracks, scripts, count, spans, [], groundwork.ball)


def _act(
    groundwork: Groundwork, poser: Poser, stretch: Stretch, row: int, own: Table
) -> list[Action]:
    """Choose one body's actions from his `own` frames, and write them into his track and script."""
    graph, ball, setting = poser.graph, groundwork.ball, groundwork.setting
    body, script = int(stretch.bodies[row]), stretch.scripts[row]
    origin = (groundwork.first + _SKIPPED) / FRAME_RATE
    person, match = setting.recording.header.cast[body], groundwork.frames.match[_SKIPPED:]
    actions = actions_of(graph, own, origin, person, ball, body)
    around = Circumstances(setting.recording, origin, match, own, ball, body, person, setting)
    for flourish in graph.flourishes:
        actions = flourish(actions, around)
    bend_track(stretch.tracks[row], START, actions, script["scale"], ball, body)
    write_cues(script, graph, poser.rows, actions, own, START)
    write_touches(script, graph, ball, body, own, actions, START)
    return actions


def _appearances(
    present: NDArray[np.bool_], apart: bool
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """A body and a span of frames for each row. Real tracking loses a man and finds him somewhere
    else, so there each appearance is a row `apart`, and he is not seen to dash between them."""
    own = range(_SEAMS[1] - 1, _SEAMS[2] + 1)
    rows = [
        (body, first, stop)
        for body in np.flatnonzero(present[own].any(axis=0)).tolist()
        for first, stop in (runs(present[:, body]) if apart else [[0, len(present)]])
        if first < own.stop and stop > own.start
    ]
    columns = np.array(rows, np.intp).reshape(-1, 3)
    return columns[:, 0].copy(), columns[:, 1:]


def _while_present(bodies: Table, spans: NDArray[np.intp]) -> Table:
    """Before he comes on and after he goes off, a man waits where he is first and last seen."""
    frames = np.arange(len(bodies))[:, None]
    bodies["present"] *= (frames >= spans[:, 0]) & (frames < spans[:, 1])
    for row in np.flatnonzero(~bodies["present"].all(axis=0)):
        seen = np.flatnonzero(bodies["present"][:, row])
        nearest = np.searchsorted((seen[1:] + seen[:-1]) / 2, np.arange(len(bodies)))
        bodies[:, row] = bodies[seen[nearest], row]
    return bodies


def _frames_of_period(recording: Recording, first: int, period: int, take: range) -> Frames:
    """A track's worth. Beyond the period or the take, its first or last frame stands in."""
    match, bodies = staged_frames(recording, first, first + _LENGTH)
    numbers = max(first, 0) + np.arange(len(match))
    own = np.flatnonzero((match["period"] == period) & _within(numbers, take))
    if len(own) == _LENGTH:
        return Frames(match, bodies)
    picks = np.clip(np.arange(_LENGTH) + min(first, 0), own[0], own[-1])
    return Frames(match.take(picks, axis=0), bodies.take(picks, axis=0))


def _within(frames: NDArray[Any], take: range) -> NDArray[np.bool_]:
    return (frames >= take.start) & (frames < take.stop)


def _phases(tracks: Floats, bodies: NDArray[np.intp], index: int) -> Floats:
    """The running sum of the gait's rate, without summing from the start of the match.

    Each stretch has a phase of its own, fixed at its seam, and the gait drifts into it: most
    quickly while he changes speed, so that a steady run keeps its cadence.
    """
    cycles = np.cumsum(tracks[..., RATE], axis=1) / FRAME_RATE
    push = np.hypot(tracks[..., PUSH_RIGHT], tracks[..., PUSH_AHEAD])
    haste = np.interp(push, *_RETIME_HASTE)
    offsets = [
        bodies * _GOLDEN * (index + number + 2) % 1.0 - cycles[:, seam]
        for number, seam in enumerate(_SEAMS)
    ]
    phases = cycles + offsets[0][:, None]
    for seam, before, after in zip(_SEAMS[1:], offsets, offsets[1:], strict=False):
        since = np.arange(_LENGTH) - seam
        made_up = (since > 0) * haste / np.maximum(_RETIME_FRAMES + 1 - since, 1)  # of what is left
        drift = 1.0 - np.cumprod(1.0 - np.minimum(made_up, 1.0), axis=1)
        phases += ((after - before + 0.5) % 1.0 - 0.5)[:, None] * drift
    return phases
