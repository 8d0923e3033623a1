"""Each sport's graphics: what is on screen during a match, and at its end."""

from collections.abc import Callable
from typing import NamedTuple

from game.overlays.basketball import captions as basketball_captions
from game.overlays.basketball import score_bug as basketball_bug
from game.overlays.basketball import summary as basketball_summary
from game.overlays.caption import Caption, Writers, latest_caption
from game.overlays.final_panel import FinalPanel
from game.overlays.graphic import Graphic
from game.overlays.play_line import LowPlayLine, PlayLine, play_line_at
from game.overlays.soccer import captions as soccer_captions
from game.overlays.soccer import score_bug as soccer_bug
from game.overlays.soccer import summary as soccer_summary
from sim_core.recording.moment import Moment
from sim_core.recording.recording import Recording


class _Package(NamedTuple):
    score_bug: Callable[[Recording, Moment], Graphic]
    captions: Writers
    play_line: type[PlayLine]  # where the score bug leaves room for it
    final_panel: Callable[[Recording], FinalPanel]


_PACKAGES = {
    "basketball": _Package(
        lambda recording, moment: basketball_bug.score_bug(recording.header, moment.match),
        basketball_captions.WRITERS,
        PlayLine,
        basketball_summary.summary,
    ),
    "soccer": _Package(
        soccer_bug.score_bug, soccer_captions.WRITERS, LowPlayLine, soccer_summary.summary
    ),
}


def graphics_at(recording: Recording, moment: Moment) -> list[Graphic | None]:
    package = _PACKAGES[recording.header.sport]
    return [
        package.score_bug(recording, moment),
        caption_at(recording, moment),
        play_line_at(recording, moment, package.play_line),
    ]


def caption_at(recording: Recording, moment: Moment) -> Caption | None:
    return latest_caption(recording, moment, _PACKAGES[recording.header.sport].captions)


def final_panel(recording: Recording) -> FinalPanel:
    return _PACKAGES[recording.header.sport].final_panel(recording)
