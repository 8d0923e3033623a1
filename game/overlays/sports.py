"""Each sport's graphics: what is on screen during a match, and at its end."""

from collections.abc import Callable
from dataclasses import astuple
from typing import NamedTuple

from game.overlays.basketball import captions as basketball_captions
from game.overlays.basketball import score_bug as basketball_bug
from game.overlays.basketball import summary as basketball_summary
from game.overlays.basketball.time_outs import time_outs_left
from game.overlays.caption import Caption, Writers, latest_caption
from game.overlays.final_panel import FinalPanel
from game.overlays.graphic import Graphic
from game.overlays.play_line import play_line_at
from game.overlays.soccer import captions as soccer_captions
from game.overlays.soccer import score_bug as soccer_bug
from game.overlays.soccer import summary as soccer_summary
from game.overlays.soccer.straps import LowCaption, LowPlayLine
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.moment import Moment
from sim_core.recording.recording import Recording


class _Package(NamedTuple):
    graphics: Callable[[Recording, Moment], list[Graphic | None]]
    captions: Writers
    final_panel: Callable[[Recording], FinalPanel]


def _basketball(recording: Recording, moment: Moment) -> list[Graphic | None]:
    time_outs = [time_outs_left(recording, moment, team) for team in (HOME, AWAY)]
    bug = basketball_bug.score_bug(recording.header, moment.match, time_outs)
    return [bug, caption_at(recording, moment), play_line_at(recording, moment)]


def _soccer(recording: Recording, moment: Moment) -> list[Graphic | None]:
    bug = soccer_bug.score_bug(recording, moment)
    if caption := caption_at(recording, moment):
        return [bug, LowCaption(*astuple(caption))]
    play = play_line_at(recording, moment)
    return [bug, play and LowPlayLine(*astuple(play))]


_PACKAGES = {
    "basketball": _Package(_basketball, basketball_captions.WRITERS, basketball_summary.summary),
    "soccer": _Package(_soccer, soccer_captions.WRITERS, soccer_summary.summary),
}


def graphics_at(recording: Recording, moment: Moment) -> list[Graphic | None]:
    return _PACKAGES[recording.header.sport].graphics(recording, moment)


def caption_at(recording: Recording, moment: Moment) -> Caption | None:
    return latest_caption(recording, moment, _PACKAGES[recording.header.sport].captions)


def final_panel(recording: Recording) -> FinalPanel:
    return _PACKAGES[recording.header.sport].final_panel(recording)
