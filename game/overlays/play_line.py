"""A line that names the play which the attacking team is running."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import ClassVar

from game.overlays.graphic import Place
from game.overlays.strap import Strap
from game.overlays.theme import MARGIN, colour_of
from sim_core.recording.events import Kind, PlayEnd
from sim_core.recording.frames import FRAME_RATE, HOME
from sim_core.recording.moment import Moment
from sim_core.recording.recording import Recording

READING_S = 1.5  # the name of a play that is given up sooner stays this long


class PlayLine(Strap):
    PLACE: ClassVar[Place] = Place(0.0, 0.0, MARGIN, MARGIN)
    WIDEST = 530.0
    TYPE_SIZE = 16.0


def play_line_at(recording: Recording, moment: Moment) -> PlayLine | None:
    """From the call until the play ends or the ball is lost."""
    row = bisect_right(recording.calls["time"], moment.time) - 1
    if row < 0 or recording.calls[row]["team"] != moment.match.possession:
        return None
    call = recording.calls[row]
    since = recording.events_between(call["time"] - 1 / FRAME_RATE, moment.time)
    ended = ((since["kind"] == Kind.PLAY_END) & (since["cause"] == row)).any()
    if ended and moment.time >= call["time"] + READING_S:
        return None
    side = recording.header.home if call["team"] == HOME else recording.header.away
    steps = [_name(side.transitions, step) for step in call["steps"][: call["step_count"]]]
    text = " › ".join(filter(None, steps)) or _name(side.maps, call["map"])
    if not text:
        return None
    handed_on = (since["kind"] == Kind.PLAY_END) & (since["detail"] == PlayEnd.OPTION)
    if (handed_on & (since["cause"] == row - 1)).any():
        text = f"Option: {text}"
    if phase := _phase_of(recording, call["team"], call["time"]):
        text = f"{_name(side.phases, phase)} · {text}"
    return PlayLine(side.short_name, colour_of(side.shirt), text)


def _phase_of(recording: Recording, team: int, time: float) -> int:
    """The phase of its strategy that the team was in; 0 is the default, which goes unsaid."""
    events = recording.events_between(-1.0, time)
    entered = events["value"][(events["kind"] == Kind.PHASE) & (events["team"] == team)]
    return int(entered[-1]) if len(entered) else 0


def _name(names: Sequence[str], index: int) -> str:
    return names[index] if 0 <= index < len(names) else ""
