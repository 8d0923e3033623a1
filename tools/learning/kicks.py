"""Where each pass and shot was meant to go, whatever became of it."""

import numpy as np

from sim_core.recording.events import Delivery, Kind
from sim_core.recording.frames import FRAME_RATE, NOBODY, Move
from sim_core.records import Table
from sim_core.soccer.markings import marked_pitch
from sim_core.statistics.seen import Numbers
from tools.learning.play import Play, stretched

_PASS_SPEED = 13.0  # m/s over its whole way: says when one that was cut out would have arrived
_FASTEST_PASS = 35.0  # m/s likewise: any more is a jump in the tracking
_LONGEST_UNSEEN_S = 3.0  # a ball that was out of sight for longer may have been played again
_SHORTEST_PASS = 1.0  # m


def is_lofted(kicks: Table) -> Numbers:
    aerial = np.isin(kicks["value"], (Delivery.LOFTED, Delivery.CROSS))
    return aerial | (kicks["detail"] == Move.LOFT)


def aims_of(play: Play, rows: Numbers) -> Numbers:
    """For the PASS and SHOT events in those rows. NaN where the tracking cannot tell."""
    kicks = play.events[rows]
    return np.where(kicks["kind"] == Kind.SHOT, _in_goal(play, kicks), _of_passes(play, rows))


def _in_goal(play: Play, shots: Table) -> Numbers:
    """The point between the posts that is nearest to where it was heading."""
    pitch = marked_pitch(play.header.rules, play.header.lines)
    line = play.way_at(shots["team"], shots["time"]) * pitch.half_length
    ahead = line - shots["x"]
    seconds = np.divide(ahead, shots["vx"], out=np.zeros(len(shots)), where=ahead * shots["vx"] > 0)
    y = np.clip(shots["y"] + seconds * shots["vy"], -pitch.goal_half_width, pitch.goal_half_width)
    return stretched(play.header, line, y)


def _of_passes(play: Play, rows: Numbers) -> Numbers:
    """Where it was received; else where its receiver ran to; else where it ended."""
    passes, ends = play.events[rows], _endings(play, rows)
    origin, ended = (stretched(play.header, it["x"], it["y"]) for it in (passes, ends))
    meant = _receivers_places(play, passes, origin)
    received = (ends["kind"] == Kind.CATCH) & (ends["cause"] == rows)
    aims = np.where(received | np.isnan(meant), ended, meant)

    unseen = np.cumsum(np.isnan(play.ball)) / FRAME_RATE
    hidden_s = unseen[play.frame_at(ends["time"])] - unseen[play.frame_at(passes["time"])]
    flight_s = ends["time"] - passes["time"] + 1 / FRAME_RATE
    sound = (hidden_s <= _LONGEST_UNSEEN_S) & (
        play.metres(ended - origin) <= _FASTEST_PASS * flight_s + _SHORTEST_PASS
    )
    return np.where(sound & (play.metres(aims - origin) >= _SHORTEST_PASS), aims, np.nan)


def _endings(play: Play, rows: Numbers) -> Table:
    """The event that ended each one's flight, or the pass itself if the recording ends first."""
    kinds = play.events["kind"]
    stops = np.isin(kinds, play.touches["kind"]) | (kinds == Kind.OUT_OF_BOUNDS)
    later = np.append(np.flatnonzero(stops), NOBODY)
    ending = later[np.searchsorted(later[:-1], rows, side="right")]
    return play.events[np.where(ending == NOBODY, rows, ending)]


def _receivers_places(play: Play, passes: Table, origin: Numbers) -> Numbers:
    """When the ball would have reached them."""
    receiver, times = passes["to_player"], passes["time"]
    at_first = play.between_frames(play.places, times, receiver)
    seconds = np.nan_to_num(play.metres(at_first - origin)) / _PASS_SPEED
    at_last = play.between_frames(play.places, times + seconds, receiver)
    return np.where(receiver == NOBODY, np.nan, np.where(np.isnan(at_last), at_first, at_last))
