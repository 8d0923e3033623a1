"""The statistics desk: which panel is up, and the figures on it."""

import math
from collections.abc import Callable

from game.overlays.basketball import summary as basketball_summary
from game.overlays.graphic import Graphic
from game.overlays.panels import basketball, soccer
from game.overlays.panels.occasion import Occasion
from game.overlays.panels.running_order import RunningOrder
from game.overlays.soccer import summary as soccer_summary
from sim_core.errors import InputError
from sim_core.recording.events import Kind
from sim_core.recording.recording import Recording
from sim_core.recording.stream import stream_of
from sim_core.statistics.real import uncounted
from sim_core.statistics.seen import THE_END
from sim_core.statistics.whereabouts import whereabouts_of

SUMMARY = "summary"
REFRESH_S = 5.0  # how often figures that grow with time are brought up to date
_MAKERS: dict[str, dict[str, Callable[[Occasion], Graphic]]] = {
    "basketball": {**basketball.TOPICS, SUMMARY: basketball_summary.summary},
    "soccer": {**soccer.TOPICS, SUMMARY: soccer_summary.summary},
}
_CHANGE_NO_FIGURE = (
    Kind.COLLECT, Kind.TOSS, Kind.BOUNCE, Kind.RIM, Kind.BOARD, Kind.NET, Kind.WOODWORK,
    Kind.CONTEST, Kind.PLAY_START, Kind.PLAY_END, Kind.SCREEN, Kind.PHASE, Kind.MISHEARD,
    Kind.TAKE_OVER,
    Kind.DRIBBLE,
)  # fmt: skip
_NEWS = tuple(kind for kind in Kind if kind not in _CHANGE_NO_FIGURE)


class Desk:
    """Every answer is a function of the playhead, and of the recording up to there. Asking in
    each frame is cheap: a graphic is made again only after an event, or after REFRESH_S."""

    def __init__(self, recording: Recording) -> None:
        makers, unknown = _MAKERS[recording.header.sport], uncounted(recording)
        self._recording = recording
        self._makers = {name: maker for name, maker in makers.items() if name not in unknown}
        self._order = RunningOrder(recording)
        self._made: dict[str, tuple[object, Graphic]] = {}  # the last of each, with its key

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(self._makers)

    def raised_at(self, playhead: float) -> Graphic | None:
        """The panel that the match itself has called for, if any."""
        whereabouts_of(self._recording).read_ahead()
        cue = self._order.on_air(playhead)
        if cue is None or cue.name not in self._makers:
            return None
        return self.named(cue.name, playhead, cue.player)

    def summary(self, playhead: float) -> Graphic:
        """At half-time, at full time, or so far."""
        return self.named(SUMMARY, playhead)

    def named(self, name: str, playhead: float, player: int | None = None) -> Graphic:
        """A panel about a player is about the leading one, unless `player` is one."""
        if name not in self._makers:
            raise InputError(f"No panel is called {name!r}. Choose from: {', '.join(self.names)}.")
        until = self._figures_time(playhead)
        key = (until, player, self._recording.revision)
        if name not in self._made or self._made[name][0] != key:
            self._made[name] = key, self._makers[name](Occasion(self._recording, until, player))
        return self._made[name][1]

    def _figures_time(self, playhead: float) -> float:
        """The last moment at which a figure was brought up to date."""
        recording = self._recording
        if recording.finished and playhead >= recording.duration:
            return THE_END  # the final whistle may come just after the last frame
        refreshed = REFRESH_S * math.floor(max(min(playhead, recording.duration), 0) / REFRESH_S)
        news = stream_of(recording).subscribe(*_NEWS).latest(playhead)
        return refreshed if news is None else max(refreshed, float(news.time))
