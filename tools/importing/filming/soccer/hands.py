"""The frames in which a goalkeeper or a thrower has the ball in his hands."""

from collections.abc import Iterable

import numpy as np

from sim_core.recording.frames import Hand
from tools.detection.findings import Happening
from tools.importing.filming.acting import Acting, first_frame_from
from tools.importing.filming.footage import Footage
from tools.importing.filming.soccer.moves import LIFTED_BY_S, STRUCK
from tools.importing.tracking import Flags, frames_in

OFF_THE_GROUND = 0.2  # m
HELD_WITHIN = 2.0  # m
THROW_HELD_S = (1.4, 4.0)  # before a throw-in: at least and at most


def hold_after_a_catch(
    footage: Footage, acting: Acting, touch: Happening, later: Iterable[Happening]
) -> None:
    """Until it is played, or he puts it down or leaves it."""
    player, first = touch.player, first_frame_from(touch.time)
    stop = footage.take_of(footage.frame_at(touch.time)).stop
    played = next((h for h in later if h.player != player or h.kind in STRUCK), None)
    span = slice(first, min(first_frame_from(played.time), stop) if played else stop)
    held = _within_reach(footage, player, span)
    if footage.tracking.measured_height:
        lifted_by = frames_in(LIFTED_BY_S)
        held[lifted_by:] &= footage.height[span][lifted_by:] > OFF_THE_GROUND
    _hold(acting, player, slice(first, first + int(np.append(held, False).argmin())))


def hold_for_a_throw(
    footage: Footage, acting: Acting, touch: Happening, before: Happening | None
) -> None:
    """Tracking seldom follows a dead ball, so he has it for a while wherever it is said to be."""
    player, stop = touch.player, min(first_frame_from(touch.time), footage.count - 1)
    least, most = map(frames_in, THROW_HELD_S)
    earliest = max(stop - most, footage.take_of(stop).start)
    earliest = max(earliest, first_frame_from(before.time)) if before else earliest
    held = _within_reach(footage, player, slice(earliest, stop))
    held[-least:] = footage.present[player, earliest:stop][-least:]
    _hold(acting, player, slice(stop - int(np.append(held[::-1], False).argmin()), stop))


def _within_reach(footage: Footage, player: int, span: slice) -> Flags:
    near = np.abs(footage.ball[span] - footage.places[player, span]) < HELD_WITHIN
    return near & footage.present[player, span] & footage.seen[span]


def _hold(acting: Acting, player: int, span: slice) -> None:
    acting.holder[span], acting.grip[span] = player, Hand.BOTH
