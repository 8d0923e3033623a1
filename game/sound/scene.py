"""What there is to hear around one frame. A scene holds all that the mixer needs, so that the
mixer can run on another thread and never touch the recording."""

from typing import NamedTuple

from game.cameras.camera import View
from game.cameras.venue import venue_for
from game.settings import Sound
from game.showing import Showing
from game.sound.cues import Cue, Place, Swell
from game.sound.reactions import tension_in
from game.sound.sheet import CueSheet
from sim_core.recording.frames import FRAME_RATE
from sim_core.recording.recording import Recording

AHEAD_S = 0.4  # of the spectator's time: the longest that sound runs on with no new frame
BEHIND_S = 0.12  # likewise: the latest that a sound is still worth starting
FASTEST_PLAY = 2.0  # any faster, the ball and the whistle are a rattle, and only the crowd is heard


class Scene(NamedTuple):
    time: float  # in the picture
    playhead: float
    rate: float
    take: int
    view: View
    cues: list[Cue]  # from BEHIND_S before the picture to AHEAD_S after, at least
    swells: list[Swell]  # set off by the playhead
    tension: float  # the gain of the crowd's urging
    visitors: Place | None  # where the away side's followers sit, if together
    waiting: bool  # the match stands, for a replay or an interval, and the crowd lives on
    over: bool
    volume: float  # as gains
    crowd: float

    @property
    def paused(self) -> bool:
        return self.rate == 0 and not self.waiting


class Scenes:
    def __init__(self, recording: Recording, settings: Sound) -> None:
        self._recording, self._settings = recording, settings
        self._sheet = CueSheet(recording)
        self._venue = venue = venue_for(
            recording.header.sport, recording.header.rules, recording.header.lines
        )
        corner = (venue.half_length + 15, venue.half_width, 8.0)
        self._visitors = corner if venue.sport == "soccer" else None

    def at(self, showing: Showing, view: View) -> Scene:
        recording, settings = self._recording, self._settings
        replay, forward = showing.replay is not None, showing.rate > 0
        over = recording.finished and showing.playhead >= recording.duration and not replay
        waiting = (replay and forward) or showing.interval or over
        return Scene(
            showing.time,
            showing.playhead,
            showing.rate,
            showing.take,
            view,
            cues=self._cues(showing) if 0 < showing.rate <= FASTEST_PLAY else [],
            swells=self._sheet.swells(showing.playhead) if showing.rate >= 0 else [],
            tension=self._tension(showing.time) if forward and not waiting else 0.0,
            visitors=self._visitors,
            waiting=waiting,
            over=over,
            # Squared, since the ear then finds a slider's steps about even.
            volume=settings.volume**2 if settings.on else 0.0,
            crowd=settings.crowd**2,
        )

    def _cues(self, showing: Showing) -> list[Cue]:
        span = showing.time - BEHIND_S * showing.rate, showing.time + AHEAD_S * showing.rate
        play = self._sheet.play(*span)
        return play if showing.replay else play + self._sheet.hall(*span)

    def _tension(self, time: float) -> float:
        index = min(int(time * FRAME_RATE), self._recording.frame_count - 1)
        frame = self._recording.frames(index, index + 1).match[0]
        return tension_in(frame, self._venue, self._recording.header.periods)
