"""What differs between the sports' graphics."""

from collections.abc import Callable
from typing import NamedTuple

from game.overlays import marks
from game.overlays.basketball import captions as basketball_captions
from game.overlays.basketball import commentary as basketball_commentary
from game.overlays.basketball import score_bug as basketball_bug
from game.overlays.basketball.time_outs import time_outs_left
from game.overlays.caption import Writers
from game.overlays.feed import Commentary
from game.overlays.graphic import Graphic, Place
from game.overlays.soccer import captions as soccer_captions
from game.overlays.soccer import commentary as soccer_commentary
from game.overlays.soccer import score_bug as soccer_bug
from game.overlays.theme import MARGIN
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.moment import Moment
from sim_core.recording.recording import Recording


class Package(NamedTuple):
    score_bug: Callable[[Recording, Moment], Graphic]
    captions: Writers
    commentary: Commentary
    markers: marks.Markers
    play_line: Place  # the corner that is across from the score
    celebration_s: float = 0.0  # after a score, for which the radar is away


def _basketball_bug(recording: Recording, moment: Moment) -> Graphic:
    time_outs = [time_outs_left(recording, moment, team) for team in (HOME, AWAY)]
    return basketball_bug.score_bug(recording.header, moment.match, time_outs)


PACKAGES = {
    "basketball": Package(
        _basketball_bug,
        basketball_captions.WRITERS,
        basketball_commentary.COMMENTARY,
        marks.BASKETBALL,
        Place(0.0, 0.0, MARGIN, MARGIN),
    ),
    "soccer": Package(
        soccer_bug.score_bug,
        soccer_captions.WRITERS,
        soccer_commentary.COMMENTARY,
        marks.SOCCER,
        Place(0.0, 1.0, MARGIN, -MARGIN),
        celebration_s=12.0,
    ),
}
