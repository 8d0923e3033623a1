"""Where everyone will be a few seconds on, at any time of a Recording, from its past alone."""

import numpy as np

from sim_core.prediction import predicting
from sim_core.prediction.memory import Memory, Recalled, chunks_before
from sim_core.prediction.presence import Floats, Grid, grid_for, mean_presence, presence
from sim_core.prediction.situations import STEP_FRAMES, Situations, situations_in
from sim_core.recording.frames import FRAME_RATE
from sim_core.recording.recording import Recording

AHEAD_S = 3

_HALF_TRUSTED = 120  # entries: with so few, the present counts for twice as long


class Forecaster:
    """A forecast is made every STEP_FRAMES, and fades in over the one before it."""

    def __init__(self, recording: Recording, drawn_on: Grid | None = None) -> None:
        """Situations are compared on the sport's usual grid, whatever the maps are `drawn_on`."""
        self._recording, self._grid = recording, grid_for(recording.header)
        self._drawn_on = drawn_on or self._grid
        self._memory, self._revision = Memory(recording, self._grid, AHEAD_S), recording.revision
        self._made: dict[tuple[int, bool], Floats] = {}  # by frame, and by `is_behind`
        self.is_behind = False  # the last forecast had to do without the past

    def at(self, time: float, hurried: bool = False) -> Floats:
        """(channels, rows, columns) in the field's frame: 1 where one player is sure to be.

        `hurried`, it reads at most one chunk, and while it `is_behind` goes by momentum alone.
        """
        self._drop_what_was_rewritten()
        frames = min(max(time * FRAME_RATE + 1e-6, 0.0), self._recording.frame_count - 1)
        newer = int(frames // STEP_FRAMES) * STEP_FRAMES
        older = max(newer - STEP_FRAMES, 0)
        self._study(range(chunks_before(older).start, chunks_before(newer).stop), hurried)
        wanted = [(older, self.is_behind), (newer, self.is_behind)]
        self._made = {
            key: self._made[key] if key in self._made else self._forecast(*key) for key in wanted
        }
        before, after = (self._made[key] for key in wanted)
        return before + np.float32((frames - newer) / STEP_FRAMES) * (after - before)

    def _drop_what_was_rewritten(self) -> None:
        if self._revision != self._recording.revision:
            kept = self._recording.frames_kept_since(self._revision)
            self._memory.forget_from(kept)
            self._made = {key: made for key, made in self._made.items() if key[0] < kept}
            self._revision = self._recording.revision

    def _study(self, needed: range, hurried: bool) -> None:
        unread = self._memory.unread(needed)
        self.is_behind = hurried and len(unread) > 1
        if hurried:  # with time to spare it reads the rest, so that a seek finds it ready
            recording = self._recording
            lasting = len(recording.chunks) - 1 if recording.finished else needed.stop
            unread = (unread or self._memory.unread(range(lasting)))[:1]
        for chunk in unread:
            self._memory.read(chunk)

    def _forecast(self, frame: int, without_the_past: bool) -> Floats:
        header = self._recording.header
        frames = self._recording.frames(frame + 1 - STEP_FRAMES, frame + 1)
        now = situations_in(header, frames, len(frames.match))
        forecast = presence(self._drawn_on, predicting.carried_on(now, AHEAD_S)[0])
        chunks = chunks_before(frame)
        if chunks and not without_the_past and now.in_sight[0]:
            forecast = self._with_the_past(forecast, now, self._memory.recall(chunks))
        return forecast if frames.match["home_attacks"][-1] >= 0 else forecast[:, ::-1, ::-1]

    def _with_the_past(self, present: Floats, now: Situations, past: Recalled) -> Floats:
        if not len(past.usable):
            return present
        turn, entry, weight = predicting.nearest(self._grid, now.places, past.maps, past.usable)
        places = predicting.turned(past.successors[entry[0]])[turn[0], np.arange(entry.size)]
        successors = mean_presence(self._drawn_on, places, weight[0])
        lasting = predicting.LASTS_WITH_MOMENTUM * (1 + _HALF_TRUSTED / len(past.usable))
        shares = predicting.present_shares(self._recording.header.sport, AHEAD_S, lasting)
        return predicting.blended(present, successors, shares)
