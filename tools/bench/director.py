"""The director's work over whole matches, judged from the frames that a spectator is shown."""

import math
import time
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.cameras.camera import View
from game.cameras.venue import Venue, venue_for
from game.director.camera import DirectorCamera
from game.director.cameraman import PAN_SPEED, TILT_SPEED, ZOOM_SPEED
from game.director.sightlines import is_hidden
from game.playback import Playback
from game.showing import Showing
from sim_core.recording.events import Kind
from sim_core.recording.frames import FRAME_RATE
from sim_core.recording.recording import Recording
from sim_core.recording.source import Saved, Source
from sim_core.recording.stream import stream_of
from tools.bench.rows import Row

Series = NDArray[np.float64]
WIDE = 16 / 9
RATE, FAST_RATE = 30, 144  # frames a second; they meet six times a second
COMPARED_S = 120
CLEAR = 0.76  # of the way from the middle of the picture to its top or foot: the graphics' edge
SEEKS = 40


class Tape(NamedTuple):
    """A row for each frame that was shown."""

    time: Series
    take: Series
    replay: Series  # 1 or 0
    playhead: Series
    eye: Series  # (frames, 3)
    pan: Series  # degrees
    tilt: Series
    fov: Series

    @property
    def cuts(self) -> NDArray[np.bool_]:
        """(frames - 1,): whether the next frame is another view. Cameras never travel."""
        return (np.diff(self.take) != 0) | np.diff(self.eye, axis=0).any(axis=1)


class Verdict(NamedTuple):
    minutes: float  # on air
    live_frames: int
    ball_out: int  # of those, frames with the ball out of the picture
    ball_at_edge: int  # or as near its top or foot as the graphics
    scoring_frames: int
    scoring_out: int
    views: int
    shortest_view: float  # s
    pan: float  # the fastest, in degrees a second
    tilt: float
    zoom: float  # a factor a second
    far_side: int  # live frames from beyond the long axis
    obstructed: int  # frames from within the stands, or with the live ball behind an obstacle
    replays: int
    replays_over_play: int  # frames of a replay for which a live ball was held


def broadcast(
    source: Source, rate: int, aspect: float = WIDE, highlights: bool = False
) -> Iterator[tuple[Showing, View]]:
    recording = source.recording
    playback = Playback(source, highlights_only=highlights)
    director = DirectorCamera(_venue_of(recording))
    while not playback.at_end:
        showing = playback.showing
        camera = showing.replay.camera if showing.replay else director
        yield showing, camera.view(recording, showing.time, aspect)
        playback.advance(1 / rate)


def tape_of(frames: Iterable[tuple[Showing, View]]) -> Tape:
    rows = np.array(
        [
            (each.time, each.take, bool(each.replay), each.playhead, *eye, *(target - eye), fov)
            for each, (eye, target, fov) in frames
        ]
    )
    playing, eyes, sights, fov = np.hsplit(rows, [4, 7, 10])
    x, y, z = sights.T
    pan, tilt = np.degrees([np.unwrap(np.arctan2(y, x)), np.arctan2(z, np.hypot(x, y))])
    time, take, replay, playhead = playing.T
    return Tape(time, take, replay, playhead, eyes, pan, tilt, fov[:, 0])


def ball_in_picture(recording: Recording, tape: Tape, aspect: float = WIDE) -> Series:
    """(frames, 2), from -1 to 1 rightwards and upwards; infinite behind the camera."""
    rays, pan, tilt = _ball(recording, tape) - tape.eye, *np.radians([tape.pan, tape.tilt])
    ahead = np.stack([np.cos(tilt) * np.cos(pan), np.cos(tilt) * np.sin(pan), np.sin(tilt)], 1)
    right = np.stack([np.sin(pan), -np.cos(pan), 0 * pan], 1)
    across, up, depth = ((rays * axis).sum(1) for axis in (right, np.cross(right, ahead), ahead))
    places = np.stack([across / aspect, up], 1) / (depth * _slope(tape))[:, None]
    return np.where(depth[:, None] > 0, places, np.inf)


def judge(recording: Recording, tape: Tape, aspect: float = WIDE) -> Verdict:
    """Of a tape at RATE frames a second."""
    venue = _venue_of(recording)
    live, ball = _is_live(recording, tape.time), np.abs(ball_in_picture(recording, tape, aspect))
    out, scoring = ball.max(axis=1) > 1.0, _is_scoring(recording, tape.time)
    new_period = np.diff(_track_at(recording, tape.time)["period"]) != 0
    cuts = tape.cuts | new_period
    moves = (tape.pan, tape.tilt, np.log(_slope(tape)))
    pan, tilt, zoom = (RATE * np.abs(np.diff(each))[~cuts].max(initial=0.0) for each in moves)
    views = np.diff(np.flatnonzero([True, *cuts, True])) / RATE
    in_play = live & (tape.replay == 0)
    return Verdict(
        minutes=len(tape.time) / RATE / 60,
        live_frames=int(live.sum()),
        ball_out=int((live & out).sum()),
        ball_at_edge=int((live & (ball[:, 1] > CLEAR)).sum()),
        scoring_frames=int(scoring.sum()),
        scoring_out=int((scoring & out).sum()),
        views=len(views),
        shortest_view=float(views.min()),
        pan=float(pan),
        tilt=float(tilt),
        zoom=math.exp(zoom),
        far_side=int((in_play & (tape.eye[:, 1] >= 0)).sum()),
        obstructed=_obstructed(venue, tape, _ball(recording, tape), in_play),
        replays=int((np.diff(tape.replay) > 0).sum()),
        replays_over_play=int((_is_live(recording, tape.playhead) & (tape.replay > 0)).sum()),
    )


def frame_rates_differ(recording: Recording, seconds: int = COMPARED_S) -> float:
    """The most that pan, tilt or field of view do, in degrees, over the highlights and over the
    start of the match."""
    worst = 0.0
    for highlights in (False, True):
        slow, fast = (
            _shared_frames(recording, rate, seconds, highlights) for rate in (RATE, FAST_RATE)
        )
        gaps = (slow.pan - fast.pan + 180) % 360 - 180, slow.tilt - fast.tilt, slow.fov - fast.fov
        worst = max(worst, float(np.abs(gaps).max()))
    return worst


def _shared_frames(recording: Recording, rate: int, seconds: int, highlights: bool) -> Tape:
    """Those that fall at the same times at RATE and at FAST_RATE."""
    frames = broadcast(Saved(recording), rate, WIDE, highlights)
    return tape_of(islice(frames, 0, seconds * rate, rate // math.gcd(RATE, FAST_RATE)))


def measure_director(recordings: Iterable[Recording]) -> Iterator[Row]:
    """Rows for `sideline bench`, over all those matches."""
    matches, reels, differences, seeks, cpu = [], [], [], [], 0.0
    for recording in recordings:
        seeks.append(_slowest_seek(recording))
        began = time.process_time()
        tape = tape_of(broadcast(Saved(recording), RATE))
        cpu += time.process_time() - began
        matches.append(judge(recording, tape))
        reels.append(judge(recording, tape_of(broadcast(Saved(recording), RATE, highlights=True))))
        differences.append(frame_rates_differ(recording))
    every = Verdict(*map(np.array, zip(*matches, *reels, strict=True)))  # type: ignore[arg-type]
    total, most = (Verdict(*map(how, every)) for how in (np.sum, np.max))
    yield "minutes on air", _range([each.minutes for each in matches])
    yield "minutes of highlights", _range([each.minutes for each in reels])
    yield "replays", _range([each.replays for each in matches], 0)
    yield "live ball in frame", _share(total.ball_out, total.live_frames)
    yield "and clear of the graphics at top and foot", _share(total.ball_at_edge, total.live_frames)
    yield "ball in frame in scoring shots", _share(total.scoring_out, total.scoring_frames)
    yield "shortest view", f"{np.min(every.shortest_view):.2f} s, of {total.views:,}"
    yield "fastest pan", f"{most.pan:.1f}°/s, of {PAN_SPEED:g} allowed"
    yield "fastest tilt", f"{most.tilt:.1f}°/s, of {TILT_SPEED:g} allowed"
    yield "fastest zoom", f"x{most.zoom:.2f} a second, of {ZOOM_SPEED:g} allowed"
    yield "live frames from the far side", str(total.far_side)
    yield "obstructed frames", str(total.obstructed)
    yield "frames of replay over a live ball", str(total.replays_over_play)
    yield f"paths at {RATE} and {FAST_RATE} frames a second", f"{max(differences):.0e}° apart"
    frames = sum(each.minutes for each in matches) * 60 * RATE
    yield "playhead and camera", f"{1e3 * cpu / frames:.3f} CPU ms a frame"
    yield "slowest seek", f"{1e3 * max(seeks):.0f} CPU ms"


def _slowest_seek(recording: Recording) -> float:
    """After the first frame, which reads the whole match."""
    playback = Playback(Saved(recording))
    camera = DirectorCamera(_venue_of(recording))
    costs = []
    for at in (0.0, *np.random.default_rng(1).uniform(0, recording.duration, SEEKS)):
        began = time.process_time()
        playback.seek(at)
        camera.view(recording, playback.showing.time, WIDE)
        costs.append(time.process_time() - began)
    return max(costs[1:])


def _venue_of(recording: Recording) -> Venue:
    return venue_for(recording.header.sport, recording.header.rules, recording.header.lines)


def _obstructed(venue: Venue, tape: Tape, ball: Series, in_play: NDArray[np.bool_]) -> int:
    eyes, which = np.unique(tape.eye, axis=0, return_inverse=True)
    in_stands = np.array([not np.allclose(venue.clear_of_stands(eye), eye) for eye in eyes])
    on_the_field = (np.abs(ball[:, :2]) < venue.lines).all(axis=1)
    hidden = in_play & on_the_field & is_hidden(venue, tape.eye, ball)
    return int((in_stands[which.ravel()] | hidden).sum())


def _ball(recording: Recording, tape: Tape) -> Series:
    track = stream_of(recording).track
    return np.stack([np.interp(tape.time, track["time"], track[f"ball_{a}"]) for a in "xyz"], 1)


def _slope(tape: Tape) -> Series:
    return np.tan(np.radians(tape.fov) / 2)


def _track_at(recording: Recording, times: Series) -> NDArray[np.void]:
    return stream_of(recording).track[(times * FRAME_RATE + 1e-6).astype(int)]


def _is_live(recording: Recording, times: Series) -> NDArray[np.bool_]:
    return _track_at(recording, times)["live"] > 0


def _is_scoring(recording: Recording, times: Series) -> NDArray[np.bool_]:
    """From the release of a shot that scores until it does."""
    scoring = np.zeros(len(times), bool)
    for score in stream_of(recording).subscribe(Kind.SCORE).until(math.inf):
        start = recording.events[score.cause].time if score.cause >= 0 else score.time - 1.0
        scoring |= (start <= times) & (times <= score.time)
    return scoring


def _range(values: list[float], digits: int = 1) -> str:
    return f"{min(values):.{digits}f} to {max(values):.{digits}f}"


def _share(failed: int, of: int) -> str:
    return f"{1 - failed / max(of, 1):.3%} (all but {failed:,} of {of:,} frames)"
